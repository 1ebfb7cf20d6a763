/* The files of a BigFile set that stand alone: both indexes, lists of names, and segs streams. */
#include "base/unicode.h"
#include "demo/quantic/archive.h"
#include "fuzz/harness/fuzz.h"
#include "quantic/formats/archive/segs.h"
#include "quantic/formats/formats.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_file(qd_formats, "BigFile_WIN.idx", (Bytes){data, size});
    fuzz_file(qd_formats, "BigFile_WIN.dbg", (Bytes){data, size});
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    DemoArchive *archive = demo_archive_open();
    demo_object(archive, 0, (QdRef){QD_TYPE_GAME_MANAGER, 2}, "MANAGER");
    demo_object(archive, 1, (QdRef){QD_TYPE_SCENE, 3}, "SCENE");
    DemoSet set;
    demo_archive_finish(archive, &set);
    seeds_add(seeds, buffer_bytes(&set.idx));
    seeds_add(seeds, buffer_bytes(&set.idm));
    seeds_add(seeds, buffer_bytes(&set.names));
    demo_set_free(&set);
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        Buffer segs = {0};
        qd_segs_pack(&segs, utf8_bytes("rain, rain, rain, rain, rain, rain, rain, rain, rain, rain"), big_endian);
        seeds_add(seeds, buffer_bytes(&segs));
        buffer_free(&segs);
    }
}
