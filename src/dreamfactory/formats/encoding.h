/* Game text declares no encoding: it is Mac Roman in western editions, Windows-1251 in Russian and Shift-JIS in
 * Japanese. Scripts work on the bytes; text is converted only to be shown. */
#pragma once
#include "base/buffer.h"

typedef enum {
    DF_ENCODING_GUESS, /* judge each text by itself */
    DF_ENCODING_MAC_ROMAN,
    DF_ENCODING_CYRILLIC,
    DF_ENCODING_SHIFT_JIS,
    DF_ENCODING_COUNT
} DfEncoding;

/* DF_ENCODING_GUESS when the text is all ASCII. The more text, the surer. */
DfEncoding df_encoding_guess(const char *text);
/* Appends UTF-8. */
void df_text_decode(Buffer *out, DfEncoding encoding, const char *text);
/* The byte for a typed character, or -1. */
int df_character_byte(DfEncoding encoding, uint32_t character);
