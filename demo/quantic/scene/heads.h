/* The characters' heads, which face +y. Eyes, brows and lips are patches that lie on the skin, and the same head built
 * with another expression gives a blend shape. */
#pragma once
#include "quantic/scene/clay.h"
#include "quantic/scene/rig.h"

typedef struct {
    uint32_t skin, hair, brows, eyes, lips;
    bool is_old;
    double expression[SHAPE_COUNT];
} Head;

void build_head(Pen pen, const Head *head);
