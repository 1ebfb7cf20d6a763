/* The files that a game has open, found through its search paths. A file stays open for as long as anything in the
 * game's state refers to it, so a script may close the file that it lives in. */
#pragma once
#include "dreamfactory/formats/document.h"
#include "dreamfactory/formats/install.h"
#include "dreamfactory/formats/script.h"
#include "dreamfactory/formats/sprite.h"
#include "dreamfactory/formats/tables.h"

typedef struct DfGame DfGame;

/* The path of a movie that is played by itself; with a name after it, of a file beside that movie. */
#define DF_LONE_PATH "movie:"

typedef struct {
    char path[DF_TEXT_SIZE]; /* empty in a free slot */
    DfKind kind;
    DfDocument *document;
    DfScript **scripts; /* by container, each read when first wanted */
    DfSprite **sprites; /* likewise */
    Arena sprite_arena;
} DfOpenFile;

typedef struct {
    ARRAY(DfOpenFile) slots;
    size_t sprite_bytes;
} DfFiles;

/* Looks in the search paths of those tables, then in every folder of the game. */
bool df_files_locate(DfGame *game, const DfTables *tables, const char *name, char path[DF_TEXT_SIZE]);
/* By its whole path. DF_NO_FILE on a fault. */
int df_files_open(DfGame *game, const char *path, DfKind kind, Fault *fault);
/* Opens the document of a slot whose path and kind came from a save. */
bool df_files_reopen(DfGame *game, DfOpenFile *file, Fault *fault);
/* By the name that a script gives, closing first whatever is no longer used. Failure is a script error. */
int df_open_named(DfGame *game, const char *name, DfKind kind);
void df_files_free(DfFiles *files);

bool df_file_is(const DfGame *game, int file, DfKind kind);
const DfDocument *df_document(const DfGame *game, int file);
/* Without its folders. */
const char *df_file_name(const DfGame *game, int file);
/* Never NULL: an absent script has no handlers. */
const DfScript *df_file_script(DfGame *game, int file, int container);
/* NULL when absent or damaged. Valid until df_files_trim_sprites. */
const DfSprite *df_file_sprite(DfGame *game, int file, int container);
void df_files_trim_sprites(DfFiles *files);
