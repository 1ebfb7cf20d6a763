/* What game data may ask of us. Anything larger is refused at once, with the limit named. */
#pragma once
#include "base/fault.h"

enum {
    LIMIT_ARCHIVE_DEPTH = 8,
    LIMIT_PICTURE_SIDE = 16384,
    LIMIT_PICTURE_PIXELS = 64000000,
    LIMIT_MOVIE_SIDE = 4096,
    LIMIT_NODE_BYTES = 1 << 30,
    LIMIT_MAP_SIDE = 256,
    LIMIT_SCRIPT_DEPTH = 200,
    LIMIT_SCRIPT_STEPS = 50000000,
    LIMIT_LUA_HEAP = 512 << 20,
    LIMIT_THINGS = 100000,
};

/* Each is false, with a fault that names file and limit, when the size is too large. */
bool limit_picture(uint64_t width, uint64_t height, const char *file, Fault *fault);
bool limit_movie_frame(uint64_t width, uint64_t height, const char *file, Fault *fault);
bool limit_in_memory(uint64_t size, const char *file, Fault *fault);
/* For a codec that cannot expand its input more than best_ratio times. */
bool limit_unpacked(uint64_t unpacked, uint64_t stored, uint64_t best_ratio, const char *file, Fault *fault);
