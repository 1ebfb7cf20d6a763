#include "asset/movie.h"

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

void movie_frame_to_rgba(const Movie *movie, const MovieFrame *frame, uint8_t *out) {
    if (frame->picture)
        picture_to_rgba(frame->picture, out);
    else
        yuv_to_rgba(frame->yuv, frame->yuv_stride, movie->width, movie->height, out);
}
