#include "keeper/formats/rows.h"

#include "base/text.h"
#include "keeper/formats/rows/list.h"

/* The formats have no signatures, so they go by name. Sprite banks, which can have any, come last. */
const Format *const keeper_formats[] = {
    &keeper_level_format,
    &keeper_script_format,
    &keeper_palette_format,
    &keeper_screen_format,
    &keeper_land_window_format,
    &keeper_textures_format,
    &keeper_table_format,
    &keeper_strings_format,
    &keeper_rule_sheet_format,
    &keeper_sound_bank_format,
    &keeper_world_sprites_format,
    &keeper_sprite_bank_format,
    NULL,
};

bool keeper_name_matches(const Node *node, const char *const *globs) {
    while (*globs && !text_matches_glob(node->entry.name, *globs))
        globs++;
    return *globs != NULL;
}
