/* Moves a face with a spoken line. The jaw follows the loudness, and the lips take the shape of the vowel that has
 * been reached, if the line's vowels are shared out evenly over its sound. */
#include "base/text.h"
#include "quantic/cast.h"
#include "quantic/scene/clip_writer.h"
#include "quantic/scene/rig.h"

#include <string.h>

typedef struct {
    const uint8_t *loudness;
    size_t ticks;
} Voice;

/* 0 to 1, averaged with that many ticks on each side. */
static float loudness_near(const Voice *voice, size_t tick, size_t reach) {
    float sum = 0;
    for (size_t at = tick - MIN(tick, reach); at <= tick + reach && at < voice->ticks; at++)
        sum += voice->loudness[at];
    return sum / 9 / (float)(2 * reach + 1);
}

static char vowel_at(const char *words, const Voice *voice, size_t tick) {
    char vowels[256] = "a";
    size_t count = 0;
    for (; *words && count < sizeof vowels; words++)
        if (strchr("aeiouy", text_lower_char(*words)))
            vowels[count++] = text_lower_char(*words);
    size_t said = 0;
    size_t whole = 1;
    for (size_t at = 0; at < voice->ticks; at++) {
        said += at < tick ? voice->loudness[at] : 0;
        whole += voice->loudness[at];
    }
    return vowels[said * count / whole];
}

static float share_of_vowels(const char *words, const Voice *voice, size_t tick, const char *vowels) {
    float sum = 0;
    for (size_t at = tick - MIN(tick, 2); at <= tick + 2; at++)
        sum += strchr(vowels, vowel_at(words, voice, at)) ? loudness_near(voice, at, 1) : 0;
    return sum / 4;
}

void demo_face_block(Buffer *out, const char *words, const uint8_t *loudness, size_t ticks, size_t second) {
    Voice voice = {loudness, ticks};
    FaceSamples shapes[SHAPE_BROWS + 1];
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        shapes[i].key = model_key(rig_shapes[i]);
    for (size_t at = 0; at <= QD_FACE_TICKS; at++) {
        size_t tick = second * QD_FACE_TICKS + at;
        float loud = (loudness_near(&voice, tick, 0) + loudness_near(&voice, tick, 1)) / 2;
        shapes[SHAPE_JAW].weights[at] = float_ease(0.1F, 0.85F, loud);
        shapes[SHAPE_WIDE].weights[at] = share_of_vowels(words, &voice, tick, "eiy");
        shapes[SHAPE_ROUND].weights[at] = share_of_vowels(words, &voice, tick, "ou");
        shapes[SHAPE_BROWS].weights[at] = loudness_near(&voice, tick, 8) * (strchr(words, '?') ? 1.4F : 0.7F);
    }
    demo_write_face(out, shapes, COUNT_OF(shapes));
}
