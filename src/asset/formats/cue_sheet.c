#include "asset/formats/cue_sheet.h"

#include "asset/formats/sectors.h"
#include "base/text.h"
#include "base/unicode.h"

#include <string.h>

enum { LAST_TRACK = 99, SECTORS_A_SECOND = 75 };

#define NO_INDEX UINT64_MAX

typedef struct {
    const char *sheet;
    int line;
    Arena *arena;
    CueTracks *tracks;
    Fault *fault;
    /* The present file, and the place in it that the last INDEX named. Tracks may differ in their sectors' size. */
    const char *file;
    bool is_sound_file;
    uint64_t sector, offset;
    size_t sector_size;
} Parser;

static bool refuse(const Parser *p, const char *cause) {
    return fault_line(p->fault, p->sheet, p->line, "%s", cause);
}

/* The name may hold spaces, with or without quotes; the type is the last word. */
static bool parse_file(Parser *p, char *rest) {
    char *name = text_trim(rest);
    char *end = *name == '"' ? strchr(++name, '"') : name + strlen(name);
    while (end && end > name && !(*end == '"' || *end == ' ' || *end == '\t'))
        end--;
    if (!end || end == name)
        return refuse(p, "FILE needs a name and a type, as in FILE \"game.bin\" BINARY");
    *end = '\0';
    const char *type = text_trim(end + 1);
    if (text_same(type, "MOTOROLA"))
        return refuse(p, "files of type MOTOROLA are not read");
    p->file = arena_text(p->arena, text_trim(name));
    p->is_sound_file = *type && !text_same(type, "BINARY");
    p->sector = p->offset = p->sector_size = 0;
    return true;
}

static bool parse_track(Parser *p, char *rest) {
    static const char *const modes[] = {"AUDIO", "MODE1/2352", "MODE2/2352", "MODE1/2048", "MODE2/2048", "MODE2/2336"};
    static const size_t sizes[] = {SECTOR_RAW_SIZE,  SECTOR_RAW_SIZE,  SECTOR_RAW_SIZE,
                                   SECTOR_DATA_SIZE, SECTOR_DATA_SIZE, SECTOR_MODE_2_SIZE};
    const char *word = text_next_word(&rest);
    int64_t number;
    if (!p->file)
        return refuse(p, "TRACK comes before any FILE");
    if (!word || !text_to_integer(word, 1, LAST_TRACK, &number) || p->tracks->count == LAST_TRACK)
        return refuse(p, "tracks are numbered from 1 to 99");
    int mode = text_find(text_trim(rest), modes, COUNT_OF(modes));
    if (mode < 0)
        return refuse(p, "a track's mode is AUDIO, MODE1/2048, MODE1/2352, MODE2/2336 or MODE2/2352");
    ARRAY_PUSH(p->tracks, (CueTrack){(int)number, p->line, mode == 0, p->file, p->is_sound_file, sizes[mode], NO_INDEX,
                                     CUE_TO_THE_END});
    return true;
}

/* MINUTES:SECONDS:SECTORS */
static bool parse_time(char *text, uint64_t *sector) {
    static const int64_t bounds[] = {1000, 60, SECTORS_A_SECOND};
    *sector = 0;
    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        char *colon = text ? strchr(text, ':') : NULL;
        int64_t part;
        if (colon)
            *colon++ = '\0';
        if (!text || !text_to_integer(text_trim(text), 0, bounds[i] - 1, &part))
            return false;
        *sector = *sector * (uint64_t)bounds[i] + (uint64_t)part;
        text = colon;
    }
    return text == NULL;
}

/* A track ends where the next one's first index is, and starts at its own INDEX 01. */
static bool parse_index(Parser *p, char *rest) {
    const char *word = text_next_word(&rest);
    int64_t number;
    uint64_t sector;
    if (p->tracks->count == 0)
        return refuse(p, "INDEX comes before any TRACK");
    if (!word || !text_to_integer(word, 0, LAST_TRACK, &number) || !parse_time(rest, &sector))
        return refuse(p, "INDEX needs a number and a time, as in INDEX 01 12:34:56");
    if (sector < p->sector)
        return refuse(p, "this INDEX is earlier than the one before");
    CueTrack *track = &p->tracks->items[p->tracks->count - 1];
    p->offset += (sector - p->sector) * (p->sector_size ? p->sector_size : track->sector_size);
    p->sector = sector;
    p->sector_size = track->sector_size;
    if (p->tracks->count > 1 && track[-1].file == p->file && track[-1].end == CUE_TO_THE_END)
        track[-1].end = p->offset;
    if (number == 1 && track->start == NO_INDEX) {
        track->file = p->file;
        track->is_sound_file = p->is_sound_file;
        track->start = p->offset;
    }
    return true;
}

/* Titles, flags and gaps that are not in the file do not change where anything lies. */
static bool parse_line(Parser *p, char *line) {
    const char *command = text_next_word(&line);
    if (command && text_same(command, "FILE"))
        return parse_file(p, line);
    if (command && text_same(command, "TRACK"))
        return parse_track(p, line);
    return !command || !text_same(command, "INDEX") || parse_index(p, line);
}

bool cue_sheet_parse(Bytes text, const char *file, Arena *arena, CueTracks *out, Fault *fault) {
    Buffer utf8 = {0};
    unicode_from_text_file(&utf8, text, CODE_PAGE_1252);
    Parser p = {.sheet = file, .arena = arena, .tracks = out, .fault = fault};
    char *rest = (char *)utf8.data;
    for (char *line; !fault->failed && (line = text_next_line(&rest));) {
        p.line++;
        parse_line(&p, line);
    }
    buffer_free(&utf8);
    ARRAY_EACH (const CueTrack, track, out)
        if (track->start == NO_INDEX)
            fault_line(fault, file, track->line, "track %d has no INDEX 01", track->number);
    if (out->count == 0)
        fault_in(fault, file, "the cue sheet names no track");
    return !fault->failed;
}
