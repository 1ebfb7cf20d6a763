#include "bench/dxt/squish_bridge.h"

#include <dlfcn.h>
#include <squish.h>

/* Debian's build spreads a picture over every core, and ours is measured on one. */
void squish_use_one_thread() {
    auto set_count = reinterpret_cast<void (*)(int)>(dlsym(RTLD_DEFAULT, "omp_set_num_threads"));
    if (set_count)
        set_count(1);
}

void squish_decode(unsigned char *rgba, int width, int height, const void *blocks, int is_dxt5) {
    squish::DecompressImage(rgba, width, height, blocks, is_dxt5 ? squish::kDxt5 : squish::kDxt1);
}
