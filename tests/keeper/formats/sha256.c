#include "keeper/formats/sha256.h"

#include "base/endian.h"

#include <math.h>
#include <string.h>

enum { ROUNDS = 64, BLOCK = 64, WORDS = 8 };

static uint32_t rotate(uint32_t x, int by) {
    return x >> by | x << (32 - by);
}

/* The standard's constants are the fractions of the first primes' square and cube roots. */
static void root_fractions(double (*root)(double), uint32_t *out, int count) {
    for (int number = 2; count > 0; number++) {
        int divisor = 2;
        while (number % divisor)
            divisor++;
        if (divisor == number) {
            *out++ = (uint32_t)(fmod(root(number), 1) * 4294967296.0);
            count--;
        }
    }
}

static void add_block(uint32_t state[WORDS], const uint32_t constants[ROUNDS], const uint8_t *block) {
    uint32_t w[ROUNDS];
    for (size_t i = 0; i < ROUNDS; i++)
        w[i] = i < 16 ? load_u32be(block + 4 * i)
                      : w[i - 16] + w[i - 7] + (rotate(w[i - 15], 7) ^ rotate(w[i - 15], 18) ^ w[i - 15] >> 3) +
                            (rotate(w[i - 2], 17) ^ rotate(w[i - 2], 19) ^ w[i - 2] >> 10);
    uint32_t window[ROUNDS + WORDS]; /* the eight working words slide down it */
    uint32_t *v = memcpy(window + ROUNDS, state, WORDS * sizeof *state);
    for (int i = 0; i < ROUNDS; i++, v--) {
        uint32_t sum = v[7] + (rotate(v[4], 6) ^ rotate(v[4], 11) ^ rotate(v[4], 25)) +
                       ((v[4] & v[5]) ^ (~v[4] & v[6])) + constants[i] + w[i];
        v[-1] = sum + (rotate(v[0], 2) ^ rotate(v[0], 13) ^ rotate(v[0], 22)) +
                ((v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]));
        v[3] += sum;
    }
    for (int i = 0; i < WORDS; i++)
        state[i] += v[i];
}

void sha256_finish(Buffer *message, Buffer *out) {
    uint32_t state[WORDS];
    uint32_t constants[ROUNDS];
    root_fractions(sqrt, state, WORDS);
    root_fractions(cbrt, constants, ROUNDS);
    uint64_t bits = (uint64_t)message->size * 8;
    buffer_u8(message, 0x80);
    buffer_extend(message, (2 * BLOCK - 8 - message->size % BLOCK) % BLOCK);
    buffer_u64be(message, bits);
    for (size_t at = 0; at < message->size; at += BLOCK)
        add_block(state, constants, message->data + at);
    for (int i = 0; i < WORDS; i++)
        buffer_format(out, "%08x", state[i]);
    buffer_free(message);
}
