/* With RIG_STARVE set, the program forks before the first allocation on each path of calls. The copy is refused the
 * memory, and the original prints how the copy ended. */
#include "base/hash.h"

#include <execinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CALLS_COMPARED = 7, MOST_PATHS = 1 << 14 };

void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *items, size_t size);

static bool is_new_path(void) {
    static uint64_t seen[MOST_PATHS];
    void *calls[CALLS_COMPARED] = {0};
    backtrace(calls, CALLS_COMPARED);
    uint64_t hash = hash_bytes(0, calls, sizeof calls);
    size_t slot = hash % MOST_PATHS;
    while (seen[slot] && seen[slot] != hash)
        slot = (slot + 1) % MOST_PATHS;
    bool is_new = !seen[slot];
    seen[slot] = hash;
    return is_new;
}

static bool is_refused(void) {
    if (!getenv("RIG_STARVE") || gettid() != getpid() || !is_new_path())
        return false;
    fflush(NULL);
    pid_t copy = fork();
    if (copy == 0)
        return true;
    int status = 0;
    waitpid(copy, &status, 0);
    fprintf(stderr, "starved: status %d\n", WIFEXITED(status) ? WEXITSTATUS(status) : -1);
    return false;
}

void *__wrap_calloc(size_t count, size_t size) {
    return is_refused() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *items, size_t size) {
    return is_refused() ? NULL : __real_realloc(items, size);
}
