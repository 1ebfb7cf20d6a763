/* A PUP file: one character's conversation. A line is text, a sound and an animation that picks a sprite for each layer
 * of the character's stance, thirty times a second. */
#pragma once
#include "dreamfactory/formats/parser.h"

enum {
    DF_PUPPET_LAYERS = 11,
    DF_PUPPET_STANCES = 4,
    DF_STANCE_CHANGES = 6,
    DF_TRACK_SPRITES = 32,
    DF_IDLE_LINES = 4,
    DF_ANIMATION_RECORD = 82,
};

typedef struct {
    int sprites[DF_TRACK_SPRITES];
    int count;
    DfPoint home;
} DfTrack;

typedef struct {
    char name[DF_LONG_NAME_SIZE], text[DF_TEXT_SIZE];
    int stance;
    int sound, animation;
    int length; /* of the animation, in records */
} DfLine;

typedef struct {
    char name[DF_LONG_NAME_SIZE];
    int script;
} DfPuppetScript;

typedef struct {
    char name[DF_NAME_SIZE];
    const Palette *palette;
    int idle_least[DF_IDLE_LINES], idle_most[DF_IDLE_LINES]; /* ticks between idle lines */
    int backdrop;                                            /* the sprite behind the choices */
    DfLine *lines, *replies;                                 /* replies are the player's choices, spoken */
    int line_count, reply_count;
    DfPuppetScript *scripts;
    int script_count;
    int first_stance;
    DfTrack stances[DF_PUPPET_STANCES][DF_PUPPET_LAYERS];
    DfTrack changes[DF_STANCE_CHANGES];
} DfPuppet;

typedef struct {
    int picture; /* an index into the layer's track; out of range hides the layer */
    DfPoint position;
} DfLayerPose;

void df_puppet_read(DfParser *parser, DfPuppet *out);
/* Notes the roles in a file of version 1, which has a single stance. */
void df_dust_puppet_survey(DfParser *parser);
/* One record of a line's animation, held at the last. Every layer is hidden when there is none. */
bool df_animation_read(DfFile *file, const DfLine *line, int record, DfLayerPose out[DF_PUPPET_LAYERS], Fault *fault);
/* The track that leads from one stance to another; it plays backwards towards a lower stance. */
const DfTrack *df_stance_change(const DfPuppet *puppet, int from, int to);
