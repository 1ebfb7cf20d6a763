/* Looking things up in the open set. */
#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/world/angles.h"

const DfSet *df_open_set(const DfGame *game) {
    return game->room.file == DF_NO_FILE ? NULL : &df_document(game, game->room.file)->set;
}

const DfScene *df_current_scene(const DfGame *game) {
    return &df_open_set(game)->scenes[game->room.scene];
}

const char *df_current_view_name(const DfGame *game) {
    return game->room.move != DF_AT_REST ? "moving" : df_current_scene(game)->views[game->room.view].name;
}

DfPlace df_player_place(const DfGame *game) {
    const DfRoom *room = &game->room;
    int setback = df_open_set(game)->setback;
    return (DfPlace){room->camera.x - setback * df_cosine(room->angle) / DF_UNIT,
                     room->camera.y - setback * df_sine(room->angle) / DF_UNIT, room->camera.z};
}

bool df_set_is_open(const DfGame *game, const char *name) {
    return df_open_set(game) && text_same(df_open_set(game)->name, name);
}

const DfStar *df_find_star(const DfSet *set, const char *name) {
    int index = DF_FIND(DfStar, set->stars, set->star_count, name);
    return index < 0 ? NULL : &set->stars[index];
}

const DfShots *df_road_ahead(const DfScene *scene, int view) {
    int still = df_ring_find(&scene->right, view);
    return still < 0 ? NULL : scene->right.items[still].road;
}

const DfSet *df_need_set(DfGame *game) {
    if (!df_open_set(game))
        df_error(game, "no set is open");
    return df_open_set(game);
}

const DfScene *df_need_scene(DfGame *game, const char *name) {
    const DfSet *set = df_need_set(game);
    return set ? DF_NEED(game, DfScene, set->scenes, set->scene_count, "scene", name) : NULL;
}

const DfView *df_need_view(DfGame *game, const DfScene *scene, const char *name) {
    return scene ? DF_NEED(game, DfView, scene->views, scene->view_count, "view", name) : NULL;
}

const DfHotspot *df_need_painting(DfGame *game, const char *const *names) {
    const DfView *view = df_need_view(game, df_need_scene(game, names[0]), names[1]);
    return view ? DF_NEED(game, DfHotspot, view->paintings.items, view->paintings.count, "painting", names[2]) : NULL;
}

const DfStar *df_need_star(DfGame *game, const char *name) {
    const DfSet *set = df_need_set(game);
    return set ? DF_NEED(game, DfStar, set->stars, set->star_count, "star", name) : NULL;
}

static void get_set(DfGame *game, DfTask *task) {
    (void)task;
    const DfSet *set = df_open_set(game);
    if (set)
        DF_COPY(game->switches.result, df_file_name(game, game->room.file));
    df_give_text(game, set ? set->name : DF_NONE);
}

static void get_scene(DfGame *game, DfTask *task) {
    (void)task;
    df_give_text(game, df_open_set(game) ? df_current_scene(game)->name : DF_NONE);
}

static void get_view(DfGame *game, DfTask *task) {
    (void)task;
    df_give_text(game, df_open_set(game) ? df_current_view_name(game) : DF_NONE);
}

static void get_angle(DfGame *game, DfTask *task) {
    (void)task;
    df_give_number(game, df_open_set(game) ? game->room.angle : -1);
}

static void get_visible(DfGame *game, DfTask *task) {
    (void)task;
    df_give_logic(game, df_open_set(game) && game->room.visible);
}

static void get_lift(DfGame *game, DfTask *task) {
    (void)task;
    df_give_number(game, game->room.lift);
}

static void camera_place(DfGame *game, DfTask *task) {
    if (df_need_set(game))
        df_give_coordinate(game, game->room.camera, df_number(task, 0));
}

static void player_place(DfGame *game, DfTask *task) {
    if (df_need_set(game))
        df_give_coordinate(game, df_player_place(game), df_number(task, 0));
}

static void star_place(DfGame *game, DfTask *task) {
    const DfStar *star = df_need_star(game, df_text(task, 0));
    if (star)
        df_give_coordinate(game, star->place, df_number(task, 1));
}

static void scene_place(DfGame *game, DfTask *task) {
    const DfScene *scene = df_need_scene(game, df_text(task, 0));
    if (scene)
        df_give_coordinate(game, scene->place, df_number(task, 1));
}

static void road_ahead(DfGame *game, DfTask *task) {
    const DfScene *scene = df_need_scene(game, df_text(task, 0));
    const DfView *view = df_need_view(game, scene, df_text(task, 1));
    df_give_logic(game, view && df_road_ahead(scene, (int)(view - scene->views)));
}

static void count_scenes(DfGame *game, DfTask *task) {
    (void)task;
    df_give_number(game, df_need_set(game) ? df_open_set(game)->scene_count : 0);
}

static void index_to_scene(DfGame *game, DfTask *task) {
    const DfSet *set = df_need_set(game);
    if (set)
        DF_GIVE_NAME(game, set->scenes, set->scene_count, df_number(task, 0));
}

static void count_views(DfGame *game, DfTask *task) {
    const DfScene *scene = df_need_scene(game, df_text(task, 0));
    df_give_number(game, scene ? scene->view_count : 0);
}

static void index_to_view(DfGame *game, DfTask *task) {
    const DfScene *scene = df_need_scene(game, df_text(task, 0));
    if (scene)
        DF_GIVE_NAME(game, scene->views, scene->view_count, df_number(task, 1));
}

static void count_paintings(DfGame *game, DfTask *task) {
    const DfView *view = df_need_view(game, df_need_scene(game, df_text(task, 0)), df_text(task, 1));
    df_give_number(game, view ? view->paintings.count : 0);
}

static void index_to_painting(DfGame *game, DfTask *task) {
    const DfView *view = df_need_view(game, df_need_scene(game, df_text(task, 0)), df_text(task, 1));
    if (view)
        DF_GIVE_NAME(game, view->paintings.items, view->paintings.count, df_number(task, 2));
}

static void point_in_set(DfGame *game, DfTask *task) {
    const DfSet *set = df_open_set(game);
    df_give_logic(game, set && game->room.visible && df_rect_holds(set->window, df_point(task, 0)));
}

static void point_in_painting(DfGame *game, DfTask *task) {
    const DfHotspot *painting =
        df_need_painting(game, (const char *[]){df_text(task, 0), df_text(task, 1), df_text(task, 2)});
    if (painting) {
        DfPoint corner = df_rect_corner(df_open_set(game)->window);
        df_give_logic(game, df_rect_holds(df_rect_moved(painting->rect, corner), df_point(task, 3)));
    }
}

const DfBuiltin df_set_builtins[] = {
    {"currentset", "=", get_set},
    {"currentscene", "=", get_scene},
    {"currentview", "=", get_view},
    {"currentdeg", "=", get_angle},
    {"setvisible", "=", get_visible},
    {"camerahi", "=", get_lift},
    {"cameraxyz", "=n", camera_place},
    {"playerxyz", "=n", player_place},
    {"starxyz", "=tn", star_place},
    {"scenexyz", "=tn", scene_place},
    {"roadahead", "=tt", road_ahead},
    {"countscenes", "=", count_scenes},
    {"indextoscene", "=n", index_to_scene},
    {"countviews", "=t", count_views},
    {"indextoview", "=tn", index_to_view},
    {"countpaintings", "=tt", count_paintings},
    {"indextopainting", "=ttn", index_to_painting},
    {"pointinset", "=n", point_in_set},
    {"pointinpainting", "=tttn", point_in_painting},
    {NULL},
};
