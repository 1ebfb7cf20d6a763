#include "quantic/formats/scene/texture_packet.h"

#include "base/endian.h"
#include "codec/deflate.h"
#include "quantic/formats/scene/jpeg_blocks.h"

#include <math.h>
#include <string.h>

enum { VERSION = 16, PIECE_COUNT_AT = 40, PIECE_ROW_SIZE = 16, MOST_BLOCKS = 10, LARGEST_PIECE = 65536 };

typedef struct {
    unsigned coding;
    int side;
    const char
        *blocks; /* the component of each: Y, o and g are brightness, orange and green; R, G, B and A are plain */
} Tiling;

static const Tiling tilings[] = {{1, 16, "YYYYogAAAA"}, {7, 16, "YYYYog"}, {15, 8, "Y"}, {17, 8, "RG"},
                                 {19, 8, "RGB"},        {21, 8, "Y"},      {23, 8, "RG"}};
static const char components[] = "YogRGBA";

typedef struct {
    size_t tiles, size;
    Bytes stored;
} Piece;

typedef struct {
    const Tiling *tiling;
    JpegTables tables[2];
    float blocks[MOST_BLOCKS][JPEG_SAMPLES];
    size_t drawn, columns, count; /* tiles */
    Picture *picture;
} Mosaic;

bool qd_packet_read_header(Bytes head, QdPacket *out) {
    if (head.size < QD_PACKET_HEADER_SIZE || load_u16le(head.data) != VERSION)
        return false;
    *out = (QdPacket){load_u16le(head.data + 2), load_u16le(head.data + 4), load_u16le(head.data + 6),
                      load_u16le(head.data + 8), load_u16le(head.data + PIECE_COUNT_AT)};
    return true;
}

static const Tiling *tiling_of(const QdPacket *packet) {
    for (size_t i = 0; i < COUNT_OF(tilings); i++)
        if (tilings[i].coding == packet->coding)
            return &tilings[i];
    return NULL;
}

bool qd_packet_has_known_tiles(const QdPacket *packet) {
    return tiling_of(packet) != NULL;
}

/* Leaves the reader at the piece's bytes, which a fault then names. */
static Piece read_piece(Reader *r, size_t index) {
    Piece piece;
    reader_seek(r, QD_PACKET_HEADER_SIZE + index * PIECE_ROW_SIZE);
    piece.tiles = reader_u32le(r);
    piece.stored.size = reader_u32le(r);
    piece.size = reader_u32le(r);
    reader_seek(r, reader_u32le(r));
    piece.stored.data = reader_has(r, piece.stored.size, 1) ? r->data + r->pos : NULL;
    return piece;
}

bool qd_packet_unpack(const QdPacket *packet, Reader *r, Buffer *out) {
    for (size_t i = 0; i < packet->piece_count; i++) {
        Piece piece = read_piece(r, i);
        if (!reader_ok(r))
            return false;
        if (piece.size == 0 || piece.size > LARGEST_PIECE || out->size / DEFLATE_BEST_RATIO > r->size)
            return reader_fail(r, "piece %zu cannot unpack to %zu bytes", i, piece.size);
        if (piece.size == piece.stored.size)
            buffer_append(out, piece.stored.data, piece.size);
        else if (!deflate_unpack(piece.stored, DEFLATE_ZLIB, buffer_extend(out, piece.size), piece.size))
            return reader_fail(r, "piece %zu is damaged", i);
    }
    return true;
}

/* A component with four blocks has a sample for each pixel, and one with a single block is stretched over the tile. */
static float sample_of(const Mosaic *mosaic, char component, int x, int y, float absent) {
    const char *first = strchr(mosaic->tiling->blocks, component);
    if (!first)
        return absent;
    const float(*blocks)[JPEG_SAMPLES] = mosaic->blocks + (first - mosaic->tiling->blocks);
    if (first[1] == component)
        return blocks[y / JPEG_SIDE * 2 + x / JPEG_SIDE][y % JPEG_SIDE * JPEG_SIDE + x % JPEG_SIDE];
    int stretch = mosaic->tiling->side / JPEG_SIDE;
    return blocks[0][y / stretch * JPEG_SIDE + x / stretch];
}

static void paint_pixel(const Mosaic *mosaic, int x, int y, uint8_t *rgba) {
    float brightness = sample_of(mosaic, 'Y', x, y, 0);
    float orange = sample_of(mosaic, 'o', x, y, 0);
    float green = sample_of(mosaic, 'g', x, y, 0);
    const float mixed[] = {brightness + orange - green, brightness + green, brightness - orange - green, UINT8_MAX};
    for (size_t i = 0; i < COUNT_OF(mixed); i++) {
        float value = sample_of(mosaic, "RGBA"[i], x, y, mixed[i]);
        rgba[i] = (uint8_t)(CLAMP(value, 0, UINT8_MAX) + 0.5F);
    }
}

static void paint_tile(Mosaic *mosaic) {
    Picture *picture = mosaic->picture;
    int side = mosaic->tiling->side;
    int left = (int)(mosaic->drawn % mosaic->columns) * side;
    int top = (int)(mosaic->drawn / mosaic->columns) * side;
    for (int y = 0; y < MIN(side, picture->height - top); y++)
        for (int x = 0; x < MIN(side, picture->width - left); x++)
            paint_pixel(mosaic, x, y, picture->rgba + ((ptrdiff_t)(top + y) * picture->width + left + x) * 4);
    mosaic->drawn++;
}

static bool draw_piece(Mosaic *mosaic, const Piece *piece) {
    JpegScan scan = {piece->stored};
    int64_t levels[sizeof components] = {0};
    for (size_t tile = 0; tile < piece->tiles; tile++) {
        for (size_t i = 0; mosaic->tiling->blocks[i]; i++) {
            char component = mosaic->tiling->blocks[i];
            if (!jpeg_read_block(&scan, &mosaic->tables[component == 'o' || component == 'g'],
                                 &levels[strchr(components, component) - components], mosaic->blocks[i]))
                return false;
        }
        paint_tile(mosaic);
    }
    return true;
}

bool qd_packet_draw_tiles(const QdPacket *packet, Reader *r, Picture *out) {
    enum { MOST_TILES_A_BYTE = 2 };
    Mosaic mosaic = {
        tiling_of(packet), {jpeg_tables(false, packet->quality), jpeg_tables(true, packet->quality)}, .picture = out};
    size_t side = (size_t)mosaic.tiling->side;
    mosaic.columns = ((size_t)packet->width + side - 1) / side;
    mosaic.count = ((size_t)packet->height + side - 1) / side * mosaic.columns;
    if (mosaic.count / MOST_TILES_A_BYTE > r->size)
        return reader_fail(r, "is too short for a picture of %dx%d", packet->width, packet->height);
    if (!picture_create(out, packet->width, packet->height, PLANE_RGBA, r->file, r->fault))
        return false;
    for (size_t i = 0; i < packet->piece_count && reader_ok(r); i++) {
        Piece piece = read_piece(r, i);
        if (reader_ok(r) && (piece.tiles > mosaic.count - mosaic.drawn || !draw_piece(&mosaic, &piece)))
            reader_fail(r, "the tiles of piece %zu are damaged", i);
    }
    if (mosaic.drawn < mosaic.count)
        reader_fail(r, "holds %zu of its %zu tiles", mosaic.drawn, mosaic.count);
    if (!reader_ok(r))
        picture_free(out);
    return reader_ok(r);
}
