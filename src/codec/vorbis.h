/* Decodes bare Vorbis packets, for containers other than Ogg. It runs on FFmpeg. */
#pragma once
#include "base/fault.h"
#include "codec/pcm.h"

typedef struct {
    int rate, channels;
    unsigned short_block, long_block; /* as powers of two */
    Bytes setup;                      /* the third header, without its type and the word "vorbis" */
} VorbisHeaders;

typedef struct VorbisDecoder VorbisDecoder;

/* `file` is for messages, and must outlive the decoder. */
VorbisDecoder *vorbis_open(const VorbisHeaders *headers, const char *file, Fault *fault);
/* Appends interleaved samples; the first packet gives none. `offset` is for messages. */
bool vorbis_decode(VorbisDecoder *decoder, Bytes packet, uint64_t offset, Pcm *out, Fault *fault);
/* Accepts NULL. */
void vorbis_close(VorbisDecoder *decoder);
