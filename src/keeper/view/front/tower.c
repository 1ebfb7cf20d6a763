/* The torture tower, which is the reward for winning with the lord of the land in captivity. A door opens under the
 * pointer, and a held button sets to work whatever is behind it. */
#include "keeper/view/front/state.h"

/* A door's bank shows it shut, opening, open, and then the deed. */
enum { FRAME_SHUT = 1, FRAME_AJAR = 3, FRAME_OPEN = 7, FRAME_LAST = 11, FIRST_SOUND = 200, NO_DOOR = -1 };

static const struct {
    float x, y; /* of its sprites */
    Rect opening;
} doors[TOWER_DOORS] = {
    {102, 13, {102, 20, 97, 155}},  {253, 0, {257, 0, 103, 118}},   {399, 0, {413, 0, 114, 144}},
    {511, 65, {546, 85, 94, 160}},  {149, 211, {153, 232, 55, 84}}, {258, 176, {262, 178, 60, 84}},
    {364, 183, {375, 191, 70, 95}}, {466, 257, {473, 261, 67, 94}}, {254, 368, {260, 391, 128, 80}},
};

static void point(Front *front) {
    front->tower.pointed_at = NO_DOOR;
    for (int door = 0; front->has_pointer && door < TOWER_DOORS; door++)
        if (rect_contains(menu_box_in(front_screen_box(front), doors[door].opening), front->pointer_x,
                          front->pointer_y))
            front->tower.pointed_at = door;
}

static void press(Front *front, Key key) {
    if (key == KEY_SPACE || key == KEY_ENTER || key == KEY_ESCAPE || key == KEY_MOUSE_RIGHT)
        front_show_statistics(front);
}

static void sound_deed(Front *front, int door) {
    Tower *tower = &front->tower;
    if (door == tower->heard)
        return;
    mixer_stop(front->host->mixer, tower->cries, 0.3F);
    tower->cries = door == NO_DOOR ? 0 : front_sound(front, FIRST_SOUND + door, 1, false);
    tower->heard = door;
}

static void tick(Front *front) {
    Tower *tower = &front->tower;
    int at_work = front->held[KEY_MOUSE_LEFT] ? tower->pointed_at : NO_DOOR;
    for (int door = 0; door < TOWER_DOORS; door++) {
        int goal = door == at_work ? FRAME_LAST : door == tower->pointed_at ? FRAME_OPEN : 0;
        int frame = tower->frames[door] + CLAMP(goal - tower->frames[door], -1, 1);
        front->is_moving |= frame != tower->frames[door];
        tower->frames[door] = frame;
    }
    sound_deed(front, at_work);
}

static void draw(Front *front, const Frame *frame) {
    Tower *tower = &front->tower;
    Rect screen = front_screen_box(front);
    backdrop_draw(&tower->art.backdrop, frame->canvas, screen, COLOUR_WHITE);
    for (int door = 0; door < TOWER_DOORS; door++) {
        Rect at = menu_box_in(screen, (Rect){doors[door].x, doors[door].y});
        sheet_draw_at(&tower->art.doors[door], frame->canvas,
                      tower->frames[door] < FRAME_AJAR ? FRAME_SHUT : tower->frames[door], at.x, at.y,
                      screen.w / FRONT_WIDTH, COLOUR_WHITE);
    }
    front_draw_footer(front, frame->canvas,
                      words_for_control(&front->art.strings, "Continue (Space)", front->host->uses_pad).text);
}

static void leave(Front *front) {
    sound_deed(front, NO_DOOR);
    tower_art_free(&front->tower.art);
}

static const Screen tower_screen = {"torture", point, press, tick, draw, .leave = leave};

void front_show_tower(Front *front) {
    front_enter(front, &tower_screen);
    front->tower = (Tower){.pointed_at = NO_DOOR, .heard = NO_DOOR};
    if (!tower_art_load(&front->tower.art, &front->copy->install))
        front_show_statistics(front);
}
