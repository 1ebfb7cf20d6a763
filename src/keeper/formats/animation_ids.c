/* What the retail program knows about animation numbers and the files do not say. */
#include "keeper/formats/sprites.h"

enum { GLOW_RAMP_ROWS = 8 };

typedef struct {
    int16_t first, last, step;
    int16_t to_overhead;
} Pairing;

/* The first row that holds an id applies. Ids in no row serve both views. */
static const Pairing pairings[] = {
    {96, 96, 1, 0},   {112, 112, 1, 0},  {116, 118, 2, 0},  {122, 122, 1, 0}, {0, 774, 2, 1},   {776, 776, 1, 3},
    {777, 777, 1, 1}, {789, 795, 2, -1}, {804, 818, 2, -1}, {819, 820, 1, 2}, {825, 825, 1, 1}, {836, 836, 1, 3},
    {837, 837, 1, 1}, {840, 841, 1, 2},  {844, 846, 1, 3},  {861, 861, 1, 1}, {867, 869, 1, 3}, {873, 875, 1, 3},
    {879, 881, 1, 3}, {885, 887, 1, 3},  {892, 892, 1, -1}, {893, 896, 1, 4}, {901, 905, 2, 1}, {922, 922, 1, 1},
    {930, 934, 2, 1}, {936, 940, 1, 5},  {946, 962, 2, 1},
};

static const struct {
    int16_t first, last;
} glowing[] = {
    {112, 113}, {116, 119}, {776, 776}, {779, 779}, {798, 802}, {823, 824},
    {850, 860}, {863, 866}, {917, 918}, {964, 964}, {966, 969},
};

/* What each row of a ramp adds, in 6-bit channels: grey, orange, red, blue, green. */
static const uint8_t glow_steps[][3] = {{4, 4, 4}, {7, 4, 0}, {6, 1, 1}, {2, 2, 6}, {2, 6, 2}};

int animation_overhead(int first_person) {
    for (size_t i = 0; i < COUNT_OF(pairings); i++) {
        const Pairing *row = &pairings[i];
        if (first_person >= row->first && first_person <= row->last && (first_person - row->first) % row->step == 0)
            return first_person + row->to_overhead;
    }
    return first_person;
}

bool animation_glows(int animation) {
    for (size_t i = 0; i < COUNT_OF(glowing); i++)
        if (animation >= glowing[i].first && animation <= glowing[i].last)
            return true;
    return false;
}

void glow_colour(uint8_t pixel, uint8_t rgb[3]) {
    bool in_table = pixel >= 1 && pixel <= COUNT_OF(glow_steps) * GLOW_RAMP_ROWS;
    int row = pixel - 1;
    for (int channel = 0; channel < 3; channel++)
        rgb[channel] = (uint8_t)(in_table ? 4 * (row % GLOW_RAMP_ROWS) * glow_steps[row / GLOW_RAMP_ROWS][channel] : 0);
}
