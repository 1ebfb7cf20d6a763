/* A level seen from above, in colours of our own, so that it needs no game art. */
#pragma once
#include "asset/picture.h"
#include "keeper/formats/level.h"

enum { LEVEL_PICTURE_SCALE = 9 }; /* pixels along a slab */

bool level_picture(const Level *level, Picture *out, Fault *fault);
