/* The engines and demos in this build. */
#pragma once
#include "engine/engine.h"

/* NULL-terminated, in the order in which they get to claim a path. */
const Engine *const *engines_all(void);
/* Every format and demo. Release it with catalog_free. */
void engines_fill_catalog(Catalog *catalog);
void demos_add(Catalog *catalog);
