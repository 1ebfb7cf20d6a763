/* Bink movies. We read the header, so that listing and `info` are quick; FFmpeg decodes the rest. */
#include "asset/formats/formats.h"
#include "asset/formats/stream_sound.h"
#include "asset/movie.h"
#include "base/endian.h"
#include "base/limits.h"

#include <string.h>

enum { HEADER_SIZE = 44, MOST_TRACKS = 256, MOST_FRAMES = 1000000 };

typedef struct {
    Movie movie;
    Source *source;
    Stream *stream;
    uint32_t rate, rate_divisor;
    int64_t next;
} BinkMovie;

/* Three letters and a revision. */
static bool has_signature(Bytes head, const char *signature) {
    return head.size >= 4 && memcmp(head.data, signature, 3) == 0 && head.data[3] >= 'a' && head.data[3] <= 'n';
}

static int64_t start_of_frame(const BinkMovie *self, int64_t frame) {
    return (int64_t)((double)frame * 1e6 * self->rate_divisor / self->rate);
}

static bool next_frame(Movie *movie, MovieFrame *out, Fault *fault) {
    BinkMovie *self = (BinkMovie *)movie;
    if (movie->undecodable)
        return fault_in(fault, self->source->name, "%s", movie->undecodable);
    if (self->next == movie->frames)
        return false;
    if (!self->stream)
        self->stream = stream_open(self->source, CONTAINER_BINK, 0, fault);
    *out = (MovieFrame){.start_us = start_of_frame(self, self->next)};
    out->duration_us = start_of_frame(self, self->next + 1) - out->start_us;
    if (!self->stream ||
        !stream_next_picture(self->stream, movie->width, movie->height, out->yuv, out->yuv_stride, fault))
        return fault_at(fault, self->source->name, self->source->size, "the file ends before frame %lld",
                        (long long)self->next);
    self->next++;
    return true;
}

static bool rewind_movie(Movie *movie, Fault *fault) {
    (void)fault;
    BinkMovie *self = (BinkMovie *)movie;
    stream_close(self->stream);
    self->stream = NULL;
    self->next = 0;
    return true;
}

static Sound *open_track(Movie *movie, int track, Fault *fault) {
    Source *source = ((BinkMovie *)movie)->source;
    if (!movie_has_track(movie, track, source->name, fault))
        return NULL;
    return stream_sound_open(source, CONTAINER_BINK, 1 + track, fault);
}

static void close_movie(Movie *movie) {
    BinkMovie *self = (BinkMovie *)movie;
    stream_close(self->stream);
    source_release(self->source);
    free(self);
}

static bool check_header(const uint8_t *header, const Source *source, Fault *fault) {
    enum { SLOWEST_FRAME_SECONDS = 3600 };
    Bytes head = {header, HEADER_SIZE};
    uint32_t frames = load_u32le(header + 8);
    uint32_t rate = load_u32le(header + 28);
    uint32_t rate_divisor = load_u32le(header + 32);
    if (!has_signature(head, "BIK") && !has_signature(head, "KB2"))
        return fault_at(fault, source->name, 0, "not a Bink movie");
    if (!limit_movie_frame(load_u32le(header + 20), load_u32le(header + 24), source->name, fault))
        return false;
    if (load_u32le(header + 20) == 0 || load_u32le(header + 24) == 0)
        return fault_at(fault, source->name, 20, "the picture has a side of 0 pixels");
    if (frames > MOST_FRAMES || frames > source->size / 4)
        return fault_at(fault, source->name, 8, "the file cannot hold %u frames", (unsigned)frames);
    if (rate == 0 || rate_divisor == 0 || rate_divisor / rate > SLOWEST_FRAME_SECONDS)
        return fault_at(fault, source->name, 28, "%u/%u is no frame rate", (unsigned)rate, (unsigned)rate_divisor);
    return load_u32le(header + 40) <= MOST_TRACKS || fault_at(fault, source->name, 40, "over 256 sound tracks");
}

/* Bink 1 or 2. FFmpeg is not needed until the first frame or sound is. */
static Movie *bink_movie_open(Source *source, Fault *fault) {
    uint8_t header[HEADER_SIZE];
    if (!source || !source_read(source, 0, header, sizeof header, fault) || !check_header(header, source, fault))
        return NULL;
    BinkMovie *self = NEW(BinkMovie);
    self->source = source_retain(source);
    self->rate = load_u32le(header + 28);
    self->rate_divisor = load_u32le(header + 32);
    self->movie = (Movie){
        .width = (int)load_u32le(header + 20),
        .height = (int)load_u32le(header + 24),
        .display_height = (int)load_u32le(header + 24),
        .frames = load_u32le(header + 8),
        .fps = (double)self->rate / self->rate_divisor,
        .tracks = (int)load_u32le(header + 40),
        .undecodable = header[0] == 'K' ? "Bink 2 pictures have no free decoder; only the sound can be played" : NULL,
        .next_frame = next_frame,
        .rewind = rewind_movie,
        .open_track = open_track,
        .close = close_movie,
    };
    return &self->movie;
}

static bool bink_recognise(Node *node, Bytes head) {
    (void)node;
    return has_signature(head, "BIK");
}

static bool bink2_recognise(Node *node, Bytes head) {
    (void)node;
    return has_signature(head, "KB2");
}

static Movie *open_node(Node *node, Fault *fault) {
    return bink_movie_open(node_source(node, fault), fault);
}

const Format bink_format = {
    .name = "bink",
    .title = "Bink movie",
    .kind = KIND_MOVIE,
    .recognise = bink_recognise,
    .movie = open_node,
};

const Format bink2_format = {
    .name = "bink2",
    .title = "Bink 2 movie",
    .kind = KIND_MOVIE,
    .recognise = bink2_recognise,
    .movie = open_node,
};
