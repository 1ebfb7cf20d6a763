/* Whole-number geometry. An angle counts 256ths of a turn from +x towards +y. Coordinates fit in 16 bits. */
#pragma once
#include "dreamfactory/formats/geometry.h"

enum { DF_ANGLE_MASK = 255, DF_QUARTER_TURN = 64, DF_HALF_TURN = 128, DF_FULL_TURN = 256, DF_UNIT = 16384 };

/* Times DF_UNIT. */
int df_sine(int angle);
int df_cosine(int angle);
/* On the floor; 0 between equal places. */
int df_bearing(DfPlace from, DfPlace to);
/* The short way round: 0 to 128. */
int df_angle_between(int a, int b);
/* One step the short way round, without overshooting. */
int df_turn(int from, int to, int step);

/* Both are rounded down. */
int df_root(int64_t number);
int df_distance(DfPlace a, DfPlace b);

/* As scripts hold a point: x in the high half. */
int32_t df_point_pack(DfPoint point);
DfPoint df_point_unpack(int32_t packed);
