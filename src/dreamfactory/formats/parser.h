/* What the readers of rooms, casts, stages and the rest share. Nothing in a file says what a container holds, so
 * following references is the only way to know: given `uses`, a parser notes each container's role as it goes. */
#pragma once
#include "asset/picture.h"
#include "dreamfactory/formats/container.h"
#include "dreamfactory/formats/fields.h"

typedef enum {
    DF_ROLE_NONE, /* nothing refers to it */
    DF_ROLE_TABLE,
    DF_ROLE_PICTURE,
    DF_ROLE_SPRITE,
    DF_ROLE_SOUND,
    DF_ROLE_SCRIPT,
    DF_ROLE_THEME,
    DF_ROLE_FRAME_LOGIC,
    DF_ROLE_COUNT
} DfRole;

typedef struct {
    DfRole role;
    const char *label;      /* in the game's encoding; may be NULL */
    const Palette *palette; /* may be NULL */
    int previous;           /* the picture to decode before this one, or 0 */
    int base;               /* what its own references count from */
    bool guessed;           /* the role was judged from the bytes */
} DfUse;

typedef struct {
    DfFile *file;
    Arena *arena; /* for results */
    Fault *fault;
    DfUse *uses; /* one for each container, or NULL */
    int version;
    int base;               /* added to references, which in a movie count from their segment */
    const Palette *palette; /* the one read last */
    Arena scratch;
    uint64_t budget; /* of bytes to read, which stops tables that refer to each other without end */
} DfParser;

DfParser df_parser_begin(DfFile *file, Arena *arena, Fault *fault);
/* Returns whether all went well. */
bool df_parser_end(DfParser *parser);

/* The container that a reference names, or 0 for none. */
int df_claim(DfParser *parser, int32_t reference, DfRole role, const char *label);
/* The same for a picture that is decoded on top of *previous, which it then becomes. */
int df_claim_picture(DfParser *parser, int32_t reference, const char *label, int *previous);
/* Any container by its own number, valid until df_parser_end. */
Reader df_parser_read(DfParser *parser, int id);
Reader df_parser_header(DfParser *parser, int id);
/* Claims and reads a table. It is empty when the reference names none. */
Reader df_follow(DfParser *parser, int32_t reference, const char *label);
/* The same for the usual table: a 32-bit count somewhere before its records. */
DfTable df_follow_list(DfParser *parser, int32_t reference, const char *label, size_t count_at, size_t first,
                       size_t record_size);
/* Runs a routine that only notes roles, if they are wanted. What it cannot read is no fault. */
void df_parser_attempt(DfParser *parser, Reader header, void (*claim)(DfParser *parser, Reader header));
const Palette *df_parser_palette(DfParser *parser, Reader header, size_t offset);
