/* Movies straight from a source, for formats that hold them. Each keeps its source alive, and gives NULL on a fault or
 * for a NULL source. */
#pragma once
#include "asset/movie.h"
#include "base/source.h"

Movie *smacker_movie_open(Source *source, Fault *fault);
/* Bink 1 or 2. FFmpeg is not needed until the first frame or sound is. */
Movie *bink_movie_open(Source *source, Fault *fault);
