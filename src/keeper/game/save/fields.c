#include "keeper/game/save/fields.h"

void save_check_range(Visitor *v, const char *name, int64_t value, int64_t low, int64_t high) {
    if (value >= low && value <= high)
        return;
    char *what = memory_format("the field \"%s\" is out of range", name);
    visit_require(v, false, what);
    free(what);
}

void save_visit_ints(Visitor *v, const char *name, int *values, size_t count, int low, int high) {
    VISIT_NUMBERS(v, name, values, count);
    for (size_t i = 0; visit_is_loading(v) && i < count; i++)
        save_check_range(v, name, values[i], low, high);
}

static void visit_pair(Visitor *v, const char *name, int *first, int *second) {
    int pair[2] = {*first, *second};
    VISIT_NUMBERS(v, name, pair, COUNT_OF(pair));
    *first = pair[0];
    *second = pair[1];
}

void save_visit_point(Visitor *v, const Map *map, const char *name, Point *point) {
    visit_pair(v, name, &point->x, &point->y);
    save_check_range(v, name, map_has_point(map, *point), true, true);
}

void save_visit_slab(Visitor *v, const Map *map, const char *name, int *slab) {
    VISIT_VALUE(v, name, *slab);
    save_check_range(v, name, *slab == NO_SLAB || (*slab >= 0 && *slab < map->count && !map_is_edge(map, *slab)), true,
                     true);
}

void save_visit_ref(Visitor *v, const char *name, Ref *ref) {
    visit_pair(v, name, &ref->index, &ref->id);
}

void save_visit_target(Visitor *v, const char *name, Target *target) {
    visit_enter(v, name);
    save_visit_ref(v, "ref", &target->ref);
    VISIT(v, target, is_thing);
    visit_leave(v);
}
