/* Our body codec. Each block starts from a keyframe. Every later value is predicted to go on changing as it last did,
 * and only the miss is stored, in as few bits as that channel needs in that block. */
#include "base/bits.h"
#include "quantic/formats/scene/clips.h"

#include <string.h>

typedef struct {
    float rotation_step, other_step;
    uint32_t *block_ends;
    size_t block_count;
} Coding;

typedef struct {
    QdClipHeader header;
    Coding coding;
} DeltaHeader;

typedef struct {
    Clip clip;
    Coding coding;
    Source *samples;
} DeltaClip;

/* Even codes are zero and up, odd ones are below it. The result wraps round, as the sums of damaged data may. */
static uint32_t read_signed(BitReader *bits, unsigned width) {
    uint32_t code = bits_read(bits, width);
    return code >> 1 ^ (0 - (code & 1));
}

static void decode_channel(BitReader *bits, float step, size_t frames, void *first, size_t stride) {
    uint32_t value = read_signed(bits, bits_read(bits, QD_DELTA_WIDTH_BITS));
    uint32_t change = read_signed(bits, bits_read(bits, QD_DELTA_WIDTH_BITS));
    unsigned width = bits_read(bits, QD_DELTA_WIDTH_BITS);
    for (size_t frame = 0; frame < frames; frame++) {
        change += frame >= 2 ? read_signed(bits, width) : 0;
        value += frame >= 1 ? change : 0;
        float number = (float)(int32_t)value * step;
        memcpy((uint8_t *)first + frame * stride, &number, sizeof number);
    }
}

static void decode_block(const DeltaClip *self, BitReader *bits, size_t frames, ClipFrames out) {
    const Clip *clip = &self->clip;
    for (size_t channel = 0; channel < clip->track_count * QD_DELTA_TRACK_CHANNELS; channel++) {
        bool is_rotation = channel % QD_DELTA_TRACK_CHANNELS < 4;
        decode_channel(bits, is_rotation ? self->coding.rotation_step : self->coding.other_step, frames,
                       (uint8_t *)out.tracks + channel * sizeof(float), clip->track_count * sizeof(Transform));
    }
    for (size_t i = 0; i < clip->scalar_count; i++)
        decode_channel(bits, self->coding.other_step, frames, out.scalars + i, clip->scalar_count * sizeof(float));
}

static bool delta_decode(Clip *clip, size_t block, ClipFrames out, Fault *fault) {
    const DeltaClip *self = (const DeltaClip *)clip;
    uint32_t start = block > 0 ? self->coding.block_ends[block - 1] : 0;
    Arena arena = {0};
    Bytes bytes;
    if (source_load(self->samples, start, self->coding.block_ends[block] - start, &arena, &bytes, fault)) {
        BitReader bits = {bytes.data, bytes.size, 0};
        decode_block(self, &bits, clip_block_frames(clip, block), out);
        if (bits_overrun(&bits))
            fault_at(fault, self->samples->name, start, "block %zu of the clip is cut short", block);
    }
    arena_free(&arena);
    return !fault->failed;
}

static void delta_close(Clip *clip) {
    source_release(((DeltaClip *)clip)->samples);
}

static Clip *delta_open(const QdClipHeader *header, Source *samples) {
    DeltaClip *self = clip_new(sizeof *self);
    Coding *coding = &self->coding;
    *coding = ((const DeltaHeader *)header)->coding;
    coding->block_ends = arena_copy(&self->clip.arena, coding->block_ends, coding->block_count * sizeof(uint32_t));
    self->samples = samples;
    self->clip.decode = delta_decode;
    self->clip.close = delta_close;
    return &self->clip;
}

static void check_blocks(Reader *r, const Clip *shape, const Coding *coding) {
    if (coding->block_count != (shape->frames - 1) / shape->frames_per_block + 1)
        reader_fail(r, "%zu blocks do not hold %zu frames", coding->block_count, shape->frames);
    for (size_t i = 1; i < coding->block_count; i++)
        if (coding->block_ends[i] < coding->block_ends[i - 1])
            reader_fail(r, "block %zu of the clip ends before it starts", i);
}

const void *qd_read_delta_clip(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    DeltaHeader *self = ARENA_NEW(object->arena, DeltaHeader, 1);
    Clip *shape = &self->header.shape;
    self->header.codec = "our delta bitstream";
    self->header.open = delta_open;
    shape->name = qd_read_text(r, object);
    shape->frames = reader_u32(r);
    shape->frames_per_block = reader_u8(r);
    shape->frame_seconds = reader_f32(r);
    self->coding.rotation_step = float_saturate(reader_f32(r));
    self->coding.other_step = float_saturate(reader_f32(r));
    size_t track_count = reader_u32(r);
    size_t key_count = 0;
    shape->keys = qd_read_numbers(r, object, &key_count);
    shape->track_count = MIN(track_count, key_count);
    shape->scalar_count = key_count - shape->track_count;
    self->coding.block_ends = qd_read_numbers(r, object, &self->coding.block_count);
    if (qd_clip_header_finish(&self->header, r))
        check_blocks(r, shape, &self->coding);
    return self;
}
