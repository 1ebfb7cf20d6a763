/* A movie being decoded frame by frame. It keeps alive what it reads from. An implementation puts a Movie first in its
 * own struct. */
#pragma once
#include "asset/picture.h"
#include "asset/sound.h"

/* Valid until the next call on its movie. Exactly one of picture and yuv is given. A picture may be smaller than
 * the movie. */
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
    int64_t duration_us;     /* where frames differ in length; else 0 */
    int tracks;              /* of sound */
    const char *undecodable; /* why there are no pictures to be had, as with Bink 2; else NULL */
    /* False at the end, or on a fault. */
    bool (*next_frame)(Movie *movie, MovieFrame *out, Fault *fault);
    bool (*rewind)(Movie *movie, Fault *fault);
    /* An independent stream that may outlive the movie. */
    Sound *(*open_track)(Movie *movie, int track, Fault *fault);
    /* Releases everything, the struct too. */
    void (*close)(Movie *movie);
};

/* Accepts NULL. */
void movie_close(Movie *movie);
/* A fault that names `file` if it has not. */
bool movie_has_track(const Movie *movie, int track, const char *file, Fault *fault);
/* Writes width by height pixels. A smaller picture is centred on black. */
void movie_frame_to_rgba(const Movie *movie, const MovieFrame *frame, uint8_t *out);
