/* A BigFile index: which entries a set has and where they lie in its volumes. `.idx` is the tools' index and `.idm` the
 * one the game reads; `.dbg` and `.pdbg` add names. The caller frees the rows. */
#pragma once
#include "base/array.h"
#include "base/source.h"
#include "quantic/formats/types.h"

#define QD_IDX_MAGIC "QUANTICDREAMTABINDEX"
#define QD_IDM_MAGIC "QUANTICDREAMTABIDMEM"

enum { QD_MAGIC_SIZE = 20, QD_ENTRY_ALIGNMENT = 2048, QD_VOLUME_COUNT = 100, QD_IDM_BUCKETS = 256 };
enum { QD_INDEX_HEAVY_RAIN = 13, QD_INDEX_BEYOND = 17, QD_INDEX_DETROIT = 18 };

typedef enum { QD_INDEX_IDX, QD_INDEX_IDM, QD_INDEX_FAHRENHEIT, QD_INDEX_NAMES, QD_INDEX_SCANNED } QdIndexKind;

typedef struct {
    QdRef ref;
    uint32_t offset, size;
    uint32_t tail; /* the last bytes of `size`, which hold bulk parts */
    uint32_t volume;
    uint32_t stated_at; /* where in the index file the offset is written */
    uint32_t name_at;   /* in a file of names, where the name's length is written */
} QdIndexRow;

typedef struct {
    QdIndexKind kind;
    uint32_t version;
    ARRAY(QdIndexRow) rows; /* by type, then id; an index's rows without data are left out */
} QdIndex;

/* Either `.idx` or `.idm`, by its magic. */
bool qd_index_read(Bytes file, const char *path, QdIndex *out, Fault *fault);
bool qd_index_read_names(Bytes file, const char *path, QdIndex *out, Fault *fault);
/* Rows with the same ref keep their order. */
void qd_index_sort(QdIndex *index);
/* The first row that is not before `ref`, or the number of rows. */
size_t qd_index_lower_bound(const QdIndex *index, QdRef ref);
const QdIndexRow *qd_index_find(const QdIndex *index, QdRef ref);

/* Adds the entries that can be recognised in a volume. Their ids cannot be known, so they are numbered as found. */
bool qd_index_scan(QdIndex *index, Source *volume, uint32_t number, Fault *fault);

/* New files as Heavy Rain has them, from sorted rows. */
void qd_index_write_idx(const QdIndex *index, Buffer *out);
void qd_index_write_idm(const QdIndex *index, Buffer *out);
/* Makes an existing file, which `index` was read from, say that an entry has moved. All else in it is kept. */
void qd_index_patch(const QdIndex *index, uint8_t *file, const QdIndexRow *moved);

/* "BigFile.dat" for volume 0, then "BigFile.d01". The caller frees it. */
char *qd_volume_name(const char *stem, uint32_t volume);
