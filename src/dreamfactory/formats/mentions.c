#include "dreamfactory/formats/mentions.h"
#include "dreamfactory/formats/document.h"

#include <string.h>

static bool names_file(const DfScript *script, int at) {
    const DfToken *token = &script->tokens[at];
    if (token->kind != DF_TOKEN_STRING || *token->text == '.' || strpbrk(token->text, " :/\\"))
        return false;
    DfKind kind = df_kind_of_name(token->text);
    bool is_tail = at > 0 && token[-1].kind == DF_TOKEN_JOIN;
    return kind != DF_KIND_OTHER && kind != DF_KIND_SAVE && !is_tail;
}

int df_next_mention(const DfScript *script, int from) {
    bool in_comment = false;
    for (int at = from + 1; at < script->count; at++) {
        const DfToken *token = &script->tokens[at];
        in_comment |= token->kind == DF_TOKEN_DIVIDE && token[1].kind == DF_TOKEN_DIVIDE;
        in_comment &= token->kind != DF_TOKEN_LINE_END;
        if (!in_comment && names_file(script, at))
            return at;
    }
    return -1;
}

bool df_install_lacks(const DfInstall *install, const char *name) {
    char path[DF_TEXT_SIZE];
    return !df_install_search(install, 0, name, path);
}
