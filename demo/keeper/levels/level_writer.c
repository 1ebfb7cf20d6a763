/* Writes each part of a level. */
#include "keeper/blocks/slabs.h"
#include "keeper/files/sprite_writer.h"
#include "keeper/formats/slab_builder.h"
#include "keeper/levels/levels.h"

enum { SIDE = CLASSIC_MAP_SIDE, STORED_SIDE = 256 };

typedef struct {
    const Realm *realm;
    const SlabSet *slabs;
    Level level;
    SlabGrid grid;
    ColumnTable columns;
} Draft;

static void write_slabs(Draft *draft, Buffer *file) {
    for (int i = 0; i < SIDE * SIDE; i++)
        buffer_u16le(file, draft->level.slabs[i]);
}

/* The last row and column of a subtile grid are filler. */
static int slab_under(int subtile) {
    return MIN(subtile / SLAB_SIDE, SIDE - 1);
}

static void write_owners(Draft *draft, Buffer *file) {
    for (int y = 0; y < STORED_SIDE; y++)
        for (int x = 0; x < STORED_SIDE; x++)
            buffer_u8(file, draft->level.owners[slab_under(y) * SIDE + slab_under(x)]);
}

static void write_column_numbers(Draft *draft, Buffer *file) {
    BuiltSlab row[SIDE];
    for (int y = 0; y < STORED_SIDE; y++) {
        for (int x = 0; y % SLAB_SIDE == 0 && x < SIDE; x++)
            slab_build(draft->slabs, &draft->grid, x, slab_under(y), 0, &row[x]);
        for (int x = 0; x < STORED_SIDE; x++)
            buffer_u16le(file,
                         -ember_number_column(&draft->columns,
                                              &row[slab_under(x)].columns[y % SLAB_SIDE * SLAB_SIDE + x % SLAB_SIDE]));
    }
}

static void write_columns(Draft *draft, Buffer *file) {
    buffer_u32le(file, COLUMN_TABLE_SIZE);
    buffer_u32le(file, 0);
    ember_write_columns(draft->columns.columns, file);
}

static void write_wobbles(Draft *draft, Buffer *file) {
    for (int y = 0; y < STORED_SIDE; y++)
        for (int x = 0; x < STORED_SIDE; x++)
            buffer_u8(file, slab_wobble(&draft->grid, x, y));
}

static int setting_of(const LevelThing *thing) {
    if (thing->thing_class == CLASS_CREATURE)
        return thing->level - 1;
    return thing->thing_class == CLASS_OBJECT ? thing->gate_number : 0;
}

static void write_things(Draft *draft, Buffer *file) {
    buffer_u16le(file, (int64_t)draft->level.things.count);
    ARRAY_EACH (const LevelThing, thing, &draft->level.things) {
        buffer_u16le(file, thing->x);
        buffer_u16le(file, thing->y);
        buffer_u16le(file, thing->z);
        buffer_u8(file, thing->thing_class);
        buffer_u8(file, thing->model);
        buffer_u8(file, thing->owner);
        buffer_u16le(file, thing->radius);
        buffer_u16le(file, thing->slab);
        buffer_u8(file, thing->direction);
        buffer_u8(file, setting_of(thing));
        buffer_extend(file, 6);
    }
}

static void write_action_points(Draft *draft, Buffer *file) {
    buffer_u32le(file, (int64_t)draft->level.action_points.count);
    ARRAY_EACH (const LevelActionPoint, point, &draft->level.action_points) {
        buffer_u16le(file, point->x);
        buffer_u16le(file, point->y);
        buffer_u16le(file, point->radius);
        buffer_u16le(file, point->number);
    }
}

static void write_lights(Draft *draft, Buffer *file) {
    buffer_u32le(file, (int64_t)draft->level.lights.count);
    ARRAY_EACH (const LevelLight, light, &draft->level.lights) {
        buffer_u16le(file, light->radius);
        buffer_u8(file, light->intensity);
        buffer_extend(file, 7);
        buffer_u16le(file, light->x);
        buffer_u16le(file, light->y);
        buffer_u16le(file, light->z);
        buffer_extend(file, 2);
        buffer_u16le(file, light->slab);
    }
}

static void write_theme(Draft *draft, Buffer *file) {
    buffer_u8(file, draft->realm->theme);
}

static void write_overview(Draft *draft, Buffer *file) {
    const Realm *realm = draft->realm;
    buffer_format(file, "NAME_TEXT = %s\r\nKIND = %s\r\n", realm->name, realm->flag_x ? "SINGLE" : "MULTI");
    if (realm->flag_x)
        buffer_format(file, "ENSIGN_POS = %d %d\r\n", realm->flag_x, realm->flag_y);
}

static void write_script(Draft *draft, Buffer *file) {
    char *path = memory_format("%s/levels/%s", OLDHAUNT_DEMO_FOLDER, draft->realm->script);
    package_read_input(path, file);
    free(path);
}

/* The column table is filled while the numbers are written, so it follows them. */
static const struct {
    const char *extension;
    void (*write)(Draft *draft, Buffer *file);
} parts[] = {
    {"SLB", write_slabs},   {"OWN", write_owners},   {"DAT", write_column_numbers}, {"CLM", write_columns},
    {"WIB", write_wobbles}, {"TNG", write_things},   {"APT", write_action_points},  {"LGT", write_lights},
    {"INF", write_theme},   {"LOF", write_overview}, {"TXT", write_script},
};

void ember_write_levels(const SlabSet *slabs, Package *package) {
    for (const Realm *realm = ember_realms; realm->name; realm++) {
        Draft draft = {realm, slabs, .columns = {NEW_ARRAY(Column, COLUMN_TABLE_SIZE), 1}};
        ember_draw_realm(&draft.level, realm, slabs);
        draft.grid = (SlabGrid){SIDE, SIDE, draft.level.slabs, draft.level.owners};
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            Buffer file = {0};
            parts[i].write(&draft, &file);
            ember_add_file(package,
                           arena_format(&draft.level.arena, "LEVELS/MAP%05d.%s", realm->number, parts[i].extension),
                           &file);
        }
        free(draft.columns.columns);
        level_free(&draft.level);
    }
}
