#include "keeper/blocks/slabs.h"

#include "base/memory.h"
#include "keeper/files/sprite_writer.h"

#include <string.h>

static const int shape_sides[SLAB_SHAPE_COUNT] = {SIDE_SOUTH,
                                                  SIDE_WEST,
                                                  SIDE_NORTH,
                                                  SIDE_EAST,
                                                  SIDE_SOUTH | SIDE_WEST,
                                                  SIDE_NORTH | SIDE_WEST,
                                                  SIDE_NORTH | SIDE_EAST,
                                                  SIDE_SOUTH | SIDE_EAST,
                                                  SIDE_NORTH | SIDE_EAST | SIDE_SOUTH | SIDE_WEST};

int ember_number_column(ColumnTable *table, const Column *column) {
    for (int i = 0; i < table->count; i++)
        if (memcmp(&table->columns[i], column, sizeof *column) == 0)
            return i;
    if (table->count == COLUMN_TABLE_SIZE)
        abort();
    table->columns[table->count] = *column;
    return table->count++;
}

static Site site_of(int piece, int subtile) {
    Site site = {.piece = piece, .subtile = subtile, .depth = SLAB_SIDE};
    if (piece >= SLAB_DOOR_WOOD * SLAB_PIECES_A_KIND) {
        site.kind = (piece - SLAB_FRAMED_BASE) / SLAB_FRAME_COUNT;
        site.style = (piece - SLAB_FRAMED_BASE) % SLAB_FRAME_COUNT;
        return site;
    }
    site.kind = piece / SLAB_PIECES_A_KIND;
    int place = piece % SLAB_PIECES_A_KIND;
    if (place == SLAB_PIECE_ENCLOSED)
        return site;
    int shape = place % SLAB_SHAPE_COUNT;
    site.style = place / SLAB_SHAPE_COUNT;
    site.open_sides = shape_sides[shape];
    const int depths[] = {subtile % 3, 2 - subtile / 3, 2 - subtile % 3, subtile / 3};
    for (int side = 0; side < 4; side++) {
        if (site.open_sides & 1 << side) {
            site.depth = MIN(site.depth, depths[side]);
            site.facing |= depths[side] == 0 ? 1 << side : 0;
        }
    }
    site.corner = shape >= 4 && site.depth == 2;
    return site;
}

SlabSet *ember_design_slabs(void) {
    SlabSet *set = NEW(SlabSet);
    ColumnTable table = {set->columns, 1};
    for (int piece = 0; piece < SLAB_PIECE_COUNT; piece++) {
        int first = set->attachment_count;
        for (int subtile = 0; subtile < SLAB_SUBTILES; subtile++) {
            Site site = site_of(piece, subtile);
            Column column = ember_column_at(&site);
            set->pieces[piece][subtile] = (uint16_t)ember_number_column(&table, &column);
            ember_furnish(set, &site);
        }
        set->first_attachment[piece] = (int16_t)(set->attachment_count > first ? first : -1);
    }
    return set;
}

void ember_write_columns(const Column *columns, Buffer *out) {
    for (const Column *column = columns; column < columns + COLUMN_TABLE_SIZE; column++) {
        int present = 0;
        for (int height = 0; height < COLUMN_CUBES; height++)
            present |= column->cubes[height] ? 1 << height : 0;
        buffer_u16le(out, present || column->ground);
        buffer_u8(out, column_floor_height(column) << 4);
        buffer_u16le(out, present);
        buffer_u16le(out, column->ground);
        buffer_u8(out, 0);
        for (int height = 0; height < COLUMN_CUBES; height++)
            buffer_u16le(out, column->cubes[height]);
    }
}

static void write_attachments(const SlabSet *set, Buffer *file) {
    buffer_u16le(file, set->attachment_count);
    for (int piece = 0; piece < SLAB_PIECE_COUNT; piece++)
        buffer_u16le(file, set->first_attachment[piece]);
    for (const SlabAttachment *item = set->attachments; item < set->attachments + SLAB_ATTACHMENT_SLOTS; item++) {
        buffer_u8(file, item->is_light);
        buffer_u16le(file, item->piece);
        buffer_u8(file, item->subtile);
        buffer_u16le(file, item->x);
        buffer_u16le(file, item->y);
        buffer_u16le(file, item->z);
        buffer_u8(file, item->thing_class);
        buffer_u8(file, item->model);
        buffer_u8(file, item->radius);
    }
}

void ember_write_slabs(const SlabSet *set, Package *package) {
    Buffer file = {0};
    buffer_u32le(&file, COLUMN_TABLE_SIZE);
    ember_write_columns(set->columns, &file);
    ember_add_file(package, "DATA/SLABS.CLM", &file);
    buffer_u16le(&file, SLAB_PIECE_COUNT);
    for (int piece = 0; piece < SLAB_PIECE_COUNT; piece++)
        for (int subtile = 0; subtile < SLAB_SUBTILES; subtile++)
            buffer_u16le(&file, -set->pieces[piece][subtile]);
    ember_add_file(package, "DATA/SLABS.DAT", &file);
    write_attachments(set, &file);
    ember_add_file(package, "DATA/SLABS.TNG", &file);
}
