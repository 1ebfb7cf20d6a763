#include "app/launcher/card_view.h"

#include <math.h>
#include <stdio.h>

enum { PADDING = 12, TEXT_HEIGHT = 2 * UI_ROW + UI_GAP + UI_BUTTON + PADDING, MOST_NAMED = 24 };
static const float picture_shape = 0.5F;

float card_height(const Ui *ui, float width) {
    return floorf(width * picture_shape) + ui_px(ui, TEXT_HEIGHT + PADDING);
}

/* The picture fills the frame, and loses what sticks out. */
static void draw_picture(Card *card, Ui *ui, Rect frame) {
    GpuTexture *texture = card_picture(card, ui->canvas);
    if (texture) {
        const GpuTextureShape *shape = gpu_texture_shape(texture);
        Rect whole = {0, 0, (float)shape->width, (float)shape->height};
        canvas_image(ui->canvas, texture, rect_fit(whole, frame.w, frame.h), frame, COLOUR_WHITE);
        return;
    }
    canvas_gradient(ui->canvas, frame, UI_HOVER, UI_BACKGROUND);
    font_draw_in(ui->font, ui->canvas, &(TextStyle){ui_px(ui, 26), UI_DIM, FACE_BOLD, ALIGN_CENTRE}, frame,
                 card->game.engine->title);
}

static bool draw_warning(const Card *card, Ui *ui, Rect frame) {
    const Detection *detection = &card->game.detection;
    if (detection->missing.count == 0 && !detection->advice)
        return false;
    char label[64] = "About this copy";
    if (detection->missing.count > 0)
        snprintf(label, sizeof label, "\u26A0 %zu missing", detection->missing.count);
    frame = rect_inset(frame, ui_px(ui, UI_GAP));
    Rect bar = rect_cut_bottom(&frame, ui_px(ui, UI_BUTTON));
    return ui_button_left(ui, &bar, label, BUTTON_CHOSEN);
}

static CardWish draw_buttons(Card *card, Ui *ui, Rect bar) {
    bool has_save = card_newest_save(card) != NULL;
    CardWish wish = CARD_IDLE;
    if (has_save && ui_button_left(ui, &bar, "Continue", BUTTON_MAIN))
        wish = CARD_CONTINUE;
    if (ui_button_left(ui, &bar, "Play", has_save ? BUTTON_PLAIN : BUTTON_MAIN))
        wish = CARD_PLAY;
    if (ui_button_left(ui, &bar, "Assets", BUTTON_PLAIN))
        wish = CARD_BROWSE;
    if (card->was_added && ui_button_right(ui, &bar, "Hide", BUTTON_PLAIN))
        wish = CARD_FORGET;
    return wish;
}

CardWish card_draw(Card *card, Ui *ui, Rect area) {
    ui_panel(ui, area);
    area = rect_inset(area, ui_px(ui, PADDING));
    Rect frame = rect_cut_top(&area, area.h - ui_px(ui, TEXT_HEIGHT - PADDING + UI_GAP));
    draw_picture(card, ui, frame);
    rect_cut_top(&area, ui_px(ui, UI_GAP));
    font_draw_in(ui->font, ui->canvas, &(TextStyle){ui_px(ui, 19), UI_TEXT, FACE_BOLD},
                 rect_cut_top(&area, ui_px(ui, UI_ROW)), card->game.detection.title);
    char demo[96];
    snprintf(demo, sizeof demo, "Our own game for the %s engine", card->game.engine->title);
    font_draw_in(ui->font, ui->canvas, &(TextStyle){ui_px(ui, 15), UI_DIM}, rect_cut_top(&area, ui_px(ui, UI_ROW)),
                 card->is_demo ? demo : card->game.node->path);
    CardWish wish = draw_buttons(card, ui, rect_cut_bottom(&area, ui_px(ui, UI_BUTTON)));
    return draw_warning(card, ui, frame) ? CARD_EXPLAIN : wish;
}

bool card_draw_blank(Ui *ui, Rect area) {
    float corner = ui_px(ui, PADDING);
    canvas_rounded(ui->canvas, area, corner, ui_hovers(ui, area) ? UI_ACCENT : UI_LINE);
    canvas_rounded(ui->canvas, rect_inset(area, 1), corner - 1, UI_BACKGROUND);
    Rect text = rect_centred(area, area.w * 0.75F, area.h * 0.5F);
    font_draw_in(ui->font, ui->canvas, &(TextStyle){ui_px(ui, 56), UI_ACCENT, FACE_SANS, ALIGN_CENTRE},
                 rect_cut_top(&text, text.h / 2), "+");
    font_draw_wrapped(ui->font, ui->canvas, &(TextStyle){ui_px(ui, UI_TEXT_SIZE), UI_DIM, FACE_SANS, ALIGN_CENTRE},
                      text,
                      "Drop a game's folder, disc image or GOG installer on this window, or click to look for one");
    return ui_clicked(ui, area);
}

void card_draw_explanation(const Card *card, Ui *ui, Rect area) {
    const Detection *detection = &card->game.detection;
    Buffer text = {0};
    buffer_format(&text, "%s\n\n", card->game.node->path);
    for (size_t i = 0; i < MIN(detection->missing.count, MOST_NAMED); i++)
        buffer_format(&text, "%s%s", i ? ", " : "This copy lacks ", detection->missing.items[i]);
    if (detection->missing.count > MOST_NAMED)
        buffer_format(&text, " and %zu more", detection->missing.count - MOST_NAMED);
    buffer_text(&text, detection->missing.count ? ".\n\n" : "");
    buffer_text(&text,
                detection->advice ? detection->advice : "Copy them from the game's disc, or add the disc's image.");
    ui_paragraph(ui, &area, UI_TEXT, buffer_string(&text));
    buffer_free(&text);
}
