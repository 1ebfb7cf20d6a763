/* UTF-8 and the encodings that old games and people's editors use. */
#pragma once
#include "base/buffer.h"

enum { UNICODE_REPLACEMENT = 0xFFFD };

typedef enum { CODE_PAGE_850, CODE_PAGE_1251, CODE_PAGE_1252, CODE_PAGE_MAC_ROMAN } CodePage;

/* The character at *at, which it moves past. An invalid byte gives UNICODE_REPLACEMENT and moves one byte. */
uint32_t utf8_next(Bytes text, size_t *at);
bool utf8_valid(Bytes text);
void utf8_append(Buffer *out, uint32_t character);
Bytes utf8_bytes(const char *text);

uint32_t code_page_character(CodePage page, uint8_t byte);
/* The byte for a character, or -1. */
int code_page_byte(CodePage page, uint32_t character);

/* Each appends UTF-8. */
void unicode_from_code_page(Buffer *out, Bytes text, CodePage page);
void unicode_from_utf16(Buffer *out, Bytes text, bool big_endian);
/* A text file as people save it: UTF-8 or UTF-16, with or without a byte order mark, else in `fallback`. Line ends
 * become LF, zero bytes and a closing Ctrl-Z are dropped, and out->data is a string even for an empty file. */
void unicode_from_text_file(Buffer *out, Bytes file, CodePage fallback);
/* Control characters and invalid bytes become \xNN. */
void unicode_make_printable(Buffer *out, const char *text);
