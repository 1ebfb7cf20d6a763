#include "keeper/formats/slab_set.h"

enum { ATTACHMENT_SIZE = 13 };

bool slab_set_read_columns(SlabSet *set, Reader *r) {
    uint32_t count = reader_u32le(r);
    return column_table_read(r, count, set->columns);
}

bool slab_set_read_pieces(SlabSet *set, Reader *r) {
    size_t stated = reader_u16le(r);
    size_t count = MIN(stated, SLAB_PIECE_COUNT);
    if (!reader_has(r, count, sizeof set->pieces[0]))
        return false;
    for (size_t piece = 0; piece < count; piece++)
        for (int subtile = 0; subtile < SLAB_SUBTILES; subtile++)
            set->pieces[piece][subtile] = (uint16_t)column_number(reader_u16le(r));
    return true;
}

static void read_attachment(SlabAttachment *attachment, Reader *r) {
    attachment->is_light = reader_u8(r) != 0;
    attachment->piece = reader_u16le(r);
    attachment->subtile = reader_u8(r);
    attachment->x = reader_i16le(r);
    attachment->y = reader_i16le(r);
    attachment->z = reader_i16le(r);
    attachment->thing_class = reader_u8(r);
    attachment->model = reader_u8(r);
    attachment->radius = reader_u8(r);
}

bool slab_set_read_attachments(SlabSet *set, Reader *r) {
    int count = reader_u16le(r);
    if (count > SLAB_ATTACHMENT_SLOTS)
        return reader_fail(r, "%d attachments, but there are only %d slots", count, SLAB_ATTACHMENT_SLOTS);
    for (int piece = 0; piece < SLAB_PIECE_COUNT; piece++) {
        int16_t first = reader_i16le(r);
        set->first_attachment[piece] = (int16_t)(first >= 0 && first < count ? first : -1);
    }
    if (!reader_has(r, (size_t)count, ATTACHMENT_SIZE))
        return false;
    for (int i = 0; i < count; i++)
        read_attachment(&set->attachments[i], r);
    set->attachment_count = count;
    return true;
}
