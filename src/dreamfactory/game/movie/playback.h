/* Playing a movie: its timing, sounds, clickable regions and the movies that it leads to. No script runs meanwhile. */
#pragma once
#include "dreamfactory/formats/frame.h"
#include "dreamfactory/game/script/machine.h"

enum { DF_MOVIE_CALLS = 5, DF_NO_FRAME = -1 };

typedef struct {
    char movie[DF_TEXT_SIZE]; /* its path */
    int segment, frame;
} DfReturn;

typedef struct {
    int file, segment, frame;
    int decoded; /* the frame in the buffer */
    DfFrameBuffer buffer;
    int64_t segment_start, shown_at, deadline;
    int64_t cue_clock;              /* cues before this many ticks into the segment have been taken */
    char after_sound[DF_NAME_SIZE]; /* the frame to jump to when the voice falls silent */
    int region;                     /* the one clicked, or -1 for the frame's own action */
    bool palette_due, theme_due, owns_theme, theme_muted;
    bool action_frames[2]; /* reached; they outlast the movie */
    DfReturn returns[DF_MOVIE_CALLS];
    int return_count;
} DfPlayback;

/* Plays an open file. */
void df_movie_push(DfGame *game, int file);
void df_run_movie(DfGame *game, DfTask *task);
/* Does nothing when none is playing. */
void df_movie_stop(DfGame *game);
void df_movie_toggle_theme(DfGame *game);

/* NULL when no movie is playing, or its segment has no frames. */
const DfSegment *df_movie_segment(const DfGame *game);
const DfMovieFrame *df_movie_frame(const DfGame *game);
/* The first region of the frame that holds a point of the screen, or -1. */
int df_movie_region_at(const DfGame *game, DfPoint point);

/* Decodes the frame, ready to be shown. */
void df_movie_prepare_frame(DfGame *game);
/* One tick of its transition. Returns whether that is complete. */
bool df_movie_show_frame(DfGame *game);
