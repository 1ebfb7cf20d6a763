#include "quantic/game/script/journal.h"

#include "base/limits.h"
#include "base/log.h"

#include <string.h>

enum { MOST_MESSAGE_BYTES = 16 << 20, MOST_UNBOUND = 10000 };

void qd_journal_say(QdJournal *journal, const char *message) {
    if (journal->is_muted || journal->is_full)
        return;
    journal->message_bytes += strlen(message);
    journal->is_full = journal->messages.count >= LIMIT_THINGS || journal->message_bytes > MOST_MESSAGE_BYTES;
    if (journal->is_full) {
        log_warning("the scripts have printed over %d messages or 16 MiB; further ones are dropped", LIMIT_THINGS);
        return;
    }
    ARRAY_PUSH(&journal->messages, memory_text(message));
    if (journal->echoes)
        log_printed(message);
}

void qd_journal_unbound(QdJournal *journal, const char *name) {
    if (journal->is_muted)
        return;
    ARRAY_EACH (QdUnbound, known, &journal->unbound) {
        if (strcmp(known->name, name) == 0) {
            known->count++;
            return;
        }
    }
    if (journal->unbound.count >= MOST_UNBOUND)
        return;
    ARRAY_PUSH(&journal->unbound, (QdUnbound){memory_text(name), 1});
    log_warning("a script called %s, which is not known and does nothing", name);
}

static void visit_message(Visitor *v, char **message) {
    visit_string(v, "text", message);
    if (!*message)
        *message = memory_text("");
}

void qd_journal_visit(QdJournal *journal, size_t count, Visitor *v) {
    size_t all = journal->messages.count;
    journal->messages.count = count;
    VISIT_LIST(v, "messages", &journal->messages, LIMIT_THINGS, visit_message);
    if (!visit_is_loading(v))
        journal->messages.count = all;
}

void qd_journal_report(const QdJournal *journal, Json *json) {
    json_open_array(json, "messages");
    ARRAY_EACH (char *const, message, &journal->messages)
        json_text(json, NULL, *message);
    json_close_array(json);
    json_open_object(json, "unbound");
    ARRAY_EACH (const QdUnbound, unbound, &journal->unbound)
        json_integer(json, unbound->name, unbound->count);
    json_close_object(json);
}

void qd_journal_free(QdJournal *journal) {
    ARRAY_EACH (char *, message, &journal->messages)
        free(*message);
    ARRAY_EACH (QdUnbound, unbound, &journal->unbound)
        free(unbound->name);
    ARRAY_FREE(&journal->messages);
    ARRAY_FREE(&journal->unbound);
    buffer_free(&journal->trace_line);
}
