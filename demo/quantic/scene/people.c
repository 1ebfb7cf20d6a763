#include "quantic/scene/people.h"

#include "quantic/scene/fittings.h"
#include "quantic/scene/heads.h"
#include "quantic/scene/mesh_writer.h"

/* Shares a vertex among four bones, each of which takes over from the one before by that share. */
static void bind(ModelVertex *vertex, const int bones[4], double second, double third, double fourth) {
    const double weights[] = {(1 - second) * (1 - third) * (1 - fourth), second * (1 - third) * (1 - fourth),
                              third * (1 - fourth), fourth};
    for (size_t i = 0; i < 4; i++) {
        vertex->joints[i] = (uint16_t)bones[i];
        vertex->weights[i] = (float)weights[i];
    }
}

/* Below the hips it is a coat's skirt, which both thighs push about. */
static void bind_trunk(ModelVertex *vertex, Vec3 p) {
    double legs = 0.85 * ramp(0.95, 0.68, p.z);
    double right = legs * ramp(-0.1, 0.1, p.x);
    if (p.z < 0.95)
        bind(vertex, (const int[]){BONE_HIPS, BONE_LEFT_THIGH, BONE_RIGHT_THIGH, 0}, (legs - right) / (1 - right),
             right, 0);
    else if (p.z < 1.3)
        bind(vertex, (const int[]){BONE_HIPS, BONE_SPINE, BONE_CHEST, 0}, ramp(0.98, 1.12, p.z), ramp(1.14, 1.3, p.z),
             0);
    else
        bind(vertex, (const int[]){BONE_CHEST, BONE_NECK, BONE_HEAD, 0}, ramp(1.42, 1.48, p.z), ramp(1.49, 1.55, p.z),
             0);
}

static void bind_arm(ModelVertex *vertex, Vec3 p) {
    int arm = p.x < 0 ? BONE_LEFT_ARM : BONE_RIGHT_ARM;
    bind(vertex, (const int[]){BONE_CHEST, arm, arm + 1, arm + 2}, ramp(1.43, 1.33, p.z), ramp(1.16, 1.08, p.z),
         ramp(0.9, 0.865, p.z));
}

static void bind_leg(ModelVertex *vertex, Vec3 p) {
    int thigh = p.x < 0 ? BONE_LEFT_THIGH : BONE_RIGHT_THIGH;
    bind(vertex, (const int[]){BONE_HIPS, thigh, thigh + 1, thigh + 2}, ramp(0.96, 0.84, p.z), ramp(0.55, 0.45, p.z),
         ramp(0.13, 0.08, p.z));
}

/* `bulk` is 1 for Nora. */
static void add_arm(Pen pen, double s, double bulk, uint32_t sleeve, uint32_t skin) {
    pen = pen_finishing(pen_with(pen, STUFF_CLOTH, sleeve), bind_arm);
    clay_limb(pen,
              RINGS({0.895, 0.037, 0, s * 0.238}, {1.02, 0.04 * bulk, 0, s * 0.227}, {1.13, 0.043 * bulk, 0, s * 0.214},
                    {1.3, 0.049 * bulk, 0, s * 0.183}, {1.38, 0.048 * bulk, 0, s * 0.158},
                    {1.415, 0.012, 0, s * 0.125}),
              9);
    clay_rings(pen, RINGS({0.895, 0, 0, s * 0.238}, {0.895, 0.041, 0, s * 0.238}, {0.94, 0.043 * bulk, 0, s * 0.234}),
               9);
    pen.rgb = skin;
    clay_rings(pen,
               RINGS({0.79, 0.012, 0.034, s * 0.243}, {0.84, 0.017, 0.036, s * 0.244}, {0.9, 0.019, 0.023, s * 0.239}),
               6);
    for (int finger = 0; finger < 4; finger++) {
        double y = 0.025 - 0.0165 * finger;
        double tip = 0.735 + 0.006 * fabs(finger - 1.2);
        clay_rings(pen,
                   RINGS({tip, 0.002, 0, s * 0.222, y}, {tip + 0.01, 0.008, 0, s * 0.227, y},
                         {0.77, 0.009, 0, s * 0.24, y}, {0.805, 0.01, 0, s * 0.243, y}),
                   4);
    }
    clay_rings(pen,
               RINGS({0.79, 0.003, 0, s * 0.225, 0.054}, {0.805, 0.01, 0, s * 0.228, 0.049},
                     {0.86, 0.013, 0, s * 0.238, 0.018}),
               4);
}

static void add_leg(Pen pen, double s, double bulk, uint32_t cloth, uint32_t shoe) {
    double x = s * 0.08;
    pen = pen_finishing(pen_with(pen, STUFF_CLOTH, cloth), bind_leg);
    clay_limb(pen,
              RINGS({0.07, 0.03 * bulk * bulk, 0, x}, {0.36, 0.048 * bulk, 0, x, -0.008},
                    {0.5, 0.045 * bulk, 0, x, 0.004}, {0.72, 0.06 * bulk, 0, x}, {0.95, 0.066 * bulk, 0, x * 0.85}),
              8);
    pen.rgb = shoe;
    clay_rings(pen,
               RINGS({0, 0.043, 0.112, x, 0.045}, {0.035, 0.044, 0.11, x, 0.045}, {0.07, 0.037, 0.062, x, 0.01},
                     {0.13, 0.036, 0.04, x}, {bulk > 1 ? 0.14 : 0.33, bulk > 1 ? 0.03 : 0.053, 0, x, -0.008}),
               8);
}

static void add_buttons(Pen pen, double x, double y, double lowest, int count) {
    for (int i = 0; i < count; i++)
        clay_ball(pen, point_at(x, y, lowest + 0.085 * i), point_at(0.011, 0.007, 0.011), 5);
}

static void dress_nora(Pen pen, const Head *head) {
    enum { COAT = 0xA82A2E, SCARF = 0xC8983E };
    Pen coat = pen_finishing(pen_with(pen, STUFF_CLOTH, COAT), bind_trunk);
    Pen dark = pen_with(coat, STUFF_CLOTH, 0x3A1618);
    Pen scarf = pen_with(coat, STUFF_CLOTH, SCARF);
    clay_rings(dark, RINGS({0.75, 0.05}, {0.56, 0.222, 0.178}), 16);
    clay_limb(coat,
              RINGS({0.56, 0.225, 0.18}, {0.75, 0.195, 0.15}, {0.93, 0.16, 0.118}, {1.06, 0.118, 0.088},
                    {1.24, 0.145, 0.11, 0, 0.01}, {1.36, 0.158, 0.088}, {1.43, 0.07, 0.055}),
              16);
    clay_rings(dark, RINGS({1.035, 0.128, 0.097}, {1.08, 0.124, 0.095}), 16);
    clay_box(pen_with(coat, STUFF_CLOTH, BRASS), -0.02, 0.09, 1.035, 0.02, 0.102, 1.08);
    for (int side = -1; side <= 1; side += 2) {
        add_buttons(dark, side * 0.04, 0.106, 1.17, 2);
        add_arm(pen, side, 1, COAT, head->skin);
        add_leg(pen, side, 1, 0x2A2630, 0x2A1A14);
    }
    clay_rings(pen_with(coat, STUFF_CLOTH, head->skin),
               RINGS({1.43, 0.038}, {1.49, 0.033, 0, 0, 0.005}, {1.56, 0.036, 0, 0, 0.012}), 8);
    clay_limb(scarf,
              RINGS({1.39, 0.07, 0.07, 0, 0.012}, {1.415, 0.088, 0.084, 0, 0.008}, {1.445, 0.07, 0.07},
                    {1.468, 0.066, 0.064}, {1.482, 0.036}),
              12);
    clay_limb(scarf,
              RINGS({1.16, 0.036, 0.006, 0.065, 0.112}, {1.27, 0.036, 0.012, 0.06, 0.118},
                    {1.36, 0.03, 0.014, 0.05, 0.094}, {1.42, 0.026, 0.018, 0.04, 0.07}),
              6);
}

static void dress_elias(Pen pen, const Head *head) {
    enum { SHIRT = 0xC0B8A6, WAISTCOAT = 0x3C5C50, TROUSERS = 0x4A3E36 };
    Pen waistcoat = pen_finishing(pen_with(pen, STUFF_CLOTH, WAISTCOAT), bind_trunk);
    Pen shirt = pen_with(waistcoat, STUFF_CLOTH, SHIRT);
    clay_rings(pen_with(waistcoat, STUFF_CLOTH, TROUSERS),
               RINGS({0.8, 0.05}, {0.86, 0.16, 0.11}, {0.98, 0.158, 0.12, 0, 0.01}), 12);
    clay_limb(waistcoat,
              RINGS({0.93, 0.168, 0.132, 0, 0.012}, {1.06, 0.17, 0.142, 0, 0.018}, {1.24, 0.164, 0.124, 0, 0.004},
                    {1.37, 0.162, 0.098, 0, -0.008}, {1.445, 0.065, 0.06, 0, -0.004}),
              16);
    clay_limb(shirt, RINGS({1.25, 0.004, 0.004, 0, 0.123}, {1.35, 0.04, 0.02, 0, 0.082}, {1.44, 0.05, 0.03, 0, 0.035}),
              8);
    clay_rings(shirt, RINGS({1.425, 0.072, 0.07}, {1.47, 0.056, 0.056, 0, 0.004}, {1.47, 0.04}), 12);
    clay_rings(pen_with(shirt, STUFF_CLOTH, head->skin), RINGS({1.44, 0.046}, {1.56, 0.046, 0, 0, 0.01}), 8);
    Pen brass = pen_with(waistcoat, STUFF_CLOTH, BRASS);
    add_buttons(brass, 0, 0.153, 0.99, 2);
    add_buttons(brass, 0, 0.143, 1.16, 1);
    for (int side = -1; side <= 1; side += 2) {
        clay_rings(pen_with(shirt, STUFF_CLOTH, 0x7C2828),
                   RINGS({1.39, 0, 0, side * 0.024, 0.082}, {1.41, 0.024, 0.01, side * 0.022, 0.08},
                         {1.43, 0, 0, side * 0.026, 0.072}),
                   6);
        add_arm(pen, side, 1.12, SHIRT, head->skin);
        add_leg(pen, side, 1.3, TROUSERS, 0x22160F);
    }
}

static void make_beret(Pen pen) {
    pen = pen_at(pen_with(pen, STUFF_CLOTH, 0x24384A), 0.008, -0.008, 1.695);
    pen.place = place_pitch(place_roll(pen.place, -13), 14);
    clay_limb(pen, RINGS({0, 0.085, 0.092}, {0.022, 0.118}, {0.05, 0.105}, {0.069, 0.045}, {0.072, 0}), 16);
    clay_rod(pen, point_at(0, 0, 0.07), point_at(0, 0, 0.088), 0.004, 4);
}

static void make_case(Pen pen) {
    pen = pen_at(pen_with(pen, STUFF_CLOTH, 0x7A4A28), -0.27, 0, 0.42);
    clay_box(pen, -0.06, -0.21, 0, 0.05, 0.21, 0.3);
    pen.rgb = 0x38220F;
    for (int side = -1; side <= 1; side += 2) {
        clay_box(pen, -0.064, side * 0.12 - 0.014, -0.004, 0.054, side * 0.12 + 0.014, 0.304);
        clay_rod(pen, point_at(0, side * 0.06, 0.3), point_at(0.035, side * 0.04, 0.35), 0.008, 4);
    }
}

static void make_spectacles(Pen pen) {
    pen = pen_with(pen, STUFF_CLOTH, BRASS);
    clay_rod(pen, point_at(-0.014, 0.117, 1.617), point_at(0.014, 0.117, 1.617), 0.0014, 4);
    for (int side = -1; side <= 1; side += 2) {
        clay_hoop(pen_facing(pen_turned(pen_at(pen, side * 0.037, 0.113, 1.612), -9 * side)), 0.0235, 0.0017, 14);
        clay_rod(pen, point_at(side * 0.06, 0.109, 1.615), point_at(side * 0.094, 0.03, 1.622), 0.0014, 4);
    }
}

typedef struct {
    const char *name;
    Bone bone;
    void (*make)(Pen pen);
} Belonging;

typedef struct {
    const char *name;
    Head head;
    void (*dress)(Pen pen, const Head *head);
    Belonging belongings[2];
} Person;

static QdRef write_body(Workshop *shop, const QdRef *materials, const Person *person) {
    Prop props[SHAPE_COUNT + 1] = {{person->name}};
    person->dress(pen_of(props), &person->head);
    for (size_t i = 0; i <= SHAPE_COUNT; i++) {
        Head head = person->head;
        if (i > 0)
            head.expression[i - 1] = 1;
        build_head(pen_of(&props[i]), &head);
    }
    QdRef data = workshop_mesh_data(shop, props,
                                    &(MeshRecipe){materials, false, BONE_COUNT, props + 1, rig_shapes, SHAPE_COUNT});
    for (size_t i = 0; i <= SHAPE_COUNT; i++)
        prop_free(&props[i]);
    return data;
}

static QdRef write_belonging(Workshop *shop, const QdRef *materials, const Belonging *belonging, QdRef bones) {
    Prop prop = {belonging->name, .pivot = rig_bones[belonging->bone].at};
    belonging->make(pen_of(&prop));
    QdRef data = workshop_mesh_data(shop, &prop, &(MeshRecipe){materials});
    prop_free(&prop);
    return workshop_mesh(shop, prop.name,
                         workshop_node(shop, prop.name, place_at(0, 0, 0), bones, (int)belonging->bone), data);
}

static QdRef build_person(Workshop *shop, const QdRef *materials, const Person *person) {
    QdRef ref;
    QdRef bones;
    DemoObject *catalog = workshop_object(shop, QD_TYPE_CATALOG, person->name, &ref);
    demo_reference(catalog,
                   rig_write(shop, person->name, rig_bones, BONE_COUNT, write_body(shop, materials, person), &bones));
    for (size_t i = 0; i < COUNT_OF(person->belongings) && person->belongings[i].name; i++)
        demo_reference(catalog, write_belonging(shop, materials, &person->belongings[i], bones));
    return ref;
}

QdRef build_nora(Workshop *shop, const QdRef *materials) {
    static const Person nora = {"Nora",
                                {0xDCAA90, 0x5E2E1C, 0x46241A, 0x3C6A58, 0xB8484A},
                                dress_nora,
                                {{"beret", BONE_HEAD, make_beret}, {"case", BONE_LEFT_HAND, make_case}}};
    return build_person(shop, materials, &nora);
}

QdRef build_elias(Workshop *shop, const QdRef *materials) {
    static const Person elias = {"Elias",
                                 {0xCC987C, 0xBCB8B4, 0xC4C0BA, 0x4A6478, 0xB07868, .is_old = true},
                                 dress_elias,
                                 {{"spectacles", BONE_HEAD, make_spectacles}}};
    return build_person(shop, materials, &elias);
}
