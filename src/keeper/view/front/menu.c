#include "keeper/view/front/menu.h"

enum { TITLE_TOP = 30, TAB_TOP = 84, TAB_WIDTH = 165, TAB_HEIGHT = 31, LIST_MARGIN = 8, ROW_INSET = 14 };

/* A button that has had the focus this long stays lit and still, so that a menu left open is not drawn again. */
enum { RESTING_AGE = 32 * TURNS_A_SECOND };

const Rect menu_list_box = {72, 120, 496, MENU_ROWS *MENU_ROW_HEIGHT + 2 * LIST_MARGIN};
const Rect menu_list_frame = {72, 115, 496, 286};

void menu_clear(Menu *menu) {
    menu->count = menu->row_count = 0;
    menu->has_list = false;
}

static void add(Menu *menu, MenuItem item, MenuItemKind kind, Rect box) {
    item.kind = kind;
    item.box = box;
    if (menu->count < MENU_MOST_ITEMS)
        menu->items[menu->count++] = item;
}

static Rect button_box(float x, float y, int middle_parts) {
    int width = MENU_BUTTON_ENDS + middle_parts * MENU_BUTTON_MIDDLE;
    int left_half = (width + 1) / 2;
    return (Rect){x - (float)left_half, y, (float)width, MENU_BUTTON_HEIGHT};
}

void menu_add_title(Menu *menu, ShortText text) {
    add(menu, (MenuItem){.text = text}, MENU_TITLE, button_box(FRONT_WIDTH / 2.0F, TITLE_TOP, 1));
}

void menu_add_button(Menu *menu, MenuItem item, float x, float y, int middle_parts) {
    add(menu, item, MENU_BUTTON, button_box(x, y, middle_parts));
}

void menu_add_tab(Menu *menu, MenuItem item, int place) {
    add(menu, item, MENU_TAB, (Rect){menu_list_box.x + (float)(place * TAB_WIDTH), TAB_TOP, TAB_WIDTH, TAB_HEIGHT});
}

void menu_add_row(Menu *menu, MenuItem item) {
    int line = menu->row_count++ - menu->first_row;
    Rect inside = rect_inset(menu_list_box, LIST_MARGIN);
    if (line >= 0 && line < MENU_ROWS)
        add(menu, item, item.kind == MENU_SETTING ? MENU_SETTING : MENU_ROW,
            (Rect){inside.x, inside.y + (float)(line * MENU_ROW_HEIGHT), inside.w - ROW_INSET, MENU_ROW_HEIGHT});
}

void menu_end_list(Menu *menu) {
    Rect frame = menu_list_frame;
    menu->has_list = true;
    if (menu->row_count > MENU_ROWS)
        add(menu, (MenuItem){0}, MENU_SCROLL_BAR,
            (Rect){frame.x + frame.w - MENU_BAR_OVERLAP, frame.y, MENU_BAR_WIDTH, frame.h});
}

static void set_focus(Menu *menu, int focus) {
    if (focus != menu->focus)
        menu->focus_age = 0;
    menu->focus = focus;
}

void menu_point(Menu *menu, float x, float y) {
    int focus = MENU_NO_FOCUS;
    for (int i = 0; i < menu->count; i++)
        if (rect_contains(menu->items[i].box, x, y) && (menu->items[i].act || menu->items[i].kind == MENU_SCROLL_BAR))
            focus = i;
    set_focus(menu, focus);
}

const MenuItem *menu_focused(const Menu *menu) {
    return menu->focus >= 0 && menu->focus < menu->count ? &menu->items[menu->focus] : NULL;
}

void menu_scroll(Menu *menu, int rows) {
    menu->first_row = CLAMP(menu->first_row + rows, 0, MAX(menu->row_count - MENU_ROWS, 0));
}

static int arrow_at(float y) {
    Rect frame = menu_list_frame;
    return (y >= frame.y + frame.h - MENU_ARROW_HEIGHT) - (y < frame.y + MENU_ARROW_HEIGHT);
}

void menu_click_bar(Menu *menu, float y) {
    menu_scroll(menu, arrow_at(y));
    menu_drag_bar(menu, y);
}

void menu_drag_bar(Menu *menu, float y) {
    if (arrow_at(y))
        return;
    int row = (int)((y - menu_list_box.y) / menu_list_box.h * (float)menu->row_count);
    menu_scroll(menu, row - MENU_ROWS / 2 - menu->first_row);
}

static bool is_row(const Menu *menu, int index) {
    return index >= 0 && index < menu->count &&
           (menu->items[index].kind == MENU_ROW || menu->items[index].kind == MENU_SETTING);
}

/* At either end of the rows in view the list moves, and the focus stays. */
static bool scrolls_instead(Menu *menu, int step) {
    int before = menu->first_row;
    if (is_row(menu, menu->focus) && !is_row(menu, menu->focus + step))
        menu_scroll(menu, step);
    return menu->first_row != before;
}

void menu_move_focus(Menu *menu, int step) {
    if (scrolls_instead(menu, step))
        return;
    int index = menu_focused(menu) ? menu->focus : 0;
    for (int tried = 0; tried < menu->count; tried++) {
        index = (index + step + menu->count) % menu->count;
        if (menu->items[index].act || is_row(menu, index)) {
            set_focus(menu, index);
            return;
        }
    }
}

bool menu_tick(Menu *menu) {
    const MenuItem *item = menu_focused(menu);
    if (!item || (item->kind != MENU_BUTTON && item->kind != MENU_TAB))
        return false;
    return menu->focus_age < RESTING_AGE && ++menu->focus_age % MENU_TICKS_A_STEP == 0;
}
