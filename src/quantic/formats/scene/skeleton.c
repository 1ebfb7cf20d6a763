/* Detroit's node arrays and skeletons. */
#include "quantic/formats/scene/nodes.h"

enum { LEAST_BONE_SIZE = 72, MOST_BONES = 0xFFFF, NAME_ROW_SIZE = 6, NAME_TABLES = 2, MOST_TRIES = 16 };

static void read_bone(Reader *r, QdBone *bone) {
    reader_skip(r, 4); /* flags */
    float w = qd_read_number(r);
    bone->rest.rotation = vec4_of(qd_read_vec3(r), w);
    bone->rest.translation = qd_read_vec3(r);
    bone->rest.scale = qd_read_vec3(r);
    reader_skip(r, 4);
    bone->parent = reader_i32(r);
    qd_skip_records(r, 4); /* children */
    reader_skip(r, 4);
}

const void *qd_read_bones(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdBones *array = ARENA_NEW(object->arena, QdBones, 1);
    reader_skip(r, 4);
    array->count = qd_read_count(r, LEAST_BONE_SIZE);
    size_t closing_records = qd_read_count(r, 28);
    if (array->count > MOST_BONES)
        reader_fail(r, "%zu bones are more than the limit of %d", array->count, MOST_BONES);
    array->bones = ARENA_NEW(object->arena, QdBone, array->count);
    for (size_t i = 0; i < array->count; i++)
        read_bone(r, &array->bones[i]);
    for (size_t i = 0; i < array->count; i++) {
        array->bones[i].key = reader_u32(r);
        reader_skip(r, 8);
    }
    qd_skip_records(r, 1);
    qd_skip_records(r, 8);
    reader_skip(r, 5 + 4 + 8);
    qd_skip_records(r, 20);
    reader_skip(r, closing_records * 28);
    return array;
}

static void read_names(Reader *r, QdObject *object, QdSkeleton *skeleton) {
    skeleton->names = ARENA_NEW(object->arena, QdBoneName, reader_left(r) / NAME_ROW_SIZE + 1);
    for (int i = 0; i < NAME_TABLES; i++) {
        Reader table = reader_part(r, reader_u32(r));
        while (reader_ok(&table) && reader_left(&table) > 0) {
            uint32_t key = reader_u32(&table);
            size_t length = reader_u16(&table);
            const uint8_t *name = reader_take(&table, length);
            if (name)
                skeleton->names[skeleton->name_count++] = (QdBoneName){key, arena_copy(object->arena, name, length)};
        }
    }
}

static bool is_name_table(Reader *r) {
    Reader table = reader_part(r, reader_u32(r));
    while (reader_ok(&table) && reader_left(&table) > 0) {
        reader_skip(&table, 4);
        reader_skip(&table, reader_u16(&table));
    }
    return reader_ok(&table);
}

/* Records of unknown length may lie before the names, which are then found as two tables that end with the object. */
static bool seek_names(Reader *r) {
    for (int tries = 0; reader_ok(r) && reader_left(r) >= 8 && tries < MOST_TRIES; reader_skip(r, 1)) {
        Reader guess = *r;
        size_t first = reader_u32(&guess);
        if (first > reader_left(&guess) - 4)
            continue;
        reader_skip(&guess, first);
        size_t second = reader_u32(&guess);
        if (second != reader_left(&guess) || first + second == 0)
            continue;
        tries++;
        guess = *r;
        guess.fault = &(Fault){0};
        if (is_name_table(&guess) && is_name_table(&guess))
            return true;
    }
    return false;
}

const void *qd_read_skeleton(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdSkeleton *skeleton = ARENA_NEW(object->arena, QdSkeleton, 1);
    reader_skip(r, 4);
    skeleton->count = qd_read_count(r, sizeof(Mat4));
    skeleton->inverse_binds = ARENA_NEW(object->arena, Mat4, skeleton->count);
    for (size_t i = 0; i < skeleton->count; i++)
        skeleton->inverse_binds[i] = qd_read_matrix(r);
    bool has_records = reader_u32(r) != 0;
    reader_skip(r, 4);
    if (!has_records || seek_names(r))
        read_names(r, object, skeleton);
    return skeleton;
}

const char *qd_bone_name(const QdSkeleton *skeleton, uint32_t key) {
    for (size_t i = 0; i < skeleton->name_count; i++)
        if (skeleton->names[i].key == key)
            return skeleton->names[i].name;
    return NULL;
}
