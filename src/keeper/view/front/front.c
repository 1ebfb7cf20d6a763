/* Plays a copy's levels one after another. */
#include "keeper/view/front/front.h"

struct Front {
    LevelList levels;
    size_t next;
    LevelChoice choice;
    Fault refusal;
};

Front *front_open(KeeperCopy *copy, Host *host, const LevelChoice *defaults, Fault *fault) {
    (void)host;
    Front *front = NEW(Front);
    front->choice = *defaults;
    keeper_copy_list_levels(copy, &front->levels);
    if (front->levels.count)
        return front;
    fault_set(fault, "this copy of the game has no levels");
    front_close(front);
    return NULL;
}

void front_close(Front *front) {
    if (front)
        ARRAY_FREE(&front->levels);
    free(front);
}

bool front_event(Front *front, const Event *event) {
    (void)front;
    (void)event;
    return false;
}

FrontWish front_tick(Front *front, LevelChoice *choice, Fault *fault) {
    if (front->refusal.failed)
        *fault = front->refusal;
    if (fault->failed || front->next >= front->levels.count)
        return FRONT_QUITS;
    *choice = front->choice;
    choice->number = front->levels.items[front->next].number;
    return FRONT_PLAYS;
}

bool front_draw(Front *front, const Frame *frame, Fault *fault) {
    (void)front;
    (void)frame;
    return !fault->failed;
}

void front_report(Front *front, Json *json) {
    (void)front;
    json_open_array(json, "messages");
    json_close_array(json);
    json_text(json, "screen", "loading");
    json_text(json, "result", "playing");
}

void front_level_ended(Front *front, const LevelChoice *choice, const World *world) {
    front->choice.legacy = world->legacy;
    bool goes_on = world->players[OWNER_RED].outcome == OUTCOME_WON;
    front->next = 0;
    while (front->next < front->levels.count && (!goes_on || front->levels.items[front->next].number <= choice->number))
        front->next++;
}

void front_level_refused(Front *front, const char *reason) {
    fault_set(&front->refusal, "%s", reason);
}
