/* What the parts of the rig share. */
#pragma once
#include "app/desktop/desktop.h"

/* devices.c */
void rig_lean(const char *axis, int value);

/* held_clock.c: from the first of these calls on, the program's time passes only in them. Each starts work that the
 * program's own loop carries on. */
void rig_pass_time(double seconds, bool is_drawn);
/* Leans the left stick until the pad's pointer is there. */
void rig_point(int x, int y);
bool rig_is_busy(void);
