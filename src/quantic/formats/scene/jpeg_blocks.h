/* Blocks of 8x8 samples, coded as in a baseline JPEG scan with the example tables of ITU-T T.81, annex K. There are no
 * markers, no stuffed bytes and no shift by 128. */
#pragma once
#include "base/common.h"

enum { JPEG_SIDE = 8, JPEG_SAMPLES = JPEG_SIDE * JPEG_SIDE, JPEG_LONGEST_CODE = 16 };

typedef struct {
    uint8_t counts[JPEG_LONGEST_CODE]; /* of the codes of each length */
    uint8_t symbols[UINT8_MAX];
} JpegCodes;

typedef struct {
    JpegCodes first, others;    /* for a block's first coefficient, and for the rest */
    float steps[JPEG_SAMPLES];  /* row by row */
    uint8_t path[JPEG_SAMPLES]; /* the order that coefficients come in */
    float waves[JPEG_SIDE][JPEG_SIDE];
} JpegTables;

typedef struct {
    Bytes bytes;
    size_t position; /* in bits, the highest of each byte first */
} JpegScan;

/* Quality runs from 1 to 100, as in the Independent JPEG Group's library. */
JpegTables jpeg_tables(bool is_chroma, int quality);
/* *level carries the first coefficient from one block of a component to its next. False if the scan is damaged. */
bool jpeg_read_block(JpegScan *scan, const JpegTables *tables, int64_t *level, float samples[JPEG_SAMPLES]);
