#include "keeper/formats/assets.h"

#include "base/log.h"
#include "base/text.h"
#include "keeper/formats/level_parts.h"
#include "keeper/formats/palette_choice.h"

#include <stdio.h>

/* A file that is needed only while it is being read. */
typedef struct {
    Arena arena;
    Reader reader;
} Scratch;

static bool scratch_open(Scratch *file, Install *install, const char *path, Fault *fault) {
    return install_read(install, path, &file->arena, &file->reader, fault);
}

static bool scratch_close(Scratch *file, bool result) {
    arena_free(&file->arena);
    return result;
}

bool install_load_palette(Install *install, const char *path, Palette *out, Fault *fault) {
    Scratch file = {0};
    return scratch_close(&file, scratch_open(&file, install, path, fault) && keeper_palette_read(out, &file.reader));
}

bool keeper_picture_load(Node *file, Picture *out, Fault *fault) {
    const char *name = file->entry.name;
    bool is_window = text_ends_with(name, ".DAT") && !text_starts_with(name, "SLAB0-");
    Reader r;
    if (!keeper_reader(file, &r, fault) || !(is_window ? land_window_read(out, &r) : keeper_screen_read(out, &r)))
        return false;
    if (keeper_palette_for(file, &out->palette, fault))
        return true;
    picture_free(out);
    return false;
}

bool install_load_picture(Install *install, const char *path, Picture *out, Fault *fault) {
    Node *file = install_open(install, path, fault);
    bool ok = file && keeper_picture_load(file, out, fault);
    node_release(file);
    return ok;
}

bool install_load_bank(Install *install, const char *stem, Arena *arena, SpriteBank *out, Fault *fault) {
    Scratch table = {0};
    Reader pixels;
    bool ok = scratch_open(&table, install, arena_format(&table.arena, "%s.TAB", stem), fault) &&
              install_read(install, arena_format(&table.arena, "%s.DAT", stem), arena, &pixels, fault) &&
              sprite_bank_read(out, &table.reader, (Bytes){pixels.data, pixels.size}, pixels.file, arena);
    return scratch_close(&table, ok);
}

bool install_load_world_sprites(Install *install, Arena *arena, WorldSprites *out, Fault *fault) {
    Scratch table = {0};
    Reader pixels;
    bool ok = scratch_open(&table, install, "DATA/CREATURE.TAB", fault) &&
              install_read(install, "DATA/CREATURE.JTY", arena, &pixels, fault) &&
              world_sprites_read(out, &table.reader, (Bytes){pixels.data, pixels.size}, pixels.file, arena);
    return scratch_close(&table, ok);
}

bool install_load_textures(Install *install, int set, TextureSheet *out, Fault *fault) {
    char wanted[32];
    snprintf(wanted, sizeof wanted, "DATA/TMAPA%03d.DAT", set);
    const char *path = install_has(install, wanted) ? wanted : "DATA/TMAPA000.DAT";
    Scratch file = {0};
    return scratch_close(&file, scratch_open(&file, install, path, fault) && texture_sheet_read(out, &file.reader));
}

bool install_load_texture_animations(Install *install, TextureAnimations *out, Fault *fault) {
    Scratch file = {0};
    bool ok = scratch_open(&file, install, "DATA/TMAPANIM.DAT", fault) && texture_animations_read(out, &file.reader);
    return scratch_close(&file, ok);
}

bool install_load_cubes(Install *install, CubeSet *out, Fault *fault) {
    Scratch file = {0};
    bool ok = scratch_open(&file, install, "DATA/CUBE.DAT", fault) && cube_set_read(out, &file.reader);
    return scratch_close(&file, ok);
}

bool install_load_slab_set(Install *install, SlabSet *out, Fault *fault) {
    Scratch file = {0};
    bool ok = scratch_open(&file, install, "DATA/SLABS.CLM", fault) && slab_set_read_columns(out, &file.reader) &&
              scratch_open(&file, install, "DATA/SLABS.DAT", fault) && slab_set_read_pieces(out, &file.reader) &&
              scratch_open(&file, install, "DATA/SLABS.TNG", fault) && slab_set_read_attachments(out, &file.reader);
    return scratch_close(&file, ok);
}

bool install_load_strings(Install *install, Arena *arena, StringTable *out, Fault *fault) {
    Reader r;
    if (!install_read(install, "DATA/TEXT.DAT", arena, &r, fault))
        return false;
    string_table_read(out, (Bytes){r.data, r.size}, arena);
    out->is_translated = install->language != LANGUAGE_ENGLISH;
    Bytes added = {0};
    if (install->added_strings && !node_load(install->added_strings, "", arena, &added, fault))
        return false;
    string_table_overlay(out, added, arena);
    return true;
}

bool install_load_rule_sheet(Install *install, RuleSheet *out, Fault *fault) {
    Scratch file = {0};
    bool ok = scratch_open(&file, install, "DATA/CREATURE.TXT", fault) &&
              rule_sheet_read(out, (Bytes){file.reader.data, file.reader.size}, file.reader.file, fault);
    ARRAY_EACH (const SheetWarning, warning, &out->warnings)
        log_warning("%s: line %d: %s", file.reader.file, warning->line, warning->text);
    return scratch_close(&file, ok);
}
