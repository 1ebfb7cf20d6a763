/* Moves the fields of a .ti file in whichever direction is wanted: from the file when there is one, else to the
 * writer. Offsets count from the current record. Only saved.c uses this. */
#pragma once
#include "dreamfactory/formats/file_writer.h"
#include "dreamfactory/formats/saved.h"

typedef struct {
    DfSaved *saved;
    DfFile *file; /* NULL when writing */
    Fault *fault;
    Arena scratch;
    int next_container;
    Reader reader;
    DfWriter writer;
    DfBlock *block;
    size_t record; /* where it starts */
} DfTransfer;

/* Moves on to the next container, which is written at least `size` bytes long. */
void df_transfer_next(DfTransfer *t, size_t size);
/* The same for one that is nothing but records. Returns how many there are: `count` when writing. */
size_t df_transfer_records(DfTransfer *t, size_t count, size_t record_size);

void df_transfer_i16(DfTransfer *t, size_t offset, int *value);
void df_transfer_i32(DfTransfer *t, size_t offset, int32_t *value);
void df_transfer_flag(DfTransfer *t, size_t offset, bool *value);
void df_transfer_place(DfTransfer *t, size_t offset, DfPlace *place);
void df_transfer_string(DfTransfer *t, size_t offset, char *text, size_t size);
#define DF_TRANSFER_STRING(t, offset, text) df_transfer_string(t, offset, text, sizeof(text))
/* A handle in the file, and an index into saved->files or DF_NO_FILE in memory. */
void df_transfer_file(DfTransfer *t, size_t offset, int *file);
