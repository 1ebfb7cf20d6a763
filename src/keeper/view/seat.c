#include "keeper/view/seat.h"

#include "keeper/game/script/script.h"

enum { FIRST_MUSIC_TRACK = 3, MUSIC_TRACKS = 4, FIRST_MAP_ZOOM = 2 };

static Point starting_place(const World *world, Owner player) {
    if (world->players[player].home.x)
        return world->players[player].home;
    EACH_CREATURE (creature, world)
        if (creature->owner == player)
            return creature->at;
    return (Point){world->map.width * HALF_SLAB, world->map.height * HALF_SLAB};
}

void seat_open(Seat *seat, Host *host, World *world, LevelArt *art, const Level *level, Install *install, int number) {
    *seat = (Seat){
        .host = host,
        .world = world,
        .player = OWNER_RED,
        .art = art,
        .sounds = host->silent ? NULL : sound_library_open(install, host->mixer),
        .pointer_x = -1,
        .pointer_y = -1,
        .touched_at = host->tick,
        .between = 1,
        .aim.slab = NO_SLAB,
        .panel = {.tab = TAB_ROOMS, .map_zoom = FIRST_MAP_ZOOM},
        .dev = {.shows_script = world->is_dev, .spawn = CREATURE_IMP},
        .speed_percent = USUAL_SPEED,
        .assistant = NO_ASSISTANT,
    };
    scene_init(&seat->scene, world, seat->player, art, level);
    camera_init(&seat->camera, world->map.width, world->map.height, starting_place(world, seat->player));
    int track = FIRST_MUSIC_TRACK + (MAX(number, 1) - 1) % MUSIC_TRACKS;
    soundscape_init(&seat->soundscape, seat->sounds, host->mixer, world, seat->player, track);
    seat->mentor = (Mentor){seat->sounds, host->mixer, &art->strings};
}

void seat_close(Seat *seat) {
    Host *host = seat->host;
    host->pointer = POINTER_SYSTEM;
    host->confine_pointer = host->at_rest = false;
    host->speed_percent = USUAL_SPEED;
    sound_library_close(seat->sounds);
    chart_free(&seat->chart);
    scene_free(&seat->scene);
    level_art_close(seat->art);
    world_close(seat->world);
}

void seat_visit(Seat *seat, Visitor *v) {
    visit_enter(v, "seat");
    camera_visit(&seat->camera, v);
    VISIT(v, seat, is_paused);
    VISIT(v, seat, assistant);
    VISIT(v, &seat->panel, tab);
    visit_require(v, seat->panel.tab < TAB_COUNT, "the panel's tab");
    visit_leave(v);
    if (!visit_is_loading(v))
        return;
    seat->cues_taken = seat->world->cues.count;
    notices_recall_objective(&seat->notices, seat->world);
}

static void take_alert(Seat *seat, const Cue *cue) {
    Alert alert = (Alert)cue->number;
    if (alert_info(alert)->has_tab)
        notices_add_alert(&seat->notices, cue, seat->world->turn);
    if (alert_info(alert)->speech)
        mentor_say(&seat->mentor, alert_info(alert)->speech);
}

static void take_message(Seat *seat, int index) {
    const Message *message = &seat->world->messages.items[index];
    if (message->text || *string_table_get(&seat->art->strings, message->string))
        notices_add_message(&seat->notices, seat->world, index);
}

static void take_cue(Seat *seat, const Cue *cue) {
    switch (cue->kind) {
    case CUE_SOUND:
    case CUE_VOICE: soundscape_take_cue(&seat->soundscape, cue); break;
    case CUE_SPEECH: mentor_say(&seat->mentor, cue->number); break;
    case CUE_EFFECT: effects_add(&seat->scene.effects, cue, MAX(seat->world->turn - 1, 0)); break;
    case CUE_ALERT: take_alert(seat, cue); break;
    case CUE_MESSAGE: take_message(seat, cue->number); break;
    case CUE_ZOOM: camera_go_to(&seat->camera, cue->at); break;
    }
}

void seat_take_cues(Seat *seat) {
    if (seat->sounds) {
        Viewpoint view = seat_viewpoint(seat);
        soundscape_listen(&seat->soundscape, &view.lens);
    }
    for (; seat->cues_taken < seat->world->cues.count; seat->cues_taken++) {
        const Cue *cue = &seat->world->cues.items[seat->cues_taken];
        if (cue->player == EVERYONE || cue->player == (int)seat->player)
            take_cue(seat, cue);
    }
}

void seat_pass_time(Seat *seat) {
    effects_expire(&seat->scene.effects, seat->world->turn);
    notices_expire(&seat->notices, seat->world->turn);
    mentor_tick(&seat->mentor);
    soundscape_tick(&seat->soundscape, seat->is_paused, seat->world->script->display.music_track);
}

bool seat_may(const Seat *seat, Order order) {
    order.player = seat->player;
    return order_is_allowed(seat->world, &order);
}

static void record_order(Host *host, const Order *order) {
    if (!host->recording)
        return;
    Buffer line = {0};
    order_format(order, &line);
    host_record(host, "%s", buffer_string(&line));
    buffer_free(&line);
}

void seat_queue(Seat *seat, Order order) {
    if (order.verb == ORDER_ASSIST && order.player == seat->player && seat_may(seat, order))
        seat->assistant = order.amount;
    order_queue(seat->world, order);
}

void seat_send(Seat *seat, Order order) {
    order.player = seat->player;
    seat_queue(seat, order);
    record_order(seat->host, &order);
}

void seat_record_autoplay(const Seat *seat) {
    Host next_tick = *seat->host;
    next_tick.tick++;
    ARRAY_EACH (const Order, order, &seat->world->orders)
        if (order->player == seat->player)
            record_order(&next_tick, order);
}

bool seat_try(Seat *seat, Order order) {
    bool allowed = seat_may(seat, order);
    if (allowed)
        seat_send(seat, order);
    else
        soundscape_signal(&seat->soundscape, SIGNAL_REFUSAL);
    return allowed;
}

void seat_pause(Seat *seat, bool paused) {
    if (paused != seat->is_paused)
        host_record(seat->host, paused ? "pause" : "resume");
    seat->is_paused = paused;
}

void seat_wish(Seat *seat, PlayWish wish) {
    host_record(seat->host, wish == PLAY_RESTART ? "restart" : "leave");
    seat->wish = wish;
}

void seat_take_tool(Seat *seat, Tool tool) {
    seat->tool = tool;
    seat->press.is_on = false;
}

void seat_show_tab(Seat *seat, PanelTab tab) {
    seat->panel.tab = tab;
    seat->panel.queried = NO_REF;
    seat->panel.is_hidden = false;
}

void seat_show_dialog(Seat *seat, DialogKind kind) {
    bool has_paused = seat->dialog.kind ? seat->dialog.has_paused : !seat->is_paused;
    seat->dialog = (Dialog){.kind = kind, .box = seat->dialog.box, .has_paused = has_paused};
    seat->press.is_on = false;
    if (has_paused)
        seat_pause(seat, kind != DIALOG_NONE);
}
