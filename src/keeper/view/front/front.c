#include "base/log.h"
#include "base/vector.h"
#include "keeper/view/front/state.h"
#include "keeper/view/options.h"

#include <string.h>

enum { POINTER_SPRITE = 1, FOOTER_TEXT_SIZE = 18 };

static const Screen no_screen = {.name = "loading"};

void front_redraw(Front *front) {
    front->host->at_rest = false;
}

void front_enter(Front *front, const Screen *screen) {
    if (front->screen->leave)
        front->screen->leave(front);
    front->screen = screen;
    front->age = front->idle_ticks = 0;
    front_redraw(front);
}

Rect front_screen_box(const Front *front) {
    return rect_fit((Rect){0, 0, (float)front->host->width, (float)front->host->height}, FRONT_WIDTH, FRONT_HEIGHT);
}

void front_darken(const Frame *frame, float darkness) {
    if (darkness > 0)
        canvas_fill(frame->canvas, canvas_bounds(frame->canvas), colour_fade(COLOUR_BLACK, darkness));
}

void front_draw_footer(Front *front, Canvas *canvas, const char *text) {
    Rect window = canvas_bounds(canvas);
    Rect box = front_screen_box(front);
    TextStyle style = {.size = FOOTER_TEXT_SIZE * box.h / FRONT_HEIGHT, .align = ALIGN_CENTRE};
    box = rect_inset(box, style.size);
    box.y = window.h - menu_art_write_wrapped(&front->art, NULL, MENU_FONT_LIT, style, box, text) - style.size / 4;
    canvas_fill(canvas, (Rect){0, box.y - style.size / 4, window.w, window.h}, colour_fade(COLOUR_BLACK, 0.7F));
    menu_art_write_wrapped(&front->art, canvas, MENU_FONT_LIT, style, box, text);
}

ShortText front_realm_name(const Front *front, const Realm *realm) {
    return words_for_level(&front->art.strings, &realm->info, keeper_copy_has_retail_numbers(front->copy));
}

Voice front_sound(Front *front, int id, float gain, bool loop) {
    VoiceSettings settings = {.bus = BUS_EFFECTS, .gain = gain, .loop = loop, .fade_in = loop ? 1 : 0};
    return front->host->silent ? 0 : sound_library_play(front->sounds, SOUNDS_EFFECTS, id, &settings);
}

void front_music(Front *front, int track) {
    sound_library_music(front->sounds, front->host->silent ? 0 : track);
}

/* A level may have left the install on Deeper Dungeons' text, and the overlay may have changed the language. */
static void follow_language(Front *front) {
    Install *install = &front->copy->install;
    int option = keeper_option(front->host->settings, OPTION_LANGUAGE);
    if (option == front->language_option && !install->deeper)
        return;
    front->language_option = option;
    install->deeper = false;
    keeper_copy_follow_language(front->copy, front->host->settings);
    menu_art_load_strings(&front->art, install);
    front_redraw(front);
}

Front *front_open(KeeperCopy *copy, Host *host, const LevelChoice *defaults) {
    Front *front = NEW(Front);
    front->copy = copy;
    front->host = host;
    front->defaults = *defaults;
    front->screen = &no_screen;
    front->language_option = keeper_option(host->settings, OPTION_LANGUAGE);
    front->missing = install_first_missing(&copy->install, NEED_MENU);
    front->sounds = sound_library_open(&copy->install, host->mixer);
    campaign_open(&front->campaign, copy, host);
    menu_art_load(&front->art, &copy->install, host->font);
    front_show_start_up(front);
    return front;
}

void front_close(Front *front) {
    if (!front)
        return;
    front_enter(front, &no_screen);
    sound_library_close(front->sounds);
    menu_art_free(&front->art);
    campaign_close(&front->campaign);
    free(front);
}

static void move_pointer(Front *front, const Event *event) {
    front->has_pointer = event->x >= 0 && event->y >= 0;
    front->is_pointing = front->has_pointer;
    front->pointer_x = (float)event->x;
    front->pointer_y = (float)event->y;
    if (front->screen->point)
        front->screen->point(front);
}

static void press(Front *front, Key key) {
    bool is_modifier = key == KEY_SHIFT || key == KEY_CTRL || key == KEY_ALT;
    front->is_pointing = front->is_pointing && (key == KEY_MOUSE_LEFT || key == KEY_MOUSE_RIGHT);
    if (front->screen->press && !is_modifier)
        front->screen->press(front, key);
}

/* A pad's A is a click, but after the direction pad it takes what that has chosen. */
static Key meaning_of(const Front *front, const Event *event) {
    return event->from_pad && event->key == KEY_MOUSE_LEFT && !front->is_pointing ? KEY_ENTER : event->key;
}

bool front_event(Front *front, const Event *event) {
    Key key = meaning_of(front, event);
    front->idle_ticks = 0;
    if (event->type == EVENT_MOVE || (event->type == EVENT_PRESS && key == KEY_MOUSE_LEFT))
        move_pointer(front, event);
    if (event->type == EVENT_PRESS || event->type == EVENT_RELEASE)
        front->held[event->key] = event->type == EVENT_PRESS;
    if (event->type == EVENT_PRESS)
        press(front, key);
    if (event->type == EVENT_WHEEL)
        menu_scroll(&front->menu, -CLAMP(event->amount, -MENU_ROWS, MENU_ROWS));
    front_redraw(front);
    return event->type != EVENT_COMMAND && event->type != EVENT_DROP;
}

static bool draws_pointer(const Front *front) {
    return front->screen->point && sheet_size(&front->art.parts, POINTER_SPRITE).w > 0;
}

FrontWish front_tick(Front *front, LevelChoice *choice) {
    follow_language(front);
    front->age += front->age < INT32_MAX;
    front->idle_ticks += front->idle_ticks < INT32_MAX;
    bool was_moving = front->is_moving;
    front->is_moving = front->age < FRONT_FADE_TICKS;
    if (front->screen->tick)
        front->screen->tick(front);
    if (front->is_moving || was_moving)
        front_redraw(front);
    front->host->pointer = front->screen->point && !draws_pointer(front) ? POINTER_SYSTEM : POINTER_HIDDEN;
    front->host->confine_pointer = front->land.chosen && keeper_option(front->host->settings, OPTION_CONFINE_POINTER);
    FrontWish wish = front->wish;
    front->wish = FRONT_STAYS;
    if (wish == FRONT_PLAYS) {
        *choice = front->choice;
        memset(front->held, 0, sizeof front->held);
        front_enter(front, &no_screen);
    }
    return wish;
}

void front_draw(Front *front, const Frame *frame) {
    if (front->screen->draw)
        front->screen->draw(front, frame);
    if (front->has_pointer && draws_pointer(front))
        sheet_draw_at(&front->art.parts, frame->canvas, POINTER_SPRITE, front->pointer_x, front->pointer_y,
                      front_screen_box(front).h / FRONT_HEIGHT, COLOUR_WHITE);
    front_darken(frame, float_ease(FRONT_FADE_TICKS, 0, (float)front->age + frame->between));
    /* The next tick may free a texture that is still batched. */
    canvas_flush(frame->canvas);
    front->host->at_rest = !front->is_moving;
}

void front_report(Front *front, Json *json) {
    static const char *const results[] = {
        [OUTCOME_PLAYING] = "playing", [OUTCOME_WON] = "won", [OUTCOME_LOST] = "lost"};
    json_open_array(json, "messages");
    if (front->notice.failed)
        json_text(json, NULL, front->notice.message);
    json_close_array(json);
    json_text(json, "screen", front->screen->name);
    json_text(json, "result", results[front->aftermath.outcome]);
    if (front->screen->report)
        front->screen->report(front, json);
}

static int score_of(const World *world) {
    return MAX(player_score(world, OWNER_RED), 0);
}

void front_keep_win(KeeperCopy *copy, const Host *host, const LevelChoice *choice, const World *world) {
    if (world->players[OWNER_RED].outcome != OUTCOME_WON)
        return;
    Campaign campaign;
    campaign_open(&campaign, copy, host);
    const Realm *realm = campaign_find(&campaign, choice->number);
    if (realm)
        campaign_record_win(&campaign, realm, &world->legacy, score_of(world));
    campaign_close(&campaign);
}

static bool holds_lord(const World *world) {
    EACH_CREATURE (creature, world)
        if (creature_rules(world, creature)->is_lord && creature->captor == OWNER_RED &&
            (creature->activity == ACTIVITY_JAILED || creature->activity == ACTIVITY_TORTURED))
            return true;
    return false;
}

void front_level_ended(Front *front, const LevelChoice *choice, const World *world) {
    const Player *player = &world->players[OWNER_RED];
    Aftermath *aftermath = &front->aftermath;
    *aftermath = (Aftermath){campaign_find(&front->campaign, choice->number), player->outcome,
                             player->outcome == OUTCOME_PLAYING ? world->turn : player->decided_turn, score_of(world)};
    memcpy(aftermath->stats, player->stats, sizeof aftermath->stats);
    if (aftermath->realm && aftermath->outcome == OUTCOME_WON)
        campaign_record_win(&front->campaign, aftermath->realm, &world->legacy, aftermath->score);
    front->has_pointer = front->is_pointing = false;
    follow_language(front);
    if (aftermath->outcome == OUTCOME_WON && holds_lord(world))
        front_show_capture(front);
    else
        front_show_statistics(front);
}

void front_level_refused(Front *front, const char *reason) {
    log_warning("%s", reason);
    front->notice = (Fault){0};
    fault_set(&front->notice, "%s", reason);
    front_show_page(front, PAGE_NOTICE);
}
