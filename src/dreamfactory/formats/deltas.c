#include "dreamfactory/formats/deltas.h"
#include "base/endian.h"

#include <string.h>

enum { MOST_ZEROS = 7, LONG_CODE_BITS = 16, LONG_CODE = DF_LONGEST_RUN, WINDOW_BITS = 64, LOOKUPS_A_WINDOW = 4 };

/* The compiler maps this to whatever vector unit the target has, or to plain bytes. */
typedef uint8_t Group __attribute__((vector_size(DF_DELTA_GROUP)));

static void prepare_pattern(DfDeltaTable *table, uint32_t pattern) {
    uint8_t sum = 0;
    unsigned count = 0;
    unsigned used = 0;
    while (count < DF_DELTA_GROUP) {
        uint32_t rest = pattern << (32 - DF_DELTA_BITS + used - 1) << 1;
        unsigned zeros = (unsigned)__builtin_clz(rest | 1);
        unsigned length = zeros ? zeros + 2 : 1;
        if (zeros > MOST_ZEROS || used + length > DF_DELTA_BITS)
            break;
        uint8_t delta = (uint8_t)(rest >> (32 - length) & 1 ? zeros : -zeros);
        used += length;
        table->deltas[pattern][count] = delta;
        table->sums[pattern][count] = sum = (uint8_t)(sum + delta);
        table->ends[pattern][count++] = (uint8_t)used;
    }
    table->sums[pattern][DF_DELTA_GROUP - 1] = sum;
    table->counts[pattern] = (uint16_t)(count > 0 ? count : LONG_CODE);
    table->bits[pattern] = (uint8_t)used;
}

void df_deltas_prepare(DfDeltaTable *table) {
    for (uint32_t pattern = 0; pattern < DF_DELTA_PATTERNS; pattern++)
        prepare_pattern(table, pattern);
}

static inline Group load_group(const uint8_t *bytes) {
    Group group;
    memcpy(&group, bytes, sizeof group);
    return group;
}

/* Whole groups go to a scratch row, because the pixels after a run must keep the previous picture. */
typedef struct {
    const DfDeltaTable *table;
    const uint8_t *code, *reference; /* without a reference row, each delta is from the pixel on its left */
    uint8_t *row;
    size_t bit, done, count;
    size_t pattern; /* looked up last */
    uint8_t left;
} Run;

static ALWAYS_INLINE uint64_t window_of(const Run *run) {
    return load_u64be(run->code + run->bit / 8) << run->bit % 8;
}

/* Returns whether the run goes on. The long code's count passes any run's end, so one test serves for both. */
static ALWAYS_INLINE bool take_groups(Run *run, bool from_row) {
    const DfDeltaTable *table = run->table;
    uint64_t window = window_of(run);
#pragma GCC unroll 4
    for (int i = 0; i < LOOKUPS_A_WINDOW; i++) {
        size_t pattern = run->pattern = (size_t)(window >> (WINDOW_BITS - DF_DELTA_BITS));
        Group pixels = from_row ? load_group(table->deltas[pattern]) + load_group(run->reference + run->done)
                                : load_group(table->sums[pattern]) + run->left;
        size_t next = run->done + table->counts[pattern];
        size_t bits = table->bits[pattern];
        memcpy(run->row + run->done, &pixels, sizeof pixels);
        if (next >= run->count)
            return false;
        run->left = (uint8_t)(run->left + table->sums[pattern][DF_DELTA_GROUP - 1]);
        run->done = next;
        run->bit += bits;
        window <<= bits;
    }
    return true;
}

static ALWAYS_INLINE const uint8_t *decode(const DfDeltaTable *table, const uint8_t *code, const uint8_t *reference,
                                           uint8_t left, uint8_t *out, size_t count, bool from_row) {
    uint8_t row[DF_LONGEST_RUN + DF_DELTA_GROUP];
    Run run = {table, code, reference, row, .count = count, .left = left};
    while (run.done < count) {
        while (take_groups(&run, from_row))
            continue;
        if (table->counts[run.pattern] != LONG_CODE) {
            run.bit += table->ends[run.pattern][count - run.done - 1];
            break;
        }
        run.left = (uint8_t)((from_row ? reference[run.done] : run.left) +
                             (window_of(&run) >> (WINDOW_BITS - LONG_CODE_BITS)));
        row[run.done++] = run.left;
        run.bit += LONG_CODE_BITS;
    }
    memcpy(out, row, count);
    return code + (run.bit + 7) / 8;
}

const uint8_t *df_deltas_from_row(const DfDeltaTable *table, const uint8_t *code, const uint8_t *reference,
                                  uint8_t *out, size_t count) {
    return decode(table, code, reference, 0, out, count, true);
}

const uint8_t *df_deltas_from_left(const DfDeltaTable *table, const uint8_t *code, uint8_t left, uint8_t *out,
                                   size_t count) {
    return decode(table, code, NULL, left, out, count, false);
}
