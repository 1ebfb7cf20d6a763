/* The rows that make up keeper_formats. */
#pragma once
#include "asset/format.h"

extern const Format keeper_level_format, keeper_script_format;
extern const Format keeper_palette_format, keeper_screen_format, keeper_land_window_format, keeper_textures_format;
extern const Format keeper_table_format, keeper_strings_format, keeper_rule_sheet_format;
extern const Format keeper_sound_bank_format;
extern const Format keeper_world_sprites_format, keeper_sprite_bank_format;

/* `globs` ends with NULL. */
bool keeper_name_matches(const Node *node, const char *const *globs);

#define NAME_MATCHES(node, ...) keeper_name_matches(node, (const char *const[]){__VA_ARGS__, NULL})
