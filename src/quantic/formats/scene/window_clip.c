/* Detroit's clips: windows of a few frames, each a full first frame and then one byte of difference for each number. */
#include "quantic/formats/scene/clips.h"

#include <string.h>

enum {
    HAS_TRACK_BYTES = 0x2,
    HAS_KEYS = 0x40,
    HAS_LATE_RECORDS = 0x100,
    HAS_CONSTANTS = 0x200,
    HAS_SCALARS = 0x400,
    HAS_ACTOR_HEIGHT = 0x2000,
    HAS_EARLY_RECORDS = 0x4000,
    NEEDED_FLAGS = HAS_TRACK_BYTES | HAS_KEYS | 0x800,
    FOREIGN_FLAGS = 0x1000 | 0x8000,
};

enum { MOVES_TRANSLATION = 1, MOVES_ROTATION = 2, MOVES_SCALE = 8 };
enum { RANGES = 256, KEY_ROW_SIZE = 8, RECORD_SIZE = 12, CONSTANT_SIZE = 16, TRACK_NUMBERS = 10 };

/* One moving number, by its place among the floats of a frame: tracks, then scalars. */
typedef struct {
    uint32_t place;
    uint32_t range; /* the place of its range number */
    bool is_rotation;
} Mover;

typedef struct {
    bool big_endian;
    float low[RANGES], high[RANGES];
    float *still; /* a frame of the numbers that do not move */
    Mover *movers;
    size_t number_count, mover_count, range_count, first_frame_size;
} Coding;

typedef struct {
    QdClipHeader header;
    Coding coding;
} WindowHeader;

typedef struct {
    Clip clip;
    Coding coding;
    Source *samples;
} WindowClip;

/* The rows of a header that say what moves. */
typedef struct {
    uint16_t *first_constants;
    const uint8_t *moves;
    Reader constants;
} TrackRows;

static size_t ranges_size(const WindowClip *self) {
    return self->clip.frames_per_block == 1 ? 0 : (self->coding.range_count + 3) / 4 * 4;
}

static uint64_t window_size(const WindowClip *self, size_t frames) {
    return ranges_size(self) + self->coding.first_frame_size + (uint64_t)(frames - 1) * self->coding.mover_count;
}

static void store_frame(const Clip *clip, const float *numbers, size_t frame, ClipFrames out) {
    memcpy(out.tracks + frame * clip->track_count, numbers, clip->track_count * sizeof(Transform));
    memcpy(out.scalars + frame * clip->scalar_count, numbers + clip->track_count * TRACK_NUMBERS,
           clip->scalar_count * sizeof(float));
}

static void decode_window(const WindowClip *self, Reader *r, size_t frames, ClipFrames out) {
    const Coding *coding = &self->coding;
    const Mover *end = coding->movers + coding->mover_count;
    const uint8_t *ranges = reader_take(r, ranges_size(self));
    float *first = memory_copy(coding->still, coding->number_count * sizeof(float));
    for (const Mover *mover = coding->movers; mover < end; mover++)
        first[mover->place] = mover->is_rotation ? (float)reader_u16(r) / 32767 - 1 : qd_read_number(r);
    store_frame(&self->clip, first, 0, out);
    float *later = memory_copy(first, coding->number_count * sizeof(float));
    for (size_t frame = 1; frame < frames && reader_ok(r); frame++) {
        for (const Mover *mover = coding->movers; mover < end; mover++) {
            uint8_t range = ranges[mover->range];
            float share = (float)reader_u8(r) / 255;
            later[mover->place] = first[mover->place] + float_mix(coding->low[range], coding->high[range], share);
        }
        store_frame(&self->clip, later, frame, out);
    }
    free(first);
    free(later);
}

static bool window_decode(Clip *clip, size_t block, ClipFrames out, Fault *fault) {
    const WindowClip *self = (const WindowClip *)clip;
    size_t frames = clip_block_frames(clip, block);
    uint64_t offset = block * window_size(self, clip->frames_per_block);
    Arena arena = {0};
    Bytes bytes;
    if (source_load(self->samples, offset, window_size(self, frames), &arena, &bytes, fault)) {
        Reader r = reader_over(bytes, self->samples->name, fault);
        r.origin = offset;
        r.big_endian = self->coding.big_endian;
        decode_window(self, &r, frames, out);
    }
    arena_free(&arena);
    return !fault->failed;
}

static void window_close(Clip *clip) {
    source_release(((WindowClip *)clip)->samples);
}

static Clip *window_open(const QdClipHeader *header, Source *samples) {
    WindowClip *self = clip_new(sizeof *self);
    Coding *coding = &self->coding;
    *coding = ((const WindowHeader *)header)->coding;
    coding->still = arena_copy(&self->clip.arena, coding->still, coding->number_count * sizeof(float));
    coding->movers = arena_copy(&self->clip.arena, coding->movers, coding->mover_count * sizeof(Mover));
    self->samples = samples;
    self->clip.decode = window_decode;
    self->clip.close = window_close;
    return &self->clip;
}

/* A channel either joins the movers or takes the track's next constant. */
static void add_channel(Coding *coding, Reader *constants, size_t place, size_t width, bool moves) {
    bool is_rotation = width == 4;
    for (size_t i = 0; i < width && moves; i++) {
        coding->range_count += i == 0 || !is_rotation;
        coding->movers[coding->mover_count++] =
            (Mover){(uint32_t)(place + i), (uint32_t)coding->range_count - 1, is_rotation};
        coding->first_frame_size += is_rotation ? sizeof(uint16_t) : sizeof(float);
    }
    if (moves)
        return;
    Reader constant = reader_part(constants, CONSTANT_SIZE);
    for (size_t i = 0; i < width; i++)
        coding->still[place + i] = qd_read_number(&constant);
}

static void plan_channels(Coding *coding, const Clip *shape, TrackRows *rows, Arena *arena) {
    coding->number_count = shape->track_count * TRACK_NUMBERS + shape->scalar_count;
    coding->still = ARENA_NEW(arena, float, coding->number_count);
    coding->movers = ARENA_NEW(arena, Mover, coding->number_count);
    Reader *constants = &rows->constants;
    for (size_t i = 0; i < shape->track_count + shape->scalar_count; i++) {
        constants->pos = MIN((size_t)rows->first_constants[i] * CONSTANT_SIZE, constants->size);
        unsigned moves = rows->moves[i];
        if (i < shape->track_count) {
            add_channel(coding, constants, i * TRACK_NUMBERS, 4, moves & MOVES_ROTATION);
            add_channel(coding, constants, i * TRACK_NUMBERS + 4, 3, moves & MOVES_TRANSLATION);
            add_channel(coding, constants, i * TRACK_NUMBERS + 7, 3, moves & MOVES_SCALE);
        } else {
            size_t place = shape->track_count * (TRACK_NUMBERS - 1) + i;
            add_channel(coding, constants, place, 1, moves & MOVES_TRANSLATION);
        }
    }
}

static TrackRows read_track_rows(Reader *r, Arena *arena, uint32_t flags, Clip *shape) {
    size_t count = shape->track_count + shape->scalar_count;
    TrackRows rows = {.first_constants = ARENA_NEW(arena, uint16_t, count)};
    shape->keys = ARENA_NEW(arena, uint32_t, count);
    if (flags & HAS_EARLY_RECORDS)
        qd_skip_records(r, RECORD_SIZE);
    for (size_t i = 0; i < count; i++) {
        shape->keys[i] = reader_u32(r);
        reader_skip(r, 2);
        rows.first_constants[i] = reader_u16(r);
    }
    if (flags & HAS_LATE_RECORDS)
        qd_skip_records(r, RECORD_SIZE);
    reader_skip(r, flags & HAS_ACTOR_HEIGHT ? 5 : 0);
    rows.moves = reader_take(r, count);
    rows.constants = reader_part(r, flags & HAS_CONSTANTS ? qd_read_count(r, CONSTANT_SIZE) * CONSTANT_SIZE : 0);
    return rows;
}

static bool read_known_flags(Reader *r, uint32_t *flags) {
    uint32_t form = reader_u32(r);
    uint32_t first = reader_u32(r);
    uint32_t second = reader_u32(r);
    *flags = reader_u32(r);
    return form == 2 && first != 0 && first != UINT32_MAX && second != 0 && (*flags & NEEDED_FLAGS) == NEEDED_FLAGS &&
           !(*flags & FOREIGN_FLAGS);
}

const void *qd_read_window_clip(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    WindowHeader *self = ARENA_NEW(object->arena, WindowHeader, 1);
    Clip *shape = &self->header.shape;
    self->header.codec = "Detroit's windows";
    self->coding.big_endian = object->big_endian;
    uint32_t flags = 0;
    if (!read_known_flags(r, &flags)) {
        reader_skip(r, reader_left(r));
        return self;
    }
    shape->frames = reader_u32(r);
    shape->track_count = qd_read_count(r, KEY_ROW_SIZE);
    shape->frame_seconds = reader_f32(r);
    shape->scalar_count = flags & HAS_SCALARS ? qd_read_count(r, KEY_ROW_SIZE) : 0;
    TrackRows rows = read_track_rows(r, object->arena, flags, shape);
    shape->frames_per_block = reader_u32(r);
    reader_skip(r, 1);
    for (size_t i = 0; i < (size_t)2 * RANGES && shape->frames_per_block != 1; i++)
        (i < RANGES ? self->coding.low : self->coding.high)[i % RANGES] = qd_read_number(r);
    qd_skip_records(r, 1);
    if (qd_clip_header_finish(&self->header, r))
        plan_channels(&self->coding, shape, &rows, object->arena);
    self->header.open = window_open;
    return self;
}
