/* A level as its MAPnnnnn.* files hold it, classic or with KeeperFX's sizes and text lists. Only .slb, .own and the
 * lists of things and action points are required. A Level starts zeroed and owns its memory: call level_free also after
 * a failure.
 *
 * Grids are row by row with no filler. Slab kinds and owners are valid; a thing's model is as stored, so check it.
 * Things, lights and action points may lie off the map. */
#pragma once
#include "asset/node.h"
#include "keeper/formats/column.h"
#include "keeper/formats/ids.h"

enum { NO_SLAB = -1 };

typedef struct {
    int x, y, z;
    int thing_class; /* a ThingClass, or another number */
    int model;
    Owner owner;
    int slab;        /* objects and generators: the slab it is fixed to, y * width + x, or NO_SLAB */
    int radius;      /* generators */
    int level;       /* creatures: 1 to 10 */
    int gate_number; /* hero gates, and the boxes that scripts count */
    int gold;        /* creatures and gold objects of text lists; 0 for the usual amount */
    int direction;   /* doors: see slab_of_door */
    bool locked;     /* doors */
} LevelThing;

typedef struct {
    int x, y, radius, number;
} LevelActionPoint;

typedef struct {
    int x, y, z, radius, intensity;
    int slab; /* that it is fixed to, or NO_SLAB */
} LevelLight;

typedef enum { LIQUID_NONE, LIQUID_LAVA, LIQUID_WATER } Liquid;

/* What a menu shows of a level, from its .lof or any .lif beside it. Text is UTF-8, and empty where none is given. */
typedef struct {
    int number;
    char name[64], author[64];
    int width, height;
    int flag_x, flag_y; /* its place in the land view, or 0 */
    bool multiplayer;   /* a .lof says so */
} LevelInfo;

typedef struct {
    Arena arena;
    LevelInfo info;
    const char *path;  /* of the .slb */
    int width, height; /* in slabs */
    int texture_set;
    uint8_t *slabs, *owners; /* by slab */
    uint8_t *liquids;        /* by slab: a Liquid, also the one under a bridge */
    Column *columns;         /* by subtile, 3 * width a row; NULL without .dat and .clm: use the slab builder */
    uint8_t *wobbles;        /* by subtile: a Wobble; NULL without .wib: use slab_wobble */
    ARRAY(LevelThing) things;
    ARRAY(LevelActionPoint) action_points;
    ARRAY(LevelLight) lights;
    const char *script;      /* UTF-8 with LF line ends; "" without a .txt */
    const char *script_path; /* for messages; NULL without a .txt */
    bool needs_lua;          /* it has a KeeperFX Lua script, so it cannot be played */
} Level;

/* `slabs` is the level's .slb file; the other parts lie beside it under the same name. */
bool level_load(Level *level, Node *slabs, Fault *fault);
void level_free(Level *level);
/* Refuses a level that can be looked at but not played: one with no script, or with a Lua script. */
bool level_check_playable(const Level *level, Fault *fault);

/* The number in a name such as MAP00012.SLB, or -1 if it is not a .slb name of that form. */
int level_number_of_file(const char *name);
/* Reads only the small text files. Never fails: what is absent or unreadable gives an 85 by 85 level with no name. */
void level_info_read(LevelInfo *info, Node *slabs);

typedef ARRAY(LevelInfo) LevelList;

/* Keeps the list from `first` on in order of number, and skips a number that is there. */
void level_list_add(LevelList *list, size_t first, const LevelInfo *info);
bool level_folder_holds_any(Node *folder);
/* Appends every level of a folder, by rising number. */
void level_list_folder(LevelList *list, Node *folder);
/* The .slb file of that level. */
Node *level_open(Node *folder, int number, Fault *fault);
