/* A CST file of actors or an SHP file of props: one format, which we call a troupe. Each member has poses, and a pose
 * has a sprite for each step and angle. */
#pragma once
#include "dreamfactory/formats/parser.h"

enum { DF_PLAY_LIST_SIZE = 33 };

typedef struct {
    int sprite;
    int step, angle;
    int distance; /* at which it is drawn at its own size */
} DfPosePicture;

typedef struct {
    char name[DF_NAME_SIZE];
    int steps[DF_PLAY_LIST_SIZE]; /* the play list, counting from 0 */
    int length;                   /* of the play list; at least 1 */
    DfPosePicture *pictures;
    int picture_count;
} DfPose;

typedef struct {
    char name[DF_NAME_SIZE], set[DF_NAME_SIZE], star[DF_NAME_SIZE];
    int container, script;
    DfPose *poses;
    int pose_count;
} DfPart;

typedef struct {
    char name[DF_NAME_SIZE];
    const Palette *palette; /* only for viewers */
    int script;
    DfPart *parts; /* what each member starts as */
    int part_count;
} DfTroupe;

void df_troupe_read(DfParser *parser, DfTroupe *out);
