/* What furnishes and lights a dungeon but has no rules: torches, furniture, statues, lamps and steady effects. A level
 * brings its own, and a slab that is built anew gets those of the slab rules. Decor starts zeroed. */
#pragma once
#include "keeper/view/scene/stage.h"

typedef struct {
    ARRAY(LevelThing) things;
    ARRAY(LevelLight) lights;
} Decor;

void decor_take_level(Decor *decor, const Level *level);
/* Whether any thing is fixed to a slab. */
bool decor_has_fittings(const Decor *decor);
/* Replaces whatever is fixed to those slabs. */
void decor_refit(Decor *decor, const Voxels *voxels, const SlabIndices *slabs);
void decor_show(const Decor *decor, const Stage *stage);
void decor_free(Decor *decor);
