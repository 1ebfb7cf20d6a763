/* A picture with zoom and pan, its depth layer, and the animation that it is a frame of. */
#include "app/browse/pane.h"

#include <math.h>
#include <stdio.h>

enum { MOST_FRAMES = 1024, TICKS_A_FRAME = 6, GREATEST_ZOOM = 64, GREATEST_FITTING_ZOOM = 8 };

typedef struct {
    Picture picture;
    GpuTexture *texture;
    bool shows_depth;
    float zoom;         /* 0 to fit */
    float pan_x, pan_y; /* in the picture's pixels */

    size_t first_frame, frame_count; /* among the node's siblings */
    size_t ticks;
    float shift_x, shift_y; /* of this frame from the node's own place */
} PictureView;

static bool applies(Node *node) {
    return node->format->picture != NULL;
}

/* The caller releases it. */
static Node *open_sibling(Node *node, size_t index, Facts *facts) {
    const Entries *entries = &node->parent->entries;
    Node *sibling = index < entries->count ? node_open_entry(node->parent, &entries->items[index], &(Fault){0}) : NULL;
    if (sibling && node_format(sibling, &(Fault){0}) == node->format)
        node->format->facts(sibling, facts, &(Fault){0});
    return sibling;
}

static bool is_frame_of(Node *node, size_t index, double animation) {
    Facts facts = {0};
    node_release(open_sibling(node, index, &facts));
    bool same = facts_find(&facts, "animation", -1) == animation;
    facts_free(&facts);
    return same;
}

static void find_frames(PictureView *view, Subject *subject) {
    Node *node = subject->node;
    double animation = facts_find(&subject->facts, "animation", -1);
    const Entry *own = animation >= 0 && node->parent ? node_lookup(node->parent, node->entry.name) : NULL;
    if (!own)
        return;
    size_t index = (size_t)(own - node->parent->entries.items);
    for (view->first_frame = index; view->first_frame > 0 && index - view->first_frame < MOST_FRAMES &&
                                    is_frame_of(node, view->first_frame - 1, animation);)
        view->first_frame--;
    while (view->frame_count < MOST_FRAMES && is_frame_of(node, view->first_frame + view->frame_count, animation))
        view->frame_count++;
}

static void upload(PictureView *view, Subject *subject, const Picture *picture) {
    Picture shown = *picture;
    if (view->shows_depth && picture->depth) {
        uint8_t deepest = 1;
        for (size_t i = 0; i < picture_pixels(picture); i++)
            deepest = MAX(deepest, picture->depth[i]);
        shown = (Picture){picture->width, picture->height, picture->depth};
        for (int level = 0; level <= deepest; level++)
            for (int channel = 0; channel < 3; channel++)
                shown.palette.rgb[level][channel] = (uint8_t)(255 - 255 * level / deepest);
    }
    if (picture_pixels(&shown) > 0)
        canvas_upload(subject->ui->canvas, &view->texture, &shown, false);
}

static void open_view(void *state, Subject *subject) {
    PictureView *view = state;
    if (!node_picture(subject->node, &view->picture, &subject->fault))
        return;
    upload(view, subject, &view->picture);
    find_frames(view, subject);
}

static void tick(void *state, Subject *subject) {
    PictureView *view = state;
    if (view->ticks++ % TICKS_A_FRAME)
        return;
    Facts facts = {0};
    Picture picture = {0};
    Node *frame =
        open_sibling(subject->node, view->first_frame + view->ticks / TICKS_A_FRAME % view->frame_count, &facts);
    if (frame && node_picture(frame, &picture, &(Fault){0}))
        upload(view, subject, &picture);
    view->shift_x = (float)(facts_find(&facts, "left", 0) - facts_find(&subject->facts, "left", 0));
    view->shift_y = (float)(facts_find(&facts, "top", 0) - facts_find(&subject->facts, "top", 0));
    picture_free(&picture);
    facts_free(&facts);
    node_release(frame);
}

static float fitting_zoom(const Picture *picture, Rect area) {
    float zoom = MIN(area.w / (float)picture->width, area.h / (float)picture->height);
    return zoom < 1 ? zoom : MIN(floorf(zoom), (float)GREATEST_FITTING_ZOOM);
}

/* The point under the pointer stays there. */
static float follow_pointer(PictureView *view, Ui *ui, Rect area) {
    float zoom = view->zoom > 0 ? view->zoom : fitting_zoom(&view->picture, area);
    if (ui->now.wheel && ui_hovers(ui, area)) {
        float wanted = zoom * powf(1.25F, (float)ui->now.wheel);
        view->zoom = CLAMP(wanted, 1.0F / GREATEST_ZOOM, (float)GREATEST_ZOOM);
        view->pan_x += (ui->x - area.x - area.w / 2) * (1 / view->zoom - 1 / zoom);
        view->pan_y += (ui->y - area.y - area.h / 2) * (1 / view->zoom - 1 / zoom);
        zoom = view->zoom;
    }
    if (ui_drags(ui, area) && !ui->now.pressed) {
        view->pan_x += ui->now.dx / zoom;
        view->pan_y += ui->now.dy / zoom;
    }
    return zoom;
}

static void draw_buttons(PictureView *view, Subject *subject, Rect *bar) {
    Ui *ui = subject->ui;
    bool fits = ui_button_left(ui, bar, "Fit", view->zoom == 0 ? BUTTON_CHOSEN : BUTTON_PLAIN);
    if (ui_button_left(ui, bar, "1:1", view->zoom == 1 ? BUTTON_CHOSEN : BUTTON_PLAIN) || fits) {
        view->zoom = fits ? 0 : 1;
        view->pan_x = view->pan_y = 0;
    }
    bool changed =
        view->picture.depth && ui_button_left(ui, bar, "Depth", view->shows_depth ? BUTTON_CHOSEN : BUTTON_PLAIN);
    view->shows_depth ^= changed;
    if (view->frame_count > 1 &&
        (ui_button_left(ui, bar, "Animate", subject->is_playing ? BUTTON_CHOSEN : BUTTON_PLAIN) ||
         ui_key(ui, KEY_SPACE))) {
        subject->is_playing = !subject->is_playing;
        view->shift_x = view->shift_y = 0;
        changed = true;
    }
    if (changed)
        upload(view, subject, &view->picture);
}

static void draw_readout(const Picture *picture, Ui *ui, Rect bar, Rect shown, float zoom) {
    char text[96];
    int length = snprintf(text, sizeof text, "%.0f%%", zoom * 100);
    int x = (int)floorf((ui->x - shown.x) / zoom);
    int y = (int)floorf((ui->y - shown.y) / zoom);
    if (x >= 0 && y >= 0 && x < picture->width && y < picture->height) {
        length += snprintf(text + length, sizeof text - (size_t)length, "    %d, %d", x, y);
        if (picture->indexed)
            snprintf(text + length, sizeof text - (size_t)length, "    colour %d",
                     picture->indexed[y * picture->width + x]);
    }
    ui_label(ui, bar, UI_DIM, text);
}

static void draw(void *state, Subject *subject, Rect area) {
    PictureView *view = state;
    Ui *ui = subject->ui;
    if (!view->texture) {
        ui_paragraph(ui, &area, UI_DIM, "This picture has no pixels.");
        return;
    }
    Rect bar = pane_toolbar(ui, &area);
    draw_buttons(view, subject, &bar);
    float zoom = follow_pointer(view, ui, area);
    const GpuTextureShape *shape = gpu_texture_shape(view->texture);
    Rect shown = {floorf(area.x + area.w / 2 + (view->pan_x + view->shift_x - (float)view->picture.width / 2) * zoom),
                  floorf(area.y + area.h / 2 + (view->pan_y + view->shift_y - (float)view->picture.height / 2) * zoom),
                  (float)shape->width * zoom, (float)shape->height * zoom};
    draw_readout(&view->picture, ui, bar, shown, zoom);
    Rect clip = canvas_clip(ui->canvas, area);
    pane_chequer(ui, area);
    canvas_picture(ui->canvas, view->texture, shown);
    canvas_clip(ui->canvas, clip);
}

static void close_view(void *state, Subject *subject) {
    (void)subject;
    PictureView *view = state;
    picture_free(&view->picture);
    gpu_texture_free(view->texture);
}

const Pane picture_pane = {"Picture", applies, sizeof(PictureView), open_view, draw, tick, close_view};
