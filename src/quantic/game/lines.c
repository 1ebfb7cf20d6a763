#include "quantic/game/lines.h"

#include "base/text.h"

#include <string.h>

enum { MOST_SPELLINGS = 2 };

const char *const qd_language_names[] = {"English",
                                         "French",
                                         "German",
                                         "Italian",
                                         "Spanish",
                                         "Dutch",
                                         "Portuguese",
                                         "Swedish",
                                         "Danish",
                                         "Norwegian",
                                         "Finnish",
                                         "Russian",
                                         "Polish",
                                         "Japanese",
                                         "Korean",
                                         "Chinese",
                                         "Simplified Chinese",
                                         "Greek",
                                         "Czech",
                                         "Hungarian",
                                         "Croatian",
                                         "Mexican Spanish",
                                         "Brazilian Portuguese",
                                         "Turkish",
                                         NULL};

/* In the same order: Heavy Rain's code, and Beyond's where that differs. */
static const char *const codes[COUNT_OF(qd_language_names) - 1][MOST_SPELLINGS] = {
    {"ENG"},        {"FRA", "FRE"}, {"GER"}, {"ITA"}, {"SPA"}, {"HOL", "DUT"}, {"POR"}, {"SWE"},
    {"DAN"},        {"NOR"},        {"FIN"}, {"RUS"}, {"POL"}, {"JAP"},        {"KOR"}, {"CHI"},
    {"SCH", "CHS"}, {"GRE"},        {"CZE"}, {"HUN"}, {"CRO"}, {"MEX"},        {"BRA"}, {"TUR"}};

/* The codes that the player's language may go by, from 0; NULL past the last. */
static const char *code_at(const QdLines *lines, size_t spelling) {
    for (size_t i = 0; spelling < MOST_SPELLINGS && i < COUNT_OF(codes); i++)
        if (text_same(lines->language, qd_language_names[i]) ||
            text_find(lines->language, codes[i], MOST_SPELLINGS) >= 0)
            return codes[i][spelling];
    return spelling == 0 ? lines->language : NULL;
}

const QdLanguage *qd_lines_language(const QdLines *lines, const QdObject *container) {
    const QdTexts *texts = qd_object_data(container, "texts");
    for (size_t i = 0; texts && code_at(lines, i); i++) {
        const QdLanguage *language = qd_texts_language(texts, code_at(lines, i));
        if (language && language->count > 0)
            return language;
    }
    return texts ? qd_texts_fallback(texts) : NULL;
}

static const QdLine *english_line(const QdObject *container, const char *key) {
    const QdTexts *texts = qd_object_data(container, "texts");
    return texts ? qd_language_line(qd_texts_fallback(texts), key) : NULL;
}

QdLine qd_lines_translate(QdLines *lines, const QdObject *container, const QdLine *line) {
    QdLine result = *line;
    const QdLine *english = qd_ref_is_none(line->voice) ? english_line(container, line->key) : NULL;
    if (english)
        result.voice = english->voice;
    for (size_t i = 0; code_at(lines, i); i++) {
        const char *text = qd_overrides_find(&lines->overrides, container->ref.id, code_at(lines, i), line->key);
        result.text = text ? text : result.text;
    }
    return result;
}

QdLine qd_lines_find(QdLines *lines, QdRef container, const char *key) {
    const QdObject *object = *key ? qd_registry_get(lines->registry, container) : NULL;
    const QdLine *line = qd_language_line(qd_lines_language(lines, object), key);
    line = line ? line : english_line(object, key);
    return line ? qd_lines_translate(lines, object, line) : (QdLine){.key = key, .text = key};
}
