#include "keeper/view/controls/dev_keys.h"

#include "keeper/view/controls/aim.h"

enum { GOLD_GIFT = 10000, FAST_FORWARD = 1600, SPAWNED_KINDS = CREATURE_FLOATING_SPIRIT - 1 };

const char *const dev_keys_help[] = {
    "F2 this display   F3 fog   F4 reload",
    "F6 reveal   F7 gold   Shift+F7 learn all",
    "F10 spawn   Shift+F10 as a hero   [ ] kind",
    "F11 fast-forward",
    NULL,
};

static void spawn(Seat *seat, Owner owner) {
    aim_update(seat);
    if (seat->aim.slab == NO_SLAB)
        return;
    Point at = seat->aim.at;
    seat_try(seat, (Order){ORDER_DEV_SPAWN, .kind = (int)seat->dev.spawn, .amount = 1, .x = at.x / SLAB_UNITS,
                           .y = at.y / SLAB_UNITS, .x2 = (int)owner});
}

static void choose_spawn(Seat *seat, int step) {
    seat->dev.spawn = (CreatureKind)(((int)seat->dev.spawn - 1 + step + SPAWNED_KINDS) % SPAWNED_KINDS + 1);
}

void dev_keys_press(Seat *seat, const Event *event) {
    bool shifted = event->modifiers & MODIFIER_SHIFT;
    switch ((int)event->key) {
    case KEY_F2: seat->dev.shows_script = !seat->dev.shows_script; break;
    case KEY_F4: seat_wish(seat, PLAY_RESTART); break;
    case KEY_F6: seat_try(seat, (Order){ORDER_DEV_REVEAL}); break;
    case KEY_F7:
        seat_try(seat, shifted ? (Order){ORDER_DEV_LEARN} : (Order){ORDER_DEV_GOLD, .amount = GOLD_GIFT});
        break;
    case KEY_F10: spawn(seat, shifted ? OWNER_HEROES : seat->player); break;
    case KEY_F11: seat->speed_percent = seat->speed_percent == FAST_FORWARD ? USUAL_SPEED : FAST_FORWARD; break;
    case '[': choose_spawn(seat, -1); break;
    case ']': choose_spawn(seat, 1); break;
    default: break;
    }
}
