#include "dreamfactory/formats/cursor.h"
#include "base/text.h"
#include "dreamfactory/formats/fields.h"

#include <string.h>

enum { TYPE_CURSOR = 1, TYPE_CURSOR_GROUP = 12, ANY_NUMBER = -1, PE_SIGNATURE = 0x4550, SECTION_RECORD = 40 };

#define OFFSET_MASK 0x7FFFFFFFU

typedef struct {
    Reader image;
    DfTable sections;
    size_t resources; /* where their tree starts in the file */
} Program;

static size_t file_offset(Program *program, uint32_t address) {
    for (int i = 0; i < program->sections.count; i++) {
        Reader section = df_record(&program->sections, i);
        uint32_t within = address - (uint32_t)df_i32_at(section, 12);
        if (within < (uint32_t)df_i32_at(section, 16))
            return (size_t)(uint32_t)df_i32_at(section, 20) + within;
    }
    reader_fail(&program->image, "its resources lie outside the program");
    return 0;
}

static bool open_program(Program *program) {
    Reader r = program->image;
    size_t header = (uint32_t)df_i32_at(r, 0x3C);
    if (df_i32_at(r, header) != PE_SIGNATURE)
        return reader_fail(&r, "not a 32-bit Windows program");
    size_t sections = header + 24 + (uint16_t)df_i16_at(r, header + 20);
    program->sections = df_table_at(r, sections, df_i16_at(r, header + 6), SECTION_RECORD);
    program->resources = file_offset(program, (uint32_t)df_i32_at(r, header + 136));
    return reader_ok(&r);
}

static bool is_named(const Program *program, int32_t key, const char *name) {
    size_t at = program->resources + ((uint32_t)key & OFFSET_MASK);
    size_t length = strlen(name);
    bool same = key < 0 && (size_t)df_i16_at(program->image, at) == length;
    for (size_t i = 0; same && i < length; i++)
        same = text_upper_char((char)df_i16_at(program->image, at + 2 + i * 2)) == text_upper_char(name[i]);
    return same;
}

/* One level down the tree, by name or else by number. 0 if there is no such entry. */
static size_t descend(const Program *program, size_t folder, const char *name, int number) {
    Reader r = program->image;
    int count = folder ? (uint16_t)df_i16_at(r, folder + 12) + (uint16_t)df_i16_at(r, folder + 14) : 0;
    DfTable entries = df_table_at(r, folder + 16, count, 8);
    for (int i = 0; i < entries.count; i++) {
        int32_t key = df_i32_at(df_record(&entries, i), 0);
        if (name ? is_named(program, key, name) : key == number || number == ANY_NUMBER)
            return program->resources + ((uint32_t)df_i32_at(df_record(&entries, i), 4) & OFFSET_MASK);
    }
    return 0;
}

static size_t find_resource(Program *program, int type, const char *name, int number) {
    size_t of_type = descend(program, program->resources, NULL, type);
    size_t leaf = descend(program, descend(program, of_type, name, number), NULL, ANY_NUMBER);
    return leaf ? file_offset(program, (uint32_t)df_i32_at(program->image, leaf)) : 0;
}

/* A hotspot, a bitmap header, two colours, then the picture and its transparency, each bottom row first. */
static bool read_bitmap(Reader r, size_t at, DfCursor *out) {
    enum { ROW = DF_CURSOR_SIDE / 8, PLANE = ROW * DF_CURSOR_SIDE, BITS = 52 };
    if (df_i32_at(r, at + 8) != DF_CURSOR_SIDE || df_i32_at(r, at + 12) != 2 * DF_CURSOR_SIDE ||
        df_i16_at(r, at + 18) != 1)
        return false;
    out->hotspot = (DfPoint){df_i16_at(r, at), df_i16_at(r, at + 2)};
    for (size_t y = 0; y < DF_CURSOR_SIDE; y++)
        for (size_t x = 0; x < DF_CURSOR_SIDE; x++) {
            size_t byte = at + BITS + (DF_CURSOR_SIDE - 1 - y) * ROW + x / 8;
            bool lit = df_u8_at(r, byte) << x % 8 & 0x80;
            bool see_through = df_u8_at(r, byte + PLANE) << x % 8 & 0x80;
            /* Pixels that would invert the screen are shown white. */
            out->inks[y][x] = lit ? DF_INK_WHITE : see_through ? DF_INK_CLEAR : DF_INK_BLACK;
        }
    return reader_ok(&r);
}

bool df_cursor_read(Bytes program_bytes, const char *file, const char *name, DfCursor *out, Fault *fault) {
    Program program = {.image = reader_over(program_bytes, file, fault)};
    size_t group = open_program(&program) ? find_resource(&program, TYPE_CURSOR_GROUP, name, 0) : 0;
    if (!group)
        return false;
    size_t cursor = find_resource(&program, TYPE_CURSOR, NULL, (uint16_t)df_i16_at(program.image, group + 18));
    return cursor && read_bitmap(program.image, cursor, out);
}
