#include "quantic/formats/text/texts.h"

#include "base/unicode.h"
#include "quantic/formats/order.h"

enum { VERSION_WITH_FORM = 5, FIRST_SUPPLEMENTARY = 0x10000, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00 };

static void put_utf16(Buffer *out, bool big_endian, const QdLine *line) {
    Bytes text = utf8_bytes(line->text);
    for (size_t at = 0; at < text.size;) {
        uint32_t character = utf8_next(text, &at);
        if (character >= FIRST_SUPPLEMENTARY) {
            qd_put_u16(out, big_endian, HIGH_SURROGATE + ((character - FIRST_SUPPLEMENTARY) >> 10));
            character = LOW_SURROGATE + (character & 0x3FF);
        }
        qd_put_u16(out, big_endian, character);
    }
    buffer_extend(out, line->padding * (size_t)2);
}

static void put_hashed_lines(Buffer *out, bool big_endian, const QdLanguage *language) {
    Buffer pool = {0};
    for (const QdLine *line = language->lines; line < language->lines + language->count; line++) {
        size_t offset = pool.size;
        put_utf16(&pool, big_endian, line);
        const uint32_t row[] = {(uint32_t)strtoul(line->key, NULL, 16),
                                (uint32_t)offset,
                                (uint32_t)(pool.size - offset) / 2,
                                line->flags,
                                0,
                                line->voice.type,
                                line->voice.id};
        for (size_t i = 0; i < COUNT_OF(row); i++)
            qd_put_u32(out, big_endian, row[i]);
        /* The game may read up to a terminator and not by the length. */
        buffer_u16le(&pool, 0);
    }
    qd_put_sized(out, big_endian, buffer_bytes(&pool));
    buffer_free(&pool);
}

static void put_named_lines(Buffer *out, bool big_endian, const QdLanguage *language) {
    Buffer text = {0};
    for (const QdLine *line = language->lines; line < language->lines + language->count; line++) {
        buffer_truncate(&text, 0);
        put_utf16(&text, big_endian, line);
        qd_put_sized(out, big_endian, utf8_bytes(line->key));
        qd_put_sized(out, big_endian, buffer_bytes(&text));
        qd_put_u32(out, big_endian, line->flags);
    }
    buffer_free(&text);
    if (language->stored_voices.size)
        buffer_append(out, language->stored_voices.data, language->stored_voices.size);
    else
        qd_put_u32(out, big_endian, 0);
}

void qd_write_texts(const QdTexts *texts, bool big_endian, Buffer *out) {
    if (texts->version == VERSION_WITH_FORM)
        buffer_u8(out, texts->hashed_keys);
    qd_put_u32(out, big_endian, (int64_t)texts->count);
    for (size_t i = 0; i < texts->count; i++) {
        const QdLanguage *language = &texts->languages[i];
        bool has_code = texts->hashed_keys || language->code[0];
        buffer_u8(out, texts->hashed_keys ? 2 : has_code);
        if (has_code)
            qd_put_sized(out, big_endian, utf8_bytes(language->code));
        qd_put_u32(out, big_endian, (int64_t)language->count);
        (texts->hashed_keys ? put_hashed_lines : put_named_lines)(out, big_endian, language);
    }
}
