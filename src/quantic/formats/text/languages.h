/* A language goes by a name, or by a code that the games spell in different ways. Letter case never counts. */
#pragma once
#include "base/common.h"

/* NULL-terminated, with English first. */
extern const char *const qd_language_names[];

/* Whether two names or codes mean one language. One that no game has matches only itself. */
bool qd_languages_match(const char *a, const char *b);
/* Heavy Rain's code for a name; anything else as it is. */
const char *qd_language_code(const char *name);
