/* Loops, crickets and walks: three small tables of things that each pass moves on. Scripts stop, pause and list them
 * all in the same way. `kind` is that of a loop, and DF_LOOP_FREE for the others. */
#pragma once
#include "dreamfactory/game/script/machine.h"

#define DF_ALL "all"

typedef enum { DF_LOOPS, DF_CRICKETS, DF_WALKS } DfSlotTable;

/* NULL for none. */
DfSlotHead *df_slot_find(DfGame *game, DfSlotTable table, DfLoopKind kind, const char *name);
void df_slot_free(DfGame *game, DfSlotTable table, DfLoopKind kind, const char *name);
/* Frees any slot of that name and takes the first free one, zeroed but for its head. NULL after an error. */
void *df_slot_take(DfGame *game, DfSlotTable table, DfLoopKind kind, const char *name);

/* Counts a loop down. Returns whether it sent its message. */
bool df_loop_step(DfGame *game, int slot);
