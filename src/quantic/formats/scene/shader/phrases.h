/* Our dictionary compression for shader programs, in place of Heavy Rain's unpublished one. The dictionary starts with
 * the 256 bytes, and each code that is read adds a phrase to it: the one just given, and the byte that follows. */
#pragma once
#include "asset/format.h"

#define QD_PHRASES_MAGIC "OHPZ"

enum { QD_PHRASES_MOST_BYTES = 1 << 18 };

/* The width of a code when that many have gone before. */
static inline unsigned qd_phrase_code_width(size_t earlier) {
    unsigned width = 8;
    while ((255 + earlier) >> width)
        width++;
    return width;
}

extern const Format qd_phrases_format;
