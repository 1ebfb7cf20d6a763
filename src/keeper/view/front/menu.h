/* One page of buttons and rows, laid out on the retail 640 by 480 screen. A page's builder lists its items anew
 * whenever anything may have changed; the focus and the scrolling outlast that. */
#pragma once
#include "keeper/view/art/words.h"
#include "keeper/view/front/front.h"
#include "keeper/view/front/scenery.h"

enum { MENU_ROWS = 10, MENU_MOST_ITEMS = 24, MENU_NO_FOCUS = -1 };

typedef enum { MENU_TITLE, MENU_BUTTON, MENU_TAB, MENU_ROW, MENU_SETTING, MENU_SCROLL_BAR } MenuItemKind;

/* `step` is -1 to go back through a setting's values, and else 1. */
typedef void MenuAction(Front *front, int argument, int step);

typedef struct {
    MenuItemKind kind;
    ShortText text, value;
    MenuAction *act; /* NULL for a row that only informs, or a disabled button */
    int argument;
    bool is_chosen; /* the open tab */
    Rect box;
} MenuItem;

typedef struct {
    MenuItem items[MENU_MOST_ITEMS];
    int count;
    int row_count; /* of the whole list, of which only those in view are items */
    bool has_list;
    int first_row;
    int focus, focus_age; /* an index into items, and the ticks for which it has had the focus */
} Menu;

/* These build. Buttons and tabs are placed by their centre and top; rows follow one another in the list. */
void menu_clear(Menu *menu);
void menu_add_title(Menu *menu, ShortText text);
void menu_add_button(Menu *menu, MenuItem item, float x, float y, int middle_parts);
void menu_add_tab(Menu *menu, MenuItem item, int place);
void menu_add_row(Menu *menu, MenuItem item);
/* Call it after the last row, even if there is none. */
void menu_end_list(Menu *menu);

void menu_point(Menu *menu, float x, float y);
void menu_move_focus(Menu *menu, int step);
void menu_scroll(Menu *menu, int rows);
/* The scroll bar's arrows take clicks, and its track clicks and drags. */
void menu_click_bar(Menu *menu, float y);
void menu_drag_bar(Menu *menu, float y);
/* NULL if nothing has the focus. */
const MenuItem *menu_focused(const Menu *menu);

/* Whether the picture changes on this tick. */
bool menu_tick(Menu *menu);
/* `screen` is where the 640 by 480 screen lies in the window. */
void menu_draw(const Menu *menu, MenuArt *art, Canvas *canvas, Rect screen);

static inline Rect menu_box_in(Rect screen, Rect box) {
    float scale = screen.w / FRONT_WIDTH;
    return (Rect){screen.x + box.x * scale, screen.y + box.y * scale, box.w * scale, box.h * scale};
}

/* The rest is shared by the layout and the drawing. */
enum {
    MENU_BUTTON_HEIGHT = 46,
    MENU_BUTTON_ENDS = 247,
    MENU_BUTTON_MIDDLE = 124,
    MENU_ROW_HEIGHT = 26,
    MENU_BAR_WIDTH = 26,
    MENU_BAR_OVERLAP = 22, /* with the list's frame */
    MENU_ARROW_HEIGHT = 13,
    MENU_TICKS_A_STEP = 2
};
/* The rows with their margin, and the picture behind them. */
extern const Rect menu_list_box, menu_list_frame;
