#include "dreamfactory/game/screen/compose.h"

#include "dreamfactory/game/game.h"

#include <string.h>

/* More changes than this are redrawn as one. */
enum { MOST_STALE_RECTS = 64 };

typedef struct {
    DfRect rects[MOST_STALE_RECTS];
    int count;
} Stale;

static DfRect bounds_of(const DfGame *game, const DfPlaced *placed) {
    DfRect rect = df_rect_overlap(placed->rect, df_screen_rect(&game->screen));
    return placed->in_room && df_open_set(game) ? df_rect_overlap(rect, df_open_set(game)->window) : rect;
}

/* Scaling takes the nearest pixel. */
static ptrdiff_t source_of(int at, int from, int to, int size) {
    return (ptrdiff_t)((int64_t)(at - from) * size / (to - from));
}

static bool is_hidden(const DfGame *game, const DfPlaced *placed, int x, int y) {
    const DfFrameBuffer *room = &game->room.buffer;
    if (placed->level == 0 || !room->has_depth)
        return false;
    x -= df_open_set(game)->window.left;
    y -= df_open_set(game)->window.top;
    return x < room->width && y < room->height && room->depth[(ptrdiff_t)y * room->width + x] < placed->level;
}

bool df_placed_covers(DfGame *game, const DfPlaced *placed, DfPoint point, bool masked) {
    const DfSprite *sprite = df_file_sprite(game, placed->file, placed->sprite);
    DfRect rect = placed->rect;
    if (!sprite || !df_rect_holds(bounds_of(game, placed), point))
        return false;
    ptrdiff_t at = source_of(point.y, rect.top, rect.bottom, sprite->height) * sprite->width +
                   source_of(point.x, rect.left, rect.right, sprite->width);
    return sprite->mask[at] && !(masked && is_hidden(game, placed, point.x, point.y));
}

static void draw_placed(DfGame *game, const DfPlaced *placed, DfRect clip) {
    const DfSprite *sprite = df_file_sprite(game, placed->file, placed->sprite);
    DfRect rect = placed->rect;
    clip = df_rect_overlap(clip, bounds_of(game, placed));
    bool is_scaled = sprite && df_rect_width(rect) != sprite->width;
    for (int y = clip.top; sprite && y < clip.bottom; y++) {
        ptrdiff_t row = source_of(y, rect.top, rect.bottom, sprite->height) * sprite->width;
        uint8_t *out = game->screen.next + (ptrdiff_t)y * game->screen.width;
        for (int x = clip.left; x < clip.right; x++) {
            ptrdiff_t at = row + (is_scaled ? source_of(x, rect.left, rect.right, sprite->width) : x - rect.left);
            if (sprite->mask[at] && !is_hidden(game, placed, x, y))
                out[x] = sprite->pixels[at];
        }
    }
}

void df_draw_sprite(DfGame *game, int file, int container, DfPoint position, DfRect clip) {
    const DfSprite *sprite = df_file_sprite(game, file, container);
    if (!sprite)
        return;
    DfPoint corner = {position.x - sprite->origin.x, position.y - sprite->origin.y};
    draw_placed(game, &(DfPlaced){file, container, df_rect_at(corner, sprite->width, sprite->height)}, clip);
}

void df_compose_backdrop(DfGame *game, DfRect clip, bool with_room) {
    const DfSet *set = df_open_set(game);
    df_next_fill(&game->screen, clip, DF_BLACK);
    if (df_open_stage(game) && game->stage.visible)
        df_next_picture(&game->screen, &game->stage.buffer, (DfPoint){0, 0}, clip);
    if (set && with_room)
        df_next_picture(&game->screen, &game->room.buffer, df_rect_corner(set->window),
                        df_rect_overlap(clip, set->window));
}

const Palette *df_backdrop_palette(const DfGame *game, bool with_room) {
    if (with_room && df_open_set(game))
        return df_open_set(game)->palette;
    return df_open_stage(game) ? df_open_stage(game)->palette : NULL;
}

static void add_stale(Stale *stale, DfRect rect) {
    for (int i = 0; i < stale->count; i++)
        if (!memcmp(&stale->rects[i], (DfRect[]){df_rect_union(stale->rects[i], rect)}, sizeof rect))
            return;
    if (stale->count < MOST_STALE_RECTS)
        stale->rects[stale->count++] = rect;
    else
        stale->rects[0] = df_rect_union(stale->rects[0], rect);
}

static bool is_among(const DfPlaced *a, const DfPlacedList *list) {
    ARRAY_EACH (const DfPlaced, b, list)
        if (a->file == b->file && a->sprite == b->sprite && a->level == b->level && a->distance == b->distance &&
            !memcmp(&a->rect, &b->rect, sizeof a->rect))
            return true;
    return false;
}

static void add_missing(const DfGame *game, Stale *stale, const DfPlacedList *these, const DfPlacedList *from) {
    ARRAY_EACH (const DfPlaced, placed, these)
        if (!is_among(placed, from))
            add_stale(stale, bounds_of(game, placed));
}

/* Also makes the sprites of this pass the ones that the next is compared with. */
static Stale find_stale(DfGame *game) {
    DfScreen *screen = &game->screen;
    Stale stale = {0};
    if (screen->all_stale)
        add_stale(&stale, df_screen_rect(screen));
    if (screen->room_stale && df_open_set(game))
        add_stale(&stale, df_open_set(game)->window);
    screen->all_stale = screen->room_stale = false;

    DfSights sights = df_members_in_sight(game);
    DfPlacedList sprites = {0};
    ARRAY_EACH (const DfInSight, sight, &sights)
        ARRAY_PUSH(&sprites, sight->placed);
    add_missing(game, &stale, &sprites, &screen->sprites);
    add_missing(game, &stale, &screen->sprites, &sprites);
    ARRAY_FREE(&sights);
    ARRAY_FREE(&screen->sprites);
    screen->sprites = sprites;
    return stale;
}

void df_compose(DfGame *game, bool show) {
    game->screen.all_stale |= !show;
    Stale stale = find_stale(game);
    for (const DfRect *rect = stale.rects; rect < stale.rects + stale.count; rect++) {
        df_compose_backdrop(game, *rect, game->room.visible);
        ARRAY_EACH (const DfPlaced, placed, &game->screen.sprites)
            draw_placed(game, placed, *rect);
        if (show)
            df_screen_show(&game->screen, *rect);
    }
}
