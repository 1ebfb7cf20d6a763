#include "base/limits.h"

#include <inttypes.h>

bool limit_picture(uint64_t width, uint64_t height, const char *file, Fault *fault) {
    if (width > LIMIT_PICTURE_SIDE || height > LIMIT_PICTURE_SIDE)
        return fault_in(fault, file, "a picture of %" PRIu64 "x%" PRIu64 " is over the limit of %d pixels a side",
                        width, height, LIMIT_PICTURE_SIDE);
    if (width * height > LIMIT_PICTURE_PIXELS)
        return fault_in(fault, file, "a picture of %" PRIu64 "x%" PRIu64 " is over the limit of %d million pixels",
                        width, height, LIMIT_PICTURE_PIXELS / 1000000);
    return true;
}

bool limit_movie_frame(uint64_t width, uint64_t height, const char *file, Fault *fault) {
    if (width > LIMIT_MOVIE_SIDE || height > LIMIT_MOVIE_SIDE)
        return fault_in(fault, file, "a movie frame of %" PRIu64 "x%" PRIu64 " is over the limit of %d pixels a side",
                        width, height, LIMIT_MOVIE_SIDE);
    return true;
}

bool limit_in_memory(uint64_t size, const char *file, Fault *fault) {
    if (size > LIMIT_NODE_BYTES)
        return fault_in(fault, file, "%" PRIu64 " bytes are over the limit of 1 GiB in memory", size);
    return true;
}

bool limit_unpacked(uint64_t unpacked, uint64_t stored, uint64_t best_ratio, const char *file, Fault *fault) {
    if (unpacked / best_ratio > stored)
        return fault_in(fault, file,
                        "claims %" PRIu64 " bytes, over the limit of what its %" PRIu64 " stored bytes could yield",
                        unpacked, stored);
    return true;
}
