/* The street runs along y, with the shop's door in its left side at the origin. The room's middle is its origin, and
 * its door is towards -y. */
#include "quantic/scene/staging.h"

#include "quantic/cast.h"

typedef struct {
    uint32_t container, id;
    const char *name;
    Vec3 at;
    double yaw;
} Mark;

static const Mark marks[] = {
    {CONTAINER_STREET, MARK_STREET_START, "start", {1.45F, -8.6F, 0}, 0},
    {CONTAINER_STREET, MARK_STREET_WINDOW, "window", {0.85F, -2.6F, 0}, 80},
    {CONTAINER_STREET, MARK_STREET_DOOR, "door", {0.8F, 0, 0}, 90},
    {CONTAINER_STREET, MARK_STREET_DOORWAY, "doorway", {-0.12F, 0, 0.06F}, -90},
    {CONTAINER_STREET, MARK_STREET_AWAY, "away", {1.3F, 11, 0}, 0},
    {CONTAINER_ROOM, MARK_ROOM_DOOR, "door", {-1.1F, -2, 0}, 0},
    {CONTAINER_ROOM, MARK_ROOM_NORA, "Nora's place", {-0.6F, 0.3F, 0}, -90},
    {CONTAINER_ROOM, MARK_ROOM_ELIAS, "Elias's place", {0.6F, 0.3F, 0}, 90},
    {CONTAINER_ROOM, MARK_ROOM_CLOCK, "clock", {-1.55F, 1.55F, 0}, 0},
};

typedef struct {
    double seconds;
    Vec3 eye, target;
    double degrees, blur;
} Key;

typedef struct {
    uint32_t id;
    const char *name;
    uint32_t subject;
    double sway;
    Key from, to;
} Shot;

/* clang-format off */
static const Shot shots[] = {
    {SHOT_TITLE, "title", 0, 0.002,
     {0, {0.75F, -12.2F, 0.75F}, {0.95F, -7.6F, 1.5F}, 44, 0.3},
     {40, {0.8F, -11.7F, 0.85F}, {0.95F, -7.6F, 1.5F}, 44, 0.3}},
    {SHOT_STREET_WIDE, "street", 0, 0.001,
     {0, {6.4F, -13.6F, 3.6F}, {2.2F, -2, 2.6F}, 44, 0}, {7, {4.6F, -13.0F, 0.8F}, {2.2F, -3, 2.1F}, 42, 0}},
    {SHOT_STREET_FOLLOW, "following", CHARACTER_NORA, 0.003,
     {0, {0.55F, -3.4F, 1.3F}, {0.45F, 0.6F, 1.35F}, 44, 0.15},
     {9, {0.55F, -3.2F, 1.3F}, {0.45F, 0.6F, 1.35F}, 44, 0.15}},
    {SHOT_STREET_WINDOW, "window", 0, 0.003,
     {0, {0.75F, -5, 1.45F}, {0.55F, -2.5F, 1.45F}, 34, 0.6},
     {6, {0.65F, -4.5F, 1.5F}, {0.55F, -2.5F, 1.47F}, 34, 0.6}},
    {SHOT_STREET_TWO, "at the door", 0, 0.002,
     {0, {3.1F, -4.3F, 0.95F}, {1.0F, 0, 1.4F}, 38, 0.25}, {10, {2.6F, -3.5F, 1.1F}, {0.85F, 0, 1.4F}, 38, 0.3}},
    {SHOT_STREET_NORA, "Nora", 0, 0.004,
     {0, {0.17F, -0.62F, 1.52F}, {0.78F, 0.08F, 1.57F}, 39, 1},
     {9, {0.18F, -0.54F, 1.53F}, {0.78F, 0.08F, 1.57F}, 39, 1}},
    {SHOT_STREET_ELIAS, "Elias", 0, 0.004,
     {0, {1.5F, -0.85F, 1.58F}, {-0.08F, 0.08F, 1.58F}, 25, 0.8}, {9, {1.36F, -0.8F, 1.58F}, {-0.08F, 0.08F, 1.59F}, 25, 0.8}},
    {SHOT_STREET_LEAVING, "leaving", 0, 0.001,
     {0, {1.9F, -3.4F, 1.2F}, {1.5F, 5, 1.5F}, 40, 0.1}, {9, {4.4F, -6, 3.6F}, {2.6F, 9, 2.6F}, 44, 0}},
    {SHOT_ROOM_WIDE, "room", 0, 0.001,
     {0, {1.75F, -2.35F, 2.0F}, {-1.25F, 0.35F, 1.25F}, 54, 0}, {8, {1.5F, -2.3F, 1.55F}, {-0.5F, 0.6F, 1.3F}, 50, 0}},
    {SHOT_ROOM_TWO, "by the lamp", 0, 0.002,
     {0, {-0.2F, -2.3F, 1.4F}, {0, 0.3F, 1.38F}, 38, 0.35}, {12, {0.1F, -2.0F, 1.42F}, {0, 0.3F, 1.4F}, 38, 0.35}},
    {SHOT_ROOM_NORA, "Nora", 0, 0.004,
     {0, {0.65F, -0.6F, 1.55F}, {-0.55F, 0.38F, 1.53F}, 26, 0.9}, {9, {0.5F, -0.52F, 1.56F}, {-0.55F, 0.38F, 1.54F}, 26, 0.9}},
    {SHOT_ROOM_ELIAS, "Elias", 0, 0.004,
     {0, {-0.65F, -0.6F, 1.55F}, {0.55F, 0.38F, 1.53F}, 26, 0.9}, {9, {-0.5F, -0.52F, 1.56F}, {0.55F, 0.38F, 1.54F}, 26, 0.9}},
    {SHOT_ROOM_CLOCK, "clock", 0, 0.002,
     {0, {0.3F, 0.75F, 1.5F}, {-1.55F, 1.95F, 1.58F}, 34, 0.3}, {8, {0, 0.95F, 1.55F}, {-1.55F, 1.95F, 1.6F}, 34, 0.3}},
    {SHOT_ROOM_ENDING, "ending", 0, 0.001,
     {0, {0.1F, -1.3F, 1.5F}, {-0.6F, 1.2F, 1.45F}, 44, 0.2}, {10, {-0.3F, -2.35F, 2.0F}, {-0.2F, 1, 1.3F}, 56, 0}},
};
/* clang-format on */

static void put_key(Buffer *body, const Key *key) {
    buffer_f32be(body, (float)key->seconds);
    put_vec3(body, engine_vector(key->eye));
    put_vec3(body, engine_vector(key->target));
    buffer_f32be(body, float_radians((float)key->degrees));
    buffer_f32be(body, (float)key->blur);
}

static void write_shot(Workshop *shop, const Shot *shot) {
    DemoObject *object = demo_object(shop->archive, shop->container, (QdRef){QD_TYPE_SHOT, shot->id}, shot->name);
    Buffer *body = demo_chunk(object, "OH_SHOT_", 1);
    demo_put_ref(body, shot->subject ? (QdRef){QD_TYPE_CHARACTER, shot->subject} : NO_REF);
    buffer_f32be(body, (float)shot->sway);
    buffer_u32be(body, 2);
    put_key(body, &shot->from);
    put_key(body, &shot->to);
}

static void write_mark(Workshop *shop, const Mark *mark) {
    Placement place = place_yaw(place_at(mark->at.x, mark->at.y, mark->at.z), mark->yaw);
    Mat4 matrix = engine_matrix(&place);
    DemoObject *object = demo_object(shop->archive, shop->container, (QdRef){QD_TYPE_NODE, mark->id}, mark->name);
    put_node(object, mark->name, &matrix, NO_REF, -1);
}

void staging_write(Workshop *shop) {
    for (const Mark *mark = marks; mark < marks + COUNT_OF(marks); mark++)
        if (mark->container == shop->container)
            write_mark(shop, mark);
    for (const Shot *shot = shots; shot < shots + COUNT_OF(shots); shot++)
        if ((shot->id < SHOT_ROOM_WIDE) == (shop->container == CONTAINER_STREET))
            write_shot(shop, shot);
}
