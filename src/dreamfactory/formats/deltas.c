#include "dreamfactory/formats/deltas.h"
#include "base/endian.h"

#include <string.h>

enum { MOST_ZEROS = 7, LONG_CODE_BITS = 16 };

/* The compiler maps this to whatever vector unit the target has, or to plain bytes. */
typedef uint8_t Group __attribute__((vector_size(DF_DELTA_GROUP)));

static unsigned bit_of(unsigned pattern, unsigned position) {
    return position < DF_DELTA_BITS ? pattern >> (DF_DELTA_BITS - 1 - position) & 1 : 0;
}

static void prepare_group(DfDeltaGroup *group, unsigned pattern) {
    uint8_t sum = 0;
    *group = (DfDeltaGroup){0};
    while (group->count < DF_DELTA_GROUP) {
        unsigned zeros = 0;
        while (zeros <= MOST_ZEROS && !bit_of(pattern, group->bits + zeros))
            zeros++;
        unsigned end = group->bits + (zeros ? zeros + 2 : 1);
        if (zeros > MOST_ZEROS || end > DF_DELTA_BITS)
            break;
        uint8_t delta = (uint8_t)(bit_of(pattern, end - 1) ? zeros : -zeros);
        sum = (uint8_t)(sum + delta);
        group->deltas[group->count] = delta;
        group->sums[group->count] = sum;
        group->ends[group->count++] = (uint8_t)end;
        group->bits = end;
    }
    memset(group->sums + group->count, sum, DF_DELTA_GROUP - group->count);
}

void df_deltas_prepare(DfDeltaTable *table) {
    for (unsigned pattern = 0; pattern < COUNT_OF(table->groups); pattern++)
        prepare_group(&table->groups[pattern], pattern);
}

static inline Group load_group(const uint8_t *bytes) {
    Group group;
    memcpy(&group, bytes, sizeof group);
    return group;
}

static inline uint32_t window_at(const uint8_t *code, size_t bit) {
    return load_u32be(code + bit / 8) << bit % 8;
}

/* Whole groups go to a scratch row, because the pixels after a run must keep the previous picture. */
static inline const uint8_t *decode(const DfDeltaTable *table, const uint8_t *code, const uint8_t *reference,
                                    uint8_t left, uint8_t *out, size_t count, bool from_row) {
    uint8_t row[DF_LONGEST_RUN + DF_DELTA_GROUP];
    size_t bit = 0;
    size_t done = 0;
    while (done < count) {
        uint32_t window = window_at(code, bit);
        const DfDeltaGroup *group = &table->groups[window >> (32 - DF_DELTA_BITS)];
        if (group->count == 0) {
            left = (uint8_t)((from_row ? reference[done] : left) + (window >> (32 - LONG_CODE_BITS)));
            row[done++] = left;
            bit += LONG_CODE_BITS;
            continue;
        }
        Group pixels =
            from_row ? load_group(group->deltas) + load_group(reference + done) : load_group(group->sums) + left;
        memcpy(row + done, &pixels, sizeof pixels);
        if (done + group->count >= count) {
            bit += group->ends[count - done - 1];
            break;
        }
        left = (uint8_t)(left + group->sums[DF_DELTA_GROUP - 1]);
        done += group->count;
        bit += group->bits;
    }
    memcpy(out, row, count);
    return code + (bit + 7) / 8;
}

const uint8_t *df_deltas_from_row(const DfDeltaTable *table, const uint8_t *code, const uint8_t *reference,
                                  uint8_t *out, size_t count) {
    return decode(table, code, reference, 0, out, count, true);
}

const uint8_t *df_deltas_from_left(const DfDeltaTable *table, const uint8_t *code, uint8_t left, uint8_t *out,
                                   size_t count) {
    return decode(table, code, NULL, left, out, count, false);
}
