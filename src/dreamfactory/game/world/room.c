/* Opening and closing a set, and moving the camera. */
#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/messages.h"
#include "dreamfactory/game/world/angles.h"
#include "dreamfactory/game/world/members.h"
#include "dreamfactory/game/world/walks.h"

static const char *const move_names[DF_MOVES] = {NULL, "left", "right", "strait"};

static void show_shot(DfGame *game, const DfShot *shot) {
    DfRoom *room = &game->room;
    room->camera = shot->camera;
    room->angle = shot->angle;
    df_decode_picture(game, &room->buffer, room->file, shot->picture);
    game->screen.room_stale = true;
}

/* The left ring holds the sharp stills. The original waits half a second after a move before it shows one. */
static void show_view(DfGame *game, int scene_index, int view) {
    DfRoom *room = &game->room;
    room->scene = scene_index;
    room->view = view;
    room->move = DF_AT_REST;
    const DfScene *scene = df_current_scene(game);
    const DfShots *ring = df_ring_find(&scene->left, view) >= 0 ? &scene->left : &scene->right;
    int still = df_ring_find(ring, view);
    show_shot(game, still >= 0 ? &ring->items[still] : &(DfShot){scene->place, scene->views[view].angle});
}

static int nearest_view(const DfScene *scene, int angle) {
    int best = 0;
    for (int i = 1; i < scene->view_count; i++)
        if (df_angle_between(scene->views[i].angle, angle) < df_angle_between(scene->views[best].angle, angle))
            best = i;
    return best;
}

static void jump(DfGame *game, const char *scene_name, const char *view_name) {
    const DfSet *set = df_open_set(game);
    int index = DF_FIND(DfScene, set->scenes, set->scene_count, scene_name);
    const DfScene *scene = &set->scenes[MAX(index, 0)];
    int view = DF_FIND(DfView, scene->views, scene->view_count, view_name);
    show_view(game, MAX(index, 0), view >= 0 ? view : nearest_view(scene, game->room.angle));
}

void df_room_enter(DfGame *game, int file, const char *scene, const char *view) {
    DfRoom *room = &game->room;
    room->file = file;
    room->openings++;
    room->visible = true;
    room->lift = 0;
    jump(game, scene, view);
}

static void tell_scene(DfGame *game, const char *message) {
    df_send(game, DF_TO_SCENE, df_current_scene(game)->name, message);
}

/* NULL when there is none. */
static const DfShots *shots_of_move(const DfGame *game, DfMove move) {
    const DfScene *scene = df_current_scene(game);
    if (move == DF_WALKING)
        return df_road_ahead(scene, game->room.view);
    const DfShots *ring = move == DF_TURNING_LEFT ? &scene->left : &scene->right;
    return df_ring_find(ring, game->room.view) >= 0 ? ring : NULL;
}

static void start_move(DfGame *game, DfMove move) {
    DfRoom *room = &game->room;
    const DfShots *shots = shots_of_move(game, move);
    if (!shots || room->move != DF_AT_REST)
        return;
    room->move = move;
    room->shot = move == DF_WALKING ? 0 : df_ring_find(shots, room->view);
    show_shot(game, &shots->items[room->shot]);
}

/* Returns whether the camera has arrived. */
static bool advance(DfGame *game) {
    DfRoom *room = &game->room;
    const DfShots *shots = shots_of_move(game, room->move);
    if (!shots) {
        show_view(game, room->scene, room->view);
        return true;
    }
    room->shot = room->move == DF_WALKING ? MIN(room->shot + 1, shots->count - 1) : (room->shot + 1) % shots->count;
    const DfShot *shot = &shots->items[room->shot];
    show_shot(game, shot);
    if (room->move == DF_WALKING && room->shot == shots->count - 1) {
        const DfSet *set = df_open_set(game);
        int reached = DF_FIND(DfScene, set->scenes, set->scene_count, shots->scene_reached);
        reached = reached >= 0 ? reached : room->scene;
        show_view(game, reached, nearest_view(&set->scenes[reached], room->angle));
    } else if (room->move != DF_WALKING && shot->view >= 0) {
        show_view(game, room->scene, MIN(shot->view, df_current_scene(game)->view_count - 1));
    }
    return room->move == DF_AT_REST;
}

/* The pace changes how many pictures a pass shows and never the passes themselves, which are the game's clock. */
void df_room_step(DfGame *game) {
    static const int pictures[DF_PACES] = {1, 1, 2, DF_MOST_RECORDS};
    int pace = game->rules[DF_RULE_PACE];
    if (game->room.move == DF_AT_REST || (pace == DF_PACE_GENTLE && game->tables.frame % 2))
        return;
    for (int i = 0; i < pictures[pace] && df_has_steps_left(game); i++)
        if (advance(game)) {
            tell_scene(game, "openscene");
            return;
        }
}

static bool is_same_set(const DfGame *game, const DfTask *task) {
    return game->room.file != DF_NO_FILE && game->room.openings == task->mark;
}

static void open_set_file(DfGame *game, DfTask *task) {
    int step = task->step++;
    if (step == 1 && is_same_set(game, task))
        tell_scene(game, "openscene");
    if (step > 0 || !df_check_closed(game, df_open_set(game), "set"))
        return;
    int file = df_open_named(game, df_text(task, 0), DF_KIND_SET);
    if (file == DF_NO_FILE)
        return;
    const DfSet *set = &df_document(game, file)->set;
    df_room_enter(game, file, *df_text(task, 1) ? df_text(task, 1) : set->first_scene,
                  *df_text(task, 2) ? df_text(task, 2) : set->first_view);
    df_members_find_stars(game);
    df_walks_begin_deferred(game);
    task->mark = game->room.openings;
    df_send(game, DF_TO_SET, NULL, "openset");
}

static void close_set_file(DfGame *game, DfTask *task) {
    int step = task->step++;
    if (step == 0 && df_need_set(game)) {
        task->mark = game->room.openings;
        tell_scene(game, "closescene");
    } else if (step == 1 && is_same_set(game, task)) {
        df_send(game, DF_TO_SET, NULL, "closeset");
    } else if (is_same_set(game, task)) {
        game->room.file = DF_NO_FILE;
        game->room.move = DF_AT_REST;
    }
}

/* Every change of camera starts with `closescene`. Returns whether that is done and the set is still there. */
static bool has_left_scene(DfGame *game, DfTask *task) {
    int step = task->step++;
    if (step == 0) {
        task->mark = game->room.openings;
        tell_scene(game, "closescene");
    }
    return step == 1 && is_same_set(game, task);
}

static void move_camera(DfGame *game, DfTask *task, DfMove move) {
    bool is_blocked =
        task->step == 0 && move == DF_WALKING && (game->room.move != DF_AT_REST || !shots_of_move(game, move));
    if (!is_blocked && has_left_scene(game, task))
        start_move(game, move);
}

static void set_scene(DfGame *game, DfTask *task) {
    const char *name = df_text(task, 0);
    if (task->step == 0 && !df_need_set(game))
        return;
    int move = text_find(name, move_names, DF_MOVES);
    if (move > 0) {
        move_camera(game, task, (DfMove)move);
        return;
    }
    if (task->step == 0 && (!df_need_scene(game, name) || text_same(name, df_current_scene(game)->name)))
        return;
    if (has_left_scene(game, task)) {
        jump(game, name, df_current_scene(game)->views[game->room.view].name);
        tell_scene(game, "openscene");
    }
}

/* By name, or by angle. NULL after an error. */
static const DfView *view_argument(DfGame *game, const DfTask *task) {
    if (!df_need_set(game))
        return NULL;
    const DfScene *scene = df_current_scene(game);
    if (df_argument(task, 0)->type == DF_TEXT)
        return df_need_view(game, scene, df_text(task, 0));
    return &scene->views[nearest_view(scene, df_short(task, 0))];
}

static void set_view(DfGame *game, DfTask *task) {
    if (task->step == 0) {
        const DfView *view = view_argument(game, task);
        if (!view || (view == &df_current_scene(game)->views[game->room.view] && game->room.move == DF_AT_REST))
            return;
        DF_COPY(task->name, view->name);
    }
    if (has_left_scene(game, task)) {
        jump(game, df_current_scene(game)->name, task->name);
        tell_scene(game, "openscene");
    }
}

static void set_visible(DfGame *game, DfTask *task) {
    game->room.visible = df_number(task, 0);
    game->screen.room_stale = true;
}

static void set_lift(DfGame *game, DfTask *task) {
    game->room.lift = df_short(task, 0);
}

const DfBuiltin df_room_builtins[] = {
    {"opensetfile", "t|tt", open_set_file},
    {"closesetfile", "", close_set_file},
    {"currentscene", "t", set_scene},
    {"currentview", "t", set_view},
    {"currentdeg", "n", set_view},
    {"setvisible", "l", set_visible},
    {"camerahi", "n", set_lift},
    {NULL},
};
