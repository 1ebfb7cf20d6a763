#include "dreamfactory/formats/bank.h"

enum { SOUND_LOOPS = 2, THEME_ORDER = 0x06, THEME_PIECE_COUNT = 0x10A, THEME_PIECES = 0x10E };
enum { DUST_ORDER = 0x1E, DUST_NAME = 0x9E, DUST_RECORDS = 0xBA, DUST_RECORD = 24 };

static void read_entries(DfParser *parser, DfTable table, DfSoundList *out) {
    *out = (DfSoundList){ARENA_NEW(parser->arena, DfSoundEntry, (size_t)table.count), table.count};
    for (int i = 0; i < table.count; i++) {
        Reader record = df_record(&table, i);
        DfSoundEntry *entry = &out->items[i];
        DF_STRING_AT(record, 10, entry->name);
        entry->container = df_claim(parser, df_i32_at(record, 4), DF_ROLE_SOUND, entry->name);
        if (table.record_size == DF_MOVIE_SOUND_RECORD) {
            entry->loops = df_u8_at(record, 0) & SOUND_LOOPS;
            DF_STRING_AT(record, 26, entry->then_frame);
        }
    }
}

void df_sound_list_read(DfParser *parser, int32_t reference, size_t record_size, DfSoundList *out) {
    read_entries(parser, df_follow_list(parser, reference, "sounds", 4, 8, record_size), out);
}

/* Entries count from 1, and those out of range are skipped. */
static void read_order(DfParser *parser, Reader r, size_t offset, int length, int loop_position, DfTheme *theme) {
    theme->order = ARENA_NEW(parser->arena, int, (size_t)length);
    for (int i = 0; i < length; i++) {
        int piece = df_i16_at(r, offset + (size_t)i * 2) - 1;
        if (i == loop_position)
            theme->loop_from = theme->order_length;
        if (piece >= 0 && piece < theme->pieces.count)
            theme->order[theme->order_length++] = piece;
    }
    if (theme->loop_from >= theme->order_length)
        theme->loop_from = 0;
}

static void order_as_listed(DfParser *parser, DfTheme *theme) {
    theme->order_length = theme->pieces.count;
    theme->order = ARENA_NEW(parser->arena, int, (size_t)theme->order_length);
    for (int i = 0; i < theme->order_length; i++)
        theme->order[i] = i;
    theme->loop_from = -1;
}

void df_theme_read(DfParser *parser, int32_t reference, bool of_movie, DfTheme *out) {
    *out = (DfTheme){.table = df_claim(parser, reference, DF_ROLE_TABLE, "theme")};
    Reader r = df_follow(parser, reference, "theme");
    if (r.size < THEME_PIECES)
        return;
    read_entries(parser, df_table_at(r, THEME_PIECES, df_i32_at(r, THEME_PIECE_COUNT), DF_BANK_RECORD), &out->pieces);
    int length = df_i16_at(r, 4);
    int loop_position = df_i32_at(r, 0);
    if (of_movie && out->pieces.count > length)
        order_as_listed(parser, out);
    else
        read_order(parser, r, THEME_ORDER, CLAMP(length, 0, DF_THEME_ORDER_SIZE),
                   CLAMP(loop_position, 0, out->pieces.count - 1), out);
    if (parser->uses && out->order_length > 0 && parser->uses[out->table].role == DF_ROLE_TABLE)
        parser->uses[out->table].role = DF_ROLE_THEME;
}

/* Record k describes container k + 1, and the order names containers. */
static void read_dust_bank(DfParser *parser, Reader header, DfBank *out) {
    DF_STRING_AT(header, DUST_NAME, out->name);
    size_t records = header.size > DUST_RECORDS ? (header.size - DUST_RECORDS + DF_NAME_SIZE) / DUST_RECORD : 0;
    int count = (int)MIN(records, (size_t)parser->file->count - 1);
    out->sounds = (DfSoundList){ARENA_NEW(parser->arena, DfSoundEntry, (size_t)count), count};
    for (int i = 0; i < count; i++) {
        DfSoundEntry *entry = &out->sounds.items[i];
        DF_STRING_AT(header, DUST_RECORDS + (size_t)i * DUST_RECORD, entry->name);
        entry->container = df_claim(parser, i + 1, DF_ROLE_SOUND, entry->name);
    }
    int length = df_i16_at(header, 0x1A);
    out->theme.pieces = out->sounds;
    read_order(parser, header, DUST_ORDER, CLAMP(length, 0, (DUST_NAME - DUST_ORDER) / 2), 0, &out->theme);
}

void df_bank_read(DfParser *parser, DfBank *out) {
    Reader header = df_parser_header(parser, 0);
    if (parser->version == 1) {
        read_dust_bank(parser, header, out);
        return;
    }
    DF_STRING_AT(header, 0x24, out->name);
    df_theme_read(parser, df_i32_at(header, 0x1C), false, &out->theme);
    df_sound_list_read(parser, df_i32_at(header, 0x20), DF_BANK_RECORD, &out->sounds);
}
