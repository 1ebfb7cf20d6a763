#include "quantic/formats/text/table.h"

#include "base/text.h"

#include <string.h>

enum { DEEPEST_FOLDER = 16 };

static bool load_file(QdOverrides *overrides, Node *file, bool required, Fault *fault) {
    Bytes bytes;
    return node_bytes(file, &bytes, fault) && qd_overrides_parse(overrides, bytes, file->path, required, fault);
}

/* `extract` writes scripts as .txt too, so only a .tsv has to be a table. */
static bool load_folder(QdOverrides *overrides, Node *folder, int depth, Fault *fault) {
    const Entries *entries = node_entries(folder, fault);
    for (size_t i = 0; entries && i < entries->count && !fault->failed; i++) {
        Node *child = node_open_entry(folder, &entries->items[i], fault);
        bool is_tsv = text_ends_with(entries->items[i].name, ".tsv");
        if (child && !child->stored && depth < DEEPEST_FOLDER)
            load_folder(overrides, child, depth + 1, fault);
        else if (child && (is_tsv || text_ends_with(child->entry.name, ".txt")))
            load_file(overrides, child, is_tsv, fault);
        node_release(child);
    }
    return !fault->failed;
}

bool qd_overrides_load(QdOverrides *overrides, Node *node, Fault *fault) {
    return node->stored ? load_file(overrides, node, true, fault) : load_folder(overrides, node, 0, fault);
}

void qd_overrides_free(QdOverrides *overrides) {
    ARRAY_FREE(&overrides->rows);
    ARRAY_FREE(&overrides->by_key);
    ARRAY_FREE(&overrides->languages);
    arena_free(&overrides->arena);
}

static int compare_keys(const void *a, const void *b) {
    const QdOverride *left = *(QdOverride *const *)a;
    const QdOverride *right = *(QdOverride *const *)b;
    int order = text_compare(left->key, right->key);
    return order ? order : (left > right) - (left < right);
}

static void sort_by_key(QdOverrides *overrides) {
    ARRAY_RESIZE(&overrides->by_key, overrides->rows.count);
    for (size_t i = 0; i < overrides->rows.count; i++)
        overrides->by_key.items[i] = &overrides->rows.items[i];
    qsort(overrides->by_key.items, overrides->by_key.count, sizeof(QdOverride *), compare_keys);
}

const char *qd_overrides_find(QdOverrides *overrides, uint32_t container, const char *language, const char *key) {
    if (overrides->by_key.count != overrides->rows.count)
        sort_by_key(overrides);
    size_t low = 0;
    for (size_t high = overrides->by_key.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (text_compare(overrides->by_key.items[middle]->key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    const char *text = NULL;
    for (; low < overrides->by_key.count && text_same(overrides->by_key.items[low]->key, key); low++) {
        QdOverride *row = overrides->by_key.items[low];
        if (text_same(row->language, language) && (!row->has_container || row->container == container)) {
            row->used = true;
            text = row->text;
        }
    }
    return text;
}

/* Counts the lines that have an override, and those among them whose text it changes. */
typedef struct {
    size_t found, changed;
} Tally;

static Tally override_lines(QdOverrides *overrides, uint32_t container, QdLanguage *language, Arena *arena) {
    Tally tally = {0};
    language->lines = arena_copy(arena, language->lines, language->count * sizeof(QdLine));
    for (QdLine *line = language->lines; line < language->lines + language->count; line++) {
        const char *text = qd_overrides_find(overrides, container, language->code, line->key);
        tally.found += text != NULL;
        tally.changed += text && strcmp(text, line->text) != 0;
        line->text = text ? text : line->text;
    }
    return tally;
}

bool qd_overrides_apply(QdOverrides *overrides, uint32_t container, const QdTexts *texts, Arena *arena, QdTexts *out) {
    *out = *texts;
    out->languages = ARENA_NEW(arena, QdLanguage, texts->count + overrides->languages.count);
    size_t changed = 0;
    for (size_t i = 0; i < texts->count; i++) {
        out->languages[i] = texts->languages[i];
        changed += override_lines(overrides, container, &out->languages[i], arena).changed;
    }
    const QdLanguage *model = qd_texts_fallback(texts);
    for (size_t i = 0; model && i < overrides->languages.count; i++) {
        QdLanguage added = *model;
        added.code = overrides->languages.items[i];
        if (!qd_texts_language(texts, added.code) && override_lines(overrides, container, &added, arena).found)
            out->languages[out->count++] = added;
    }
    return changed > 0 || out->count > texts->count;
}
