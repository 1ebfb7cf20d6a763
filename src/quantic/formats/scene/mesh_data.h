/* Geometry as it is stored: buffers of vertices and of indices, and parts that each draw a run of them with one
 * material. Heavy Rain keeps the buffers in the chunk and Detroit in the object's bulk data. Chunks of our own may
 * follow, with what neither layout is known to hold: baked light and blend shapes. */
#pragma once
#include "asset/model.h"
#include "quantic/formats/scene/fields.h"

#define QD_GIVES_MESH_DATA "mesh data"
#define QD_GIVES_BAKED_LIGHT "baked light"
#define QD_GIVES_SHAPES "blend shapes"

enum { QD_STREAMS = 4, QD_TRIANGLE_LIST = 3, QD_MESH_HEAVY_RAIN = 28, QD_MESH_DETROIT = 41 };

typedef enum { QD_FLOAT3 = 2, QD_FLOAT4, QD_UNIT_BYTES, QD_HALF2, QD_HALF4, QD_TEN_BITS = 13 } QdElementFormat;

typedef enum {
    QD_USE_POSITION,
    QD_USE_NORMAL,
    QD_USE_COLOUR,
    QD_USE_UV = 4,
    QD_USE_WEIGHTS = 6,
    QD_USE_BONES,
    QD_USE_MORE_WEIGHTS,
    QD_USE_MORE_BONES,
    QD_USE_TANGENT,
} QdElementUse;

typedef struct {
    uint8_t stream, offset, format, use;
} QdElement;

typedef struct {
    const QdElement *elements;
    size_t element_count, count;
    uint32_t strides[QD_STREAMS];
    const uint8_t *streams[QD_STREAMS]; /* NULL while it lies in the bulk data */
} QdVertexBuffer;

typedef struct {
    size_t count;
    const uint8_t *data;
} QdIndexBuffer;

typedef struct {
    uint32_t group, primitive;
    uint32_t vertex_buffer, first_vertex, vertex_count;
    uint32_t index_buffer, first_index, index_count;
    uint32_t *palette;
    size_t palette_count;
    QdRef material;
} QdMeshPart;

typedef struct {
    const char *name;
    bool is_detroit;
    QdVertexBuffer *vertex_buffers;
    QdIndexBuffer *index_buffers;
    QdMeshPart *parts;
    size_t vertex_buffer_count, index_buffer_count, part_count;
    size_t morph_target_count; /* of Heavy Rain's own, whose contents are not known */
} QdMeshData;

/* These two belong to the first vertex buffer. */
typedef struct {
    const uint8_t *texels; /* four bytes a vertex */
    size_t count;
} QdBakedLight;

typedef struct {
    ModelShape *shapes;
    size_t count, first_vertex, vertex_count;
} QdShapes;

const void *qd_read_heavy_rain_mesh(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_detroit_mesh(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_baked_light(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_shapes(Reader *r, QdObject *object, uint32_t version);

/* Also finds a mesh that follows chunks whose layout is not known. NULL without a fault when there is none. */
const QdMeshData *qd_mesh_data_of(const QdObject *object, Fault *fault);
/* A copy, in the arena, whose buffers are all at hand. */
bool qd_mesh_data_load(const QdObject *object, const QdMeshData *data, Arena *arena, QdMeshData *out, Fault *fault);
/* One part of loaded data, with no material, allocated from the arena. */
bool qd_mesh_decode(const QdObject *object, const QdMeshData *data, const QdMeshPart *part, Arena *arena,
                    ModelMesh *out, Fault *fault);
