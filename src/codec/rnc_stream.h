/* What RNC's two methods share. Input and output are both followed by RNC_SLACK spare bytes, so that bits are fetched
 * and short runs copied in whole blocks, with one check of the ends for each run. */
#pragma once
#include "base/common.h"

#include <string.h>

enum { RNC_BLOCK = 16, RNC_SLACK = 128 };

typedef struct {
    const uint8_t *in, *in_end; /* `in` may pass the end by a few bytes before that is noticed */
    uint8_t *out_start, *out, *out_end;
} RncStream;

/* Each fills the output, and returns NULL or what is wrong with the data. */
const char *rnc_decode_huffman(RncStream *stream);
const char *rnc_decode_bytewise(RncStream *stream);

/* Copies at least one block, and up to a block too many. */
static inline void rnc_copy_blocks(uint8_t *to, const uint8_t *from, size_t count) {
    size_t done = 0;
    do {
        memcpy(to + done, from + done, RNC_BLOCK);
        done += RNC_BLOCK;
    } while (done < count);
}

static inline bool rnc_copy_literals(RncStream *s, size_t count) {
    if ((ptrdiff_t)count > s->in_end - s->in || count > (size_t)(s->out_end - s->out))
        return false;
    rnc_copy_blocks(s->out, s->in, count);
    s->in += count;
    s->out += count;
    return true;
}

static inline bool rnc_copy_match(RncStream *s, size_t distance, size_t length) {
    if (distance > (size_t)(s->out - s->out_start) || length > (size_t)(s->out_end - s->out))
        return false;
    const uint8_t *from = s->out - distance;
    if (distance >= RNC_BLOCK)
        rnc_copy_blocks(s->out, from, length);
    else if (distance == 1)
        memset(s->out, *from, length);
    else
        for (size_t i = 0; i < length; i++)
            s->out[i] = from[i];
    s->out += length;
    return true;
}
