#include "media/scene/sieve.h"

/* A triangle is lost if its three vertices share any flag but the first two. */
enum {
    UNPLACED = 1 << 0,      /* it is behind the eye or far off the picture, so it has no place in pixels */
    NEAR_A_CENTRE = 1 << 1, /* the rasteriser's rounding might carry it over a line of pixels' centres */
    LEFT_OF_VIEW = 1 << 2,
    RIGHT_OF_VIEW = 1 << 3,
    BELOW_VIEW = 1 << 4,
    ABOVE_VIEW = 1 << 5,
    BEHIND_VIEW = 1 << 6,
    TURNED_FROM_LIGHT = 1 << 7,
    BEHIND_FIRST_PLANE = 1 << 8,
    LOSING = ~(UNPLACED | NEAR_A_CENTRE),
};

/* In half pictures. Places are counted from that far out, so that they are never negative. */
#define FARTHEST_PLACE 3.0F
/* In pixels. */
#define ROUNDING (1.0F / 128)

static bool is_near_whole(float value) {
    return (int)(value - ROUNDING) != (int)(value + ROUNDING);
}

static SievedVertex place_vertex(const float *m, Vec3 p, const SieveJob *job) {
    float x = m[0] * p.x + m[4] * p.y + m[8] * p.z + m[12];
    float y = m[1] * p.x + m[5] * p.y + m[9] * p.z + m[13];
    float w = m[3] * p.x + m[7] * p.y + m[11] * p.z + m[15];
    SievedVertex out = {.flags = (uint32_t)((x < -w) * LEFT_OF_VIEW | (x > w) * RIGHT_OF_VIEW | (y < -w) * BELOW_VIEW |
                                            (y > w) * ABOVE_VIEW | (w < 0) * BEHIND_VIEW)};
    if (!(fabsf(x) < w * FARTHEST_PLACE && fabsf(y) < w * FARTHEST_PLACE)) {
        out.flags |= UNPLACED;
        return out;
    }
    out.x = (x / w + FARTHEST_PLACE) * (float)job->width / 2 + 0.5F;
    out.y = (y / w + FARTHEST_PLACE) * (float)job->height / 2 + 0.5F;
    out.column = (int)out.x;
    out.row = (int)out.y;
    out.flags |= is_near_whole(out.x) || is_near_whole(out.y) ? NEAR_A_CENTRE : 0U;
    return out;
}

static void flag_behind(Sieve *sieve, const SieveJob *job, Vec4 plane, uint32_t flag) {
    for (size_t i = 0; i < job->mesh->vertex_count; i++)
        sieve->vertices.items[i].flags |= (vec3_dot(vec4_xyz(plane), job->points[i].position) < -plane.w) * flag;
}

static void flag_turned(Sieve *sieve, const SieveJob *job, Vec4 source) {
    for (size_t i = 0; i < job->mesh->vertex_count; i++) {
        Vec3 way = vec3_along(vec4_xyz(source), job->points[i].position, -source.w);
        sieve->vertices.items[i].flags |= vec3_dot(way, job->points[i].normal) < 0 ? TURNED_FROM_LIGHT : 0U;
    }
}

static bool cuts(Vec4 plane, const Bounds *bounds) {
    Vec3 rearmost = bounds_corner(bounds, (unsigned)((plane.x < 0) | (plane.y < 0) << 1 | (plane.z < 0) << 2));
    return vec3_dot(vec4_xyz(plane), rearmost) < -plane.w;
}

static void flag_unlit(Sieve *sieve, const SieveJob *job) {
    Mat4 for_planes = mat4_transpose(job->world);
    Mat4 for_points = mat4_inverse(job->world);
    for (size_t i = 0; i < job->light->plane_count; i++)
        if (cuts(job->light->planes[i], job->bounds))
            flag_behind(sieve, job, mat4_apply(&for_planes, job->light->planes[i]), (uint32_t)BEHIND_FIRST_PLANE << i);
    if (job->cull != CULL_NONE)
        flag_turned(sieve, job, mat4_apply(&for_points, job->light->source));
}

/* `culled` has the sign of the areas that are lost, or is 0. */
static bool may_show(const SievedVertex *a, const SievedVertex *b, const SievedVertex *c, float culled) {
    uint32_t any = a->flags | b->flags | c->flags;
    bool is_outside = a->flags & b->flags & c->flags & (uint32_t)LOSING;
    bool is_turned = ((b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x)) * culled > 0;
    bool is_between = ((a->column == b->column) & (a->column == c->column)) | ((a->row == b->row) & (a->row == c->row));
    bool is_unseen = is_turned | (is_between & !(any & NEAR_A_CENTRE));
    return !(is_outside | (is_unseen & !(any & UNPLACED)));
}

size_t sieve_run(Sieve *sieve, const SieveJob *job) {
    static const float signs[] = {[CULL_NONE] = 0, [CULL_BACK] = -1, [CULL_FRONT] = 1};
    const ModelMesh *mesh = job->mesh;
    Mat4 whole = mat4_multiply(job->view_projection, job->world);
    ARRAY_RESIZE(&sieve->vertices, MAX(sieve->vertices.count, mesh->vertex_count));
    ARRAY_RESIZE(&sieve->kept, MAX(sieve->kept.count, mesh->index_count));
    SievedVertex *vertices = sieve->vertices.items;
    for (size_t i = 0; i < mesh->vertex_count; i++)
        vertices[i] = place_vertex(whole.m, job->points[i].position, job);
    if (job->light)
        flag_unlit(sieve, job);
    uint32_t *next = sieve->kept.items;
    for (const uint32_t *corners = mesh->indices; corners + 3 <= mesh->indices + mesh->index_count; corners += 3) {
        for (size_t i = 0; i < 3; i++)
            next[i] = corners[i];
        next += may_show(&vertices[corners[0]], &vertices[corners[1]], &vertices[corners[2]], signs[job->cull]) ? 3 : 0;
    }
    return (size_t)(next - sieve->kept.items);
}

void sieve_free(Sieve *sieve) {
    ARRAY_FREE(&sieve->vertices);
    ARRAY_FREE(&sieve->kept);
}
