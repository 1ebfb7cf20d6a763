/* From keys, mouse and pad to orders. */
#include "quantic/game/orders.h"
#include "quantic/view/view.h"

enum { HINT_TICKS = 3 * QD_STAGE_TICK_RATE, FULL_LEAN = 100, FIRM_LEAN = 60, LEAN_STEP = 10 };
/* How far the mouse is dragged for a full lean, in a picture 720 high. */
static const float full_drag = 80;

const Control qd_controls[] = {
    {"Up", KEY_UP, KEY_PAD_UP},          {"Down", KEY_DOWN, KEY_PAD_DOWN},        {"Left", KEY_LEFT, KEY_PAD_LEFT},
    {"Right", KEY_RIGHT, KEY_PAD_RIGHT}, {"Act or choose", KEY_SPACE, KEY_PAD_A}, {"Skip", KEY_TAB, KEY_PAD_B},
    {"Pause", 'p', KEY_PAD_Y},           {"Scene list", KEY_F2, KEY_PAD_BACK},    {0},
};

/* Other keys for the same things. */
static const struct {
    Key key, stands_for;
} aliases[] = {{'w', KEY_UP}, {'s', KEY_DOWN}, {'a', KEY_LEFT}, {'d', KEY_RIGHT}, {KEY_ENTER, KEY_SPACE}};

void qd_view_order(QdView *view, const char *format, ...) {
    Buffer order = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&order, format, arguments);
    va_end(arguments);
    host_record(view->host, "%s", buffer_string(&order));
    qd_order_give(view->story, buffer_string(&order));
    buffer_free(&order);
}

static Key meaning(Key key) {
    for (const Control *control = qd_controls; control->label; control++)
        if (control->pad == key)
            return control->key;
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        if (aliases[i].key == key)
            return aliases[i].stands_for;
    return key;
}

static int lean(int keys, int stick, int drag) {
    return CLAMP(keys * FULL_LEAN + stick + drag, -FULL_LEAN, FULL_LEAN) / LEAN_STEP * LEAN_STEP;
}

static void steer(QdView *view) {
    int dx = lean(view->held[KEY_RIGHT] - view->held[KEY_LEFT], view->stick_x, view->drag_x);
    int dy = lean(view->held[KEY_DOWN] - view->held[KEY_UP], view->stick_y, view->drag_y);
    if (dx != view->story->input.dx || dy != view->story->input.dy)
        qd_view_order(view, "steer %d %d", dx, dy);
}

static void move_selection(QdView *view, int by) {
    size_t count = view->story->prompt.choices.count;
    if (view->story->prompt.ask.kind == QD_ASK_CHOICE && count > 0)
        view->selected = (view->selected + (by < 0 ? count - 1 : 1)) % count;
}

static bool select_under_pointer(QdView *view, const Event *event) {
    for (size_t i = 0; i < view->story->prompt.choices.count; i++) {
        if (rect_contains(qd_choice_box(view, i), (float)event->x, (float)event->y)) {
            view->selected = i;
            return true;
        }
    }
    return false;
}

static void act(QdView *view, const Event *event) {
    const QdStory *story = view->story;
    bool chooses = event->key == KEY_MOUSE_LEFT ? select_under_pointer(view, event) : story->prompt.choices.count > 0;
    if (story->is_paused)
        qd_view_order(view, "pause");
    else if (qd_video_is_playing(&story->video))
        qd_view_order(view, "skip");
    else if (chooses)
        qd_view_order(view, "choose %zu", view->selected + 1);
    else if (qd_prompt_is_taken(&story->prompt))
        qd_view_order(view, "action 1");
    else
        view->hint_ticks = HINT_TICKS;
}

static void press(QdView *view, Key key, const Event *event) {
    if (key == KEY_SPACE || key == KEY_MOUSE_LEFT)
        act(view, event);
    else if (key == KEY_UP || key == KEY_DOWN)
        move_selection(view, key == KEY_UP ? -1 : 1);
    else if (key >= '1' && key <= '9')
        qd_view_order(view, "choose %c", (char)key);
    else if (key == KEY_TAB || key == KEY_MOUSE_RIGHT ||
             (key == KEY_ESCAPE && qd_video_is_playing(&view->story->video)))
        qd_view_order(view, "skip");
    else if (key == KEY_ESCAPE)
        view->host->request = REQUEST_OVERLAY;
    else if (key == 'p')
        qd_view_order(view, "pause");
    else if (key == KEY_F2)
        qd_view_order(view, "scenes");
}

static void take_key(QdView *view, const Event *event) {
    Key key = meaning(event->key);
    view->held[key] = event->type == EVENT_PRESS;
    if (key == KEY_MOUSE_LEFT) {
        view->press_x = event->x;
        view->press_y = event->y;
        view->drag_x = view->drag_y = 0;
    }
    if (event->type == EVENT_PRESS)
        press(view, key, event);
    else if ((key == KEY_SPACE || key == KEY_MOUSE_LEFT) && view->story->input.action_held)
        qd_view_order(view, "action 0");
}

static void take_move(QdView *view, const Event *event) {
    select_under_pointer(view, event);
    if (!view->held[KEY_MOUSE_LEFT])
        return;
    float per_pixel = FULL_LEAN / (full_drag * qd_hud_unit(view));
    view->drag_x = (int)((float)(event->x - view->press_x) * per_pixel);
    view->drag_y = (int)((float)(event->y - view->press_y) * per_pixel);
}

static void take_stick(QdView *view, const Event *event) {
    if (abs(event->dy) >= FIRM_LEAN && abs(view->stick_y) < FIRM_LEAN)
        move_selection(view, event->dy);
    view->stick_x = event->dx;
    view->stick_y = event->dy;
}

void qd_view_event(QdView *view, const Event *event) {
    view->idle_ticks = 0;
    view->host->at_rest = false;
    if (event->type == EVENT_RELEASE)
        view->held[meaning(event->key)] = false;
    if (view->story->shows_scene_list) {
        view->library = view->library ? view->library : qd_library_open(view);
        qd_library_event(view->library, event);
        return;
    }
    if (view->stage && qd_stage_view_inspect_event(view->stage, event))
        return;
    if (event->type == EVENT_PRESS || event->type == EVENT_RELEASE)
        take_key(view, event);
    else if (event->type == EVENT_MOVE)
        take_move(view, event);
    else if (event->type == EVENT_STICK)
        take_stick(view, event);
    else
        return;
    steer(view);
}
