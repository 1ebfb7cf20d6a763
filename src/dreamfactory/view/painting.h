/* Turns the game's 8-bit screen into the true-colour picture that the player sees. */
#pragma once
#include "dreamfactory/formats/cursor.h"
#include "dreamfactory/game/game.h"

/* Each step of a channel's brightness divides the original's gamma by 1.05. Makes `out` as large as the screen. */
void df_paint_screen(const DfScreen *screen, const int brightness[3], Picture *out);
void df_paint_menu_bar(const DfGame *game, Picture *out);
void df_paint_cursor(const DfCursor *cursor, DfPoint pointer, Picture *out);
/* Dims the picture and lays the open dialog over it. */
void df_paint_dialog(const DfGame *game, Picture *out);

/* Blends 0xRRGGBB into one pixel, which must lie inside. */
void df_paint_pixel(Picture *picture, int x, int y, uint32_t colour, int opacity);
