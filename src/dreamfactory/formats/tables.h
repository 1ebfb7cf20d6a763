/* The engine's own tables: variables, actors, props, banks, timers and walks. A saved game is a dump of them, so the
 * running game and the .ti format share these records. Each `file` is an index into the owner's list of files. */
#pragma once
#include "base/array.h"
#include "dreamfactory/formats/set.h"

enum { DF_LOOP_SLOTS = 32, DF_CRICKET_SLOTS = 16, DF_WALK_SLOTS = 16, DF_PATH_SLOTS = 9, DF_PUPPET_PARAMETERS = 10 };
enum { DF_NO_FILE = -1, DF_FULL_VOLUME = 255, DF_CENTRE_PAN = 128 };

typedef enum { DF_LOGIC = 2, DF_TEXT, DF_NUMBER } DfType;

typedef struct {
    DfType type;
    int32_t number; /* also a logic value, as 0 or 1 */
    char text[DF_TEXT_SIZE];
} DfValue;

typedef struct {
    char name[DF_NAME_SIZE];
    DfValue value;
} DfVariable;

typedef ARRAY(DfVariable) DfVariables;

typedef enum { DF_ACTOR, DF_PROP, DF_MEMBER_KINDS } DfMemberKind;

typedef struct {
    char name[DF_NAME_SIZE], set[DF_NAME_SIZE], star[DF_NAME_SIZE], pose[DF_NAME_SIZE], owner[DF_NAME_SIZE];
    int file;
    int container, script; /* of its part; a copy has its original's */
    int visible;           /* a count: shown when above 0 */
    bool in_world;         /* otherwise on the screen */
    DfPoint point;
    DfPlace place;
    int angle, turn_rate, speed;
    int play_position, play_length;
    int distance; /* on the screen: negative, and more so in front */
    int32_t scale, value;
    int zclip;
} DfMember;

typedef ARRAY(DfMember) DfMembers;

/* An open cast or shop. */
typedef struct {
    char name[DF_NAME_SIZE];
    int file;
} DfOpenTroupe;

typedef ARRAY(DfOpenTroupe) DfOpenTroupes;

typedef struct {
    char name[DF_NAME_SIZE];
    int32_t priority;
    int volume, pan;
    bool loops;
} DfSoundSetting;

typedef ARRAY(DfSoundSetting) DfSoundSettings;

typedef struct {
    char name[DF_NAME_SIZE];
    int file;
    int theme_volume, theme_pan;
    DfSoundSettings sounds, pieces, order;
} DfOpenBank;

typedef enum { DF_LOOP_FREE, DF_LOOP_ACTOR, DF_LOOP_PROP, DF_LOOP_SCENE, DF_LOOP_FLAT } DfLoopKind;

/* Loops, crickets and walks all sit in slots that scripts pause and stop by name. */
typedef struct {
    bool used;
    int pauses;
    DfLoopKind kind; /* only of a loop */
    char name[DF_NAME_SIZE];
} DfSlotHead;

/* A one-shot timer, named after the object that it will send `handler` to. */
typedef struct {
    DfSlotHead head;
    int32_t passes_left;
    char handler[DF_NAME_SIZE];
} DfLoop;

/* A sound with a place, named after the sound. */
typedef struct {
    DfSlotHead head;
    char set[DF_NAME_SIZE];
    DfPoint place;
    int32_t radius, base, jitter, passes_left;
    bool in_range;
} DfCricket;

typedef enum { DF_WALK_TURN, DF_WALK_STAR, DF_WALK_POINT, DF_WALK_PATH, DF_WALK_ROAD, DF_WALK_FRAMES } DfWalkKind;

enum { DF_WALK_MOVING = -1 };

typedef ARRAY(DfWaypoint) DfWaypoints;

/* Named after its actor. */
typedef struct {
    DfSlotHead head;
    DfWalkKind kind;
    bool deferred;       /* until the actor's set opens */
    int turn_to;         /* an angle, or DF_WALK_MOVING */
    DfPlace start, span; /* of a straight walk; the span is start minus end */
    int32_t covered, length;
    DfWaypoints route; /* empty for a straight walk */
    char destination[DF_NAME_SIZE], arguments[2][DF_NAME_SIZE];
} DfWalk;

typedef struct {
    DfVariables globals;
    DfMembers members[DF_MEMBER_KINDS];
    DfOpenTroupes troupes[DF_MEMBER_KINDS];
    ARRAY(DfOpenBank) banks;
    DfLoop loops[DF_LOOP_SLOTS];
    DfCricket crickets[DF_CRICKET_SLOTS];
    DfWalk walks[DF_WALK_SLOTS];
    char disc[DF_TEXT_SIZE], paths[DF_PATH_SLOTS][DF_TEXT_SIZE];
    int32_t frame; /* counts passes */
    int frame_rate;
    int puppet_parameters[DF_PUPPET_PARAMETERS];
    bool puppet_grabs;
    char puppet_base[DF_LONG_NAME_SIZE];
} DfTables;

void df_open_bank_free(DfOpenBank *bank);
/* Leaves them zeroed. */
void df_tables_free(DfTables *tables);
