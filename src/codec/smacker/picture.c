/* A picture is runs of 4x4 blocks. Everything here is inlined into one loop, so that the stream and the caches stay in
 * registers. */
#include "codec/smacker/decode.h"

enum { BLOCK_SIDE = 4, LONGEST_PLAIN_RUN_CODE = 58 };

/* The first four are the low bits of a TYPE word. */
typedef enum { BLOCK_TWO_COLOUR, BLOCK_FULL, BLOCK_SKIP, BLOCK_SOLID, BLOCK_HALF, BLOCK_QUARTER } BlockKind;

/* The cache holds the last three different words, 16 bits each and the newest lowest, below 16 bits of zero. A leaf
 * that stands for a slot has the value 0, and any other leaf selects the zeros, so one OR serves both. */
typedef struct {
    CodeTable table;
    uint64_t cache;
} WordTree;

typedef struct {
    CodeReader reader;
    WordTree map, colour, full, type;
    size_t stride;
} Decoder;

static ALWAYS_INLINE uint32_t read_word(CodeReader *reader, WordTree *tree) {
    uint32_t leaf = code_read(reader, tree->table);
    uint16_t word = (uint16_t)(tree->cache >> (leaf >> CODE_SLOT_SHIFT & 63) | leaf >> CODE_VALUE_SHIFT);
    uint64_t pushed = (uint64_t)(uint32_t)tree->cache << 16 | word;
    tree->cache = word == (uint16_t)tree->cache ? tree->cache : pushed;
    return word;
}

static ALWAYS_INLINE void two_colour_block(Decoder *d, uint8_t *block) {
    static const uint32_t pixels_of_bits[16] = {
        0x00000000, 0x000000FF, 0x0000FF00, 0x0000FFFF, 0x00FF0000, 0x00FF00FF, 0x00FFFF00, 0x00FFFFFF,
        0xFF000000, 0xFF0000FF, 0xFF00FF00, 0xFF00FFFF, 0xFFFF0000, 0xFFFF00FF, 0xFFFFFF00, 0xFFFFFFFF,
    };
    code_refill(&d->reader);
    uint32_t colours = read_word(&d->reader, &d->colour);
    uint32_t map = read_word(&d->reader, &d->map);
    uint32_t low = (colours & 0xFF) * 0x01010101U;
    uint32_t change = low ^ (colours >> 8) * 0x01010101U;
    for (size_t y = 0; y < BLOCK_SIDE; y++, map >>= 4)
        store_u32le(block + y * d->stride, low ^ (change & pixels_of_bits[map & 15]));
}

/* The right pair of pixels is stored first. */
static ALWAYS_INLINE uint32_t read_row(Decoder *d) {
    uint32_t right = read_word(&d->reader, &d->full);
    return right << 16 | read_word(&d->reader, &d->full);
}

static ALWAYS_INLINE uint32_t read_doubled_pair(Decoder *d) {
    uint32_t pair = read_word(&d->reader, &d->full);
    return ((pair & 0xFF) | (pair & 0xFF00) << 8) * 0x0101;
}

static ALWAYS_INLINE void full_block(Decoder *d, uint8_t *block) {
    for (int half = 0; half < 2; half++, block += 2 * d->stride) {
        code_refill(&d->reader);
        store_u32le(block, read_row(d));
        store_u32le(block + d->stride, read_row(d));
    }
}

static ALWAYS_INLINE void doubled_block(Decoder *d, uint8_t *block, BlockKind kind) {
    code_refill(&d->reader);
    for (int half = 0; half < 2; half++, block += 2 * d->stride) {
        uint32_t row = kind == BLOCK_HALF ? read_row(d) : read_doubled_pair(d);
        store_u32le(block, row);
        store_u32le(block + d->stride, row);
    }
}

static ALWAYS_INLINE void solid_block(const Decoder *d, uint8_t *block, uint32_t colour) {
    for (size_t y = 0; y < BLOCK_SIDE; y++)
        store_u32le(block + y * d->stride, colour * 0x01010101U);
}

/* Blocks of one kind, side by side. */
static ALWAYS_INLINE void decode_span(Decoder *d, BlockKind kind, uint32_t colour, uint8_t *block, const uint8_t *end) {
    if (kind == BLOCK_FULL)
        for (; block < end; block += BLOCK_SIDE)
            full_block(d, block);
    else if (kind == BLOCK_TWO_COLOUR)
        for (; block < end; block += BLOCK_SIDE)
            two_colour_block(d, block);
    else if (kind == BLOCK_SOLID)
        for (; block < end; block += BLOCK_SIDE)
            solid_block(d, block, colour);
    else if (kind == BLOCK_HALF)
        for (; block < end; block += BLOCK_SIDE)
            doubled_block(d, block, BLOCK_HALF);
    else if (kind == BLOCK_QUARTER)
        for (; block < end; block += BLOCK_SIDE)
            doubled_block(d, block, BLOCK_QUARTER);
}

static ALWAYS_INLINE BlockKind read_full_layout(CodeReader *reader) {
    uint64_t bits = reader->window;
    code_skip(reader, bits & 1 ? 1 : 2);
    return bits & 1 ? BLOCK_QUARTER : bits & 2 ? BLOCK_HALF : BLOCK_FULL;
}

static ALWAYS_INLINE size_t run_length(uint32_t type) {
    uint32_t code = type >> 2 & 63;
    return code <= LONGEST_PLAIN_RUN_CODE ? code + 1 : 64U << (code - LONGEST_PLAIN_RUN_CODE);
}

/* Returns false if the stream ran out. */
static ALWAYS_INLINE bool decode_runs(const SmackerFile *file, const SmackerTrees *trees, Bytes chunk, uint8_t *row) {
    Decoder d = {.reader = {{chunk.data, chunk.size, 0}, 0}, .stride = (size_t)file->width};
    d.map.table = code_table(&trees->map);
    d.colour.table = code_table(&trees->colour);
    d.full.table = code_table(&trees->full);
    d.type.table = code_table(&trees->type);
    bool has_layouts = file->version_4;
    size_t row_width = d.stride / BLOCK_SIDE * BLOCK_SIDE;
    size_t x = 0;
    for (int rows_left = row_width ? file->height / BLOCK_SIDE : 0; rows_left > 0;) {
        code_refill(&d.reader);
        uint32_t type = read_word(&d.reader, &d.type);
        BlockKind kind = (BlockKind)(type & 3);
        if (kind == BLOCK_FULL && has_layouts)
            kind = read_full_layout(&d.reader);
        size_t end = x + run_length(type) * BLOCK_SIDE;
        for (;; end -= row_width, x = 0, row += BLOCK_SIDE * d.stride) {
            decode_span(&d, kind, type >> 8, row + x, row + MIN(end, row_width));
            if (end < row_width || --rows_left == 0)
                break;
        }
        x = end;
    }
    return !bits_overrun(&d.reader.bits);
}

#ifdef __x86_64__
/* The same code, compiled for the shifts by any register that every processor with AVX2 has. */
__attribute__((target("bmi,bmi2"))) static bool decode_runs_bmi2(const SmackerFile *file, const SmackerTrees *trees,
                                                                 Bytes chunk, uint8_t *pixels) {
    return decode_runs(file, trees, chunk, pixels);
}
#endif

static bool decode_with_best_code(const SmackerFile *file, const SmackerTrees *trees, Bytes chunk, uint8_t *pixels) {
#ifdef __x86_64__
    if (trees->cpu >= CPU_AVX2)
        return decode_runs_bmi2(file, trees, chunk, pixels);
#endif
    return decode_runs(file, trees, chunk, pixels);
}

bool smacker_decode_picture(const SmackerFile *file, const SmackerTrees *trees, Reader *chunk, uint8_t *pixels) {
    return decode_with_best_code(file, trees, (Bytes){chunk->data, chunk->size}, pixels) ||
           reader_fail(chunk, "the picture of frame %zu ends before its last block", file->next_frame - 1);
}

bool smacker_read_trees(SmackerTrees *trees, const SmackerFile *file, Fault *fault) {
    Arena arena = {0};
    Bytes area;
    trees->cpu = cpu_level();
    if (source_load(file->source, file->trees_at, file->trees_size, &arena, &area, fault)) {
        BitReader bits = {area.data, area.size, 0};
        bool fits = smacker_read_word_tree(&trees->map, &bits) && smacker_read_word_tree(&trees->colour, &bits) &&
                    smacker_read_word_tree(&trees->full, &bits) && smacker_read_word_tree(&trees->type, &bits);
        if (!fits || bits_overrun(&bits))
            fault_at(fault, file->source->name, file->trees_at + MIN(bits.position / 8, area.size), "%s",
                     fits ? "the trees run past the end of their area"
                          : "a tree has more leaves than there are values");
    }
    arena_free(&arena);
    return !fault->failed;
}

void smacker_trees_free(SmackerTrees *trees) {
    smacker_tree_free(&trees->map);
    smacker_tree_free(&trees->colour);
    smacker_tree_free(&trees->full);
    smacker_tree_free(&trees->type);
}
