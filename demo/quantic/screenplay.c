/* The story's sequences. Every prompt times out, so the story also tells itself to someone who only watches. */
#include "quantic/story.h"
#include "quantic/timeline.h"

#include <string.h>

enum { SECOND = DEMO_TICK_RATE, BREATH = 8, BLEND = 8, MUSIC = 70, NORA = CHARACTER_NORA, ELIAS = CHARACTER_ELIAS };

typedef struct {
    DemoTimeline t;
    const DemoLines *lines;
} Play;

static QdRef person(uint32_t id) {
    return (QdRef){QD_TYPE_CHARACTER, id};
}

static QdRef mark(uint32_t id) {
    return (QdRef){QD_TYPE_NODE, id};
}

static void cut(Play *p, uint32_t shot) {
    demo_event(&p->t, (QdEvent){QD_EVENT_SHOT, .asset = {QD_TYPE_SHOT, shot}});
}

static void insert(Play *p, uint32_t shot, uint32_t ticks) {
    demo_event(&p->t, (QdEvent){QD_EVENT_INSERT, .length = ticks, .asset = {QD_TYPE_SHOT, shot}});
}

static void fade(Play *p, int32_t darkness, uint32_t ticks) {
    demo_event(&p->t, (QdEvent){QD_EVENT_FADE, .length = ticks, .value = darkness});
}

static void open_on(Play *p, const char *movie, uint32_t shot, uint32_t soundtrack) {
    demo_movie(&p->t, movie);
    cut(p, shot);
    fade(p, 100, 0);
    fade(p, 0, SECOND);
    demo_event(&p->t, (QdEvent){QD_EVENT_SOUNDTRACK, .asset = {QD_TYPE_SOUND_DATA, soundtrack}, .value = MUSIC});
}

static void fade_out(Play *p) {
    fade(p, 100, SECOND);
    demo_wait(&p->t, SECOND);
}

static void place(Play *p, uint32_t who, uint32_t where) {
    demo_event(&p->t, (QdEvent){QD_EVENT_PLACE, .subject = person(who), .asset = mark(where)});
}

static void elias_opens(Play *p) {
    demo_event(&p->t, (QdEvent){QD_EVENT_SHOW, .subject = {QD_TYPE_MESH, ENTITY_STREET_DOOR}, .value = 0});
    place(p, ELIAS, MARK_STREET_DOORWAY);
}

/* With no ticks the timeline waits for the walk. */
static void walk(Play *p, uint32_t who, uint32_t where, uint32_t ticks) {
    demo_event(&p->t, (QdEvent){QD_EVENT_WALK, .length = ticks, .subject = person(who), .asset = mark(where)});
}

static void gesture(Play *p, uint32_t who, uint32_t clip) {
    demo_event(&p->t, (QdEvent){QD_EVENT_ANIMATION, .length = BLEND, .subject = person(who),
                                .asset = {QD_TYPE_ANIM_DATA, clip}, .value = clip <= CLIP_TALK});
}

static void sound(Play *p, uint32_t id, uint32_t where) {
    demo_event(&p->t,
               (QdEvent){QD_EVENT_SOUND, .subject = mark(where), .asset = {QD_TYPE_SOUND_DATA, id}, .value = 100});
}

static void call(Play *p, const char *statements) {
    demo_event(&p->t, (QdEvent){QD_EVENT_CALL, .text = statements});
}

static void voice(Play *p, QdRef who, const char *key) {
    uint32_t ticks = 0;
    ARRAY_EACH (const DemoLineLength, line, &p->lines->lengths)
        ticks = strcmp(line->key, key) == 0 ? line->ticks : ticks;
    demo_event(&p->t, (QdEvent){QD_EVENT_DIALOGUE, .length = ticks, .subject = who, .text = key});
    demo_wait(&p->t, ticks + BREATH);
}

/* A thought moves no lips. */
static void think(Play *p, const char *key) {
    voice(p, (QdRef){0}, key);
}

static void say(Play *p, uint32_t shot, uint32_t who, uint32_t clip, const char *key) {
    cut(p, shot);
    gesture(p, who, clip);
    voice(p, person(who), key);
    gesture(p, who, CLIP_IDLE);
}

static void then(Play *p, const char *movie) {
    demo_link(&p->t, movie, (QdLink){.kind = QD_LINK_ALWAYS});
}

static void offer(Play *p, const char *label, const char *movie, const char *condition) {
    demo_link(&p->t, movie, (QdLink){QD_LINK_CHOICE, .label = label, .condition = condition});
}

static void ask_choice(Play *p, uint32_t shot, const char *if_silent) {
    cut(p, shot);
    demo_ask(&p->t, (QdAsk){QD_ASK_CHOICE, 10 * SECOND, .subject = person(NORA)});
    demo_link(&p->t, if_silent, (QdLink){.kind = QD_LINK_TIMEOUT});
}

static void ask_action(Play *p, QdAskKind kind, uint32_t amount, const char *label, const char *success,
                       const char *failure) {
    demo_ask(&p->t, (QdAsk){kind, 6 * SECOND, amount, person(NORA), label});
    demo_link(&p->t, success, (QdLink){.kind = QD_LINK_SUCCESS});
    demo_link(&p->t, failure, (QdLink){.kind = QD_LINK_TIMEOUT});
}

static void title(Play *p) {
    open_on(p, "title", SHOT_TITLE, SOUND_STREET);
    place(p, NORA, MARK_STREET_START);
}

static void street_approach(Play *p) {
    enum { WITHIN_MILLIMETRES = 800 };
    open_on(p, "arrive", SHOT_STREET_WIDE, SOUND_STREET);
    place(p, NORA, MARK_STREET_START);
    demo_wait(&p->t, 2 * SECOND);
    think(p, "ARRIVE");
    then(p, "explore");

    demo_movie(&p->t, "explore");
    cut(p, SHOT_STREET_FOLLOW);
    demo_ask(&p->t, (QdAsk){QD_ASK_EXPLORE, 45 * SECOND, WITHIN_MILLIMETRES, .subject = person(NORA)});
    demo_link(&p->t, "door", (QdLink){QD_LINK_CHOICE, .mark = mark(MARK_STREET_DOOR), .label = "GO_DOOR"});
    demo_link(&p->t, "window",
              (QdLink){QD_LINK_CHOICE, 0, mark(MARK_STREET_WINDOW), "GO_WINDOW", "not QDR.LAMP_Var.SawWindow"});
    then(p, "door");

    demo_movie(&p->t, "window");
    walk(p, NORA, MARK_STREET_WINDOW, 0);
    call(p, "QDR.LAMP_Var.SawWindow = true");
    say(p, SHOT_STREET_WINDOW, NORA, CLIP_REACH, "WINDOW");
    then(p, "explore");

    demo_movie(&p->t, "door");
    walk(p, NORA, MARK_STREET_DOOR, 0);
    cut(p, SHOT_STREET_TWO);
    ask_action(p, QD_ASK_PRESS, 0, "DO_KNOCK", "knock", "hesitate");

    demo_movie(&p->t, "knock");
    gesture(p, NORA, CLIP_KNOCK);
    demo_wait(&p->t, SECOND / 2);
    sound(p, SOUND_KNOCK, MARK_STREET_DOORWAY);
    demo_wait(&p->t, 2 * SECOND);
    voice(p, mark(MARK_STREET_DOORWAY), "CLOSED");
    then(p, "meet");

    demo_movie(&p->t, "hesitate");
    voice(p, mark(MARK_STREET_DOORWAY), "WHO");
    then(p, "meet");
}

static void street(Play *p) {
    street_approach(p);
    demo_movie(&p->t, "meet");
    cut(p, SHOT_STREET_NORA);
    sound(p, SOUND_BELL, MARK_STREET_DOORWAY);
    demo_wait(&p->t, SECOND);
    elias_opens(p);
    say(p, SHOT_STREET_ELIAS, ELIAS, CLIP_TALK, "NORA");
    ask_choice(p, SHOT_STREET_NORA, "silent");
    offer(p, "SAY_SORRY", "sorry", "");
    offer(p, "SAY_BLAME", "blame", "");
    offer(p, "SAY_LEAVE", "leave", "");

    demo_movie(&p->t, "sorry");
    call(p, "QDR._0101_STREET.Answer(1)");
    say(p, SHOT_STREET_NORA, NORA, CLIP_TALK, "SORRY");
    say(p, SHOT_STREET_TWO, ELIAS, CLIP_OFFER, "SORRY_REPLY");
    fade_out(p);

    demo_movie(&p->t, "blame");
    call(p, "QDR._0101_STREET.Answer(-1)");
    say(p, SHOT_STREET_NORA, NORA, CLIP_SHAKE_HEAD, "BLAME");
    say(p, SHOT_STREET_ELIAS, ELIAS, CLIP_TALK, "BLAME_REPLY");
    fade_out(p);

    demo_movie(&p->t, "silent");
    say(p, SHOT_STREET_TWO, ELIAS, CLIP_OFFER, "SILENT_REPLY");
    fade_out(p);

    demo_movie(&p->t, "leave");
    call(p, "QDR.LAMP_Var.Leaves = true");
    say(p, SHOT_STREET_NORA, NORA, CLIP_SHAKE_HEAD, "LEAVE");
    fade_out(p);
}

static void room_talk(Play *p) {
    open_on(p, "enter", SHOT_ROOM_WIDE, SOUND_ROOM);
    place(p, ELIAS, MARK_ROOM_ELIAS);
    place(p, NORA, MARK_ROOM_DOOR);
    demo_wait(&p->t, SECOND);
    walk(p, NORA, MARK_ROOM_NORA, 0);
    demo_link(&p->t, "cold", (QdLink){QD_LINK_ALWAYS, .condition = "QDR.LAMP_Var.Warmth < 0"});
    then(p, "warm");

    demo_movie(&p->t, "warm");
    say(p, SHOT_ROOM_TWO, ELIAS, CLIP_TALK, "WARM");
    then(p, "talk");

    demo_movie(&p->t, "cold");
    say(p, SHOT_ROOM_TWO, ELIAS, CLIP_NOD, "COLD");
    then(p, "talk");

    demo_movie(&p->t, "talk");
    ask_choice(p, SHOT_ROOM_NORA, "clock");
    offer(p, "SAY_CLOCK", "clock", "");
    offer(p, "SAY_LAMP", "lamp", "not QDR._0102_ROOM_Var.AskedLamp");
    offer(p, "SAY_WINDOW", "watch", "QDR.LAMP_Var.SawWindow and not QDR._0102_ROOM_Var.AskedWatch");

    demo_movie(&p->t, "lamp");
    call(p, "QDR._0102_ROOM_Var.AskedLamp = true");
    say(p, SHOT_ROOM_NORA, NORA, CLIP_TALK, "ASK_LAMP");
    say(p, SHOT_ROOM_ELIAS, ELIAS, CLIP_TALK, "LAMP_REPLY");
    then(p, "talk");

    demo_movie(&p->t, "watch");
    call(p, "QDR._0102_ROOM_Var.AskedWatch = true");
    say(p, SHOT_ROOM_NORA, NORA, CLIP_TALK, "ASK_WATCH");
    say(p, SHOT_ROOM_ELIAS, ELIAS, CLIP_SHAKE_HEAD, "WATCH_REPLY");
    then(p, "talk");
}

static void room_clock(Play *p) {
    enum { TURNS = 6 };
    demo_movie(&p->t, "clock");
    say(p, SHOT_ROOM_NORA, NORA, CLIP_TALK, "ASK_CLOCK");
    insert(p, SHOT_ROOM_CLOCK, 3 * SECOND / 2);
    say(p, SHOT_ROOM_ELIAS, ELIAS, CLIP_TALK, "CLOCK_REPLY");
    cut(p, SHOT_ROOM_WIDE);
    walk(p, NORA, MARK_ROOM_CLOCK, 0);
    cut(p, SHOT_ROOM_CLOCK);
    ask_action(p, QD_ASK_STICK, QD_RIGHT, "DO_OPEN", "open", "stuck");

    demo_movie(&p->t, "open");
    gesture(p, NORA, CLIP_REACH);
    demo_wait(&p->t, 3 * SECOND / 2);
    ask_action(p, QD_ASK_MASH, TURNS, "DO_WIND", "wind", "stuck");

    demo_movie(&p->t, "wind");
    gesture(p, NORA, CLIP_WIND);
    sound(p, SOUND_RATCHET, MARK_ROOM_CLOCK);
    demo_wait(&p->t, 2 * SECOND);
    ask_action(p, QD_ASK_HOLD, 3 * SECOND / 2, "DO_STEADY", "ticking", "stuck");

    demo_movie(&p->t, "ticking");
    sound(p, SOUND_CHIME, MARK_ROOM_CLOCK);
    call(p, "QDR._0102_ROOM.StartClock()");
    demo_wait(&p->t, 2 * SECOND);
    say(p, SHOT_ROOM_ELIAS, ELIAS, CLIP_NOD, "TICKING");
    then(p, "train");

    demo_movie(&p->t, "stuck");
    say(p, SHOT_ROOM_ELIAS, ELIAS, CLIP_SHAKE_HEAD, "STUCK");
    then(p, "train");
}

static void room(Play *p) {
    room_talk(p);
    room_clock(p);
    demo_movie(&p->t, "train");
    cut(p, SHOT_ROOM_WIDE);
    walk(p, NORA, MARK_ROOM_NORA, 0);
    say(p, SHOT_ROOM_TWO, ELIAS, CLIP_OFFER, "TRAIN");
    ask_choice(p, SHOT_ROOM_NORA, "undecided");
    offer(p, "SAY_STAY", "stay", "");
    offer(p, "SAY_GO", "go", "");

    demo_movie(&p->t, "undecided");
    demo_link(&p->t, "stay",
              (QdLink){QD_LINK_ALWAYS, .condition = "QDR.LAMP_Var.ClockRuns or QDR.LAMP_Var.Warmth > 0"});
    then(p, "go");

    demo_movie(&p->t, "stay");
    say(p, SHOT_ROOM_NORA, NORA, CLIP_NOD, "STAY");
    fade_out(p);

    demo_movie(&p->t, "go");
    call(p, "QDR.LAMP_Var.Leaves = true");
    say(p, SHOT_ROOM_NORA, NORA, CLIP_SHAKE_HEAD, "GO");
    fade_out(p);
}

static void ending_lamp(Play *p) {
    open_on(p, "home", SHOT_ROOM_ENDING, SOUND_ROOM);
    place(p, ELIAS, MARK_ROOM_ELIAS);
    place(p, NORA, MARK_ROOM_NORA);
    demo_wait(&p->t, 2 * SECOND);
    gesture(p, ELIAS, CLIP_OFFER);
    voice(p, person(ELIAS), "HOME");
    gesture(p, NORA, CLIP_NOD);
    demo_wait(&p->t, 2 * SECOND);
}

static void ending_rain(Play *p) {
    open_on(p, "away", SHOT_STREET_LEAVING, SOUND_STREET);
    elias_opens(p);
    place(p, NORA, MARK_STREET_DOOR);
    walk(p, NORA, MARK_STREET_AWAY, 12 * SECOND);
    demo_wait(&p->t, 3 * SECOND);
    think(p, "AWAY");
    demo_wait(&p->t, 2 * SECOND);
}

void demo_write_screenplay(DemoScene scene, const DemoLines *lines, Buffer *out) {
    static const struct {
        const char *name;
        void (*write)(Play *p);
    } sequences[SCENE_END] = {[SCENE_MENU] = {"TITLE", title},
                              [SCENE_STREET] = {"STREET", street},
                              [SCENE_ROOM] = {"ROOM", room},
                              [SCENE_LAMP] = {"ENDING_LAMP", ending_lamp},
                              [SCENE_RAIN] = {"ENDING_RAIN", ending_rain}};
    Play *play = NEW(Play);
    play->lines = lines;
    sequences[scene].write(play);
    demo_timeline_write(&play->t, sequences[scene].name, (QdRef){QD_TYPE_LOCALIZATION, TEXTS_STORY}, out);
    free(play);
}
