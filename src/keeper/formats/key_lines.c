#include "keeper/formats/key_lines.h"

#include "base/text.h"
#include "base/unicode.h"

#include <string.h>

bool keeper_text_file(Node *file, Buffer *out, Fault *fault) {
    Bytes bytes = {0};
    if (!node_bytes(file, &bytes, fault))
        return false;
    unicode_from_text_file(out, bytes, CODE_PAGE_850);
    return true;
}

bool key_lines_open(KeyLines *lines, Node *file, Fault *fault) {
    *lines = (KeyLines){0};
    if (!keeper_text_file(file, &lines->text, fault))
        return false;
    lines->rest = (char *)lines->text.data;
    return true;
}

static char *unquote(char *value) {
    if (value[0] != '"')
        return value;
    value[1 + strcspn(value + 1, "\"")] = '\0';
    return value + 1;
}

static bool split(KeyLines *lines, char *line) {
    if (line[0] == '[') {
        line[strcspn(line, "]")] = '\0';
        lines->key = text_trim(line + 1);
        lines->value = NULL;
        return true;
    }
    char *equals = strchr(line, '=');
    if (!equals || line[0] == ';' || line[0] == '#')
        return false;
    *equals = '\0';
    lines->key = text_trim(line);
    lines->value = unquote(text_trim(equals + 1));
    return true;
}

bool key_lines_next(KeyLines *lines) {
    char *line = NULL;
    while (lines->rest && (line = text_next_line(&lines->rest))) {
        lines->line++;
        if (split(lines, text_trim(line)))
            return true;
    }
    return false;
}

void key_lines_close(KeyLines *lines) {
    buffer_free(&lines->text);
}

void key_value_pair(char *value, int *first, int *second) {
    int64_t numbers[2] = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const char *word = text_next_word(&value);
        if (!word || !text_to_integer(word, 0, INT32_MAX, &numbers[i]))
            return;
    }
    *first = (int)numbers[0];
    *second = (int)numbers[1];
}
