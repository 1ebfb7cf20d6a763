/* The program's emblem, a ghost in a lit doorway, drawn at any size. */
#pragma once
#include "asset/picture.h"

/* A square RGBA picture, which the caller frees. */
Picture icon_draw(int size);
