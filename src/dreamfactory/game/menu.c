#include "dreamfactory/game/menu.h"
#include "dreamfactory/game/script/builtins.h"

enum { ROW_HEIGHT = 19, TITLE_WIDTH = 62, LIST_WIDTH = 164 };

static const DfMenuItem file_items[] = {{"Quit", 'q'}};
static const DfMenuItem option_items[] = {
    {"Message", 'm'}, {"Report", 'r'}, {"Close Puppet", 'n'}, {"Debug On/Off", 'd'}};
static const DfMenuItem sound_items[] = {{"Volume 0", '0'}, {"Volume 1", '1'}, {"Volume 2", '2'}, {"Volume 3", '3'},
                                         {"Volume 4", '4'}, {"Volume 5", '5'}, {"Volume 6", '6'}, {"Volume 7", '7'},
                                         {"Volume 8", '8'}, {"Volume 9", '9'}};
static const DfMenuItem script_items[] = {{"Flat script", 'f'},   {"Scene script", 'c'},     {"Set script", 't'},
                                          {"Stage script", 'g'},  {"Boot script", 'b'},      {"Post script", 'p'},
                                          {"Server script", 'v'}, {"Painting scripts", 'a'}, {"Button scripts", 'o'}};

const DfMenu df_menus[DF_MENUS] = {{"File", file_items, COUNT_OF(file_items)},
                                   {"Options", option_items, COUNT_OF(option_items)},
                                   {"Sound", sound_items, COUNT_OF(sound_items)},
                                   {"Scripts", script_items, COUNT_OF(script_items)}};

const char *df_menu_item_of(char key) {
    for (const DfMenu *menu = df_menus; menu < df_menus + DF_MENUS; menu++)
        for (int i = 0; i < menu->count; i++)
            if (menu->items[i].key == key)
                return menu->items[i].name;
    return NULL;
}

DfRect df_menu_bar_rect(const DfGame *game) {
    return (DfRect){0, 0, game->screen.width, ROW_HEIGHT};
}

DfRect df_menu_title_rect(int menu) {
    return df_rect_at((DfPoint){menu * TITLE_WIDTH, 0}, TITLE_WIDTH, ROW_HEIGHT);
}

DfRect df_menu_item_rect(int menu, int item) {
    return df_rect_at((DfPoint){menu * TITLE_WIDTH, (item + 1) * ROW_HEIGHT}, LIST_WIDTH, ROW_HEIGHT);
}

DfRect df_menu_list_rect(int menu) {
    return df_rect_union(df_menu_item_rect(menu, 0), df_menu_item_rect(menu, df_menus[menu].count - 1));
}

bool df_menu_covers(const DfGame *game, DfPoint point) {
    int open = game->switches.open_menu;
    return game->switches.menu_visible && (df_rect_holds(df_menu_bar_rect(game), point) ||
                                           (open != DF_NO_MENU && df_rect_holds(df_menu_list_rect(open), point)));
}

/* Any click closes the open menu, and one on another title opens that. */
static void click(DfGame *game, int was_open, char *picked) {
    DfPoint point = game->input.pointer;
    for (int menu = 0; menu < DF_MENUS; menu++)
        if (menu != was_open && df_rect_holds(df_menu_title_rect(menu), point))
            game->switches.open_menu = menu;
    for (int i = 0; was_open != DF_NO_MENU && i < df_menus[was_open].count; i++)
        if (df_rect_holds(df_menu_item_rect(was_open, i), point))
            *picked = df_menus[was_open].items[i].key;
}

bool df_menu_press(DfGame *game, Key key, char *picked) {
    int was_open = game->switches.open_menu;
    bool is_taken = was_open != DF_NO_MENU ? key == KEY_MOUSE_LEFT || key == KEY_ESCAPE
                                           : key == KEY_MOUSE_LEFT && df_menu_covers(game, game->input.pointer);
    if (!is_taken)
        return false;
    game->switches.open_menu = DF_NO_MENU;
    game->screen.changed = true;
    if (key == KEY_MOUSE_LEFT)
        click(game, was_open, picked);
    return true;
}

static void get_visible(DfGame *game, DfTask *task) {
    (void)task;
    df_give_logic(game, game->switches.menu_visible);
}

static void set_visible(DfGame *game, DfTask *task) {
    game->switches.menu_visible = df_number(task, 0);
    if (!game->switches.menu_visible)
        game->switches.open_menu = DF_NO_MENU;
    game->screen.changed = true;
}

const DfBuiltin df_menu_builtins[] = {{"menuvisible", "=", get_visible}, {"menuvisible", "l", set_visible}, {NULL}};
