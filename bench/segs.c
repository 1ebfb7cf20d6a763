/* Unpacking 64 MiB of segs, beside bare libdeflate and zlib on the same segments. */
#include "quantic/formats/archive/segs.h"
#include "base/endian.h"
#include "base/random.h"
#include "bench/harness/bench.h"

#include <libdeflate.h>
#include <string.h>
#include <zlib.h>

enum { SIZE = 64 << 20, SEGMENTS = SIZE / QD_SEGMENT_SIZE };

typedef struct {
    Buffer packed;
    uint8_t *out;
    int workers;
} Job;

/* Like a mesh: slowly changing floats, small indices and repeated records. It packs to about half. */
static void make_plain(Buffer *out) {
    Random random = {1};
    for (float height = 0; out->size < SIZE;) {
        height += (float)(random_below(&random, 64) - 32) / 64;
        buffer_f32be(out, height);
        buffer_f32be(out, (float)random_below(&random, 256) / 8);
        buffer_u16be(out, (int64_t)out->size / 1024 + random_below(&random, 8));
        buffer_append(out, "\0\0\x3f\x80\xff\xff", 6);
    }
}

static Bytes segment_at(const Job *job, size_t index) {
    const uint8_t *row = job->packed.data + QD_SEGS_HEADER_SIZE + index * QD_SEGS_ROW_SIZE;
    return (Bytes){job->packed.data + qd_segs_data_start(SEGMENTS) + (load_u32be(row + 4) & ~1U), load_u16be(row)};
}

static void with_ours(void *context) {
    const Job *job = context;
    Fault fault = {0};
    Source *packed = source_of_bytes(buffer_bytes(&job->packed), "segs");
    Source *plain = qd_segs_open(packed, job->workers, &fault);
    bench_require(plain && source_read(plain, 0, job->out, SIZE, &fault), fault.message);
    source_release(plain);
    source_release(packed);
}

static void with_libdeflate(void *context) {
    const Job *job = context;
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    for (size_t i = 0; i < SEGMENTS; i++) {
        Bytes segment = segment_at(job, i);
        libdeflate_deflate_decompress(inflater, segment.data, segment.size, job->out + i * QD_SEGMENT_SIZE,
                                      QD_SEGMENT_SIZE, NULL);
    }
    libdeflate_free_decompressor(inflater);
}

static void with_zlib(void *context) {
    const Job *job = context;
    z_stream stream = {0};
    inflateInit2(&stream, -MAX_WBITS);
    for (size_t i = 0; i < SEGMENTS; i++) {
        Bytes segment = segment_at(job, i);
        stream.next_in = (Bytef *)(uintptr_t)segment.data;
        stream.avail_in = (uInt)segment.size;
        stream.next_out = job->out + i * QD_SEGMENT_SIZE;
        stream.avail_out = QD_SEGMENT_SIZE;
        inflate(&stream, Z_FINISH);
        inflateReset(&stream);
    }
    inflateEnd(&stream);
}

int main(void) {
    Buffer plain = {0};
    make_plain(&plain);
    Job one = {.out = NEW_ARRAY(uint8_t, SIZE), .workers = 1};
    qd_segs_pack(&one.packed, buffer_bytes(&plain), true);
    Job two = {one.packed, one.out, 2};
    const Contender all[] = {{"oldhaunt", with_ours, &one},
                             {"oldhaunt", with_ours, &two},
                             {"libdeflate", with_libdeflate, &one},
                             {"zlib", with_zlib, &one}};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        memset(one.out, 0, SIZE);
        all[i].run(all[i].context);
        bench_require(memcmp(one.out, plain.data, SIZE) == 0, "the unpacked bytes differ");
    }
    bench_compare("segs, 64 MiB, one thread", all[0], all[2], 0.9);
    bench_compare("segs, 64 MiB, one thread", all[0], all[3], 1);
    bench_compare("segs, 64 MiB, two threads", all[1], (Contender){"our one thread", with_ours, &one}, 1.7);
    free(one.out);
    buffer_free(&one.packed);
    buffer_free(&plain);
    return 0;
}
