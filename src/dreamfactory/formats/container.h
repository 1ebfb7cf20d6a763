/* The envelope of every DreamFactory file: numbered containers behind a table of offsets, in either byte order. Opening
 * reads only the table. A DfFile is a counted reference that keeps its source alive. */
#pragma once
#include "base/reader.h"
#include "base/source.h"

enum {
    DF_FILE_MAGIC = 0x00010000,
    DF_FILE_TABLE = 0x400,    /* where the offsets start */
    DF_CONTAINER_HEADER = 8,  /* its number and length */
    DF_TYPE_CODES = 0x20,     /* where the two Macintosh type codes are */
    DF_TYPE_CODES_LENGTH = 8, /* together */
};

typedef struct {
    uint32_t offset, size; /* of the payload; the offset is 0 for a free number */
    bool checked;
} DfSlot;

typedef struct {
    Source *source;
    bool big_endian;
    uint32_t stated_size;
    char type_codes[DF_TYPE_CODES_LENGTH + 1]; /* the right way round */
    int count;
    DfSlot *slots;
    int references;
} DfFile;

/* Whether a file that starts so can be a container file. */
bool df_file_recognise(Bytes head);
DfFile *df_file_open(Source *source, Fault *fault);
DfFile *df_file_retain(DfFile *file);
/* Accepts NULL. */
void df_file_release(DfFile *file);

/* A fault if the file is shorter than its header says. The containers that it still has can be read. */
bool df_file_check_length(const DfFile *file, Fault *fault);
/* NULL for a number that is free, out of range or lost from a file cut short. */
const DfSlot *df_file_slot(DfFile *file, int64_t id, Fault *fault);
/* A reader over at most `limit` bytes of a payload, copied to the arena. An absent container is empty. */
Reader df_file_read_start(DfFile *file, int64_t id, size_t limit, Arena *arena, Fault *fault);
Reader df_file_read(DfFile *file, int64_t id, Arena *arena, Fault *fault);
