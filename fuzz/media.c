/* WAV, PNG, DDS, plain text, and our side of the formats that FFmpeg decodes. */
#include "asset/formats/formats.h"
#include "base/endian.h"
#include "base/unicode.h"
#include "codec/png.h"
#include "codec/wav.h"
#include "fuzz/harness/fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Format *const formats[] = {&wav_format,    &png_format, &dds_format,  &bink_format, &bink2_format,
                                            &vorbis_format, &mp3_format, &text_format, NULL};
    fuzz_file(formats, "a.mp3", (Bytes){data, size});
    return 0;
}

static void add_and_empty(Seeds *seeds, Buffer *file) {
    seeds_add(seeds, buffer_bytes(file));
    buffer_free(file);
}

static void write_adpcm(Buffer *file) {
    static const int16_t format[] = {WAV_ADPCM, 1, 8000, 0, 4000, 0, 16, 4, 8, 20, 1, 256, 0};
    buffer_append(file, "RIFF\0\0\0\0WAVEfmt ", 16);
    buffer_u32le(file, sizeof format);
    for (size_t i = 0; i < COUNT_OF(format); i++)
        buffer_u16le(file, format[i]);
    buffer_append(file, "data\40\0\0\0", 8);
    buffer_extend(file, 32)[9] = 0x71;
}

static void write_bink(Buffer *file) {
    static const int header[] = {108, 1, 64, 1, 16, 16, 15, 1, 0, 0, 53, 116};
    buffer_text(file, "BIKi");
    for (size_t i = 0; i < COUNT_OF(header); i++)
        buffer_u32le(file, header[i]);
    buffer_extend(file, 64);
}

static void write_dds(Buffer *file, const char *compression) {
    uint8_t *header = buffer_extend(file, 128 + 64);
    memcpy(header, "DDS |", 6);
    header[12] = header[16] = 7;
    memcpy(header + 84, compression, 5);
}

void fuzz_seeds(Seeds *seeds) {
    Buffer file = {0};
    Sink sink = sink_to_buffer(&file);
    WavWriter wav;
    wav_begin(&wav, &sink, 8000, 2, 4, &(Fault){0});
    wav_write(&wav, (const int16_t[8]){1, -2, 300}, 4, &(Fault){0});
    add_and_empty(seeds, &file);
    write_adpcm(&file);
    add_and_empty(seeds, &file);
    png_encode(&file, (const uint8_t[16]){9, 8, 7, 6}, 2, 2, &(Fault){0});
    add_and_empty(seeds, &file);
    write_dds(&file, "DXT1");
    add_and_empty(seeds, &file);
    write_dds(&file, "DXT5");
    add_and_empty(seeds, &file);
    write_bink(&file);
    add_and_empty(seeds, &file);
    for (int frame = 0; frame < 4; frame++)
        store_u32be(buffer_extend(&file, 96), 0xFFFB14C0); /* silence at 48 kHz and 32 kbit/s */
    add_and_empty(seeds, &file);
    seeds_add(seeds, utf8_bytes("\xEF\xBB\xBFsome words\r\n"));
}
