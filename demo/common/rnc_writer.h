/* Packs with RNC ProPack, greedily and with fixed codes: valid and quick, and larger than the original tool's output.
 */
#pragma once
#include "base/buffer.h"

/* Appends a whole file. The method is 1 or 2. */
void rnc_pack(Bytes plain, int method, Buffer *out);
