/* The demo's own street and characters on the stage. */
#include "harness/check.h"
#include "media/window.h"
#include "quantic/cast.h"
#include "quantic/partition_writer.h"
#include "quantic/scene/memory_set.h"
#include "quantic/story.h"
#include "quantic/view/scene/figure.h"
#include "quantic/view/scene/stage_view.h"

static const QdRef nora = {QD_TYPE_CHARACTER, CHARACTER_NORA};
static const QdRef street = {QD_TYPE_AREA, AREA_STREET};

static QdRef mark(uint32_t id) {
    return (QdRef){QD_TYPE_NODE, id};
}

static void check_walking(QdStage *stage) {
    qd_stage_place(stage, nora, mark(MARK_STREET_START));
    qd_stage_walk_to(stage, nora, mark(MARK_STREET_DOOR), 50);
    for (int tick = 0; tick < 50; tick++) {
        CHECK(qd_stage_is_walking(stage, nora));
        qd_stage_tick(stage);
    }
    CHECK(!qd_stage_is_walking(stage, nora) && qd_stage_is_near(stage, nora, mark(MARK_STREET_DOOR), 0));
    /* Pushed towards the road for a long time, she stops at the kerb. */
    qd_stage_shot(stage, (QdRef){QD_TYPE_SHOT, SHOT_STREET_FOLLOW}, 0);
    for (int tick = 0; tick < 200; tick++) {
        qd_stage_steer(stage, nora, 100, 0);
        qd_stage_tick(stage);
    }
    CHECK_NEAR(qd_stage_actor(stage, nora)->at.x, -2130, 20);
}

static float hand_height(QdFigure *figure, QdStage *stage) {
    qd_figure_pose(figure, stage, qd_stage_actor(stage, nora), 0);
    return figure->pose.world[model_find_node(figure->model, model_key("RightHand"))].m[13];
}

/* The talking clip starts with the hand raised, so a cut to it would jump. */
static void check_blending(QdStage *stage, Gpu *gpu) {
    QdFigure *figure = qd_figure_open(gpu, stage->registry, nora);
    qd_stage_place(stage, nora, mark(MARK_STREET_START));
    float start = hand_height(figure, stage);
    float last = start;
    qd_stage_animate(stage, nora, (QdRef){QD_TYPE_ANIM_DATA, CLIP_TALK}, 10, true);
    for (int tick = 0; tick <= 10; tick++) {
        CHECK_NEAR(hand_height(figure, stage), last, 0.07);
        last = hand_height(figure, stage);
        qd_stage_tick(stage);
    }
    CHECK(last > start + 0.2F);
    qd_figure_close(figure);
}

enum { FIRST_LOUD_TICK = 55, LOUD_TICKS = 12, LINE_TICKS = 90 };

/* Silence, but for a shout that runs from one block into the next. */
static void add_shout(Buffer *out, size_t second, const void *context) {
    uint8_t loudness[LINE_TICKS] = {0};
    (void)context;
    for (size_t i = 0; i < LOUD_TICKS; i++)
        loudness[FIRST_LOUD_TICK + i] = 9;
    demo_face_block(out, "Ah", loudness, LINE_TICKS, second);
}

static void check_lips(QdStage *stage, Gpu *gpu) {
    QdFigure *figure = qd_figure_open(gpu, stage->registry, nora);
    qd_stage_speak(stage, nora, (QdRef){QD_TYPE_SPEECH, 1});
    for (int tick = 0; tick < 20 * DEMO_TICK_RATE; tick++) {
        qd_figure_pose(figure, stage, qd_stage_actor(stage, nora), 1);
        float jaw = pose_shape_weight(&figure->pose, model_key("JawOpen"));
        if (tick > FIRST_LOUD_TICK && tick < FIRST_LOUD_TICK + LOUD_TICKS - 1)
            CHECK(jaw > 0.9F);
        else if (tick < FIRST_LOUD_TICK - 1 || tick > FIRST_LOUD_TICK + LOUD_TICKS)
            CHECK(jaw < 0.1F);
        qd_stage_tick(stage);
    }
    qd_figure_close(figure);
}

static void check_hearing(QdStage *stage) {
    SoundPosition heard;
    qd_stage_shot(stage, (QdRef){QD_TYPE_SHOT, SHOT_STREET_WIDE}, 0);
    REQUIRE(qd_stage_hear(stage, mark(MARK_STREET_START), &heard));
    CHECK(heard.x < -1 && heard.z > 1);
    CHECK(!qd_stage_hear(stage, mark(999), &heard));
}

TEST(stage_moves_blends_and_voices_the_demos_characters) {
    Fault fault = {0};
    Window *window = window_open_hidden(8, 8, &fault);
    REQUIRE(CHECK_NO_FAULT(&fault));
    DemoArchive *archive = demo_archive_open();
    MemorySet set;
    Arena arena = {0};
    demo_add_scenes(archive);
    demo_add_speech(archive, CONTAINER_BOOT,
                    &(DemoSpeech){1, "shout", demo_story_file(&arena, "sound/arrive.mp3"), .add_face = add_shout});
    arena_free(&arena);
    memory_set_open(&set, archive);
    QdStage *stage = qd_stage_open(set.registry);
    qd_stage_show(stage, street, true);
    check_walking(stage);
    check_blending(stage, window_gpu(window));
    check_lips(stage, window_gpu(window));
    check_hearing(stage);
    qd_stage_close(stage);
    memory_set_close(&set);
    window_close(window);
}
