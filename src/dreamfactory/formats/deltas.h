/* The frame codec's unary deltas, decoded several at a time through a table. */
#pragma once
#include "base/common.h"

enum {
    DF_LONGEST_RUN = 287,
    DF_DELTA_GROUP = 8, /* most deltas from one look-up */
    DF_DELTA_BITS = 12, /* looked up at once */
    /* How far a run may read past its first byte of code, and past its first reference pixel. */
    DF_DELTA_REACH = 2 * DF_LONGEST_RUN + 16,
};

enum { DF_DELTA_PATTERNS = 1 << DF_DELTA_BITS };

/* What each pattern of bits starts with. The small columns are apart so that they stay in the nearest cache. */
typedef struct {
    uint8_t bits[DF_DELTA_PATTERNS];
    uint16_t counts[DF_DELTA_PATTERNS]; /* DF_LONGEST_RUN stands for the long code */
    uint8_t deltas[DF_DELTA_PATTERNS][DF_DELTA_GROUP];
    uint8_t sums[DF_DELTA_PATTERNS][DF_DELTA_GROUP]; /* running; the last is always the total */
    uint8_t ends[DF_DELTA_PATTERNS][DF_DELTA_GROUP]; /* the bits used up to each */
} DfDeltaTable;

/* The table starts zeroed. */
void df_deltas_prepare(DfDeltaTable *table);

/* Each writes `count` pixels and returns the byte after the run's code. */
const uint8_t *df_deltas_from_row(const DfDeltaTable *table, const uint8_t *code, const uint8_t *reference,
                                  uint8_t *out, size_t count);
const uint8_t *df_deltas_from_left(const DfDeltaTable *table, const uint8_t *code, uint8_t left, uint8_t *out,
                                   size_t count);
