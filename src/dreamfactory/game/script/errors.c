/* Saying what went wrong in a script and where, and tracing what it does. */
#include "base/hash.h"
#include "base/log.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/syntax.h"

#include <string.h>

enum { MOST_REPORTS = 1000, STEPS_TO_REPORT = 500 };

bool df_is_news(DfGame *game, const char *text) {
    uint64_t hash = hash_bytes(0, text, strlen(text));
    ARRAY_EACH (const uint64_t, known, &game->machine.reported)
        if (*known == hash)
            return false;
    if (game->machine.reported.count == MOST_REPORTS)
        return false;
    ARRAY_PUSH(&game->machine.reported, hash);
    return true;
}

static void describe_place(DfGame *game, Buffer *out) {
    const DfTask *handler = df_scope(game);
    const DfLink *link = &handler->chain.links[handler->link];
    if (handler->routine != DF_TASK_HANDLER || !df_file_is(game, link->file, DF_KIND_OTHER))
        return;
    buffer_format(out, "%s/%d: line %d: in ", df_document(game, link->file)->file->source->name, link->script,
                  df_token_at(handler, handler->statement)->line);
    df_text_decode(out, game->encoding, handler->name);
    buffer_text(out, ": ");
}

static void describe(DfGame *game, Buffer *out, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

static void describe(DfGame *game, Buffer *out, const char *format, va_list arguments) {
    Buffer cause = {0};
    buffer_vformat(&cause, format, arguments);
    describe_place(game, out);
    df_text_decode(out, game->encoding, buffer_string(&cause));
    buffer_free(&cause);
}

/* Frees the text. */
static void report(DfGame *game, Buffer *text) {
    df_charge(game, STEPS_TO_REPORT);
    if (df_is_news(game, buffer_string(text)))
        log_warning("%s", buffer_string(text));
    buffer_free(text);
}

static void complain(DfGame *game, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
static void complain(DfGame *game, const char *format, va_list arguments) {
    Buffer text = {0};
    describe(game, &text, format, arguments);
    report(game, &text);
}

bool df_error(DfGame *game, const char *format, ...) {
    if (game->machine.failed)
        return false;
    va_list arguments;
    va_start(arguments, format);
    complain(game, format, arguments);
    va_end(arguments);
    game->machine.failed = true;
    return false;
}

void df_complain(DfGame *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(game, format, arguments);
    va_end(arguments);
}

void df_give_up(DfGame *game, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    describe(game, &text, format, arguments);
    va_end(arguments);
    if (df_scope(game)->routine == DF_TASK_HANDLER || game->boot_file == DF_NO_FILE)
        fault_set(&game->failure, "%s", buffer_string(&text));
    else
        fault_in(&game->failure, df_document(game, game->boot_file)->file->source->name, "%s", buffer_string(&text));
    buffer_free(&text);
}

void df_report_damage(DfGame *game, const Fault *fault) {
    if (!fault->failed)
        return;
    if (game->lone_movie) {
        fault_set(&game->failure, "%s", fault->message);
        return;
    }
    game->damage = *fault;
    Buffer text = {0};
    describe_place(game, &text);
    buffer_text(&text, fault->message);
    report(game, &text);
}

void df_damaged(DfGame *game, const Fault *fault) {
    df_report_damage(game, fault);
    game->machine.failed = true;
}

void df_trace(DfGame *game, const DfTask *task, const char *receiver, const char *name) {
    if (!game->traces)
        return;
    Buffer line = {0};
    Buffer shown = {0};
    buffer_format(&line, "%*s%s%s%s (", task->depth * 2, "", receiver, *receiver ? ": " : "", name);
    for (int i = 0; i < df_count(task); i++) {
        const DfValue *value = df_argument(task, i);
        buffer_text(&line, i ? ", " : "");
        if (value->type == DF_TEXT)
            buffer_format(&line, "\"%s\"", value->text);
        else if (value->type == DF_LOGIC)
            buffer_text(&line, value->number ? "true" : "false");
        else
            buffer_format(&line, "%d", value->number);
    }
    df_text_decode(&shown, game->encoding, buffer_string(&line));
    log_note("%lld %s)", (long long)game->now, buffer_string(&shown));
    buffer_free(&line);
    buffer_free(&shown);
}
