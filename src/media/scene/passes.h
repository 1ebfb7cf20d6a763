/* What the files of the renderer share. */
#pragma once
#include "media/scene/gpu_model.h"
#include "media/scene/lens.h"
#include "media/scene/programs.h"
#include "media/scene/sieve.h"

enum { MOST_SHADOWS = 4, MOST_PASSES = 16 };

/* One mesh where one node draws it. */
typedef struct {
    const Showing *showing;
    const ModelMesh *mesh;
    const ModelMaterial *material;
    const UploadedMesh *uploaded;
    GpuProgram *own_program;
    const Mat4 *world;
    const SievePoint *points; /* NULL if it is drawn whole; in the world if it has bones */
    Bounds bounds;
    float distance;
    unsigned features;
    int first_joint; /* in the table of palettes */
    size_t order;    /* as gathered, so that ties sort the same way everywhere */
    bool is_inside_out, is_highlighted;
} Item;

typedef struct {
    const ModelLight *light;
    Mat4 world;
    GpuTexture *slide;
    Bounds bounds;
    LitSpace lit;
    Frustum cone;                     /* of a spot or a projector */
    Mat4 matrices[SHADOW_CUBE_FACES]; /* from the world to its shadow map or slide */
    const Sheet *shadow;              /* or NULL */
    float texel_at_light, texel_a_metre;
} Lamp;

static inline bool light_has_cone(const ModelLight *light) {
    return light->kind == LIGHT_SPOT || light->kind == LIGHT_PROJECTOR;
}

static inline bool light_is_everywhere(const ModelLight *light) {
    return light->kind == LIGHT_DIRECTIONAL || light->kind == LIGHT_HEMISPHERE;
}

/* The way through each face of a cube, from its middle. */
static inline Vec3 cube_way(int face) {
    float sign = face < 3 ? 1 : -1;
    return vec3(face % 3 == 0 ? sign : 0, face % 3 == 1 ? sign : 0, face % 3 == 2 ? sign : 0);
}

/* Where a pass looks from, and what it draws into. */
typedef struct {
    Mat4 matrix;
    Vec3 eye;
    int width, height;
    bool is_mirrored;
} Viewpoint;

struct Renderer {
    Gpu *gpu;
    Variants variants;
    Lens *lens;
    Sieve sieve;
    GpuTexture *palettes, *white;
    Sheet picture, reflection, streaks, shadows[MOST_SHADOWS];

    /* These belong to one picture. */
    const Scene *scene;
    Quality quality;
    Fault *fault;
    ARRAY(Item) items; /* solid ones from front to back, then the others from back to front */
    ARRAY(Lamp) lamps;
    ARRAY(Vec4) joint_rows;
    Arena posed_points;
    ModelLight headlight;
    bool has_reflection, reflection_is_old;
    Camera reflected; /* that the reflection was drawn for */
    RenderCounts counts;
};

static inline bool item_is_solid(const Item *item) {
    return item->material->surface <= SURFACE_CUTOUT;
}

typedef struct {
    size_t shapes[MOST_ACTIVE_SHAPES]; /* places among the mesh's */
    float weights[MOST_ACTIVE_SHAPES];
    size_t count;
} ActiveShapes;

ActiveShapes item_shapes(const Item *item);
/* They last for one picture. NULL on a GPU, and for a material's own program. */
const SievePoint *item_points(Renderer *renderer, const Item *item);

/* Fills the items and the table of palettes. */
void gather_items(Renderer *renderer);
/* Fills the lamps that the camera may see by. */
void gather_lamps(Renderer *renderer, const Frustum *seen);
/* Gives the lamp its cone, and the matrix that its slide is seen through. */
void aim_lamp(const Renderer *renderer, Lamp *lamp);
/* For as many lamps as the quality allows. */
void draw_shadows(Renderer *renderer);

typedef struct {
    const Lamp *lamps[MOST_PASSES]; /* the strongest first */
    size_t count;
} LampChoice;

/* Those that reach the item. In a fast picture, baked lights fall on what is not baked a vertex at a time, in its
 * first pass; all others get a pass of their own. */
LampChoice choose_lamps(const Renderer *renderer, const Item *item, bool by_vertex);

void draw_depth(Renderer *renderer, const Item *item, const Viewpoint *view);
void draw_ambient(Renderer *renderer, const Item *item, const Viewpoint *view);
void draw_lit(Renderer *renderer, const Item *item, const Lamp *lamp, const Viewpoint *view);
