#include "dreamfactory/formats/parser.h"
#include "dreamfactory/formats/palette.h"

enum { READS_OF_EACH_BYTE = 8, SPARE_BUDGET = 1 << 20, COST_OF_A_READ = 64 };

DfParser df_parser_begin(DfFile *file, Arena *arena, Fault *fault) {
    uint64_t budget = file->source->size * READS_OF_EACH_BYTE + SPARE_BUDGET;
    return (DfParser){.file = file, .arena = arena, .fault = fault, .budget = budget};
}

bool df_parser_end(DfParser *parser) {
    arena_free(&parser->scratch);
    return !parser->fault->failed;
}

static void note_use(DfParser *parser, int id, DfRole role, const char *label) {
    if (!parser->uses || id >= parser->file->count || parser->uses[id].role != DF_ROLE_NONE)
        return;
    const char *kept = label && *label ? arena_text(parser->arena, label) : NULL;
    parser->uses[id] = (DfUse){.role = role, .label = kept, .palette = parser->palette, .base = parser->base};
}

static int resolve(const DfParser *parser, int32_t reference) {
    int64_t id = (int64_t)reference + parser->base;
    return reference > 0 && id < parser->file->count ? (int)id : 0;
}

int df_claim(DfParser *parser, int32_t reference, DfRole role, const char *label) {
    int id = resolve(parser, reference);
    if (id)
        note_use(parser, id, role, label);
    return id;
}

int df_claim_picture(DfParser *parser, int32_t reference, const char *label, int *previous) {
    int id = resolve(parser, reference);
    if (!id)
        return 0;
    /* Only the first claim counts, so a chain always leads to an earlier claim and cannot loop. */
    if (parser->uses && parser->uses[id].role == DF_ROLE_NONE) {
        note_use(parser, id, DF_ROLE_PICTURE, label);
        parser->uses[id].previous = *previous;
    }
    *previous = id;
    return id;
}

Reader df_parser_read(DfParser *parser, int id) {
    Reader r = df_file_read(parser->file, parser->fault->failed ? -1 : id, &parser->scratch, parser->fault);
    uint64_t cost = r.size + COST_OF_A_READ;
    if (cost > parser->budget)
        reader_fail(&r, "its tables refer to each other more often than a file of this size can need");
    parser->budget -= MIN(cost, parser->budget);
    return r;
}

Reader df_parser_header(DfParser *parser, int id) {
    if (!df_file_slot(parser->file, id, parser->fault))
        fault_in(parser->fault, parser->file->source->name, "container %d, a header, is missing", id);
    note_use(parser, id, DF_ROLE_TABLE, "header");
    return df_parser_read(parser, id);
}

Reader df_follow(DfParser *parser, int32_t reference, const char *label) {
    int id = df_claim(parser, reference, DF_ROLE_TABLE, label);
    return df_parser_read(parser, id ? id : -1);
}

DfTable df_follow_list(DfParser *parser, int32_t reference, const char *label, size_t count_at, size_t first,
                       size_t record_size) {
    Reader list = df_follow(parser, reference, label);
    return df_table_at(list, first, list.size >= count_at + 4 ? df_i32_at(list, count_at) : 0, record_size);
}

void df_parser_attempt(DfParser *parser, Reader header, void (*claim)(DfParser *parser, Reader header)) {
    Fault *fault = parser->fault;
    if (!parser->uses || fault->failed)
        return;
    Fault ignored = {0};
    parser->fault = header.fault = &ignored;
    claim(parser, header);
    parser->fault = fault;
}

const Palette *df_parser_palette(DfParser *parser, Reader header, size_t offset) {
    Palette *palette = ARENA_NEW(parser->arena, Palette, 1);
    df_palette_read(header, offset, palette);
    parser->palette = palette;
    return palette;
}
