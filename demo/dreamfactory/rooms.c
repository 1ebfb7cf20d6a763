/* The sets. Every scene has four views, and scenes lie on one line from south to north. The engine's x is north and its
 * y east. Pictures in motion have half the resolution, as the original's do. */
#include "base/text.h"
#include "dreamfactory/art/places.h"
#include "dreamfactory/art/tracer.h"
#include "dreamfactory/kit.h"
#include "system/thread.h"

#include <stdatomic.h>

enum { VIEWS = 4, TURN_STEPS = 4, RING = VIEWS * TURN_STEPS, ROAD_STEPS = 7, MOST_SCENES = 2, MOST_SPOTS = 8 };
enum { EYE_HEIGHT = 140, DEPTH_STEP = 32, FAR_DISTANCE = 1024, REACH = 420 };

/* Something to click, as a box in the scenery. */
typedef struct {
    const char *name;
    Vec3 low, high;
} Spot;

typedef struct {
    const char *name;
    void (*build)(Scenery *scenery);
    struct {
        const char *name;
        int north;
    } scenes[MOST_SCENES];
    Spot spots[MOST_SPOTS];
    DfStar stars[2];
    DfWaypoint route[4]; /* between the stars, if there are two */
} Plan;

static const Plan plans[] = {
    {"parlour",
     build_parlour,
     {{"hearth", -170}, {"stairfoot", 170}},
     {{"stairdoor", {-60, 505, 0}, {60, 520, 220}},
      {"frontdoor", {-60, -520, 0}, {60, -505, 220}},
      {"painting", {-316, -250, 140}, {-310, -90, 236}},
      {"fire", {-330, -222, 0}, {-316, -118, 92}},
      {"mugs", {262, -205, 76}, {300, -130, 118}},
      {"log", {262, 132, 76}, {300, 208, 118}},
      {"chest", {-342, 130, 0}, {-286, 250, 80}},
      {"barometer", {-350, 164, 154}, {-342, 216, 206}}},
     {{"quill.stair", {330, 75, 0}}, {"quill.fire", {-45, -240, 0}}},
     {{{330, 75, 0}}, {{330, -110, 0}, 185}, {{120, -235, 0}, 244}, {{-45, -240, 0}, 165}}},
    {"lantern",
     build_lantern,
     {{"gallery", -60}},
     {{"lamp", {-60, 120, 80}, {60, 200, 225}},
      {"stairs", {-60, -340, 0}, {60, -325, 220}},
      {"window", {-340, -150, 110}, {-330, 90, 260}},
      {"table", {226, -100, 70}, {290, 0, 104}},
      {"oil", {-290, -118, 0}, {-240, 24, 100}}},
     {{"pipe", {-62, 244, 87}}}},
};

static const char *const view_names[VIEWS] = {"north", "east", "south", "west"};

typedef struct {
    Lens lens;
    Photo photo;
    int container;
} Exposure;

typedef struct {
    Kit *kit;
    const Plan *plan;
    int scene_count;
    Tracer *tracer;
    ARRAY(Exposure) exposures; /* each scene's ring, and then the road north and the road south */
    atomic_size_t next_exposure;
    DfWriter writer;
} Builder;

static void plan_exposure(Builder *b, double north, int angle, bool is_still) {
    int shrink = is_still ? 1 : 2;
    Lens lens = {point_at(0, round(north), EYE_HEIGHT), angle * 360.0 / 256, ROOM_WIDTH / shrink, ROOM_HEIGHT / shrink,
                 is_still};
    ARRAY_PUSH(&b->exposures, (Exposure){lens});
}

static void plan_exposures(Builder *b) {
    for (int scene = 0; scene < b->scene_count; scene++)
        for (int step = 0; step < RING; step++)
            plan_exposure(b, b->plan->scenes[scene].north, step * 256 / RING, step % TURN_STEPS == 0);
    for (int from = 0; b->scene_count > 1 && from < 2; from++)
        for (int step = 1; step < ROAD_STEPS; step++)
            plan_exposure(b,
                          between(b->plan->scenes[from].north, b->plan->scenes[!from].north, (double)step / ROAD_STEPS),
                          from * 128, false);
}

static void expose(void *context, int worker) {
    (void)worker;
    Builder *b = context;
    for (size_t index; (index = atomic_fetch_add(&b->next_exposure, 1)) < b->exposures.count;)
        b->exposures.items[index].photo = tracer_photograph(b->tracer, &b->exposures.items[index].lens);
}

static void develop(Builder *b, Inks *inks, Exposure *exposure) {
    Buffer small = {0};
    inks_reduce(inks, &exposure->photo.image, 0, &small);
    uint8_t *pixels = NEW_ARRAY(uint8_t, (size_t)2 * ROOM_WIDTH * ROOM_HEIGHT);
    uint8_t *depth = pixels + (ptrdiff_t)ROOM_WIDTH * ROOM_HEIGHT;
    int shrink = ROOM_WIDTH / exposure->lens.width;
    for (int i = 0; i < ROOM_WIDTH * ROOM_HEIGHT; i++) {
        int from = i / ROOM_WIDTH / shrink * exposure->lens.width + i % ROOM_WIDTH / shrink;
        pixels[i] = small.data[from];
        depth[i] = (uint8_t)(MIN(exposure->photo.depths[from], FAR_DISTANCE) / DEPTH_STEP);
    }
    exposure->container = df_add_frame(&b->writer, &(DfFrameSource){ROOM_WIDTH, ROOM_HEIGHT, pixels, .depth = depth});
    free(pixels);
    buffer_free(&small);
    photo_free(&exposure->photo);
}

static const Palette *take_pictures(Builder *b) {
    Scenery scenery = {0};
    b->plan->build(&scenery);
    b->tracer = tracer_open(&scenery);
    plan_exposures(b);
    thread_run(thread_core_count(), expose, b);
    Inks *inks = inks_open_some(ROOM_INKS);
    ARRAY_EACH (const Exposure, exposure, &b->exposures)
        inks_survey(inks, &exposure->photo.image, 1);
    inks_choose(inks);
    ARRAY_EACH (Exposure, exposure, &b->exposures)
        develop(b, inks, exposure);
    const Palette *palette = kit_palette(b->kit, inks);
    inks_close(inks);
    tracer_close(b->tracer);
    scenery_free(&scenery);
    return palette;
}

static DfShot shot_of(const Builder *b, int index, int view) {
    const Exposure *exposure = &b->exposures.items[index];
    DfPlace camera = {(int)exposure->lens.eye.y, 0, EYE_HEIGHT};
    return (DfShot){camera, (int)lround(exposure->lens.heading * 256 / 360), exposure->container, view};
}

static DfShots *make_road(Builder *b, int from) {
    DfShots *road = ARENA_NEW(&b->kit->arena, DfShots, 1);
    *road = (DfShots){ARENA_NEW(&b->kit->arena, DfShot, ROAD_STEPS), ROAD_STEPS};
    DF_COPY(road->scene_reached, b->plan->scenes[!from].name);
    for (int step = 0; step < ROAD_STEPS - 1; step++)
        road->items[step] = shot_of(b, MOST_SCENES * RING + from * (ROAD_STEPS - 1) + step, -1);
    road->items[ROAD_STEPS - 1] = shot_of(b, !from * RING + from * RING / 2, -1);
    return road;
}

static DfShots make_ring(Builder *b, int scene, bool to_the_right) {
    DfShots ring = {ARENA_NEW(&b->kit->arena, DfShot, RING), RING};
    for (int i = 0; i < RING; i++) {
        int step = to_the_right ? i : (RING - i) % RING;
        ring.items[i] = shot_of(b, scene * RING + step, step % TURN_STEPS ? -1 : step / TURN_STEPS);
    }
    if (to_the_right && b->scene_count > 1)
        ring.items[scene * RING / 2].road = make_road(b, scene);
    return ring;
}

/* Empty when it is out of sight or out of reach. */
static DfRect outline(const Lens *lens, const Spot *spot) {
    DfRect rect = {0};
    for (int i = 0; i < 8; i++) {
        Vec3 corner = point_at((i & 1 ? spot->high : spot->low).x, (i & 2 ? spot->high : spot->low).y,
                               (i & 4 ? spot->high : spot->low).z);
        Vec3 seen = lens_project(lens, corner);
        if (seen.z < 100 || seen.z > REACH)
            return (DfRect){0};
        rect = df_rect_union(rect, df_rect_at((DfPoint){(int)seen.x, (int)seen.y}, 1, 1));
    }
    return df_rect_overlap(rect, (DfRect){0, 0, ROOM_WIDTH, ROOM_HEIGHT});
}

static DfView make_view(Builder *b, int scene, int index) {
    DfView view = {.angle = index * 256 / VIEWS, .paintings.items = ARENA_NEW(&b->kit->arena, DfHotspot, MOST_SPOTS)};
    DF_COPY(view.name, view_names[index]);
    for (const Spot *spot = b->plan->spots; spot < b->plan->spots + MOST_SPOTS && spot->name; spot++) {
        DfHotspot *painting = &view.paintings.items[view.paintings.count];
        DF_COPY(painting->name, spot->name);
        painting->rect = outline(&b->exposures.items[scene * RING + index * TURN_STEPS].lens, spot);
        view.paintings.count += !df_rect_is_empty(painting->rect);
    }
    return view;
}

static DfScene make_scene(Builder *b, int index) {
    DfScene scene = {
        .place = {b->plan->scenes[index].north, 0, 0}, .views = ARENA_NEW(&b->kit->arena, DfView, VIEWS), VIEWS};
    DF_COPY(scene.name, b->plan->scenes[index].name);
    for (int view = 0; view < VIEWS; view++)
        scene.views[view] = make_view(b, index, view);
    scene.right = make_ring(b, index, true);
    scene.left = make_ring(b, index, false);
    return scene;
}

static void make_room(Kit *kit, Plan plan) {
    Builder b = {kit, &plan, plan.scenes[1].name ? 2 : 1, .writer = df_begin_file(DF_KIND_SET)};
    DfScene scenes[MOST_SCENES];
    DfRoute route = {&plan.stars[0], &plan.stars[1], plan.route, (int)COUNT_OF(plan.route)};
    DfSet set = {.first_view = "north",
                 .palette = take_pictures(&b),
                 .window = {0, 0, ROOM_WIDTH, ROOM_HEIGHT},
                 .depth_step = DEPTH_STEP,
                 .far_distance = FAR_DISTANCE,
                 .eye_height = EYE_HEIGHT,
                 .scenes = scenes,
                 .scene_count = b.scene_count,
                 .stars = plan.stars,
                 .routes = &route};
    set.route_count = *plan.stars[1].name != '\0';
    set.star_count = 1 + set.route_count;
    set.script = df_add_script(&b.writer, kit_text(kit, plan.name));
    DF_COPY(set.name, plan.name);
    DF_COPY(set.first_scene, plan.scenes[0].name);
    for (int i = 0; i < b.scene_count; i++)
        scenes[i] = make_scene(&b, i);
    Buffer file = {0};
    df_finish_set(&b.writer, &set, &file);
    char *name = arena_format(&kit->arena, "%s.set", plan.name);
    text_upper(name);
    kit_deliver(kit, name, &file);
    ARRAY_FREE(&b.exposures);
}

void make_rooms(Kit *kit) {
    for (size_t i = 0; i < COUNT_OF(plans); i++)
        make_room(kit, plans[i]);
}
