/* Anything in three dimensions: a lone mesh, a character, a whole set with its lights. It is plain data, in metres,
 * that lives in the model's arena. Parts refer to each other by index, or MODEL_NONE. A reader fills one in and calls
 * model_finish, after which every index is in range, every number is finite, and parents come before their children.
 * asset/pose.h moves a model, asset/gltf.h exports it and media/scene/renderer.h draws it. */
#pragma once
#include "asset/camera.h"
#include "asset/clip.h"
#include "asset/format.h"
#include "asset/picture.h"
#include "codec/dxt.h"

enum { MODEL_NONE = -1, MODEL_INFLUENCES = 8, MODEL_TEXTURE_LEVELS = 15 };

/* A baked value of 255 is this much light; the bytes hold its square root. */
#define MODEL_BAKED_RANGE 4.0F
/* Nearer than this, a light grows no brighter. */
#define MODEL_LIGHT_CORE 0.5F

typedef struct {
    Vec3 position, normal;
    Vec4 tangent; /* w is -1 where the texture is mirrored, else 1 */
    float uv[2];
    uint8_t colour[4]; /* sRGB and opacity; multiplies the material's */
    uint8_t baked[4];  /* light worked out beforehand, and the share of the ambient light that arrives */
    float weights[MODEL_INFLUENCES];
    uint16_t joints[MODEL_INFLUENCES]; /* places in the mesh's palette */
} ModelVertex;

/* A blend shape: how far each vertex of its mesh moves at weight 1. */
typedef struct {
    const char *name;
    uint32_t key;
    Vec3 *positions, *normals;
} ModelShape;

/* Triangles of one material, counter-clockwise. */
typedef struct {
    ModelVertex *vertices;
    uint32_t *indices;
    uint32_t *palette; /* places in the skin's joints; none in a rigid mesh */
    ModelShape *shapes;
    size_t vertex_count, index_count, palette_count, shape_count;
    int material;
    bool is_baked; /* baked lights pass it by */

    /* model_finish works these out. */
    Bounds bounds;
    int influences; /* the most that a vertex uses */
} ModelMesh;

typedef struct {
    int node;
    Mat4 inverse_bind;
} ModelJoint;

typedef struct {
    ModelJoint *joints;
    size_t joint_count;
} ModelSkin;

typedef struct {
    const char *name;
    DxtFormat format;
    int width, height, level_count;
    const uint8_t *levels[MODEL_TEXTURE_LEVELS];
} ModelTexture;

typedef enum { SURFACE_OPAQUE, SURFACE_CUTOUT, SURFACE_BLENDED, SURFACE_ADDED, SURFACE_COUNT } Surface;

typedef struct {
    const char *name;
    Vec4 colour;    /* linear */
    float emission; /* of its own colour, whatever light falls on it */
    float roughness, specular;
    float mirror; /* how much a wet floor at height 0 reflects; the texture's alpha then marks its puddles */
    int colour_texture, normal_texture;
    Surface surface;
    bool two_sided, unlit;
    bool is_haze; /* fades out where it is seen edge on, as a beam of light in mist does */
    /* GLSL that draws it instead of the standard material, or NULL. media/scene/programs.h lists the inputs. */
    const char *vertex_program, *fragment_program;
} ModelMaterial;

typedef enum { LIGHT_POINT, LIGHT_SPOT, LIGHT_DIRECTIONAL, LIGHT_HEMISPHERE, LIGHT_PROJECTOR, LIGHT_COUNT } LightKind;

/* Shines along its node's -z. A hemisphere's sky is its node's +y. */
typedef struct {
    LightKind kind;
    Vec3 colour;                    /* linear; as a white surface one metre away shows it */
    Vec3 ground;                    /* a hemisphere's other colour */
    float range;                    /* where it has faded out; for a directional light, how far its shadows reach */
    float inner_angle, outer_angle; /* from the axis */
    int texture;                    /* a projector's slide */
    bool casts_shadows;
    bool is_baked;
} ModelLight;

typedef struct {
    Vec3 sky, ground;  /* ambient light from above and below */
    Vec3 fog;          /* also the background */
    float fog_density; /* a metre */
    float exposure, bloom;
} Atmosphere;

typedef struct {
    const char *name;
    uint32_t key; /* what clips know it by */
    uint64_t id;  /* what the game knows it by, or 0 */
    int parent;
    Transform rest;
    size_t first_mesh, mesh_count;
    int skin, light;
    bool is_bone;
} ModelNode;

typedef struct Model {
    Arena arena;
    ARRAY(ModelNode) nodes;
    ARRAY(ModelMesh) meshes;
    ARRAY(ModelSkin) skins;
    ARRAY(ModelMaterial) materials;
    ARRAY(ModelTexture) textures;
    ARRAY(ModelLight) lights;
    ARRAY(Clip *) clips; /* owned */
    bool has_atmosphere; /* as a place has, which is seen from within */
    Atmosphere atmosphere;
    Camera camera; /* a good first view of a place */
} Model;

/* Fails with a clear message if the node is no model. */
Model *node_model(Node *node, Fault *fault);
Model *model_new(void);
/* Accepts NULL. */
void model_free(Model *model);

void model_add_facts(const Model *model, Facts *facts);

/* The CRC-32 of a bone's or shape's name. */
uint32_t model_key(const char *name);
/* Adds an empty node at its parent's origin. The name is copied. */
int model_add_node(Model *model, const char *name, int parent);
/* The first node with that key, or MODEL_NONE. */
int model_find_node(const Model *model, uint32_t key);
/* White, with neither normal nor weights. */
ModelVertex model_plain_vertex(void);
ModelMaterial model_plain_material(void);

/* Cuts cycles, sorts the nodes, and gives meshes the normals, tangents and material that they lack. */
bool model_finish(Model *model, const char *file, Fault *fault);

float linear_of_srgb(uint8_t byte);
/* What falls on a surface that faces the light, with neither shadow nor slide. */
Vec3 model_light_at(const ModelLight *light, const Mat4 *world, Vec3 point);

/* The top level. */
bool model_texture_picture(const ModelTexture *texture, Picture *out, Fault *fault);
