/* Decodes the chunks of a Smacker frame. Each function takes a reader over one chunk, and sets its fault. */
#pragma once
#include "base/cpu.h"
#include "codec/pcm.h"
#include "codec/smacker/file.h"
#include "codec/smacker/tree.h"

/* The four trees that serve a whole movie. Starts zeroed. */
typedef struct {
    SmackerTree map, colour, full, type;
    CpuLevel cpu;
} SmackerTrees;

bool smacker_read_trees(SmackerTrees *trees, const SmackerFile *file, Fault *fault);
void smacker_trees_free(SmackerTrees *trees);

/* Patches the picture before, which starts as all zeros. */
bool smacker_decode_picture(const SmackerFile *file, const SmackerTrees *trees, Reader *chunk, uint8_t *pixels);
/* Makes the new palette from the one before, which starts as all zeros. */
bool smacker_decode_palette(Reader *chunk, uint8_t palette[256][3]);
bool smacker_decode_sound(const SmackerTrack *track, Reader *chunk, Pcm *out);
