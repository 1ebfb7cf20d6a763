/* Pixels. Each picture is decoded on top of the one before, so a save holds the buffers and not how they came about. */
#include "dreamfactory/game/saves/state.h"

#include <string.h>

enum { FARTHEST_PIXEL = 1 << 26 };

static void visit_bytes_in_place(Visitor *v, const char *name, void *bytes, size_t size) {
    Buffer copy = {0};
    if (!visit_is_loading(v))
        buffer_append(&copy, bytes, size);
    visit_buffer(v, name, &copy);
    if (visit_is_loading(v) && visit_require(v, copy.size == size, name) && size > 0)
        memcpy(bytes, copy.data, size);
    buffer_free(&copy);
}

void df_visit_palette(Visitor *v, const char *name, Palette *palette) {
    visit_bytes_in_place(v, name, palette->rgb, sizeof palette->rgb);
}

void df_visit_picture(Visitor *v, DfFrameBuffer *buffer) {
    if (visit_is_hashing(v))
        return;
    int width = buffer->width;
    int height = buffer->height;
    df_visit_within(v, "width", &width, 0, LIMIT_MOVIE_SIDE);
    df_visit_within(v, "height", &height, 0, LIMIT_MOVIE_SIDE);
    size_t pixels = (size_t)width * (size_t)height;
    if (pixels == 0)
        return;
    df_frame_resize(buffer, width, height);
    visit_bytes_in_place(v, "pixels", buffer->pixels, pixels);
    VISIT(v, buffer, has_depth);
    if (buffer->has_depth)
        visit_bytes_in_place(v, "depth", buffer->depth, pixels);
}

static void visit_placed(Visitor *v, DfPlaced *placed) {
    VISIT(v, placed, file);
    VISIT(v, placed, sprite);
    df_visit_within(v, "left", &placed->rect.left, -FARTHEST_PIXEL, FARTHEST_PIXEL);
    df_visit_within(v, "top", &placed->rect.top, -FARTHEST_PIXEL, FARTHEST_PIXEL);
    df_visit_within(v, "right", &placed->rect.right, -FARTHEST_PIXEL, FARTHEST_PIXEL);
    df_visit_within(v, "bottom", &placed->rect.bottom, -FARTHEST_PIXEL, FARTHEST_PIXEL);
    VISIT(v, placed, level);
    VISIT(v, placed, distance);
    VISIT(v, placed, in_room);
}

void df_visit_screen(DfGame *game, Visitor *v) {
    DfScreen *screen = &game->screen;
    int width = screen->width;
    int height = screen->height;
    visit_enter(v, "screen");
    df_visit_within(v, "width", &width, 1, LIMIT_MOVIE_SIDE);
    df_visit_within(v, "height", &height, 1, LIMIT_MOVIE_SIDE);
    if (visit_is_loading(v))
        df_screen_resize(screen, width, height);
    size_t pixels = (size_t)width * (size_t)height;
    visit_bytes_in_place(v, "shown", screen->shown, pixels);
    /* The shapes of letters may come from the system's fonts. */
    if (!visit_is_hashing(v)) {
        visit_bytes_in_place(v, "next", screen->next, pixels);
        visit_bytes_in_place(v, "ink", screen->ink, pixels);
        visit_bytes_in_place(v, "opacity", screen->opacity, pixels);
    }
    df_visit_palette(v, "palette", &screen->palette);
    df_visit_palette(v, "fading", &screen->fading);
    VISIT(v, screen, all_stale);
    VISIT(v, screen, room_stale);
    VISIT_LIST(v, "sprites", &screen->sprites, (size_t)DF_MEMBER_KINDS * DF_MOST_RECORDS, visit_placed);
    visit_leave(v);
}
