/* A node's pictures and movies as a contact sheet. Only those in view are decoded. */
#include "app/browse/pane.h"
#include "asset/thumbnail.h"
#include "base/text.h"
#include "system/clock.h"

#include <math.h>

enum { CELL = 112, CAPTION = 18, THUMBNAIL_SIDE = 192, GREATEST_ZOOM = 3, KEPT = 1024, PROBED = 12 };
static const double reading_seconds = 0.012;

typedef struct {
    size_t number; /* of the entry, plus one */
    GpuTexture *texture;
} Thumbnail;

typedef struct {
    UiScroll scroll;
    Thumbnail kept[KEPT];
} Gallery;

static bool applies(Node *node) {
    const Entries *entries = node_entries(node, &(Fault){0});
    for (size_t i = 0; entries && i < MIN(entries->count, PROBED); i++) {
        size_t spread = i * entries->count / MIN(entries->count, PROBED);
        Kind kind = node_entry_kind(node, &entries->items[spread]);
        if (kind == KIND_PICTURE || kind == KIND_LEVEL || kind == KIND_MOVIE)
            return true;
    }
    return false;
}

static void decode(Thumbnail *thumbnail, Subject *subject, size_t index) {
    canvas_flush(subject->ui->canvas);
    gpu_texture_free(thumbnail->texture);
    *thumbnail = (Thumbnail){.number = index + 1};
    Node *child = node_open_entry(subject->node, &subject->node->entries.items[index], &(Fault){0});
    Picture picture = {0};
    if (child && node_thumbnail(child, THUMBNAIL_SIDE, &picture))
        canvas_upload(subject->ui->canvas, &thumbnail->texture, &picture, MAX(picture.width, picture.height) > CELL);
    picture_free(&picture);
    node_release(child);
}

static void draw_cell(Subject *subject, Rect cell, const Entry *entry, GpuTexture *texture) {
    Ui *ui = subject->ui;
    canvas_rounded(ui->canvas, cell, ui_px(ui, 4), UI_PANEL);
    if (ui_row(ui, cell, false) && !subject->wanted_path)
        subject->wanted_path = path_join(subject->node->path, entry->name);
    cell = rect_inset(cell, ui_px(ui, 4));
    TextStyle style = {ui_px(ui, 13), UI_DIM, FACE_SANS, ALIGN_CENTRE};
    bool label_fits = entry->label && font_width(ui->font, &style, entry->label) <= cell.w;
    font_draw_in(ui->font, ui->canvas, &style, rect_cut_bottom(&cell, ui_px(ui, CAPTION)),
                 label_fits ? entry->label : entry->name);
    if (!texture)
        return;
    const GpuTextureShape *shape = gpu_texture_shape(texture);
    float zoom = MIN(cell.w / (float)shape->width, cell.h / (float)shape->height);
    zoom = zoom < 1 ? zoom : MIN(floorf(zoom), (float)GREATEST_ZOOM);
    canvas_picture(ui->canvas, texture, rect_centred(cell, (float)shape->width * zoom, (float)shape->height * zoom));
}

static void draw(void *state, Subject *subject, Rect area) {
    Gallery *gallery = state;
    Ui *ui = subject->ui;
    const Entries *entries = &subject->node->entries;
    size_t columns = (size_t)MAX(area.w / ui_px(ui, CELL), 1.0F);
    float height = floorf(area.h / MAX(floorf(area.h / ui_px(ui, CELL)), 1.0F));
    ui_scroll(ui, &gallery->scroll, &area, (entries->count + columns - 1) / columns, height);
    float width = floorf(area.w / (float)columns);
    size_t first = (size_t)gallery->scroll.first * columns;
    size_t shown = MIN((size_t)gallery->scroll.visible * columns, KEPT);
    double deadline = clock_seconds() + reading_seconds;
    for (size_t i = first; i < MIN(entries->count, first + shown); i++) {
        Thumbnail *thumbnail = &gallery->kept[i % KEPT];
        if (thumbnail->number != i + 1 && clock_seconds() < deadline)
            decode(thumbnail, subject, i);
        ui->wants_frame |= thumbnail->number != i + 1;
        size_t row = (i - first) / columns;
        Rect cell = {area.x + width * (float)(i % columns), area.y + height * (float)row, width, height};
        draw_cell(subject, rect_inset(cell, ui_px(ui, 3)), &entries->items[i],
                  thumbnail->number == i + 1 ? thumbnail->texture : NULL);
    }
}

static void close_view(void *state, Subject *subject) {
    (void)subject;
    for (size_t i = 0; i < KEPT; i++)
        gpu_texture_free(((Gallery *)state)->kept[i].texture);
}

const Pane gallery_pane = {"Contents", applies, sizeof(Gallery), .draw = draw, .close = close_view};
