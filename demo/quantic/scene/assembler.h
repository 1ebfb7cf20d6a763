/* Makes CGB programs from the notation that `cat --as text` prints, and packs them with our dictionary compression. */
#pragma once
#include "base/buffer.h"

/* The text must be well formed. */
void demo_assemble(const char *text, Buffer *out);
void demo_pack_phrases(Bytes plain, Buffer *out);
