#include "keeper/formats/strings.h"

#include "base/unicode.h"

#include <string.h>

enum { FIRST_POLISH = 0xEE };

/* They take the place of code page 850's signs: a, c, e, l, n, s and two of z, each small and then capital. */
static const uint16_t polish_letters[] = {0x105, 0x104, 0x107, 0x106, 0x119, 0x118, 0x142, 0x141,
                                          0x144, 0x143, 0x15B, 0x15A, 0x17A, 0x179, 0x17C, 0x17B};

void string_table_read(StringTable *table, Bytes file, Arena *arena) {
    const char *text = (const char *)file.data;
    table->count = 0;
    for (size_t at = 0; at < file.size; at += strlen(text + at) + 1)
        table->count++;
    table->strings = ARENA_NEW(arena, const char *, table->count);
    for (size_t id = 0; id < table->count; id++, text += strlen(text) + 1)
        table->strings[id] = text;
}

void string_table_overlay(StringTable *table, Bytes file, Arena *arena) {
    StringTable added = {0};
    string_table_read(&added, file, arena);
    size_t count = MAX(table->count, added.count);
    const char **strings = ARENA_NEW(arena, const char *, count);
    for (size_t id = 0; id < count; id++)
        strings[id] = string_table_get(string_table_get(&added, (int)id)[0] ? &added : table, (int)id);
    table->strings = strings;
    table->count = count;
}

const char *string_table_get(const StringTable *table, int id) {
    return id >= 0 && (size_t)id < table->count ? table->strings[id] : "";
}

static bool is_polish(int byte) {
    return byte >= FIRST_POLISH && byte < FIRST_POLISH + (int)COUNT_OF(polish_letters);
}

void keeper_text_to_utf8(Buffer *out, const char *text) {
    for (const uint8_t *byte = (const uint8_t *)text; *byte; byte++)
        utf8_append(out, is_polish(*byte) ? polish_letters[*byte - FIRST_POLISH]
                                          : code_page_character(CODE_PAGE_850, *byte));
}

static int font_byte(uint32_t character) {
    for (size_t i = 0; i < COUNT_OF(polish_letters); i++)
        if (polish_letters[i] == character)
            return FIRST_POLISH + (int)i;
    int byte = code_page_byte(CODE_PAGE_850, character);
    return byte < 0 || is_polish(byte) ? '?' : byte;
}

void keeper_text_from_utf8(Buffer *out, const char *text) {
    Bytes bytes = utf8_bytes(text);
    for (size_t at = 0; at < bytes.size;)
        buffer_u8(out, font_byte(utf8_next(bytes, &at)));
}
