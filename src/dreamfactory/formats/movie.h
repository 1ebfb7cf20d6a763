/* A MOV file: a chain of segments, each with its own palette, sounds and frames, and each frame with its own logic. */
#pragma once
#include "dreamfactory/formats/bank.h"
#include "dreamfactory/formats/palette.h"

typedef enum {
    DF_ACTION_END_SEGMENT = 1,
    DF_ACTION_JUMP,
    DF_ACTION_CHAIN, /* leave, and play another movie */
    DF_ACTION_CALL,
    DF_ACTION_RETURN,
    DF_ACTION_NEXT,
    DF_ACTION_PREVIOUS,
} DfActionKind;

enum { DF_SEGMENT_ESCAPES = 1, DF_SEGMENT_ENDS_ON_INPUT = 8, DF_SEGMENT_HIDES_CURSOR = 16 };
enum { DF_FRAME_AWAITS_VOICE = 1, DF_FRAME_SKIPS_WAIT = 4, DF_FRAME_KEEPS_TIME = 8 };
enum { DF_REGION_ON_RELEASE = 1, DF_REGION_HOVERS = 2 };
enum { DF_TRANSITION_CUT = 16, DF_TRANSITION_FADE_OUT = 17, DF_TRANSITION_FADE_IN = 18 };
/* Bytes of a frame's logic that the engine never reads; they look like an editor's thumbnail. */
enum { DF_THUMBNAIL_OFFSET = 0x42, DF_THUMBNAIL_SIDE = 32 };

typedef struct {
    int kind; /* a DfActionKind, unless the file is damaged */
    char sound[DF_NAME_SIZE], movie[DF_NAME_SIZE], target[DF_NAME_SIZE];
} DfAction;

typedef struct {
    DfRect rect; /* within the picture */
    int flags;
    DfAction action;
} DfRegion;

typedef struct {
    char name[DF_NAME_SIZE];
    DfRect changed;
    int picture;
    DfAction action; /* its sound plays on entry */
    int hold;        /* in ticks */
    int flags, transition, cell_size;
    DfRegion *regions;
    int region_count;
} DfMovieFrame;

typedef struct {
    int tick; /* from the segment's start */
    char frame[DF_NAME_SIZE];
} DfCue;

typedef struct {
    int flags;
    int least_ticks; /* for each frame */
    DfPoint corner;  /* on the screen */
    int width, height;
    char action_frames[2][DF_NAME_SIZE];
    const Palette *palette;
    DfSoundList sounds;
    DfTheme theme;
    DfCue *cues;
    int cue_count;
    DfMovieFrame *frames;
    int frame_count;
    bool sees_through; /* in version 1: see df_lay_over */
} DfSegment;

typedef struct {
    DfSegment *segments;
    int segment_count;
} DfMovie;

void df_movie_read(DfParser *parser, DfMovie *out);
/* Gives the pixel that shows where one of a version 1 movie lies over another. */
static inline uint8_t df_lay_over(uint8_t pixel, uint8_t under) {
    return pixel == DF_BLACK || pixel == DF_WHITE ? under : pixel;
}
