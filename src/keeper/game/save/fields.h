/* Inside the saving of a world. Saves are untrusted: every number that indexes or counts something is held to the range
 * that the rules can bear. */
#pragma once
#include "keeper/game/world.h"

enum { BIG = 1000000000, HUGE_COUNT = 2000000000, MILLION = 1000000 };

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression) */
#define VISIT_WITHIN(v, object, field, low, high)                                                                      \
    (VISIT(v, object, field), save_check_range(v, #field, (int64_t)(object)->field, low, high))
/* A fixed array of ints, of one or two dimensions. */
#define VISIT_INTS(v, object, field, low, high)                                                                        \
    save_visit_ints(v, #field, (int *)(void *)&(object)->field, sizeof(object)->field / (sizeof(int)), low, high)
/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */

void save_check_range(Visitor *v, const char *name, int64_t value, int64_t low, int64_t high);
void save_visit_ints(Visitor *v, const char *name, int *values, size_t count, int low, int high);
/* Any point of the map. */
void save_visit_point(Visitor *v, const Map *map, const char *name, Point *point);
/* A slab off the map's edge, or NO_SLAB. */
void save_visit_slab(Visitor *v, const Map *map, const char *name, int *slab);
void save_visit_ref(Visitor *v, const char *name, Ref *ref);
void save_visit_target(Visitor *v, const char *name, Target *target);

void save_visit_creature(Visitor *v, const Map *map, Creature *creature);
void save_visit_player(Visitor *v, const Map *map, Player *player);
