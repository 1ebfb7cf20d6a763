/* The original's saved game, a .ti file. One description of the layout both reads and writes it. The original dumps
 * its memory, pointers and all: fields whose meaning is not known are skipped, and written as zeros. */
#pragma once
#include "dreamfactory/formats/tables.h"

typedef struct {
    uint32_t handle;         /* what the tables call it */
    char path[DF_TEXT_SIZE]; /* an empty one is not written */
} DfSavedFile;

/* Starts zeroed. */
typedef struct {
    char title[DF_TEXT_SIZE];
    ARRAY(DfSavedFile) files;
    Palette palette;
    DfTables tables;
    int theme_file, effect_file, effect_container; /* what is playing */
    struct {
        bool open, visible;
        int file, flat;
        char name[DF_NAME_SIZE];
    } stage;
    struct {
        bool open, visible;
        int file;
        char name[DF_NAME_SIZE], scene[DF_NAME_SIZE], view[DF_NAME_SIZE];
        int depth_step, far_distance, camera_lift, angle;
        DfPlace camera;
    } set;
} DfSaved;

/* Free it also after a fault. */
bool df_saved_read(Source *source, DfSaved *out, Fault *fault);
/* Changes nothing in `saved`. */
void df_saved_write(DfSaved *saved, Buffer *out);
void df_saved_free(DfSaved *saved);
/* Appends a line of tab-separated fields for each thing in the save, in the game's encoding. */
void df_saved_print(const DfSaved *saved, Buffer *out);
