/* Dungeon Keeper's file readers. The first byte chooses one; those that take two files cut the input in half. */
#include "base/unicode.h"
#include "fuzz/harness/fuzz.h"
#include "keeper/formats/assets.h"
#include "keeper/formats/campaign_file.h"
#include "keeper/formats/install.h"
#include "keeper/formats/level_parts.h"
#include "keeper/formats/level_picture.h"
#include "keeper/formats/rows.h"
#include "keeper/formats/slab_builder.h"

#include <string.h>

enum { MOST_SPRITES = 32, SMALL_SIDE = 4 };

static const char *const names[] = {"MAIN.PAL", "LEGAL.RAW", "DKWIND00.DAT", "TMAPA000.DAT", "TMAPANIM.DAT",
                                    "CUBE.DAT", "TEXT.DAT",  "CREATURE.TXT", "SOUND.DAT",    "MAP00001.TXT"};

static void decode_sprites(const SpriteBank *bank) {
    Picture picture;
    for (size_t id = 0; id < MIN(bank->count, MOST_SPRITES); id++)
        if (sprite_bank_picture(bank, id, &picture, &(Fault){0}))
            picture_free(&picture);
}

static void read_sprites(Bytes input) {
    Arena arena = {0};
    Bytes head = {input.data, input.size / 96 * 48};
    Bytes pixels = {input.data + head.size, input.size - head.size};
    WorldSprites sprites;
    Reader table = reader_over(head, "table", &(Fault){0});
    if (sprite_bank_read(&sprites.bank, &table, pixels, "pixels", &arena))
        decode_sprites(&sprites.bank);
    table = reader_over(head, "table", &(Fault){0});
    if (world_sprites_read(&sprites, &table, pixels, "pixels", &arena))
        decode_sprites(&sprites.bank);
    arena_free(&arena);
}

static void read_slab_set(Bytes input) {
    bool (*const readers[])(SlabSet *, Reader *) = {slab_set_read_columns, slab_set_read_pieces,
                                                    slab_set_read_attachments};
    SlabSet *set = NEW(SlabSet);
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        Reader r = reader_over(input, "slabs", &(Fault){0});
        readers[i](set, &r);
    }
    uint8_t kinds[SMALL_SIDE * SMALL_SIDE] = {0};
    uint8_t owners[SMALL_SIDE * SMALL_SIDE] = {0};
    for (size_t i = 0; i < COUNT_OF(kinds) && i < input.size; i++) {
        kinds[i] = input.data[input.size - 1 - i] % SLAB_KIND_COUNT;
        owners[i] = input.data[input.size - 1 - i] / SLAB_KIND_COUNT;
    }
    for (int i = 0; i < SMALL_SIDE * SMALL_SIDE; i++)
        slab_fittings(set, &(SlabGrid){SMALL_SIDE, SMALL_SIDE, kinds, owners}, i % SMALL_SIDE, i / SMALL_SIDE,
                      &(SlabFittings){0});
    free(set);
}

/* A folder in which a level's every part is the input. */
static bool list_parts(Node *node, Fault *fault) {
    static const char *const parts[] = {"slb", "own", "dat", "clm", "wib", "wlb",   "inf",   "txt",
                                        "lof", "lif", "tng", "apt", "lgt", "tngfx", "aptfx", "lgtfx"};
    (void)fault;
    for (size_t i = 0; i < COUNT_OF(parts) - node->stored->size % 2 * 3; i++)
        node_add_entry(
            node, (Entry){.name = arena_format(&node->arena, "map00001.%s", parts[i]), .size = node->stored->size});
    return true;
}

static bool is_top(Node *node, Bytes head) {
    (void)head;
    return !node->parent;
}

static void read_level(Bytes input) {
    static const Format folder = {"parts", "Parts", KIND_ARCHIVE, .recognise = is_top, .list = list_parts};
    fuzz_file((const Format *const[]){&folder, keeper_formats[0], NULL}, "parts", input);
}

static void read_campaign(Bytes input) {
    Catalog catalog = {0};
    Source *source = source_of_bytes(input, "campaign.cfg");
    Node *file = node_of_source(&catalog, source);
    campaign_file_recognise(file);
    node_release(file);
    source_release(source);
}

static void read_configuration(Bytes input) {
    Catalog catalog = {0};
    FuzzFile files[] = {{"KEEPER.CFG", input}, {0}};
    Node *folder = fuzz_folder(&catalog, files);
    Install install = {0};
    install_add(&install, folder);
    install_close(&install);
    node_release(folder);
}

static void (*const readers[])(Bytes input) = {read_sprites, read_slab_set, read_level, read_campaign,
                                               read_configuration};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    size_t which = data[0] % (COUNT_OF(names) + COUNT_OF(readers));
    Bytes input = {data + 1, size - 1};
    if (which < COUNT_OF(names))
        fuzz_file(keeper_formats, names[which], input);
    else
        readers[which - COUNT_OF(names)](input);
    return 0;
}

/* Zeros suit the binary formats, and this text each of the others. */
void fuzz_seeds(Seeds *seeds) {
    static const char text[] =
        "\1\0\0\0\nMAPSIZE = 4 4\nNAME_TEXT = A\n1, B\nCREATURE_IMP\t23\t1\t2\nWIN_GAME\n[thing0]\n"
        "ThingType = \"Object\"\nSubtype = 5\nSubtileX = [4, 128]\n[actionpoint0]\n"
        "PointRange = [2, 0]\n[light0]\nLightRange = [1, 0]\n[common]\nLEVELS_LOCATION = a\\b\nSINGLE_LEVELS = 2 1\n"
        "[strings]\nENG = c\n[map00001]\nSPEECH = d e\nLAND_VIEW = f g\nENSIGN_POS = 1 2\n"
        "INSTALL_PATH=.\\\nLANGUAGE=GER\nTITLE=A\n";
    for (size_t which = 0; which < COUNT_OF(names) + COUNT_OF(readers); which++)
        for (size_t size = 769; size <= 8193; size += 7424) {
            Buffer seed = {0};
            buffer_extend(&seed, size)[0] = (uint8_t)which;
            seeds_add(seeds, buffer_bytes(&seed));
            memcpy(seed.data + 1, text, sizeof text);
            seeds_add(seeds, buffer_bytes(&seed));
            seeds_add(seeds, (Bytes){seed.data, size - 1});
            buffer_free(&seed);
        }
}
