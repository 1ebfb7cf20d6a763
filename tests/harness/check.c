#include "tests/harness/check.h"

#include "base/arena.h"
#include "harness/corpus.h"
#include "system/file.h"

#include <ftw.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Tests register before main and check from anywhere, so the run's state cannot be passed along. */
static struct {
    Test *first, *last;
    const Test *current;
    bool failed, skipped;
    char *scratch;
    Arena arena;
} run; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

void check_register(Test *test) {
    *(run.last ? &run.last->next : &run.first) = test;
    run.last = test;
}

bool check_true(bool holds, const char *what, const char *file, int line) {
    if (!holds) {
        printf("%s:%d: %s: failed: %s\n", file, line, run.current->name, what);
        fflush(stdout);
        run.failed = true;
    }
    return holds;
}

bool check_equal(int64_t actual, int64_t expected, const char *what, const char *file, int line) {
    return actual == expected ||
           check_true(false, arena_format(&run.arena, "%s is %" PRId64 ", not %" PRId64, what, actual, expected), file,
                      line);
}

bool check_near(double actual, double expected, double margin, const char *what, const char *file, int line) {
    return fabs(actual - expected) <= margin ||
           check_true(false, arena_format(&run.arena, "%s is %g, not within %g of %g", what, actual, margin, expected),
                      file, line);
}

bool check_text(const char *actual, const char *expected, const char *what, const char *file, int line) {
    return (actual && strcmp(actual, expected) == 0) ||
           check_true(false,
                      arena_format(&run.arena, "%s is \"%s\", not \"%s\"", what, actual ? actual : "(null)", expected),
                      file, line);
}

bool check_fault(const Fault *fault, const char *part, const char *file, int line) {
    if (!part)
        return check_true(!fault->failed, fault->message, file, line);
    return (fault->failed && strstr(fault->message, part)) ||
           check_true(false, arena_format(&run.arena, "the fault \"%s\" lacks \"%s\"", fault->message, part), file,
                      line);
}

const char *check_corpus(const char *path) {
    const char *corpus = corpus_folder();
    if (file_status(corpus).type == FILE_FOLDER)
        return arena_format(&run.arena, "%s/%s", corpus, path);
    check_true(!getenv("OLDHAUNT_REQUIRE_ALL"), "the corpus is absent", __FILE__, __LINE__);
    run.skipped = true;
    return NULL;
}

const char *check_scratch(const char *path) {
    if (!run.scratch)
        run.scratch = mkdtemp(arena_text(&run.arena, "/tmp/oldhaunt-test-XXXXXX"));
    return arena_format(&run.arena, "%s/%s", run.scratch, path);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void run_one(const Test *test) {
    run.current = test;
    run.failed = run.skipped = false;
    test->run();
    if (run.skipped && !run.failed)
        printf("%s: skipped, as the corpus is absent\n", test->name);
    if (run.scratch)
        nftw(run.scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    run.scratch = NULL;
    arena_free(&run.arena);
}

int main(int argc, char **argv) {
    int passed = 0;
    int failed = 0;
    int skipped = 0;
    for (const Test *test = run.first; test; test = test->next) {
        if (argc > 1 && !strstr(test->name, argv[1]))
            continue;
        run_one(test);
        ++*(run.failed ? &failed : run.skipped ? &skipped : &passed);
    }
    printf("%d passed, %d failed, %d skipped\n", passed, failed, skipped);
    return failed > 0 || passed + skipped == 0;
}
