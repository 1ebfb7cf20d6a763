/* Baked light. Only the props' larger boxes cast shadows. A share of each lamp's light arrives from no direction, in
 * place of what would have bounced. */
#include "quantic/scene/set.h"

enum { SKY_RAYS = 16, SHADOW_RAYS = 4 };
#define SKY_REACH 0.9F
#define LIFT 0.015F
#define LAMP_RADIUS 0.14F
#define BOUNCE 0.16F

typedef ARRAY(Bounds) Blocks;

typedef struct {
    const Set *set;
    Blocks all, nearby;
} Baker;

static bool overlaps(const Bounds *a, const Bounds *b) {
    return a->low.x <= b->high.x && a->high.x >= b->low.x && a->low.z <= b->high.z && a->high.z >= b->low.z &&
           a->low.y <= b->high.y && a->high.y >= b->low.y;
}

/* Leaves out a block round the point itself: a vertex hidden in one would spread its dark to what is seen. */
static void find_nearby(Baker *baker, Vec3 point, Vec3 other, float margin) {
    Bounds own = {point, point};
    Bounds reach = own;
    bounds_add(&reach, other);
    reach = (Bounds){vec3_along(reach.low, vec3(1, 1, 1), -margin), vec3_along(reach.high, vec3(1, 1, 1), margin)};
    baker->nearby.count = 0;
    ARRAY_EACH (const Bounds, block, &baker->all)
        if (overlaps(block, &reach) && !overlaps(block, &own))
            baker->nearby.items[baker->nearby.count++] = *block;
}

static void clip_to_slab(float from, float way, float low, float high, float span[2]) {
    float a = (low - from) / (way + 1e-9F);
    float b = (high - from) / (way + 1e-9F);
    span[0] = MAX(span[0], MIN(a, b));
    span[1] = MIN(span[1], MAX(a, b));
}

/* The share of the way that is free. */
static float free_share(const Baker *baker, Vec3 from, Vec3 way) {
    float share = 1;
    ARRAY_EACH (const Bounds, block, &baker->nearby) {
        float span[2] = {0, share};
        clip_to_slab(from.x, way.x, block->low.x, block->high.x, span);
        clip_to_slab(from.y, way.y, block->low.y, block->high.y, span);
        clip_to_slab(from.z, way.z, block->low.z, block->high.z, span);
        share = span[0] < span[1] ? span[0] : share;
    }
    return share;
}

static float sky_share(Baker *baker, Vec3 point, Vec3 normal) {
    Vec3 side = vec3_perpendicular(normal);
    Vec3 other = vec3_cross(normal, side);
    float sum = 0;
    find_nearby(baker, point, point, SKY_REACH);
    for (int i = 0; i < SKY_RAYS; i++) {
        float lean = sqrtf(((float)i + 0.5F) / SKY_RAYS);
        Vec3 flat = vec3_along(vec3_scale(side, cosf((float)i * 2.4F)), other, sinf((float)i * 2.4F));
        Vec3 way = vec3_along(vec3_scale(flat, lean), normal, sqrtf(1 - lean * lean));
        sum += free_share(baker, point, vec3_scale(way, SKY_REACH));
    }
    return sum / SKY_RAYS;
}

static float lamp_share(Baker *baker, Vec3 point, Vec3 lamp) {
    static const Vec3 corners[SHADOW_RAYS] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    float seen = 0;
    find_nearby(baker, point, lamp, LAMP_RADIUS);
    for (size_t i = 0; i < SHADOW_RAYS; i++)
        seen += free_share(baker, point, vec3_subtract(vec3_along(lamp, corners[i], LAMP_RADIUS), point)) == 1 ? 1 : 0;
    return seen / SHADOW_RAYS;
}

static void bake_vertex(Baker *baker, ModelVertex *vertex) {
    Vec3 point = vec3_along(vertex->position, vertex->normal, LIFT);
    float sky = sky_share(baker, point, vertex->normal);
    Vec3 sum = {0, 0, 0};
    ARRAY_EACH (const BakedLamp, lamp, &baker->set->lamps) {
        Vec3 light = model_light_at(&lamp->light, &lamp->world, point);
        Vec3 place = mat4_column(&lamp->world, 3);
        bool is_distant = lamp->light.kind == LIGHT_DIRECTIONAL;
        float facing = vec3_dot(vertex->normal,
                                is_distant ? mat4_column(&lamp->world, 2) : vec3_unit(vec3_subtract(place, point)));
        if (vec3_length(light) == 0)
            continue;
        float direct = facing <= 0 ? 0 : facing * (is_distant ? sky : lamp_share(baker, point, place));
        sum = vec3_along(sum, light, direct * (0.5F + 0.5F * sky) + BOUNCE * sky * sky);
    }
    float brightest = MAX(MAX(sum.x, sum.y), MAX(sum.z, MODEL_BAKED_RANGE));
    const float values[] = {sqrtf(sum.x / brightest), sqrtf(sum.y / brightest), sqrtf(sum.z / brightest), sky * sky};
    for (size_t i = 0; i < 4; i++)
        vertex->baked[i] = (uint8_t)lrintf(float_saturate(values[i]) * 255);
}

void set_bake(const Set *set) {
    Baker baker = {set};
    for (size_t i = 0; i < set->props.count; i++)
        ARRAY_EACH (const Bounds, block, &set->props.items[i]->blocks)
            ARRAY_PUSH(&baker.all, *block);
    ARRAY_RESIZE(&baker.nearby, baker.all.count);
    for (size_t i = 0; i < set->props.count; i++)
        for (Stuff stuff = 0; stuff < STUFF_LIT_PRINT; stuff++)
            ARRAY_EACH (ModelVertex, vertex, &set->props.items[i]->lumps[stuff].vertices)
                bake_vertex(&baker, vertex);
    ARRAY_FREE(&baker.all);
    ARRAY_FREE(&baker.nearby);
}
