/* Our own English labels in the copy's language. A translated copy has strings that mean the same as many of them.
 * Each function appends UTF-8, and returns false, having appended nothing, if the copy is English or has no such
 * string. */
#pragma once
#include "keeper/formats/strings.h"
#include "keeper/game/cue.h"

/* A remark in brackets after the label, such as its key, is kept. */
bool phrase_for_label(const StringTable *strings, const char *english, Buffer *out);
bool phrase_for_alert(const StringTable *strings, Alert alert, Buffer *out);
/* What follows the colon in a string of the form "Name: what it does". */
bool phrase_of_help(const StringTable *strings, int string, Buffer *out);

/* The number of the string that means the same, or 0. */
int phrase_string_of_label(const char *english);
