/* SHA-256, in which the corpus states its expected values. */
#pragma once
#include "base/buffer.h"

/* Appends the digest of `message` in lower-case hex, and frees the message. */
void sha256_finish(Buffer *message, Buffer *out);
