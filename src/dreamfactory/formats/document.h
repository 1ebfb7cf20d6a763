/* A whole file, read as the kind that its name or its use implies. Only tables are read: pictures, sounds and scripts
 * stay in the file until they are wanted. */
#pragma once
#include "dreamfactory/formats/encoding.h"
#include "dreamfactory/formats/movie.h"
#include "dreamfactory/formats/puppet.h"
#include "dreamfactory/formats/set.h"
#include "dreamfactory/formats/stage.h"
#include "dreamfactory/formats/troupe.h"

/* Our saved games hold these numbers: add only at the end. */
typedef enum {
    DF_KIND_OTHER,
    DF_KIND_BOOT,
    DF_KIND_BANK,
    DF_KIND_MOVIE,
    DF_KIND_SET,
    DF_KIND_TROUPE,
    DF_KIND_STAGE,
    DF_KIND_PUPPET,
    DF_KIND_SAVE,
    DF_KIND_COUNT
} DfKind;

enum { DF_VERSION_DUST = 1, DF_VERSION_TITANIC = 4, DF_VERSION_REDJACK = 5 };
enum { DF_BOOT_SCRIPT = 1, DF_POST_SCRIPT = 2, DF_SERVER_SCRIPT = 3 };

typedef struct {
    int width, height; /* of the screen */
} DfBoot;

typedef struct {
    DfKind kind;
    int version;
    DfFile *file;
    Arena arena;
    const Palette *palette; /* may be NULL */
    DfEncoding encoding;    /* as far as its tables tell */
    DfUse *uses;            /* only from df_document_survey */
    union {
        DfBoot boot;
        DfBank bank;
        DfMovie movie;
        DfSet set;
        DfTroupe troupe;
        DfStage stage;
        DfPuppet puppet;
    };
} DfDocument;

DfKind df_kind_of_name(const char *name);
/* Reads no tables. Refuses versions that we cannot read, by name. NULL on a fault. */
DfDocument *df_document_open(Source *source, DfKind kind, Fault *fault);
/* After a fault the tables must not be used. */
bool df_document_read(DfDocument *document, Fault *fault);
/* The same, and gives every container a role even after a fault, judging by their bytes those that nothing names. */
bool df_document_survey(DfDocument *document, Fault *fault);
/* Accepts NULL. */
void df_document_close(DfDocument *document);
