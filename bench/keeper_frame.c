/* A frame of Dungeon Keeper against a plain textured scene, and what a dug slab costs to mesh again.
 *
 *     bench-keeper_frame [GAME [LEVEL]]
 *
 * With no game it takes the demo that was built beside it. */
#include "asset/formats/formats.h"
#include "base/text.h"
#include "bench/harness/bench.h"
#include "bench/keeper_frame/plain_scene.h"
#include "keeper/formats/rows.h"
#include "keeper/game/map/terrain.h"
#include "keeper/view/play_state.h"
#include "media/window.h"

#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, DEMO_LEVEL = 3, TURNS_OF_BUILDING = 9000, MOST_DRAW_CALLS = 20 };

typedef struct {
    LevelPlay *play;
    Frame frame;
    int slab; /* that is dug and filled again */
} Bench;

/* Every third frame has a turn before it, as at 60 frames a second. */
static void draw_frame(void *context) {
    Bench *bench = context;
    bench->frame.between += 1.0F / 3;
    if (bench->frame.between > 1) {
        bench->frame.between = 0.1F;
        level_play_tick(bench->play);
    }
    Fault fault = {0};
    canvas_begin_cleared(bench->frame.canvas, WIDTH, HEIGHT, COLOUR_BLACK);
    bench_require(level_play_draw(bench->play, &bench->frame, &fault), fault.message);
    canvas_flush(bench->frame.canvas);
    gpu_finish(bench->frame.gpu);
}

static void mesh_stale_chunks(Scene *scene) {
    Voxels *voxels = &scene->voxels;
    for (int chunk = 0; chunk < voxels->chunks_across * voxels->chunks_down; chunk++) {
        if (voxels->stale_chunks[chunk])
            mesh_chunk(voxels, &scene->art->cubes, chunk % voxels->chunks_across, chunk / voxels->chunks_across,
                       &scene->chunks.faces.items[chunk]);
        voxels->stale_chunks[chunk] = false;
    }
}

static void mesh_whole_map(void *context) {
    Scene *scene = &((Bench *)context)->play->seat.scene;
    memset(scene->voxels.stale_chunks, true, scene->chunks.faces.count);
    mesh_stale_chunks(scene);
}

static void dig_and_mesh(void *context) {
    Bench *bench = context;
    Seat *seat = &bench->play->seat;
    bool is_dug = map_is_open(&seat->world->map, bench->slab);
    terrain_set(seat->world, bench->slab, is_dug ? SLAB_EARTH : SLAB_PATH, OWNER_NEUTRAL);
    scene_follow_world(&seat->scene);
    mesh_stale_chunks(&seat->scene);
}

static void count_draw_calls(Bench *bench) {
    Seat *seat = &bench->play->seat;
    Viewpoint view = seat_viewpoint(seat);
    uint64_t before = gpu_draw_count(bench->frame.gpu);
    scene_draw(&seat->scene, bench->frame.canvas, &view, &(Fault){0});
    int calls = (int)(gpu_draw_count(bench->frame.gpu) - before);
    bench_report("Keeper frame: draw calls for the world", "", "under 20", calls < MOST_DRAW_CALLS, "%d", calls);
}

static void compare_meshing(Bench *bench) {
    World *world = bench->play->seat.world;
    fog_reveal_all(world, OWNER_RED);
    /* The corner of a chunk is the worst place: four chunks share it. */
    bench->slab = map_index(&world->map, 3 * CHUNK_SLABS, 3 * CHUNK_SLABS);
    dig_and_mesh(bench);
    bench_compare("Keeper: meshing after one slab is dug", (Contender){"ours", dig_and_mesh, bench},
                  (Contender){"meshing the whole map", mesh_whole_map, bench}, 50);
}

static void measure(Bench *bench) {
    for (int turn = 0; turn < TURNS_OF_BUILDING; turn++)
        level_play_tick(bench->play);
    level_play_event(bench->play, &(Event){.type = EVENT_MOVE, .x = WIDTH / 2, .y = HEIGHT / 2});
    PlainScene *plain = plain_scene_open(bench->frame.gpu);
    draw_frame(bench);
    plain_scene_draw(plain);
    bench_compare("Keeper frame with its panel, 1280x720", (Contender){"ours", draw_frame, bench},
                  (Contender){"30,000 textured triangles", plain_scene_draw, plain}, 1);
    plain_scene_close(plain);
    count_draw_calls(bench);
    compare_meshing(bench);
}

static void measure_game(Node *game, int level, Window *window, Fault *fault) {
    Host host = {.catalog = game->catalog,
                 .font = font_open(),
                 .settings = settings_open(NULL),
                 .headless = true,
                 .silent = true,
                 .width = WIDTH,
                 .height = HEIGHT};
    KeeperCopy copy = {0};
    Bench bench = {.frame = {window_gpu(window), canvas_open(window_gpu(window), fault)}};
    if (!fault->failed && keeper_copy_open(&copy, &(GameStart){.paths = &game, .path_count = 1}, &host, fault))
        bench.play = level_play_open(&copy, &host, &(LevelChoice){level, .seed = 1, .autoplay = true}, fault);
    bench_require(bench.play, fault->message);
    measure(&bench);
    level_play_close(bench.play);
    keeper_copy_close(&copy);
    font_close(host.font);
    settings_close(host.settings);
    canvas_close(bench.frame.canvas);
}

int main(int count, char **arguments) {
    Catalog catalog = {0};
    catalog_add(&catalog, keeper_formats);
    catalog_add(&catalog, asset_formats);
    char *demo = bench_beside("demos/keeper.zip");
    int64_t level = DEMO_LEVEL;
    bench_require(count < 3 || text_to_integer(arguments[2], 0, INT32_MAX, &level), "the level must be a number");
    Fault fault = {0};
    Node *game = node_open(&catalog, count > 1 ? arguments[1] : demo, &fault);
    Window *window = game ? window_open_hidden(WIDTH, HEIGHT, &fault) : NULL;
    bench_require(window, fault.message);
    measure_game(game, (int)level, window, &fault);
    window_close(window);
    node_release(game);
    free(demo);
    catalog_free(&catalog);
    return 0;
}
