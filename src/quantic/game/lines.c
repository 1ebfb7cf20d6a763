#include "quantic/game/lines.h"

const QdLanguage *qd_lines_language(const QdLines *lines, const QdObject *container) {
    const QdTexts *texts = qd_object_data(container, "texts");
    const QdLanguage *language = texts ? qd_texts_language(texts, lines->language) : NULL;
    return !texts || (language && language->count > 0) ? language : qd_texts_fallback(texts);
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
    const char *text = qd_overrides_find(&lines->overrides, container->ref.id, lines->language, line->key);
    result.text = text ? text : result.text;
    return result;
}

QdLine qd_lines_find(QdLines *lines, QdRef container, const char *key) {
    const QdObject *object = *key ? qd_registry_get(lines->registry, container) : NULL;
    const QdLine *line = qd_language_line(qd_lines_language(lines, object), key);
    line = line ? line : english_line(object, key);
    return line ? qd_lines_translate(lines, object, line) : (QdLine){.key = key, .text = key};
}
