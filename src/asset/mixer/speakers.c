#include "asset/mixer/speakers.h"

#include <math.h>

#define HALF_POWER 0.70710678F
#define QUARTER_TURN 1.57079633F

/* As a balance control: the middle leaves both sides unchanged, and turning it only lowers the far side. */
static void balance(float pan, float *left, float *right) {
    float far_side = fabsf(pan) < 1 ? cosf(pan * QUARTER_TURN) : 0;
    *left = pan > 0 ? far_side : 1;
    *right = pan < 0 ? far_side : 1;
}

/* At constant power between the two speakers on either side of the direction. */
static void surround_direction(SoundPosition position, float *gains) {
    static const struct {
        int speaker;
        float degrees;
    } ring[] = {{SPEAKER_RS, -250}, {SPEAKER_LS, -110}, {SPEAKER_L, -30}, {SPEAKER_C, 0},
                {SPEAKER_R, 30},    {SPEAKER_RS, 110},  {SPEAKER_LS, 250}};
    float degrees = atan2f(position.x, position.z) / QUARTER_TURN * 90;
    size_t after = 1;
    while (after + 1 < COUNT_OF(ring) && ring[after].degrees < degrees)
        after++;
    float share = (degrees - ring[after - 1].degrees) / (ring[after].degrees - ring[after - 1].degrees);
    gains[ring[after - 1].speaker] = cosf(share * QUARTER_TURN);
    gains[ring[after].speaker] = sinf(share * QUARTER_TURN);
}

/* The square of what is left of the range: steep nearby, as in nature, yet reaching silence without a step. */
static float distance_gain(const VoiceSettings *settings, float distance) {
    if (!(distance < settings->silent_beyond))
        return 0;
    if (distance <= settings->full_within)
        return 1;
    float left = (settings->silent_beyond - distance) / (settings->silent_beyond - settings->full_within);
    return left * left;
}

static void route_from_position(const VoiceSettings *settings, int channels, int speakers, Routing *routing) {
    SoundPosition at = settings->position;
    float distance = sqrtf(at.x * at.x + at.y * at.y + at.z * at.z);
    float gain = distance_gain(settings, distance) / (float)channels;
    if (gain == 0)
        return;
    float gains[SPEAKER_COUNT] = {0};
    if (speakers == 2)
        balance(distance > 0 ? at.x / distance : 0, &gains[SPEAKER_L], &gains[SPEAKER_R]);
    else
        surround_direction(at, gains);
    for (int channel = 0; channel < channels; channel++)
        for (int speaker = 0; speaker < speakers; speaker++)
            routing->gains[channel][speaker] = gains[speaker] * gain;
}

/* ITU-R BS.775, with a little of the bass that it would drop. */
static void fold_down(float *gains) {
    float middle = gains[SPEAKER_C] * HALF_POWER + gains[SPEAKER_LFE] * 0.25F;
    gains[SPEAKER_L] += middle + gains[SPEAKER_LS] * HALF_POWER;
    gains[SPEAKER_R] += middle + gains[SPEAKER_RS] * HALF_POWER;
}

static int speaker_of_channel(int channel, int channels) {
    bool has_bass = channels >= SPEAKER_COUNT;
    bool has_centre = has_bass || channels % 2 == 1;
    if (channel < SPEAKER_C || has_bass || (has_centre && channel == SPEAKER_C))
        return channel;
    return channel == channels - 1 ? SPEAKER_RS : SPEAKER_LS;
}

static void route_by_channel(const VoiceSettings *settings, int channels, int speakers, Routing *routing) {
    float left;
    float right;
    balance(settings->pan, &left, &right);
    for (int channel = 0; channel < channels; channel++) {
        float *gains = routing->gains[channel];
        if (channels > 1)
            gains[speaker_of_channel(channel, channels)] = 1;
        else if (speakers > 2 && settings->bus == BUS_SPEECH && settings->pan == 0)
            gains[SPEAKER_C] = 1;
        else
            gains[SPEAKER_L] = gains[SPEAKER_R] = 1;
        if (speakers == 2)
            fold_down(gains);
        gains[SPEAKER_L] *= left;
        gains[SPEAKER_LS] *= left;
        gains[SPEAKER_R] *= right;
        gains[SPEAKER_RS] *= right;
    }
}

Routing speakers_route(const VoiceSettings *settings, int channels, int speakers, float gain) {
    Routing routing = {0};
    if (settings->silent_beyond > 0)
        route_from_position(settings, channels, speakers, &routing);
    else
        route_by_channel(settings, channels, speakers, &routing);
    for (int channel = 0; channel < channels; channel++)
        for (int speaker = 0; speaker < speakers; speaker++)
            routing.gains[channel][speaker] *= gain;
    return routing;
}
