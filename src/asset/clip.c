#include "asset/clip.h"

#include "base/limits.h"
#include "base/memory.h"

enum { MOST_FRAMES = 1 << 20, MOST_CHANNELS = 1 << 16 };
#define SHORTEST_FRAME 1e-4F
#define LONGEST_FRAME 60.0F

void *clip_new(size_t struct_size) {
    Clip *clip = memory_alloc(1, struct_size);
    clip->name = "clip";
    return clip;
}

bool clip_check(const Clip *clip, const char *file, Fault *fault) {
    if (clip->frames == 0 || clip->frames > MOST_FRAMES || clip->frames_per_block == 0)
        return fault_in(fault, file, "a clip must have 1 to %d frames, not %zu in blocks of %zu", MOST_FRAMES,
                        clip->frames, clip->frames_per_block);
    if (clip->track_count > MOST_CHANNELS || clip->scalar_count > MOST_CHANNELS)
        return fault_in(fault, file, "a clip may have at most %d tracks", MOST_CHANNELS);
    if (!(clip->frame_seconds >= SHORTEST_FRAME && clip->frame_seconds <= LONGEST_FRAME))
        return fault_in(fault, file, "a frame cannot last %g seconds", (double)clip->frame_seconds);
    uint64_t frame_size = clip->track_count * sizeof(Transform) + clip->scalar_count * sizeof(float);
    return limit_in_memory(frame_size * clip->frames, file, fault);
}

void clip_close(Clip *clip) {
    if (!clip)
        return;
    if (clip->close)
        clip->close(clip);
    arena_free(&clip->arena);
    free(clip);
}

float clip_seconds(const Clip *clip) {
    return (float)(clip->frames - 1) * clip->frame_seconds;
}

size_t clip_block_frames(const Clip *clip, size_t block) {
    return MIN(clip->frames_per_block, clip->frames - block * clip->frames_per_block);
}

static bool hold_block(Clip *clip, ClipBlock *held, size_t block, Fault *fault) {
    if (held->number == block + 1)
        return true;
    if (!held->frames.tracks) {
        size_t frames = clip_block_frames(clip, 0);
        held->frames.tracks = ARENA_NEW(&clip->arena, Transform, frames * clip->track_count);
        held->frames.scalars = ARENA_NEW(&clip->arena, float, frames * clip->scalar_count);
    }
    held->number = clip->decode(clip, block, held->frames, fault) ? block + 1 : 0;
    return held->number != 0;
}

bool clip_frame(Clip *clip, size_t frame, ClipFrames *out, Fault *fault) {
    frame = MIN(frame, clip->frames - 1);
    size_t block = frame / clip->frames_per_block;
    size_t within = frame % clip->frames_per_block;
    ClipBlock *held = &clip->held[block % COUNT_OF(clip->held)];
    if (!hold_block(clip, held, block, fault))
        return false;
    out->tracks = held->frames.tracks + within * clip->track_count;
    out->scalars = held->frames.scalars + within * clip->scalar_count;
    return true;
}
