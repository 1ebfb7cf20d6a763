/* The look of the menu bar. */
#include "base/text.h"
#include "dreamfactory/view/painter.h"
#include "dreamfactory/view/painting.h"
#include <stdio.h>

static void paint_list(const DfPainter *painter, int menu, DfPoint pointer) {
    df_paint_panel(painter, df_menu_list_rect(menu), UI_HOVER, UI_PANEL);
    for (int i = 0; i < df_menus[menu].count; i++) {
        const DfMenuItem *item = &df_menus[menu].items[i];
        DfRect row = df_menu_item_rect(menu, i);
        char key[DF_NAME_SIZE];
        snprintf(key, sizeof key, "Ctrl+%c", text_upper_char(item->key));
        if (df_rect_holds(row, pointer))
            df_paint_fill(painter, row, UI_SELECTED);
        df_paint_text(painter, row, row.left + DF_TEXT_INSET, item->name, UI_TEXT);
        df_paint_text(painter, row, row.right - DF_TEXT_INSET - df_painted_width(painter, key), key, UI_DIM);
    }
}

void df_paint_menu_bar(const DfGame *game, Picture *out) {
    DfPainter painter = {game->typeface, DF_MENU_TEXT_SIZE, out};
    int open = game->switches.open_menu;
    df_paint_fill(&painter, df_menu_bar_rect(game), UI_PANEL);
    for (int menu = 0; menu < DF_MENUS; menu++) {
        if (menu == open)
            df_paint_fill(&painter, df_menu_title_rect(menu), UI_SELECTED);
        df_paint_label(&painter, df_menu_title_rect(menu), df_menus[menu].title, UI_TEXT);
    }
    if (open != DF_NO_MENU)
        paint_list(&painter, open, game->input.pointer);
}
