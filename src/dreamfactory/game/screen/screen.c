#include "dreamfactory/game/game.h"

#include <string.h>

enum { PLANES = 4, PIXELS_A_STEP = 16, STEPS_A_PICTURE = 100 };

void df_screen_resize(DfScreen *screen, int width, int height) {
    size_t pixels = (size_t)width * (size_t)height;
    free(screen->shown);
    screen->width = width;
    screen->height = height;
    screen->shown = NEW_ARRAY(uint8_t, PLANES * pixels);
    screen->next = screen->shown + pixels;
    screen->ink = screen->next + pixels;
    screen->opacity = screen->ink + pixels;
    screen->changed = true;
}

void df_screen_free(DfScreen *screen) {
    free(screen->shown);
    ARRAY_FREE(&screen->sprites);
}

DfRect df_screen_rect(const DfScreen *screen) {
    return (DfRect){0, 0, screen->width, screen->height};
}

void df_screen_set_palette(DfScreen *screen, const Palette *palette) {
    screen->palette = *palette;
    screen->changed = true;
}

void df_screen_dim(DfScreen *screen, const Palette *palette, int64_t part, int64_t whole) {
    df_screen_set_palette(screen, palette);
    whole = CLAMP(whole, 1, INT32_MAX);
    df_palette_mix(&screen->palette, &(Palette){0}, 0, DF_COLOURS - 1, (int)CLAMP(part, 0, whole), (int)whole);
}

const Palette *df_system_palette(Palette *out) {
    enum { SIDE = 6, CUBE = SIDE * SIDE * SIDE, LEVEL = UINT8_MAX / (SIDE - 1) };
    memset(out, UINT8_MAX, sizeof *out);
    for (int i = 0; i < CUBE; i++) {
        out->rgb[i][0] = (uint8_t)(i / (SIDE * SIDE) * LEVEL);
        out->rgb[i][1] = (uint8_t)(i / SIDE % SIDE * LEVEL);
        out->rgb[i][2] = (uint8_t)(i % SIDE * LEVEL);
    }
    return out;
}

static ptrdiff_t offset_of(const DfScreen *screen, int x, int y) {
    return (ptrdiff_t)y * screen->width + x;
}

static void fill_plane(const DfScreen *screen, uint8_t *plane, DfRect rect, uint8_t value) {
    rect = df_rect_overlap(rect, df_screen_rect(screen));
    for (int y = rect.top; y < rect.bottom && rect.left < rect.right; y++)
        memset(plane + offset_of(screen, rect.left, y), value, (size_t)df_rect_width(rect));
}

/* Rows go in the order that lets `to` and `from` be one plane. */
static void copy_plane(const DfScreen *screen, uint8_t *to, const uint8_t *from, DfRect rect, DfPoint offset) {
    DfRect all = df_screen_rect(screen);
    rect = df_rect_overlap(df_rect_overlap(rect, all), df_rect_moved(all, (DfPoint){-offset.x, -offset.y}));
    for (int row = 0; row < df_rect_height(rect) && rect.left < rect.right; row++) {
        int y = offset.y < 0 ? rect.bottom - 1 - row : rect.top + row;
        memmove(to + offset_of(screen, rect.left, y), from + offset_of(screen, rect.left + offset.x, y + offset.y),
                (size_t)df_rect_width(rect));
    }
}

static void erase_text(DfScreen *screen, DfRect rect) {
    fill_plane(screen, screen->opacity, rect, 0);
    screen->changed = true;
}

void df_screen_fill(DfScreen *screen, DfRect rect, uint8_t colour) {
    fill_plane(screen, screen->shown, rect, colour);
    erase_text(screen, rect);
}

void df_screen_show_from(DfScreen *screen, DfRect rect, DfPoint offset) {
    copy_plane(screen, screen->shown, screen->next, rect, offset);
    erase_text(screen, rect);
}

void df_screen_show(DfScreen *screen, DfRect rect) {
    df_screen_show_from(screen, rect, (DfPoint){0, 0});
}

void df_screen_scroll(DfScreen *screen, DfRect rect, DfPoint by) {
    copy_plane(screen, screen->shown, screen->shown, df_rect_overlap(rect, df_rect_moved(rect, by)),
               (DfPoint){-by.x, -by.y});
    erase_text(screen, rect);
}

void df_next_fill(DfScreen *screen, DfRect rect, uint8_t colour) {
    fill_plane(screen, screen->next, rect, colour);
}

void df_next_picture(DfScreen *screen, const DfFrameBuffer *picture, DfPoint corner, DfRect clip) {
    DfRect rect = df_rect_overlap(df_rect_at(corner, picture->width, picture->height), clip);
    rect = df_rect_overlap(rect, df_screen_rect(screen));
    for (int y = rect.top; y < rect.bottom && rect.left < rect.right; y++)
        memcpy(screen->next + offset_of(screen, rect.left, y),
               picture->pixels + (ptrdiff_t)(y - corner.y) * picture->width + (rect.left - corner.x),
               (size_t)df_rect_width(rect));
}

void df_decode_picture(DfGame *game, DfFrameBuffer *buffer, int file, int container) {
    Fault fault = {0};
    df_frame_load(buffer, df_document(game, file)->file, container, &fault);
    df_report_damage(game, &fault);
    df_charge(game, STEPS_A_PICTURE + (int64_t)buffer->width * buffer->height / PIXELS_A_STEP);
}
