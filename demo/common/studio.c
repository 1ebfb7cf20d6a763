#include "common/studio.h"

#include "common/noise.h"

/* A solid with what turns a direction of the scene into one of its own space: a dot product for each coordinate. */
typedef struct {
    const Solid *solid;
    Vec3 rows[3];
} Subject;

typedef struct {
    double depth;
    const Subject *subject;
} Sample;

typedef struct {
    const Studio *studio;
    Placement camera; /* x right, y into the picture, z up */
    int width, height;
    Sample *samples;
} Shot;

static Placement camera_of(const Studio *studio) {
    Placement at_target = place_at(studio->target.x, studio->target.y, studio->target.z);
    return place_pitch(place_yaw(at_target, studio->turn), -studio->tilt);
}

static Vec3 project(const Studio *studio, const Placement *camera, Vec3 point) {
    Vec3 offset = vec3_subtract(point, camera->origin);
    double depth = vec3_dot(offset, camera->y);
    double scale = studio->zoom;
    if (studio->distance > 0)
        scale *= studio->distance / MAX(studio->distance + depth, studio->distance / 1000);
    return point_at(studio->target_x + vec3_dot(offset, camera->x) * scale,
                    studio->target_y - vec3_dot(offset, camera->z) * scale, depth);
}

Vec3 studio_project(const Studio *studio, Vec3 point) {
    Placement camera = camera_of(studio);
    return project(studio, &camera, point);
}

static void widen_bounds(const Studio *studio, const Placement *camera, const Solid *solid, Vec3 *low, Vec3 *high) {
    static const Vec3 least[] = {
        [SOLID_BALL] = {-1, -1, -1}, [SOLID_BOX] = {-1, -1, -1}, [SOLID_CONE] = {-1, -1, 0}, [SOLID_SHEET] = {0, 0, 0}};
    bool sheet = solid->form == SOLID_SHEET;
    for (int i = 0; i < (sheet ? 3 : 8); i++) {
        Vec3 from = least[solid->form];
        Vec3 corner = point_at(i & 1 ? 1 : from.x, i & 2 ? 1 : from.y, i & 4 ? 1 : from.z);
        Vec3 spot = project(studio, camera, place_point(&solid->place, corner));
        *low = point_at(MIN(low->x, spot.x), MIN(low->y, spot.y), 0);
        *high = point_at(MAX(high->x, spot.x), MAX(high->y, spot.y), 0);
    }
}

void studio_bounds(const Studio *studio, const Solids *solids, Vec3 *low, Vec3 *high) {
    Placement camera = camera_of(studio);
    *low = (Vec3){INFINITY, INFINITY, 0};
    *high = (Vec3){-INFINITY, -INFINITY, 0};
    ARRAY_EACH (Solid, solid, solids)
        widen_bounds(studio, &camera, solid, low, high);
}

static Subject subject_of(const Solid *solid) {
    const Placement *p = &solid->place;
    float inverse = 1 / vec3_dot(p->x, vec3_cross(p->y, p->z));
    return (Subject){solid,
                     {vec3_scale(vec3_cross(p->y, p->z), inverse), vec3_scale(vec3_cross(p->z, p->x), inverse),
                      vec3_scale(vec3_cross(p->x, p->y), inverse)}};
}

static inline Vec3 direction_in(const Subject *subject, Vec3 v) {
    return point_at(vec3_dot(subject->rows[0], v), vec3_dot(subject->rows[1], v), vec3_dot(subject->rows[2], v));
}

static inline Vec3 point_in(const Subject *subject, Vec3 point) {
    return direction_in(subject, vec3_subtract(point, subject->solid->place.origin));
}

/* It starts level with the target, so that a distance along it is a depth. */
static inline SolidRay ray_through(const Shot *shot, int x, int y) {
    const Studio *studio = shot->studio;
    Vec3 offset = point_at(((x + 0.5) / studio->samples - studio->target_x) / studio->zoom, 0,
                           (studio->target_y - (y + 0.5) / studio->samples) / studio->zoom);
    Vec3 across = place_direction(&shot->camera, offset);
    float spread = studio->distance > 0 ? (float)(1 / studio->distance) : 0;
    return (SolidRay){vec3_add(shot->camera.origin, across), vec3_along(shot->camera.y, across, spread)};
}

static SolidRay ray_in(const Shot *shot, const Subject *subject, int x, int y) {
    SolidRay ray = ray_through(shot, x, y);
    return (SolidRay){point_in(subject, ray.from), direction_in(subject, ray.direction)};
}

static void trace_row(Shot *shot, const Subject *subject, int y, int left, int right) {
    double eye = shot->studio->distance > 0 ? -shot->studio->distance : -INFINITY;
    SolidRay first = ray_in(shot, subject, left, y);
    SolidRay last = ray_in(shot, subject, right, y);
    float step = 1 / (float)(right - left);
    for (int x = left; x < right; x++) {
        float share = (float)(x - left) * step;
        SolidRay ray = {vec3_mix(first.from, last.from, share), vec3_mix(first.direction, last.direction, share)};
        double depth = solid_hit(subject->solid, ray);
        Sample *sample = &shot->samples[y * shot->width + x];
        if (depth < sample->depth && depth > eye)
            *sample = (Sample){depth, subject};
    }
}

static void trace(Shot *shot, const Subject *subject) {
    Vec3 low = {INFINITY, INFINITY, 0};
    Vec3 high = {-INFINITY, -INFINITY, 0};
    widen_bounds(shot->studio, &shot->camera, subject->solid, &low, &high);
    low = vec3_scale(low, (float)shot->studio->samples);
    high = vec3_scale(high, (float)shot->studio->samples);
    int left = (int)CLAMP(low.x, 0, (float)shot->width);
    int right = (int)CLAMP(high.x + 1, 0, (float)shot->width);
    int bottom = (int)CLAMP(high.y + 1, 0, (float)shot->height);
    for (int y = (int)CLAMP(low.y, 0, (float)shot->height); y < bottom && left < right; y++)
        trace_row(shot, subject, y, left, right);
}

static Paint light_surface(const Studio *studio, const Finish *finish, Vec3 point, Vec3 normal, Vec3 view) {
    Paint diffuse = paint_shade(studio->ambient, 0.8 + 0.3 * normal.z);
    Paint gleam = {0};
    Vec3 mirrored = vec3_along(view, normal, -2 * vec3_dot(view, normal));
    for (const Lamp *lamp = studio->lamps; lamp < studio->lamps + STUDIO_LAMPS && lamp->colour.a > 0; lamp++) {
        Vec3 towards = lamp->reach > 0 ? vec3_subtract(lamp->position, point) : lamp->position;
        float squared = vec3_dot(towards, towards);
        double strength = lamp->reach > 0 ? 1 / (1 + squared / (lamp->reach * lamp->reach)) : 1;
        towards = vec3_scale(towards, 1 / sqrtf(squared));
        diffuse = paint_add(diffuse, lamp->colour, strength * clamp_unit(vec3_dot(normal, towards)));
        double highlight = clamp_unit(vec3_dot(mirrored, towards));
        highlight *= highlight * highlight;
        gleam = paint_add(gleam, lamp->colour, strength * highlight * highlight * highlight);
    }
    Paint lit = paint_add(paint_filter(finish->colour, diffuse), gleam, finish->shine * 0.7);
    return paint_mix(lit, paint_shade(finish->colour, 0.8 - 0.35 * vec3_dot(view, normal)), finish->glow);
}

/* The mottling is fixed to the solid, so that it moves with a limb. */
static double mottling(const Studio *studio, const Solid *solid, Vec3 local) {
    const Placement *p = &solid->place;
    double u = local.x * sqrtf(vec3_dot(p->x, p->x));
    double v = local.y * sqrtf(vec3_dot(p->y, p->y));
    double w = local.z * sqrtf(vec3_dot(p->z, p->z));
    double noise = noise_clouds((u + 0.7 * v) / studio->grain_size, (w + 0.6 * v) / studio->grain_size, 2, 0, 1);
    return 1 + solid->finish.grain * (2 * noise - 1);
}

static double crease_shade(const Shot *shot, int x, int y) {
    int reach = shot->studio->samples;
    if (shot->studio->crease <= 0 || x < reach || y < reach || x + reach >= shot->width || y + reach >= shot->height)
        return 1;
    const Sample *sample = &shot->samples[y * shot->width + x];
    const int offsets[] = {-reach, reach, -reach * shot->width, reach * shot->width};
    double step = 0;
    for (size_t i = 0; i < COUNT_OF(offsets); i++)
        if (sample[offsets[i]].subject != sample->subject)
            step = MAX(step, sample->depth - sample[offsets[i]].depth);
    return 1 - 0.55 * ramp(0.3, 1, step / shot->studio->crease);
}

static Paint shade_sample(const Shot *shot, const Sample *sample, int x, int y) {
    const Studio *studio = shot->studio;
    const Subject *subject = sample->subject;
    SolidRay ray = ray_through(shot, x, y);
    Vec3 point = vec3_along(ray.from, ray.direction, (float)sample->depth);
    Vec3 local = point_in(subject, point);
    Placement outward = {subject->rows[0], subject->rows[1], subject->rows[2], {0, 0, 0}};
    Vec3 normal = vec3_unit(place_direction(&outward, solid_normal(subject->solid, local)));
    if (vec3_dot(normal, ray.direction) > 0)
        normal = vec3_scale(normal, -1);
    Finish finish = subject->solid->finish;
    if (finish.grain > 0 && studio->grain_size > 0)
        finish.colour = paint_shade(finish.colour, mottling(studio, subject->solid, local));
    Paint paint = light_surface(studio, &finish, point, normal, vec3_unit(ray.direction));
    paint = paint_shade(paint, between(crease_shade(shot, x, y), 1, finish.glow));
    return studio->fog_depth > 0 ? paint_mix(paint, studio->fog, clamp_unit(sample->depth / studio->fog_depth)) : paint;
}

/* Samples of one solid within a pixel share a colour, which saves most of the lighting. */
static Paint shade_pixel(const Shot *shot, int left, int top) {
    int side = shot->studio->samples;
    const Subject *shaded = NULL;
    Paint paint = {0};
    Paint sum = {0};
    for (int y = top; y < top + side; y++) {
        for (int x = left; x < left + side; x++) {
            const Sample *sample = &shot->samples[y * shot->width + x];
            if (!sample->subject)
                continue;
            if (sample->subject != shaded)
                paint = shade_sample(shot, sample, x, y);
            shaded = sample->subject;
            sum = paint_add(sum, paint, 1);
            sum.a++;
        }
    }
    return shaded ? paint_thin(paint_shade(sum, 1 / sum.a), 1.0 / (side * side)) : sum;
}

Image studio_render(const Studio *studio, const Solids *solids) {
    Shot shot = {studio, camera_of(studio), studio->width * studio->samples, studio->height * studio->samples, NULL};
    size_t count = (size_t)shot.width * (size_t)shot.height;
    shot.samples = NEW_ARRAY(Sample, count);
    for (size_t i = 0; i < count; i++)
        shot.samples[i].depth = INFINITY;
    Subject *subjects = NEW_ARRAY(Subject, solids->count);
    for (size_t i = 0; i < solids->count; i++) {
        subjects[i] = subject_of(&solids->items[i]);
        trace(&shot, &subjects[i]);
    }
    Image image = image_new(studio->width, studio->height);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            *image_at(&image, x, y) = shade_pixel(&shot, x * studio->samples, y * studio->samples);
    free(subjects);
    free(shot.samples);
    return image;
}
