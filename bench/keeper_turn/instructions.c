#include "bench/keeper_turn/instructions.h"

#include "base/text.h"

#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static bool run_callgrind(const char *program, const char *argument, const char *function, const char *file) {
    char *toggle = memory_format("--toggle-collect=%s", function);
    char *dump = memory_format("--dump-after=%s", function);
    char *out = memory_format("--callgrind-out-file=%s", file);
    char *const command[] = {"valgrind", "--quiet", "--tool=callgrind", "--combine-dumps=yes", toggle,
                             dump,       out,       (char *)program,    (char *)argument,      NULL};
    pid_t child = 0;
    int status = 0;
    bool has_run = posix_spawnp(&child, command[0], NULL, NULL, command, environ) == 0 &&
                   waitpid(child, &status, 0) == child && status == 0;
    free(toggle);
    free(dump);
    free(out);
    return has_run;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

Counts instructions_per_call(const char *program, const char *argument, const char *function) {
    Counts counts = {0};
    char *path = memory_format("%s.callgrind", program);
    FILE *file = run_callgrind(program, argument, function, path) ? fopen(path, "r") : NULL;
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
    if (counts.count > 0)
        qsort(counts.items, counts.count, sizeof *counts.items, by_size);
    return counts;
}
