/* Rewind: the state is kept in memory every few seconds, and one key goes back about half a minute. */
#include "app/play/saves.h"

enum { SECONDS_APART = 5, SECONDS_BACK = 30, MOST_MOMENTS = 25 };

static Moment *newest(Session *session) {
    return &session->moments.items[session->moments.count - 1];
}

static void drop(Session *session, size_t index) {
    save_free(&session->moments.items[index].save);
    ARRAY_REMOVE(&session->moments, index);
}

void saves_keep_moment(Session *session) {
    if (!session->keeps_moments)
        return;
    int64_t apart = (int64_t)SECONDS_APART * session->engine->ticks_per_second;
    if (session->moments.count > 0 && session->host.tick - newest(session)->save.tick < apart)
        return;
    Moment moment = {.recording_size = session->recording.size};
    /* There is no going back past a menu, into the level before it. */
    if (!session->engine->describe_save(session->game, moment.save.label, sizeof moment.save.label)) {
        saves_forget_moments(session);
        return;
    }
    saves_take_state(session, &moment.save);
    if (session->moments.count == MOST_MOMENTS)
        drop(session, 0);
    ARRAY_PUSH(&session->moments, moment);
}

void saves_rewind(Session *session) {
    if (session->moments.count == 0) {
        session_tell(session, session->engine->rewinds ? "There is nothing to rewind to" : "This game has no rewind");
        return;
    }
    int64_t now = session->host.tick;
    int64_t wanted = now - (int64_t)SECONDS_BACK * session->engine->ticks_per_second;
    while (session->moments.count > 1 && newest(session)->save.tick > wanted)
        drop(session, session->moments.count - 1);
    Fault fault = {0};
    if (!session_restore(session, &newest(session)->save, "the moment to rewind to", &fault)) {
        session_tell(session, "%s", fault.message);
        return;
    }
    buffer_truncate(&session->recording, newest(session)->recording_size);
    session_tell(session, "Rewound %d seconds", (int)((now - session->host.tick) / session->engine->ticks_per_second));
}

void saves_forget_moments(Session *session) {
    while (session->moments.count > 0)
        drop(session, session->moments.count - 1);
    ARRAY_FREE(&session->moments);
}
