#include "quantic/scene/mesh_writer.h"

#include "quantic/formats/scene/mesh_data.h"

#include <assert.h>

enum { BOUNDS_SIZE = 76, RIGID_ELEMENTS = 4, RIGID_STRIDE = 36, SKINNED_STRIDE = 52 };

static const QdElement elements[] = {
    {0, 0, QD_FLOAT3, QD_USE_POSITION}, {0, 12, QD_HALF4, QD_USE_NORMAL},  {0, 20, QD_UNIT_BYTES, QD_USE_COLOUR},
    {0, 24, QD_FLOAT3, QD_USE_UV},      {0, 36, QD_HALF4, QD_USE_WEIGHTS}, {0, 44, QD_HALF4, QD_USE_BONES},
};

/* Numbers with few bits pack better. */
static float rounded(float value, float steps) {
    return roundf(value * steps) / steps + 0.0F;
}

static void put_vertex(Buffer *body, const ModelVertex *v, Vec3 pivot, bool is_skinned) {
    const float place[] = {v->position.x - pivot.x, v->position.y - pivot.y, v->position.z - pivot.z};
    const float normal[] = {v->normal.x, v->normal.y, v->normal.z, 0};
    for (size_t i = 0; i < 3; i++)
        buffer_f32le(body, rounded(place[i], is_skinned ? 32768 : 4096));
    for (size_t i = 0; i < 4; i++)
        buffer_u16le(body, half_of_float(rounded(normal[i], 64)));
    buffer_append(body, v->colour, 4);
    for (size_t i = 0; i < 3; i++)
        buffer_f32le(body, i < 2 ? rounded(v->uv[i], 2048) : 0);
    for (size_t i = 0; i < 8 && is_skinned; i++)
        buffer_u16le(body, half_of_float(i < 4 ? v->weights[i] : (float)v->joints[i - 4] * 3));
}

static size_t vertices_before(const Prop *prop, size_t stuff) {
    size_t count = 0;
    for (size_t i = 0; i < stuff; i++)
        count += prop->lumps[i].vertices.count;
    return count;
}

static void put_indices(Buffer *body, const Prop *prop) {
    size_t count = 0;
    for (size_t i = 0; i < STUFF_COUNT; i++)
        count += prop->lumps[i].indices.count;
    buffer_u32be(body, 1);
    buffer_u32be(body, (int64_t)count);
    for (const Lump *lump = prop->lumps; lump < prop->lumps + STUFF_COUNT; lump++) {
        assert(lump->vertices.count <= UINT16_MAX);
        ARRAY_EACH (const uint32_t, index, &lump->indices)
            buffer_u16be(body, *index);
    }
}

static void put_parts(DemoObject *object, Buffer *body, const Prop *prop, const MeshRecipe *recipe) {
    int used = 0;
    for (size_t i = 0; i < STUFF_COUNT; i++)
        used += prop->lumps[i].indices.count > 0;
    buffer_u32be(body, used);
    for (size_t stuff = 0, first_index = 0; stuff < STUFF_COUNT; first_index += prop->lumps[stuff++].indices.count) {
        const Lump *lump = &prop->lumps[stuff];
        if (lump->indices.count == 0)
            continue;
        const size_t fields[] = {0,           vertices_before(prop, stuff), lump->vertices.count, 0,
                                 first_index, lump->indices.count};
        buffer_u32be(body, QD_TRIANGLE_LIST);
        buffer_u16be(body, 0);
        for (size_t i = 0; i < COUNT_OF(fields); i++)
            buffer_u32be(body, (int64_t)fields[i]);
        buffer_u32be(body, (int64_t)recipe->bone_count);
        for (size_t bone = 0; bone < recipe->bone_count; bone++)
            buffer_u32be(body, (int64_t)bone);
        demo_put_ref(body, recipe->materials[stuff]);
        demo_reference(object, recipe->materials[stuff]);
        buffer_extend(body, 9 + 4 + BOUNDS_SIZE);
    }
}

static void put_mesh(DemoObject *object, const Prop *prop, const MeshRecipe *recipe) {
    enum { EMPTY_TABLES = 3 * 4 + BOUNDS_SIZE + 2 * 4 };
    Buffer *body = demo_chunk(object, "MESHDATA", QD_MESH_HEAVY_RAIN);
    bool is_skinned = recipe->bone_count > 0;
    size_t element_count = is_skinned ? COUNT_OF(elements) : RIGID_ELEMENTS;
    buffer_u32be(body, 0);
    buffer_u32be(body, 1);
    buffer_u8(body, 0);
    buffer_u32be(body, (int64_t)element_count);
    buffer_u32be(body, (int64_t)vertices_before(prop, STUFF_COUNT));
    buffer_u32be(body, is_skinned ? SKINNED_STRIDE : RIGID_STRIDE);
    put_indices(body, prop);
    put_parts(object, body, prop, recipe);
    buffer_extend(body, EMPTY_TABLES);
    buffer_append(body, elements, element_count * sizeof(QdElement));
    for (size_t i = 0; i < STUFF_COUNT; i++)
        ARRAY_EACH (const ModelVertex, vertex, &prop->lumps[i].vertices)
            put_vertex(body, vertex, engine_vector(prop->pivot), is_skinned);
    demo_put_text(body, prop->name);
}

static void put_baked_light(Buffer *body, const Prop *prop) {
    buffer_u32be(body, (int64_t)vertices_before(prop, STUFF_COUNT));
    for (size_t i = 0; i < STUFF_COUNT; i++)
        ARRAY_EACH (const ModelVertex, vertex, &prop->lumps[i].vertices)
            buffer_append(body, vertex->baked, 4);
}

static void put_change(Buffer *body, Vec3 from, Vec3 to) {
    buffer_u16be(body, half_of_float(to.x - from.x));
    buffer_u16be(body, half_of_float(to.y - from.y));
    buffer_u16be(body, half_of_float(to.z - from.z));
}

static void put_shapes(Buffer *body, const Prop *prop, const MeshRecipe *recipe) {
    const ModelVertex *rest = prop->lumps[STUFF_SKIN].vertices.items;
    size_t count = prop->lumps[STUFF_SKIN].vertices.count;
    buffer_u32be(body, (int64_t)vertices_before(prop, STUFF_SKIN));
    buffer_u32be(body, (int64_t)count);
    buffer_u8(body, (int64_t)recipe->shape_count);
    for (size_t shape = 0; shape < recipe->shape_count; shape++) {
        const ModelVertex *moved = recipe->shapes[shape].lumps[STUFF_SKIN].vertices.items;
        demo_put_text(body, recipe->shape_names[shape]);
        for (size_t i = 0; i < count; i++)
            put_change(body, rest[i].position, moved[i].position);
        for (size_t i = 0; i < count; i++)
            put_change(body, rest[i].normal, moved[i].normal);
    }
}

QdRef workshop_mesh_data(Workshop *shop, const Prop *prop, const MeshRecipe *recipe) {
    QdRef ref;
    DemoObject *object = workshop_object(shop, QD_TYPE_MESH_DATA, prop->name, &ref);
    put_mesh(object, prop, recipe);
    if (recipe->is_baked)
        put_baked_light(demo_chunk(object, "OH_BAKED", 1), prop);
    if (recipe->shape_count > 0)
        put_shapes(demo_chunk(object, "OH_SHAPE", 1), prop, recipe);
    return ref;
}
