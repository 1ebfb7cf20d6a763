/* A Smacker movie straight from a source, which it keeps alive. NULL on a fault or for a NULL source. */
#pragma once
#include "asset/movie.h"
#include "base/source.h"

Movie *smacker_movie_open(Source *source, Fault *fault);
