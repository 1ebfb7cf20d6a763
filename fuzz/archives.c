/* Zip archives, disc images and cue sheets. */
#include "asset/formats/formats.h"
#include "base/endian.h"
#include "base/unicode.h"
#include "codec/deflate.h"
#include "fuzz/harness/fuzz.h"

#include <string.h>

enum { SECTOR = 2048, RAW_SECTOR = 2352, SYSTEM_SECTORS = 16, ROOT_SECTOR = 18, ROOT_RECORD_AT = 156 };

/* The empty sectors at the start of a disc are left out of the input, so that no mutation is wasted on them. */
static void fuzz_disc(Bytes input, bool raw) {
    Buffer disc = {0};
    Buffer wrapped = {0};
    buffer_extend(&disc, SYSTEM_SECTORS * SECTOR);
    buffer_append(&disc, input.data, input.size);
    buffer_align(&disc, SECTOR);
    for (size_t at = 0; raw && at < disc.size; at += SECTOR) {
        uint8_t *sector = buffer_extend(&wrapped, RAW_SECTOR);
        memset(sector + 1, 0xFF, 10);
        sector[15] = 1;
        memcpy(sector + 16, disc.data + at, SECTOR);
    }
    fuzz_file((const Format *const[]){&raw_disc_format, &iso_format, NULL}, "a.iso",
              buffer_bytes(raw ? &wrapped : &disc));
    buffer_free(&disc);
    buffer_free(&wrapped);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_file((const Format *const[]){&zip_format, &cue_format, NULL}, "a.cue", (Bytes){data, size});
    fuzz_disc((Bytes){data, size}, size % 2);
    return 0;
}

static uint8_t *write_record(uint8_t *record, const char *name, uint32_t sector, bool is_folder) {
    size_t length = MAX(strlen(name), 1);
    record[0] = (uint8_t)((34 + length) & ~(size_t)1);
    store_u32le(record + 2, sector);
    store_u32le(record + 10, is_folder ? SECTOR : 9);
    record[25] = is_folder ? 2 : 0;
    record[32] = (uint8_t)length;
    memcpy(record + 33, name, length);
    return record + record[0];
}

static void add_disc_seed(Seeds *seeds) {
    uint8_t disc[4][SECTOR] = {"\1CD001\1", "\377CD001\1"};
    store_u16le(disc[0] + 128, SECTOR);
    write_record(disc[0] + ROOT_RECORD_AT, "", ROOT_SECTOR, true);
    uint8_t *next = write_record(disc[2], "", ROOT_SECTOR, true);
    write_record(write_record(next, "A.TXT;1", ROOT_SECTOR, false), "SUB", ROOT_SECTOR + 1, true);
    write_record(disc[3], "B.BIN;1", ROOT_SECTOR, false);
    seeds_add(seeds, (Bytes){disc[0], 3 * SECTOR + 64});
}

static void describe_member(Buffer *zip, Bytes plain, Bytes packed) {
    buffer_u32le(zip, 20);
    buffer_u16le(zip, 8);
    buffer_u32le(zip, 0);
    buffer_u32le(zip, deflate_crc32(0, plain));
    buffer_u32le(zip, (int64_t)packed.size);
    buffer_u32le(zip, (int64_t)plain.size);
    buffer_u32le(zip, 3);
}

static void add_zip_seed(Seeds *seeds) {
    Bytes plain = utf8_bytes("again and again and again and again");
    Buffer packed = {0};
    Buffer zip = {0};
    deflate_pack(&packed, plain, DEFLATE_RAW, 6);
    buffer_text(&zip, "PK\3\4");
    describe_member(&zip, plain, buffer_bytes(&packed));
    buffer_text(&zip, "a/b");
    buffer_append(&zip, packed.data, packed.size);
    int64_t directory = (int64_t)zip.size;
    buffer_text(&zip, "PK\1\2\24\3");
    describe_member(&zip, plain, buffer_bytes(&packed));
    buffer_extend(&zip, 14);
    buffer_text(&zip, "a/b");
    int64_t end = (int64_t)zip.size;
    buffer_append(&zip, "PK\5\6\0\0\0\0\1\0\1\0", 12);
    buffer_u32le(&zip, end - directory);
    buffer_u32le(&zip, directory);
    buffer_u16le(&zip, 0);
    seeds_add(seeds, buffer_bytes(&zip));
    buffer_free(&zip);
    buffer_free(&packed);
}

void fuzz_seeds(Seeds *seeds) {
    add_disc_seed(seeds);
    add_zip_seed(seeds);
    seeds_add(seeds, utf8_bytes("FILE \"a b.bin\" BINARY\n TRACK 01 MODE2/2352\n INDEX 01 00:00:00\n"
                                " TRACK 02 AUDIO\n INDEX 00 00:01:00\n INDEX 01 00:03:00\nFILE c.wav WAVE\n"));
}
