/* Encoders for DreamFactory's pictures, sprites and sounds. Each appends to a container, in its byte order. */
#pragma once
#include "asset/sound.h"
#include "base/random.h"
#include "dreamfactory/formats/file_writer.h"
#include "dreamfactory/formats/sprite.h"

typedef struct {
    int width, height;
    const uint8_t *pixels;
    const uint8_t *previous; /* what the decoder's buffer holds; NULL for a picture that stands alone */
    const uint8_t *depth;    /* or NULL */
    Random *whim;            /* picks row modes and run codes by chance, for tests; or NULL */
} DfFrameSource;

void df_encode_frame(DfBlock *out, const DfFrameSource *source);
void df_encode_sprite(DfBlock *out, const DfSprite *sprite);
/* Mono. The 8-bit codec keeps the high byte of samples within half of full scale. */
void df_encode_sound(DfBlock *out, const Samples *samples, int sample_bytes);
