/* Panels and lines of text on the true-colour picture, for dialogs and the menu bar. All is clipped to the picture. */
#pragma once
#include "dreamfactory/game/game.h"
#include "ui/ui.h"

enum { DF_TEXT_INSET = 6 };

typedef struct {
    DfTypeface *typeface;
    int text_size;
    Picture *picture;
} DfPainter;

void df_paint_fill(const DfPainter *painter, DfRect rect, Colour colour);
void df_paint_panel(const DfPainter *painter, DfRect rect, Colour edge, Colour inside);

int df_painted_width(const DfPainter *painter, const char *text);
/* One line from x, centred from top to bottom in the box and clipped to it. */
void df_paint_text(const DfPainter *painter, DfRect box, int x, const char *text, Colour colour);
/* The same for its first bytes. */
void df_paint_part(const DfPainter *painter, DfRect box, int x, const char *text, size_t length, Colour colour);
/* The same, centred from side to side too. */
void df_paint_label(const DfPainter *painter, DfRect box, const char *text, Colour colour);
