/* Things that both sets have. Each stands against a wall at y = 0, or hangs at the pen's origin. */
#pragma once
#include "quantic/scene/clay.h"

enum { BRASS = 0xC89A48, IRON = 0x23272E, WALNUT = 0x5A3620, MAHOGANY = 0x6E2F1C, FLAME = 0xFFC47C };

/* A dial in a rim, with its hands at that hour. A lit one is of STUFF_LIT_PRINT, else STUFF_PRINT. */
void fit_dial(Pen pen, Stuff stuff, double radius, double hour);
/* One of several clocks that stand on a shelf, chosen by the seed. */
void fit_shelf_clock(Pen pen, int seed);
/* A beam in mist, pointing down. */
void fit_beam(Pen pen, uint32_t rgb, double length, double radius);
