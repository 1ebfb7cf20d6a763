/* The cheapest way from a keeper's heart to every slab, walking, digging and bridging, by what the keeper knows: an
 * unseen slab is taken for earth. It lasts for one duty. Duties mark the ways and slabs that they want dug, and
 * works_plan then brings the keeper's tags into line with the marks. */
#pragma once
#include "keeper/game/computer/mind.h"

enum { COST_UNREACHABLE = INT32_MAX, COST_OF_EARTH = 10 };

/* What is true of a slab, or of the whole way to it. */
enum {
    MARK_WANTED = 1,
    MARK_FOLLOWED = 2,
    MARK_PLANNED = 4,   /* part of a site */
    MARK_WADES = 8,     /* the way crosses water with no bridge to be had, so the slab cannot be claimed */
    MARK_TRESPASS = 16, /* the way crosses an enemy's land, or starts at an outpost: no place to settle */
};

typedef struct Survey {
    int *costs, *from;
    int *next_in_bucket;     /* the search's own */
    uint8_t *kinds, *owners; /* as far as they are known */
    uint8_t *marks;
} Survey;

/* Where a way stands just now. */
typedef struct {
    int face;    /* its first slab that cannot be walked on or is unseen, else its goal */
    int door;    /* the first enemy door before that, or NO_SLAB */
    int landing; /* the last slab before either that creatures can be dropped on, or NO_SLAB */
    bool is_open;
} Way;

/* Made on first use. */
Survey *survey_of(Think *t);
/* Takes NULL. */
void survey_close(Survey *survey);

/* Whether the way to a slab exists and has none of those marks. */
static inline bool survey_reaches(const Survey *survey, int slab, unsigned marks) {
    return survey->costs[slab] != COST_UNREACHABLE && !(survey->marks[slab] & marks);
}

/* The goal must be reachable. */
Way survey_way(Think *t, int goal);
/* Also marks the way as wanted, unlocks its doors and bridges what can be bridged by now. */
Way survey_follow(Think *t, int goal);
void survey_shun(Think *t, int slab);

/* A table from which the sum of a value over any box is four look-ups. */
typedef struct {
    int *sums;
    int stride;
} BoxSums;

BoxSums box_sums_make(const Think *t, int (*value)(const Think *t, int slab));

static inline int box_sum(const BoxSums *table, SlabBox box) {
    const int *above = table->sums + (ptrdiff_t)box.top * table->stride;
    const int *below = table->sums + (ptrdiff_t)(box.bottom + 1) * table->stride;
    return below[box.right + 1] - below[box.left] - above[box.right + 1] + above[box.left];
}
