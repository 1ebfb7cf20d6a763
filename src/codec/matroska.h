/* Writes a lossless Matroska file through FFmpeg: FFV1 pictures and PCM sound. Add both in the order of their times, so
 * that little has to be held back. */
#pragma once
#include "base/sink.h"

enum { MATROSKA_MAX_TRACKS = 32 };

typedef struct {
    int width, height, display_height;
    bool is_yuv; /* 4:2:0 in three planes; else one plane of blue, green, red and an unused byte */
    double fps;
    int track_count;
    struct {
        int rate, channels;
    } tracks[MATROSKA_MAX_TRACKS];
} MatroskaPlan;

typedef struct Matroska Matroska;

/* `file` names the movie in messages. It and the fault serve every later call too. */
Matroska *matroska_open(const MatroskaPlan *plan, Sink *sink, const char *file, Fault *fault);
bool matroska_add_picture(Matroska *writer, const uint8_t *const planes[3], const int strides[3], int64_t start_us,
                          int64_t duration_us);
bool matroska_add_sound(Matroska *writer, int track, const int16_t *samples, size_t frames);
/* Finishes the file unless the fault is set, and releases the writer. Accepts NULL. */
bool matroska_close(Matroska *writer);
