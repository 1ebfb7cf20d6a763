#include "keeper/view/scene/mesher.h"

#include "asset/formats/formats.h"
#include "base/random.h"
#include "harness/check.h"
#include "keeper/formats/assets.h"
#include "keeper/formats/rows.h"

#include <string.h>

enum { SIDE = 3 * CHUNK_SLABS, CHUNKS = 9, CHANGES = 150 };

typedef struct {
    SlabSet set;
    CubeSet cubes;
    Voxels voxels;
    VoxelFaces faces[CHUNKS];
} Land;

static bool load_blocks(Land *land, const char *path, Fault *fault) {
    Catalog catalog = {0};
    catalog_add(&catalog, keeper_formats);
    catalog_add(&catalog, asset_formats);
    Install install = {0};
    Node *folder = node_open(&catalog, path, fault);
    bool ok = folder && install_add(&install, folder) && install_load_slab_set(&install, &land->set, fault) &&
              install_load_cubes(&install, &land->cubes, fault);
    install_close(&install);
    node_release(folder);
    catalog_free(&catalog);
    return ok;
}

/* Returns how many there were. */
static int mesh_stale_chunks(Land *land) {
    SlabIndices rebuilt = {0};
    voxels_settle(&land->voxels, &rebuilt);
    ARRAY_FREE(&rebuilt);
    int count = 0;
    for (int chunk = 0; chunk < CHUNKS; chunk++) {
        if (land->voxels.stale_chunks[chunk])
            mesh_chunk(&land->voxels, &land->cubes, chunk % 3, chunk / 3, &land->faces[chunk]);
        count += land->voxels.stale_chunks[chunk];
        land->voxels.stale_chunks[chunk] = false;
    }
    return count;
}

static bool matches_fresh_mesh(const Land *land) {
    bool matches = true;
    VoxelFaces fresh = {0};
    for (int chunk = 0; chunk < CHUNKS && matches; chunk++) {
        mesh_chunk(&land->voxels, &land->cubes, chunk % 3, chunk / 3, &fresh);
        Bytes kept = {(const uint8_t *)land->faces[chunk].items, land->faces[chunk].count * sizeof(VoxelFace)};
        matches =
            fresh.count == land->faces[chunk].count && memcmp(kept.data, (const uint8_t *)fresh.items, kept.size) == 0;
    }
    ARRAY_FREE(&fresh);
    return matches;
}

static void change_slabs_at_random(Land *land, WallStyle style) {
    static const uint8_t kinds[] = {SLAB_EARTH, SLAB_PATH, SLAB_CLAIMED, SLAB_WATER, SLAB_WALL_TWINS, SLAB_TREASURE};
    Random dice = {style};
    voxels_init(&land->voxels, &land->set, SIDE, SIDE, NULL);
    voxels_set_style(&land->voxels, style);
    CHECK_EQUAL(mesh_stale_chunks(land), CHUNKS);
    CHECK(style == WALLS_ROOFED || land->faces[CHUNKS / 2].count == CHUNK_SUBTILES * CHUNK_SUBTILES);
    for (int change = 0; change < CHANGES; change++) {
        SlabLook look = {kinds[random_below(&dice, COUNT_OF(kinds))], .seen = change % 5 != 0,
                         .tagged = change % 7 == 0};
        voxels_set_slab(&land->voxels, random_below(&dice, SIDE * SIDE), look);
        if (!CHECK(mesh_stale_chunks(land) <= 4) || !CHECK(matches_fresh_mesh(land)))
            break;
    }
    voxels_free(&land->voxels);
}

/* Solid ground shows only its tops. */
TEST(mesher_redoes_few_chunks_and_misses_none) {
    const char *path = check_corpus("keeper/install");
    if (!path)
        return;
    Land *land = NEW(Land);
    if (CHECK(load_blocks(land, path, &(Fault){0}))) {
        change_slabs_at_random(land, WALLS_HIGH);
        change_slabs_at_random(land, WALLS_ROOFED);
    }
    for (int chunk = 0; chunk < CHUNKS; chunk++)
        ARRAY_FREE(&land->faces[chunk]);
    free(land);
}
