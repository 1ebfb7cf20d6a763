/* The original's menu bar. Its items do nothing by themselves: each is a Ctrl key, and its name goes to the boot
 * script. The keys work even while the bar is hidden, as Titanic keeps it. */
#pragma once
#include "base/event.h"
#include "dreamfactory/formats/geometry.h"

typedef struct DfGame DfGame;

enum { DF_MENUS = 4, DF_NO_MENU = -1, DF_MENU_TEXT_SIZE = 12 };

typedef struct {
    const char *name;
    char key;
} DfMenuItem;

typedef struct {
    const char *title;
    const DfMenuItem *items;
    int count;
} DfMenu;

extern const DfMenu df_menus[DF_MENUS];

/* The name of the item with that Ctrl key, or NULL. */
const char *df_menu_item_of(char key);
/* Returns whether the bar took a press of a key or button. Picking an item gives its key in `picked`. */
bool df_menu_press(DfGame *game, Key key, char *picked);
/* Whether the bar or its open menu lies at that point. */
bool df_menu_covers(const DfGame *game, DfPoint point);

DfRect df_menu_bar_rect(const DfGame *game);
DfRect df_menu_title_rect(int menu);
DfRect df_menu_list_rect(int menu);
DfRect df_menu_item_rect(int menu, int item);
