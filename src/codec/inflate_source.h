/* Reads a raw deflate stream of any length at any offset. Nothing is unpacked before it is asked for. The decoder's
 * state is kept at intervals on the way, so going back costs one interval and not the whole stream. */
#pragma once
#include "base/source.h"

/* `size` is the unpacked size. Keeps `packed` alive. NULL if `packed` could not yield that much. */
Source *inflate_source_open(Source *packed, uint64_t size, const char *name, Fault *fault);

/* The same bytes as `plain`, which it keeps alive. Reading them from start to end verifies their CRC-32. */
Source *crc_source_open(Source *plain, uint32_t crc);
