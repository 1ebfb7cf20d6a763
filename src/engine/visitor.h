/* One routine that names each field of a game's state serves to hash, save and load it. Loading goes by name: a field
 * that an older save lacks keeps the value it has, and one that is no longer visited is skipped. A number may change
 * its type between releases; one that does not fit is a fault. Saves are untrusted, so check what was loaded with
 * visit_require. Names must be string literals or otherwise outlive the visitor. */
#pragma once
#include "base/array.h"
#include "base/buffer.h"
#include "base/fault.h"

typedef struct Visitor Visitor;

Visitor *visitor_open_hash(void);
Visitor *visitor_open_save(void);
/* `fields` is what visitor_write gave, and must outlive the visitor. */
Visitor *visitor_open_load(Bytes fields, const char *file, Fault *fault);
uint64_t visitor_hash(const Visitor *v);
void visitor_write(const Visitor *v, Buffer *out);
void visitor_close(Visitor *v);

bool visit_is_loading(const Visitor *v);
/* What is saved but is no rule, such as the camera, is visited only when this is false. */
bool visit_is_hashing(const Visitor *v);
bool visit_ok(const Visitor *v);
/* While loading, refuses the save unless `condition` holds. Returns visit_ok. */
bool visit_require(Visitor *v, bool condition, const char *what);

/* A group of fields. The same name may be entered many times in a row, for the items of a list. Returns whether the
 * save has the group; call visit_leave either way. */
bool visit_enter(Visitor *v, const char *name);
void visit_leave(Visitor *v);

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression) */
/* How a number lies in memory. */
typedef enum { NUMBER_UNSIGNED, NUMBER_SIGNED, NUMBER_BOOL } NumberSort;

/* Floats and doubles are visited as their bits. */
#define VISIT_SORT(x)                                                                                                  \
    _Generic((x), bool                                                                                                 \
             : NUMBER_BOOL, signed char                                                                                \
             : NUMBER_SIGNED, short                                                                                    \
             : NUMBER_SIGNED, int                                                                                      \
             : NUMBER_SIGNED, long                                                                                     \
             : NUMBER_SIGNED, long long                                                                                \
             : NUMBER_SIGNED, unsigned char                                                                            \
             : NUMBER_UNSIGNED, unsigned short                                                                         \
             : NUMBER_UNSIGNED, unsigned                                                                               \
             : NUMBER_UNSIGNED, unsigned long                                                                          \
             : NUMBER_UNSIGNED, unsigned long long                                                                     \
             : NUMBER_UNSIGNED, float                                                                                  \
             : NUMBER_UNSIGNED, double                                                                                 \
             : NUMBER_UNSIGNED)

void visit_number(Visitor *v, const char *name, void *number, size_t size, NumberSort sort);
/* A save with fewer numbers leaves the rest as they are; one with more is refused. */
void visit_numbers(Visitor *v, const char *name, void *numbers, size_t count, size_t size, NumberSort sort);

/* Any integer, enum, bool or float. */
#define VISIT_VALUE(v, name, value) visit_number(v, name, &(value), sizeof(value), VISIT_SORT(value))
/* VISIT(v, imp, health) visits imp->health as "health". */
#define VISIT(v, object, field) VISIT_VALUE(v, #field, (object)->field)
#define VISIT_NUMBERS(v, name, numbers, count)                                                                         \
    visit_numbers(v, name, numbers, count, sizeof *(numbers), VISIT_SORT(*(numbers)))
/* A member that is a fixed array of numbers. */
#define VISIT_ARRAY(v, object, field) VISIT_NUMBERS(v, #field, (object)->field, COUNT_OF((object)->field))

/* The length of a list: `count` itself, or when loading the saved one, which is at most `limit` and no more than the
 * save could hold. 0 after a fault. */
size_t visit_count(Visitor *v, const char *name, size_t count, size_t limit);

/* An ARRAY of structs, each visited by visit_item(v, &item). Loading resizes it, with new items zeroed. */
#define VISIT_LIST(v, name, array, limit, visit_item)                                                                  \
    do {                                                                                                               \
        visit_enter(v, name);                                                                                          \
        size_t visit_total = visit_count(v, "count", (array)->count, limit);                                           \
        ARRAY_RESIZE(array, visit_total);                                                                              \
        for (size_t visit_at = 0; visit_at < visit_total && visit_ok(v); visit_at++) {                                 \
            visit_enter(v, "item");                                                                                    \
            visit_item(v, &(array)->items[visit_at]);                                                                  \
            visit_leave(v);                                                                                            \
        }                                                                                                              \
        visit_leave(v);                                                                                                \
    } while (0)

/* An ARRAY of numbers. */
#define VISIT_NUMBER_LIST(v, name, array, limit)                                                                       \
    do {                                                                                                               \
        visit_enter(v, name);                                                                                          \
        size_t visit_total = visit_count(v, "count", (array)->count, limit);                                           \
        ARRAY_RESIZE(array, visit_total);                                                                              \
        VISIT_NUMBERS(v, "items", (array)->items, visit_total);                                                        \
        visit_leave(v);                                                                                                \
    } while (0)
/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */

/* A string in a fixed array. */
void visit_text(Visitor *v, const char *name, char *text, size_t capacity);
/* A string on the heap, or NULL. Loading frees the old one. */
void visit_string(Visitor *v, const char *name, char **text);
void visit_buffer(Visitor *v, const char *name, Buffer *buffer);
