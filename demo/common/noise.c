#include "common/noise.h"

#include "common/curves.h"

static int whole_below(double value) {
    int whole = (int)value;
    return whole - (value < whole);
}

static int wrap(int value, int period) {
    return period > 0 ? (value % period + period) % period : value;
}

double noise_smooth(double x, double y, int period, int seed) {
    int column = whole_below(x);
    int row = whole_below(y);
    double across = ramp(0, 1, x - column);
    int left = wrap(column, period);
    int right = wrap(column + 1, period);
    int top = wrap(row, period);
    int bottom = wrap(row + 1, period);
    return between(between(noise_at(left, top, seed), noise_at(right, top, seed), across),
                   between(noise_at(left, bottom, seed), noise_at(right, bottom, seed), across), ramp(0, 1, y - row));
}

double noise_clouds(double x, double y, int layers, int period, int seed) {
    double sum = 0;
    double total = 0;
    for (int layer = 0; layer < layers; layer++) {
        int fineness = 1 << layer;
        sum += noise_smooth(x * fineness, y * fineness, period * fineness, seed + layer) / fineness;
        total += 1.0 / fineness;
    }
    return sum / total;
}

NoiseCell noise_cell(double x, double y, int period, int seed) {
    double nearest = 9;
    double second = 9;
    double value = 0;
    for (int i = 0; i < 9; i++) {
        int column = whole_below(x) + i % 3 - 1;
        int row = whole_below(y) + i / 3 - 1;
        int u = wrap(column, period);
        int v = wrap(row, period);
        double distance =
            length_2d(column + 0.1 + 0.8 * noise_at(u, v, seed) - x, row + 0.1 + 0.8 * noise_at(u, v, seed + 1) - y);
        second = MIN(second, MAX(distance, nearest));
        if (distance < nearest) {
            nearest = distance;
            value = noise_at(u, v, seed + 2);
        }
    }
    return (NoiseCell){nearest, clamp_unit(second - nearest), value};
}
