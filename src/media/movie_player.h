/* Plays a Movie in step with a game's ticks: pictures by the clock that the ticks make, sound through the mixer. When
 * it ends depends on the movie and the ticks alone, never on drawing, so rules may wait for it. */
#pragma once
#include "asset/mixer.h"
#include "asset/movie.h"
#include "media/canvas.h"

typedef struct MoviePlayer MoviePlayer;

typedef struct {
    int ticks_per_second;
    int track; /* of sound; one that the movie lacks, such as -1, is silence */
    Bus bus;
    bool loop;
    float aspect; /* width over height on the screen; 0 for square pixels */
} MovieSettings;

/* Takes the movie and shows its first frame; a NULL movie gives NULL. The mixer may be NULL. Sound that cannot be
 * played is a warning. Pictures that nobody can decode (Bink 2) are black for as long as they would last. */
MoviePlayer *movie_player_open(Movie *movie, Mixer *mixer, const MovieSettings *settings);
/* Stops the sound. Accepts NULL. Call it while the Gpu is open, if the player has drawn. */
void movie_player_close(MoviePlayer *player);

/* Advances by one tick unless paused. False once the movie is over, or broken. */
bool movie_player_tick(MoviePlayer *player);
/* Why the movie ended early, or NULL. */
const Fault *movie_player_fault(const MoviePlayer *player);

void movie_player_pause(MoviePlayer *player, bool paused);
/* To the state after that many ticks, as when a game is loaded. */
void movie_player_seek(MoviePlayer *player, int64_t ticks);
int64_t movie_player_position(const MoviePlayer *player);
/* In ticks, by the movie's header. */
int64_t movie_player_length(const MoviePlayer *player);

/* Fills as much of `within` as the movie's shape allows, and returns that part. `between` is Frame.between. */
Rect movie_player_draw(MoviePlayer *player, Canvas *canvas, Rect within, float between);
