/* The event tabs: the objective, information from the level's script, advice and recent alerts. At most one is open,
 * and messages that have not been read open one after another. Notices starts zeroed. */
#pragma once
#include "keeper/view/art/words.h"

enum { MOST_NOTICES = 12 };

typedef enum { NOTICE_OBJECTIVE, NOTICE_INFORMATION, NOTICE_ADVICE, NOTICE_ALERT } NoticeKind;

typedef struct {
    NoticeKind kind;
    int number; /* an index into World.messages, or an Alert */
    int detail;
    Point at; /* 0, 0 for no place */
    int turn, opened_turn;
    bool is_open, is_read;
    const char *advice;
} Notice;

typedef struct {
    Notice list[MOST_NOTICES]; /* oldest first */
    int count;
} Notices;

void notices_add_alert(Notices *notices, const Cue *cue, int turn);
void notices_add_message(Notices *notices, const World *world, int message);
/* The text is static. */
void notices_add_advice(Notices *notices, const char *text, Point at, int turn);
/* After a load: the current objective, as already read. */
void notices_recall_objective(Notices *notices, const World *world);
void notices_expire(Notices *notices, int turn);

/* Appends what it says. */
void notice_words(const Notice *notice, const World *world, const StringTable *strings, Buffer *out);

/* The index of the open one, or of the objective; -1 for none. */
int notices_find_open(const Notices *notices);
int notices_find_objective(const Notices *notices);
/* Opens it, or closes it if it is open. */
void notices_toggle(Notices *notices, int index, int turn);
/* The objective only closes. */
void notices_dismiss(Notices *notices, int index);
