#include "media/movie_player.h"

#include "base/log.h"
#include "base/memory.h"

#include <math.h>

enum { MICROSECONDS = 1000000 };

struct MoviePlayer {
    Movie *movie;
    Mixer *mixer;
    MovieSettings settings;
    int64_t ticks;
    bool paused;
    Voice voice;
    Fault fault;

    MovieFrame frame;
    int64_t frames_decoded; /* in this pass */
    int64_t pass_start_us;  /* later than 0 in a loop */
    int64_t frame_end_us;   /* from the start of the pass */
    bool has_frame, is_exhausted;

    Picture converted;
    bool is_converted, is_uploaded;
    GpuTexture *texture;
};

static int64_t time_after(const MoviePlayer *player, int64_t ticks) {
    int rate = player->settings.ticks_per_second;
    return ticks / rate * MICROSECONDS + ticks % rate * MICROSECONDS / rate;
}

static int64_t shown_frames(const Movie *movie) {
    return movie->frames - movie->has_ring_frame;
}

static double length_in_seconds(const Movie *movie) {
    if (movie->duration_us > 0)
        return (double)movie->duration_us / MICROSECONDS;
    return movie->fps > 0 ? (double)shown_frames(movie) / movie->fps : 0;
}

static void start_sound(MoviePlayer *player, int64_t from_us) {
    Movie *movie = player->movie;
    int track = player->settings.track;
    if (!player->mixer || track < 0 || track >= movie->tracks)
        return;
    mixer_stop(player->mixer, player->voice, 0);
    Fault fault = {0};
    Sound *sound = movie->open_track(movie, track, &fault);
    if (sound)
        sound_skip(sound, (uint64_t)((double)from_us * sound->rate / MICROSECONDS), &fault);
    if (fault.failed)
        log_warning("%s", fault.message);
    player->voice = mixer_stream(player->mixer, sound, &(VoiceSettings){.bus = player->settings.bus, .gain = 1});
    mixer_pause(player->mixer, player->voice, player->paused);
}

static void begin_pass(MoviePlayer *player, int64_t start_us) {
    player->pass_start_us = start_us;
    player->frames_decoded = player->frame_end_us = 0;
    player->has_frame = false;
    player->is_exhausted = !player->movie->rewind(player->movie, &player->fault);
}

static void decode_next(MoviePlayer *player) {
    Movie *movie = player->movie;
    if (movie->undecodable) {
        player->frame_end_us = (int64_t)(length_in_seconds(movie) * MICROSECONDS);
        player->is_exhausted = true;
        return;
    }
    /* Asking for a frame that is not there would lose the last one, which stays on the screen. */
    player->is_exhausted = player->frames_decoded >= shown_frames(movie);
    if (player->is_exhausted)
        return;
    player->has_frame = movie->next_frame(movie, &player->frame, &player->fault);
    player->is_exhausted = !player->has_frame;
    player->is_converted = player->is_uploaded = false;
    player->frames_decoded++;
    if (player->has_frame)
        player->frame_end_us = player->frame.start_us + player->frame.duration_us;
}

/* Returns whether the movie lasts beyond that time. */
static bool decode_until(MoviePlayer *player, int64_t time_us) {
    while (!player->is_exhausted && time_us - player->pass_start_us >= player->frame_end_us)
        decode_next(player);
    return !player->fault.failed && time_us - player->pass_start_us < player->frame_end_us;
}

static bool catch_up(MoviePlayer *player) {
    int64_t now = time_after(player, player->ticks);
    if (decode_until(player, now))
        return true;
    if (!player->settings.loop || player->fault.failed || player->frame_end_us <= 0)
        return false;
    int64_t into_pass = (now - player->pass_start_us) % player->frame_end_us;
    begin_pass(player, now - into_pass);
    start_sound(player, into_pass);
    return decode_until(player, now);
}

MoviePlayer *movie_player_open(Movie *movie, Mixer *mixer, const MovieSettings *settings) {
    if (!movie)
        return NULL;
    MoviePlayer *player = NEW(MoviePlayer);
    player->movie = movie;
    player->mixer = mixer;
    player->settings = *settings;
    if (catch_up(player))
        start_sound(player, 0);
    return player;
}

void movie_player_close(MoviePlayer *player) {
    if (!player)
        return;
    if (player->mixer)
        mixer_stop(player->mixer, player->voice, 0);
    movie_close(player->movie);
    picture_free(&player->converted);
    gpu_texture_free(player->texture);
    free(player);
}

bool movie_player_tick(MoviePlayer *player) {
    player->ticks += !player->paused;
    return catch_up(player);
}

const Fault *movie_player_fault(const MoviePlayer *player) {
    return player->fault.failed ? &player->fault : NULL;
}

void movie_player_pause(MoviePlayer *player, bool paused) {
    player->paused = paused;
    if (player->mixer)
        mixer_pause(player->mixer, player->voice, paused);
}

/* Every frame builds on the one before, so going back means decoding from the start. */
void movie_player_seek(MoviePlayer *player, int64_t ticks) {
    ticks = CLAMP(ticks, 0, INT32_MAX);
    if (ticks < player->ticks) {
        player->fault = (Fault){0};
        begin_pass(player, 0);
    }
    player->ticks = ticks;
    if (catch_up(player))
        start_sound(player, time_after(player, ticks) - player->pass_start_us);
    else if (player->mixer)
        mixer_stop(player->mixer, player->voice, 0);
}

int64_t movie_player_position(const MoviePlayer *player) {
    return player->ticks;
}

int64_t movie_player_length(const MoviePlayer *player) {
    return (int64_t)ceil(length_in_seconds(player->movie) * player->settings.ticks_per_second);
}

/* The frame at its stored size, until the next call on the player; NULL if there is none. */
static const Picture *movie_player_picture(MoviePlayer *player) {
    const Movie *movie = player->movie;
    const Picture *stored = player->frame.picture;
    if (!player->has_frame)
        return NULL;
    if (stored && stored->width == movie->width && stored->height == movie->height)
        return stored;
    if (!player->converted.rgba &&
        !picture_create(&player->converted, movie->width, movie->height, PLANE_RGBA, "movie", &(Fault){0}))
        return NULL;
    if (!player->is_converted)
        movie_frame_to_rgba(movie, &player->frame, player->converted.rgba);
    player->is_converted = true;
    return &player->converted;
}

/* What is decoded here the next tick would have decoded anyway, so drawing changes nothing that ticks can see. */
Rect movie_player_draw(MoviePlayer *player, Canvas *canvas, Rect within, float between) {
    const Movie *movie = player->movie;
    float aspect = player->settings.aspect;
    Rect place =
        aspect > 0 ? rect_fit(within, aspect, 1) : rect_fit(within, (float)movie->width, (float)movie->display_height);
    if (!player->paused)
        decode_until(player, time_after(player, player->ticks) + (int64_t)(between * (float)time_after(player, 1)));
    const Picture *picture = movie_player_picture(player);
    if (!picture) {
        canvas_fill(canvas, place, COLOUR_BLACK);
        return place;
    }
    if (!player->is_uploaded)
        canvas_upload(canvas, &player->texture, picture, true);
    player->is_uploaded = true;
    canvas_picture(canvas, player->texture, place);
    return place;
}
