#include "keeper/view/controls/keys.h"

#include "keeper/view/controls/camera_keys.h"
#include "keeper/view/controls/dev_keys.h"
#include "keeper/view/controls/tour.h"
#include "keeper/view/hud/hud.h"
#include "keeper/view/options.h"

const Control keeper_controls[] = {
    {"Turn left (classic)", KEY_DELETE, KEY_PAD_L1},
    {"Turn right (classic)", KEY_PAGE_DOWN, KEY_PAD_R1},
    {"Zoom in", KEY_HOME, KEY_PAD_R2},
    {"Zoom out", KEY_END, KEY_PAD_L2},
    {"Map", 'm', KEY_PAD_Y},
    {"Pause", 'p', KEY_PAD_R3},
    {"Scroll up", 'w'},
    {"Scroll left", 'a'},
    {"Scroll down", 's'},
    {"Scroll right", 'd'},
    {"Turn left", 'q'},
    {"Turn right", 'e'},
    {"Slower", '-'},
    {"Faster", '='},
    {"Hide the panel", KEY_TAB},
    {"Low walls", 'z'},
    {"Sell", 'x'},
    {"Query a creature", 'i'},
    {"Objective", 'o'},
    {"Empty the hand", KEY_BACKSPACE},
    {"Go to the heart", 'h'},
    {"Go to a fight", 'f'},
    {"Go to an angry creature", 'n'},
    {"Go to a treasure room", 't'},
    {"Go to a library", 'l'},
    {"Go to a workshop", 'k'},
    {"Go to a scavenger room", 'v'},
    {"Go to a graveyard", 'g'},
    {"Go to a barracks", 'b'},
    {NULL},
};

static void visit_rooms(Seat *seat, int kind) {
    tour_rooms(seat, (RoomKind)kind);
}

static void visit_creatures(Seat *seat, int occupation) {
    tour_creatures(seat, (CreatureFilter){.occupation = occupation, .is_angry = occupation == ANY_OCCUPATION});
}

static void show_tab(Seat *seat, int tab) {
    seat_show_tab(seat, (PanelTab)tab);
}

static void toggle_tool(Seat *seat, int kind) {
    seat_take_tool(seat, (Tool){(int)seat->tool.kind == kind ? TOOL_HAND : (ToolKind)kind});
}

static void change_speed(Seat *seat, int step) {
    static const int speeds[] = {25, 50, 75, 100, 150, 200, 300, 400, 800, 1600};
    int at = 0;
    while (at + 1 < (int)COUNT_OF(speeds) && speeds[at] < seat->speed_percent)
        at++;
    seat->speed_percent = speeds[CLAMP(at + step, 0, (int)COUNT_OF(speeds) - 1)];
}

typedef enum { SWITCH_MAP, SWITCH_PAUSE, SWITCH_PANEL, SWITCH_WALLS, SWITCH_FOG, SWITCH_OBJECTIVE } Switch;

static void flip(Seat *seat, int which) {
    Settings *settings = seat->host->settings;
    int objective = notices_find_objective(&seat->notices);
    switch ((Switch)which) {
    case SWITCH_MAP: seat->shows_parchment = !seat->shows_parchment && !seat_is_possessing(seat); break;
    case SWITCH_PAUSE: seat_pause(seat, !seat->is_paused); break;
    case SWITCH_PANEL: seat->panel.is_hidden = !seat->panel.is_hidden; break;
    case SWITCH_FOG: seat->dev.shows_fog = !seat->dev.shows_fog; break;
    case SWITCH_WALLS:
        settings_set_option(settings, &keeper_options[OPTION_LOW_WALLS], !keeper_option(settings, OPTION_LOW_WALLS));
        break;
    case SWITCH_OBJECTIVE:
        if (objective >= 0)
            notices_toggle(&seat->notices, objective, seat->world->turn);
        break;
    }
}

static void give_order(Seat *seat, int verb) {
    seat_try(seat, (Order){(OrderVerb)verb});
}

typedef struct {
    Key key;
    unsigned modifiers;
    void (*act)(Seat *seat, int argument);
    int argument;
    bool is_classic_only;
} Binding;

static const Binding bindings[] = {
    {'1', 0, show_tab, TAB_INFORMATION},
    {'2', 0, show_tab, TAB_ROOMS},
    {'3', 0, show_tab, TAB_POWERS},
    {'4', 0, show_tab, TAB_WORKSHOP},
    {'5', 0, show_tab, TAB_CREATURES},
    {'m', 0, flip, SWITCH_MAP},
    {'p', 0, flip, SWITCH_PAUSE},
    {KEY_TAB, 0, flip, SWITCH_PANEL},
    {'z', 0, flip, SWITCH_WALLS},
    {'o', 0, flip, SWITCH_OBJECTIVE},
    {KEY_F3, 0, flip, SWITCH_FOG},
    {'x', 0, toggle_tool, TOOL_SELL},
    {'i', 0, toggle_tool, TOOL_QUERY},
    {'-', 0, change_speed, -1},
    {'=', 0, change_speed, 1},
    {KEY_BACKSPACE, 0, give_order, ORDER_PUT_BACK},
    {'f', 0, visit_creatures, OCCUPATION_FIGHTING},
    {'n', 0, visit_creatures, ANY_OCCUPATION},
    {'a', 0, visit_creatures, ANY_OCCUPATION, true},
    {'h', 0, visit_rooms, ROOM_DUNGEON_HEART},
    {'t', 0, visit_rooms, ROOM_TREASURE},
    {'l', 0, visit_rooms, ROOM_RESEARCH},
    {'k', 0, visit_rooms, ROOM_WORKSHOP},
    {'w', 0, visit_rooms, ROOM_WORKSHOP, true},
    {'v', 0, visit_rooms, ROOM_SCAVENGER},
    {'s', 0, visit_rooms, ROOM_SCAVENGER, true},
    {'g', 0, visit_rooms, ROOM_GRAVEYARD},
    {'b', 0, visit_rooms, ROOM_BARRACKS},
    {'t', MODIFIER_SHIFT, visit_rooms, ROOM_TRAINING},
    {'l', MODIFIER_SHIFT, visit_rooms, ROOM_LAIR},
    {'h', MODIFIER_SHIFT, visit_rooms, ROOM_GARDEN},
    {'p', MODIFIER_SHIFT, visit_rooms, ROOM_PRISON},
    {'g', MODIFIER_SHIFT, visit_rooms, ROOM_GUARD_POST},
    {'b', MODIFIER_SHIFT, visit_rooms, ROOM_BRIDGE},
    {'t', MODIFIER_ALT, visit_rooms, ROOM_TORTURE},
    {'t', MODIFIER_CTRL, visit_rooms, ROOM_TEMPLE},
};

/* Takes back whatever is uppermost, and with nothing to take back opens the menu. */
static void escape(Seat *seat) {
    if (seat->dialog.kind)
        seat_show_dialog(seat, DIALOG_NONE);
    else if (seat->shows_parchment)
        seat->shows_parchment = false;
    else if (seat->tool.kind != TOOL_HAND || seat->press.is_on)
        seat_take_tool(seat, (Tool){TOOL_HAND});
    else
        seat_show_dialog(seat, DIALOG_MENU);
}

static void go_on(Seat *seat) {
    int open = notices_find_open(&seat->notices);
    if (seat_player(seat)->outcome != OUTCOME_PLAYING)
        seat_wish(seat, PLAY_LEFT);
    else if (open >= 0)
        notices_dismiss(&seat->notices, open);
}

void keys_press(Seat *seat, const Event *event) {
    if (event->key == KEY_ESCAPE)
        escape(seat);
    if (seat->dialog.kind) {
        hud_dialog_key(seat, event->key);
        return;
    }
    camera_keys_press(seat, event->key);
    if (event->key == KEY_SPACE)
        go_on(seat);
    if (seat->world->is_dev)
        dev_keys_press(seat, event);
    for (const Binding *binding = bindings; binding < bindings + COUNT_OF(bindings); binding++)
        if (binding->key == event->key && binding->modifiers == event->modifiers &&
            (!binding->is_classic_only || keeper_option(seat->host->settings, OPTION_CLASSIC_KEYS)))
            binding->act(seat, binding->argument);
}
