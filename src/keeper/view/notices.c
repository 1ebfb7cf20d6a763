#include "keeper/view/notices.h"

#include "keeper/game/world.h"

#include <string.h>

enum {
    ALERT_TURNS = 60 * TURNS_A_SECOND,
    INFORMATION_TURNS = 300 * TURNS_A_SECOND,
    OPEN_TURNS = 25 * TURNS_A_SECOND,
};

static void remove_notice(Notices *notices, int index) {
    notices->count--;
    memmove(&notices->list[index], &notices->list[index + 1], (size_t)(notices->count - index) * sizeof(Notice));
}

static void close_all(Notices *notices) {
    for (int i = 0; i < notices->count; i++)
        notices->list[i].is_open = false;
}

static bool replaces(const Notice *fresh, const Notice *old) {
    if (fresh->kind != old->kind)
        return false;
    return fresh->kind == NOTICE_OBJECTIVE || (fresh->number == old->number && fresh->detail == old->detail);
}

static void add(Notices *notices, Notice notice) {
    for (int i = 0; i < notices->count; i++) {
        if (replaces(&notice, &notices->list[i])) {
            notice.is_open = notices->list[i].is_open && notice.kind == NOTICE_ALERT;
            notice.opened_turn = notice.turn;
            notices->list[i] = notice;
            return;
        }
    }
    if (notices->count == MOST_NOTICES)
        remove_notice(notices, notices->list[0].kind == NOTICE_OBJECTIVE);
    notices->list[notices->count++] = notice;
}

void notices_add_alert(Notices *notices, const Cue *cue, int turn) {
    add(notices, (Notice){NOTICE_ALERT, cue->number, cue->detail, cue->at, turn});
}

void notices_add_message(Notices *notices, const World *world, int message) {
    const Message *words = &world->messages.items[message];
    NoticeKind kind = words->is_objective ? NOTICE_OBJECTIVE : NOTICE_INFORMATION;
    add(notices, (Notice){kind, message, .at = words->at, .turn = world->turn});
    if (words->is_objective)
        notices_toggle(notices, notices_find_objective(notices), world->turn);
}

void notices_add_advice(Notices *notices, const char *text, Point at, int turn) {
    add(notices, (Notice){NOTICE_ADVICE, .at = at, .turn = turn, .advice = text});
}

void notices_recall_objective(Notices *notices, const World *world) {
    for (size_t i = world->messages.count; i-- > 0 && notices_find_objective(notices) < 0;)
        if (world->messages.items[i].is_objective)
            add(notices, (Notice){NOTICE_OBJECTIVE, (int)i, .at = world->messages.items[i].at, .is_read = true});
}

void notices_expire(Notices *notices, int turn) {
    for (int i = notices->count; i-- > 0;) {
        Notice *notice = &notices->list[i];
        int life = notice->kind == NOTICE_ALERT ? ALERT_TURNS : INFORMATION_TURNS;
        notice->is_open = notice->is_open && turn - notice->opened_turn < OPEN_TURNS;
        if (notice->kind != NOTICE_OBJECTIVE && !notice->is_open && turn - notice->turn > life)
            remove_notice(notices, i);
    }
    for (int i = 0; i < notices->count; i++)
        if (notices->list[i].kind != NOTICE_ALERT && !notices->list[i].is_read && notices_find_open(notices) < 0)
            notices_toggle(notices, i, turn);
}

void notice_words(const Notice *notice, const World *world, const StringTable *strings, Buffer *out) {
    if (notice->kind == NOTICE_ALERT)
        words_for_alert(strings, (Alert)notice->number, notice->detail, out);
    else if (notice->kind == NOTICE_ADVICE)
        buffer_text(out, notice->advice);
    else
        words_for_message(strings, &world->messages.items[notice->number], out);
}

int notices_find_open(const Notices *notices) {
    for (int i = 0; i < notices->count; i++)
        if (notices->list[i].is_open)
            return i;
    return -1;
}

int notices_find_objective(const Notices *notices) {
    for (int i = 0; i < notices->count; i++)
        if (notices->list[i].kind == NOTICE_OBJECTIVE)
            return i;
    return -1;
}

void notices_toggle(Notices *notices, int index, int turn) {
    Notice *notice = &notices->list[index];
    bool opens = !notice->is_open;
    close_all(notices);
    notice->is_open = opens;
    notice->is_read = true;
    notice->opened_turn = turn;
}

void notices_dismiss(Notices *notices, int index) {
    notices->list[index].is_open = false;
    notices->list[index].is_read = true;
    if (notices->list[index].kind != NOTICE_OBJECTIVE)
        remove_notice(notices, index);
}
