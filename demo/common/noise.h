/* Repeatable noise for the demo makers' art. Each result depends on its arguments alone and lies in 0..1. Features are
 * one unit wide. The pattern repeats every `period` units both ways; 0 means never. */
#pragma once
#include "base/common.h"

/* An unrelated value for each whole-numbered point. */
static inline double noise_at(int x, int y, int seed) {
    uint32_t mixed = (uint32_t)x * 0x8DA6B343U + (uint32_t)y * 0xD8163841U + (uint32_t)seed * 0xCB1AB31FU;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
    mixed = (mixed ^ mixed >> 12) * 0x297A2D39U;
    return (mixed ^ mixed >> 15) / 4294967296.0;
}

double noise_smooth(double x, double y, int period, int seed);
/* Layers of smooth noise, each twice as fine and half as strong as the one before. */
double noise_clouds(double x, double y, int layers, int period, int seed);

/* The plane cut into irregular cells, like cobbles. */
typedef struct {
    double centre; /* distance to the middle of the cell */
    double edge;   /* 0 on the border with the next cell */
    double value;  /* the same all over the cell */
} NoiseCell;

NoiseCell noise_cell(double x, double y, int period, int seed);
