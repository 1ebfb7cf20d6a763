#include "quantic/formats/text/texts.h"

#include "base/text.h"
#include "base/unicode.h"
#include "codec/deflate.h"
#include "quantic/formats/text/languages.h"
#include "quantic/formats/text/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { VERSION_WITH_FORM = 5, HASHED_ROW_SIZE = 28, SMALLEST_NAMED_ROW = 12, SMALLEST_LANGUAGE = 9 };
/* Lines may share their text, but a pool that yields this many times its size is a trap. */
enum { POOL_REUSE_LIMIT = 256 };

static void set_text(QdLine *line, Bytes utf16, const Reader *r, Arena *arena) {
    utf16.size &= ~(size_t)1;
    for (; utf16.size > 0 && !utf16.data[utf16.size - 1] && !utf16.data[utf16.size - 2]; utf16.size -= 2)
        line->padding++;
    Buffer text = {0};
    unicode_from_utf16(&text, utf16, r->big_endian);
    line->text = arena_text(arena, buffer_string(&text));
    buffer_free(&text);
}

static void read_hashed_lines(Reader *r, Arena *arena, QdLanguage *language) {
    Reader rows = reader_part(r, language->count * HASHED_ROW_SIZE);
    Bytes pool = qd_read_sized(r);
    uint64_t used = 0;
    for (size_t i = 0; i < language->count && reader_ok(r); i++) {
        QdLine *line = &language->lines[i];
        line->key = arena_format(arena, "%08" PRIx32, reader_u32(&rows));
        uint64_t offset = reader_u32(&rows);
        uint64_t size = reader_u32(&rows) * (uint64_t)2;
        line->flags = reader_u32(&rows);
        reader_skip(&rows, 4);
        line->voice = qd_read_ref(&rows);
        used += size;
        if (offset + size > pool.size || used > pool.size * (uint64_t)POOL_REUSE_LIMIT)
            reader_fail(&rows, "line %s lies outside its pool of text", line->key);
        else
            set_text(line, (Bytes){pool.data + offset, (size_t)size}, r, arena);
    }
}

/* Voices are listed in the order of their lines, so the search goes on from the last one found. */
static void give_voice(QdLanguage *language, Bytes key, QdRef voice, size_t *last) {
    for (size_t tried = 0; tried < language->count; tried++) {
        size_t at = (*last + tried) % language->count;
        QdLine *line = &language->lines[at];
        if (strlen(line->key) == key.size && memcmp(line->key, key.data, key.size) == 0) {
            line->voice = voice;
            *last = at;
            return;
        }
    }
}

static void read_voices(Reader *r, QdLanguage *language) {
    size_t start = r->pos;
    size_t last = 0;
    for (uint32_t left = reader_u32(r); left > 0 && reader_ok(r); left--) {
        Bytes key = qd_read_sized(r);
        if (reader_u8(r) != 1)
            continue;
        reader_skip(r, 1);
        give_voice(language, key, qd_read_ref(r), &last);
    }
    language->stored_voices = (Bytes){r->data + start, r->pos - start};
}

static void read_named_lines(Reader *r, QdObject *object, QdLanguage *language) {
    for (size_t i = 0; i < language->count && reader_ok(r); i++) {
        QdLine *line = &language->lines[i];
        line->key = qd_read_text(r, object);
        set_text(line, qd_read_sized(r), r, object->arena);
        line->flags = reader_u32(r);
    }
    if (reader_ok(r))
        read_voices(r, language);
}

static void read_language(Reader *r, QdObject *object, bool hashed_keys, QdLanguage *language) {
    language->code = reader_u8(r) ? qd_read_text(r, object) : "";
    uint32_t count = reader_u32(r);
    if (!reader_has(r, count, hashed_keys ? HASHED_ROW_SIZE : SMALLEST_NAMED_ROW))
        return;
    language->lines = ARENA_NEW(object->arena, QdLine, count);
    language->count = count;
    if (hashed_keys)
        read_hashed_lines(r, object->arena, language);
    else
        read_named_lines(r, object, language);
}

const void *qd_read_texts(Reader *r, QdObject *object, uint32_t version) {
    QdTexts *texts = ARENA_NEW(object->arena, QdTexts, 1);
    unsigned form = version == VERSION_WITH_FORM ? reader_u8(r) : 0;
    if (form > 1)
        reader_fail(r, "unknown form %u of localised text", form);
    texts->version = version;
    texts->hashed_keys = form == 1;
    texts->count = reader_u32(r);
    if (!reader_has(r, texts->count, SMALLEST_LANGUAGE))
        return NULL;
    texts->languages = ARENA_NEW(object->arena, QdLanguage, texts->count);
    for (size_t i = 0; i < texts->count && reader_ok(r); i++)
        read_language(r, object, texts->hashed_keys, &texts->languages[i]);
    return texts;
}

const QdLanguage *qd_texts_language(const QdTexts *texts, const char *code) {
    for (size_t i = 0; i < texts->count; i++)
        if (qd_languages_match(texts->languages[i].code, code))
            return &texts->languages[i];
    return NULL;
}

const QdLanguage *qd_texts_fallback(const QdTexts *texts) {
    const QdLanguage *found = qd_texts_language(texts, "ENG");
    for (size_t i = 0; i < texts->count && (!found || found->count == 0); i++)
        found = &texts->languages[i];
    return found;
}

QdName qd_hashed_key(const char *name) {
    QdName key;
    snprintf(key.text, sizeof key.text, "%08" PRIx32, deflate_crc32(0, utf8_bytes(name)));
    return key;
}

const QdLine *qd_language_line(const QdLanguage *language, const char *key) {
    QdName hashed = qd_hashed_key(key);
    for (size_t i = 0; language && i < language->count; i++)
        if (text_same(language->lines[i].key, key) || strcmp(language->lines[i].key, hashed.text) == 0)
            return &language->lines[i];
    return NULL;
}

static bool write_table(Node *node, Buffer *out, Fault *fault) {
    const QdTexts *texts = qd_object_require(node->state, "texts", fault);
    if (texts)
        qd_table_write(texts, out);
    return texts != NULL;
}

static bool add_facts(Node *node, Facts *facts, Fault *fault) {
    const QdTexts *texts = qd_object_data(node->state, "texts");
    for (size_t i = 0; texts && i < texts->count; i++)
        facts_member(facts, "languages", texts->languages[i].code, (double)texts->languages[i].count);
    return qd_object_facts(node, facts, fault);
}

const Format qd_texts_format = {.name = "localisation",
                                .title = "Quantic Dream localised text",
                                .kind = KIND_TEXT,
                                QD_OBJECT_TREE,
                                .text = write_table,
                                .facts = add_facts,
                                .lint = qd_object_lint};
