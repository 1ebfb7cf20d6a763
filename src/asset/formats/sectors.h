/* The data inside a CD's raw sectors, which wrap each 2,048 bytes in a sync pattern, an address and error codes. */
#pragma once
#include "base/source.h"

enum { SECTOR_DATA_SIZE = 2048, SECTOR_MODE_2_SIZE = 2336, SECTOR_RAW_SIZE = 2352, SECTOR_SUBCODE_SIZE = 2448 };

bool sector_has_sync(Bytes head);
/* A source of the data alone, mode 1 or mode 2. `sector_size` is one of the above. Keeps `image` alive. */
Source *sectors_open(Source *image, size_t sector_size);
