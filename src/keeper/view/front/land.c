/* The land view: scrolling, and choosing a flag. */
#include "keeper/view/front/land.h"

#include "base/vector.h"
#include "keeper/formats/screen.h"

enum { FINISHED_PICTURE = 21, SOUND_UNSPOILT = 189, SOUND_RUINED = 190, SOUND_ZOOM = 39, SCROLL_MARGIN = 40 };

static const float SCROLL_SPEED = 18; /* map pixels a tick */

static void keep_view_on_map(Front *front) {
    Land *land = &front->land;
    Rect view = land_view_size(front->host);
    land->x = CLAMP(land->x, view.w / 2, LAND_MAP_WIDTH - view.w / 2);
    land->y = CLAMP(land->y, view.h / 2, LAND_MAP_HEIGHT - view.h / 2);
}

static void look_at(Front *front, const Realm *realm) {
    Land *land = &front->land;
    land->chosen = realm;
    land->x = (float)realm->info.flag_x;
    land->y = (float)realm->info.flag_y;
    keep_view_on_map(front);
    land->last_x = land->x;
    land->last_y = land->y;
}

static void point(Front *front) {
    Land *land = &front->land;
    if (land->zoom_ticks)
        return;
    LandLayout layout = land_layout(front, 1);
    land->is_pointed_at = false;
    ARRAY_EACH (const Realm, realm, &front->campaign.realms) {
        if (front->has_pointer && rect_contains(land_flag_box(&layout, realm), front->pointer_x, front->pointer_y) &&
            campaign_is_open(&front->campaign, realm)) {
            land->chosen = realm;
            land->is_pointed_at = true;
        }
    }
}

static void choose_next_flag(Front *front, bool backwards) {
    const Campaign *campaign = &front->campaign;
    size_t index = (size_t)(front->land.chosen - campaign->realms.items);
    do
        index = (index + (backwards ? campaign->realms.count - 1 : 1)) % campaign->realms.count;
    while (!campaign_is_open(campaign, &campaign->realms.items[index]));
    front->has_pointer = front->land.is_pointed_at = false;
    look_at(front, &campaign->realms.items[index]);
}

static void press(Front *front, Key key) {
    Land *land = &front->land;
    if (land->zoom_ticks) {
        land->zoom_ticks = LAND_ZOOM_TICKS;
    } else if (key == KEY_ENTER || key == KEY_SPACE || (key == KEY_MOUSE_LEFT && land->is_pointed_at)) {
        land->zoom_ticks = 1;
        narrator_stop(front);
        front_sound(front, SOUND_ZOOM, 0.6F, false);
    } else if (key == KEY_TAB || key == KEY_PAGE_DOWN || key == KEY_DELETE) { /* the last two are a pad's shoulders */
        choose_next_flag(front, key == KEY_DELETE);
    } else if (key == KEY_ESCAPE || key == KEY_MOUSE_RIGHT) {
        front_show_main_menu(front);
    }
}

/* From -1 to 1 along one axis. */
static float push(const Front *front, Key back, Key on, float pointer, float length) {
    float margin = SCROLL_MARGIN * (float)front->host->height / FRONT_HEIGHT;
    float keys = (float)(front->held[on] - front->held[back]);
    if (keys != 0 || !front->has_pointer || front->land.is_pointed_at)
        return keys;
    return float_saturate(1 - (length - pointer) / margin) - float_saturate(1 - pointer / margin);
}

static float accelerate(float speed, float wanted) {
    speed = float_mix(speed, wanted * SCROLL_SPEED, 0.4F);
    return fabsf(speed) < 0.1F ? 0 : speed;
}

static void scroll(Front *front) {
    Land *land = &front->land;
    land->speed_x =
        accelerate(land->speed_x, push(front, KEY_LEFT, KEY_RIGHT, front->pointer_x, (float)front->host->width));
    land->speed_y =
        accelerate(land->speed_y, push(front, KEY_UP, KEY_DOWN, front->pointer_y, (float)front->host->height));
    land->x += land->speed_x;
    land->y += land->speed_y;
    keep_view_on_map(front);
    front->is_moving |= land->x != land->last_x || land->y != land->last_y;
    point(front);
}

static void tick(Front *front) {
    Land *land = &front->land;
    land->last_x = land->x;
    land->last_y = land->y;
    if (land->zoom_ticks) {
        front->is_moving = true;
        if (++land->zoom_ticks > LAND_ZOOM_TICKS)
            front_start_level(front, land->chosen);
        return;
    }
    front_music(front, FRONT_MUSIC);
    narrator_tick(front);
    scroll(front);
    if (front->age % LAND_TICKS_A_WAVE == 0)
        front_redraw(front);
}

static void report(Front *front, Json *json) {
    LandLayout layout = land_layout(front, 1);
    json_open_array(json, "flags");
    ARRAY_EACH (const Realm, realm, &front->campaign.realms) {
        if (!campaign_is_open(&front->campaign, realm))
            continue;
        Rect box = land_flag_box(&layout, realm);
        json_open_object(json, NULL);
        json_integer(json, "level", realm->info.number);
        json_text(json, "name", front_realm_name(front, realm).text);
        json_integer(json, "x", lroundf(box.x + box.w / 2));
        json_integer(json, "y", lroundf(box.y + box.h / 2));
        json_close_object(json);
    }
    json_close_array(json);
}

static void leave(Front *front) {
    narrator_stop(front);
    for (int i = 0; i < LAND_LOOPS; i++)
        mixer_stop(front->host->mixer, front->land.loops[i], 0.3F);
    land_art_free(&front->land.art);
    front->land = (Land){0};
}

static const Screen land_screen = {"land", point, press, tick, land_draw, report, leave};

/* Birdsong gives way to wind as the land is ruined. */
static void start_sounds(Front *front) {
    const Campaign *campaign = &front->campaign;
    Aftermath *aftermath = &front->aftermath;
    float ruin = (float)campaign->next / (float)campaign->length;
    front->land.loops[0] = front_sound(front, SOUND_UNSPOILT, 0.5F * (1 - ruin), true);
    front->land.loops[1] = front_sound(front, SOUND_RUINED, 0.5F * ruin, true);
    if (aftermath->outcome == OUTCOME_WON && aftermath->realm && !aftermath->is_narrated)
        narrator_queue(front, aftermath->realm, TALE_AFTER);
    aftermath->is_narrated = true;
    if (campaign->next < campaign->length)
        narrator_queue(front, front->land.chosen, TALE_BEFORE);
}

/* Level n has picture n, and the untouched land is 0. */
static int picture_of(const Campaign *campaign) {
    if (campaign->next == campaign->length)
        return FINISHED_PICTURE;
    return campaign->next == 0 ? 0 : MIN(campaign->next + 1, FINISHED_PICTURE - 1);
}

static LandNames land_names(const Front *front) {
    const CampaignFile *file = &front->copy->campaign;
    const Realm *next = campaign_at(&front->campaign, front->campaign.next);
    return next ? campaign_file_level(file, next->info.number)->land : file->last_land;
}

void front_show_land(Front *front) {
    const Campaign *campaign = &front->campaign;
    front_enter(front, &land_screen);
    if (!campaign->length || !land_art_load(&front->land.art, front->copy, land_names(front), picture_of(campaign))) {
        front->shelf = SHELF_CAMPAIGN;
        front_show_page(front, PAGE_LEVELS);
        return;
    }
    look_at(front, campaign_at(campaign, MIN(campaign->next, campaign->length - 1)));
    start_sounds(front);
}
