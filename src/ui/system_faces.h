/* The system's own fonts for Chinese, Japanese and Korean, which ours lack. Each is read only when a character is
 * wanted that none before it has. Only the glyphs include this. */
#pragma once
#include "base/arena.h"

#include <stb_truetype.h>

enum { MOST_SYSTEM_FACES = 12 };

/* Starts zeroed. */
typedef struct {
    stbtt_fontinfo faces[MOST_SYSTEM_FACES];
    size_t count, tried;
    Arena files;
} SystemFaces;

/* NULL when no font has the character. */
const stbtt_fontinfo *system_face_with(SystemFaces *system, uint32_t character);
