/* The fronts of the street's buildings. Each runs from the pen's origin along x. */
#pragma once
#include "quantic/scene/set.h"

typedef enum { FRONT_HOME, FRONT_STORE, FRONT_CLOCKMAKER } Front;

typedef struct {
    const char *name;
    double from, to; /* along the street */
    int floors;
    uint32_t brick, woodwork;
    Front front;
} House;

/* Its sides are left out below the roof of a house of `hidden_floors`, since its neighbours hide that much. */
void build_house(Set *set, Pen pen, const House *house, int hidden_floors, int seed);
