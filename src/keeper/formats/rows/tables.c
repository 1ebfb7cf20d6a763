/* Files of numbers and words: cubes, slab pieces, texture animations, strings and rules. */
#include "keeper/formats/assets.h"
#include "keeper/formats/key_lines.h"
#include "keeper/formats/level_parts.h"
#include "keeper/formats/rows/list.h"

static bool recognise_table(Node *node, Bytes head) {
    (void)head;
    return NAME_MATCHES(node, "CUBE.DAT", "TMAPANIM.DAT", "SLABS.DAT", "SLABS.CLM", "SLABS.TNG");
}

/* They have no other form, so opening one only checks it. */
static bool open_table(Node *node, Fault *fault) {
    Reader r;
    if (!keeper_reader(node, &r, fault))
        return false;
    if (NAME_MATCHES(node, "CUBE.DAT"))
        return cube_set_read(ARENA_NEW(&node->arena, CubeSet, 1), &r);
    if (NAME_MATCHES(node, "TMAPANIM.DAT"))
        return texture_animations_read(ARENA_NEW(&node->arena, TextureAnimations, 1), &r);
    SlabSet *set = ARENA_NEW(&node->arena, SlabSet, 1);
    if (NAME_MATCHES(node, "*.DAT"))
        return slab_set_read_pieces(set, &r);
    return NAME_MATCHES(node, "*.CLM") ? slab_set_read_columns(set, &r) : slab_set_read_attachments(set, &r);
}

const Format keeper_table_format = {
    .name = "keeper-table",
    .title = "Dungeon Keeper block table",
    .kind = KIND_DATA,
    .recognise = recognise_table,
    .open = open_table,
};

static bool recognise_strings(Node *node, Bytes head) {
    (void)head;
    return NAME_MATCHES(node, "TEXT.DAT", "DD1TEXT.DAT");
}

static bool open_strings(Node *node, Fault *fault) {
    Bytes bytes = {0};
    if (!node_load(node, "", &node->arena, &bytes, fault))
        return false;
    node->state = ARENA_NEW(&node->arena, StringTable, 1);
    string_table_read(node->state, bytes, &node->arena);
    return true;
}

/* One string a line, so that a line's number gives the id. A string's own line ends become spaces. */
static bool strings_text(Node *node, Buffer *out, Fault *fault) {
    (void)fault;
    const StringTable *table = node->state;
    for (size_t id = 0; id < table->count; id++) {
        size_t start = out->size;
        keeper_text_to_utf8(out, table->strings[id]);
        for (size_t i = start; i < out->size; i++)
            if (out->data[i] == '\n' || out->data[i] == '\r')
                out->data[i] = ' ';
        buffer_u8(out, '\n');
    }
    return true;
}

static bool strings_facts(Node *node, Facts *facts, Fault *fault) {
    (void)fault;
    facts_number(facts, "strings", (double)((const StringTable *)node->state)->count);
    return true;
}

const Format keeper_strings_format = {
    .name = "keeper-strings",
    .title = "Dungeon Keeper strings",
    .kind = KIND_TEXT,
    .recognise = recognise_strings,
    .open = open_strings,
    .text = strings_text,
    .facts = strings_facts,
};

static bool recognise_rule_sheet(Node *node, Bytes head) {
    (void)head;
    return NAME_MATCHES(node, "CREATURE.TXT", "DD1CREAT.TXT");
}

static bool read_rule_sheet(Node *node, RuleSheet *sheet, Fault *fault) {
    Bytes bytes = {0};
    return node_bytes(node, &bytes, fault) && rule_sheet_read(sheet, bytes, node->path, fault);
}

static bool rule_sheet_facts(Node *node, Facts *facts, Fault *fault) {
    RuleSheet sheet = {0};
    bool ok = read_rule_sheet(node, &sheet, fault);
    facts_number(facts, "rows", (double)sheet.rows.count);
    rule_sheet_free(&sheet);
    return ok;
}

static bool lint_rule_sheet(Node *node, Lint *lint, Fault *fault) {
    RuleSheet sheet = {0};
    bool ok = read_rule_sheet(node, &sheet, fault);
    ARRAY_EACH (const SheetWarning, warning, &sheet.warnings)
        lint_warn(lint, node->path, warning->line, "%s", warning->text);
    rule_sheet_free(&sheet);
    return ok;
}

const Format keeper_rule_sheet_format = {
    .name = "keeper-rules",
    .title = "Dungeon Keeper rule tables",
    .kind = KIND_TEXT,
    .recognise = recognise_rule_sheet,
    .text = keeper_text_file,
    .facts = rule_sheet_facts,
    .lint = lint_rule_sheet,
};
