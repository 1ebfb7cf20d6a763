/* The layout of a Smacker file: its header, and where each frame's chunks lie. See docs/formats/smacker.md. A
 * SmackerFile keeps its source alive and steps through the frames in order; a movie's picture and each of its sound
 * tracks use one of their own. */
#pragma once
#include "base/reader.h"
#include "base/source.h"

enum { SMACKER_TRACKS = 7 };

/* In the order in which they lie in a frame. Track t is SMACKER_SOUND + t. */
typedef enum { SMACKER_PALETTE, SMACKER_SOUND, SMACKER_PICTURE = SMACKER_SOUND + SMACKER_TRACKS } SmackerChunk;

typedef struct {
    int rate; /* 0 when the track is not used */
    int channels, sample_size;
    bool is_packed, is_bink;
} SmackerTrack;

typedef struct {
    Source *source;
    bool version_4, has_ring_frame, half_height;
    int width, height;
    size_t frames; /* with the ring frame */
    int64_t frame_us;
    SmackerTrack tracks[SMACKER_TRACKS];
    uint64_t trees_at, trees_size;

    Bytes sizes, contents;
    size_t next_frame;
    uint64_t frame_at, frame_end;
    Buffer chunk;
    Arena arena;
} SmackerFile;

bool smacker_recognise(Bytes head);
/* Close the file even after a fault. */
bool smacker_open(SmackerFile *file, Source *source, Fault *fault);
void smacker_close(SmackerFile *file);

void smacker_rewind(SmackerFile *file);
/* Steps to the first frame, then to each next one. False at the end, or on a fault. */
bool smacker_next_frame(SmackerFile *file, Fault *fault);
bool smacker_has_chunk(const SmackerFile *file, SmackerChunk chunk);
/* A chunk that the frame has, without its length prefix. Valid until the next one is read. */
bool smacker_read_chunk(SmackerFile *file, SmackerChunk chunk, Reader *out, Fault *fault);
