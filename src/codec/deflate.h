/* Deflate of whole blocks in memory. */
#pragma once
#include "base/buffer.h"

typedef enum { DEFLATE_RAW, DEFLATE_ZLIB } DeflateFrame;

/* No deflate stream unpacks to more than this many times its size. */
enum { DEFLATE_BEST_RATIO = 1032 };

/* Appends. Level 1 is quickest and 12 smallest. */
void deflate_pack(Buffer *out, Bytes plain, DeflateFrame frame, int level);
/* True only if the stream is sound and yields exactly `size` bytes. */
bool deflate_unpack(Bytes packed, DeflateFrame frame, uint8_t *out, size_t size);
/* The CRC-32 of zip and PNG; start from 0. */
uint32_t deflate_crc32(uint32_t crc, Bytes bytes);
