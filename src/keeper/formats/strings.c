#include "keeper/formats/strings.h"

#include "base/unicode.h"

#include <string.h>

void string_table_read(StringTable *table, Bytes file, Arena *arena) {
    const char *text = (const char *)file.data;
    table->count = 0;
    for (size_t at = 0; at < file.size; at += strlen(text + at) + 1)
        table->count++;
    table->strings = ARENA_NEW(arena, const char *, table->count);
    for (size_t id = 0; id < table->count; id++, text += strlen(text) + 1)
        table->strings[id] = text;
}

const char *string_table_get(const StringTable *table, int id) {
    return id >= 0 && (size_t)id < table->count ? table->strings[id] : "";
}

void keeper_text_to_utf8(Buffer *out, const char *text) {
    unicode_from_code_page(out, utf8_bytes(text), CODE_PAGE_850);
}

void keeper_text_from_utf8(Buffer *out, const char *text) {
    Bytes bytes = utf8_bytes(text);
    for (size_t at = 0; at < bytes.size;) {
        int byte = code_page_byte(CODE_PAGE_850, utf8_next(bytes, &at));
        buffer_u8(out, byte < 0 ? '?' : byte);
    }
}
