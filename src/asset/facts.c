#include "asset/format.h"

#include "base/text.h"

void facts_member(Facts *facts, const char *group, const char *name, double number) {
    Fact *fact = ARRAY_ADD(&facts->list);
    fact->group = group ? arena_text(&facts->arena, group) : NULL;
    fact->name = name ? arena_text(&facts->arena, name) : NULL;
    fact->number = number;
}

void facts_number(Facts *facts, const char *name, double number) {
    facts_member(facts, NULL, name, number);
}

void facts_text(Facts *facts, const char *name, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    ARRAY_PUSH(&facts->list, (Fact){.name = arena_text(&facts->arena, name),
                                    .text = arena_text(&facts->arena, buffer_string(&text))});
    buffer_free(&text);
}

void facts_reference(Facts *facts, const char *path) {
    ARRAY_PUSH(&facts->references, arena_text(&facts->arena, path));
}

double facts_find(const Facts *facts, const char *name, double fallback) {
    ARRAY_EACH (const Fact, fact, &facts->list)
        if (!fact->group && !fact->text && text_same(fact->name, name))
            return fact->number;
    return fallback;
}

void facts_free(Facts *facts) {
    ARRAY_FREE(&facts->list);
    ARRAY_FREE(&facts->references);
    arena_free(&facts->arena);
}

void lint_warn(Lint *lint, const char *path, int line, const char *format, ...) {
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    lint->warn(lint, path, line, buffer_string(&message));
    buffer_free(&message);
}
