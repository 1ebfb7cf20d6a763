/* A command is one row. The rows feed dispatch, the checking of arguments and the help. A command writes its results to
 * standard output and leaves its fault to main, which prints it, as JSON too under --json. */
#pragma once
#include "asset/node.h"
#include "base/buffer.h"

typedef enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } Status;

typedef struct {
    int width, height;
} Size;

/* Text is NULL, numbers are -1 and the size is 0 by 0 when not given. */
typedef struct {
    ARRAY(const char *) operands;
    bool help, json, recursive, force;
    const char *kind, *form, *output;
    int64_t track, jobs;

    bool headless, autoplay, dev, trace;
    const char *scene, *load, *data, *language, *input, *record, *screenshot, *audio_out, *save, *state;
    int64_t level, ticks, seed, channels;
    Size size;
} Arguments;

typedef struct {
    const char *name;
    const char *operands; /* for the help: "PATH [GLOB]" */
    const char *summary;
    const char *flags; /* the long names it takes, between spaces: "recursive kind json" */
    size_t least_operands, most_operands;
    /* A command that has printed its own JSON document leaves the fault unset, whatever its status. */
    Status (*run)(const Arguments *arguments, const Catalog *catalog, Fault *fault);
    const char *details; /* more help, or NULL */
} Command;

/* Writes results to standard output and empties the buffer. A full disk or closed pipe is a fault. */
bool command_print(Buffer *results, Fault *fault);

/* NULL when there is no such command. */
const Command *command_find(const char *name);
/* The help for one command, and for the program. */
void command_describe(const Command *command, Buffer *out);
void command_describe_all(Buffer *out);
