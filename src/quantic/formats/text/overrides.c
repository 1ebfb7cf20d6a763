#include "quantic/formats/text/table.h"

#include "base/log.h"
#include "base/text.h"
#include "quantic/formats/text/languages.h"

#include <string.h>

enum { DEEPEST_FOLDER = 16, MOST_WARNINGS = 20 };

static bool load_file(QdOverrides *overrides, Node *file, bool required, Fault *fault) {
    Bytes bytes;
    return node_bytes(file, &bytes, fault) && qd_overrides_parse(overrides, bytes, file->path, required, fault);
}

/* `extract` writes scripts as .txt too, so only a .tsv has to be a table. */
static bool load_folder(QdOverrides *overrides, Node *folder, int depth, Fault *fault) {
    const Entries *entries = node_entries(folder, fault);
    for (size_t i = 0; entries && i < entries->count && !fault->failed; i++) {
        Node *child = node_open_entry(folder, &entries->items[i], fault);
        const char *extension = path_extension(entries->items[i].name);
        bool is_tsv = text_same(extension, "tsv");
        if (child && !child->stored && depth < DEEPEST_FOLDER)
            load_folder(overrides, child, depth + 1, fault);
        else if (child && (is_tsv || text_same(extension, "txt") || text_same(extension, "csv")))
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
        if (qd_languages_match(row->language, language) && (!row->has_container || row->container == container)) {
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

/* Adds the lines that the language lacks and the overrides have for it. Returns how many. */
static size_t add_lacking_lines(QdOverrides *overrides, uint32_t container, const QdLanguage *model,
                                QdLanguage *language, Arena *arena) {
    ARRAY(QdLine) lines = {0};
    for (size_t i = 0; i < language->count; i++)
        ARRAY_PUSH(&lines, language->lines[i]);
    for (size_t i = 0; i < model->count; i++) {
        QdLine line = model->lines[i];
        line.text = qd_overrides_find(overrides, container, language->code, line.key);
        if (line.text && !qd_language_line(language, line.key))
            ARRAY_PUSH(&lines, line);
    }
    size_t added = lines.count - language->count;
    language->lines = arena_copy(arena, lines.items, lines.count * sizeof(QdLine));
    language->count = lines.count;
    ARRAY_FREE(&lines);
    return added;
}

bool qd_overrides_apply(QdOverrides *overrides, uint32_t container, const QdTexts *texts, Arena *arena, QdTexts *out) {
    *out = *texts;
    out->languages = ARENA_NEW(arena, QdLanguage, texts->count + overrides->languages.count);
    const QdLanguage *model = qd_texts_fallback(texts);
    size_t changed = 0;
    for (size_t i = 0; i < texts->count; i++) {
        out->languages[i] = texts->languages[i];
        changed += override_lines(overrides, container, &out->languages[i], arena).changed;
        changed += add_lacking_lines(overrides, container, model, &out->languages[i], arena);
    }
    for (size_t i = 0; model && i < overrides->languages.count; i++) {
        QdLanguage added = *model;
        added.code = overrides->languages.items[i];
        if (!qd_texts_language(texts, added.code) && override_lines(overrides, container, &added, arena).found)
            out->languages[out->count++] = added;
    }
    return changed > 0 || out->count > texts->count;
}

void qd_overrides_try(QdOverrides *overrides, QdSet *set) {
    QdPlaces places = {0};
    qd_locate_all(set, QD_TYPE_LOCALIZATION, &places);
    ARRAY_EACH (const QdPlace, place, &places) {
        Node *node = qd_follow(set->node, place->ref);
        const QdTexts *texts = node ? qd_object_data(qd_object_of(node, &(Fault){0}), "texts") : NULL;
        if (texts)
            qd_overrides_apply(overrides, place->ref.id, texts, &node->arena, &(QdTexts){0});
        node_release(node);
    }
    ARRAY_FREE(&places);
}

void qd_overrides_warn_of_unused(const QdOverrides *overrides, const char *whole) {
    size_t unused = 0;
    ARRAY_EACH (const QdOverride, row, &overrides->rows)
        if (!row->used && ++unused <= MOST_WARNINGS)
            log_warning("%s: line %d: this %s has no line %s in %s", row->file, row->line, whole, row->key,
                        row->language);
    if (unused > MOST_WARNINGS)
        log_warning("%zu more rows name no line of this %s", unused - MOST_WARNINGS, whole);
}
