#include "dreamfactory/view/painter.h"
#include "dreamfactory/view/painting.h"
#include <string.h>

enum { BASELINE = 13 };

typedef struct {
    Picture *picture;
    Colour colour;
} Pen;

static DfRect on_picture(const DfPainter *painter, DfRect rect) {
    return df_rect_overlap(rect, (DfRect){0, 0, painter->picture->width, painter->picture->height});
}

void df_paint_fill(const DfPainter *painter, DfRect rect, Colour colour) {
    rect = on_picture(painter, rect);
    for (int y = rect.top; y < rect.bottom; y++)
        for (int x = rect.left; x < rect.right; x++)
            df_paint_pixel(painter->picture, x, y, colour >> 8, (int)(colour & UINT8_MAX));
}

void df_paint_panel(const DfPainter *painter, DfRect rect, Colour edge, Colour inside) {
    df_paint_fill(painter, rect, edge);
    df_paint_fill(painter, (DfRect){rect.left + 1, rect.top + 1, rect.right - 1, rect.bottom - 1}, inside);
}

static void plot(void *target, int x, int y, uint8_t opacity) {
    const Pen *pen = target;
    df_paint_pixel(pen->picture, x, y, pen->colour >> 8, opacity);
}

int df_painted_width(const DfPainter *painter, const char *text) {
    return df_text_width(painter->typeface, text, painter->text_size);
}

void df_paint_part(const DfPainter *painter, DfRect box, int x, const char *text, size_t length, Colour colour) {
    DfPoint start = {x, box.top + (df_rect_height(box) - DF_DIALOG_LINE) / 2 + BASELINE};
    df_text_draw(painter->typeface, text, length, painter->text_size, start,
                 &(DfInkwell){plot, &(Pen){painter->picture, colour}, on_picture(painter, box)});
}

void df_paint_text(const DfPainter *painter, DfRect box, int x, const char *text, Colour colour) {
    df_paint_part(painter, box, x, text, strlen(text), colour);
}

void df_paint_label(const DfPainter *painter, DfRect box, const char *text, Colour colour) {
    df_paint_text(painter, box, box.left + (df_rect_width(box) - df_painted_width(painter, text)) / 2, text, colour);
}
