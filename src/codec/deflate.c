#include "codec/deflate.h"

#include "base/memory.h"

#include <libdeflate.h>

void deflate_pack(Buffer *out, Bytes plain, DeflateFrame frame, int level) {
    struct libdeflate_compressor *packer = memory_or_exit(libdeflate_alloc_compressor(level));
    size_t start = out->size;
    size_t room = libdeflate_zlib_compress_bound(packer, plain.size);
    uint8_t *packed = buffer_extend(out, room);
    size_t size = frame == DEFLATE_ZLIB ? libdeflate_zlib_compress(packer, plain.data, plain.size, packed, room)
                                        : libdeflate_deflate_compress(packer, plain.data, plain.size, packed, room);
    buffer_truncate(out, start + size);
    libdeflate_free_compressor(packer);
}

bool deflate_unpack(Bytes packed, DeflateFrame frame, uint8_t *out, size_t size) {
    struct libdeflate_decompressor *unpacker = memory_or_exit(libdeflate_alloc_decompressor());
    enum libdeflate_result result =
        frame == DEFLATE_ZLIB ? libdeflate_zlib_decompress(unpacker, packed.data, packed.size, out, size, NULL)
                              : libdeflate_deflate_decompress(unpacker, packed.data, packed.size, out, size, NULL);
    libdeflate_free_decompressor(unpacker);
    return result == LIBDEFLATE_SUCCESS;
}

uint32_t deflate_crc32(uint32_t crc, Bytes bytes) {
    return bytes.size ? libdeflate_crc32(crc, bytes.data, bytes.size) : crc;
}
