#include "base/unicode.h"

#include "base/endian.h"

#include <string.h>

enum {
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    PAST_SURROGATES = 0xE000,
    LAST_CHARACTER = 0x10FFFF,
    CTRL_Z = 0x1A
};

static bool is_character(uint32_t code) {
    return code <= LAST_CHARACTER && (code < HIGH_SURROGATES || code >= PAST_SURROGATES);
}

/* The length of the sequence at `at`, or 0 if it is invalid. */
static size_t decode_utf8(Bytes text, size_t at, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = text.data[at];
    *character = lead;
    if (lead < 0x80)
        return 1;
    size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead >= 0xF8 || length > text.size - at)
        return 0;
    *character = lead & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((text.data[at + i] & 0xC0) != 0x80)
            return 0;
        *character = *character << 6 | (text.data[at + i] & 0x3FU);
    }
    return *character >= smallest[length] && is_character(*character) ? length : 0;
}

uint32_t utf8_next(Bytes text, size_t *at) {
    uint32_t character = 0;
    size_t length = decode_utf8(text, *at, &character);
    *at += MAX(length, 1);
    return length ? character : UNICODE_REPLACEMENT;
}

bool utf8_valid(Bytes text) {
    uint32_t character = 0;
    size_t length = 1;
    for (size_t at = 0; at < text.size && length; at += length)
        length = decode_utf8(text, at, &character);
    return length != 0;
}

void utf8_append(Buffer *out, uint32_t character) {
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    if (!is_character(character))
        character = UNICODE_REPLACEMENT;
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_u8(out, leads[following] | character >> 6 * following);
    while (following-- > 0)
        buffer_u8(out, 0x80 | (character >> 6 * following & 0x3F));
}

Bytes utf8_bytes(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

void unicode_from_code_page(Buffer *out, Bytes text, CodePage page) {
    for (size_t i = 0; i < text.size; i++)
        utf8_append(out, code_page_character(page, text.data[i]));
}

static uint32_t utf16_unit(Bytes text, size_t at, bool big_endian) {
    if (at + 2 > text.size)
        return 0;
    return big_endian ? load_u16be(text.data + at) : load_u16le(text.data + at);
}

void unicode_from_utf16(Buffer *out, Bytes text, bool big_endian) {
    for (size_t at = 0; at + 2 <= text.size; at += 2) {
        uint32_t unit = utf16_unit(text, at, big_endian);
        uint32_t next = utf16_unit(text, at + 2, big_endian);
        if ((unit & ~0x3FFU) == HIGH_SURROGATES && (next & ~0x3FFU) == LOW_SURROGATES) {
            unit = 0x10000 + ((unit & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        }
        utf8_append(out, unit);
    }
}

static bool cut_mark(Bytes *file, const char *mark) {
    size_t length = strlen(mark);
    if (file->size < length || memcmp(file->data, mark, length) != 0)
        return false;
    *file = (Bytes){file->data + length, file->size - length};
    return true;
}

/* Text that opens with ASCII has a zero in every other byte. `zero` is 1 for little-endian and 0 for big. */
static bool is_unmarked_utf16(Bytes file, size_t zero) {
    size_t sample = MIN(file.size, 16);
    for (size_t i = 0; i < sample; i++)
        if ((file.data[i] == 0) != (i % 2 == zero))
            return false;
    return file.size >= 4 && file.size % 2 == 0;
}

static void decode_file(Buffer *out, Bytes file, CodePage fallback) {
    if (cut_mark(&file, "\xFF\xFE") || is_unmarked_utf16(file, 1))
        unicode_from_utf16(out, file, false);
    else if (cut_mark(&file, "\xFE\xFF") || is_unmarked_utf16(file, 0))
        unicode_from_utf16(out, file, true);
    else if (cut_mark(&file, "\xEF\xBB\xBF") || utf8_valid(file))
        for (size_t at = 0; at < file.size;)
            utf8_append(out, utf8_next(file, &at));
    else
        unicode_from_code_page(out, file, fallback);
}

void unicode_from_text_file(Buffer *out, Bytes file, CodePage fallback) {
    size_t start = out->size;
    buffer_extend(out, 0);
    decode_file(out, file, fallback);
    size_t kept = start;
    for (size_t i = start; i < out->size; i++) {
        uint8_t byte = out->data[i];
        if (byte != 0 && !(byte == '\r' && out->data[i + 1] == '\n'))
            out->data[kept++] = byte == '\r' ? '\n' : byte;
    }
    while (kept > start && out->data[kept - 1] == CTRL_Z)
        kept--;
    buffer_truncate(out, kept);
}

static bool is_control(uint32_t character) {
    bool reorders = (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return character < ' ' || (character >= 0x7F && character < 0xA0) || reorders;
}

void unicode_make_printable(Buffer *out, const char *text) {
    Bytes bytes = utf8_bytes(text);
    size_t at = 0;
    while (bytes.data[at] >= ' ' && bytes.data[at] <= '~')
        at++;
    buffer_append(out, bytes.data, at);
    while (at < bytes.size) {
        uint32_t character = 0;
        size_t length = decode_utf8(bytes, at, &character);
        if (length == 0 || is_control(character)) {
            buffer_format(out, "\\x%02x", bytes.data[at++]);
        } else {
            buffer_append(out, bytes.data + at, length);
            at += length;
        }
    }
}
