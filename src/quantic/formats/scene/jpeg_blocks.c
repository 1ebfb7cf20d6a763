#include "quantic/formats/scene/jpeg_blocks.h"

#include "base/vector.h"

#include <string.h>

enum { NO_SYMBOL = -1, END_OF_BLOCK = 0, LONGEST_NUMBER = 10, FIRST_SYMBOLS = 12 };

static const struct {
    uint8_t first_counts[JPEG_LONGEST_CODE];
    JpegCodes others; /* but for the symbols of the longest codes, which are all that remain, in order */
    uint8_t steps[JPEG_SAMPLES];
} standard[2] = {
    {{0, 1, 5, 1, 1, 1, 1, 1, 1},
     {{0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 125},
      {0x01, 0x02, 0x03, 0x00, 0x04, 0x11, 0x05, 0x12, 0x21, 0x31, 0x41, 0x06, 0x13, 0x51, 0x61, 0x07, 0x22, 0x71, 0x14,
       0x32, 0x81, 0x91, 0xA1, 0x08, 0x23, 0x42, 0xB1, 0xC1, 0x15, 0x52, 0xD1, 0xF0, 0x24, 0x33, 0x62, 0x72, 0x82}},
     {16, 11,  10,  16, 24, 40, 51, 61, 12,  12,  14,  19,  26, 58, 60, 55,  14,  13,  16,  24, 40, 57,
      69, 56,  14,  17, 22, 29, 51, 87, 80,  62,  18,  22,  37, 56, 68, 109, 103, 77,  24,  35, 55, 64,
      81, 104, 113, 92, 49, 64, 78, 87, 103, 121, 120, 101, 72, 92, 95, 98,  112, 100, 103, 99}},
    {{0, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1},
     {{0, 2, 1, 2, 4, 4, 3, 4, 7, 5, 4, 4, 0, 1, 2, 119},
      {0x00, 0x01, 0x02, 0x03, 0x11, 0x04, 0x05, 0x21, 0x31, 0x06, 0x12, 0x41, 0x51, 0x07, 0x61,
       0x71, 0x13, 0x22, 0x32, 0x81, 0x08, 0x14, 0x42, 0x91, 0xA1, 0xB1, 0xC1, 0x09, 0x23, 0x33,
       0x52, 0xF0, 0x15, 0x62, 0x72, 0xD1, 0x0A, 0x16, 0x24, 0x34, 0xE1, 0x25, 0xF1}},
     {17, 18, 24, 47, 99, 99, 99, 99, 18, 21, 26, 66, 99, 99, 99, 99, 24, 26, 56, 99, 99, 99,
      99, 99, 47, 66, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99,
      99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99}},
};

/* A symbol is a count of zeros above the length of the number that follows them. */
static void add_longest_codes(JpegCodes *codes) {
    size_t given = 0;
    for (size_t i = 0; i + 1 < JPEG_LONGEST_CODE; i++)
        given += codes->counts[i];
    for (int symbol = 0, added = 0; symbol <= UINT8_MAX; symbol++)
        if (symbol % 16 >= 1 && symbol % 16 <= LONGEST_NUMBER && !memchr(codes->symbols, symbol, given))
            codes->symbols[given + (size_t)added++] = (uint8_t)symbol;
}

/* To and fro along the diagonals. */
static void lay_path(uint8_t *path) {
    for (int diagonal = 0; diagonal < 2 * JPEG_SIDE - 1; diagonal++) {
        for (int i = 0; i <= diagonal; i++) {
            int row = diagonal % 2 ? i : diagonal - i;
            if (row < JPEG_SIDE && diagonal - row < JPEG_SIDE)
                *path++ = (uint8_t)(row * JPEG_SIDE + diagonal - row);
        }
    }
}

JpegTables jpeg_tables(bool is_chroma, int quality) {
    JpegTables tables = {.others = standard[is_chroma].others};
    memcpy(tables.first.counts, standard[is_chroma].first_counts, JPEG_LONGEST_CODE);
    for (size_t i = 0; i < FIRST_SYMBOLS; i++)
        tables.first.symbols[i] = (uint8_t)i;
    add_longest_codes(&tables.others);
    lay_path(tables.path);
    int percent = quality < 50 ? 5000 / MAX(quality, 1) : 200 - 2 * quality;
    for (int i = 0; i < JPEG_SAMPLES; i++) {
        int step = (standard[is_chroma].steps[i] * percent + 50) / 100;
        int wave = i / JPEG_SIDE;
        int place = i % JPEG_SIDE;
        tables.steps[i] = (float)CLAMP(step, 1, UINT8_MAX);
        tables.waves[wave][place] = cosf(HALF_TURN * (float)((2 * place + 1) * wave) / 16) / sqrtf(wave ? 4 : 8);
    }
    return tables;
}

static int read_bit(JpegScan *scan) {
    size_t at = scan->position++;
    return at / 8 < scan->bytes.size ? scan->bytes.data[at / 8] >> (7 - at % 8) & 1 : 0;
}

static int read_symbol(JpegScan *scan, const JpegCodes *codes) {
    const uint8_t *symbols = codes->symbols;
    int rank = 0; /* among the codes of this length */
    for (const uint8_t *count = codes->counts; count < codes->counts + JPEG_LONGEST_CODE; count++) {
        rank = rank * 2 + read_bit(scan);
        if (rank < *count)
            return symbols[rank];
        rank -= *count;
        symbols += *count;
    }
    return NO_SYMBOL;
}

/* One that starts with a 0 bit is negative, and has all its bits turned over. */
static int read_number(JpegScan *scan, int length) {
    int bits = 0;
    for (int i = 0; i < length; i++)
        bits = bits * 2 + read_bit(scan);
    return bits * 2 >> length ? bits : bits - ((1 << length) - 1);
}

/* Sums the waves along each row, and leaves the rows as columns. */
static void transform_rows(const JpegTables *tables, const float *from, float *to) {
    memset(to, 0, JPEG_SAMPLES * sizeof *to);
    for (size_t i = 0; i < JPEG_SAMPLES; i++)
        for (size_t place = 0; place < JPEG_SIDE && from[i] != 0; place++)
            to[place * JPEG_SIDE + i / JPEG_SIDE] += from[i] * tables->waves[i % JPEG_SIDE][place];
}

bool jpeg_read_block(JpegScan *scan, const JpegTables *tables, int64_t *level, float samples[JPEG_SAMPLES]) {
    int length = read_symbol(scan, &tables->first);
    if (length == NO_SYMBOL)
        return false;
    *level += read_number(scan, length);
    float coefficients[JPEG_SAMPLES] = {(float)*level * tables->steps[0]};
    for (int at = 1; at < JPEG_SAMPLES; at++) {
        int symbol = read_symbol(scan, &tables->others);
        if (symbol == END_OF_BLOCK)
            break;
        at += symbol / 16;
        if (symbol == NO_SYMBOL || at >= JPEG_SAMPLES)
            return false;
        coefficients[tables->path[at]] = (float)read_number(scan, symbol % 16) * tables->steps[tables->path[at]];
    }
    float columns[JPEG_SAMPLES];
    transform_rows(tables, coefficients, columns);
    transform_rows(tables, columns, samples);
    return scan->position <= scan->bytes.size * 8;
}
