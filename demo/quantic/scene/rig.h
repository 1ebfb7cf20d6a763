/* The skeleton and the blend shapes that both characters share. At rest a figure stands with its arms down. */
#pragma once
#include "quantic/scene/workshop.h"

/* A limb's bones follow each other, and the right limb follows the left. */
typedef enum {
    BONE_HIPS,
    BONE_SPINE,
    BONE_CHEST,
    BONE_NECK,
    BONE_HEAD,
    BONE_LEFT_ARM,
    BONE_LEFT_FOREARM,
    BONE_LEFT_HAND,
    BONE_RIGHT_ARM,
    BONE_RIGHT_FOREARM,
    BONE_RIGHT_HAND,
    BONE_LEFT_THIGH,
    BONE_LEFT_SHIN,
    BONE_LEFT_FOOT,
    BONE_RIGHT_THIGH,
    BONE_RIGHT_SHIN,
    BONE_RIGHT_FOOT,
    BONE_COUNT
} Bone;

enum { WALK_PACE = 38 /* millimetres a tick */ };

typedef enum { SHAPE_JAW, SHAPE_WIDE, SHAPE_ROUND, SHAPE_BROWS, SHAPE_BLINK, SHAPE_COUNT } FaceShape;

typedef struct {
    const char *name;
    int parent;
    Vec3 at;
} RigBone;

extern const RigBone rig_bones[BONE_COUNT];
extern const char *const rig_shapes[SHAPE_COUNT];

/* From its parent. */
Vec3 rig_offset(const RigBone *bones, size_t bone);
/* Adds a node array and the skeleton that binds the mesh to it. Returns the skeleton. */
QdRef rig_write(Workshop *shop, const char *name, const RigBone *bones, size_t count, QdRef mesh_data, QdRef *array);
/* Adds the clips that quantic/cast.h lists. */
void rig_write_motions(Workshop *shop);
