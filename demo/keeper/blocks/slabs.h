/* The pieces that slabs are built from, with their torches, lights and furniture. */
#pragma once
#include "common/package.h"
#include "keeper/formats/slab_set.h"

/* The caller frees it. */
SlabSet *ember_design_slabs(void);
/* SLABS.CLM, SLABS.DAT and SLABS.TNG. */
void ember_write_slabs(const SlabSet *set, Package *package);

/* A table of distinct columns, of which the first is empty. */
typedef struct {
    Column *columns; /* COLUMN_TABLE_SIZE of them */
    int count;
} ColumnTable;

/* The column's place in the table, which is added if it is new. */
int ember_number_column(ColumnTable *table, const Column *column);
/* Appends the whole table. */
void ember_write_columns(const Column *columns, Buffer *out);

/* The rest is for the designers. Sides are bits in the order of the slab builder's mask. */
enum { SIDE_WEST = 1, SIDE_SOUTH = 2, SIDE_EAST = 4, SIDE_NORTH = 8, MIDDLE_SUBTILE = 4 };

/* One subtile of one piece. */
typedef struct {
    int kind;
    int piece, subtile;
    int open_sides; /* of the slab, facing something foreign */
    int facing;     /* those of them that this subtile lies on */
    int depth;      /* subtiles between this and the nearest open side; SLAB_SIDE if there is none */
    bool corner;    /* the inner corner of a slab with two open sides, where a pillar stands */
    int style;      /* or the frame of a door */
} Site;

Column ember_column_at(const Site *site);
void ember_furnish(SlabSet *set, const Site *site);
