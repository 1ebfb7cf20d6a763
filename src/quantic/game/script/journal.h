/* What a game's scripts have said, and what they have asked for that we lack. A journal starts zeroed. */
#pragma once
#include "base/arena.h"
#include "base/array.h"
#include "codec/json.h"
#include "engine/visitor.h"

typedef struct {
    char *name;
    int64_t count;
} QdUnbound;

typedef struct {
    ARRAY(char *) messages;
    size_t message_bytes;
    ARRAY(QdUnbound) unbound;
    Buffer trace_line; /* kept here because Lua's errors jump past any local one */
    bool is_full;
    bool is_muted; /* scripts are being run again, and have been heard already */
    bool echoes;   /* messages also go to the log */
    bool traces;   /* and so do calls into the framework */
} QdJournal;

void qd_journal_say(QdJournal *journal, const char *message);
/* Counts a call, and logs the first of each name. */
void qd_journal_unbound(QdJournal *journal, const char *name);
/* The first `count` messages. */
void qd_journal_visit(QdJournal *journal, size_t count, Visitor *v);
void qd_journal_report(const QdJournal *journal, Json *json);
void qd_journal_free(QdJournal *journal);
