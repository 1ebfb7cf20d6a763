/* Decodes bare MPEG audio frames, for containers that cut a stream into blocks of their own. The decoder keeps its
 * state from call to call, as layer III's bit reservoir needs, and nothing is trimmed: every frame gives all of its
 * samples. It runs on FFmpeg, so opening fails with advice where that is absent. */
#pragma once
#include "base/fault.h"
#include "codec/pcm.h"

typedef struct {
    int rate, channels;
    size_t size;   /* in bytes, with the header */
    size_t frames; /* samples for each channel */
} Mp3Frame;

/* Reads a frame's four-byte header, without FFmpeg. False if the bytes do not begin with one. */
bool mp3_frame_header(Bytes bytes, Mp3Frame *out);

typedef struct Mp3Decoder Mp3Decoder;

/* `file` is for messages. */
Mp3Decoder *mp3_open(const char *file, Fault *fault);
/* Takes the next bytes of the stream and appends the interleaved samples of each frame that is now whole; the start of
 * an unfinished frame waits for the next call. Zero bytes between frames are padding. `offset` is where the bytes lie
 * in the file, for messages. A frame whose rate or channels differ from the first is a fault. */
bool mp3_decode(Mp3Decoder *decoder, Bytes bytes, uint64_t offset, Pcm *out, Fault *fault);
/* Forgets the stream, to start again. */
void mp3_reset(Mp3Decoder *decoder);
/* Accepts NULL. */
void mp3_close(Mp3Decoder *decoder);
