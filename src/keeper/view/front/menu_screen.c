/* Shows whichever page is open, and works it by mouse and keys. */
#include "keeper/view/front/state.h"

#include <math.h>

enum { SOUND_CLICK = 60, TICKS_BEFORE_INTRO = 120 * TURNS_A_SECOND };

static const char *const page_names[PAGE_COUNT] = {"main", "levels", "options", "scores", "statistics", "notice"};

/* On the retail screen. */
static Rect pointer_place(const Front *front) {
    Rect screen = front_screen_box(front);
    float scale = screen.w / FRONT_WIDTH;
    return (Rect){(front->pointer_x - screen.x) / scale, (front->pointer_y - screen.y) / scale};
}

static void point(Front *front) {
    Rect at = pointer_place(front);
    const MenuItem *item = menu_focused(&front->menu);
    if (item && item->kind == MENU_SCROLL_BAR && front->held[KEY_MOUSE_LEFT])
        menu_drag_bar(&front->menu, at.y);
    else
        menu_point(&front->menu, at.x, at.y);
}

static void use(Front *front, const MenuItem *item, int step) {
    if (!item || !item->act)
        return;
    front_sound(front, SOUND_CLICK, 1, false);
    item->act(front, item->argument, step);
}

/* A click on the left part of a setting's value goes back through its values. */
static void click(Front *front, const MenuItem *item) {
    static const float BACK_FROM = 0.62F;
    static const float BACK_TO = 0.76F;
    Rect at = pointer_place(front);
    float share = (at.x - item->box.x) / item->box.w;
    if (item->kind == MENU_SCROLL_BAR)
        menu_click_bar(&front->menu, at.y);
    else
        use(front, item, share > BACK_FROM && share < BACK_TO ? -1 : 1);
}

static void go_sideways(Front *front, const MenuItem *item, int step) {
    if (item && item->kind == MENU_SETTING)
        use(front, item, step);
    else
        menu_move_focus(&front->menu, step);
}

/* With nothing chosen, Enter takes the way on from a page that only informs. */
static void confirm(Front *front, const MenuItem *item) {
    if (item && item->act)
        use(front, item, 1);
    else if (front->page == PAGE_STATISTICS || front->page == PAGE_NOTICE || front->page == PAGE_SCORES)
        front_leave_page(front);
    else
        menu_move_focus(&front->menu, 1);
}

static void press(Front *front, Key key) {
    const MenuItem *item = menu_focused(&front->menu);
    switch (key) {
    case KEY_MOUSE_LEFT:
        if (item)
            click(front, item);
        break;
    case KEY_ENTER:
    case KEY_SPACE: confirm(front, item); break;
    case KEY_UP: menu_move_focus(&front->menu, -1); break;
    case KEY_TAB:
    case KEY_DOWN: menu_move_focus(&front->menu, 1); break;
    case KEY_LEFT: go_sideways(front, item, -1); break;
    case KEY_RIGHT: go_sideways(front, item, 1); break;
    case KEY_PAGE_UP: menu_scroll(&front->menu, -MENU_ROWS); break;
    case KEY_PAGE_DOWN: menu_scroll(&front->menu, MENU_ROWS); break;
    case KEY_MOUSE_RIGHT:
    case KEY_ESCAPE: front_leave_page(front); break;
    default: break;
    }
    front_build_page(front);
}

/* Not in a run that is or may be replayed, whose next click would only end the film. */
static bool is_deserted(const Front *front) {
    const Host *host = front->host;
    return front->page == PAGE_MAIN && front->idle_ticks == TICKS_BEFORE_INTRO && !host->headless && !host->recording;
}

static void tick(Front *front) {
    front_music(front, FRONT_MUSIC);
    front_build_page(front);
    if (menu_tick(&front->menu))
        front_redraw(front);
    if (is_deserted(front))
        front_show_intro_again(front);
}

/* The backdrop's glow fills what a wide or tall window leaves over. */
static void draw_backdrop(Front *front, Canvas *canvas, Rect screen) {
    static const Colour DIM = 0x505050FF;
    Rect window = canvas_bounds(canvas);
    if (window.w > screen.w || window.h > screen.h)
        backdrop_draw(&front->art.blur, canvas, window, DIM);
    backdrop_draw(&front->art.backdrop, canvas, screen, COLOUR_WHITE);
}

static void draw_notice(Front *front, Canvas *canvas, Rect screen) {
    enum { TEXT_SIZE = 20, MARGIN = 16 };
    TextStyle style = {.size = TEXT_SIZE * screen.h / FRONT_HEIGHT};
    Rect box = menu_box_in(screen, rect_inset(menu_list_box, MARGIN));
    menu_art_write_wrapped(&front->art, canvas, MENU_FONT_NORMAL, style, box, front->notice.message);
}

static void draw(Front *front, const Frame *frame) {
    Rect screen = front_screen_box(front);
    front_build_page(front);
    draw_backdrop(front, frame->canvas, screen);
    menu_draw(&front->menu, &front->art, frame->canvas, screen);
    if (front->page == PAGE_NOTICE)
        draw_notice(front, frame->canvas, screen);
    else if (front->page == PAGE_MAIN && front->missing)
        front_draw_footer(front, frame->canvas, short_text("This copy lacks %s", front->missing).text);
    else if (front->page == PAGE_MAIN && front->copy->levels)
        front_draw_footer(front, frame->canvas, short_text("Campaign: %s", keeper_copy_levels_title(front->copy)).text);
}

static void report(Front *front, Json *json) {
    json_text(json, "page", page_names[front->page]);
    json_open_array(json, "items");
    for (const MenuItem *item = front->menu.items; item < front->menu.items + front->menu.count; item++) {
        Rect box = menu_box_in(front_screen_box(front), item->box);
        json_open_object(json, NULL);
        json_text(json, "text", item->text.text);
        json_text(json, "value", item->value.text);
        json_bool(json, "enabled", item->act != NULL);
        json_integer(json, "x", lroundf(box.x + box.w / 2));
        json_integer(json, "y", lroundf(box.y + box.h / 2));
        json_close_object(json);
    }
    json_close_array(json);
}

static const Screen menu_screen = {"menu", point, press, tick, draw, report};
static const Screen statistics_screen = {"statistics", point, press, tick, draw, report};

void front_show_page(Front *front, MenuPage page) {
    const Screen *screen = page == PAGE_STATISTICS ? &statistics_screen : &menu_screen;
    if (front->screen != screen)
        front_enter(front, screen);
    front->page = page;
    front->menu = (Menu){.focus = MENU_NO_FOCUS};
    front_build_page(front);
}

void front_show_statistics(Front *front) {
    front_show_page(front, PAGE_STATISTICS);
}

void front_show_main_menu(Front *front) {
    front_show_page(front, PAGE_MAIN);
}
