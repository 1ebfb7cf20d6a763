/* An animation: evenly spaced frames of tracks, which move nodes, and of scalars, which weigh blend shapes. It is
 * decoded a block at a time as it plays, so its length costs no memory, and it keeps alive what it reads from. An
 * implementation puts a Clip first in its own struct, which clip_new allocates. */
#pragma once
#include "base/arena.h"
#include "base/fault.h"
#include "base/vector.h"

typedef struct Clip Clip;

/* One frame, or several in a row. */
typedef struct {
    Transform *tracks;
    float *scalars;
} ClipFrames;

typedef struct {
    size_t number; /* plus one; 0 while it holds none */
    ClipFrames frames;
} ClipBlock;

struct Clip {
    Arena arena;
    const char *name;
    float frame_seconds;
    size_t frames, frames_per_block; /* neither is 0 */
    size_t track_count, scalar_count;
    uint32_t *keys; /* of the tracks, then of the scalars */
    bool (*decode)(Clip *clip, size_t block, ClipFrames out, Fault *fault);
    /* Releases what the implementation holds outside the arena. */
    void (*close)(Clip *clip);
    ClipBlock held[2]; /* an even and an odd one, so that neighbouring frames are always at hand */
};

void *clip_new(size_t struct_size);
/* Checks the counts and the frame time that an implementation has read. */
bool clip_check(const Clip *clip, const char *file, Fault *fault);
/* Accepts NULL. */
void clip_close(Clip *clip);

/* From the first frame to the last. */
float clip_seconds(const Clip *clip);
/* How many frames that block has. */
size_t clip_block_frames(const Clip *clip, size_t block);
/* Valid until a frame two blocks away is asked for. */
bool clip_frame(Clip *clip, size_t frame, ClipFrames *out, Fault *fault);
