#include "dreamfactory/art/tracer.h"

enum { DEEPEST_TREE = 128 };

/* A tree of boxes. A leaf holds one solid, with the rows that turn the scene's directions into its own. */
typedef struct {
    Bounds bounds;
    int children[2]; /* 0 in a leaf */
    size_t solid;
    Vec3 rows[3];
} Branch;

struct Tracer {
    const Scenery *scenery;
    ARRAY(Branch) tree; /* the root is last */
};

typedef struct {
    const Branch *leaf; /* NULL for none */
    double distance;
} Hit;

static Bounds joined(Bounds a, Bounds b) {
    return (Bounds){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y), MIN(a.low.z, b.low.z)},
                    {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y), MAX(a.high.z, b.high.z)}};
}

static double area(Bounds bounds) {
    Vec3 size = vec3_subtract(bounds.high, bounds.low);
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

static Branch leaf_of(const Solid *solid, size_t index) {
    const Placement *p = &solid->place;
    float inverse = 1 / vec3_dot(p->x, vec3_cross(p->y, p->z));
    Branch leaf = {{p->origin, p->origin},
                   .solid = index,
                   .rows = {vec3_scale(vec3_cross(p->y, p->z), inverse), vec3_scale(vec3_cross(p->z, p->x), inverse),
                            vec3_scale(vec3_cross(p->x, p->y), inverse)}};
    for (int i = 0; i < 8; i++) {
        Vec3 corner = place_point(p, point_at(i & 1 ? 1 : -1, i & 2 ? 1 : -1,
                                              i & 4                       ? 1
                                              : solid->form == SOLID_CONE ? 0
                                                                          : -1));
        leaf.bounds = joined(leaf.bounds, (Bounds){corner, corner});
    }
    return leaf;
}

/* Joins the two loose branches whose common box is smallest. */
static void join_closest(Tracer *tracer, int *loose, int count) {
    const Branch *tree = tracer->tree.items;
    int first = 0;
    int second = 1;
    double least = INFINITY;
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++) {
            double size = area(joined(tree[loose[i]].bounds, tree[loose[j]].bounds));
            first = size < least ? i : first;
            second = size < least ? j : second;
            least = MIN(least, size);
        }
    Branch parent = {joined(tree[loose[first]].bounds, tree[loose[second]].bounds),
                     {loose[first] + 1, loose[second] + 1}};
    loose[first] = (int)tracer->tree.count;
    loose[second] = loose[count - 1];
    ARRAY_PUSH(&tracer->tree, parent);
}

Tracer *tracer_open(const Scenery *scenery) {
    Tracer *tracer = NEW(Tracer);
    tracer->scenery = scenery;
    int *loose = NEW_ARRAY(int, scenery->solids.count);
    for (size_t i = 0; i < scenery->solids.count; i++) {
        loose[i] = (int)i;
        ARRAY_PUSH(&tracer->tree, leaf_of(&scenery->solids.items[i], i));
    }
    for (int count = (int)scenery->solids.count; count > 1; count--)
        join_closest(tracer, loose, count);
    free(loose);
    return tracer;
}

void tracer_close(Tracer *tracer) {
    ARRAY_FREE(&tracer->tree);
    free(tracer);
}

static inline Vec3 inside(const Branch *leaf, Vec3 v) {
    return point_at(vec3_dot(leaf->rows[0], v), vec3_dot(leaf->rows[1], v), vec3_dot(leaf->rows[2], v));
}

static inline void narrow(double low, double high, double from, double pace, double *enter, double *leave) {
    double a = (low - from) * pace;
    double b = (high - from) * pace;
    *enter = MAX(*enter, MIN(a, b));
    *leave = MIN(*leave, MAX(a, b));
}

/* A shadow's ray ends at 1, takes any hit, and passes through what glows. */
static Hit trace(const Tracer *tracer, SolidRay ray, bool for_shadow) {
    Vec3 pace = point_at(1 / (ray.direction.x + 1e-12), 1 / (ray.direction.y + 1e-12), 1 / (ray.direction.z + 1e-12));
    Hit hit = {NULL, for_shadow ? 1 : INFINITY};
    int pending[DEEPEST_TREE];
    int count = 0;
    pending[count++] = (int)tracer->tree.count;
    while (count > 0 && !(for_shadow && hit.leaf)) {
        const Branch *branch = &tracer->tree.items[pending[--count] - 1];
        double enter = 0;
        double leave = hit.distance;
        narrow(branch->bounds.low.x, branch->bounds.high.x, ray.from.x, pace.x, &enter, &leave);
        narrow(branch->bounds.low.y, branch->bounds.high.y, ray.from.y, pace.y, &enter, &leave);
        narrow(branch->bounds.low.z, branch->bounds.high.z, ray.from.z, pace.z, &enter, &leave);
        const Solid *solid = &tracer->scenery->solids.items[branch->solid];
        if (enter <= leave && branch->children[0] && count + 2 <= DEEPEST_TREE) {
            pending[count++] = branch->children[0];
            pending[count++] = branch->children[1];
        } else if (enter <= leave && !(for_shadow && solid->finish.glow > 0)) {
            SolidRay own = {inside(branch, vec3_subtract(ray.from, solid->place.origin)),
                            inside(branch, ray.direction)};
            double distance = solid_hit(solid, own);
            hit = distance > 0 && distance < hit.distance ? (Hit){branch, distance} : hit;
        }
    }
    return hit;
}

static Paint light(const Tracer *tracer, Paint colour, double shine, Vec3 point, Vec3 normal, Vec3 view) {
    const Scenery *scenery = tracer->scenery;
    Paint diffuse = paint_shade(scenery->ambient, 1 + 0.2 * normal.z + 0.12 * normal.x);
    Paint gleam = {0};
    Vec3 mirrored = vec3_along(view, normal, -2 * vec3_dot(view, normal));
    for (const Lamp *lamp = scenery->lamps; lamp < scenery->lamps + SCENERY_LAMPS && lamp->reach > 0; lamp++) {
        Vec3 towards = vec3_subtract(lamp->position, point);
        double strength = 1 / (1 + vec3_dot(towards, towards) / (lamp->reach * lamp->reach));
        double facing = vec3_dot(normal, vec3_unit(towards));
        /* A share of each lamp stands for the light that the walls throw back. */
        diffuse = paint_add(diffuse, lamp->colour, strength * 0.2);
        if (facing <= 0 || strength < 0.04 ||
            trace(tracer, (SolidRay){vec3_along(point, normal, 0.25F), towards}, true).leaf)
            continue;
        diffuse = paint_add(diffuse, lamp->colour, (strength - 0.04) * facing);
        if (shine > 0)
            gleam =
                paint_add(gleam, lamp->colour, strength * pow(clamp_unit(vec3_dot(mirrored, vec3_unit(towards))), 18));
    }
    return paint_add(paint_filter(colour, diffuse), gleam, shine);
}

static Paint shade(const Tracer *tracer, SolidRay ray, Hit hit) {
    const Scenery *scenery = tracer->scenery;
    if (!hit.leaf || scenery->patterns.items[hit.leaf->solid] == PATTERN_NIGHT)
        return night_towards(ray.direction);
    const Solid *solid = &scenery->solids.items[hit.leaf->solid];
    Vec3 point = vec3_along(ray.from, ray.direction, (float)hit.distance);
    Vec3 local = inside(hit.leaf, vec3_subtract(point, solid->place.origin));
    Placement outward = {hit.leaf->rows[0], hit.leaf->rows[1], hit.leaf->rows[2]};
    Vec3 normal = vec3_unit(place_direction(&outward, solid_normal(solid, local)));
    Paint colour = scenery_surface(scenery, hit.leaf->solid, point, local, normal);
    return paint_mix(light(tracer, colour, solid->finish.shine, point, normal, vec3_unit(ray.direction)), colour,
                     solid->finish.glow);
}

static Placement camera_of(const Lens *lens) {
    return place_yaw(place_at(lens->eye.x, lens->eye.y, lens->eye.z), -lens->heading);
}

Vec3 lens_project(const Lens *lens, Vec3 point) {
    Placement camera = camera_of(lens);
    Vec3 offset = vec3_subtract(point, lens->eye);
    double depth = vec3_dot(offset, camera.y);
    double scale = lens->width / 2.0 / MAX(depth, 1);
    return point_at(lens->width / 2.0 + vec3_dot(offset, camera.x) * scale, lens->height / 2.0 - offset.z * scale,
                    depth);
}

static Paint look(const Tracer *tracer, const Lens *lens, const Placement *camera, double x, double y, double *depth) {
    Vec3 through = point_at(2 * x / lens->width - 1, 1, (lens->height - 2 * y) / lens->width);
    SolidRay ray = {lens->eye, place_direction(camera, through)};
    Hit hit = trace(tracer, ray, false);
    *depth = hit.distance;
    return shade(tracer, ray, hit);
}

static bool is_on_edge(const Image *image, int x, int y) {
    double here = paint_brightness(*image_at(image, x, y));
    double most = 0;
    for (int side = 0; side < 4; side++) {
        Paint beside = image_get(image, x + (side == 0) - (side == 1), y + (side == 2) - (side == 3));
        most = MAX(most, fabs(paint_brightness(beside) - here) * beside.a);
    }
    return most > 0.045;
}

static Image smoothed(const Tracer *tracer, const Lens *lens, const Image *rough) {
    static const double offsets[][2] = {{0.15, 0.3}, {0.8, 0.2}, {0.55, 0.88}};
    Placement camera = camera_of(lens);
    Image image = image_crop(rough, 0, 0, rough->width, rough->height);
    double ignored;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            for (size_t i = 0; i < COUNT_OF(offsets) && (i > 0 || is_on_edge(rough, x, y)); i++)
                *image_at(&image, x, y) = paint_mix(
                    *image_at(&image, x, y),
                    look(tracer, lens, &camera, x + offsets[i][0], y + offsets[i][1], &ignored), 1 / ((double)i + 2));
    return image;
}

Photo tracer_photograph(const Tracer *tracer, const Lens *lens) {
    Placement camera = camera_of(lens);
    Photo photo = {image_new(lens->width, lens->height), NEW_ARRAY(double, (size_t)lens->width *(size_t)lens->height)};
    for (int y = 0; y < lens->height; y++)
        for (int x = 0; x < lens->width; x++)
            *image_at(&photo.image, x, y) =
                look(tracer, lens, &camera, x + 0.5, y + 0.5, &photo.depths[y * lens->width + x]);
    if (lens->smooth) {
        Image rough = photo.image;
        photo.image = smoothed(tracer, lens, &rough);
        image_free(&rough);
    }
    return photo;
}

void photo_free(Photo *photo) {
    image_free(&photo->image);
    free(photo->depths);
}
