#include "keeper/view/controls/steering.h"

#include "keeper/view/controls/camera_keys.h"
#include "keeper/view/options.h"

enum { FULL_LEAN = 100, FORTIFYING = 2 };
static const float RADIANS_A_PIXEL = 0.0035F;
static const float STEEPEST_TILT = 0.9F;

void steering_turn(Seat *seat, float radians) {
    seat->steering.heading = fmodf(seat->steering.heading + radians, FULL_TURN);
}

void steering_look(Seat *seat, int dx, int dy) {
    if (seat->dialog.kind)
        return;
    const Settings *settings = seat->host->settings;
    float pace = RADIANS_A_PIXEL * ((float)keeper_option(settings, OPTION_LOOK_PERCENT) / 100);
    float tilt = seat->steering.tilt + (float)dy * (keeper_option(settings, OPTION_INVERT_LOOK) ? -pace : pace);
    seat->steering.tilt = CLAMP(tilt, -STEEPEST_TILT, STEEPEST_TILT);
    steering_turn(seat, (float)dx * pace);
}

static bool has_ability(const Seat *seat, int slot) {
    return seat_body(seat) && creature_ability(seat->world, seat_body(seat), slot) != ABILITY_NONE;
}

static void send_attack(Seat *seat, bool is_attacking) {
    seat->steering.is_attacking = is_attacking;
    seat->steering.is_releasing = false;
    int manner = !is_attacking ? 0 : seat->held[KEY_SHIFT] ? FORTIFYING : 1;
    seat_send(seat, (Order){ORDER_ATTACK, .kind = seat->steering.slot, .amount = manner});
}

static void choose(Seat *seat, int slot) {
    if (!has_ability(seat, slot))
        return;
    seat->steering.slot = slot;
    if (seat->steering.is_attacking)
        send_attack(seat, true);
}

void steering_cycle(Seat *seat, int step) {
    int slot = seat->steering.slot;
    for (int tries = 0; tries < ABILITY_SLOTS; tries++) {
        slot = (slot + (step < 0 ? ABILITY_SLOTS - 1 : 1)) % ABILITY_SLOTS;
        if (has_ability(seat, slot))
            break;
    }
    choose(seat, slot);
}

bool steering_press(Seat *seat, Key key) {
    if (key >= '0' && key <= '9')
        choose(seat, key == '0' ? ABILITY_SLOTS - 1 : (int)key - '1');
    else if (key == KEY_HOME || key == KEY_END)
        steering_cycle(seat, key == KEY_HOME ? 1 : -1);
    else if (key == KEY_MOUSE_LEFT)
        send_attack(seat, true);
    else if (key == KEY_MOUSE_RIGHT)
        seat_send(seat, (Order){ORDER_UNPOSSESS});
    else
        return false;
    return true;
}

void steering_release(Seat *seat) {
    seat->steering.is_releasing = seat->steering.is_attacking;
}

void steering_send(Seat *seat) {
    Steering *steering = &seat->steering;
    if (!steering->is_on)
        return;
    Lean lean = seat->dialog.kind ? (Lean){0} : camera_keys_lean(seat);
    Order order = {ORDER_STEER, .x = (int)lean.ahead * FULL_LEAN, .y = (int)lean.right * FULL_LEAN,
                   .amount = angle_of_radians(steering->heading)};
    if (order.x != steering->sent.x || order.y != steering->sent.y || order.amount != steering->sent.amount)
        seat_send(seat, order);
    steering->sent = order;
    /* A click that is over within one tick still strikes once. */
    if (steering->is_releasing && seat_player(seat)->possession.is_attacking)
        send_attack(seat, false);
}

static void enter_body(Seat *seat) {
    seat->steering = (Steering){.is_on = true, .sent.amount = -1};
    seat->shows_parchment = false;
    seat_take_tool(seat, (Tool){TOOL_HAND});
    if (!has_ability(seat, 0))
        steering_cycle(seat, 1);
}

void steering_follow(Seat *seat) {
    const Creature *creature = seat_body(seat);
    const Thing *chicken = target_thing(seat->world, seat_player(seat)->possession.body);
    if (!creature && !chicken) {
        seat->steering.is_on = false;
        return;
    }
    if (!seat->steering.is_on)
        enter_body(seat);
    int angle = creature ? creature->angle : chicken->angle;
    if (angle != seat->steering.sent.amount) {
        seat->steering.heading = radians_of_angle(angle);
        seat->steering.sent.amount = angle;
    }
    camera_go_to(&seat->camera, creature ? creature->at : chicken->at);
    camera_snap(&seat->camera);
}
