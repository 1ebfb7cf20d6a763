/* Writes whole files from the structs that the readers fill. Begin one, add its pictures, sounds and scripts, put their
 * numbers in the struct, and finish it: that adds the tables, appends the file to `out` and empties the writer. */
#pragma once
#include "dreamfactory/formats/document.h"
#include "dreamfactory/writers/encode.h"

/* Takes the containers whose numbers are fixed for that kind. */
DfWriter df_begin_file(DfKind kind);

/* Each returns the new container's number. */
int df_add_frame(DfWriter *writer, const DfFrameSource *source);
int df_add_sprite(DfWriter *writer, const DfSprite *sprite);
int df_add_sound(DfWriter *writer, const Samples *samples);
int df_add_script(DfWriter *writer, const char *text);
int df_add_animation(DfWriter *writer, const DfLayerPose *layers, int records);

void df_finish_boot(DfWriter *writer, DfBoot screen, const char *boot_script, const char *post_script, Buffer *out);
void df_finish_bank(DfWriter *writer, const DfBank *bank, Buffer *out);
/* Of one segment. */
void df_finish_movie(DfWriter *writer, const DfSegment *segment, Buffer *out);
/* Each route must join two stars that follow each other in the set's list. */
void df_finish_set(DfWriter *writer, const DfSet *set, Buffer *out);
void df_finish_troupe(DfWriter *writer, const DfTroupe *troupe, Buffer *out);
void df_finish_stage(DfWriter *writer, const DfStage *stage, Buffer *out);
/* With its first stance only. */
void df_finish_puppet(DfWriter *writer, const DfPuppet *puppet, Buffer *out);

/* Shared by the writers. */
enum { DF_WRITTEN_WIDTH = 512, DF_WRITTEN_HEIGHT = 384, DF_WRITTEN_ROOM_HEIGHT = 264 };
int df_add_hotspots(DfWriter *writer, const DfHotspots *hotspots, size_t count_at, size_t first, size_t record,
                    size_t rect_at);
void df_finish_file(DfWriter *writer, Buffer *out);
