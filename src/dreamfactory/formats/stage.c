#include "dreamfactory/formats/stage.h"

/* Where editors that write no reference to the stage's script put it. */
enum { USUAL_SCRIPT = 1 };

static void read_flat(DfParser *parser, Reader record, DfFlat *flat, int *previous) {
    DF_STRING_AT(record, 30, flat->name);
    flat->self_contained = df_i32_at(record, 0) & 1;
    if (flat->self_contained)
        *previous = 0;
    flat->script = df_claim(parser, df_i32_at(record, 6), DF_ROLE_SCRIPT, flat->name);
    flat->picture = df_claim_picture(parser, df_i32_at(record, 10), flat->name, previous);
    flat->buttons =
        df_hotspots_read(parser, df_follow_list(parser, df_i32_at(record, 14), "buttons", 0x404, 0x408, 32), 4);
}

void df_stage_read(DfParser *parser, DfStage *out) {
    Reader header = df_parser_header(parser, 0);
    DF_STRING_AT(header, 0x838, out->name);
    out->palette = df_parser_palette(parser, header, 0x38);
    int32_t script = df_i32_at(header, 0x2C);
    if (script == 0 && df_i32_at(header, 0) == 0)
        script = USUAL_SCRIPT;
    out->script = df_claim(parser, script, DF_ROLE_SCRIPT, out->name);
    DfTable table = df_table_at(header, 0x84C, df_i32_at(header, 0x848), 46);
    if (table.count == 0)
        reader_fail(&header, "the stage has no flats");
    out->flats = ARENA_NEW(parser->arena, DfFlat, (size_t)table.count);
    out->flat_count = table.count;
    int previous = 0;
    for (int i = 0; i < table.count; i++)
        read_flat(parser, df_record(&table, i), &out->flats[i], &previous);
}
