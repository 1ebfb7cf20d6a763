#include "keeper/view/controls/camera_keys.h"

#include "keeper/view/controls/steering.h"
#include "keeper/view/options.h"

enum { EDGE_PIXELS = 4 };
/* In a second. */
static const float SCROLL_VIEWS = 1.3F;
static const float TURN_RADIANS = 2.2F;
static const float ZOOM_STEPS = 6;
static const float HASTE = 2.5F;
static const float DRAG_TURNS_A_WINDOW = 0.75F;

static float axis(const Seat *seat, Key low, Key high) {
    return (float)(seat->held[high] - seat->held[low]);
}

Lean camera_keys_lean(const Seat *seat) {
    Lean lean = {.turn = axis(seat, KEY_DELETE, KEY_PAGE_DOWN), .zoom = axis(seat, KEY_END, KEY_HOME)};
    *(seat->held[KEY_CTRL] ? &lean.turn : &lean.right) += axis(seat, KEY_LEFT, KEY_RIGHT);
    *(seat->held[KEY_CTRL] ? &lean.zoom : &lean.ahead) += axis(seat, KEY_DOWN, KEY_UP);
    if (!keeper_option(seat->host->settings, OPTION_CLASSIC_KEYS)) {
        lean.right += axis(seat, 'a', 'd');
        lean.ahead += axis(seat, 's', 'w');
        lean.turn += axis(seat, 'q', 'e');
    }
    return (Lean){CLAMP(lean.right, -1, 1), CLAMP(lean.ahead, -1, 1), CLAMP(lean.turn, -1, 1), CLAMP(lean.zoom, -1, 1)};
}

static float edge_lean(int at, int size) {
    return (float)((at >= size - EDGE_PIXELS) - (at < EDGE_PIXELS));
}

bool camera_keys_steer(Seat *seat, float seconds) {
    const Host *host = seat->host;
    if (seat->dialog.kind || seat->shows_parchment)
        return false;
    Lean lean = camera_keys_lean(seat);
    if (seat_is_possessing(seat)) {
        steering_turn(seat, lean.turn * TURN_RADIANS * seconds);
        return lean.turn != 0;
    }
    if (seat->pointer_x >= 0 && keeper_option(host->settings, OPTION_EDGE_SCROLLING) && !seat->held[KEY_MOUSE_MIDDLE]) {
        lean.right += edge_lean(seat->pointer_x, host->width);
        lean.ahead -= edge_lean(seat->pointer_y, host->height);
    }
    float pace = seconds * SCROLL_VIEWS * (float)keeper_option(host->settings, OPTION_SCROLL_PERCENT) / 100;
    pace *= seat->held[KEY_SHIFT] ? HASTE : 1;
    camera_scroll(&seat->camera, lean.right * pace, lean.ahead * pace);
    camera_turn(&seat->camera, seat->camera.is_square ? 0 : lean.turn * TURN_RADIANS * seconds);
    camera_zoom(&seat->camera, lean.zoom * ZOOM_STEPS * seconds);
    return lean.right != 0 || lean.ahead != 0 || lean.turn != 0 || lean.zoom != 0;
}

void camera_keys_drag(Seat *seat, const Event *event) {
    if (event->x >= 0 && seat->pointer_x >= 0)
        camera_turn(&seat->camera, (float)event->dx * DRAG_TURNS_A_WINDOW * FULL_TURN / (float)seat->host->width);
}

void camera_keys_press(Seat *seat, Key key) {
    if (!seat->camera.is_square || seat->shows_parchment || seat_is_possessing(seat))
        return;
    float with_key = camera_keys_lean(seat).turn;
    seat->held[key] = false;
    float without = camera_keys_lean(seat).turn;
    seat->held[key] = true;
    camera_turn(&seat->camera, (with_key - without) * FULL_TURN / 4);
}
