#include "keeper/view/scene/scene.h"

#include "keeper/game/powers/power.h"
#include "keeper/game/script/script.h"
#include "keeper/view/scene/figures.h"

void scene_init(Scene *scene, const World *world, Owner player, const LevelArt *art, const Level *level) {
    *scene = (Scene){.world = world, .player = player, .art = art};
    if (level && (level->width != world->map.width || level->height != world->map.height))
        level = NULL;
    if (level)
        decor_take_level(&scene->decor, level);
    /* A level of bare slabs is built as if it had been dug, and so gets its furniture and torches. */
    if (level && !level->columns && !decor_has_fittings(&scene->decor))
        level = NULL;
    voxels_init(&scene->voxels, &art->slab_set, world->map.width, world->map.height, level);
}

static void close_renderers(Scene *scene) {
    voxel_renderer_close(scene->voxel_renderer);
    sprite_renderer_close(scene->sprite_renderer);
    scene->voxel_renderer = NULL;
    scene->sprite_renderer = NULL;
}

void scene_free(Scene *scene) {
    close_renderers(scene);
    retina_free(&scene->retina);
    free(scene->lighting);
    billboards_free(&scene->billboards);
    effects_free(&scene->effects);
    decor_free(&scene->decor);
    chunks_free(&scene->chunks);
    voxels_free(&scene->voxels);
}

static uint8_t door_frame(const World *world, int slab) {
    const Thing *door = thing_find_on(world, slab, THING_DOOR);
    int openness = door ? CLAMP(door->openness, 0, DOOR_FULLY_OPEN) : 0;
    return (uint8_t)(openness * DOOR_FRAME_OPEN / DOOR_FULLY_OPEN);
}

static uint8_t sheet_of(const Scene *scene, Owner owner) {
    int sheet = scene->world->script->display.texture_sets[owner];
    return (uint8_t)(sheet > 0 && sheet < TEXTURE_SHEETS && scene->art->textures[sheet] ? sheet : 0);
}

void scene_follow_world(Scene *scene) {
    const World *world = scene->world;
    const Map *map = &world->map;
    bool is_scrying = power_sight_radius(world, scene->player) > 0;
    for (int index = 0; index < map->count; index++) {
        const Slab *slab = &map->slabs[index];
        SlabLook look = {slab->kind, slab->owner, .tagged = map_is_tagged(map, index, scene->player)};
        look.seen = is_scrying ? fog_is_visible(world, scene->player, index) : map_is_seen(map, index, scene->player);
        look.door_frame = slab_is_door(slab->kind) ? door_frame(world, index) : 0;
        look.sheet = look.seen ? sheet_of(scene, slab->owner) : 0;
        if (!slab_look_same(look, scene->voxels.looks[index]))
            voxels_set_slab(&scene->voxels, index, look);
    }
    SlabIndices rebuilt = {0};
    voxels_settle(&scene->voxels, &rebuilt);
    decor_refit(&scene->decor, &scene->voxels, &rebuilt);
    ARRAY_FREE(&rebuilt);
}

static WallStyle wall_style(const Viewpoint *view) {
    if (view->lens.perspective)
        return WALLS_ROOFED;
    return view->low_walls ? WALLS_LOW : WALLS_HIGH;
}

static Stage set_stage(Scene *scene, const Viewpoint *view) {
    scene->lens = view->lens;
    scene_follow_world(scene);
    voxels_set_style(&scene->voxels, wall_style(view));
    chunks_update(&scene->chunks, &scene->voxels, &scene->art->cubes, &scene->lens);
    billboards_begin(&scene->billboards, &scene->art->sprites, &scene->lens);
    return (Stage){
        .world = scene->world,
        .player = scene->player,
        .voxels = &scene->voxels,
        .lens = &scene->lens,
        .billboards = &scene->billboards,
        .between = view->between,
        .turns = scene_time(scene, view->between),
        .highlighted = view->highlighted,
    };
}

ScenePick scene_pick(Scene *scene, const Viewpoint *view, float x, float y) {
    Stage stage = set_stage(scene, view);
    figures_show_things(&stage);
    figures_show_creatures(&stage);
    billboards_sort(&scene->billboards);
    ScenePick pick = {.ground = chunks_pick(&scene->chunks, &scene->voxels, &scene->lens, x, y)};
    pick.figure = (int)billboards_pick(&scene->billboards, x, y, pick.ground.found ? pick.ground.depth : INFINITY);
    return pick;
}

static bool open_renderers(Scene *scene, Gpu *gpu, Hue hue, Fault *fault) {
    if (hue != scene->hue)
        close_renderers(scene);
    scene->hue = hue;
    if (!scene->lighting)
        scene->lighting = NEW(Lighting);
    if (!scene->voxel_renderer)
        scene->voxel_renderer = voxel_renderer_open(gpu, scene->art, hue, fault);
    if (!scene->sprite_renderer)
        scene->sprite_renderer = sprite_renderer_open(gpu, scene->art, hue, fault);
    return scene->voxel_renderer && scene->sprite_renderer;
}

static void compose(Scene *scene, const Viewpoint *view) {
    Stage stage = set_stage(scene, view);
    stage.lighting = scene->lighting;
    lighting_begin(scene->lighting, &scene->voxels, &scene->lens, view->brightness);
    if (view->own_light.radius > 0)
        lighting_add(scene->lighting, view->own_light);
    decor_show(&scene->decor, &stage);
    figures_show_things(&stage);
    figures_show_creatures(&stage);
    figures_show_shots(&stage);
    effects_show(&scene->effects, &stage);
    lighting_finish(scene->lighting);
    billboards_sort(&scene->billboards);
}

bool scene_draw(Scene *scene, Canvas *canvas, const Viewpoint *view, Fault *fault) {
    Gpu *gpu = canvas_gpu(canvas);
    Rect window = canvas_bounds(canvas);
    Rect viewport = view->lens.viewport;
    double turns = scene_time(scene, view->between);
    if (!open_renderers(scene, gpu, view->eye.hue, fault) ||
        (view->eye.warp && !retina_begin(&scene->retina, gpu, (int)window.w, (int)window.h, fault)))
        return false;
    compose(scene, view);
    gpu_viewport(gpu, (int)viewport.x, (int)viewport.y, (int)viewport.w, (int)viewport.h);
    voxel_renderer_draw(scene->voxel_renderer, &scene->chunks, scene->lighting, &scene->lens, turns);
    sprite_renderer_draw(scene->sprite_renderer, &scene->billboards, scene->lighting);
    gpu_use_target(gpu, NULL);
    if (view->eye.warp)
        retina_draw(&scene->retina, canvas, viewport, view->eye.warp, turns);
    return true;
}
