/* RNC method 1 against libancient, both verifying both checksums. */
#include "codec/rnc.h"
#include "base/array.h"
#include "base/random.h"
#include "bench/harness/bench.h"
#include "bench/rnc/peer.h"
#include "common/rnc_writer.h"
#include "system/file.h"

typedef struct {
    Arena arena;
    ARRAY(Bytes) files;
} Work;

static void run_ours(void *context) {
    ARRAY_EACH (const Bytes, file, &((Work *)context)->files) {
        Buffer plain = {0};
        rnc_unpack(*file, "land view", &plain, &(Fault){0});
        buffer_free(&plain);
    }
}

static void run_peer(void *context) {
    ARRAY_EACH (const Bytes, file, &((Work *)context)->files)
        peer_unpack(file->data, file->size, NULL, 0);
}

static void add_packed_land_view(void *context, const char *campaign) {
    Work *work = context;
    char *path = bench_corpus(arena_format(&work->arena, "keeper/landview/%s/rgmap00.raw", campaign));
    Bytes file = {0};
    if (path && file_load(path, &work->arena, &file, &(Fault){0}) && rnc_is_packed(file))
        ARRAY_PUSH(&work->files, file);
    free(path);
}

/* Dithered shades, as a painted picture has. */
static void add_made_picture(Work *work) {
    Random random = {1};
    Buffer plain = {0};
    Buffer packed = {0};
    for (int i = 0; i < 1280 * 960; i++)
        buffer_u8(&plain, i % 1280 / 40 + i / 1280 / 60 * 8 + random_below(&random, 4));
    rnc_pack(buffer_bytes(&plain), 1, &packed);
    ARRAY_PUSH(&work->files, (Bytes){arena_copy(&work->arena, packed.data, packed.size), packed.size});
    buffer_free(&plain);
    buffer_free(&packed);
}

int main(void) {
    Work work = {0};
    char *folder = bench_corpus("keeper/landview");
    if (folder)
        folder_list(folder, add_packed_land_view, &work, &(Fault){0});
    else
        add_made_picture(&work);
    bench_require(work.files.count > 0, "no packed land view was found");
    ARRAY_EACH (const Bytes, file, &work.files) {
        Buffer plain = {0};
        bench_require(rnc_unpack(*file, "land view", &plain, &(Fault){0}) &&
                          peer_unpack(file->data, file->size, plain.data, plain.size),
                      "RNC: the two outputs differ");
        buffer_free(&plain);
    }
    bench_compare(folder ? "RNC, fan-made land views, both checksums" : "RNC, a generated picture, both checksums",
                  (Contender){"oldhaunt", run_ours, &work}, (Contender){"libancient", run_peer, &work}, 2.5);
    free(folder);
    ARRAY_FREE(&work.files);
    arena_free(&work.arena);
    return 0;
}
