#include "dreamfactory/formats/file_writer.h"
#include "base/endian.h"
#include "dreamfactory/formats/container.h"
#include "dreamfactory/formats/palette.h"

#include <string.h>

enum { ALIGNMENT = 64, TABLE_STEP = 128 };

static uint8_t *room_at(DfBlock *block, size_t offset, size_t size) {
    buffer_extend(&block->bytes, offset + size - MIN(offset + size, block->bytes.size));
    return block->bytes.data + offset;
}

DfBlock *df_writer_add(DfWriter *writer, size_t size, int *id) {
    DfBlock *block = NEW(DfBlock);
    block->big_endian = writer->big_endian;
    buffer_extend(&block->bytes, size);
    if (id)
        *id = (int)writer->blocks.count;
    ARRAY_PUSH(&writer->blocks, block);
    return block;
}

static void df_put_bytes(DfBlock *block, size_t offset, const void *bytes, size_t size) {
    if (size > 0)
        memcpy(room_at(block, offset, size), bytes, size);
}

void df_put_i16(DfBlock *block, size_t offset, int64_t value) {
    (block->big_endian ? store_u16be : store_u16le)(room_at(block, offset, 2), (uint16_t)value);
}

void df_put_i32(DfBlock *block, size_t offset, int64_t value) {
    (block->big_endian ? store_u32be : store_u32le)(room_at(block, offset, 4), (uint32_t)value);
}

void df_put_point(DfBlock *block, size_t offset, DfPoint point) {
    df_put_i16(block, offset, point.y);
    df_put_i16(block, offset + 2, point.x);
}

void df_put_rect(DfBlock *block, size_t offset, DfRect rect) {
    df_put_point(block, offset, (DfPoint){rect.left, rect.top});
    df_put_point(block, offset + 4, (DfPoint){rect.right, rect.bottom});
}

void df_put_place(DfBlock *block, size_t offset, DfPlace place) {
    df_put_i16(block, offset, place.x);
    df_put_i16(block, offset + 2, place.y);
    df_put_i16(block, offset + 4, place.z);
}

void df_put_string(DfBlock *block, size_t offset, const char *text, size_t size) {
    size_t length = text ? strlen(text) : 0;
    length = MIN(length, size - 1);
    *room_at(block, offset, size) = (uint8_t)length;
    df_put_bytes(block, offset + 1, text, length);
}

void df_put_palette(DfBlock *block, size_t offset, const Palette *palette) {
    enum { BOTH_BYTES = 0x101 };
    for (size_t i = 0; i < DF_COLOURS; i++) {
        df_put_i16(block, offset + i * 8, (int64_t)i);
        for (size_t channel = 0; channel < 3; channel++)
            df_put_i16(block, offset + i * 8 + 2 + channel * 2, (int64_t)palette->rgb[i][channel] * BOTH_BYTES);
    }
}

void df_put_route(DfBlock *block, const DfWaypoint *points, size_t count) {
    int64_t length = 0;
    for (size_t i = 0; i < count; i++) {
        df_put_place(block, 20 + i * 8, points[i].place);
        df_put_i16(block, 26 + i * 8, points[i].distance);
        length += i > 0 ? points[i].distance : 0;
    }
    df_put_i32(block, 0, length);
    df_put_i32(block, 8, (int64_t)count);
}

/* Free numbers form a list through their table entries. */
static void put_containers(const DfWriter *writer, DfBlock *file) {
    int64_t free_count = 0;
    int64_t first_free = 0;
    for (size_t id = 0; id < writer->blocks.count; id++) {
        const DfBlock *block = writer->blocks.items[id];
        size_t at = file->bytes.size;
        df_put_i32(file, DF_FILE_TABLE + id * 4, block->is_free ? first_free : (int64_t)at);
        if (block->is_free) {
            first_free = (int64_t)id;
            free_count++;
            continue;
        }
        df_put_i32(file, at, (int64_t)id);
        df_put_i32(file, at + 4, (int64_t)block->bytes.size);
        df_put_bytes(file, at + DF_CONTAINER_HEADER, block->bytes.data, block->bytes.size);
        buffer_align(&file->bytes, ALIGNMENT);
    }
    df_put_i32(file, 0x18, free_count);
    df_put_i32(file, 0x1C, first_free);
}

void df_writer_finish(DfWriter *writer, const char *type_codes, Buffer *out) {
    size_t capacity = (writer->blocks.count / TABLE_STEP + 1) * TABLE_STEP;
    DfBlock file = {.big_endian = writer->big_endian};
    buffer_extend(&file.bytes, DF_FILE_TABLE + capacity * 4);
    put_containers(writer, &file);
    df_put_i32(&file, 0, DF_FILE_MAGIC);
    df_put_i32(&file, 0x04, (int64_t)file.bytes.size);
    df_put_i32(&file, 0x10, (int64_t)capacity);
    df_put_i32(&file, 0x14, (int64_t)writer->blocks.count);
    for (size_t at = 0; at < DF_TYPE_CODES_LENGTH; at += 4)
        df_put_i32(&file, DF_TYPE_CODES + at, load_u32be((const uint8_t *)type_codes + at));
    buffer_append(out, file.bytes.data, file.bytes.size);
    buffer_free(&file.bytes);
    for (size_t id = 0; id < writer->blocks.count; id++) {
        buffer_free(&writer->blocks.items[id]->bytes);
        free(writer->blocks.items[id]);
    }
    ARRAY_FREE(&writer->blocks);
}
