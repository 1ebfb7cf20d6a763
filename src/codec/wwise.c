#include "codec/wwise.h"

#include "base/bits.h"
#include "codec/wav.h"

#include <string.h>

enum { RIFF_HEADER_SIZE = 12, FORMAT_AT = 20, CODING_VORBIS = 0xFFFF, FORMAT_SIZE = 66, MOST_CHANNELS = 2 };
/* In the format chunk. */
enum { CHANNELS_AT = 2, FRAMES_AT = 24, SETUP_OFFSET_AT = 40, BLOCK_SIZES_AT = 64 };

bool wwise_is_vorbis(Bytes riff) {
    return wav_recognise(riff) && riff.size >= FORMAT_AT + 2 && load_u16le(riff.data + FORMAT_AT) == CODING_VORBIS;
}

/* Unlike other RIFF files, these do not pad a chunk to an even size. */
static Reader find_chunk(Reader file, const char *tag) {
    reader_seek(&file, RIFF_HEADER_SIZE);
    for (;;) {
        const uint8_t *found = reader_take(&file, 4);
        Reader body = reader_part(&file, reader_u32le(&file));
        if (!reader_ok(&file) || memcmp(found, tag, 4) == 0)
            return body;
    }
}

static Bytes take_packet(Reader *r) {
    size_t size = reader_u16le(r);
    const uint8_t *data = reader_take(r, size);
    return (Bytes){data, data ? size : 0};
}

/* Returns where in the data the setup lies, and leaves the packets at the first of sound. */
static uint32_t read_format(Reader *r, WwiseVorbis *out) {
    VorbisHeaders *headers = &out->headers;
    if (r->size != FORMAT_SIZE)
        reader_fail(r, "this Wwise Vorbis has a format chunk of %zu bytes; only %d is known", r->size, FORMAT_SIZE);
    reader_seek(r, CHANNELS_AT);
    headers->channels = reader_u16le(r);
    uint32_t rate = reader_u32le(r);
    if (headers->channels < 1 || headers->channels > MOST_CHANNELS || rate < 1 || rate > WAV_MAX_RATE)
        reader_fail(r, "%d channels at %u samples a second are not read", headers->channels, (unsigned)rate);
    headers->rate = (int)rate;
    reader_seek(r, FRAMES_AT);
    out->frames = reader_u32le(r);
    reader_seek(r, SETUP_OFFSET_AT);
    uint32_t setup_at = reader_u32le(r);
    reader_seek(&out->packets, reader_u32le(r));
    reader_seek(r, BLOCK_SIZES_AT);
    headers->short_block = reader_u8(r);
    headers->long_block = reader_u8(r);
    return setup_at;
}

bool wwise_open(Bytes riff, Bytes library, const char *file, WwiseVorbis *out, Fault *fault) {
    Reader whole = reader_over(riff, file, fault);
    Reader format = find_chunk(whole, "fmt ");
    *out = (WwiseVorbis){.packets = find_chunk(whole, "data")};
    Reader data = out->packets;
    reader_seek(&data, read_format(&format, out));
    Bytes packed = take_packet(&data);
    const char *flaw = fault->failed ? NULL : wwise_restore_setup(out, packed, library);
    out->headers.setup = buffer_bytes(&out->setup);
    return flaw ? reader_fail(&data, "%s", flaw) : !fault->failed;
}

/* Where there are two sizes of block, Wwise drops a packet's type and the sizes of a long block's neighbours. The
 * decoder does not look at the next one's. */
static void restore_packet(WwiseVorbis *wwise, Bytes packet, Buffer *out) {
    BitReader in = {packet.data, packet.size, 0};
    BitWriter bits = {*out, 0};
    uint32_t mode = bits_read(&in, wwise->mode_bits);
    bool is_long = wwise->long_modes >> mode & 1;
    bits_write(&bits, mode << 1, 1 + wwise->mode_bits);
    bits_write(&bits, wwise->was_long, is_long ? 2 : 0);
    wwise->was_long = is_long;
    bits_write(&bits, bits_read(&in, 8 - wwise->mode_bits), 8 - wwise->mode_bits);
    for (size_t i = 1; i < packet.size; i++)
        bits_write(&bits, packet.data[i], 8);
    *out = bits.bytes;
}

bool wwise_next_packet(WwiseVorbis *wwise, Buffer *out, Fault *fault) {
    wwise->packets.fault = fault;
    Bytes packet = {0};
    while (packet.size == 0 && reader_left(&wwise->packets) > 0 && !fault->failed)
        packet = take_packet(&wwise->packets);
    buffer_truncate(out, 0);
    if (packet.size > 0 && wwise->headers.short_block != wwise->headers.long_block)
        restore_packet(wwise, packet, out);
    else
        buffer_append(out, packet.data, packet.size);
    return packet.size > 0;
}

void wwise_free(WwiseVorbis *wwise) {
    buffer_free(&wwise->setup);
}
