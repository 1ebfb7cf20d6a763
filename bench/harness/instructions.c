#include "bench/harness/instructions.h"

#include "base/arena.h"
#include "base/text.h"
#include "bench/harness/bench.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static bool run_callgrind(const char *const *words, const char *function, const char *file) {
    Arena arena = {0};
    ARRAY(const char *) command = {0};
    const char *options[] = {"valgrind", "--quiet", "--tool=callgrind", "--combine-dumps=yes",
                             arena_format(&arena, "--callgrind-out-file=%s", file)};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        ARRAY_PUSH(&command, options[i]);
    if (function) {
        ARRAY_PUSH(&command, arena_format(&arena, "--toggle-collect=%s", function));
        ARRAY_PUSH(&command, arena_format(&arena, "--dump-after=%s", function));
    }
    do
        ARRAY_PUSH(&command, *words);
    while (*words++);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = 0;
    bool has_run = posix_spawnp(&child, options[0], &actions, NULL, (char *const *)command.items, environ) == 0 &&
                   waitpid(child, &status, 0) == child && status == 0;
    posix_spawn_file_actions_destroy(&actions);
    ARRAY_FREE(&command);
    arena_free(&arena);
    return has_run;
}

Counts instructions_per_call(const char *const *command, const char *function) {
    Counts counts = {0};
    char *path = memory_format("%s.callgrind", command[0]);
    FILE *file = run_callgrind(command, function, path) ? fopen(path, "r") : NULL;
    char line[1024];
    while (file && fgets(line, sizeof line, file)) {
        double count = text_starts_with(line, "totals:") ? strtod(line + strlen("totals:"), NULL) : 0;
        if (count > 0)
            ARRAY_PUSH(&counts, count);
    }
    if (file)
        fclose(file);
    remove(path);
    free(path);
    bench_sort(counts.items, counts.count);
    return counts;
}
