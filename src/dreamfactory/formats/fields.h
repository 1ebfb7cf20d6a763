/* Fields at fixed offsets of a container, in its byte order. Each sets the reader's fault and yields zeros when the
 * container is too short. */
#pragma once
#include "base/reader.h"
#include "dreamfactory/formats/geometry.h"

/* Sizes of strings, the closing zero included. A name is at most 15 bytes, and text 255. */
enum { DF_NAME_SIZE = 16, DF_LONG_NAME_SIZE = 32, DF_TEXT_SIZE = 256 };

int df_u8_at(Reader r, size_t offset);
int df_i16_at(Reader r, size_t offset);
int32_t df_i32_at(Reader r, size_t offset);
DfPoint df_point_at(Reader r, size_t offset);
DfRect df_rect_field(Reader r, size_t offset);
DfPlace df_place_at(Reader r, size_t offset);
/* A length byte and text in a field of `size` bytes, which is also the size of `out`. */
void df_string_at(Reader r, size_t offset, char *out, size_t size);
#define DF_STRING_AT(reader, offset, out) df_string_at(reader, offset, out, sizeof(out))

/* Records of one size. The last may lack its unused tail. */
typedef struct {
    Reader from_first;
    size_t record_size;
    int count; /* 0 after a fault */
} DfTable;

DfTable df_table_at(Reader r, size_t offset, int64_t count, size_t record_size);
Reader df_record(const DfTable *table, int index);

/* The index of the first item whose name matches without regard to case, or -1. */
int df_find_name(const char *name, const void *items, size_t count, size_t item_size, size_t name_offset);
#define DF_FIND(Type, items, count, wanted)                                                                            \
    df_find_name(wanted, items, (size_t)(count), sizeof(Type), offsetof(Type, name))

/* Copies as many bytes as fit. Game text is not UTF-8, so text_copy does not serve. */
void df_copy_string(char *out, size_t size, const char *text);
#define DF_COPY(out, text) df_copy_string(out, sizeof(out), text)
