#include "asset/movie.h"

#include "base/memory.h"
#include "codec/yuv.h"

#include <string.h>

void movie_close(Movie *movie) {
    if (movie)
        movie->close(movie);
}

bool movie_has_track(const Movie *movie, int track, const char *file, Fault *fault) {
    if (movie->tracks == 0)
        return fault_in(fault, file, "the movie has no sound");
    if (track < 0 || track >= movie->tracks)
        return fault_in(fault, file, "there is no sound track %d; the last is %d", track, movie->tracks - 1);
    return true;
}

static void centre_on_black(const Movie *movie, const Picture *picture, uint8_t *out) {
    size_t stride = (size_t)movie->width * 4;
    for (size_t i = 0; i < stride * (size_t)movie->height; i++)
        out[i] = i % 4 == 3 ? UINT8_MAX : 0;
    uint8_t *rgba = memory_alloc(picture_pixels(picture) + 1, 4);
    picture_to_rgba(picture, rgba);
    int width = MIN(picture->width, movie->width);
    int height = MIN(picture->height, movie->height);
    out += (size_t)((movie->height - height) / 2) * stride + (size_t)((movie->width - width) / 2) * 4;
    for (size_t y = 0; y < (size_t)height; y++)
        memcpy(out + y * stride, rgba + y * (size_t)picture->width * 4, (size_t)width * 4);
    free(rgba);
}

void movie_frame_to_rgba(const Movie *movie, const MovieFrame *frame, uint8_t *out) {
    const Picture *picture = frame->picture;
    if (!picture)
        yuv_to_rgba(frame->yuv, frame->yuv_stride, movie->width, movie->height, out);
    else if (picture->width == movie->width && picture->height == movie->height)
        picture_to_rgba(picture, out);
    else
        centre_on_black(movie, picture, out);
}
