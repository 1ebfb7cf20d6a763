/* The program as a whole, run from beside this benchmark: start-up against ScummVM, peak memory, and idling. */
#include "base/memory.h"
#include "bench/harness/bench.h"
#include "system/clock.h"
#include "system/file.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SETTLING_SECONDS = 4, WATCHED_SECONDS = 4, KEEPER_MEBIBYTES = 100 };
static const char pause_input[] = OLDHAUNT_SOURCE_FOLDER "/bench/program/pause.txt";
static const char menu_input[] = OLDHAUNT_SOURCE_FOLDER "/bench/program/to-menu.txt";
static const char scummvm[] = "/usr/games/scummvm";

static pid_t start(const char *const *words) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    bench_require(posix_spawn(&child, words[0], &actions, NULL, (char *const *)words, environ) == 0, words[0]);
    posix_spawn_file_actions_destroy(&actions);
    return child;
}

/* Returns its peak memory in MiB. */
static double finish(pid_t child) {
    int status = 0;
    struct rusage usage;
    bench_require(wait4(child, &status, 0, &usage) == child && status == 0, "a program failed");
    return (double)usage.ru_maxrss / 1024;
}

static void run(void *words) {
    finish(start(words));
}

static void compare_start_up(const char *program) {
    char *level = bench_corpus("keeper/levels/kdklvpck/map00001.slb");
    const char *version[] = {program, "--version", NULL};
    const char *first_turn[] = {program, "play", level ? level : "demo:keeper", "--level", "1", "--headless", "--ticks",
                                "1",     NULL};
    Contender baseline = {"`scummvm --version`", run, (const char *[]){scummvm, "--version", NULL}};
    bench_compare("`oldhaunt --version`", (Contender){"oldhaunt", run, version}, baseline, 4);
    bench_compare("A Keeper level to its first turn", (Contender){"oldhaunt", run, first_turn}, baseline, 0.334);
    free(level);
}

/* The recording that finishes the demo, with its sound mixed. */
static void report_memory(const char *program, const char *engine, const char *recording) {
    char *demo = memory_format("demo:%s", engine);
    char *input = memory_format("%s/tests/%s/recordings/%s", OLDHAUNT_SOURCE_FOLDER, engine, recording);
    bool is_keeper = strcmp(engine, "keeper") == 0;
    double peak =
        finish(start((const char *[]){program, "play", demo, "--headless", "--ticks", "40000", "--input", input,
                                      "--audio-out", "/dev/null", is_keeper ? "--level=1" : NULL, NULL}));
    char *work = memory_format("Peak memory of `%s`, with sound and no window", demo);
    bench_report(work, "", is_keeper ? "under 100 MiB" : "", !is_keeper || peak < KEEPER_MEBIBYTES, "%.0f MiB", peak);
    free(work);
    free(input);
    free(demo);
}

static double processor_seconds(pid_t child) {
    clockid_t clock;
    struct timespec used = {0};
    bench_require(clock_getcpuclockid(child, &clock) == 0 && clock_gettime(clock, &used) == 0, "no processor time");
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static void report_idling(const char *work, const char *const *words) {
    pid_t child = start(words);
    clock_sleep(SETTLING_SECONDS);
    double before = processor_seconds(child);
    clock_sleep(WATCHED_SECONDS);
    double share = (processor_seconds(child) - before) / WATCHED_SECONDS;
    kill(child, SIGTERM);
    finish(child);
    bench_report(work, "", "almost no processor time", share < 0.03, "%.1f%% of a core", share * 100);
}

int main(void) {
    char *program = bench_beside("oldhaunt");
    char *home = bench_beside("bench-home");
    setenv("OLDHAUNT_HOME", home, 1);
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    if (file_status(scummvm).type == FILE_REGULAR)
        compare_start_up(program);
    report_memory(program, "keeper", "demo-1.txt");
    report_memory(program, "dreamfactory", "demo.txt");
    report_memory(program, "quantic", "demo.txt");
    report_idling("The launcher at rest", (const char *[]){program, "--size=1280x800", NULL});
    report_idling("The browser at rest", (const char *[]){program, "browse", "demo:keeper", NULL});
    report_idling("Keeper, paused",
                  (const char *[]){program, "play", "demo:keeper", "--level=1", "--input", pause_input, NULL});
    report_idling("Keeper's main menu", (const char *[]){program, "play", "demo:keeper", "--input", menu_input, NULL});
    free(home);
    free(program);
    return 0;
}
