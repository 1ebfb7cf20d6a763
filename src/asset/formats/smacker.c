#include "asset/block_sound.h"
#include "asset/formats/formats.h"
#include "asset/formats/movies.h"
#include "codec/smacker/decode.h"

#include <string.h>

typedef struct {
    BlockSound base;
    SmackerFile file;
    int slot; /* among the file's seven */
} SmackerSound;

typedef struct {
    Movie movie;
    SmackerFile file;
    SmackerTrees trees;
    Picture picture; /* made with the trees, for the first frame */
    int slots[SMACKER_TRACKS];
} SmackerMovie;

static bool track_next_block(BlockSound *sound, Pcm *out, Fault *fault) {
    SmackerSound *self = (SmackerSound *)sound;
    SmackerChunk which = (SmackerChunk)(SMACKER_SOUND + self->slot);
    Reader chunk;
    if (!smacker_next_frame(&self->file, fault))
        return false;
    return !smacker_has_chunk(&self->file, which) ||
           (smacker_read_chunk(&self->file, which, &chunk, fault) &&
            smacker_decode_sound(&self->file.tracks[self->slot], &chunk, out));
}

static bool track_rewind(BlockSound *sound, Fault *fault) {
    (void)fault;
    smacker_rewind(&((SmackerSound *)sound)->file);
    return true;
}

static void track_close(BlockSound *sound) {
    smacker_close(&((SmackerSound *)sound)->file);
}

static Sound *open_track(Movie *movie, int number, Fault *fault) {
    static const BlockSoundType type = {track_next_block, track_rewind, track_close};
    const SmackerMovie *owner = (SmackerMovie *)movie;
    Source *source = owner->file.source;
    if (!movie_has_track(movie, number, source->name, fault))
        return NULL;
    const SmackerTrack *track = &owner->file.tracks[owner->slots[number]];
    if (track->is_bink) {
        fault_in(fault, source->name, "sound track %d is Bink audio, which is not read inside Smacker", number);
        return NULL;
    }
    SmackerSound *self = NEW(SmackerSound);
    self->slot = owner->slots[number];
    Sound *sound = block_sound_init(&self->base, &type, track->rate, track->channels, 0);
    if (smacker_open(&self->file, source, fault))
        return sound;
    sound_close(sound);
    return NULL;
}

static bool rewind_movie(Movie *movie, Fault *fault) {
    (void)fault;
    SmackerMovie *self = (SmackerMovie *)movie;
    smacker_rewind(&self->file);
    self->picture.palette = (Palette){0};
    if (self->picture.indexed)
        memset(self->picture.indexed, 0, picture_pixels(&self->picture));
    return true;
}

static bool prepare_pictures(SmackerMovie *self, Fault *fault) {
    const SmackerFile *file = &self->file;
    if (!smacker_read_trees(&self->trees, file, fault) ||
        !picture_create(&self->picture, file->width, file->height, PLANE_INDEXED, file->source->name, fault))
        return false;
    self->picture.palette = (Palette){0};
    return true;
}

static bool next_frame(Movie *movie, MovieFrame *out, Fault *fault) {
    SmackerMovie *self = (SmackerMovie *)movie;
    SmackerFile *file = &self->file;
    Reader chunk;
    if ((!self->picture.indexed && !prepare_pictures(self, fault)) || !smacker_next_frame(file, fault))
        return false;
    if (smacker_has_chunk(file, SMACKER_PALETTE) && !(smacker_read_chunk(file, SMACKER_PALETTE, &chunk, fault) &&
                                                      smacker_decode_palette(&chunk, self->picture.palette.rgb)))
        return false;
    *out = (MovieFrame){.picture = &self->picture, .duration_us = file->frame_us};
    out->start_us = (int64_t)(file->next_frame - 1) * file->frame_us;
    return smacker_read_chunk(file, SMACKER_PICTURE, &chunk, fault) &&
           smacker_decode_picture(file, &self->trees, &chunk, self->picture.indexed);
}

static void close_movie(Movie *movie) {
    SmackerMovie *self = (SmackerMovie *)movie;
    smacker_close(&self->file);
    smacker_trees_free(&self->trees);
    picture_free(&self->picture);
    free(self);
}

Movie *smacker_movie_open(Source *source, Fault *fault) {
    if (!source)
        return NULL;
    SmackerMovie *self = NEW(SmackerMovie);
    const SmackerFile *file = &self->file;
    if (!smacker_open(&self->file, source, fault)) {
        close_movie(&self->movie);
        return NULL;
    }
    self->movie = (Movie){
        .width = file->width,
        .height = file->height,
        .display_height = file->half_height ? file->height * 2 : file->height,
        .frames = (int64_t)file->frames,
        .has_ring_frame = file->has_ring_frame,
        .fps = 1e6 / (double)file->frame_us,
        .next_frame = next_frame,
        .rewind = rewind_movie,
        .open_track = open_track,
        .close = close_movie,
    };
    for (int slot = 0; slot < SMACKER_TRACKS; slot++)
        if (file->tracks[slot].rate)
            self->slots[self->movie.tracks++] = slot;
    return &self->movie;
}

static bool recognise(Node *node, Bytes head) {
    (void)node;
    return smacker_recognise(head);
}

static Movie *open_node(Node *node, Fault *fault) {
    return smacker_movie_open(node_source(node, fault), fault);
}

const Format smacker_format = {
    .name = "smacker",
    .title = "Smacker movie",
    .kind = KIND_MOVIE,
    .recognise = recognise,
    .movie = open_node,
};
