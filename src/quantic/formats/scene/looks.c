#include "quantic/formats/scene/looks.h"

#include "base/log.h"
#include "quantic/formats/scene/shader/cgb.h"

#define NARROWEST_CONE 0.01F
#define WIDEST_CONE 1.5F
#define SHORTEST_RANGE 0.1F

static Vec3 read_colour(Reader *r) {
    Vec3 colour = qd_read_vec3(r);
    return vec3(fmaxf(colour.x, 0), fmaxf(colour.y, 0), fmaxf(colour.z, 0));
}

static unsigned read_choice(Reader *r, unsigned count, const char *what) {
    unsigned choice = reader_u8(r);
    if (choice >= count)
        reader_fail(r, "there is no kind of %s numbered %u", what, choice);
    return choice % count;
}

const void *qd_read_material(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdMaterial *stored = ARENA_NEW(object->arena, QdMaterial, 1);
    ModelMaterial *material = &stored->material;
    material->name = qd_read_text(r, object);
    material->surface = (Surface)read_choice(r, SURFACE_COUNT, "surface");
    unsigned flags = reader_u8(r);
    material->two_sided = flags & QD_TWO_SIDED;
    material->unlit = flags & QD_UNLIT;
    material->is_haze = flags & QD_HAZE;
    Vec3 colour = read_colour(r);
    material->colour = vec4_of(colour, float_saturate(reader_f32(r)));
    material->emission = fmaxf(qd_read_number(r), 0);
    material->roughness = float_saturate(reader_f32(r));
    material->specular = float_saturate(reader_f32(r));
    material->mirror = float_saturate(reader_f32(r));
    stored->colour_texture = qd_read_ref(r);
    stored->normal_texture = qd_read_ref(r);
    return stored;
}

const void *qd_read_light(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdLight *stored = ARENA_NEW(object->arena, QdLight, 1);
    ModelLight *light = &stored->light;
    light->kind = (LightKind)read_choice(r, LIGHT_COUNT, "light");
    unsigned flags = reader_u8(r);
    light->casts_shadows = flags & QD_CASTS_SHADOWS;
    light->is_baked = flags & QD_BAKED;
    light->colour = read_colour(r);
    light->ground = read_colour(r);
    Vec3 reach = qd_read_vec3(r);
    light->range = fmaxf(reach.x, SHORTEST_RANGE);
    light->outer_angle = CLAMP(reach.z, NARROWEST_CONE, WIDEST_CONE);
    light->inner_angle = CLAMP(reach.y, 0, light->outer_angle - NARROWEST_CONE / 2);
    stored->slide = qd_read_ref(r);
    return stored;
}

static const char *translate_part(const QdObject *object, bool is_fragment, Arena *arena, Fault *fault) {
    Node *part = node_walk(object->node, is_fragment ? "1" : "0", fault);
    Buffer text = {0};
    Bytes bytes;
    CgbProgram program;
    if (part && node_bytes(part, &bytes, fault) && cgb_read(bytes, part->path, &part->arena, &program, fault)) {
        if (program.is_fragment != is_fragment)
            fault_in(fault, part->path, "is a program for the other stage");
        cgb_translate(&program, &text, fault);
    }
    const char *glsl = fault->failed ? NULL : arena_text(arena, buffer_string(&text));
    buffer_free(&text);
    node_release(part);
    return glsl;
}

void qd_material_programs(const QdObject *object, Arena *arena, ModelMaterial *material) {
    if (object->part_count == 0)
        return;
    Fault fault = {0};
    const char *vertex = translate_part(object, false, arena, &fault);
    material->fragment_program = vertex ? translate_part(object, true, arena, &fault) : NULL;
    material->vertex_program = material->fragment_program ? vertex : NULL;
    if (fault.failed)
        log_warning("%s; the standard material is used instead", fault.message);
}

/* Left without a format, the part is unpacked and recognised as a program. */
static bool material_open_program(Node *node, Node *child, Fault *fault) {
    child->stored = qd_object_part(node->state, child->entry.id, fault);
    return child->stored != NULL;
}

const Format qd_material_format = {
    .name = "quantic-material",
    .title = "Material",
    .kind = KIND_DATA,
    .open = qd_object_open,
    .list = qd_object_list,
    .open_child = material_open_program,
    .facts = qd_object_facts,
    .lint = qd_object_lint,
};
