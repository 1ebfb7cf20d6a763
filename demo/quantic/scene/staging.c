/* The street runs along y, with the shop's door in its left side at the origin. The room's middle is its origin, and
 * its door is towards -y. */
#include "quantic/scene/staging.h"

#include "quantic/cast.h"

typedef struct {
    uint32_t container, id;
    const char *name;
    Vector at;
    double yaw;
} Mark;

static const Mark marks[] = {
    {CONTAINER_STREET, MARK_STREET_START, "start", {1.45, -8.6, 0}, 0},
    {CONTAINER_STREET, MARK_STREET_WINDOW, "window", {0.85, -2.6, 0}, 80},
    {CONTAINER_STREET, MARK_STREET_DOOR, "door", {0.8, 0, 0}, 90},
    {CONTAINER_STREET, MARK_STREET_DOORWAY, "doorway", {-0.12, 0, 0.06}, -90},
    {CONTAINER_STREET, MARK_STREET_AWAY, "away", {1.3, 11, 0}, 0},
    {CONTAINER_ROOM, MARK_ROOM_DOOR, "door", {-1.1, -2, 0}, 0},
    {CONTAINER_ROOM, MARK_ROOM_NORA, "Nora's place", {-0.6, 0.3, 0}, -90},
    {CONTAINER_ROOM, MARK_ROOM_ELIAS, "Elias's place", {0.6, 0.3, 0}, 90},
    {CONTAINER_ROOM, MARK_ROOM_CLOCK, "clock", {-1.55, 1.55, 0}, 0},
};

typedef struct {
    double seconds;
    Vector eye, target;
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
     {0, {3.6, -13.2, 0.9}, {-0.6, -7.6, 1.6}, 38, 0.1}, {40, {3.3, -12.4, 1.0}, {-0.5, -7.8, 1.55}, 38, 0.1}},
    {SHOT_STREET_WIDE, "street", 0, 0.001,
     {0, {6.4, -13.6, 3.6}, {2.2, -2, 2.6}, 44, 0}, {7, {4.6, -13.0, 0.8}, {2.2, -3, 2.1}, 42, 0}},
    {SHOT_STREET_FOLLOW, "following", CHARACTER_NORA, 0.003,
     {0, {1.1, -3.5, 1.35}, {0.55, 0.6, 1.3}, 44, 0.15}, {9, {1.1, -3.3, 1.35}, {0.55, 0.6, 1.3}, 44, 0.15}},
    {SHOT_STREET_WINDOW, "window", 0, 0.003,
     {0, {2.1, -4.9, 1.45}, {0.45, -2.5, 1.45}, 32, 0.5}, {6, {1.8, -4.5, 1.5}, {0.45, -2.5, 1.45}, 32, 0.5}},
    {SHOT_STREET_TWO, "at the door", 0, 0.002,
     {0, {3.1, -4.3, 0.95}, {1.0, 0, 1.4}, 38, 0.25}, {10, {2.6, -3.5, 1.1}, {0.85, 0, 1.4}, 38, 0.3}},
    {SHOT_STREET_NORA, "Nora", 0, 0.004,
     {0, {0.1, -1.15, 1.55}, {0.86, -0.05, 1.53}, 29, 1}, {9, {0.14, -1.02, 1.56}, {0.86, -0.05, 1.54}, 29, 1}},
    {SHOT_STREET_ELIAS, "Elias", 0, 0.004,
     {0, {1.5, -0.85, 1.58}, {-0.08, 0.08, 1.58}, 25, 0.8}, {9, {1.36, -0.8, 1.58}, {-0.08, 0.08, 1.59}, 25, 0.8}},
    {SHOT_STREET_LEAVING, "leaving", 0, 0.001,
     {0, {1.9, -3.4, 1.2}, {1.5, 5, 1.5}, 40, 0.1}, {9, {4.4, -6, 3.6}, {2.6, 9, 2.6}, 44, 0}},
    {SHOT_ROOM_WIDE, "room", 0, 0.001,
     {0, {2.3, -2.3, 1.9}, {-0.7, 0.4, 1.25}, 54, 0}, {8, {1.7, -2.3, 1.55}, {-0.5, 0.6, 1.3}, 50, 0}},
    {SHOT_ROOM_TWO, "by the lamp", 0, 0.002,
     {0, {-0.2, -2.3, 1.4}, {0, 0.3, 1.38}, 38, 0.35}, {12, {0.1, -2.0, 1.42}, {0, 0.3, 1.4}, 38, 0.35}},
    {SHOT_ROOM_NORA, "Nora", 0, 0.004,
     {0, {0.65, -0.6, 1.55}, {-0.55, 0.38, 1.53}, 26, 0.9}, {9, {0.5, -0.52, 1.56}, {-0.55, 0.38, 1.54}, 26, 0.9}},
    {SHOT_ROOM_ELIAS, "Elias", 0, 0.004,
     {0, {-0.65, -0.6, 1.55}, {0.55, 0.38, 1.53}, 26, 0.9}, {9, {-0.5, -0.52, 1.56}, {0.55, 0.38, 1.54}, 26, 0.9}},
    {SHOT_ROOM_CLOCK, "clock", 0, 0.002,
     {0, {0.3, 0.75, 1.5}, {-1.55, 1.95, 1.58}, 34, 0.3}, {8, {0, 0.95, 1.55}, {-1.55, 1.95, 1.6}, 34, 0.3}},
    {SHOT_ROOM_ENDING, "ending", 0, 0.001,
     {0, {0.1, -1.3, 1.5}, {-0.6, 1.2, 1.45}, 44, 0.2}, {10, {-0.3, -2.35, 2.0}, {-0.2, 1, 1.3}, 56, 0}},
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
