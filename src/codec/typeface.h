/* The DejaVu faces built into the program, as TrueType files for stb_truetype. That library checks no offsets, so it
 * must never be given a game's font. */
#pragma once
#include "base/common.h"

typedef enum { FACE_SANS, FACE_BOLD, FACE_MONO, FACE_COUNT } Face;

Bytes typeface_file(Face face);
