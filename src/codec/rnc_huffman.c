/* RNC method 1: chunks of literal runs and matches whose numbers are Huffman-coded. The bits come in 16-bit words that
 * lie between the literal bytes, each word at the place where its first bit was needed. */
#include "base/endian.h"
#include "codec/rnc_stream.h"

enum {
    MAX_SYMBOLS = 16,
    MAX_CODE_LENGTH = 15,
    QUICK_BITS = 8,
    WORD_BITS = 16,
    /* Of a 64-bit window. The rest covers what is left of the last word, and the next code's look-up. */
    WINDOW_BUDGET = 48,
    NO_CODE = 0xFF,
};

/* A window over the bits as if no literals lay among them. Words leave the input only when the window is settled. */
typedef struct {
    uint64_t bits;
    unsigned held; /* how many of the window's first bits came from a word already taken */
    unsigned used;
} Window;

typedef struct {
    uint8_t length; /* of the code */
    uint8_t total;  /* with its extra bits; NO_CODE sends the reader down the slow path */
    uint16_t base, extra_mask;
    uint16_t pattern; /* first bit lowest */
} Code;

typedef struct {
    Code quick[1 << QUICK_BITS];
    Code codes[MAX_SYMBOLS];
    unsigned count;
} Table;

static inline void window_settle(Window *w, RncStream *s) {
    unsigned words = (w->used + WORD_BITS - 1 - w->held) / WORD_BITS;
    s->in += (size_t)2 * words;
    w->held = (w->held - w->used) % WORD_BITS;
    w->bits &= (1U << w->held) - 1;
    w->used = 0;
}

static inline void window_fill(Window *w, const RncStream *s) {
    w->bits |= load_u64le(s->in) << w->held;
}

static inline unsigned window_take(Window *w, unsigned count) {
    unsigned value = (unsigned)w->bits & ((1U << count) - 1);
    w->bits >>= count;
    w->used += count;
    return value;
}

static inline unsigned read_bits(Window *w, RncStream *s, unsigned count) {
    window_settle(w, s);
    window_fill(w, s);
    return window_take(w, count);
}

static void table_add(Table *table, unsigned symbol, unsigned length, unsigned canonical) {
    unsigned extra = symbol < 2 ? 0 : symbol - 1;
    Code code = {(uint8_t)length, (uint8_t)(length + extra), (uint16_t)(symbol < 2 ? symbol : 1U << extra),
                 (uint16_t)((1U << extra) - 1), 0};
    for (unsigned bit = 0; bit < length; bit++)
        code.pattern |= (uint16_t)((canonical >> bit & 1) << (length - 1 - bit));
    table->codes[table->count++] = code;
    if (length <= QUICK_BITS)
        for (unsigned i = code.pattern; i < COUNT_OF(table->quick); i += 1U << length)
            table->quick[i] = code;
}

static bool table_read(Table *table, Window *w, RncStream *s) {
    unsigned symbols = read_bits(w, s, 5);
    if (symbols > MAX_SYMBOLS)
        return false;
    unsigned lengths[MAX_SYMBOLS];
    for (unsigned symbol = 0; symbol < symbols; symbol++)
        lengths[symbol] = read_bits(w, s, 4);
    memset(table->quick, NO_CODE, sizeof table->quick);
    table->count = 0;
    unsigned canonical = 0;
    for (unsigned length = 1; length <= MAX_CODE_LENGTH; length++, canonical <<= 1)
        for (unsigned symbol = 0; symbol < symbols; symbol++)
            if (lengths[symbol] == length)
                table_add(table, symbol, length, canonical++);
    return true;
}

static const Code *table_search(const Table *table, uint64_t bits) {
    for (unsigned i = 0; i < table->count; i++)
        if ((bits & ((1U << table->codes[i].length) - 1)) == table->codes[i].pattern)
            return &table->codes[i];
    return NULL;
}

/* A pattern that is no code gives a number too large for any copy. */
static inline size_t read_value(const Table *table, Window *w, RncStream *s) {
    const Code *code = &table->quick[w->bits % COUNT_OF(table->quick)];
    if (__builtin_expect(w->used + code->total > WINDOW_BUDGET, 0)) {
        window_settle(w, s);
        window_fill(w, s);
        code = table_search(table, w->bits);
        if (!code)
            return INT32_MAX - 2;
    }
    size_t value = code->base + (w->bits >> code->length & code->extra_mask);
    w->bits >>= code->total;
    w->used += code->total;
    return value;
}

typedef struct {
    Table literals, distances, lengths;
} Tables;

static inline const char *decode_runs(const Tables *tables, unsigned runs, Window *w, RncStream *s) {
    while (runs-- > 0) {
        size_t count = read_value(&tables->literals, w, s);
        window_settle(w, s);
        /* The last word may be cut to one byte. */
        if (count ? !rnc_copy_literals(s, count) : s->in > s->in_end + 1)
            return "a run of bytes passes the end";
        window_fill(w, s);
        if (runs == 0)
            break;
        size_t distance = read_value(&tables->distances, w, s) + 1;
        size_t length = read_value(&tables->lengths, w, s) + 2;
        if (!rnc_copy_match(s, distance, length))
            return "a match lies outside the output";
    }
    return NULL;
}

/* Works on copies, which the compiler can keep in registers although the output is written through a byte pointer. */
static const char *decode_chunk(const Tables *tables, Window *window, RncStream *stream) {
    Window w = *window;
    RncStream s = *stream;
    unsigned runs = read_bits(&w, &s, WORD_BITS);
    const char *problem = decode_runs(tables, runs, &w, &s);
    *window = w;
    *stream = s;
    return problem;
}

const char *rnc_decode_huffman(RncStream *stream) {
    Window window = {0};
    if (read_bits(&window, stream, 2) & 2)
        return "it is packed with a key";
    while (stream->out < stream->out_end) {
        Tables tables;
        if (stream->in > stream->in_end)
            return "it ends too soon";
        if (!table_read(&tables.literals, &window, stream) || !table_read(&tables.distances, &window, stream) ||
            !table_read(&tables.lengths, &window, stream))
            return "a code table has over 16 symbols";
        const char *problem = decode_chunk(&tables, &window, stream);
        if (problem)
            return problem;
    }
    return NULL;
}
