#include "keeper/view/scene/mesher.h"

#include "base/hash.h"

enum {
    MARGIN = 1, /* subtiles read beyond the chunk */
    PATCH_SIDE = CHUNK_SUBTILES + 2 * MARGIN,
    CORNERS_A_SIDE = CHUNK_SUBTILES + 1,
    CUBE_SIDES = 4,
    CEILING_CUBE = 45,
    VAULT_REACH = 3, /* the roof rises for this many subtiles from a wall */
    FULL_SHADE = 255,
    FOG_SHADE = 180,
    FOOT_SHADE = 170,
    LAVA_GLOW = 255,
    TAG_GLOW = 110,
    RICHES_GLOW = 60,
};

static const float WOBBLE_ACROSS = 0.13F;
static const float WOBBLE_UP = 0.06F;
static const float VAULT_RISE = 0.55F;

/* Each face's corners, counter-clockwise from the bottom left of its texture, and the step to the cube that it faces.
 */
static const struct {
    int8_t corners[4][3];
    int8_t dx, dy;
    uint8_t shade;
} shapes[] = {
    [FACE_NORTH] = {{{1, 0, 0}, {0, 0, 0}, {0, 0, 1}, {1, 0, 1}}, 0, -1, 215},
    [FACE_EAST] = {{{1, 1, 0}, {1, 0, 0}, {1, 0, 1}, {1, 1, 1}}, 1, 0, 255},
    [FACE_SOUTH] = {{{0, 1, 0}, {1, 1, 0}, {1, 1, 1}, {0, 1, 1}}, 0, 1, 215},
    [FACE_WEST] = {{{0, 0, 0}, {0, 1, 0}, {0, 1, 1}, {0, 0, 1}}, -1, 0, 255},
    [FACE_TOP] = {{{0, 1, 1}, {1, 1, 1}, {1, 0, 1}, {0, 0, 1}}, 0, 0, 255},
    [FACE_BOTTOM] = {{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}, 0, 0, 200},
};

typedef struct {
    const Voxels *voxels;
    const CubeSet *cubes;
    VoxelFaces *faces;
    int left, top; /* the chunk's first subtile */
    Column columns[PATCH_SIDE][PATCH_SIDE];
    uint8_t wobbles[CORNERS_A_SIDE][CORNERS_A_SIDE];
} Mesher;

typedef struct {
    int x, y, z;
} Cell;

static const Column *column_at(const Mesher *m, int x, int y) {
    return &m->columns[y - m->top + MARGIN][x - m->left + MARGIN];
}

/* -1 to 1, from one byte of a hash. */
static float scatter(uint64_t hash, int byte) {
    return (float)(hash >> (8 * byte) & UINT8_MAX) * (2.0F / UINT8_MAX) - 1;
}

static void place_corner(const Mesher *m, Cell corner, VoxelVertex *vertex) {
    Wobble wobble = (Wobble)m->wobbles[corner.y - m->top][corner.x - m->left];
    vertex->position = (Vec3){(float)corner.x, (float)corner.y, (float)corner.z};
    vertex->ripple = wobble == WOBBLE_LIQUID && corner.z == 0;
    if (wobble != WOBBLE_DUG)
        return;
    uint64_t hash = hash_add(hash_add((uint64_t)corner.x << 16, (uint64_t)corner.y), (uint64_t)corner.z);
    Vec3 shift = {scatter(hash, 3) * WOBBLE_ACROSS, scatter(hash, 4) * WOBBLE_ACROSS, scatter(hash, 5) * WOBBLE_UP};
    vertex->position = vec3_add(vertex->position, shift);
}

static void set_texture(VoxelFace *face, int sheet, int texture) {
    enum { SPAN = TEXTURE_SIDE * TILE_UV_STEPS };
    int slot = texture < TILE_SLOTS ? texture : 0;
    /* One step inside the tile, so that rounding never picks a neighbour's texel. */
    uint16_t left = (uint16_t)((sheet * TEXTURES_A_ROW + slot % TEXTURES_A_ROW) * SPAN + 1);
    uint16_t top = (uint16_t)(slot / TEXTURES_A_ROW * SPAN + 1);
    face->corners[0].u = face->corners[3].u = left;
    face->corners[1].u = face->corners[2].u = (uint16_t)(left + SPAN - 2);
    face->corners[2].v = face->corners[3].v = top;
    face->corners[0].v = face->corners[1].v = (uint16_t)(top + SPAN - 2);
}

static bool shows_riches(const SlabLook *look) {
    return look->seen && (look->kind == SLAB_GOLD || look->kind == SLAB_GEMS);
}

static uint8_t glow_of(const SlabLook *look, int texture) {
    if (texture == TEXTURE_LAVA || texture == TEXTURE_LAVA + 1)
        return LAVA_GLOW;
    if (look->tagged)
        return TAG_GLOW;
    return shows_riches(look) ? RICHES_GLOW : 0;
}

static uint8_t surface_of(const Mesher *m, Cell cell, CubeFace side) {
    int wall_height = m->voxels->style == WALLS_LOW ? LOW_WALL_HEIGHT : WALL_HEIGHT;
    return (uint8_t)(side == FACE_TOP && cell.z + 1 >= wall_height ? (int)SURFACE_WALL_TOP : (int)side);
}

static VoxelFace *add_face(Mesher *m, Cell cell, CubeFace side, int texture) {
    const SlabLook *look = voxels_look(m->voxels, cell.x, cell.y);
    if (look->tagged)
        texture = shows_riches(look) ? TEXTURE_TAGGED_GOLD : TEXTURE_TAGGED_EARTH;
    int shade = look->seen ? shapes[side].shade : shapes[side].shade * FOG_SHADE / FULL_SHADE;
    VoxelFace *face = ARRAY_ADD(m->faces);
    for (int i = 0; i < 4; i++) {
        const int8_t *step = shapes[side].corners[i];
        Cell corner = {cell.x + step[0], cell.y + step[1], cell.z + step[2]};
        VoxelVertex *vertex = &face->corners[i];
        bool at_foot = side < FACE_TOP && corner.z <= FLOOR_HEIGHT;
        place_corner(m, corner, vertex);
        vertex->surface = surface_of(m, cell, side);
        vertex->shade = (uint8_t)(at_foot ? shade * FOOT_SHADE / FULL_SHADE : shade);
        vertex->glow = glow_of(look, texture);
    }
    set_texture(face, look->sheet, texture);
    return face;
}

static void add_cube_face(Mesher *m, Cell cell, CubeFace side) {
    unsigned cube = column_at(m, cell.x, cell.y)->cubes[cell.z];
    add_face(m, cell, side, cube < CUBE_COUNT ? m->cubes->textures[cube][side] : 0);
}

static void add_cube(Mesher *m, Cell cell) {
    const Column *column = column_at(m, cell.x, cell.y);
    bool roofed = m->voxels->style == WALLS_ROOFED;
    bool covered = cell.z + 1 < COLUMN_CUBES && column->cubes[cell.z + 1];
    if (!covered && !(roofed && cell.z + 1 >= WALL_HEIGHT))
        add_cube_face(m, cell, FACE_TOP);
    if (roofed && cell.z > 0 && !column->cubes[cell.z - 1])
        add_cube_face(m, cell, FACE_BOTTOM);
    for (int side = 0; side < CUBE_SIDES; side++)
        if (!column_at(m, cell.x + shapes[side].dx, cell.y + shapes[side].dy)->cubes[cell.z])
            add_cube_face(m, cell, (CubeFace)side);
}

static bool reaches_roof(const Column *column) {
    return column->cubes[WALL_HEIGHT - 1] != 0;
}

/* Subtiles from a corner to the nearest column that holds the roof up. */
static int distance_to_support(const Voxels *voxels, int corner_x, int corner_y) {
    for (int reach = 0; reach < VAULT_REACH; reach++) {
        for (int y = corner_y - 1 - reach; y <= corner_y + reach; y++) {
            for (int x = corner_x - 1 - reach; x <= corner_x + reach; x++) {
                Column column = voxels_column(voxels, x, y);
                if (reaches_roof(&column))
                    return reach;
            }
        }
    }
    return VAULT_REACH;
}

static void add_roof(Mesher *m, int x, int y) {
    VoxelFace *face = add_face(m, (Cell){x, y, WALL_HEIGHT}, FACE_BOTTOM, m->cubes->textures[CEILING_CUBE][FACE_TOP]);
    for (int i = 0; i < 4; i++) {
        const int8_t *step = shapes[FACE_BOTTOM].corners[i];
        face->corners[i].position.z += VAULT_RISE * (float)distance_to_support(m->voxels, x + step[0], y + step[1]);
    }
}

static void add_column(Mesher *m, int x, int y) {
    const Column *column = column_at(m, x, y);
    if (!column->cubes[0])
        add_face(m, (Cell){x, y, -1}, FACE_TOP, column->ground);
    for (int z = 0; z < COLUMN_CUBES; z++)
        if (column->cubes[z])
            add_cube(m, (Cell){x, y, z});
    if (m->voxels->style == WALLS_ROOFED && !reaches_roof(column))
        add_roof(m, x, y);
}

void mesh_chunk(const Voxels *voxels, const CubeSet *cubes, int column, int row, VoxelFaces *faces) {
    Mesher m = {voxels, cubes, faces, .left = column * CHUNK_SUBTILES, .top = row * CHUNK_SUBTILES};
    for (int y = 0; y < PATCH_SIDE; y++)
        for (int x = 0; x < PATCH_SIDE; x++)
            m.columns[y][x] = voxels_column(voxels, m.left + x - MARGIN, m.top + y - MARGIN);
    for (int y = 0; y < CORNERS_A_SIDE; y++)
        for (int x = 0; x < CORNERS_A_SIDE; x++)
            m.wobbles[y][x] = (uint8_t)voxels_wobble(voxels, m.left + x, m.top + y);
    faces->count = 0;
    for (int y = m.top; y < m.top + CHUNK_SUBTILES; y++)
        for (int x = m.left; x < m.left + CHUNK_SUBTILES; x++)
            if (voxels_hold(voxels, x, y))
                add_column(&m, x, y);
}

void voxel_face_subtile(const VoxelFace *face, int *x, int *y) {
    Vec3 middle = vec3_mix(face->corners[0].position, face->corners[2].position, 0.5F);
    int side = MIN((int)face->corners[0].surface, (int)FACE_TOP);
    *x = (int)floorf(middle.x - (float)shapes[side].dx / 2);
    *y = (int)floorf(middle.y - (float)shapes[side].dy / 2);
}
