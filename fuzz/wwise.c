/* Wwise's Vorbis as far as standard packets. The input serves as the sound and as its library of codebooks. */
#include "codec/wwise.h"
#include "fuzz/harness/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes input = {data, size};
    WwiseVorbis wwise = {0};
    Buffer packet = {0};
    Fault fault = {0};
    bool goes_on = wwise_is_vorbis(input) && wwise_open(input, input, "a.wem", &wwise, &fault);
    while (goes_on)
        goes_on = wwise_next_packet(&wwise, &packet, &fault);
    buffer_free(&packet);
    wwise_free(&wwise);
    return 0;
}

/* A setup of zeros has one of everything, and its codebook may be zeros too. */
void fuzz_seeds(Seeds *seeds) {
    enum { SETUP_SIZE = 40 };
    static const uint8_t format[66] = {0xFF, 0xFF, 1, 0, 0x80, 0xBB, [24] = 9, [44] = 2 + SETUP_SIZE, [64] = 8, 11};
    Buffer file = {0};
    buffer_append(&file, "RIFF\0\0\0\0WAVEfmt ", 16);
    buffer_u32le(&file, sizeof format);
    buffer_append(&file, format, sizeof format);
    buffer_text(&file, "data");
    buffer_u32le(&file, 2 + SETUP_SIZE + 5);
    buffer_u16le(&file, SETUP_SIZE);
    buffer_extend(&file, SETUP_SIZE);
    buffer_append(&file, "\3\0abc", 5);
    size_t codebook_at = file.size;
    buffer_extend(&file, 8);
    buffer_u32le(&file, (int64_t)codebook_at);
    buffer_u32le(&file, (int64_t)codebook_at + 8);
    seeds_add(seeds, buffer_bytes(&file));
    buffer_free(&file);
}
