/* The rate at which demo:quantic's pictures are drawn at 640x360, through each of its shots with both characters. */
#include "bench/harness/bench.h"
#include "media/window.h"
#include "quantic/cast.h"
#include "quantic/scene/memory_set.h"
#include "quantic/view/scene/stage_view.h"
#include "system/clock.h"

enum { WIDTH = 640, HEIGHT = 360, TARGET_RATE = 30 };

typedef struct {
    QdStage *stage;
    QdStageView *view;
    Host host;
    Frame frame;
} Film;

static void draw_frame(void *context) {
    Film *film = context;
    Fault fault = {0};
    double start = clock_seconds();
    qd_stage_tick(film->stage);
    canvas_begin_cleared(film->frame.canvas, WIDTH, HEIGHT, COLOUR_BLACK);
    bench_require(qd_stage_view_draw(film->view, film->stage, &film->frame, &film->host, &fault), fault.message);
    gpu_finish(film->frame.gpu);
    film->frame.seconds = (float)(clock_seconds() - start);
}

/* A reflection is drawn on every other frame, so frames are timed in pairs. */
static void draw_two_frames(void *film) {
    draw_frame(film);
    draw_frame(film);
}

static void set_stage(QdStage *stage, uint32_t shot) {
    bool is_street = shot < SHOT_ROOM_WIDE;
    uint32_t nora = !is_street                   ? MARK_ROOM_NORA
                    : shot <= SHOT_STREET_FOLLOW ? MARK_STREET_START
                    : shot == SHOT_STREET_WINDOW ? MARK_STREET_WINDOW
                                                 : MARK_STREET_DOOR;
    qd_stage_show(stage, (QdRef){QD_TYPE_AREA, AREA_STREET}, is_street);
    qd_stage_show(stage, (QdRef){QD_TYPE_AREA, AREA_ROOM}, !is_street);
    qd_stage_place(stage, (QdRef){QD_TYPE_CHARACTER, CHARACTER_NORA}, (QdRef){QD_TYPE_NODE, nora});
    qd_stage_place(stage, (QdRef){QD_TYPE_CHARACTER, CHARACTER_ELIAS},
                   (QdRef){QD_TYPE_NODE, is_street ? MARK_STREET_DOORWAY : MARK_ROOM_ELIAS});
    qd_stage_show(stage, (QdRef){QD_TYPE_MESH, ENTITY_STREET_DOOR}, false);
    qd_stage_shot(stage, (QdRef){QD_TYPE_SHOT, shot}, 0);
}

int main(void) {
    Fault fault = {0};
    Window *window = window_open_hidden(WIDTH, HEIGHT, &fault);
    bench_require(window != NULL, fault.message);
    DemoArchive *archive = demo_archive_open();
    MemorySet set;
    demo_add_scenes(archive);
    memory_set_open(&set, archive);
    Gpu *gpu = window_gpu(window);
    Film film = {qd_stage_open(set.registry), qd_stage_view_open(gpu, &fault),
                 .host = {.settings = settings_open(NULL), .width = WIDTH, .height = HEIGHT},
                 .frame = {gpu, canvas_open(gpu, &fault)}};
    double slowest = 0;
    double sum = 0;
    for (uint32_t shot = SHOT_TITLE; shot <= SHOT_ROOM_ENDING; shot++) {
        set_stage(film.stage, shot);
        draw_frame(&film);
        double seconds = bench_seconds((Contender){"oldhaunt", draw_two_frames, &film}) / 2;
        slowest = MAX(slowest, seconds);
        sum += seconds;
    }
    bench_report("demo:quantic at 640x360", "real time", "30 frames a second", 1 / slowest >= TARGET_RATE,
                 "%.0f in its slowest shot, %.0f on average", 1 / slowest, SHOT_ROOM_ENDING / sum);
    qd_stage_view_close(film.view);
    qd_stage_close(film.stage);
    settings_close(film.host.settings);
    canvas_close(film.frame.canvas);
    memory_set_close(&set);
    window_close(window);
    return 0;
}
