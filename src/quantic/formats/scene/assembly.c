/* The meshes, materials and textures of a model, each made once however often it is used. */
#include "quantic/formats/scene/assembly.h"

#include "base/hash.h"
#include "base/limits.h"
#include "base/log.h"
#include "quantic/formats/scene/looks.h"
#include "quantic/formats/scene/mesh_data.h"
#include "quantic/formats/scene/texture.h"

enum { MOST_STEPS = 500000 };

static QdMapCell *cell_for(const QdMap *map, uint64_t key) {
    for (size_t at = (size_t)hash_add(0, key);; at++) {
        QdMapCell *cell = &map->cells[at & (map->capacity - 1)];
        if (!cell->is_used || cell->key == key)
            return cell;
    }
}

bool qd_map_find(const QdMap *map, uint64_t key, int *value) {
    const QdMapCell *cell = map->count ? cell_for(map, key) : NULL;
    *value = cell && cell->is_used ? cell->value : MODEL_NONE;
    return cell && cell->is_used;
}

void qd_map_add(QdMap *map, uint64_t key, int value) {
    if (map->count * 2 >= map->capacity) {
        QdMap larger = {.count = map->count, .capacity = MAX(map->capacity * 2, 16)};
        larger.cells = NEW_ARRAY(QdMapCell, larger.capacity);
        for (size_t i = 0; i < map->capacity; i++)
            if (map->cells[i].is_used)
                *cell_for(&larger, map->cells[i].key) = map->cells[i];
        free(map->cells);
        *map = larger;
    }
    QdMapCell *cell = cell_for(map, key);
    map->count += !cell->is_used;
    *cell = (QdMapCell){key, value, true};
}

bool qd_assembly_spend(QdAssembly *a, uint64_t bytes) {
    if (++a->steps > MOST_STEPS)
        fault_in(a->fault, a->file, "the model has more than the limit of %d pieces", MOST_STEPS);
    return limit_in_memory(a->bytes += bytes, a->file, a->fault) && !a->fault->failed;
}

int qd_assembly_texture(QdAssembly *a, QdRef ref) {
    int index;
    if (ref.type != QD_TYPE_TEXTURE || qd_map_find(&a->made, qd_ref_key(ref), &index))
        return ref.type == QD_TYPE_TEXTURE ? index : MODEL_NONE;
    const QdObject *object = qd_registry_get(a->registry, ref);
    ModelTexture texture;
    Fault fault = {0};
    if (object && !a->fault->failed && qd_texture_load(object, &a->model->arena, &texture, &fault)) {
        qd_assembly_spend(a, dxt_size(texture.format, texture.width, texture.height) * 4 / 3);
        index = (int)a->model->textures.count;
        ARRAY_PUSH(&a->model->textures, texture);
    } else if (fault.failed) {
        log_warning("%s", fault.message);
    }
    qd_map_add(&a->made, qd_ref_key(ref), index);
    return index;
}

/* Of a retail material only the list of what it needs can be read. Its first texture is taken for the colour. */
static QdMaterial stand_in_for(const QdObject *object, QdRef ref, Arena *arena) {
    QdMaterial stand_in = {model_plain_material()};
    stand_in.material.name = arena_text(arena, qd_ref_name(ref).text);
    for (size_t i = object ? object->reference_count : 0; i-- > 0;)
        if (object->references[i].type == QD_TYPE_TEXTURE)
            stand_in.colour_texture = object->references[i];
    return stand_in;
}

static int material_of(QdAssembly *a, QdRef ref) {
    int index;
    if (ref.type != QD_TYPE_MATERIAL || qd_map_find(&a->made, qd_ref_key(ref), &index))
        return ref.type == QD_TYPE_MATERIAL ? index : MODEL_NONE;
    Arena *arena = &a->model->arena;
    const QdObject *object = qd_registry_try(a->registry, ref);
    const QdMaterial *known = qd_object_data(object, QD_GIVES_MATERIAL);
    QdMaterial stored = known ? *known : stand_in_for(object, ref, arena);
    stored.material.name = arena_text(arena, stored.material.name);
    stored.material.colour_texture = qd_assembly_texture(a, stored.colour_texture);
    stored.material.normal_texture = qd_assembly_texture(a, stored.normal_texture);
    if (known)
        qd_material_programs(object, arena, &stored.material);
    index = (int)a->model->materials.count;
    ARRAY_PUSH(&a->model->materials, stored.material);
    qd_map_add(&a->made, qd_ref_key(ref), index);
    return index;
}

static void decode_parts(QdAssembly *a, const QdObject *object, const QdMeshData *stored) {
    Arena scratch = {0};
    QdMeshData data;
    const QdShapes *shapes = qd_object_data(object, QD_GIVES_SHAPES);
    size_t vertex_size = sizeof(ModelVertex) + (shapes ? shapes->count * 2 * sizeof(Vec3) : 0);
    qd_mesh_data_load(object, stored, &scratch, &data, a->fault);
    for (const QdMeshPart *part = data.parts; part < data.parts + data.part_count && !a->fault->failed; part++) {
        ModelMesh mesh;
        uint64_t size = (uint64_t)part->vertex_count * vertex_size + (uint64_t)part->index_count * sizeof(uint32_t);
        if (part->primitive != QD_TRIANGLE_LIST || !qd_assembly_spend(a, size) ||
            !qd_mesh_decode(object, &data, part, &a->model->arena, &mesh, a->fault))
            continue;
        mesh.material = material_of(a, part->material);
        ARRAY_PUSH(&a->model->meshes, mesh);
        ARRAY_PUSH(&a->groups, part->group);
    }
    arena_free(&scratch);
}

const char *qd_assembly_draw(QdAssembly *a, int node, const QdObject *mesh_data, uint32_t group) {
    const QdMeshData *data = mesh_data ? qd_mesh_data_of(mesh_data, a->fault) : NULL;
    int index;
    if (!data)
        return NULL;
    if (!qd_map_find(&a->decoded, qd_ref_key(mesh_data->ref), &index)) {
        size_t first = a->model->meshes.count;
        decode_parts(a, mesh_data, data);
        index = (int)a->runs.count;
        ARRAY_PUSH(&a->runs, (QdMeshRun){first, a->model->meshes.count - first});
        qd_map_add(&a->decoded, qd_ref_key(mesh_data->ref), index);
    }
    QdMeshRun run = a->runs.items[index];
    ModelNode *drawer = &a->model->nodes.items[node];
    for (size_t i = run.first; i < run.first + run.count && qd_assembly_spend(a, 0); i++)
        if (a->groups.items[i] == group && drawer->mesh_count++ == 0)
            drawer->first_mesh = i;
    return data->name;
}
