#include "bench/harness/bench.h"

#include "base/buffer.h"
#include "base/log.h"
#include "base/memory.h"
#include "harness/corpus.h"
#include "system/clock.h"
#include "system/file.h"
#include "system/process.h"

#include <stdio.h>

enum { ROUNDS = 15 };
/* Long enough for the clock's steps not to show. */
static const double shortest_sample = 0.02;

static double sample(Contender contender) {
    double start = clock_seconds();
    int runs = 0;
    do {
        contender.run(contender.context);
        runs++;
    } while (clock_seconds() - start < shortest_sample);
    return (clock_seconds() - start) / runs;
}

static int compare_doubles(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

void bench_sort(double *values, size_t count) {
    if (count > 0)
        qsort(values, count, sizeof *values, compare_doubles);
}

static double sort_for_median(double values[ROUNDS]) {
    bench_sort(values, ROUNDS);
    return values[ROUNDS / 2];
}

double bench_seconds(Contender contender) {
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++)
        times[i] = sample(contender);
    return sort_for_median(times);
}

double bench_compare(const char *work, Contender ours, Contender baseline, double target) {
    double our_times[ROUNDS];
    double ratios[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        our_times[i] = sample(ours);
        ratios[i] = sample(baseline) / our_times[i];
    }
    double ratio = sort_for_median(ratios);
    char *wanted = memory_format("%g times", target);
    bench_report(work, baseline.name, wanted, ratio >= target, "%.2f times (%.2f to %.2f); %.3g ms", ratio,
                 ratios[ROUNDS / 4], ratios[ROUNDS * 3 / 4], sort_for_median(our_times) * 1000);
    free(wanted);
    return ratio;
}

void bench_report(const char *work, const char *baseline, const char *target, bool met, const char *result, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, result);
    buffer_vformat(&text, result, arguments);
    va_end(arguments);
    printf("| %s | %s | %s | %s | %s |\n", work, baseline, target, buffer_string(&text), met ? "yes" : "**no**");
    fflush(stdout);
    buffer_free(&text);
}

void bench_require(bool condition, const char *message) {
    if (condition)
        return;
    log_error("%s", message);
    exit(1);
}

char *bench_beside(const char *path) {
    char *folder = process_executable_path();
    bench_require(folder, "the benchmark cannot find its own folder");
    *strrchr(folder, '/') = '\0';
    char *full = memory_format("%s/%s", folder, path);
    free(folder);
    return full;
}

char *bench_corpus(const char *path) {
    char *full = memory_format("%s/%s", corpus_folder(), path);
    if (file_status(full).type != FILE_ABSENT)
        return full;
    free(full);
    return NULL;
}
