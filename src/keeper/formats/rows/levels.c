/* A level's .slb file stands for the whole level. Its script is a node of its own. */
#include "base/endian.h"
#include "keeper/formats/key_lines.h"
#include "keeper/formats/level_parts.h"
#include "keeper/formats/level_picture.h"
#include "keeper/formats/rows/list.h"
#include "keeper/formats/script/program.h"

#include <stdio.h>

enum { TALLY_SIZE = 1 << 16 };

static bool recognise_level(Node *node, Bytes head) {
    (void)head;
    return NAME_MATCHES(node, "*.SLB");
}

/* Loaded on first use, so that listing a folder or reading the .slb's bytes does not need the other parts. */
static const Level *level_of(Node *node, Fault *fault) {
    if (node->state)
        return node->state;
    Level *level = ARENA_NEW(&node->arena, Level, 1);
    if (level_load(level, node, fault))
        return node->state = level;
    level_free(level);
    return NULL;
}

static void close_level(Node *node) {
    if (node->state)
        level_free(node->state);
}

static bool picture_from_above(Node *node, Picture *out, Fault *fault) {
    const Level *level = level_of(node, fault);
    return level && level_picture(level, out, fault);
}

/* Frees the tally. */
static void add_tally(Facts *facts, const char *group, uint32_t *tally) {
    facts_member(facts, group, NULL, 0);
    for (int number = 0; number < TALLY_SIZE; number++)
        if (tally[number]) {
            char name[16];
            snprintf(name, sizeof name, "%d", number);
            facts_member(facts, group, name, tally[number]);
        }
    free(tally);
}

/* From the stored bytes, as a loaded level has stand-ins for kinds that it does not know. */
static uint32_t *tally_slabs(const Level *level, Bytes stored) {
    uint32_t *tally = NEW_ARRAY(uint32_t, TALLY_SIZE);
    for (size_t i = 0; i < (size_t)level->width * (size_t)level->height; i++)
        tally[load_u16le(stored.data + 2 * i)]++;
    return tally;
}

static uint32_t *tally_things(const Level *level) {
    uint32_t *tally = NEW_ARRAY(uint32_t, TALLY_SIZE);
    ARRAY_EACH (const LevelThing, thing, &level->things) {
        tally[thing->thing_class]++;
    }
    return tally;
}

static bool level_facts(Node *node, Facts *facts, Fault *fault) {
    const Level *level = level_of(node, fault);
    Bytes stored = {0};
    if (!level || !node_bytes(node, &stored, fault))
        return false;
    facts_number(facts, "width", level->width);
    facts_number(facts, "height", level->height);
    if (level->info.name[0])
        facts_text(facts, "level_name", "%s", level->info.name);
    if (level->info.author[0])
        facts_text(facts, "author", "%s", level->info.author);
    facts_number(facts, "texture_set", level->texture_set);
    facts_number(facts, "action_points", (double)level->action_points.count);
    facts_number(facts, "lights", (double)level->lights.count);
    add_tally(facts, "slabs", tally_slabs(level, stored));
    add_tally(facts, "things", tally_things(level));
    if (level->script_path)
        facts_reference(facts, level->script_path);
    return true;
}

static void lint_script(const char *text, const char *path, const Level *level, Lint *lint) {
    ScriptSetting setting = {0};
    ScriptProgram program = {0};
    if (level)
        script_setting_of_level(&setting, level);
    script_parse(&program, text, &setting);
    if (!level || !level->info.multiplayer)
        script_lint_victory(&program);
    ARRAY_EACH (const ScriptWarning, warning, &program.warnings)
        lint_warn(lint, path, warning->line, "%s", warning->text);
    script_program_free(&program);
    script_setting_free(&setting);
}

static bool has_red_heart(const Level *level) {
    ARRAY_EACH (const LevelThing, thing, &level->things)
        if (thing->thing_class == CLASS_OBJECT && thing->model == OBJECT_HEART && thing->owner == OWNER_RED)
            return true;
    return false;
}

static bool lint_level(Node *node, Lint *lint, Fault *fault) {
    const Level *level = level_of(node, fault);
    if (!level)
        return false;
    if (!has_red_heart(level))
        lint_warn(lint, node->path, 0, "PLAYER0 has no dungeon heart");
    if (level->needs_lua)
        lint_warn(lint, node->path, 0, "it has a Lua script, which only KeeperFX can run");
    else if (!level->script_path)
        lint_warn(lint, node->path, 0, "no way to win: the level has no script");
    else
        lint_script(level->script, level->script_path, level, lint);
    return true;
}

const Format keeper_level_format = {
    .name = "keeper-level",
    .title = "Dungeon Keeper level",
    .kind = KIND_LEVEL,
    .recognise = recognise_level,
    .close = close_level,
    .picture = picture_from_above,
    .facts = level_facts,
    .lint = lint_level,
};

static bool recognise_script(Node *node, Bytes head) {
    (void)head;
    return NAME_MATCHES(node, "MAP0????.TXT") || (NAME_MATCHES(node, "*.TXT") && keeper_has_part(node, "slb"));
}

/* Against its map, where that can be read. */
static bool lint_lone_script(Node *node, Lint *lint, Fault *fault) {
    Node *slabs = keeper_part(node, "slb");
    Level level = {0};
    Buffer text = {0};
    bool has_map = slabs && level_load(&level, slabs, &(Fault){0});
    bool ok = keeper_text_file(node, &text, fault);
    if (ok && !level.needs_lua)
        lint_script(buffer_string(&text), node->path, has_map ? &level : NULL, lint);
    buffer_free(&text);
    level_free(&level);
    node_release(slabs);
    return ok;
}

const Format keeper_script_format = {
    .name = "keeper-script",
    .title = "Dungeon Keeper level script",
    .kind = KIND_SCRIPT,
    .recognise = recognise_script,
    .text = keeper_text_file,
    .lint = lint_lone_script,
};
