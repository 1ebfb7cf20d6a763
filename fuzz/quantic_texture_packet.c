/* One level of a Detroit texture, as deflated pieces or coded tiles. */
#include "fuzz/harness/fuzz.h"
#include "quantic/formats/scene/texture_packet.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Fault fault = {0};
    Reader r = reader_over((Bytes){data, size}, "packet", &fault);
    QdPacket packet;
    Picture picture;
    Buffer plain = {0};
    if (!qd_packet_read_header((Bytes){data, size}, &packet))
        return 0;
    if (!qd_packet_has_known_tiles(&packet))
        qd_packet_unpack(&packet, &r, &plain);
    else if (qd_packet_draw_tiles(&packet, &r, &picture))
        picture_free(&picture);
    buffer_free(&plain);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    enum { PIECE_SIZE = 64, BEFORE_COUNT = 30, AFTER_COUNT = 10 };
    static const unsigned codings[] = {1, 19, QD_PACKET_OF_GPU_BYTES};
    for (size_t i = 0; i < COUNT_OF(codings); i++) {
        const unsigned header[] = {16, codings[i], 80, 7, 5};
        const unsigned piece[] = {1, PIECE_SIZE, PIECE_SIZE, QD_PACKET_HEADER_SIZE + 16};
        Buffer seed = {0};
        for (size_t field = 0; field < COUNT_OF(header); field++)
            buffer_u16le(&seed, header[field]);
        buffer_extend(&seed, BEFORE_COUNT);
        buffer_u16le(&seed, 1);
        buffer_extend(&seed, AFTER_COUNT);
        for (size_t field = 0; field < COUNT_OF(piece); field++)
            buffer_u32le(&seed, piece[field]);
        for (int byte = 0; byte < PIECE_SIZE; byte++)
            buffer_u8(&seed, 0x28);
        seeds_add(seeds, buffer_bytes(&seed));
        buffer_free(&seed);
    }
}
