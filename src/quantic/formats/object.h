/* A communicator's data: a run of chunks, each with a tag and a version. One table says which chunks can be read, so a
 * layout learnt later is one more row. An object belongs to its node in the asset tree and lives as long as it. */
#pragma once
#include "asset/format.h"
#include "quantic/formats/chunk_header.h"
#include "quantic/formats/types.h"

#define QD_ANY_VERSION UINT32_MAX

typedef struct QdObject QdObject;

typedef enum {
    QD_LAYOUT_RETAIL,
    QD_LAYOUT_PARTIAL, /* retail, but only its start is known: inside a container nothing after it can be found */
    QD_LAYOUT_OURS,    /* its tag starts with OH_ */
} QdLayoutOrigin;

typedef struct {
    const char *tag; /* eight characters; NULL ends a table */
    uint32_t version;
    QdLayoutOrigin origin;
    /* What the result is, for qd_object_data. Rows that give the same struct share this name. */
    const char *gives;
    /* The reader has the object's byte order. Chunks in a container have no size, so this must take exactly the body.
     * Allocate from object->arena. NULL for an empty body. */
    const void *(*read)(Reader *r, QdObject *object, uint32_t version);
    bool has_two_sources; /* of a retail layout: independent public readers agree on all of it */
} QdLayout;

typedef struct {
    char tag[QD_TAG_SIZE + 1];
    uint32_t version;
    uint64_t offset, size;  /* of the body in the node; without a size, an unknown chunk takes all the rest */
    const QdLayout *layout; /* NULL when not known */
    const void *data;
} QdChunk;

/* Bulk data, kept in the container's tail. */
typedef struct {
    uint32_t stored_size, size, offset;
} QdPart;

struct QdObject {
    QdRef ref;
    Node *node;
    Arena *arena;
    bool big_endian;
    bool is_member; /* of a container */
    QdChunk *chunks;
    size_t chunk_count;
    const QdRef *references; /* what it needs loaded */
    size_t reference_count;
    const QdPart *parts;
    size_t part_count;
    Source *tail;
    bool is_parsed;
};

/* The node's object, parsed. NULL on a fault, or when the node is no communicator. */
const QdObject *qd_object_of(Node *node, Fault *fault);
/* The result of the first chunk that gives this, or NULL. Accepts a NULL object. */
const void *qd_object_data(const QdObject *object, const char *gives);
/* The same, with a fault that names the chunks whose layout is not known. */
const void *qd_object_require(const QdObject *object, const char *gives, Fault *fault);
/* The first chunk with this tag, known or not, or NULL. */
const QdChunk *qd_object_chunk(const QdObject *object, const char *tag);
/* A part, unpacked as it is read. The caller releases it. */
Source *qd_object_part(const QdObject *object, size_t index, Fault *fault);
/* A sized string, copied into the object's arena. */
const char *qd_read_text(Reader *r, QdObject *object);

/* What every communicator's Format row does. Opening parses the object, and its children are its parts. A row with
 * facts or lint of its own calls these from them. */
bool qd_object_open(Node *node, Fault *fault);
bool qd_object_list(Node *node, Fault *fault);
bool qd_object_open_part(Node *node, Node *child, Fault *fault);
bool qd_object_facts(Node *node, Facts *facts, Fault *fault);
bool qd_object_lint(Node *node, Lint *lint, Fault *fault);

#define QD_OBJECT_TREE .open = qd_object_open, .list = qd_object_list, .open_child = qd_object_open_part
#define QD_OBJECT_FORMAT QD_OBJECT_TREE, .facts = qd_object_facts, .lint = qd_object_lint

/* The Format of the communicators of one type. */
typedef struct {
    uint32_t type;
    const Format *format; /* NULL ends a table */
    const char *needs;    /* unless a chunk gives this, the object is plain data whose layout is not known; or NULL */
    /* Where the contents decide: the Format of a parsed object, or NULL for plain data. May be NULL. */
    const Format *(*choose)(const QdObject *object);
} QdTypeFormat;

const QdLayout *qd_layout_find(const char *tag, uint32_t version);
/* Makes a new node a communicator, given all that is known before its chunks are read. */
void qd_object_prepare(Node *node, QdObject object);
/* What entries of a type are, or KIND_UNKNOWN where only opening one tells. */
Kind qd_kind_of_type(uint32_t type);

/* The rows of formats/scene/. */
extern const QdLayout qd_scene_layouts[];
extern const QdTypeFormat qd_scene_type_formats[];
