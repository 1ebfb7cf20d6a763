/* Every row of the corpus's table of expected values, which other programs worked out. Each reader writes the rows
 * that it would put in the table for a file, and the table's must all be among them. */
#include "asset/formats/formats.h"
#include "base/text.h"
#include "harness/check.h"
#include "keeper/formats/assets.h"
#include "keeper/formats/key_lines.h"
#include "keeper/formats/level_parts.h"
#include "keeper/formats/rows.h"
#include "keeper/formats/sha256.h"
#include "keeper/formats/slab_builder.h"
#include "keeper/formats/sound_bank.h"

#include <string.h>

typedef void Describer(Node *file, Buffer *out, Fault *fault);

static void describe_rnc(Node *file, Buffer *out, Fault *fault) {
    uint8_t head[4] = {0};
    Bytes plain = {0};
    Buffer copy = {0};
    source_read(file->stored, 0, head, sizeof head, fault);
    node_bytes(file, &plain, fault);
    buffer_append(&copy, plain.data, plain.size);
    buffer_format(out, "\nmethod\t%d\nsize\t%zu\nsha256\t", head[3], plain.size);
    sha256_finish(&copy, out);
}

static void start_list(Buffer *out, const char *key) {
    buffer_format(out, "\n%s\t-", key);
}

/* The first item replaces the mark of an empty list. */
static void start_item(Buffer *out) {
    if (out->data[out->size - 1] == '-')
        buffer_truncate(out, out->size - 1);
    else
        buffer_u8(out, ' ');
}

static void add_tally(Buffer *out, const char *key, const int tally[256]) {
    start_list(out, key);
    for (int value = 0; value < 256; value++)
        if (tally[value]) {
            start_item(out);
            buffer_format(out, "%d=%d", value, tally[value]);
        }
}

static void describe_things(const Level *level, Buffer *out) {
    int classes[256] = {0};
    int models[256] = {0};
    start_list(out, "hearts");
    ARRAY_EACH (const LevelThing, thing, &level->things) {
        classes[thing->thing_class]++;
        models[thing->model & 0xFF] += thing->thing_class == CLASS_CREATURE;
        if (thing->thing_class == CLASS_OBJECT && thing->model == OBJECT_HEART) {
            start_item(out);
            buffer_format(out, "%d@%d,%d,%d", thing->owner, thing->x, thing->y, thing->z);
        }
    }
    add_tally(out, "things", classes);
    add_tally(out, "creatures", models);
    start_list(out, "action_points");
    ARRAY_EACH (const LevelActionPoint, point, &level->action_points) {
        start_item(out);
        buffer_format(out, "%d@%d,%d,%d", point->number, point->x, point->y, point->radius);
    }
}

static void describe_level(Node *file, Buffer *out, Fault *fault) {
    Level level = {0};
    if (level_load(&level, file, fault)) {
        int slabs[256] = {0};
        int owners[256] = {0};
        int count = level.width * level.height;
        for (int i = 0; i < count; i++) {
            slabs[level.slabs[i]]++;
            owners[level.owners[i]]++;
        }
        add_tally(out, "slabs", slabs);
        add_tally(out, "owners", owners);
        describe_things(&level, out);
        buffer_format(out, "\nsize\t%dx%d\nlights\t%zu\ntexture\t%d\ngeometry\t", level.width, level.height,
                      level.lights.count, level.texture_set);
        /* A Column is nine numbers in the order of the hash, and tests run on little-endian machines. */
        Buffer columns = {0};
        buffer_append(&columns, level.columns, level.columns ? (size_t)count * SLAB_SUBTILES * sizeof(Column) : 0);
        sha256_finish(&columns, out);
    }
    level_free(&level);
}

static void add_pixels(Buffer *all, Picture *picture) {
    buffer_u16le(all, picture->width);
    buffer_u16le(all, picture->height);
    uint8_t *pair = buffer_extend(all, 2 * picture_pixels(picture));
    for (size_t i = 0; i < picture_pixels(picture); i++, pair += 2) {
        pair[0] = picture->indexed[i];
        pair[1] = picture->mask[i] ? 255 : 0;
    }
    picture_free(picture);
}

static void describe_sprites(SpriteBank *bank, Buffer *out, Fault *fault) {
    Buffer all = {0};
    Picture picture;
    bank->strict = true;
    for (size_t id = 0; id < bank->count && sprite_bank_picture(bank, id, &picture, fault); id++)
        add_pixels(&all, &picture);
    buffer_format(out, "\ncount\t%zu\nrecords\t%zu\npixels\t", bank->count, bank->count);
    sha256_finish(&all, out);
}

static Bytes part_bytes(Node *file, const char *extension, Fault *fault) {
    Node *part = keeper_part(file, extension);
    Bytes bytes = {0};
    CHECK(part && node_load(part, "", &file->arena, &bytes, fault));
    node_release(part);
    return bytes;
}

static void describe_bank(Node *file, Buffer *out, Fault *fault) {
    Reader table;
    SpriteBank bank;
    if (keeper_reader(file, &table, fault) &&
        sprite_bank_read(&bank, &table, part_bytes(file, "dat", fault), file->path, &file->arena))
        describe_sprites(&bank, out, fault);
}

static void describe_world_sprites(Node *file, Buffer *out, Fault *fault) {
    Reader table;
    WorldSprites sprites;
    if (!keeper_reader(file, &table, fault) ||
        !world_sprites_read(&sprites, &table, part_bytes(file, "jty", fault), file->path, &file->arena))
        return;
    describe_sprites(&sprites.bank, out, fault);
    Buffer walk = {0};
    for (size_t i = 0; i < sprites.animation_count; i++)
        buffer_u32le(&walk, sprites.animations[i].first);
    buffer_format(out, "\nanimations\t%zu\nwalk\t", sprites.animation_count);
    sha256_finish(&walk, out);
}

static void describe_frame(Node *file, Buffer *out, Fault *fault) {
    Picture picture;
    Buffer all = {0};
    if (node_picture(file, &picture, fault))
        add_pixels(&all, &picture);
    buffer_text(out, "\npixels\t");
    sha256_finish(&all, out);
}

static void describe_sounds(Node *file, Buffer *out, Fault *fault) {
    SoundBank bank = {0};
    Buffer all = {0};
    sound_bank_read(&bank, file->stored, &file->arena, fault);
    for (const BankSound *sound = bank.sounds; sound < bank.sounds + bank.count; sound++)
        source_read(file->stored, sound->offset, buffer_extend(&all, sound->size), sound->size, fault);
    buffer_format(out, "\ncount\t%zu\nwavs\t", bank.count);
    sha256_finish(&all, out);
}

static void describe_text(Node *file, Buffer *out, Fault *fault) {
    Bytes bytes = {0};
    StringTable table = {0};
    if (node_load(file, "", &file->arena, &bytes, fault))
        string_table_read(&table, bytes, &file->arena);
    buffer_format(out, "\ncount\t%zu", table.count);
}

static void describe(Node *corpus, const char *kind, const char *path, Buffer *out) {
    static const char *const kinds[] = {"level", "rnc", "bank", "jty", "frame", "sounds", "text"};
    static Describer *const describers[] = {describe_level, describe_rnc,    describe_bank, describe_world_sprites,
                                            describe_frame, describe_sounds, describe_text};
    int which = text_find(kind, kinds, COUNT_OF(kinds));
    REQUIRE(which >= 0);
    Fault fault = {0};
    Node *file = node_walk(corpus, arena_format(&corpus->arena, "%s%s", path, which ? "" : ".slb"), &fault);
    buffer_truncate(out, 0);
    if (file)
        describers[which](file, out, &fault);
    buffer_u8(out, '\n');
    CHECK_NO_FAULT(&fault);
    node_release(file);
}

static int check_rows(Node *corpus, char *rest) {
    Buffer described = {0};
    const char *last_file = "";
    int rows = 0;
    for (char *line = text_next_line(&rest); line; line = text_next_line(&rest)) {
        const char *kind = text_next_word(&line);
        if (!kind || kind[0] == '#' || text_same(kind, "kind"))
            continue;
        const char *path = text_next_word(&line);
        const char *file = arena_format(&corpus->arena, "%s %s", kind, path);
        if (strcmp(file, last_file) != 0)
            describe(corpus, kind, path, &described);
        last_file = file;
        if (!strstr(buffer_string(&described), arena_format(&corpus->arena, "\n%s\n", line)))
            CHECK_TEXT(buffer_string(&described), arena_format(&corpus->arena, "%s: %s", file, line));
        rows++;
    }
    buffer_free(&described);
    return rows;
}

static void with_corpus(void (*check)(Node *corpus)) {
    const char *folder = check_corpus("keeper");
    if (!folder)
        return;
    Catalog catalog = {0};
    catalog_add(&catalog, keeper_formats);
    catalog_add(&catalog, asset_formats);
    Node *corpus = node_open(&catalog, folder, &(Fault){0});
    if (CHECK(corpus != NULL))
        check(corpus);
    node_release(corpus);
    catalog_free(&catalog);
}

static void check_table(Node *corpus) {
    Node *table = node_find(corpus, "expected.tsv");
    Buffer text = {0};
    CHECK(table && keeper_text_file(table, &text, &(Fault){0}) && check_rows(corpus, (char *)text.data) > 1000);
    buffer_free(&text);
    node_release(table);
}

TEST(formats_give_every_expected_value) {
    with_corpus(check_table);
}

static int count_differing_columns(const SlabSet *set, const Level *level) {
    SlabGrid grid = {level->width, level->height, level->slabs, level->owners};
    int differing = 0;
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++) {
            BuiltSlab built;
            slab_build(set, &grid, x, y, 0, &built);
            for (int i = 0; i < SLAB_SUBTILES; i++) {
                int subtile =
                    (y * SLAB_SIDE + i / SLAB_SIDE) * level->width * SLAB_SIDE + x * SLAB_SIDE + i % SLAB_SIDE;
                differing += memcmp(&built.columns[i], &level->columns[subtile], sizeof(Column)) != 0;
            }
        }
    return differing;
}

static void check_rebuilding(Node *corpus) {
    static const int numbers[] = {1, 2, 80};
    Install install = {0};
    Fault fault = {0};
    SlabSet *set = NEW(SlabSet);
    Node *folder = node_find(corpus, "install");
    CHECK(install_add(&install, folder) && install_load_slab_set(&install, set, &fault));
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        Level level = {0};
        Node *slabs = install_open_level(&install, numbers[i], &fault);
        if (slabs && level_load(&level, slabs, &fault))
            CHECK_EQUAL(count_differing_columns(set, &level), 0);
        level_free(&level);
        node_release(slabs);
    }
    CHECK_NO_FAULT(&fault);
    free(set);
    install_close(&install);
    node_release(folder);
}

TEST(formats_rebuild_every_stored_slab) {
    with_corpus(check_rebuilding);
}
