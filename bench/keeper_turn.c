/* The cost of a Dungeon Keeper turn: with 255 busy creatures, with many more, with heroes who have no route, and when
 * much of the map changes at once. */
#include "bench/harness/bench.h"
#include "bench/harness/instructions.h"
#include "bench/keeper_turn/crowd.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/sketch.h"

#include <malloc.h>
#include <string.h>
#include <time.h>

enum {
    CLASSIC_LIMIT = 255,
    COUNTED_TURNS = 2000,
    TIMED_TURNS = 1000,
    ROUNDS = 10,
    SIEGE_TURNS = 20000,
    CHANGED_SLABS = 500
};

static const double frame_seconds = 1.0 / 60;

/* Callgrind counts what runs inside this, and writes out the count after each call. */
__attribute__((noinline)) void counted_turn(World *world) {
    world_tick(world);
    __asm__ volatile("");
}

static void run_counted_turns(void) {
    Crowd crowd = crowd_open(CLASSIC_LIMIT);
    for (int turn = 0; turn < COUNTED_TURNS; turn++) {
        crowd_top_up(&crowd);
        counted_turn(crowd.world);
    }
    world_close(crowd.world);
}

static void report_instructions(const char *program) {
    const char *work = "Keeper turn, 255 busy creatures";
    const char *target = "mean under 400,000 instructions; 99.9th percentile under 4 million";
    Counts counts = instructions_per_call((const char *[]){program, "--counted", NULL}, "counted_turn");
    if (counts.count < COUNTED_TURNS) {
        bench_report(work, "4 million cycles", target, false, "not measured: needs valgrind");
    } else {
        double total = 0;
        ARRAY_EACH (const double, count, &counts)
            total += *count;
        double mean = total / (double)counts.count;
        double tail = counts.items[counts.count * 999 / 1000];
        bench_report(work, "4 million cycles", target, mean < 400000 && tail < 4000000,
                     "mean %.0f; 99.9th percentile %.0f", mean, tail);
    }
    ARRAY_FREE(&counts);
}

typedef struct {
    Crowd crowd;
    double mean, worst; /* seconds a turn */
    double bytes;
} Trial;

static double heap_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

/* Processor time, which other work on the machine disturbs least. */
static double processor_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double timed_turn(World *world) {
    double start = processor_seconds();
    world_tick(world);
    return processor_seconds() - start;
}

static void run_round(Trial *trial) {
    double heap_before = heap_in_use();
    for (int turn = 0; turn < TIMED_TURNS / ROUNDS; turn++) {
        crowd_top_up(&trial->crowd);
        double seconds = timed_turn(trial->crowd.world);
        trial->mean += seconds / TIMED_TURNS;
        trial->worst = MAX(trial->worst, seconds);
    }
    trial->bytes += heap_in_use() - heap_before;
}

static void report_trial(const char *work, const Trial *trial, const Trial *classic) {
    double growth = (double)trial->crowd.size / CLASSIC_LIMIT;
    double time = trial->mean / classic->mean / growth;
    double memory = trial->bytes / classic->bytes / growth;
    bench_report(work, "the 255 run", "time and memory grow at most 1.2 times as fast as the count; full speed",
                 time <= 1.2 && memory <= 1.2 && trial->worst < 1.0 / TURNS_A_SECOND,
                 "time %.2f, memory %.2f; %.2f ms a turn against %.3f, worst %.1f; %.1f MiB", time, memory,
                 trial->mean * 1e3, classic->mean * 1e3, trial->worst * 1e3, trial->bytes / (1 << 20));
}

/* The crowds take turns, so that all meet the same load. */
static void report_growth(void) {
    static const int sizes[] = {CLASSIC_LIMIT, 2550, 10000};
    Trial trials[COUNT_OF(sizes)] = {0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        double heap_before = heap_in_use();
        trials[i].crowd = crowd_open(sizes[i]);
        trials[i].bytes = heap_in_use() - heap_before;
    }
    for (size_t i = 0; i < ROUNDS * COUNT_OF(sizes); i++)
        run_round(&trials[i % COUNT_OF(sizes)]);
    report_trial("Keeper turn, 2,550 creatures", &trials[1], &trials[0]);
    report_trial("Keeper turn, 10,000 creatures", &trials[2], &trials[0]);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        crowd_describe(&trials[i].crowd);
        world_close(trials[i].crowd.world);
    }
}

/* A hundred heroes beyond a river of lava. Either they seek a way to the heart, or they have been told to wait. */
static World *open_siege(bool is_at_rest) {
    Level level = sketch_level(CLASSIC_MAP_SIDE, CLASSIC_MAP_SIDE);
    sketch_fill(&level, SLAB_CLAIMED, OWNER_RED, (SlabBox){2, 2, 30, 82});
    sketch_fill(&level, SLAB_LAVA, OWNER_NEUTRAL, (SlabBox){31, 2, 33, 82});
    sketch_fill(&level, SLAB_PATH, OWNER_NEUTRAL, (SlabBox){34, 2, 82, 82});
    sketch_heart(&level, OWNER_RED, 10, 42);
    for (int i = 0; i < 100; i++)
        sketch_thing(&level, CLASS_CREATURE, CREATURE_DWARFA, OWNER_HEROES, 40 + i % 10 * 4, 6 + i / 10 * 7);
    World *world = world_open(&(WorldStart){&level, .seed = 1}, &(Fault){0});
    level_free(&level);
    EACH_CREATURE (hero, world)
        hero->quest.wait_until = is_at_rest ? INT32_MAX : 0;
    return world;
}

static void report_siege(void) {
    World *seeking = open_siege(false);
    World *resting = open_siege(true);
    double seeking_seconds = 0;
    double resting_seconds = 0;
    for (int turn = 0; turn < SIEGE_TURNS; turn++) {
        seeking_seconds += timed_turn(seeking);
        resting_seconds += timed_turn(resting);
    }
    double ratio = seeking_seconds / resting_seconds;
    bench_report("Keeper turn, 100 heroes with no route", "the same heroes at rest", "at most 1.5 times", ratio <= 1.5,
                 "%.2f times; %.3f ms", ratio, seeking_seconds / SIEGE_TURNS * 1e3);
    world_close(seeking);
    world_close(resting);
}

/* Walls a band of slabs across the middle of the map up, or opens it, which splits and joins regions and rooms. */
static void report_upheaval(void) {
    Crowd crowd = crowd_open(CLASSIC_LIMIT);
    World *world = crowd.world;
    double worst = 0;
    for (int round = 0; round < 10; round++) {
        int changes = world->map.changes;
        double start = processor_seconds();
        for (int slab = world->map.count / 2; world->map.changes - changes < CHANGED_SLABS && slab < world->map.count;
             slab++)
            terrain_set(world, slab, round % 2 ? SLAB_EARTH : SLAB_PATH, OWNER_NEUTRAL);
        world_tick(world);
        worst = MAX(worst, processor_seconds() - start);
        for (int turn = 0; turn < 40; turn++) {
            double seconds = timed_turn(world);
            worst = MAX(worst, seconds);
        }
    }
    bench_report("Keeper turn, 500 slabs changed", "a frame, 16.7 ms", "no turn over a frame's time",
                 worst < frame_seconds, "worst %.2f ms", worst * 1e3);
    world_close(world);
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--counted") == 0) {
        run_counted_turns();
        return 0;
    }
    report_instructions(argv[0]);
    report_growth();
    report_siege();
    report_upheaval();
    return 0;
}
