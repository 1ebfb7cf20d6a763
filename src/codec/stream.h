/* Decodes one stream of a Bink, Ogg Vorbis or MP3 file through FFmpeg. The file is read from a Source, which the stream
 * keeps alive; FFmpeg opens nothing itself and never guesses the container. */
#pragma once
#include "base/source.h"
#include "codec/pcm.h"

typedef enum { CONTAINER_BINK, CONTAINER_OGG, CONTAINER_MP3 } Container;

typedef struct Stream Stream;

/* Bink's picture is stream 0, and its sound tracks follow. */
Stream *stream_open(Source *source, Container container, int number, Fault *fault);
/* Accepts NULL. */
void stream_close(Stream *stream);

/* Each is false at the end, or on a fault. */
bool stream_next_sound(Stream *stream, int *rate, int *channels, Pcm *out, Fault *fault);
/* 4:2:0 planes of exactly that size, valid until the next call. */
bool stream_next_picture(Stream *stream, int width, int height, const uint8_t *planes[3], int strides[3], Fault *fault);
