#include "common/studio.h"

#include "common/noise.h"

/* A solid with what turns a direction of the scene into one of its own space: a dot product for each coordinate. */
typedef struct {
    const Solid *solid;
    Vector rows[3];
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

static Vector project(const Studio *studio, const Placement *camera, Vector point) {
    Vector offset = vector_subtract(point, camera->origin);
    double depth = vector_dot(offset, camera->y);
    double scale = studio->zoom;
    if (studio->distance > 0)
        scale *= studio->distance / MAX(studio->distance + depth, studio->distance / 1000);
    return (Vector){studio->target_x + vector_dot(offset, camera->x) * scale,
                    studio->target_y - vector_dot(offset, camera->z) * scale, depth};
}

Vector studio_project(const Studio *studio, Vector point) {
    Placement camera = camera_of(studio);
    return project(studio, &camera, point);
}

static void widen_bounds(const Studio *studio, const Placement *camera, const Solid *solid, Vector *low, Vector *high) {
    static const Vector least[] = {
        [SOLID_BALL] = {-1, -1, -1}, [SOLID_BOX] = {-1, -1, -1}, [SOLID_CONE] = {-1, -1, 0}, [SOLID_SHEET] = {0, 0, 0}};
    bool sheet = solid->form == SOLID_SHEET;
    for (int i = 0; i < (sheet ? 3 : 8); i++) {
        Vector from = least[solid->form];
        Vector corner = {i & 1 ? 1 : from.x, i & 2 ? 1 : from.y, i & 4 ? 1 : from.z};
        Vector spot = project(studio, camera, place_point(&solid->place, corner));
        *low = (Vector){MIN(low->x, spot.x), MIN(low->y, spot.y), 0};
        *high = (Vector){MAX(high->x, spot.x), MAX(high->y, spot.y), 0};
    }
}

void studio_bounds(const Studio *studio, const Solids *solids, Vector *low, Vector *high) {
    Placement camera = camera_of(studio);
    *low = (Vector){INFINITY, INFINITY, 0};
    *high = (Vector){-INFINITY, -INFINITY, 0};
    ARRAY_EACH (Solid, solid, solids)
        widen_bounds(studio, &camera, solid, low, high);
}

static Subject subject_of(const Solid *solid) {
    const Placement *p = &solid->place;
    double inverse = 1 / vector_dot(p->x, vector_cross(p->y, p->z));
    return (Subject){solid,
                     {vector_scale(vector_cross(p->y, p->z), inverse), vector_scale(vector_cross(p->z, p->x), inverse),
                      vector_scale(vector_cross(p->x, p->y), inverse)}};
}

static inline Vector direction_in(const Subject *subject, Vector v) {
    return (Vector){vector_dot(subject->rows[0], v), vector_dot(subject->rows[1], v), vector_dot(subject->rows[2], v)};
}

static inline Vector point_in(const Subject *subject, Vector point) {
    return direction_in(subject, vector_subtract(point, subject->solid->place.origin));
}

/* It starts level with the target, so that a distance along it is a depth. */
static inline SolidRay ray_through(const Shot *shot, int x, int y) {
    const Studio *studio = shot->studio;
    Vector offset = {((x + 0.5) / studio->samples - studio->target_x) / studio->zoom, 0,
                     (studio->target_y - (y + 0.5) / studio->samples) / studio->zoom};
    Vector across = place_direction(&shot->camera, offset);
    double spread = studio->distance > 0 ? 1 / studio->distance : 0;
    return (SolidRay){vector_add(shot->camera.origin, across), vector_along(shot->camera.y, across, spread)};
}

static SolidRay ray_in(const Shot *shot, const Subject *subject, int x, int y) {
    SolidRay ray = ray_through(shot, x, y);
    return (SolidRay){point_in(subject, ray.from), direction_in(subject, ray.direction)};
}

static void trace_row(Shot *shot, const Subject *subject, int y, int left, int right) {
    double eye = shot->studio->distance > 0 ? -shot->studio->distance : -INFINITY;
    SolidRay ray = ray_in(shot, subject, left, y);
    SolidRay next = ray_in(shot, subject, left + 1, y);
    SolidRay step = {vector_subtract(next.from, ray.from), vector_subtract(next.direction, ray.direction)};
    for (int x = left; x < right; x++) {
        double depth = solid_hit(subject->solid, ray);
        Sample *sample = &shot->samples[y * shot->width + x];
        if (depth < sample->depth && depth > eye)
            *sample = (Sample){depth, subject};
        ray = (SolidRay){vector_add(ray.from, step.from), vector_add(ray.direction, step.direction)};
    }
}

static void trace(Shot *shot, const Subject *subject) {
    Vector low = {INFINITY, INFINITY, 0};
    Vector high = {-INFINITY, -INFINITY, 0};
    widen_bounds(shot->studio, &shot->camera, subject->solid, &low, &high);
    low = vector_scale(low, shot->studio->samples);
    high = vector_scale(high, shot->studio->samples);
    int left = (int)CLAMP(low.x, 0, shot->width);
    int right = (int)CLAMP(high.x + 1, 0, shot->width);
    int bottom = (int)CLAMP(high.y + 1, 0, shot->height);
    for (int y = (int)CLAMP(low.y, 0, shot->height); y < bottom && left < right; y++)
        trace_row(shot, subject, y, left, right);
}

static Paint light_surface(const Studio *studio, const Finish *finish, Vector point, Vector normal, Vector view) {
    Paint diffuse = paint_shade(studio->ambient, 0.8 + 0.3 * normal.z);
    Paint gleam = {0};
    Vector mirrored = vector_along(view, normal, -2 * vector_dot(view, normal));
    for (const Lamp *lamp = studio->lamps; lamp < studio->lamps + STUDIO_LAMPS && lamp->colour.a > 0; lamp++) {
        Vector towards = lamp->reach > 0 ? vector_subtract(lamp->position, point) : lamp->position;
        double squared = vector_dot(towards, towards);
        double strength = lamp->reach > 0 ? 1 / (1 + squared / (lamp->reach * lamp->reach)) : 1;
        towards = vector_scale(towards, 1 / sqrt(squared));
        diffuse = paint_add(diffuse, lamp->colour, strength * clamp_unit(vector_dot(normal, towards)));
        double highlight = clamp_unit(vector_dot(mirrored, towards));
        highlight *= highlight * highlight;
        gleam = paint_add(gleam, lamp->colour, strength * highlight * highlight * highlight);
    }
    Paint lit = paint_add(paint_filter(finish->colour, diffuse), gleam, finish->shine * 0.7);
    return paint_mix(lit, paint_shade(finish->colour, 0.8 - 0.35 * vector_dot(view, normal)), finish->glow);
}

/* The mottling is fixed to the solid, so that it moves with a limb. */
static double mottling(const Studio *studio, const Solid *solid, Vector local) {
    const Placement *p = &solid->place;
    double u = local.x * sqrt(vector_dot(p->x, p->x));
    double v = local.y * sqrt(vector_dot(p->y, p->y));
    double w = local.z * sqrt(vector_dot(p->z, p->z));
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
    Vector point = vector_along(ray.from, ray.direction, sample->depth);
    Vector local = point_in(subject, point);
    Placement outward = {subject->rows[0], subject->rows[1], subject->rows[2], {0, 0, 0}};
    Vector normal = vector_unit(place_direction(&outward, solid_normal(subject->solid, local)));
    if (vector_dot(normal, ray.direction) > 0)
        normal = vector_scale(normal, -1);
    Finish finish = subject->solid->finish;
    if (finish.grain > 0 && studio->grain_size > 0)
        finish.colour = paint_shade(finish.colour, mottling(studio, subject->solid, local));
    Paint paint = light_surface(studio, &finish, point, normal, vector_unit(ray.direction));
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
