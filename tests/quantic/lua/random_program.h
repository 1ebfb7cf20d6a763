/* Lua programs made at random, which always end and print what they do. */
#pragma once
#include "base/buffer.h"

void random_program(uint64_t seed, Buffer *out);
