/* KeeperFX's .tngfx, .aptfx and .lgtfx: a [thingN], [actionpointN] or [lightN] section for each item. */
#include "base/text.h"
#include "keeper/formats/key_lines.h"
#include "keeper/formats/level_parts.h"
#include "keeper/formats/script/foreign.h"

#include <string.h>

enum { LARGEST_NUMBER = 1 << 22, HIGHEST_LEVEL = 10 };

/* Everything that a section of any of the three kinds can say. */
typedef enum {
    FIELD_X,
    FIELD_Y,
    FIELD_Z,
    FIELD_SLAB,
    FIELD_RADIUS,
    FIELD_CLASS,
    FIELD_MODEL,
    FIELD_OWNER,
    FIELD_LEVEL,
    FIELD_GOLD,
    FIELD_DIRECTION,
    FIELD_LOCKED,
    FIELD_NUMBER,
    FIELD_INTENSITY,
    FIELD_COUNT
} Field;

static const struct {
    const char *key;
    Field field;
} keys[] = {
    {"SubtileX", FIELD_X},          {"SubtileY", FIELD_Y},
    {"SubtileZ", FIELD_Z},          {"ParentTile", FIELD_SLAB},
    {"EffectRange", FIELD_RADIUS},  {"PointRange", FIELD_RADIUS},
    {"LightRange", FIELD_RADIUS},   {"ThingType", FIELD_CLASS},
    {"Subtype", FIELD_MODEL},       {"Ownership", FIELD_OWNER},
    {"CreatureLevel", FIELD_LEVEL}, {"CreatureGold", FIELD_GOLD},
    {"GoldValue", FIELD_GOLD},      {"DoorOrientation", FIELD_DIRECTION},
    {"DoorLocked", FIELD_LOCKED},   {"HerogateNumber", FIELD_NUMBER},
    {"PointNumber", FIELD_NUMBER},  {"LightIntensity", FIELD_INTENSITY},
    {"CustomBox", FIELD_NUMBER},
};

static const char *const class_names[] = {
    [CLASS_OBJECT] = "Object", [CLASS_CREATURE] = "Creature", [CLASS_EFFECT_GENERATOR] = "EffectGen",
    [CLASS_TRAP] = "Trap",     [CLASS_DOOR] = "Door",
};

typedef struct {
    const char *section;
    const char *model_name; /* given in place of its number; or NULL */
    int fields[FIELD_COUNT];
} Item;

static bool parse_whole(char *text, int *out) {
    int64_t number = 0;
    bool ok = text_to_integer(text_trim(text), INT64_MIN, INT64_MAX, &number);
    *out = (int)CLAMP(number, -LARGEST_NUMBER, LARGEST_NUMBER);
    return ok;
}

/* A whole number, a boolean, or [subtiles, 256ths]. */
static bool parse_number(char *text, int *out) {
    text[strcspn(text, "#]")] = '\0';
    char *comma = strchr(text, ',');
    if (text[0] == '[' && comma) {
        int whole = 0;
        int fraction = 0;
        *comma = '\0';
        bool ok = parse_whole(text + 1, &whole) && parse_whole(comma + 1, &fraction);
        *out = CLAMP(whole * SUBTILE_UNITS + fraction, 0, LARGEST_NUMBER);
        return ok;
    }
    *out = text_starts_with(text, "true");
    return *out || text_starts_with(text, "false") || parse_whole(text, out);
}

static bool set_field(Item *item, const char *key, char *value) {
    if (text_same(key, "SubtypeStringID"))
        item->model_name = value;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!text_same(key, keys[i].key))
            continue;
        if (keys[i].field != FIELD_CLASS)
            return parse_number(value, &item->fields[keys[i].field]);
        int found = text_find(value, class_names, COUNT_OF(class_names));
        item->fields[FIELD_CLASS] = MAX(found, 0);
    }
    return true;
}

static int model_of(const Item *item) {
    static const ArgumentKind lists[COUNT_OF(class_names)] = {
        [CLASS_OBJECT] = ARG_OBJECT, [CLASS_CREATURE] = ARG_KIND, [CLASS_TRAP] = ARG_TRAP, [CLASS_DOOR] = ARG_DOOR};
    int thing_class = item->fields[FIELD_CLASS];
    int named = item->model_name ? script_find_word(lists[thing_class], item->model_name) : -1;
    if (named >= 0)
        return named;
    if (thing_class != CLASS_CREATURE)
        return item->fields[FIELD_MODEL];
    return item->model_name ? (int)foreign_creature(item->model_name)
                            : foreign_creature_model(item->fields[FIELD_MODEL]);
}

/* As in scripts, the heroes stand in for KeeperFX's further players, who are numbered after nobody. */
static void add_thing(Level *level, const Item *item, int slab) {
    const int *f = item->fields;
    LevelThing thing = {
        .x = f[FIELD_X],
        .y = f[FIELD_Y],
        .z = f[FIELD_Z],
        .thing_class = f[FIELD_CLASS],
        .model = model_of(item),
        .owner = f[FIELD_OWNER] > OWNER_NEUTRAL ? OWNER_HEROES : level_thing_owner(f[FIELD_OWNER]),
        .slab = slab,
        .radius = f[FIELD_RADIUS],
        .level = CLAMP(f[FIELD_LEVEL], 1, HIGHEST_LEVEL),
        .gate_number = f[FIELD_NUMBER],
        .gold = MAX(f[FIELD_GOLD], 0),
        .direction = f[FIELD_DIRECTION] != 0,
        .locked = f[FIELD_LOCKED] != 0,
    };
    ARRAY_PUSH(&level->things, thing);
}

static void add_item(Level *level, const Item *item) {
    const int *f = item->fields;
    int slab = f[FIELD_SLAB] >= 0 && f[FIELD_SLAB] < level->width * level->height ? f[FIELD_SLAB] : NO_SLAB;
    if (text_starts_with(item->section, "thing"))
        add_thing(level, item, slab);
    else if (text_starts_with(item->section, "actionpoint"))
        ARRAY_PUSH(&level->action_points, (LevelActionPoint){f[FIELD_X], f[FIELD_Y], f[FIELD_RADIUS], f[FIELD_NUMBER]});
    else if (text_starts_with(item->section, "light"))
        ARRAY_PUSH(&level->lights,
                   (LevelLight){f[FIELD_X], f[FIELD_Y], f[FIELD_Z], f[FIELD_RADIUS], f[FIELD_INTENSITY], slab});
}

bool level_read_text_list(Level *level, Node *file, Fault *fault) {
    KeyLines lines;
    Item item = {.section = ""};
    bool ok = key_lines_open(&lines, file, fault);
    while (ok && key_lines_next(&lines)) {
        if (!lines.value) {
            add_item(level, &item);
            item = (Item){.section = lines.key, .fields[FIELD_SLAB] = NO_SLAB};
        } else if (!set_field(&item, lines.key, lines.value)) {
            ok = fault_line(fault, file->path, lines.line, "%s needs a number", lines.key);
        }
    }
    add_item(level, &item);
    key_lines_close(&lines);
    return ok;
}
