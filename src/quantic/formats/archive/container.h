/* A DataContainer packs many communicators into one entry: a list of members, then a frame around each. Bulk parts,
 * such as a texture's levels, lie in the entry's tail. In the asset tree it has a folder for each type, as a set has.
 */
#pragma once
#include "quantic/formats/archive/index.h"
#include "quantic/formats/object.h"

typedef struct {
    QdRef ref;
    uint64_t frame_at, object_at; /* in the unpacked entry; a frame starts with its object's size */
    uint32_t size;
    size_t first_part, part_count;
} QdMember;

typedef ARRAY(QdMember) QdMembers;

typedef struct {
    bool big_endian;
    uint32_t tail_size;
    Source *tail;
    uint32_t list_version, frame_version;
    uint64_t frames_at; /* where the DC_DATA chunk starts */
    QdMembers members;  /* in stored order; only those whose frames could be read */
    ARRAY(QdPart) parts;
    QdIndex by_ref;   /* a row's `offset` is the place in `members` */
    char unknown[64]; /* the layout that kept the remaining members from being read, or "" */
} QdContainer;

/* Reads the list and the frames of an unpacked entry. Free the result even after a fault. */
bool qd_container_read(Source *source, QdContainer *out, Fault *fault);
/* Reads the list alone, which is quick. The members have nothing but their refs. */
bool qd_container_read_list(Source *source, QdContainer *out, Fault *fault);
void qd_container_free(QdContainer *container);

/* Makes a new node a container. */
void qd_container_prepare(Node *node, uint32_t tail_size);
/* NULL on a fault, or when the node is no container. */
const QdContainer *qd_container_of(Node *node, Fault *fault);
/* The container that a member's node is in, borrowed; or NULL. */
Node *qd_container_around(Node *member);
/* NULL without a fault when it has no such member. */
Node *qd_container_open_member(Node *node, QdRef ref, Fault *fault);

extern const Format qd_container_format;
