/* PNG to and from 8-bit RGBA, top row first. */
#pragma once
#include "base/buffer.h"
#include "base/fault.h"

bool png_encode(Buffer *out, const uint8_t *rgba, int width, int height, Fault *fault);
/* The caller frees the pixels. NULL on a fault. */
uint8_t *png_decode(Bytes png, const char *file, int *width, int *height, Fault *fault);
