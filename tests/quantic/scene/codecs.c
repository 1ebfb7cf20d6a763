/* The two animation codecs of our own. */
#include "asset/pose.h"
#include "base/random.h"
#include "harness/check.h"
#include "quantic/cast.h"
#include "quantic/formats/scene/clips.h"
#include "quantic/formats/speech.h"
#include "quantic/scene/clip_writer.h"
#include "quantic/scene/memory_set.h"
#include "quantic/scene/rig.h"
#include "quantic/story.h"

#include <string.h>

enum { TRACKS = 3, SCALARS = 2, NUMBERS = TRACKS * QD_DELTA_TRACK_CHANNELS };

static Clip *through_the_codec(const Clip *shape, ClipFrames frames) {
    QdRef ref = {QD_TYPE_ANIM_DATA, 1};
    DemoArchive *archive = demo_archive_open();
    MemorySet set;
    Fault fault = {0};
    demo_write_clip(demo_object(archive, 1, ref, "clip"), shape, frames);
    memory_set_open(&set, archive);
    Clip *clip = qd_clip_open(qd_registry_get(set.registry, ref), &fault);
    CHECK_NO_FAULT(&fault);
    memory_set_close(&set);
    return clip;
}

static void check_frame(ClipFrames actual, const float *numbers, const float *scalars) {
    float read[NUMBERS];
    memcpy(read, actual.tracks, sizeof read);
    for (size_t i = 0; i < NUMBERS; i++)
        CHECK_NEAR(read[i], numbers[i], (i % QD_DELTA_TRACK_CHANNELS < 4 ? CLIP_ROTATION_STEP : CLIP_OTHER_STEP) / 2);
    for (size_t i = 0; i < SCALARS; i++)
        CHECK_NEAR(actual.scalars[i], scalars[i], CLIP_OTHER_STEP / 2);
}

TEST(body_codec_keeps_each_number_within_half_a_step) {
    Random random = {5};
    for (int round = 0; round < 25; round++) {
        Clip shape = {.name = "clip",
                      1.0F / 30,
                      1 + random_below(&random, 90),
                      1 + random_below(&random, 40),
                      TRACKS,
                      SCALARS,
                      (uint32_t[]){1, 2, 3, 4, 5}};
        float *numbers = NEW_ARRAY(float, shape.frames *NUMBERS);
        float *scalars = NEW_ARRAY(float, shape.frames *SCALARS);
        for (size_t i = 0; i < shape.frames * NUMBERS; i++)
            numbers[i] =
                (i < NUMBERS ? 0 : numbers[i - NUMBERS]) + (random_unit(&random) - 0.5F) * (float)(round * round) / 50;
        for (size_t i = 0; i < shape.frames * SCALARS; i++)
            scalars[i] = random_unit(&random);
        Clip *clip = through_the_codec(&shape, (ClipFrames){(Transform *)numbers, scalars});
        for (size_t i = 0; i < 2 * shape.frames; i++) {
            size_t at = i < shape.frames ? i : (size_t)random_below(&random, (int)shape.frames);
            ClipFrames frame;
            if (CHECK(clip_frame(clip, at, &frame, &(Fault){0})))
                check_frame(frame, numbers + at * NUMBERS, scalars + at * SCALARS);
        }
        clip_close(clip);
        free(numbers);
        free(scalars);
    }
}

TEST(clips_mix_between_frames_and_with_each_other) {
    Transform tracks[] = {TRANSFORM_IDENTITY, {quat_about(vec3(0, 0, 1), 2), {4, 0, 0}, {1, 1, 1}}};
    Clip shape = {.name = "clip", 0.5F, 2, 1, 1, 1, (uint32_t[]){model_key("bone"), 7}};
    Clip *clip = through_the_codec(&shape, (ClipFrames){tracks, (float[]){0, 1}});
    Model *model = model_new();
    Pose pose;
    model_add_node(model, "bone", MODEL_NONE);
    pose_open(&pose, model);
    CHECK(pose_play(&pose, clip, 0.125F, 1, &(Fault){0}));
    CHECK_NEAR(pose.local[0].rotation.z, sin(0.25), 0.001);
    CHECK_NEAR(pose.local[0].translation.x, 1, 0.001);
    CHECK(pose_play(&pose, clip, 9, 0.5F, &(Fault){0}));
    CHECK_NEAR(pose.local[0].rotation.z, sin(0.625), 0.001);
    CHECK_NEAR(pose.local[0].translation.x, 2.5, 0.001);
    CHECK_NEAR(pose_shape_weight(&pose, 7), 0.625, 0.001);
    pose_close(&pose);
    model_free(model);
    clip_close(clip);
}

TEST(face_codec_keeps_each_weight_within_its_tolerance) {
    Random random = {6};
    for (int round = 0; round < 200; round++) {
        FaceSamples samples = {random_next(&random), {random_unit(&random)}};
        for (size_t tick = 1; tick <= QD_FACE_TICKS; tick++)
            samples.weights[tick] =
                float_saturate(samples.weights[tick - 1] + (random_unit(&random) - 0.5F) * round / 100);
        Buffer block = {0};
        QdFaceBlock face;
        demo_write_face(&block, &samples, 1);
        REQUIRE(qd_face_read(buffer_bytes(&block), "face", &face, &(Fault){0}) && face.count == 1);
        CHECK_EQUAL(face.curves[0].key, samples.key);
        for (size_t tick = 0; tick <= QD_FACE_TICKS; tick++)
            CHECK_NEAR(qd_face_weight(face.curves, (float)tick), samples.weights[tick], FACE_TOLERANCE);
        buffer_free(&block);
    }
}

TEST(face_codec_passes_over_a_stream_that_is_not_ours) {
    QdFaceBlock face;
    Fault fault = {0};
    CHECK(qd_face_read((Bytes){(const uint8_t *)"retail bytes", 12}, "face", &face, &fault) && face.count == 0);
    CHECK(!qd_face_read((Bytes){(const uint8_t *)QD_FACE_MAGIC "\1abc", 8}, "face", &face, &fault));
}

/* docs/formats/quantic-animation.md quotes this ratio and the next. */
TEST(body_codec_shrinks_the_demos_clips) {
    Workshop shop = {demo_archive_open(), 1};
    MemorySet set;
    double plain = 0;
    double packed = 0;
    rig_write_motions(&shop);
    memory_set_open(&set, shop.archive);
    for (uint32_t id = CLIP_IDLE; id <= CLIP_WIND; id++) {
        const QdObject *object = qd_registry_get(set.registry, (QdRef){QD_TYPE_ANIM_DATA, id});
        const Clip *shape = &((const QdClipHeader *)qd_object_data(object, QD_GIVES_CLIP))->shape;
        plain +=
            (double)(shape->frames * (shape->track_count * sizeof(Transform) + shape->scalar_count * sizeof(float)));
        packed += object->parts[0].size;
    }
    CHECK_NEAR(plain / packed, 32, 1);
    memory_set_close(&set);
}

TEST(face_codec_shrinks_the_demos_lines) {
    enum { MOVING_SHAPES = 4 };
    DemoArchive *archive = demo_archive_open();
    DemoLines lines = demo_add_lines(archive);
    MemorySet set;
    double plain = 0;
    double packed = 0;
    memory_set_open(&set, archive);
    for (uint32_t id = 1; id <= lines.lengths.count; id++) {
        QdBlocks blocks = {0};
        CHECK(qd_speech_blocks(qd_registry_get(set.registry, (QdRef){QD_TYPE_SPEECH, id}), &blocks, &(Fault){0}));
        ARRAY_EACH (const QdBlock, block, &blocks.list) {
            plain += sizeof(float) * QD_FACE_TICKS * MOVING_SHAPES;
            packed += block->face.size;
        }
        ARRAY_FREE(&blocks.list);
    }
    CHECK_NEAR(plain / packed, 7, 0.5);
    memory_set_close(&set);
    ARRAY_FREE(&lines.lengths);
    arena_free(&lines.arena);
}
