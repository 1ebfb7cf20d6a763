#include "keeper/view/scene/chunks.h"

#include "base/hash.h"

static const float CHUNK_RADIUS = 9.5F; /* of the ball round its 12 by 12 by 8 cubes */

static Vec3 chunk_centre(const Voxels *voxels, int index) {
    int column = index % voxels->chunks_across;
    int row = index / voxels->chunks_across;
    return (Vec3){((float)column + 0.5F) * CHUNK_SUBTILES, ((float)row + 0.5F) * CHUNK_SUBTILES, COLUMN_CUBES / 2.0F};
}

static int compare_depths(const void *left, const void *right) {
    const ChunkInView *a = left;
    const ChunkInView *b = right;
    if (a->depth != b->depth)
        return a->depth < b->depth ? -1 : 1;
    return a->index - b->index;
}

void chunks_update(Chunks *chunks, Voxels *voxels, const CubeSet *cubes, const Lens *lens) {
    int count = voxels->chunks_across * voxels->chunks_down;
    ARRAY_RESIZE(&chunks->faces, (size_t)count);
    chunks->in_view.count = 0;
    for (int index = 0; index < count; index++) {
        Vec3 centre = chunk_centre(voxels, index);
        if (!lens_sees(lens, centre, CHUNK_RADIUS))
            continue;
        if (voxels->stale_chunks[index])
            mesh_chunk(voxels, cubes, index % voxels->chunks_across, index / voxels->chunks_across,
                       &chunks->faces.items[index]);
        voxels->stale_chunks[index] = false;
        ARRAY_PUSH(&chunks->in_view, (ChunkInView){index, vec3_dot(centre, lens->forward)});
    }
    if (chunks->in_view.count)
        qsort(chunks->in_view.items, chunks->in_view.count, sizeof(ChunkInView), compare_depths);
    chunks->signature = hash_add(0, voxels->revision);
    ARRAY_EACH (ChunkInView, chunk, &chunks->in_view)
        chunks->signature = hash_add(chunks->signature, (uint64_t)chunk->index);
}

void chunks_free(Chunks *chunks) {
    ARRAY_EACH (VoxelFaces, faces, &chunks->faces)
        ARRAY_FREE(faces);
    ARRAY_FREE(&chunks->faces);
    ARRAY_FREE(&chunks->in_view);
}

/* Whether a ray passes through a triangle from its front, and how many times its direction from its start. */
static bool meet_triangle(SightRay ray, Vec3 a, Vec3 b, Vec3 c, float *distance) {
    static const float SLACK = 1e-4F; /* so that no ray slips between two faces */
    Vec3 first = vec3_subtract(b, a);
    Vec3 second = vec3_subtract(c, a);
    Vec3 normal = vec3_cross(first, second);
    float facing = vec3_dot(ray.direction, normal);
    if (facing <= 0)
        return false;
    Vec3 from_start = vec3_subtract(a, ray.start);
    Vec3 sweep = vec3_cross(ray.direction, from_start);
    float along_first = -vec3_dot(second, sweep) / facing;
    float along_second = vec3_dot(first, sweep) / facing;
    *distance = vec3_dot(from_start, normal) / facing;
    return along_first >= -SLACK && along_second >= -SLACK && along_first + along_second <= 1 + SLACK;
}

static bool meet_face(SightRay ray, const VoxelFace *face, float *distance) {
    const VoxelVertex *v = face->corners;
    return meet_triangle(ray, v[0].position, v[1].position, v[2].position, distance) ||
           meet_triangle(ray, v[0].position, v[2].position, v[3].position, distance);
}

static bool passes_near(SightRay ray, Vec3 centre, float radius) {
    Vec3 aside = vec3_cross(vec3_subtract(centre, ray.start), ray.direction);
    return vec3_length(aside) <= radius * vec3_length(ray.direction);
}

VoxelHit chunks_pick(const Chunks *chunks, const Voxels *voxels, const Lens *lens, float x, float y) {
    SightRay ray = lens_ray(lens, x, y);
    VoxelHit hit = {0};
    ARRAY_EACH (ChunkInView, chunk, &chunks->in_view) {
        if (!passes_near(ray, chunk_centre(voxels, chunk->index), CHUNK_RADIUS))
            continue;
        ARRAY_EACH (VoxelFace, face, &chunks->faces.items[chunk->index]) {
            float depth = 0;
            if (!meet_face(ray, face, &depth) || (lens->perspective && depth < 0) || (hit.found && depth >= hit.depth))
                continue;
            hit = (VoxelHit){.found = true, .point = vec3_along(ray.start, ray.direction, depth), .depth = depth};
            voxel_face_subtile(face, &hit.x, &hit.y);
        }
    }
    return hit;
}
