/* Builds the demo's BigFile set as Heavy Rain lays one out: big-endian, with a version 13 index. Write chunk bodies
 * with buffer_u32be and its kin. Everything belongs to the archive. */
#pragma once
#include "base/array.h"
#include "common/package.h"
#include "quantic/formats/types.h"

typedef struct DemoArchive DemoArchive;
typedef struct DemoObject DemoObject;

DemoArchive *demo_archive_open(void);
/* Adds the set's files to the package and releases the archive. */
void demo_archive_close(DemoArchive *archive, Package *package, const char *stem);

typedef struct {
    Buffer idx, idm, names, volume;
} DemoSet;

/* The same into memory. */
void demo_archive_finish(DemoArchive *archive, DemoSet *out);
void demo_set_free(DemoSet *set);

/* A member of the container with that id, which is made on first use. With container 0 it is an entry of its own. */
DemoObject *demo_object(DemoArchive *archive, uint32_t container, QdRef ref, const char *name);
/* Adds to the object's COM_CONT chunk, which is written first and only if there is a reference. */
void demo_reference(DemoObject *object, QdRef ref);
/* Starts a chunk and returns its body. */
Buffer *demo_chunk(DemoObject *object, const char *tag, uint32_t version);
/* Adds a bulk part to a member; it is packed into the container's tail. */
void demo_part(DemoObject *object, Bytes bytes);

void demo_put_ref(Buffer *body, QdRef ref);
void demo_put_text(Buffer *body, const char *text);
