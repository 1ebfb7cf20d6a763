#include "dreamfactory/game/world/angles.h"

#include <stdlib.h>

static const int16_t quarter_of_sines[DF_QUARTER_TURN + 1] = {
    0,     402,   804,   1205,  1606,  2006,  2404,  2801,  3196,  3590,  3981,  4370,  4756,
    5139,  5520,  5897,  6270,  6639,  7005,  7366,  7723,  8076,  8423,  8765,  9102,  9434,
    9760,  10080, 10394, 10702, 11003, 11297, 11585, 11866, 12140, 12406, 12665, 12916, 13160,
    13395, 13623, 13842, 14053, 14256, 14449, 14635, 14811, 14978, 15137, 15286, 15426, 15557,
    15679, 15791, 15893, 15986, 16069, 16143, 16207, 16261, 16305, 16340, 16364, 16379, 16384};

int df_sine(int angle) {
    int within = angle & (DF_HALF_TURN - 1);
    int size = quarter_of_sines[MIN(within, DF_HALF_TURN - within)];
    return angle & DF_HALF_TURN ? -size : size;
}

int df_cosine(int angle) {
    return df_sine((angle & DF_ANGLE_MASK) + DF_QUARTER_TURN);
}

int df_bearing(DfPlace from, DfPlace to) {
    int64_t dx = to.x - from.x;
    int64_t dy = to.y - from.y;
    int best = 0;
    int64_t least = INT64_MAX;
    for (int angle = 0; angle <= DF_QUARTER_TURN; angle++) {
        int64_t aside = llabs(llabs(dy) * df_cosine(angle) - llabs(dx) * df_sine(angle));
        if (aside >= least)
            break;
        least = aside;
        best = angle;
    }
    best = dx < 0 ? DF_HALF_TURN - best : best;
    return (dy < 0 ? -best : best) & DF_ANGLE_MASK;
}

int df_angle_between(int a, int b) {
    int forward = (b - a) & DF_ANGLE_MASK;
    return MIN(forward, DF_FULL_TURN - forward);
}

/* The original crosses zero by 255 and not 256. */
int df_turn(int from, int to, int step) {
    if (df_angle_between(from, to) <= step)
        return to;
    int next = ((to - from) & DF_ANGLE_MASK) <= DF_HALF_TURN ? from + step : from - step;
    return next > DF_ANGLE_MASK ? next - DF_ANGLE_MASK : next < 0 ? next + DF_ANGLE_MASK : next;
}

int df_root(int64_t number) {
    int64_t root = 0;
    for (int64_t bit = 1 << 20; bit > 0; bit /= 2)
        root += (root + bit) * (root + bit) <= number ? bit : 0;
    return (int)root;
}

int df_distance(DfPlace a, DfPlace b) {
    int64_t dx = a.x - b.x;
    int64_t dy = a.y - b.y;
    int64_t dz = a.z - b.z;
    return df_root(dx * dx + dy * dy + dz * dz);
}

int32_t df_point_pack(DfPoint point) {
    return (int32_t)((uint32_t)point.x << 16 | (uint16_t)point.y);
}

DfPoint df_point_unpack(int32_t packed) {
    return (DfPoint){(int16_t)((uint32_t)packed >> 16), (int16_t)packed};
}
