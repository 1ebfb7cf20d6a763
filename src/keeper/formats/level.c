/* Gathers a level from its parts, and reads those that are grids. */
#include "base/endian.h"
#include "base/limits.h"
#include "keeper/formats/key_lines.h"
#include "keeper/formats/level_parts.h"

typedef struct {
    Level *level;
    Node *slabs;
    Fault *fault;
} Loader;

typedef bool PartReader(Level *level, Reader *r);
typedef enum { PART_OPTIONAL, PART_REQUIRED } Presence;

static size_t slab_count(const Level *level) {
    return (size_t)level->width * (size_t)level->height;
}

/* Stored subtile grids have one more row and column than the map. */
static size_t stored_stride(const Level *level) {
    return (size_t)level->width * SLAB_SIDE + 1;
}

static const uint8_t *take_subtile_grid(const Level *level, Reader *r, size_t cell_size) {
    return reader_take(r, stored_stride(level) * ((size_t)level->height * SLAB_SIDE + 1) * cell_size);
}

/* Where a subtile, counted without the filler, lies in a stored grid. */
static size_t stored_subtile(const Level *level, size_t subtile) {
    return subtile + subtile / (stored_stride(level) - 1);
}

/* KeeperFX's own kinds follow the retail ones: a path, a door, a hard floor, another door and dense gold. */
static SlabKind kind_of_stored(unsigned stored) {
    static const SlabKind stand_ins[] = {SLAB_PATH,    SLAB_CLAIMED, SLAB_CLAIMED, SLAB_PATH,
                                         SLAB_CLAIMED, SLAB_CLAIMED, SLAB_GOLD};
    if (stored < SLAB_KIND_COUNT)
        return (SlabKind)stored;
    return stored - SLAB_KIND_COUNT < COUNT_OF(stand_ins) ? stand_ins[stored - SLAB_KIND_COUNT] : SLAB_ROCK;
}

static bool read_slabs(Level *level, Reader *r) {
    const uint8_t *stored = reader_take(r, 2 * slab_count(level));
    if (!stored)
        return false;
    level->slabs = ARENA_NEW(&level->arena, uint8_t, slab_count(level));
    for (size_t i = 0; i < slab_count(level); i++)
        level->slabs[i] = (uint8_t)kind_of_stored(load_u16le(stored + 2 * i));
    return true;
}

static bool read_owners(Level *level, Reader *r) {
    const uint8_t *stored = take_subtile_grid(level, r, 1);
    if (!stored)
        return false;
    level->owners = ARENA_NEW(&level->arena, uint8_t, slab_count(level));
    uint8_t *out = level->owners;
    for (size_t y = 0; y < (size_t)level->height; y++)
        for (size_t x = 0; x < (size_t)level->width; x++) {
            uint8_t owner = stored[(y * SLAB_SIDE + 1) * stored_stride(level) + x * SLAB_SIDE + 1];
            *out++ = MIN(owner, OWNER_NEUTRAL);
        }
    return true;
}

static bool read_wobbles(Level *level, Reader *r) {
    const uint8_t *stored = take_subtile_grid(level, r, 1);
    if (!stored)
        return false;
    size_t count = slab_count(level) * SLAB_SUBTILES;
    level->wobbles = ARENA_NEW(&level->arena, uint8_t, count);
    for (size_t i = 0; i < count; i++) {
        uint8_t wobble = stored[stored_subtile(level, i)] & 3;
        level->wobbles[i] = wobble <= WOBBLE_LIQUID ? wobble : WOBBLE_NONE;
    }
    return true;
}

static Liquid liquid_of_slab(int kind) {
    if (kind == SLAB_LAVA)
        return LIQUID_LAVA;
    return kind == SLAB_WATER ? LIQUID_WATER : LIQUID_NONE;
}

/* The commoner one among the eight neighbours. */
static Liquid liquid_beside(const Level *level, int x, int y) {
    int counts[3] = {0};
    for (int row = MAX(y - 1, 0); row <= MIN(y + 1, level->height - 1); row++)
        for (int column = MAX(x - 1, 0); column <= MIN(x + 1, level->width - 1); column++)
            counts[liquid_of_slab(level->slabs[row * level->width + column])]++;
    return counts[LIQUID_LAVA] > counts[LIQUID_WATER] ? LIQUID_LAVA : LIQUID_WATER;
}

static void derive_liquids(Level *level) {
    level->liquids = ARENA_NEW(&level->arena, uint8_t, slab_count(level));
    for (int i = 0; i < level->width * level->height; i++)
        level->liquids[i] =
            (uint8_t)(level->slabs[i] == SLAB_BRIDGE ? liquid_beside(level, i % level->width, i / level->width)
                                                     : liquid_of_slab(level->slabs[i]));
}

static bool read_liquids(Level *level, Reader *r) {
    const uint8_t *stored = reader_take(r, slab_count(level));
    for (size_t i = 0; stored && i < slab_count(level); i++)
        if (level->slabs[i] == SLAB_BRIDGE && (stored[i] == LIQUID_LAVA || stored[i] == LIQUID_WATER))
            level->liquids[i] = stored[i];
    return stored != NULL;
}

static bool read_texture_set(Level *level, Reader *r) {
    level->texture_set = reader_left(r) ? reader_u8(r) : 0;
    return true;
}

static bool report_missing(const Loader *loader, const char *extension) {
    char *name = keeper_part_name(loader->slabs, extension);
    fault_in(loader->fault, loader->slabs->path, "the level needs %s beside it", name);
    free(name);
    return false;
}

static bool load_part(const Loader *loader, const char *extension, Presence presence, PartReader *read) {
    Node *part = keeper_part(loader->slabs, extension);
    if (!part)
        return presence == PART_OPTIONAL || report_missing(loader, extension);
    Reader r;
    bool ok = keeper_reader(part, &r, loader->fault) && read(loader->level, &r);
    node_release(part);
    return ok;
}

static bool load_list(const Loader *loader, const char *text_extension, const char *extension, Presence presence,
                      PartReader *read) {
    Node *text = keeper_part(loader->slabs, text_extension);
    if (!text)
        return load_part(loader, extension, presence, read);
    bool ok = level_read_text_list(loader->level, text, loader->fault);
    node_release(text);
    return ok;
}

static bool read_geometry(Level *level, Reader *numbers, Reader *columns) {
    Column *table = ARENA_NEW(&level->arena, Column, COLUMN_TABLE_SIZE);
    uint32_t stated = reader_u32le(columns);
    reader_skip(columns, 4);
    const uint8_t *stored = take_subtile_grid(level, numbers, 2);
    if (!column_table_read(columns, stated, table) || !stored)
        return false;
    size_t count = slab_count(level) * SLAB_SUBTILES;
    level->columns = ARENA_NEW(&level->arena, Column, count);
    for (size_t i = 0; i < count; i++)
        level->columns[i] = table[column_number(load_u16le(stored + 2 * stored_subtile(level, i)))];
    return true;
}

static bool load_geometry(const Loader *loader) {
    Node *numbers_file = keeper_part(loader->slabs, "dat");
    Node *columns_file = keeper_part(loader->slabs, "clm");
    Reader numbers;
    Reader columns;
    bool ok =
        !numbers_file || !columns_file ||
        (keeper_reader(numbers_file, &numbers, loader->fault) && keeper_reader(columns_file, &columns, loader->fault) &&
         read_geometry(loader->level, &numbers, &columns));
    node_release(numbers_file);
    node_release(columns_file);
    return ok;
}

static bool load_script(const Loader *loader) {
    Level *level = loader->level;
    Node *file = keeper_part(loader->slabs, "txt");
    Buffer text = {0};
    bool ok = !file || keeper_text_file(file, &text, loader->fault);
    level->script = arena_text(&level->arena, buffer_string(&text));
    level->script_path = file ? arena_text(&level->arena, file->path) : NULL;
    level->needs_lua = keeper_has_part(loader->slabs, "lua");
    buffer_free(&text);
    node_release(file);
    return ok;
}

static bool load_slabs(const Loader *loader) {
    Level *level = loader->level;
    level_info_read(&level->info, loader->slabs);
    level->width = level->info.width;
    level->height = level->info.height;
    if (MIN(level->width, level->height) < 1 || MAX(level->width, level->height) > LIMIT_MAP_SIDE)
        return fault_in(loader->fault, level->path,
                        "its .lof gives a map of %d by %d; the limit is 1 to %d slabs a side", level->width,
                        level->height, LIMIT_MAP_SIDE);
    Reader r;
    if (!keeper_reader(loader->slabs, &r, loader->fault) || !read_slabs(level, &r))
        return false;
    derive_liquids(level);
    return true;
}

bool level_load(Level *level, Node *slabs, Fault *fault) {
    const Loader loader = {level, slabs, fault};
    /* KeeperFX's editors write no empty list. */
    Presence points = keeper_has_part(slabs, "tngfx") ? PART_OPTIONAL : PART_REQUIRED;
    level->path = arena_text(&level->arena, slabs->path);
    return load_slabs(&loader) && load_part(&loader, "own", PART_REQUIRED, read_owners) &&
           load_list(&loader, "tngfx", "tng", PART_REQUIRED, level_read_things) &&
           load_list(&loader, "aptfx", "apt", points, level_read_action_points) &&
           load_list(&loader, "lgtfx", "lgt", PART_OPTIONAL, level_read_lights) &&
           load_part(&loader, "wib", PART_OPTIONAL, read_wobbles) &&
           load_part(&loader, "wlb", PART_OPTIONAL, read_liquids) &&
           load_part(&loader, "inf", PART_OPTIONAL, read_texture_set) && load_geometry(&loader) && load_script(&loader);
}

void level_free(Level *level) {
    ARRAY_FREE(&level->things);
    ARRAY_FREE(&level->action_points);
    ARRAY_FREE(&level->lights);
    arena_free(&level->arena);
    *level = (Level){0};
}

bool level_check_playable(const Level *level, Fault *fault) {
    if (level->needs_lua)
        return fault_in(fault, level->path, "this level has a Lua script, which only KeeperFX can run");
    if (!level->script_path)
        return fault_in(fault, level->path, "the level needs its script, MAP%05d.TXT, beside it",
                        MAX(level->info.number, 0));
    return true;
}
