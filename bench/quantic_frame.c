/* The rate at which demo:quantic's pictures are drawn at 640x360, every pixel of them, with both characters. Each shot
 * is timed as it starts and where its camera comes to rest; the rates go to standard error. */
#include "bench/harness/bench.h"
#include "media/window.h"
#include "quantic/cast.h"
#include "quantic/scene/memory_set.h"
#include "quantic/view/scene/stage_view.h"

#include <math.h>
#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 360, TARGET_RATE = 30, LONGEST_MOVE = 40 * QD_STAGE_TICK_RATE };

typedef struct {
    QdStage *stage;
    QdStageView *view;
    Host host;
    Frame frame;
} Film;

static void draw_frame(void *context) {
    Film *film = context;
    Fault fault = {0};
    qd_stage_tick(film->stage);
    canvas_begin_cleared(film->frame.canvas, WIDTH, HEIGHT, COLOUR_BLACK);
    bench_require(qd_stage_view_draw(film->view, film->stage, &film->frame, &film->host, &fault), fault.message);
    gpu_finish(film->frame.gpu);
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

static double frame_rate(Film *film) {
    draw_two_frames(film);
    return 2 / bench_seconds((Contender){"oldhaunt", draw_two_frames, film});
}

static double shot_rate(Film *film, uint32_t shot) {
    set_stage(film->stage, shot);
    double first = frame_rate(film);
    for (int i = 0; i < LONGEST_MOVE; i++)
        qd_stage_tick(film->stage);
    double last = frame_rate(film);
    fprintf(stderr, "shot %u: %.1f frames a second at its start, %.1f at its end\n", (unsigned)shot, first, last);
    return MIN(first, last);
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
    double slowest = INFINITY;
    double seconds = 0;
    for (uint32_t shot = SHOT_TITLE; shot <= SHOT_ROOM_ENDING; shot++) {
        double rate = shot_rate(&film, shot);
        slowest = MIN(slowest, rate);
        seconds += 1 / rate;
    }
    bench_report("demo:quantic at 640x360", "real time", "30 frames a second", slowest >= TARGET_RATE,
                 "%.0f in its slowest shot, %.0f on average", slowest, SHOT_ROOM_ENDING / seconds);
    qd_stage_view_close(film.view);
    qd_stage_close(film.stage);
    settings_close(film.host.settings);
    canvas_close(film.frame.canvas);
    memory_set_close(&set);
    window_close(window);
    return 0;
}
