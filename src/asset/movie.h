/* A movie being decoded frame by frame. It keeps alive what it reads from. An implementation puts a Movie first in its
 * own struct. */
#pragma once
#include "asset/picture.h"
#include "asset/sound.h"

/* Valid until the next call on its movie. Exactly one of picture and yuv is given. */
typedef struct {
    const Picture *picture;
    const uint8_t *yuv[3]; /* 4:2:0 */
    int yuv_stride[3];
    int64_t start_us, duration_us;
} MovieFrame;

typedef struct Movie Movie;

struct Movie {
    int width, height;
    int display_height;  /* twice the height for half-height movies */
    int64_t frames;      /* stored, ring frame included */
    bool has_ring_frame; /* the last frame only leads back to the first, and is not shown */
    double fps;
    int tracks; /* of sound */
    /* False at the end, or on a fault. */
    bool (*next_frame)(Movie *movie, MovieFrame *out, Fault *fault);
    bool (*rewind)(Movie *movie, Fault *fault);
    /* An independent stream that may outlive the movie. */
    Sound *(*open_track)(Movie *movie, int track, Fault *fault);
    /* Releases everything, the struct too. */
    void (*close)(Movie *movie);
};
