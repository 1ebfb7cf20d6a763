#include "asset/thumbnail.h"

/* Movies tend to fade in from black. */
enum { FRAMES_SEARCHED = 48, FRAMES_APART = 8 };

static uint64_t brightness(const Picture *picture) {
    uint64_t sum = 0;
    for (size_t i = 0; i < picture_pixels(picture); i++)
        sum += (uint64_t)picture->rgba[4 * i] + picture->rgba[4 * i + 1] + picture->rgba[4 * i + 2];
    return sum;
}

static void keep_if_brighter(const Movie *movie, const MovieFrame *frame, Picture *best) {
    Picture candidate;
    if (!picture_create(&candidate, movie->width, movie->height, PLANE_RGBA, "", &(Fault){0}))
        return;
    movie_frame_to_rgba(movie, frame, candidate.rgba);
    bool is_better = !best->rgba || brightness(&candidate) > brightness(best);
    picture_free(is_better ? best : &candidate);
    if (is_better)
        *best = candidate;
}

/* Returns the height at which it is shown. */
static int take_movie_frame(Node *node, Picture *out) {
    Fault fault = {0};
    Movie *movie = node_movie(node, &fault);
    if (!movie)
        return 0;
    MovieFrame frame;
    for (int i = 0; i < FRAMES_SEARCHED && !movie->undecodable && movie->next_frame(movie, &frame, &fault); i++)
        if (i % FRAMES_APART == 0)
            keep_if_brighter(movie, &frame, out);
    int height = movie->display_height;
    movie_close(movie);
    return height;
}

bool node_thumbnail(Node *node, int longest_side, Picture *out) {
    *out = (Picture){0};
    const Format *format = node_format(node, &(Fault){0});
    int height = 0;
    if (format && format->picture)
        height = node_picture(node, out, &(Fault){0}) ? out->height : 0;
    else if (format && format->movie)
        height = take_movie_frame(node, out);
    if (height == 0 || picture_pixels(out) == 0)
        return false;
    int side = MAX(out->width, height);
    if (side > longest_side || height != out->height) {
        Picture whole = *out;
        int wanted = MIN(side, longest_side);
        picture_resize(&whole, MAX(whole.width * wanted / side, 1), MAX(height * wanted / side, 1), out);
        picture_free(&whole);
    }
    return true;
}
