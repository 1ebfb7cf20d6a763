/* The lines of an input file that belong to a level: the rules' orders, and a few verbs that steer the view. */
#pragma once
#include "keeper/view/seat.h"

/* The fault gives only the cause. */
bool command_check(const char *line, Fault *fault);
/* A malformed line does nothing. */
void command_run(Seat *seat, const char *line);
