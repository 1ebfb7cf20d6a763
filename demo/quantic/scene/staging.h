/* Where the characters stand, and how they are filmed. */
#pragma once
#include "quantic/scene/workshop.h"

/* Adds the marks and shots of the workshop's container. */
void staging_write(Workshop *shop);
