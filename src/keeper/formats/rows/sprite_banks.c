/* A bank's pixel file is the archive, and its sprites are children named by id. */
#include "keeper/formats/level_parts.h"
#include "keeper/formats/palette_choice.h"
#include "keeper/formats/rows/list.h"
#include "keeper/formats/sprites.h"

#include <stdio.h>

typedef struct {
    WorldSprites sprites; /* a plain bank has no placements and no animations */
    Palette palette;
} Bank;

static bool open_bank(Node *node, Fault *fault) {
    Bank *bank = node->state = ARENA_NEW(&node->arena, Bank, 1);
    for (int i = 0; i < 256 * 3; i++)
        bank->palette.rgb[i / 3][i % 3] = (uint8_t)(i / 3);
    Node *table_file = keeper_part(node, "tab");
    if (!table_file)
        return fault_in(fault, node->path, "its .TAB file is missing");
    Reader table;
    Bytes pixels = {0};
    bool ok =
        keeper_reader(table_file, &table, fault) && node_bytes(node, &pixels, fault) &&
        (NAME_MATCHES(node, "*.JTY") ? world_sprites_read(&bank->sprites, &table, pixels, node->path, &node->arena)
                                     : sprite_bank_read(&bank->sprites.bank, &table, pixels, node->path, &node->arena));
    bank->sprites.bank.strict = true;
    node_release(table_file);
    return ok && keeper_palette_for(node, &bank->palette, fault);
}

/* The animation that a record belongs to, or -1. */
static int animation_of_record(const WorldSprites *sprites, size_t record) {
    size_t low = 0;
    size_t high = sprites->animation_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const SpriteAnimation *animation = &sprites->animations[middle];
        if (record < animation->first)
            high = middle;
        else if (record >= animation->first + (size_t)animation->frames * animation->views)
            low = middle + 1;
        else
            return (int)middle;
    }
    return -1;
}

/* The table holds no lengths, but sprites lie in order. Where records share pixels, the longest coding bounds it. */
static uint64_t stored_size(const SpriteBank *bank, size_t id) {
    const Sprite *sprite = &bank->sprites[id];
    if (sprite->width == 0 || sprite->height == 0 || sprite->offset >= bank->pixels.size)
        return 0;
    size_t next = id + 1;
    while (next < bank->count && (bank->sprites[next].width == 0 || bank->sprites[next].height == 0))
        next++;
    bool in_order = next < bank->count && bank->sprites[next].offset > sprite->offset;
    uint64_t room =
        (in_order ? MIN(bank->sprites[next].offset, bank->pixels.size) : bank->pixels.size) - sprite->offset;
    uint64_t longest = sprite->height * (2U * sprite->width + 1) + 1;
    return MIN(room, longest);
}

static const char *describe_record(const WorldSprites *sprites, size_t record, char *label, size_t capacity) {
    int number = animation_of_record(sprites, record);
    if (number < 0)
        return NULL;
    const SpriteAnimation *animation = &sprites->animations[number];
    unsigned within = (unsigned)(record - animation->first);
    snprintf(label, capacity, "animation %d view %u frame %u", number, within / animation->frames,
             within % animation->frames);
    return label;
}

static bool list_sprites(Node *node, Fault *fault) {
    (void)fault;
    const WorldSprites *sprites = &((const Bank *)node->state)->sprites;
    for (size_t id = 0; id < sprites->bank.count; id++) {
        char name[24];
        char label[64];
        snprintf(name, sizeof name, "%zu", id);
        uint64_t size = stored_size(&sprites->bank, id);
        node_add_entry(node, (Entry){.name = name,
                                     .label = describe_record(sprites, id, label, sizeof label),
                                     .size = size,
                                     .offset = size ? sprites->bank.sprites[id].offset : 0,
                                     .id = (uint32_t)id,
                                     .kind = KIND_PICTURE});
    }
    return true;
}

static bool sprite_picture(Node *node, Picture *out, Fault *fault) {
    const Bank *bank = node->parent->state;
    if (!sprite_bank_picture(&bank->sprites.bank, node->entry.id, out, fault))
        return false;
    out->palette = bank->palette;
    bool glows = bank->sprites.animation_count == RETAIL_ANIMATION_COUNT &&
                 animation_glows(animation_of_record(&bank->sprites, node->entry.id));
    for (int pixel = 0; glows && pixel <= UINT8_MAX; pixel++)
        glow_colour((uint8_t)pixel, out->palette.rgb[pixel]);
    return true;
}

static bool sprite_facts(Node *node, Facts *facts, Fault *fault) {
    (void)fault;
    const WorldSprites *sprites = &((const Bank *)node->parent->state)->sprites;
    if (!sprites->placements)
        return true;
    const SpritePlacement *placement = &sprites->placements[node->entry.id];
    facts_number(facts, "animation", animation_of_record(sprites, node->entry.id));
    facts_number(facts, "left", placement->ground_x + placement->x);
    facts_number(facts, "top", placement->ground_y + placement->y);
    return true;
}

static const Format sprite_format = {
    .name = "keeper-sprite",
    .title = "Dungeon Keeper sprite",
    .kind = KIND_PICTURE,
    .picture = sprite_picture,
    .facts = sprite_facts,
};

static bool open_sprite(Node *node, Node *child, Fault *fault) {
    Source *pixels = node_source(node, fault);
    child->format = &sprite_format;
    child->stored = pixels ? source_slice(pixels, child->entry.offset, child->entry.size, child->path, fault) : NULL;
    return child->stored != NULL;
}

static bool bank_facts(Node *node, Facts *facts, Fault *fault) {
    (void)fault;
    const WorldSprites *sprites = &((const Bank *)node->state)->sprites;
    facts_number(facts, "sprites", (double)sprites->bank.count);
    if (sprites->placements)
        facts_number(facts, "animations", (double)sprites->animation_count);
    return true;
}

static bool recognise_bank(Node *node, Bytes head) {
    (void)head;
    return NAME_MATCHES(node, "*.DAT") && keeper_has_part(node, "tab");
}

const Format keeper_sprite_bank_format = {
    .name = "keeper-sprites",
    .title = "Dungeon Keeper sprite bank",
    .kind = KIND_ARCHIVE,
    .recognise = recognise_bank,
    .open = open_bank,
    .list = list_sprites,
    .open_child = open_sprite,
    .facts = bank_facts,
};

static bool recognise_world_sprites(Node *node, Bytes head) {
    (void)head;
    return NAME_MATCHES(node, "*.JTY") && keeper_has_part(node, "tab");
}

const Format keeper_world_sprites_format = {
    .name = "keeper-world-sprites",
    .title = "Dungeon Keeper world sprites",
    .kind = KIND_ARCHIVE,
    .recognise = recognise_world_sprites,
    .open = open_bank,
    .list = list_sprites,
    .open_child = open_sprite,
    .facts = bank_facts,
};
