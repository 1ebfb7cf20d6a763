#include "quantic/scene/rig.h"

#include <string.h>

const RigBone rig_bones[BONE_COUNT] = {
    {"Hips", -1, {0, 0, 0.95F}},
    {"Spine", BONE_HIPS, {0, 0, 1.07F}},
    {"Spine1", BONE_SPINE, {0, 0, 1.23F}},
    {"Neck", BONE_CHEST, {0, 0, 1.43F}},
    {"Head", BONE_NECK, {0, 0, 1.52F}},
    {"LeftArm", BONE_CHEST, {-0.17F, 0, 1.37F}},
    {"LeftForeArm", BONE_LEFT_ARM, {-0.215F, 0, 1.12F}},
    {"LeftHand", BONE_LEFT_FOREARM, {-0.24F, 0, 0.88F}},
    {"RightArm", BONE_CHEST, {0.17F, 0, 1.37F}},
    {"RightForeArm", BONE_RIGHT_ARM, {0.215F, 0, 1.12F}},
    {"RightHand", BONE_RIGHT_FOREARM, {0.24F, 0, 0.88F}},
    {"LeftUpLeg", BONE_HIPS, {-0.08F, 0, 0.9F}},
    {"LeftLeg", BONE_LEFT_THIGH, {-0.08F, 0, 0.5F}},
    {"LeftFoot", BONE_LEFT_SHIN, {-0.08F, 0, 0.08F}},
    {"RightUpLeg", BONE_HIPS, {0.08F, 0, 0.9F}},
    {"RightLeg", BONE_RIGHT_THIGH, {0.08F, 0, 0.5F}},
    {"RightFoot", BONE_RIGHT_SHIN, {0.08F, 0, 0.08F}},
};

const char *const rig_shapes[SHAPE_COUNT] = {"JawOpen", "MouthWide", "MouthRound", "BrowsUp", "Blink"};

Vec3 rig_offset(const RigBone *bones, size_t bone) {
    int parent = bones[bone].parent;
    return engine_vector(parent < 0 ? bones[bone].at : vec3_subtract(bones[bone].at, bones[parent].at));
}

static void put_bone(Buffer *body, const RigBone *bones, size_t count, size_t bone) {
    buffer_u32be(body, 0);
    buffer_f32be(body, 1);
    put_vec3(body, vec3(0, 0, 0));
    put_vec3(body, rig_offset(bones, bone));
    put_vec3(body, vec3(1, 1, 1));
    buffer_u32be(body, 0);
    buffer_u32be(body, bones[bone].parent);
    int children = 0;
    for (size_t i = 0; i < count; i++)
        children += bones[i].parent == (int)bone;
    buffer_u32be(body, children);
    for (size_t i = 0; i < count; i++)
        if (bones[i].parent == (int)bone)
            buffer_u32be(body, (int64_t)i);
    buffer_u32be(body, 0);
}

static void put_bones(Buffer *body, const RigBone *bones, size_t count) {
    enum { FORM = 14, EMPTY_TABLES = 29 };
    buffer_u32be(body, FORM);
    buffer_u32be(body, (int64_t)count);
    buffer_u32be(body, 0);
    for (size_t i = 0; i < count; i++)
        put_bone(body, bones, count, i);
    for (size_t i = 0; i < count; i++) {
        buffer_u32be(body, model_key(bones[i].name));
        buffer_u64be(body, 0);
    }
    buffer_extend(body, EMPTY_TABLES);
}

static void put_skeleton(Buffer *body, const RigBone *bones, size_t count) {
    Buffer names = {0};
    buffer_u32be(body, 0);
    buffer_u32be(body, (int64_t)count);
    for (const RigBone *bone = bones; bone < bones + count; bone++) {
        Placement unbind = place_at(-bone->at.x, -bone->at.y, -bone->at.z);
        Mat4 matrix = engine_matrix(&unbind);
        put_matrix(body, &matrix);
        buffer_u32be(&names, model_key(bone->name));
        buffer_u16be(&names, (int64_t)strlen(bone->name));
        buffer_text(&names, bone->name);
    }
    buffer_u64be(body, 0);
    buffer_u32be(body, (int64_t)names.size);
    buffer_append(body, names.data, names.size);
    buffer_u32be(body, 0);
    buffer_free(&names);
}

QdRef rig_write(Workshop *shop, const char *name, const RigBone *bones, size_t count, QdRef mesh_data, QdRef *array) {
    DemoObject *nodes = workshop_object(shop, QD_TYPE_NODE_ARRAY, name, array);
    put_node(nodes, name, &MAT4_IDENTITY, NO_REF, -1);
    put_bones(demo_chunk(nodes, "NODEAR  ", 4), bones, count);

    QdRef ref;
    DemoObject *skeleton = workshop_object(shop, QD_TYPE_SKELETON, name, &ref);
    put_entity(skeleton, *array);
    put_mesh_link(skeleton, mesh_data);
    put_skeleton(demo_chunk(skeleton, "SKELETON", 15), bones, count);
    return ref;
}
