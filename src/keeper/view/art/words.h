/* Names and texts for the player: the copy's own string where it has one, and else ours in English. All are UTF-8. */
#pragma once
#include "keeper/formats/install.h"
#include "keeper/formats/strings.h"
#include "keeper/view/art/looks.h"

/* Small enough to return by value, and so to use inside one expression. */
typedef struct {
    char text[64];
} ShortText;

ShortText short_text(const char *format, ...) PRINTF_LIKE(1, 2);

ShortText words_for_string(const StringTable *strings, int string, const char *english);
/* One of our own labels, in the copy's language where it has the words. */
ShortText words_for_label(const StringTable *strings, const char *english);
/* The same for a label that may end with its key in brackets. For a pad, that becomes its button or is left out. */
ShortText words_for_control(const StringTable *strings, const char *english, bool uses_pad);
ShortText words_for_level(const StringTable *strings, const LevelInfo *info, bool has_retail_number);
ShortText words_for_creature(const StringTable *strings, int kind);
ShortText words_for_item(const StringTable *strings, const ItemLook *item);
/* "Troll, level 4" */
ShortText words_for_rank(const StringTable *strings, int kind, int level);
/* As a clock shows it: minutes and seconds. */
ShortText words_for_turns(int turns);
/* What the box does, for OBJECT_SPECIAL_REVEAL_MAP and those after it. */
const char *words_for_special(int object);

/* These append. */
void words_for_help(const StringTable *strings, const ItemLook *item, Buffer *out);
/* What is said under one of our labels. Text with a figure in it is about the game in hand, and always stays ours. */
void words_for_tip(const StringTable *strings, const char *label, const char *english, Buffer *out);
void words_for_message(const StringTable *strings, const Message *message, Buffer *out);
void words_for_alert(const StringTable *strings, Alert alert, int detail, Buffer *out);
