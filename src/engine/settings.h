/* The player's settings and progress: `name = value` lines in a small text file that may be edited by hand. Comments,
 * order and unknown names survive a rewrite. Engines prefix their names, as "keeper.keys". */
#pragma once
#include "base/fault.h"

typedef struct Settings Settings;

/* Never fails: a file that cannot be read is a warning. With a NULL path nothing is read or written. */
Settings *settings_open(const char *path);
void settings_close(Settings *settings);

/* Valid until the next change. */
const char *settings_text(const Settings *settings, const char *name, const char *fallback);
/* The same without a comment after it, for a value that is no path or free text. */
const char *settings_word(const Settings *settings, const char *name, const char *fallback);
/* Warns, once, that the value in the file is not what `expected` describes. */
void settings_refuse(const Settings *settings, const char *name, const char *expected);
/* The fallback also stands, with a warning, for a value that is no number; the result is held within low..high. */
int settings_number(const Settings *settings, const char *name, int fallback, int low, int high);

/* Each writes the file at once, keeping what another running copy has changed. Failure is a warning. */
void settings_set_text(Settings *settings, const char *name, const char *value);
void settings_set_number(Settings *settings, const char *name, int value);

/* A setting that the overlay offers. */
typedef struct {
    const char *name, *label;
    const char *const *choices; /* NULL-terminated, stored as text; or NULL for a number */
    int low, high, step;
    int fallback; /* a number, or an index into choices */
} Option;

/* The number, or the index of the choice. A wrong value is a warning. */
int settings_option(const Settings *settings, const Option *option);
void settings_set_option(Settings *settings, const Option *option, int value);
