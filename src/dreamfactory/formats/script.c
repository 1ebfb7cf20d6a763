#include "dreamfactory/formats/script.h"
#include "base/text.h"
#include "dreamfactory/formats/fields.h"

enum { DEEPEST_INDENT = 64 };

static void read_string(Reader r, size_t token_offset, Arena *arena, DfToken *token) {
    int64_t at = (int64_t)token_offset + token->value;
    if (at < 0 || (uint64_t)at >= r.size || r.data[at] >= r.size - (size_t)at)
        token->kind = DF_TOKEN_BROKEN;
    else
        token->text = arena_copy(arena, r.data + at + 1, r.data[at]);
}

static void index_handlers(DfScript *script, Arena *arena) {
    script->handlers = ARENA_NEW(arena, int, (size_t)script->count / 2);
    for (int i = 1; i < script->count; i++)
        if (script->tokens[i - 1].kind == DF_TOKEN_CODE && script->tokens[i].kind == DF_TOKEN_NAME)
            script->handlers[script->handler_count++] = i;
}

void df_script_read(Reader r, Arena *arena, DfScript *out) {
    size_t count = 0;
    while ((count + 1) * DF_TOKEN_BYTES <= r.size && df_i16_at(r, count * DF_TOKEN_BYTES) != DF_TOKEN_END)
        count++;
    *out = (DfScript){.tokens = ARENA_NEW(arena, DfToken, count + 2), .count = (int)count};
    int line = 1;
    for (size_t i = 0; i < count; i++) {
        size_t at = i * DF_TOKEN_BYTES;
        DfToken *token = &out->tokens[i];
        *token = (DfToken){(uint16_t)df_i16_at(r, at), df_i32_at(r, at + 2), "", line};
        if (token->kind == DF_TOKEN_STRING || token->kind == DF_TOKEN_NAME)
            read_string(r, at, arena, token);
        line += token->kind == DF_TOKEN_LINE_END;
    }
    out->tokens[count] = out->tokens[count + 1] = (DfToken){.text = "", .line = line};
    index_handlers(out, arena);
}

int df_script_find(const DfScript *script, const char *name) {
    for (int i = 0; i < script->handler_count; i++)
        if (text_same(script->tokens[script->handlers[i]].text, name))
            return script->handlers[i];
    return -1;
}

bool df_script_is_plausible(const DfScript *script) {
    for (int i = 0; i < script->count; i++) {
        int kind = script->tokens[i].kind;
        if ((kind < DF_TOKEN_STRING || kind > DF_TOKEN_LINE_END) && !df_keyword_name(kind, 4))
            return false;
    }
    return script->handler_count > 0 || (script->count == 1 && script->tokens[0].kind == DF_TOKEN_LINE_END);
}

static void print_token(const DfToken *token, int version, Buffer *out) {
    const char *keyword = df_keyword_name(token->kind, version);
    if (token->kind == DF_TOKEN_STRING)
        buffer_format(out, "\"%s\"", token->text);
    else if (token->kind == DF_TOKEN_INTEGER)
        buffer_format(out, "%d", token->value);
    else if (token->kind == DF_TOKEN_NAME || keyword)
        buffer_text(out, keyword ? keyword : token->text);
    else
        buffer_format(out, "<token %d>", token->kind);
}

void df_script_print(const DfScript *script, int version, Buffer *out) {
    bool spaced = false;
    for (const DfToken *token = script->tokens; token->kind != DF_TOKEN_END; token++) {
        if (token->kind == DF_TOKEN_LINE_END) {
            buffer_u8(out, '\n');
            for (int i = 0; i < MIN(token->value, DEEPEST_INDENT); i++)
                buffer_u8(out, '\t');
            spaced = false;
            continue;
        }
        if (spaced && token->kind != DF_TOKEN_CLOSE && token->kind != DF_TOKEN_COMMA)
            buffer_u8(out, ' ');
        print_token(token, version, out);
        bool opens_comment = token->kind == DF_TOKEN_DIVIDE && token[1].kind == DF_TOKEN_DIVIDE;
        spaced = token->kind != DF_TOKEN_OPEN && token->kind != DF_TOKEN_MINUS && !opens_comment;
    }
    if (spaced)
        buffer_u8(out, ' ');
}
