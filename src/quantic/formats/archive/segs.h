/* The wrappers of a BigFile entry. `segs` is a run of separately deflated segments of up to 64 KiB: raw deflate when
 * its header is big-endian, zlib when little-endian. `QZIP` is a five-byte prefix and compresses nothing. */
#pragma once
#include "asset/format.h"

enum { QD_SEGS_HEADER_SIZE = 16, QD_SEGS_ROW_SIZE = 8, QD_SEGMENT_SIZE = 65536, QD_QZIP_PREFIX_SIZE = 5 };

typedef enum { QD_WRAPPER_NONE, QD_WRAPPER_QZIP, QD_WRAPPER_SEGS } QdWrapper;

enum { QD_ALL_CORES = 0 };

QdWrapper qd_wrapper_of(Bytes head);

/* Unpacks on demand, long reads on up to `workers` threads, and keeps `packed` alive. */
Source *qd_segs_open(Source *packed, int workers, Fault *fault);
/* Where the stream's data starts, after its header and table. */
size_t qd_segs_data_start(size_t segments);
/* How many packed bytes the stream behind a source from qd_segs_open takes. */
uint64_t qd_segs_stored_size(const Source *segs);

/* Appends a stream laid out as the games' own tools do it. At most 65,535 segments. */
void qd_segs_pack(Buffer *out, Bytes plain, bool big_endian);

extern const Format qd_segs_format, qd_qzip_format;
