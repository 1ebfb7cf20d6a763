/* Strings. Text inside the program is UTF-8; letter case means ASCII case, so that no locale can change a result. */
#pragma once
#include "base/buffer.h"

static inline char text_lower_char(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}
static inline char text_upper_char(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - ('a' - 'A') : c);
}

void text_lower(char *text);
void text_upper(char *text);

/* These ignore letter case. */
int text_compare(const char *a, const char *b);
bool text_same(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
bool text_contains(const char *text, const char *part);
/* `*` is any run, slashes included, and `?` any one character. */
bool text_matches_glob(const char *text, const char *glob);
/* The index of `text` among names, or -1. NULL names are skipped. */
int text_find(const char *text, const char *const *names, size_t count);

/* Copies as much as fits, never half a character. */
void text_copy(char *out, size_t capacity, const char *text);
/* Cuts spaces and tabs from both ends, in place. */
char *text_trim(char *text);
/* Cuts the next line off *rest, in place; LF, CR LF and CR all end one. NULL at the end. */
char *text_next_line(char **rest);
/* The same for words between spaces and tabs. */
char *text_next_word(char **rest);
/* A whole decimal number within low..high. */
bool text_to_integer(const char *text, int64_t low, int64_t high, int64_t *out);

enum { TEXT_NUMBER_SIZE = sizeof "18446744073709551615" };

/* In decimal, at the end of `out`. It is for long lists, in which printf would take most of the time. */
const char *text_of_number(uint64_t number, char out[TEXT_NUMBER_SIZE]);

/* What follows the last slash, and what follows the last dot of that ("" if none). */
const char *path_name(const char *path);
const char *path_extension(const char *path);
/* The path without its extension and that dot; and with another extension in its place. The caller frees them. */
char *path_stem(const char *path);
char *path_with_extension(const char *path, const char *extension);
/* Turns the backslashes of a DOS path into slashes, in place. */
void path_use_slashes(char *path);
/* "folder/name", or the name alone in ".". The caller frees it. */
char *path_join(const char *folder, const char *name);
