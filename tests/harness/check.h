/* The C tests' harness. Every .c file under tests/LAYER/ is linked into one program, test-LAYER, which runs the tests
 * whose names contain its argument. A failed CHECK is reported and the test goes on; a failed REQUIRE returns. */
#pragma once
#include "base/fault.h"

typedef struct Test {
    const char *name;
    void (*run)(void);
    struct Test *next;
} Test;

void check_register(Test *test);
bool check_true(bool holds, const char *what, const char *file, int line);
bool check_equal(int64_t actual, int64_t expected, const char *what, const char *file, int line);
bool check_near(double actual, double expected, double margin, const char *what, const char *file, int line);
bool check_text(const char *actual, const char *expected, const char *what, const char *file, int line);
bool check_fault(const Fault *fault, const char *part, const char *file, int line);

/* A path inside the corpus, valid until the test ends. Without a corpus it is NULL and the test counts as skipped, or
 * as failed in CI. */
const char *check_corpus(const char *path);
/* A path inside a folder that is removed when the test ends. */
const char *check_scratch(const char *path);

#define TEST(name)                                                                                                     \
    static void test_##name(void);                                                                                     \
    __attribute__((constructor)) static void register_##name(void) {                                                   \
        static Test test = {#name, test_##name, NULL};                                                                 \
        check_register(&test);                                                                                         \
    }                                                                                                                  \
    static void test_##name(void)

#define CHECK(condition) check_true(condition, #condition, __FILE__, __LINE__)
#define REQUIRE(condition)                                                                                             \
    do {                                                                                                               \
        if (!CHECK(condition))                                                                                         \
            return;                                                                                                    \
    } while (0)
#define CHECK_EQUAL(actual, expected) check_equal((int64_t)(actual), (int64_t)(expected), #actual, __FILE__, __LINE__)
#define CHECK_NEAR(actual, expected, margin) check_near(actual, expected, margin, #actual, __FILE__, __LINE__)
#define CHECK_TEXT(actual, expected) check_text(actual, expected, #actual, __FILE__, __LINE__)
#define CHECK_NO_FAULT(fault) check_fault(fault, NULL, __FILE__, __LINE__)
/* The fault is set and its message contains `part`. */
#define CHECK_FAULT(fault, part) check_fault(fault, part, __FILE__, __LINE__)
