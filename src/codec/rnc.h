/* RNC ProPack, methods 1 and 2. Both checksums are verified; bad input is a fault with its offset. */
#pragma once
#include "base/buffer.h"
#include "base/fault.h"

enum { RNC_HEADER_SIZE = 18 };

bool rnc_is_packed(Bytes file);
/* Appends the unpacked bytes. After a fault the buffer's contents mean nothing. */
bool rnc_unpack(Bytes file, const char *name, Buffer *out, Fault *fault);
/* CRC-16/ARC, as the header holds it. */
uint16_t rnc_checksum(Bytes bytes);
