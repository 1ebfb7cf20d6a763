/* A column: the stack of cubes on one subtile, as levels and SLABS.CLM store it. */
#pragma once
#include "base/reader.h"

enum { COLUMN_CUBES = 8, COLUMN_RECORD_SIZE = 24, COLUMN_TABLE_SIZE = 2048 };

typedef struct {
    uint16_t ground;              /* the texture seen where cube 0 is empty */
    uint16_t cubes[COLUMN_CUBES]; /* from the bottom; 0 is a gap. Any number may occur: check it before a look-up */
} Column;

/* How the corner at a subtile's north-west is drawn. */
typedef enum { WOBBLE_NONE, WOBBLE_DUG, WOBBLE_LIQUID } Wobble;

/* Cubes from the bottom up to the first gap: 0 for liquid, 1 for floor, 5 for a wall. */
static inline int column_floor_height(const Column *column) {
    int height = 0;
    while (height < COLUMN_CUBES && column->cubes[height])
        height++;
    return height;
}

/* Files store a column's place in its table negated. */
static inline unsigned column_number(uint16_t stored) {
    return (0U - stored) & (COLUMN_TABLE_SIZE - 1);
}

/* Reads up to `count` records; the rest of the table stays as it is. */
bool column_table_read(Reader *r, uint32_t count, Column table[COLUMN_TABLE_SIZE]);
