/* A movie with all its sound tracks as one lossless Matroska file. */
#include "asset/export/writers.h"

#include "codec/matroska.h"

enum { SOUND_PACKET_FRAMES = 2048 };

typedef struct {
    Sound *sound;
    uint64_t frames_written;
    bool has_ended;
} Track;

typedef struct {
    Fault *fault;
    Movie *movie;
    MatroskaPlan plan;
    Matroska *writer;
    Track tracks[MATROSKA_MAX_TRACKS];
    ARRAY(int16_t) samples;
    uint8_t *pixels;
} Conversion;

static bool make_plan(Conversion *conversion, const char *path, bool is_yuv) {
    Movie *movie = conversion->movie;
    MatroskaPlan *plan = &conversion->plan;
    *plan = (MatroskaPlan){movie->width, movie->height, movie->display_height, is_yuv, movie->fps};
    if (movie->tracks > MATROSKA_MAX_TRACKS)
        return fault_in(conversion->fault, path, "has over %d sound tracks", MATROSKA_MAX_TRACKS);
    for (; plan->track_count < movie->tracks; plan->track_count++) {
        Sound *sound = movie->open_track(movie, plan->track_count, conversion->fault);
        if (!sound)
            return false;
        conversion->tracks[plan->track_count].sound = sound;
        plan->tracks[plan->track_count].rate = sound->rate;
        plan->tracks[plan->track_count].channels = sound->channels;
    }
    return true;
}

static bool add_sound_until(Conversion *conversion, double seconds) {
    for (int number = 0; number < conversion->plan.track_count; number++) {
        Track *track = &conversion->tracks[number];
        Sound *sound = track->sound;
        ARRAY_RESIZE(&conversion->samples, SOUND_PACKET_FRAMES * (size_t)sound->channels);
        while (!track->has_ended && (double)track->frames_written < seconds * sound->rate) {
            size_t frames = sound->read(sound, conversion->samples.items, SOUND_PACKET_FRAMES, conversion->fault);
            track->frames_written += frames;
            track->has_ended = frames < SOUND_PACKET_FRAMES;
            if (frames > 0 && !matroska_add_sound(conversion->writer, number, conversion->samples.items, frames))
                return false;
        }
    }
    return !conversion->fault->failed;
}

static bool add_picture(Conversion *conversion, const MovieFrame *frame) {
    if (conversion->plan.is_yuv)
        return matroska_add_picture(conversion->writer, frame->yuv, frame->yuv_stride, frame->start_us,
                                    frame->duration_us);
    const Movie *movie = conversion->movie;
    size_t count = (size_t)movie->width * (size_t)movie->height;
    if (!conversion->pixels)
        conversion->pixels = memory_alloc(count, 4);
    movie_frame_to_rgba(movie, frame, conversion->pixels);
    for (uint8_t *pixel = conversion->pixels; pixel < conversion->pixels + count * 4; pixel += 4) {
        uint8_t red = pixel[0];
        pixel[0] = pixel[2];
        pixel[2] = red;
    }
    return matroska_add_picture(conversion->writer, (const uint8_t *[3]){conversion->pixels},
                                (int[3]){movie->width * 4}, frame->start_us, frame->duration_us);
}

static void convert(Conversion *conversion, const Export *export) {
    Movie *movie = conversion->movie;
    MovieFrame frame = {0};
    bool has_frame = movie->next_frame(movie, &frame, export->fault);
    if (export->fault->failed || !make_plan(conversion, export->node->path, !frame.picture))
        return;
    conversion->writer = matroska_open(&conversion->plan, export->sink, export->node->path, export->fault);
    while (conversion->writer && has_frame)
        has_frame = add_picture(conversion, &frame) &&
                    add_sound_until(conversion, (double)(frame.start_us + frame.duration_us) / 1e6) &&
                    movie->next_frame(movie, &frame, export->fault);
    if (!export->fault->failed)
        add_sound_until(conversion, (double)INT64_MAX);
    matroska_close(conversion->writer);
}

bool export_mkv(const Export *export) {
    Conversion conversion = {.fault = export->fault, .movie = node_movie(export->node, export->fault)};
    if (conversion.movie)
        convert(&conversion, export);
    for (int track = 0; track < conversion.plan.track_count; track++)
        sound_close(conversion.tracks[track].sound);
    movie_close(conversion.movie);
    ARRAY_FREE(&conversion.samples);
    free(conversion.pixels);
    return !export->fault->failed;
}
