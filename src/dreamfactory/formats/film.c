#include "dreamfactory/formats/film.h"
#include "dreamfactory/formats/audio.h"
#include "dreamfactory/formats/frame.h"
#include "dreamfactory/formats/palette.h"
#include "dreamfactory/formats/timeline.h"

enum { MICROSECONDS = 1000000 };

typedef struct {
    Movie movie;
    Node *owner;
    DfFile *file;
    const DfMovie *source;
    int64_t *starts; /* the tick of each frame, and of the end */
    DfFrameBuffer buffer;
    DfFrameBuffer layered; /* what a version 1 movie has shown so far */
    Picture picture;       /* borrows the buffer's planes */
    int segment, frame;
    int64_t shown;
} Film;

static int64_t ticks_of(const DfSegment *segment, const DfMovieFrame *frame) {
    bool awaits_click = frame->region_count > 0 && !(frame->flags & DF_FRAME_SKIPS_WAIT);
    int least = MAX(segment->least_ticks, awaits_click ? DF_TICKS_PER_SECOND : 1);
    return MAX(frame->hold, least);
}

/* Writes the starts of the segment's frames and of what follows, given the first. */
static void lay_out_segment(const DfSegment *segment, int64_t *starts, DfTimeline *timeline, Fault *fault) {
    int64_t voice_end = 0;
    for (int i = 0; i < segment->frame_count; i++) {
        const DfMovieFrame *frame = &segment->frames[i];
        int sound = DF_FIND(DfSoundEntry, segment->sounds.items, segment->sounds.count, frame->action.sound);
        if (*frame->action.sound && sound >= 0) {
            const DfSoundEntry *entry = &segment->sounds.items[sound];
            DfClip clip = {.container = entry->container, .start = starts[i] * DF_TIME_PER_TICK, .loops = entry->loops};
            voice_end =
                (df_timeline_add(timeline, DF_LANE_VOICE, clip, fault) + DF_TIME_PER_TICK - 1) / DF_TIME_PER_TICK;
        }
        starts[i + 1] = starts[i] + ticks_of(segment, frame);
        if (frame->flags & DF_FRAME_AWAITS_VOICE)
            starts[i + 1] = MAX(starts[i + 1], voice_end);
    }
    df_timeline_silence(timeline, DF_LANE_VOICE, starts[segment->frame_count] * DF_TIME_PER_TICK);
}

static DfTimeline lay_out(Film *film, Fault *fault) {
    DfTimeline timeline = {.file = film->file};
    const DfTheme *theme = &film->source->segments[0].theme;
    int64_t theme_start = 0;
    int64_t *starts = film->starts;
    for (int i = 0; i < film->source->segment_count; i++) {
        const DfSegment *segment = &film->source->segments[i];
        if (segment->theme.order_length > 0) {
            df_timeline_add_theme(&timeline, theme, theme_start, *starts * DF_TIME_PER_TICK, fault);
            theme = &segment->theme;
            theme_start = *starts * DF_TIME_PER_TICK;
        }
        lay_out_segment(segment, starts, &timeline, fault);
        starts += segment->frame_count;
    }
    timeline.end = *starts * DF_TIME_PER_TICK;
    df_timeline_add_theme(&timeline, theme, theme_start, timeline.end, fault);
    return timeline;
}

static Sound *open_track(Movie *movie, int track, Fault *fault) {
    Film *film = (Film *)movie;
    if (track < 0 || track >= movie->tracks)
        fault_in(fault, film->owner->path, "has no sound track %d", track);
    DfTimeline timeline = lay_out(film, fault);
    if (!fault->failed)
        return df_timeline_sound(&timeline, 0);
    df_timeline_free(&timeline);
    return NULL;
}

static uint8_t *lay_over_shown(Film *film) {
    DfFrameBuffer *shown = &film->layered;
    df_frame_resize(shown, film->buffer.width, film->buffer.height);
    for (ptrdiff_t i = 0; i < (ptrdiff_t)shown->width * shown->height; i++)
        shown->pixels[i] = df_lay_over(film->buffer.pixels[i], shown->pixels[i]);
    return shown->pixels;
}

static bool decode_frame(Film *film, const DfSegment *segment, Fault *fault) {
    if (film->frame == 0) {
        df_palette_as_shown(segment->palette, &film->picture.palette);
        df_frame_resize(&film->buffer, MAX(segment->width, 1), MAX(segment->height, 1));
    }
    df_frame_load(&film->buffer, film->file, segment->frames[film->frame++].picture, fault);
    film->picture.width = film->buffer.width;
    film->picture.height = film->buffer.height;
    film->picture.indexed = segment->sees_through ? lay_over_shown(film) : film->buffer.pixels;
    film->picture.depth = film->buffer.has_depth ? film->buffer.depth : NULL;
    return !fault->failed;
}

static bool next_frame(Movie *movie, MovieFrame *out, Fault *fault) {
    Film *film = (Film *)movie;
    if (film->shown == movie->frames)
        return false;
    for (; film->frame == film->source->segments[film->segment].frame_count; film->frame = 0)
        film->segment++;
    if (!decode_frame(film, &film->source->segments[film->segment], fault))
        return false;
    int64_t start = film->starts[film->shown++] * MICROSECONDS / DF_TICKS_PER_SECOND;
    int64_t end = film->starts[film->shown] * MICROSECONDS / DF_TICKS_PER_SECOND;
    *out = (MovieFrame){.picture = &film->picture, .start_us = start, .duration_us = end - start};
    return true;
}

static bool rewind_film(Movie *movie, Fault *fault) {
    Film *film = (Film *)movie;
    film->segment = film->frame = 0;
    film->shown = 0;
    df_frame_clear(&film->buffer);
    df_frame_clear(&film->layered);
    return !fault->failed;
}

static void close_film(Movie *movie) {
    Film *film = (Film *)movie;
    df_frame_free(&film->buffer);
    df_frame_free(&film->layered);
    node_release(film->owner);
    free(film->starts);
    free(film);
}

static Movie describe(const DfMovie *source) {
    Movie movie = {.next_frame = next_frame, .rewind = rewind_film, .open_track = open_track, .close = close_film};
    for (int i = 0; i < source->segment_count; i++) {
        movie.width = MAX(movie.width, source->segments[i].width);
        movie.height = MAX(movie.height, source->segments[i].height);
        movie.frames += source->segments[i].frame_count;
    }
    movie.display_height = movie.height;
    movie.fps = (double)DF_TICKS_PER_SECOND / MAX(source->segments[0].least_ticks, 1);
    return movie;
}

Movie *df_film_open(Node *owner, DfFile *file, const DfMovie *movie, Fault *fault) {
    Film *film = NEW(Film);
    *film = (Film){.movie = describe(movie), .owner = node_retain(owner), .file = file, .source = movie};
    film->starts = NEW_ARRAY(int64_t, (size_t)film->movie.frames + 1);
    DfTimeline timeline = lay_out(film, fault);
    film->movie.tracks = timeline.rate > 0;
    film->movie.duration_us = film->starts[film->movie.frames] * MICROSECONDS / DF_TICKS_PER_SECOND;
    df_timeline_free(&timeline);
    if (!fault->failed)
        return &film->movie;
    close_film(&film->movie);
    return NULL;
}
