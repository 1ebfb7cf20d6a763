#include "base/vector.h"
#include "keeper/formats/screen.h"
#include "keeper/view/front/land.h"

enum { WIDEST_VIEW = 880, FLAG_WIDTH = 31, FLAG_HEIGHT = 63, FLAG_FRAMES = 4, NAME_SIZE = 22 };
enum { FLAG_TUTORIAL = 2, FLAG_NORMAL = 10, FLAG_SECRET = 18, FLAG_MOON = 26 };

Rect land_view_size(const Host *host) {
    float scale = MAX((float)host->height / FRONT_HEIGHT, (float)host->width / WIDEST_VIEW);
    return (Rect){0, 0, (float)host->width / scale, (float)host->height / scale};
}

static float zoom_share(const Land *land, float between) {
    return land->zoom_ticks ? float_saturate(((float)land->zoom_ticks - 1 + between) / LAND_ZOOM_TICKS) : 0;
}

static Rect grown_about(Rect box, float x, float y, float factor) {
    return (Rect){x + (box.x - x) * factor, y + (box.y - y) * factor, box.w * factor, box.h * factor};
}

/* The view dives at the flag, and the frame, being nearer, rushes past. */
static void zoom_in(LandLayout *layout, const Front *front, float share) {
    Rect flag = land_flag_box(layout, front->land.chosen);
    float x = CLAMP(flag.x + flag.w / 2, 0, (float)front->host->width);
    float y = CLAMP(flag.y + flag.h, 0, (float)front->host->height);
    float growth = 1 + 4 * share * share;
    layout->map = grown_about(layout->map, x, y, growth);
    layout->frame = grown_about(layout->frame, x, y, growth * growth);
    layout->scale *= growth;
}

/* Each layer goes the same share of its own spare room: at 640 by 480 the frame moves half as far as the map. */
LandLayout land_layout(const Front *front, float between) {
    const Land *land = &front->land;
    Rect view = land_view_size(front->host);
    float scale = (float)front->host->width / view.w;
    float across = float_saturate((float_mix(land->last_x, land->x, between) - view.w / 2) / (LAND_MAP_WIDTH - view.w));
    float down = float_saturate((float_mix(land->last_y, land->y, between) - view.h / 2) / (LAND_MAP_HEIGHT - view.h));
    LandLayout layout = {
        {across * (view.w - LAND_MAP_WIDTH), down * (view.h - LAND_MAP_HEIGHT), LAND_MAP_WIDTH, LAND_MAP_HEIGHT},
        {across * (view.w - LAND_WINDOW_WIDTH), down * (view.h - LAND_WINDOW_HEIGHT), LAND_WINDOW_WIDTH,
         LAND_WINDOW_HEIGHT},
        scale};
    layout.map = grown_about(layout.map, 0, 0, scale);
    layout.frame = grown_about(layout.frame, 0, 0, scale);
    if (land->zoom_ticks)
        zoom_in(&layout, front, zoom_share(land, between));
    return layout;
}

Rect land_flag_box(const LandLayout *layout, const Realm *realm) {
    float x = (float)CLAMP(realm->info.flag_x, FLAG_WIDTH, LAND_MAP_WIDTH - FLAG_WIDTH) - floorf(FLAG_WIDTH / 2.0F);
    float y = (float)(CLAMP(realm->info.flag_y, FLAG_HEIGHT, LAND_MAP_HEIGHT) - FLAG_HEIGHT);
    return (Rect){layout->map.x + x * layout->scale, layout->map.y + y * layout->scale, FLAG_WIDTH * layout->scale,
                  FLAG_HEIGHT * layout->scale};
}

static int flag_sprite(const Front *front, const Realm *realm) {
    int first = realm->place == 0 ? FLAG_TUTORIAL : FLAG_NORMAL;
    if (realm->series == SERIES_SECRET)
        first = realm->found_in == FOUND_BY_MOONLIGHT ? FLAG_MOON : FLAG_SECRET;
    bool is_lit = realm == front->land.chosen && front->land.is_pointed_at;
    return first + (is_lit ? FLAG_FRAMES : 0) + front->age / LAND_TICKS_A_WAVE % FLAG_FRAMES;
}

/* The flags of lands already taken are dimmed, so that the next stands out. */
static void draw_flag(Front *front, Canvas *canvas, const LandLayout *layout, const Realm *realm) {
    static const Colour TAKEN = 0xA0A0A0FF;
    static const Colour PLAIN_FLAG = 0xD02818FF;
    Rect box = land_flag_box(layout, realm);
    bool is_taken = realm->place >= 0 && realm->place != front->campaign.next && realm != front->land.chosen;
    if (front->land.art.flags.bank.count)
        sheet_draw(&front->land.art.flags, canvas, flag_sprite(front, realm), box, is_taken ? TAKEN : COLOUR_WHITE);
    else
        canvas_rounded(canvas, box, box.w / 2, PLAIN_FLAG);
}

/* On a dark plate, centred on x. Returns its bottom. */
static float draw_label(Front *front, Canvas *canvas, float x, float y, float size, const char *text) {
    TextStyle style = {.size = size, .align = ALIGN_CENTRE};
    float width =
        lettering_width(&(Lettering){&front->art.fonts[MENU_FONT_LIT], front->art.fallback}, &style, text) + size;
    Rect plate = {x - width / 2, y, width, size * 1.15F};
    canvas_rounded(canvas, plate, size / 2, colour_fade(COLOUR_BLACK, 0.65F));
    menu_art_write(&front->art, canvas, MENU_FONT_LIT, style, plate, text);
    return plate.y + plate.h;
}

static void draw_name(Front *front, Canvas *canvas, const LandLayout *layout) {
    const Realm *realm = front->land.chosen;
    Rect flag = land_flag_box(layout, realm);
    float x = flag.x + flag.w / 2;
    float size = NAME_SIZE * layout->scale;
    float y = draw_label(front, canvas, x, flag.y + flag.h + size * 0.7F, size, front_realm_name(front, realm).text);
    CreatureRecord heir = campaign_legacy(&front->campaign, realm).transferred;
    ShortText rank = words_for_rank(&front->art.strings, (int)heir.kind, heir.level);
    if (heir.kind)
        draw_label(front, canvas, x, y, size * 0.75F, short_text("+ %s", rank.text).text);
}

void land_draw(Front *front, const Frame *frame) {
    Land *land = &front->land;
    LandLayout layout = land_layout(front, frame->between);
    backdrop_draw(&land->art.map, frame->canvas, layout.map, COLOUR_WHITE);
    ARRAY_EACH (const Realm, realm, &front->campaign.realms)
        if (campaign_is_open(&front->campaign, realm))
            draw_flag(front, frame->canvas, &layout, realm);
    backdrop_draw(&land->art.window, frame->canvas, layout.frame, COLOUR_WHITE);
    if (!land->zoom_ticks)
        draw_name(front, frame->canvas, &layout);
    if (land->narrator.caption.size)
        front_draw_footer(front, frame->canvas, buffer_string(&land->narrator.caption));
    front_darken(frame, float_ease(0.4F, 1, zoom_share(land, frame->between)));
}
