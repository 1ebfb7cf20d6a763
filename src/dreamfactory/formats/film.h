/* A movie as a plain film, for export and preview: every stored frame in order, whatever its logic says, with the
 * sounds mixed into one track. A frame that would wait for a click is held for a second. */
#pragma once
#include "asset/movie.h"
#include "asset/node.h"
#include "dreamfactory/formats/movie.h"

/* `owner` holds the file and the movie, and is kept alive. NULL on a fault. */
Movie *df_film_open(Node *owner, DfFile *file, const DfMovie *movie, Fault *fault);
