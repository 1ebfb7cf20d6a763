/* Between RGBA and 4:2:0 video, by ITU-R BT.601 with its limited range. A chroma plane is half the size each way,
 * rounded up. */
#pragma once
#include "base/common.h"

static inline int yuv_chroma_side(int side) {
    return (side + 1) / 2;
}

void yuv_to_rgba(const uint8_t *const planes[3], const int strides[3], int width, int height, uint8_t *out);
/* Writes the three planes one after the other, without padding. */
void yuv_from_rgba(const uint8_t *rgba, int width, int height, uint8_t *out);
