#include "quantic/scene/clip_writer.h"

#include "base/bits.h"
#include "quantic/formats/scene/clips.h"

#include <string.h>

static uint32_t code_of(int32_t value) {
    return value < 0 ? ~((uint32_t)value << 1) : (uint32_t)value << 1;
}

/* A width, and then each value in that many bits. */
static void put_values(BitWriter *bits, const int32_t *values, size_t count) {
    unsigned width = 0;
    for (size_t i = 0; i < count; i++)
        while (code_of(values[i]) >> width)
            width++;
    bits_write(bits, width, QD_DELTA_WIDTH_BITS);
    for (size_t i = 0; i < count; i++)
        bits_write(bits, code_of(values[i]), width);
}

static void put_channel(BitWriter *bits, float step, size_t frames, const void *first, size_t stride) {
    int32_t steps[UINT8_MAX + 1] = {0};
    for (size_t frame = 0; frame < frames; frame++) {
        float number;
        memcpy(&number, (const uint8_t *)first + frame * stride, sizeof number);
        steps[frame] = (int32_t)lrintf(number / step);
    }
    for (size_t order = 1; order <= 2; order++)
        for (size_t frame = frames; frame-- > order;)
            steps[frame] -= steps[frame - 1];
    put_values(bits, steps, 1);
    put_values(bits, steps + 1, 1);
    put_values(bits, steps + 2, frames - MIN(frames, 2));
}

static void put_block(BitWriter *bits, const Clip *shape, ClipFrames all, size_t block) {
    size_t first = block * shape->frames_per_block;
    size_t frames = clip_block_frames(shape, block);
    for (size_t channel = 0; channel < shape->track_count * QD_DELTA_TRACK_CHANNELS; channel++) {
        const uint8_t *number = (const uint8_t *)(all.tracks + first * shape->track_count) + channel * sizeof(float);
        float step = channel % QD_DELTA_TRACK_CHANNELS < 4 ? CLIP_ROTATION_STEP : CLIP_OTHER_STEP;
        put_channel(bits, step, frames, number, shape->track_count * sizeof(Transform));
    }
    for (size_t i = 0; i < shape->scalar_count; i++)
        put_channel(bits, CLIP_OTHER_STEP, frames, all.scalars + first * shape->scalar_count + i,
                    shape->scalar_count * sizeof(float));
    bits->spare = 0;
}

size_t demo_write_clip(DemoObject *object, const Clip *shape, ClipFrames frames) {
    Buffer *body = demo_chunk(object, "OH_CLIP_", 1);
    demo_put_text(body, shape->name);
    buffer_u32be(body, (int64_t)shape->frames);
    buffer_u8(body, (int64_t)shape->frames_per_block);
    buffer_f32be(body, shape->frame_seconds);
    buffer_f32be(body, CLIP_ROTATION_STEP);
    buffer_f32be(body, CLIP_OTHER_STEP);
    buffer_u32be(body, (int64_t)shape->track_count);
    buffer_u32be(body, (int64_t)(shape->track_count + shape->scalar_count));
    for (size_t i = 0; i < shape->track_count + shape->scalar_count; i++)
        buffer_u32be(body, shape->keys[i]);

    size_t blocks = (shape->frames - 1) / shape->frames_per_block + 1;
    BitWriter bits = {0};
    buffer_u32be(body, (int64_t)blocks);
    for (size_t block = 0; block < blocks; block++) {
        put_block(&bits, shape, frames, block);
        buffer_u32be(body, (int64_t)bits.bytes.size);
    }
    size_t size = bits.bytes.size;
    demo_part(object, buffer_bytes(&bits.bytes));
    buffer_free(&bits.bytes);
    return size;
}

static QdFaceCurve curve_through(const FaceSamples *samples, uint32_t ticks) {
    QdFaceCurve curve = {samples->key};
    for (unsigned tick = 0; tick <= QD_FACE_TICKS; tick++) {
        uint8_t weight = (uint8_t)lrintf(float_saturate(samples->weights[tick]) * QD_FACE_FULL_WEIGHT);
        if (ticks >> tick & 1)
            curve.knots[curve.knot_count++] = (QdFaceKnot){(uint8_t)tick, weight};
    }
    return curve;
}

/* Starts from the two ends, and adds a knot where the curve misses most until it is near everywhere. */
static uint32_t choose_knots(const FaceSamples *samples) {
    uint32_t ticks = 0;
    for (uint32_t added = 1 | 1U << QD_FACE_TICKS; added;) {
        ticks |= added;
        added = 0;
        QdFaceCurve curve = curve_through(samples, ticks);
        float worst = FACE_TOLERANCE;
        for (unsigned tick = 0; tick <= QD_FACE_TICKS; tick++) {
            float miss = fabsf(qd_face_weight(&curve, (float)tick) - float_saturate(samples->weights[tick]));
            added = miss > worst ? 1U << tick : added;
            worst = MAX(worst, miss);
        }
    }
    return ticks;
}

void demo_write_face(Buffer *out, const FaceSamples *shapes, size_t count) {
    buffer_text(out, QD_FACE_MAGIC);
    buffer_u8(out, (int64_t)count);
    for (const FaceSamples *samples = shapes; samples < shapes + count; samples++) {
        uint32_t ticks = choose_knots(samples);
        QdFaceCurve curve = curve_through(samples, ticks);
        buffer_u32be(out, curve.key);
        buffer_u32be(out, ticks);
        for (size_t i = 0; i < curve.knot_count; i++)
            buffer_u8(out, curve.knots[i].weight);
    }
}
