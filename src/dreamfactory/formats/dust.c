#include "dreamfactory/formats/dust.h"
#include "dreamfactory/formats/hotspot.h"
#include <stdio.h>

enum { CELL_RECORD = 32, MOVE_RECORD = 28, FLAT_RECORD = 28, BUTTON_RECORD = 32 };
enum { PICTURES_A_MOVE = 6, SMALLEST_PICTURE = 8 };

/* The header ends with the grid. */
static void claim_cells(DfParser *parser, Reader header) {
    int64_t count = (int64_t)df_i16_at(header, 0x26) * df_i16_at(header, 0x28);
    if (count <= 0 || (uint64_t)count * CELL_RECORD > header.size)
        return;
    DfTable cells = df_table_at(header, header.size - (size_t)count * CELL_RECORD, count, CELL_RECORD);
    for (int i = 0; i < cells.count; i++) {
        char name[DF_NAME_SIZE];
        DF_STRING_AT(df_record(&cells, i), 12, name);
        df_claim(parser, df_i32_at(df_record(&cells, i), 28), DF_ROLE_SCRIPT, name);
    }
}

static void claim_first_picture(DfParser *parser, Reader move) {
    static const char *const facings[] = {"?", "north", "south", "east", "west"};
    int facing = df_i16_at(move, 10);
    char label[2 * DF_LONG_NAME_SIZE];
    snprintf(label, sizeof label, "to %d,%d %s", df_i16_at(move, 6), df_i16_at(move, 8),
             facings[(size_t)facing < COUNT_OF(facings) ? facing : 0]);
    df_claim_picture(parser, df_i32_at(move, 24), label, &(int){0});
}

static bool may_be_picture(DfParser *parser, int id) {
    const DfSlot *slot = df_file_slot(parser->file, id, parser->fault);
    return slot && slot->size >= SMALLEST_PICTURE && parser->uses[id].role == DF_ROLE_NONE;
}

/* Some moves have fewer than the six, so the pictures end where something else begins. */
static void claim_later_pictures(DfParser *parser, Reader move) {
    int first = df_i32_at(move, 24);
    int previous = first;
    if (first <= 0 || first >= parser->file->count || parser->uses[first].role != DF_ROLE_PICTURE)
        return;
    while (previous + 1 < first + PICTURES_A_MOVE && may_be_picture(parser, previous + 1))
        df_claim_picture(parser, previous + 1, parser->uses[first].label, &previous);
}

static void claim_room(DfParser *parser, Reader header) {
    claim_cells(parser, header);
    df_claim(parser, df_i16_at(header, 0x22), DF_ROLE_TABLE, "stars");
    Reader list = df_follow(parser, df_i16_at(header, 0x1E), "moves");
    DfTable moves = df_table_at(list, 0, df_i32_at(header, 8), MOVE_RECORD);
    for (int i = 0; i < moves.count; i++)
        claim_first_picture(parser, df_record(&moves, i));
    for (int i = 0; i < moves.count; i++)
        claim_later_pictures(parser, df_record(&moves, i));
}

static void claim_flats(DfParser *parser, Reader header) {
    DfTable flats = df_table_at(header, 2104, df_i32_at(header, 2100), FLAT_RECORD);
    int previous = 0;
    for (int i = 0; i < flats.count; i++) {
        Reader flat = df_record(&flats, i);
        char name[DF_NAME_SIZE];
        DF_STRING_AT(flat, 12, name);
        df_claim(parser, df_i32_at(flat, 0), DF_ROLE_SCRIPT, name);
        df_claim_picture(parser, df_i32_at(flat, 4), name, &previous);
        df_hotspots_read(parser, df_follow_list(parser, df_i32_at(flat, 8), "buttons", 0, 4, BUTTON_RECORD), 4);
    }
}

static void survey(DfParser *parser, size_t palette, void (*claim)(DfParser *parser, Reader header)) {
    Reader header = df_parser_header(parser, 0);
    df_parser_palette(parser, header, palette);
    df_parser_attempt(parser, header, claim);
}

void df_dust_set_survey(DfParser *parser) {
    survey(parser, 0x50, claim_room);
}

void df_dust_stage_survey(DfParser *parser) {
    survey(parser, 0x24, claim_flats);
}
