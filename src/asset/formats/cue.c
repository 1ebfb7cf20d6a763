/* A cue sheet opens as its disc: the files of the data track, and beside them "track02" and so on for the music. */
#include "asset/formats/cue_sheet.h"
#include "asset/formats/formats.h"
#include "asset/formats/iso9660.h"
#include "asset/formats/sectors.h"
#include "asset/formats/wav_sound.h"
#include "base/text.h"
#include "base/unicode.h"

#include <stdio.h>

enum { LARGEST_SHEET = 1 << 20, CD_RATE = 44100, TRACK_NAME_SIZE = 16 };

typedef struct {
    IsoFolder root; /* with no sectors on a disc of music alone */
    CueTracks tracks;
} Cue;

/* GOG calls its sheets GAME.INS and GAME.INST, which other programs use for other things. Remarks or a long path may
 * fill the usual head, in UTF-16 all the sooner. */
static bool cue_recognise(Node *node, Bytes head) {
    const char *extension = path_extension(node->entry.name);
    bool is_cue = text_same(extension, "cue");
    if (!is_cue && !text_same(extension, "ins") && !text_same(extension, "inst"))
        return false;
    if (node->unpacked->size <= LARGEST_SHEET)
        node_bytes(node, &head, &(Fault){0});
    Buffer text = {0};
    unicode_from_text_file(&text, head, CODE_PAGE_1252);
    bool has_file = text_contains(buffer_string(&text), "FILE");
    bool has_track = text_contains(buffer_string(&text), "TRACK");
    bool is_sheet = is_cue ? has_file || has_track || text.size == 0 : has_file && has_track;
    buffer_free(&text);
    return is_sheet;
}

/* Sheets often keep the full path from the machine that made them, or a name from before both files were renamed. */
static Node *find_track_file(Node *sheet, const CueTrack *track) {
    char *path = memory_text(track->file);
    path_use_slashes(path);
    Node *file = node_sibling(sheet, path);
    if (!file)
        file = node_sibling(sheet, path_name(path));
    const CueTracks *tracks = &((Cue *)sheet->state)->tracks;
    if (!file && tracks->items[0].file == tracks->items[tracks->count - 1].file) {
        char *renamed = path_with_extension(sheet->entry.name, path_extension(path));
        file = node_sibling(sheet, renamed);
        free(renamed);
    }
    free(path);
    return file;
}

static Source *open_track_bytes(Node *sheet, const CueTrack *track, const char *name, Fault *fault) {
    Node *file = find_track_file(sheet, track);
    Source *whole = file ? node_source(file, fault) : NULL;
    Source *part = NULL;
    if (!whole)
        fault_line(fault, sheet->path, track->line, "the file %s is not beside the sheet", track->file);
    else if (track->is_sound_file)
        part = source_retain(whole);
    else if (track->start > whole->size)
        fault_at(fault, whole->name, whole->size, "the file ends before track %d starts", track->number);
    else
        part = source_slice(whole, track->start, MIN(track->end, whole->size) - track->start, name ? name : whole->name,
                            fault);
    node_release(file);
    return part;
}

static bool open_data_track(Node *node, const CueTrack *track, Fault *fault) {
    Source *image = open_track_bytes(node, track, NULL, fault);
    if (!image)
        return false;
    Source *sectors = sectors_open(image, track->sector_size);
    source_release(image);
    return iso_open_root(sectors, &node->arena, &((Cue *)node->state)->root, fault);
}

static bool cue_open(Node *node, Fault *fault) {
    Cue *cue = node->state = ARENA_NEW(&node->arena, Cue, 1);
    Source *source = node_source(node, fault);
    Bytes text;
    if (source && source->size > LARGEST_SHEET)
        return fault_in(fault, node->path, "is over the limit of 1 MiB for a cue sheet");
    if (!node_bytes(node, &text, fault) || !cue_sheet_parse(text, node->path, &node->arena, &cue->tracks, fault))
        return false;
    ARRAY_EACH (const CueTrack, track, &cue->tracks)
        if (!track->is_audio)
            return open_data_track(node, track, fault);
    return true;
}

static void cue_close(Node *node) {
    Cue *cue = node->state;
    source_release(cue->root.sectors);
    ARRAY_FREE(&cue->tracks);
}

static void name_track(int64_t number, char name[TRACK_NAME_SIZE]) {
    snprintf(name, TRACK_NAME_SIZE, "track%02d", (int)number);
}

/* The disc's own entries are never listed as sounds, so the kind tells a track from them. */
static bool cue_list(Node *node, Fault *fault) {
    const Cue *cue = node->state;
    if (cue->root.sectors && !iso_list(node, fault))
        return false;
    for (uint32_t i = 0; i < cue->tracks.count; i++) {
        const CueTrack *track = &cue->tracks.items[i];
        if (!track->is_audio)
            continue;
        char name[TRACK_NAME_SIZE];
        name_track(track->number, name);
        Source *bytes = open_track_bytes(node, track, NULL, &(Fault){0});
        node_add_entry(node, (Entry){.name = name, .size = bytes ? bytes->size : 0, .id = i, .kind = KIND_SOUND});
        source_release(bytes);
    }
    return true;
}

static Sound *audio_track_sound(Node *node, Fault *fault) {
    (void)fault;
    WavLayout layout = wav_pcm_layout(CD_RATE, 2, 16, 0, node->stored->size);
    return wav_sound_of_layout(node->stored, &layout);
}

static const Format audio_track_format = {
    .name = "cd-audio",
    .title = "CD audio track",
    .kind = KIND_SOUND,
    .sound = audio_track_sound,
};

static bool cue_open_child(Node *node, Node *child, Fault *fault) {
    if (child->entry.kind != KIND_SOUND)
        return iso_open_child(node, child, fault);
    const CueTrack *track = &((Cue *)node->state)->tracks.items[child->entry.id];
    child->stored = open_track_bytes(node, track, child->path, fault);
    child->format = track->is_sound_file ? NULL : &audio_track_format;
    return child->stored != NULL;
}

static const Entry *cue_alias(Node *node, const char *name) {
    int64_t number;
    if (!text_to_integer(name, 1, 99, &number))
        return iso_alias(node, name);
    char track_name[TRACK_NAME_SIZE];
    name_track(number, track_name);
    return node_lookup(node, track_name);
}

const Format cue_format = {
    .name = "cue",
    .title = "Cue sheet",
    .kind = KIND_ARCHIVE,
    .recognise = cue_recognise,
    .open = cue_open,
    .close = cue_close,
    .list = cue_list,
    .open_child = cue_open_child,
    .alias = cue_alias,
    .facts = iso_facts,
};
