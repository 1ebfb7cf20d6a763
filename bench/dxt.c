/* DXT blocks to RGBA, beside libsquish. */
#include "codec/dxt.h"
#include "base/memory.h"
#include "base/random.h"
#include "bench/dxt/squish_bridge.h"
#include "bench/harness/bench.h"

#include <string.h>

enum { SIDE = 512, PICTURE_SIZE = SIDE * SIDE * 4, TARGET = 5 };

typedef struct {
    DxtFormat format;
    CpuLevel level;
    uint8_t *blocks, *ours, *theirs;
} Work;

static void run_ours(void *context) {
    const Work *work = context;
    dxt_decode(work->format, work->blocks, SIDE, SIDE, work->ours, work->level);
}

static void run_squish(void *context) {
    const Work *work = context;
    squish_decode(work->theirs, SIDE, SIDE, work->blocks, work->format == DXT5);
}

static void compare(const char *name, DxtFormat format) {
    size_t size = dxt_size(format, SIDE, SIDE);
    Work work = {format, cpu_level(), memory_alloc(size, 1), memory_alloc(PICTURE_SIZE, 1),
                 memory_alloc(PICTURE_SIZE, 1)};
    Random random = {1};
    for (size_t i = 0; i < size; i++)
        work.blocks[i] = (uint8_t)random_next(&random);
    /* As in real pictures, every block has four colours and eight alphas, so that no branch is hard to foresee. */
    for (uint8_t *block = work.blocks; block < work.blocks + size; block += 8) {
        bool is_alpha = format == DXT5 && (block - work.blocks) % 16 == 0;
        block[is_alpha ? 0 : 1] |= 0x80;
        block[is_alpha ? 1 : 3] &= 0x7F;
    }
    run_ours(&work);
    run_squish(&work);
    bench_require(memcmp(work.ours, work.theirs, PICTURE_SIZE) == 0, "libsquish gives other pixels");
    bench_compare(name, (Contender){"oldhaunt", run_ours, &work}, (Contender){"libsquish", run_squish, &work}, TARGET);
    free(work.blocks);
    free(work.ours);
    free(work.theirs);
}

int main(void) {
    squish_use_one_thread();
    compare("DXT1 to RGBA", DXT1);
    compare("DXT5 to RGBA", DXT5);
    return 0;
}
