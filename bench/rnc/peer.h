/* libancient, behind a C function. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Unpacks with both checksums verified. Where `expected` is not NULL, says whether the output equals it. */
bool peer_unpack(const uint8_t *file, size_t size, const uint8_t *expected, size_t expected_size);

#ifdef __cplusplus
}
#endif
