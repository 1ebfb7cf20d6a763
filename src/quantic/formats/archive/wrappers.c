#include "quantic/formats/archive/segs.h"

#include "quantic/formats/archive/set.h"

#include <string.h>

QdWrapper qd_wrapper_of(Bytes head) {
    if (head.size >= QD_QZIP_PREFIX_SIZE && memcmp(head.data, "QZIP", 4) == 0)
        return QD_WRAPPER_QZIP;
    /* One byte of the version is zero in either order, which text that begins with the word cannot match. */
    if (head.size >= QD_SEGS_HEADER_SIZE && memcmp(head.data, "segs", 4) == 0 && (!head.data[4] || !head.data[5]))
        return QD_WRAPPER_SEGS;
    return QD_WRAPPER_NONE;
}

/* A volume may start with an entry, and is no more that entry than an archive is its first file. */
static bool is_segs(Node *node, Bytes head) {
    return qd_wrapper_of(head) == QD_WRAPPER_SEGS && !qd_is_volume(node);
}

static Source *unpack_segs(Source *packed, Fault *fault) {
    return qd_segs_open(packed, QD_ALL_CORES, fault);
}

static bool is_qzip(Node *node, Bytes head) {
    return qd_wrapper_of(head) == QD_WRAPPER_QZIP && !qd_is_volume(node);
}

static Source *unpack_qzip(Source *packed, Fault *fault) {
    uint8_t method = 0;
    if (!source_read(packed, QD_QZIP_PREFIX_SIZE - 1, &method, 1, fault))
        return NULL;
    if (method != 0) {
        fault_at(fault, packed->name, QD_QZIP_PREFIX_SIZE - 1, "unknown QZIP method %u", method);
        return NULL;
    }
    return source_slice(packed, QD_QZIP_PREFIX_SIZE, packed->size - QD_QZIP_PREFIX_SIZE, packed->name, fault);
}

const Format qd_segs_format = {
    .name = "segs", .title = "segs stream", .kind = KIND_DATA, .recognise = is_segs, .unpack = unpack_segs};

const Format qd_qzip_format = {
    .name = "qzip", .title = "QZIP entry", .kind = KIND_DATA, .recognise = is_qzip, .unpack = unpack_qzip};
