/* A packet holds one level of a Detroit texture in pieces: either the GPU's own bytes, deflated, or tiles coded much as
 * in JPEG. */
#pragma once
#include "asset/picture.h"
#include "base/reader.h"

enum { QD_PACKET_HEADER_SIZE = 52, QD_PACKET_OF_GPU_BYTES = 255 };

typedef struct {
    unsigned coding;
    int quality, width, height;
    size_t piece_count;
} QdPacket;

/* False if the bytes do not start as a packet does. */
bool qd_packet_read_header(Bytes head, QdPacket *out);
bool qd_packet_has_known_tiles(const QdPacket *packet);

/* For these two the reader is over the whole packet. */
bool qd_packet_unpack(const QdPacket *packet, Reader *r, Buffer *out);
bool qd_packet_draw_tiles(const QdPacket *packet, Reader *r, Picture *out);
