/* The frame codec spelt out a bit and a byte at a time: what the fast decoder is tested and measured against. It trusts
 * its input, which must be little-endian and refer to nothing outside the picture's margin of four rows. */
#pragma once
#include "base/common.h"

typedef struct {
    const uint8_t *at;
    unsigned bit; /* within that byte, from the top */
} PlainCode;

static inline unsigned plain_bit(PlainCode *code) {
    unsigned bit = *code->at >> (7 - code->bit) & 1;
    code->at += code->bit == 7;
    code->bit = (code->bit + 1) % 8;
    return bit;
}

static inline int plain_delta(PlainCode *code) {
    int zeros = 0;
    while (zeros < 8 && !plain_bit(code))
        zeros++;
    if (zeros < 8)
        return zeros == 0 || plain_bit(code) ? zeros : -zeros;
    int byte = 0;
    for (int i = 0; i < 8; i++)
        byte = byte * 2 + (int)plain_bit(code);
    return byte;
}

static inline int plain_run(PlainCode *code, uint8_t *out, const uint8_t *reference) {
    int kind = *code->at & 7;
    int count = *code->at++ >> 3;
    count = count ? count : 32 + *code->at++;
    int operand = kind == 0 || kind >= 6 ? *code->at++ : 0;
    operand += kind == 7 ? *code->at++ * 256 : 0;
    for (int i = 0; i < count; i++)
        switch (kind) {
        case 0: out[i] = (uint8_t)(i ? out[i - 1] + plain_delta(code) : operand); break;
        case 1: out[i] = (uint8_t)(reference[i] + plain_delta(code)); break;
        case 2: break;
        case 3: out[i] = reference[i]; break;
        case 4: out[i] = out[i - 1]; break;
        case 5: out[i] = *code->at++; break;
        case 6: out[i] = (uint8_t)operand; break;
        default: out[i] = out[i - operand];
        }
    code->at += code->bit > 0;
    code->bit = 0;
    return count;
}

static inline void plain_frame(const uint8_t *frame, uint8_t *pixels) {
    static const int rows_away[] = {0, 0, -4, -3, -2, -1, 1, 2, 3, 4, 0, -4, -3, -2, -1, 1, 2, 3, 4};
    int height = frame[0] + frame[1] * 256;
    int width = frame[2] + frame[3] * 256;
    PlainCode code = {frame + 4};
    for (int y = 0; y < height; y++, pixels += width) {
        int mode = *code.at++ / 4;
        const uint8_t *reference = pixels + (ptrdiff_t)rows_away[mode] * width;
        for (int x = 0; x < width;)
            if (mode >= 2 && mode <= 9) {
                x += plain_run(&code, pixels + x, reference + x);
            } else {
                pixels[x] = mode == 1 ? *code.at++ : reference[x];
                x++;
            }
    }
}
