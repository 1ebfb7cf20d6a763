/* Names from game data as file names that are safe, and the same, on every system. Anything that a system forbids or
 * gives a meaning to becomes %XX, and names that would clash in one folder, even by letter case, get %~2, %~3... */
#pragma once
#include "asset/batch/batch.h"

/* For each job, where it goes below the output folder, without an extension. A root with children shares the top folder
 * with them. The list is in the batch's arena. */
const char *const *file_names_plan(Batch *batch);
