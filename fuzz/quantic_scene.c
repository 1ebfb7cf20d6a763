/* The objects of a scene. An input is a byte that gives the byte order, then the members of one container with nothing
 * packed, so that a change reaches their parsers: u16 type, u8 id, u8 parts, and the object and each part with a u16
 * size before it. */
#include "asset/gltf.h"
#include "asset/pose.h"
#include "base/text.h"
#include "fuzz/harness/fuzz.h"
#include "harness/corpus.h"
#include "quantic/formats/archive/container.h"
#include "quantic/formats/archive/set.h"
#include "quantic/formats/order.h"
#include "quantic/formats/scene/staging.h"
#include "quantic/scene/clip_writer.h"
#include "quantic/scene/memory_set.h"
#include "quantic/scene/mesh_writer.h"
#include "quantic/scene/rig.h"
#include "quantic/scene/texture_writer.h"

enum { MOST_MEMBERS = 24, MOST_PARTS = 3, MOST_EXPORTED_FRAMES = 64 };

static Bytes take_sized(Reader *r) {
    size_t size = reader_u16le(r);
    size = MIN(size, reader_left(r));
    const uint8_t *data = reader_take(r, size);
    return (Bytes){data, data ? size : 0};
}

static void put_frame(Reader *r, bool big_endian, Buffer *frames, Buffer *tail) {
    Bytes parts[MOST_PARTS];
    size_t count = reader_u8(r) % (MOST_PARTS + 1);
    Bytes object = take_sized(r);
    qd_put_u32(frames, big_endian, (int64_t)object.size);
    buffer_u8(frames, count > 0);
    qd_put_u32(frames, big_endian, (int64_t)MAX(count, 1));
    if (count > 0)
        qd_put_u32(frames, big_endian, 1);
    for (size_t i = 0; i < count; i++) {
        parts[i] = take_sized(r);
        qd_put_u32(frames, big_endian, (int64_t)parts[i].size);
    }
    buffer_u8(frames, count > 0);
    for (size_t i = 0; i < count; i++) {
        qd_put_u32(frames, big_endian, (int64_t)parts[i].size);
        qd_put_u32(frames, big_endian, (int64_t)parts[i].size);
        qd_put_u32(frames, big_endian, (int64_t)tail->size);
        buffer_append(tail, parts[i].data, parts[i].size);
    }
    buffer_extend(frames, count == 1);
    buffer_append(frames, object.data, object.size);
}

static size_t make_set(Bytes input, DemoSet *files, QdRef *refs) {
    Fault ended = {0};
    Reader r = reader_over(input, "input", &ended);
    bool big_endian = reader_u8(&r) & 1;
    Buffer frames = {0};
    Buffer tail = {0};
    size_t count = 0;
    for (; count < MOST_MEMBERS && reader_ok(&r) && reader_left(&r) > 0; count++) {
        refs[count].type = reader_u16le(&r);
        refs[count].id = reader_u8(&r);
        put_frame(&r, big_endian, &frames, &tail);
    }
    Buffer *out = &files->volume;
    buffer_append(out, "QZIP\0DC_INFO ", 13);
    qd_put_u32(out, big_endian, 1);
    qd_put_u32(out, big_endian, (int64_t)(4 + count * 8));
    qd_put_u32(out, big_endian, (int64_t)count);
    for (size_t i = 0; i < count * 2; i++)
        qd_put_u32(out, big_endian, i % 2 ? refs[i / 2].id : refs[i / 2].type);
    buffer_text(out, "DC_DATA ");
    qd_put_u32(out, big_endian, 7);
    qd_put_u32(out, big_endian, (int64_t)(frames.size + tail.size));
    buffer_append(out, frames.data, frames.size);
    buffer_append(out, tail.data, tail.size);
    QdIndexRow row = {{QD_TYPE_DATA_CONTAINER, 1}, 0, (uint32_t)out->size, .tail = (uint32_t)tail.size};
    qd_index_write_idx(&(QdIndex){.rows = {&row, 1}}, &files->idx);
    buffer_free(&frames);
    buffer_free(&tail);
    return count;
}

static void exercise_model(Model *model) {
    Pose pose;
    bool is_short = true;
    pose_open(&pose, model);
    for (size_t i = 0; i < model->clips.count; i++) {
        pose_play(&pose, model->clips.items[i], 0.05F, 0.5F, &(Fault){0});
        is_short &= model->clips.items[i]->frames <= MOST_EXPORTED_FRAMES;
    }
    pose_place(&pose, &MAT4_IDENTITY);
    pose_pick(&pose, vec3(0, 0, -1), vec3(0, 0, 1), &(float){9});
    pose_close(&pose);
    Sink nowhere = sink_to_nowhere();
    if (is_short)
        gltf_write(model, &nowhere, &(Fault){0});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    DemoSet files = {0};
    QdRef refs[MOST_MEMBERS];
    MemorySet set;
    size_t count = make_set((Bytes){data, size}, &files, refs);
    memory_set_of_files(&set, &files);
    for (size_t i = 0; i < count; i++) {
        const QdObject *object = qd_registry_try(set.registry, refs[i]);
        const QdShot *shot = qd_object_data(object, QD_GIVES_SHOT);
        Model *model = object ? node_model(object->node, &(Fault){0}) : NULL;
        if (model)
            exercise_model(model);
        else if (object)
            fuzz_node(object->node);
        if (shot)
            qd_shot_at(shot, 1);
        model_free(model);
    }
    memory_set_close(&set);
    return 0;
}

static void put_source(Buffer *out, Source *source) {
    Sink sink = sink_to_buffer(out);
    buffer_u16le(out, (int64_t)source->size);
    source_copy(source, &sink, &(Fault){0});
}

static void add_container(Seeds *seeds, Node *index, const char *path) {
    Fault fault = {0};
    Node *node = node_walk(index, path, &fault);
    const QdContainer *container = qd_container_of(node, &fault);
    Buffer seed = {0};
    buffer_u8(&seed, container->big_endian);
    ARRAY_EACH (const QdMember, member, &container->members) {
        Node *child = qd_container_open_member(node, member->ref, &fault);
        buffer_u16le(&seed, member->ref.type);
        buffer_u8(&seed, member->ref.id);
        buffer_u8(&seed, (int64_t)member->part_count);
        put_source(&seed, node_source(child, &fault));
        for (size_t i = 0; i < member->part_count; i++) {
            Source *part = qd_object_part(qd_object_of(child, &fault), i, &fault);
            put_source(&seed, part);
            source_release(part);
        }
        node_release(child);
    }
    seeds_add(seeds, buffer_bytes(&seed));
    buffer_free(&seed);
    node_release(node);
}

static void write_small_scene(Workshop *shop) {
    QdRef ref;
    QdRef bones;
    ModelMaterial plain = model_plain_material();
    QdRef texture = workshop_texture(shop, "texture", image_new(8, 4), DXT5);
    QdRef materials[STUFF_COUNT] = {[STUFF_SKIN] =
                                        workshop_material(shop, &plain, (QdRef[]){texture, texture},
                                                          (const char *[]){"vertex\nNOP end", "fragment R0\nNOP end"})};
    Prop prop = {"prop"};
    clay_wall(pen_with(pen_of(&prop), STUFF_SKIN, 0), 0, 0, 0.5, 0.5, 0);
    QdRef mesh = workshop_mesh_data(shop, &prop, &(MeshRecipe){materials, true, 2, &prop, rig_shapes, 1});
    prop_free(&prop);
    QdRef skeleton = rig_write(shop, "body", rig_bones, 2, mesh, &bones);
    QdRef node = workshop_node(shop, "node", place_at(0, 1, 2), bones, 1);
    workshop_light(shop, "light", node, &(ModelLight){LIGHT_PROJECTOR, {1, 1, 1}, .range = 3, 0.2F, 0.5F}, texture);
    demo_reference(workshop_object(shop, QD_TYPE_CATALOG, "catalog", &ref), skeleton);
    workshop_placed_catalog(shop, "placed", node, ref);
    Clip shape = {.name = "clip", 0.1F, 3, 2, 1, 1, (uint32_t[]){model_key("Hips"), model_key(rig_shapes[0])}};
    demo_write_clip(workshop_object(shop, QD_TYPE_ANIM_DATA, "clip", &ref), &shape,
                    (ClipFrames){(Transform[3]){TRANSFORM_IDENTITY}, (float[]){0, 1, 0.5F}});
    DemoObject *area = workshop_object(shop, QD_TYPE_AREA, "area", &ref);
    demo_reference(area, (QdRef){QD_TYPE_DATA_CONTAINER, 1});
    buffer_extend(demo_chunk(area, "OH_AREA_", 1), 52);
    Buffer *shot = demo_chunk(workshop_object(shop, QD_TYPE_SHOT, "shot", &ref), "OH_SHOT_", 1);
    buffer_extend(shot, 52)[15] = 1;
}

void fuzz_seeds(Seeds *seeds) {
    Workshop shop = {demo_archive_open(), 1};
    MemorySet set;
    write_small_scene(&shop);
    memory_set_open(&set, shop.archive);
    add_container(seeds, set.index, "29/1");
    /* Nothing of ours writes Detroit's meshes and clips, so those come from the corpus where there is one. */
    char *path = path_join(corpus_folder(), "quantic/made/detroit/BigFile_PC.idx");
    Node *detroit = node_open(&set.catalog, path, &(Fault){0});
    free(path);
    if (detroit)
        add_container(seeds, detroit, "29/5");
    node_release(detroit);
    memory_set_close(&set);
}
