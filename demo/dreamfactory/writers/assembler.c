#include "dreamfactory/writers/assembler.h"

#include "dreamfactory/formats/script.h"

#include <string.h>

#define DIGITS "0123456789"
#define WORD_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS

typedef ARRAY(DfToken) Tokens;

static const char *read_token(const char *at, Arena *arena, DfToken *token) {
    size_t length = *at == '"' ? strcspn(at + 1, "\"\n") : strspn(at, WORD_LETTERS);
    if (*at == '\n') {
        *token = (DfToken){DF_TOKEN_LINE_END, (int32_t)strspn(at + 1, "\t")};
        return at + 1;
    }
    if (*at == '"') {
        *token = (DfToken){DF_TOKEN_STRING, .text = arena_copy(arena, at + 1, length)};
        return at + 1 + length + (at[1 + length] == '"');
    }
    if (length == 0)
        length = strchr("!<>", *at) && at[1] == '=' ? 2 : 1;
    const char *word = arena_copy(arena, at, length);
    if (strspn(word, DIGITS) == length)
        *token = (DfToken){DF_TOKEN_INTEGER, (int32_t)strtoll(word, NULL, 10)};
    else
        *token = df_keyword_number(word) ? (DfToken){df_keyword_number(word)} : (DfToken){DF_TOKEN_NAME, .text = word};
    return at + length;
}

void df_assemble(DfBlock *out, const char *text) {
    Arena arena = {0};
    Tokens tokens = {0};
    while (*(text += strspn(text, " \t\r")))
        text = text[0] == '/' && text[1] == '/' ? text + strcspn(text, "\n")
                                                : read_token(text, &arena, ARRAY_ADD(&tokens));
    buffer_extend(&out->bytes, (tokens.count + 1) * DF_TOKEN_BYTES);
    for (size_t i = 0; i < tokens.count; i++) {
        const DfToken *token = &tokens.items[i];
        size_t at = i * DF_TOKEN_BYTES;
        df_put_i16(out, at, token->kind);
        df_put_i32(out, at + 2, token->text ? (int64_t)(out->bytes.size - at) : token->value);
        if (token->text)
            df_put_string(out, out->bytes.size, token->text, MIN(strlen(token->text) + 1, DF_TEXT_SIZE));
    }
    ARRAY_FREE(&tokens);
    arena_free(&arena);
}
