#include "base/text.h"

#include "base/memory.h"

#include <errno.h>
#include <string.h>

static bool continues_character(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

void text_lower(char *text) {
    for (; *text; text++)
        *text = text_lower_char(*text);
}

void text_upper(char *text) {
    for (; *text; text++)
        *text = text_upper_char(*text);
}

int text_compare(const char *a, const char *b) {
    while (*a && text_lower_char(*a) == text_lower_char(*b)) {
        a++;
        b++;
    }
    return (uint8_t)text_lower_char(*a) - (uint8_t)text_lower_char(*b);
}

bool text_same(const char *a, const char *b) {
    return text_compare(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix) {
    for (; *prefix; prefix++, text++)
        if (text_lower_char(*text) != text_lower_char(*prefix))
            return false;
    return true;
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && text_same(text + length - suffix_length, suffix);
}

bool text_contains(const char *text, const char *part) {
    for (; !text_starts_with(text, part); text++)
        if (!*text)
            return false;
    return true;
}

static const char *after_character(const char *text) {
    do
        text++;
    while (continues_character(*text));
    return text;
}

/* Only the latest star ever needs to take more, so there is no backtracking beyond it. */
bool text_matches_glob(const char *text, const char *glob) {
    const char *after_star = NULL;
    const char *star_took = NULL;
    while (*text) {
        if (*glob == '*') {
            after_star = ++glob;
            star_took = text;
        } else if (*glob == '?' || text_lower_char(*glob) == text_lower_char(*text)) {
            text = *glob++ == '?' ? after_character(text) : text + 1;
        } else if (after_star) {
            glob = after_star;
            text = star_took = after_character(star_took);
        } else {
            return false;
        }
    }
    return glob[strspn(glob, "*")] == '\0';
}

int text_find(const char *text, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (names[i] && text_same(text, names[i]))
            return (int)i;
    return -1;
}

void text_copy(char *out, size_t capacity, const char *text) {
    size_t length = strlen(text);
    if (length >= capacity)
        for (length = capacity - 1; length > 0 && continues_character(text[length]);)
            length--;
    memmove(out, text, length);
    out[length] = '\0';
}

char *text_trim(char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        text[--length] = '\0';
    return text;
}

char *text_next_line(char **rest) {
    char *line = *rest;
    if (!line || !*line)
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    *rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    *end = '\0';
    return line;
}

char *text_next_word(char **rest) {
    char *word = *rest + strspn(*rest, " \t");
    char *end = word + strcspn(word, " \t");
    *rest = end + (*end != '\0');
    *end = '\0';
    return *word ? word : NULL;
}

bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *out) {
    char *end = NULL;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (errno != 0 || end == text || *end != '\0' || value < low || value > high)
        return false;
    *out = value;
    return true;
}

const char *text_of_number(uint64_t number, char out[TEXT_NUMBER_SIZE]) {
    char *first = out + TEXT_NUMBER_SIZE - 1;
    *first = '\0';
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    return first;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}

static int stem_length(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return (int)(dot ? (size_t)(dot - path) : strlen(path));
}

char *path_stem(const char *path) {
    return memory_format("%.*s", stem_length(path), path);
}

char *path_with_extension(const char *path, const char *extension) {
    return memory_format("%.*s.%s", stem_length(path), path, extension);
}

void path_use_slashes(char *path) {
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
}

char *path_join(const char *folder, const char *name) {
    if (strcmp(folder, ".") == 0)
        return memory_text(name);
    Buffer path = {0};
    buffer_text(&path, folder);
    if (path.size == 0 || path.data[path.size - 1] != '/')
        buffer_u8(&path, '/');
    buffer_text(&path, name);
    return (char *)path.data;
}
