/* A level from tick to tick and frame to frame. */
#include "base/log.h"
#include "keeper/game/script/script.h"
#include "keeper/view/advice.h"
#include "keeper/view/controls/camera_keys.h"
#include "keeper/view/controls/commands.h"
#include "keeper/view/controls/gestures.h"
#include "keeper/view/controls/keys.h"
#include "keeper/view/controls/steering.h"
#include "keeper/view/hud/hud.h"
#include "keeper/view/options.h"
#include "keeper/view/play_state.h"

#include <stdio.h>

/* Long enough for a tooltip to appear and the hand to finish a gesture. */
enum { TICKS_BEFORE_REST = 30 };
static const float LONGEST_GLIDE = 0.1F; /* seconds in one frame */

bool level_play_check_command(const char *command, Fault *fault) {
    return command_check(command, fault);
}

static void take_move(Seat *seat, const Event *event) {
    if (seat_is_possessing(seat))
        steering_look(seat, event->dx, event->dy);
    else if (seat->held[KEY_MOUSE_MIDDLE])
        camera_keys_drag(seat, event);
    if (event->x != seat->pointer_x || event->y != seat->pointer_y)
        seat->moved_at = seat->host->tick;
    seat->pointer_x = event->x;
    seat->pointer_y = event->y;
}

static void take_press(Seat *seat, const Event *event) {
    bool is_click = event->key == KEY_MOUSE_LEFT || event->key == KEY_MOUSE_RIGHT;
    if (seat_is_possessing(seat) && !seat->dialog.kind && steering_press(seat, event->key))
        return;
    if (!is_click)
        keys_press(seat, event);
    else if (seat->press.is_on || !hud_click(seat, event->key))
        gesture_press(seat, event->key);
}

static void take_release(Seat *seat, Key key) {
    if (key != KEY_MOUSE_LEFT)
        return;
    steering_release(seat);
    gesture_release(seat);
}

static void take_wheel(Seat *seat, int notches) {
    if (seat_is_possessing(seat))
        steering_cycle(seat, -notches);
    else if (!hud_wheel(seat, notches))
        camera_zoom(&seat->camera, (float)notches);
}

bool level_play_event(LevelPlay *play, const Event *event) {
    Seat *seat = &play->seat;
    seat->touched_at = seat->host->tick;
    seat->host->at_rest = false;
    if (event->type == EVENT_PRESS || event->type == EVENT_RELEASE)
        seat->held[event->key] = event->type == EVENT_PRESS;
    switch (event->type) {
    case EVENT_MOVE: take_move(seat, event); break;
    case EVENT_PRESS: take_press(seat, event); break;
    case EVENT_RELEASE: take_release(seat, event->key); break;
    case EVENT_WHEEL: take_wheel(seat, event->amount); break;
    case EVENT_COMMAND: command_run(seat, event->text); break;
    default: break;
    }
    return event->type == EVENT_COMMAND;
}

static void move_camera(Seat *seat, float seconds) {
    seat->camera.is_square = keeper_option(seat->host->settings, OPTION_FRONT_VIEW);
    if (camera_keys_steer(seat, seconds) || camera_is_moving(&seat->camera))
        seat->touched_at = seat->host->tick;
    camera_glide(&seat->camera, seconds);
}

static void tell_host(const Seat *seat) {
    Host *host = seat->host;
    PointerMode pointing = seat->art->pointers.bank.count ? POINTER_HIDDEN : POINTER_SYSTEM;
    host->pointer = seat_is_possessing(seat) && !seat->dialog.kind ? POINTER_LOOK : pointing;
    host->confine_pointer = keeper_option(host->settings, OPTION_CONFINE_POINTER);
    host->speed_percent = seat->is_paused ? USUAL_SPEED : seat->speed_percent;
    host->at_rest = seat->is_paused && host->tick - seat->touched_at > TICKS_BEFORE_REST && !seat->mentor.caption[0];
}

void level_play_tick(LevelPlay *play) {
    Seat *seat = &play->seat;
    steering_send(seat);
    if (seat->is_paused) {
        orders_apply(seat->world);
    } else {
        world_tick(seat->world);
        seat->cues_taken = 0;
        advice_give(seat);
        if (play->choice.autoplay)
            seat_record_autoplay(seat);
    }
    steering_follow(seat);
    seat_take_cues(seat);
    seat_pass_time(seat);
    /* A window moves the camera with every frame. */
    if (seat->host->headless)
        move_camera(seat, 1.0F / TURNS_A_SECOND);
    tell_host(seat);
}

bool level_play_draw(LevelPlay *play, const Frame *frame, Fault *fault) {
    Seat *seat = &play->seat;
    if (frame->seconds > 0)
        move_camera(seat, MIN(frame->seconds, LONGEST_GLIDE));
    seat->between = seat->is_paused ? 1 : frame->between;
    if (hud_covers_pointer(seat) && !seat->press.is_on)
        seat->aim = (Aim){.slab = NO_SLAB};
    else
        aim_update(seat);
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        level_art_need_textures(seat->art, seat->world->script->display.texture_sets[owner]);
    Viewpoint view = seat_viewpoint(seat);
    if (!seat->shows_parchment && !scene_draw(&seat->scene, frame->canvas, &view, fault))
        return false;
    hud_draw(seat, frame->canvas);
    return true;
}

void level_play_describe(const LevelPlay *play, char *label, size_t capacity) {
    snprintf(label, capacity, "%s, %s", play->name, words_for_turns(play->seat.world->turn).text);
}

static void append_string(void *strings, int string, Buffer *out) {
    keeper_text_to_utf8(out, string_table_get(strings, string));
}

void level_play_report(LevelPlay *play, Json *json) {
    Seat *seat = &play->seat;
    json_text(json, "screen", "level");
    json_integer(json, "level", play->choice.number);
    json_integer(json, "turn", seat->world->turn);
    json_bool(json, "paused", seat->is_paused);
    camera_report(&seat->camera, json);
    world_report(seat->world, json, append_string, &seat->art->strings);
}

const World *level_play_world(const LevelPlay *play) {
    return play->seat.world;
}

const LevelChoice *level_play_choice(const LevelPlay *play) {
    return &play->choice;
}

Outcome level_play_outcome(const LevelPlay *play) {
    return seat_player(&play->seat)->outcome;
}

PlayWish level_play_wish(const LevelPlay *play) {
    return play->seat.wish;
}

void level_play_refuse_wish(LevelPlay *play, const char *reason) {
    play->seat.wish = PLAY_GOING_ON;
    log_warning("%s", reason);
    mentor_remark(&play->seat.mentor, reason);
}

void level_play_take_over(LevelPlay *play, const LevelPlay *old) {
    Seat *seat = &play->seat;
    seat->pointer_x = old->seat.pointer_x;
    seat->pointer_y = old->seat.pointer_y;
    if (!play->choice.is_dev)
        return;
    seat->dev = old->seat.dev;
    seat->camera.goal = old->seat.camera.goal;
    camera_snap(&seat->camera);
}
