/* Wwise's Vorbis, turned back into standard Vorbis. Wwise puts it in a RIFF file, drops the fields that never vary,
 * and names its codebooks by number in a library that is part of its player and not of any sound. */
#pragma once
#include "base/buffer.h"
#include "base/reader.h"
#include "codec/vorbis.h"

typedef struct {
    VorbisHeaders headers;
    uint32_t frames;
    Reader packets; /* at the next one */

    Buffer setup; /* behind headers.setup */
    unsigned mode_bits;
    uint64_t long_modes; /* a bit for each mode */
    bool was_long;
} WwiseVorbis;

/* By the coding that its RIFF header names. */
bool wwise_is_vorbis(Bytes riff);
/* `library` is a file of packed codebooks. The RIFF must outlive *out, which is to be freed even after a fault. */
bool wwise_open(Bytes riff, Bytes library, const char *file, WwiseVorbis *out, Fault *fault);
/* Replaces the buffer's contents with a standard packet. False at the end, or on a fault. */
bool wwise_next_packet(WwiseVorbis *wwise, Buffer *out, Fault *fault);
void wwise_free(WwiseVorbis *wwise);

/* wwise_setup.c: fills in the setup and the modes. Returns NULL, or what is wrong. */
const char *wwise_restore_setup(WwiseVorbis *wwise, Bytes packed, Bytes library);
