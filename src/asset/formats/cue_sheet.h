/* The text of a cue sheet: which files hold a CD's tracks, and where in them each track lies. */
#pragma once
#include "base/arena.h"
#include "base/array.h"
#include "base/fault.h"

#define CUE_TO_THE_END UINT64_MAX

typedef struct {
    int number, line;
    bool is_audio;
    const char *file;
    bool is_sound_file; /* WAVE, MP3 and the like, where the others hold sectors */
    size_t sector_size;
    uint64_t start, end; /* in the file's bytes, without the gap before the track */
} CueTrack;

typedef ARRAY(CueTrack) CueTracks;

/* Takes the file in any encoding that an editor saves. Names go into the arena. The caller frees the tracks. */
bool cue_sheet_parse(Bytes text, const char *file, Arena *arena, CueTracks *out, Fault *fault);
