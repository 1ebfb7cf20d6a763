#include "keeper/formats/script/scanner.h"

#include "base/text.h"

#include <string.h>

static bool is_letter(char c) {
    return text_upper_char(c) >= 'A' && text_upper_char(c) <= 'Z';
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static size_t word_length(const char *at) {
    size_t length = 0;
    while (is_letter(at[length]) || is_digit(at[length]) || at[length] == '_')
        length++;
    return length;
}

static const char *take_text(char out[TOKEN_TEXT_SIZE], const char *at, size_t length) {
    for (size_t i = 0; i < length && i < TOKEN_TEXT_SIZE - 1; i++)
        out[i] = text_upper_char(at[i]);
    return at + length;
}

static ScriptTokenKind kind_starting_at(const char *at) {
    if (is_letter(at[0]))
        return TOKEN_WORD;
    if (is_digit(at[0]) || (at[0] == '-' && is_digit(at[1])))
        return TOKEN_NUMBER;
    if (at[0] == '<' || at[0] == '>' || ((at[0] == '=' || at[0] == '!') && at[1] == '='))
        return TOKEN_COMPARISON;
    if (at[0] == '"')
        return TOKEN_STRING;
    return at[0] == '~' ? TOKEN_RANGE : TOKEN_END;
}

static const char *scan_word(ScriptToken *token, const char *at) {
    at = take_text(token->text, at, word_length(at));
    if (strcmp(token->text, "REM") == 0) {
        token->kind = TOKEN_END;
        return at + strlen(at);
    }
    if (at[0] == '[' && at[1 + word_length(at + 1)] == ']')
        return take_text(token->suffix, at + 1, word_length(at + 1)) + 1;
    return at;
}

static const char *scan_number(ScriptToken *token, const char *at) {
    size_t length = at[0] == '-';
    int64_t size = 0;
    for (; is_digit(at[length]); length++)
        size = MIN(size * 10 + (at[length] - '0'), INT32_MAX);
    token->number = (int)(at[0] == '-' ? -size : size);
    return take_text(token->text, at, length);
}

static const char *scan_string(ScriptToken *token, const char *at) {
    token->string = (Bytes){(const uint8_t *)at + 1, strcspn(at + 1, "\"")};
    at = take_text(token->text, at + 1, token->string.size);
    return *at ? at + 1 : at;
}

ScriptToken script_scan(const char **at) {
    ScriptToken token = {0};
    const char *start = *at;
    for (; *start && (token.kind = kind_starting_at(start)) == TOKEN_END; start++)
        token.after_bracket |= *start == ')';
    switch (token.kind) {
    case TOKEN_WORD: *at = scan_word(&token, start); break;
    case TOKEN_NUMBER: *at = scan_number(&token, start); break;
    case TOKEN_STRING: *at = scan_string(&token, start); break;
    case TOKEN_COMPARISON: *at = take_text(token.text, start, start[1] == '=' ? 2 : 1); break;
    case TOKEN_RANGE: *at = take_text(token.text, start, 1); break;
    case TOKEN_END: *at = start; break;
    }
    return token;
}
