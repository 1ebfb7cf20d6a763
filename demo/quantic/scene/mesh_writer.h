/* Writes a prop in Heavy Rain's mesh layout. */
#pragma once
#include "quantic/scene/clay.h"

typedef struct {
    const QdRef *materials; /* for each stuff */
    bool is_baked;
    size_t bone_count;
    /* The same prop built again with each blend shape at full weight. Only its skin may differ. */
    const Prop *shapes;
    const char *const *shape_names;
    size_t shape_count;
} MeshRecipe;

QdRef workshop_mesh_data(Workshop *shop, const Prop *prop, const MeshRecipe *recipe);
