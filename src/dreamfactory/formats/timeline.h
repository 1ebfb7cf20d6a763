/* Sound containers laid out in time and streamed as one Sound, at the highest of their rates: a theme in play order, or
 * a movie's music with its speech. Only the clips being heard are held in memory. */
#pragma once
#include "asset/sound.h"
#include "base/array.h"
#include "dreamfactory/formats/bank.h"

/* Time counts in these units, of which a tick and a sample at each of the engine's rates are whole numbers. */
enum { DF_TIME_PER_SECOND = 44100, DF_TIME_PER_TICK = 735 };

typedef enum { DF_LANE_MUSIC, DF_LANE_VOICE, DF_LANE_COUNT } DfLane;

typedef struct {
    int container;
    int64_t start, end;
    bool loops;
} DfClip;

typedef ARRAY(DfClip) DfClips;

/* Starts zeroed but for the file. */
typedef struct {
    DfFile *file;
    DfClips lanes[DF_LANE_COUNT];
    int rate;
    int64_t end;
    bool repeats;
    int64_t repeat_from;
} DfTimeline;

/* Cuts off what the lane holds from `start` on. Returns when the clip would end if it did not loop. */
int64_t df_timeline_add(DfTimeline *timeline, DfLane lane, DfClip clip, Fault *fault);
void df_timeline_silence(DfTimeline *timeline, DfLane lane, int64_t from);
/* Lays a theme out from `start`, looping until `end`. */
void df_timeline_add_theme(DfTimeline *timeline, const DfTheme *theme, int64_t start, int64_t end, Fault *fault);
void df_timeline_free(DfTimeline *timeline);

/* Takes the timeline's memory. Reading starts at `from`. */
Sound *df_timeline_sound(DfTimeline *timeline, int64_t from);
/* Once through, or without end if `repeats` and the theme loops. NULL on a fault. */
Sound *df_theme_sound(DfFile *file, const DfTheme *theme, bool repeats, int64_t from, Fault *fault);
