/* Writing files whole or not at all. Bytes go to a temporary file beside the target, which takes the target's name only
 * when all is well. The path "-" is standard output, in binary mode. */
#pragma once
#include "base/sink.h"

typedef struct Output Output;

typedef enum {
    OUTPUT_QUICK,   /* survives the process being killed */
    OUTPUT_DURABLE, /* also a power cut: for saves and settings */
} OutputCare;

Output *output_open(const char *path, OutputCare care, Fault *fault);
Sink *output_sink(Output *output);
/* Puts the file in place, or discards it if `fault` is set. Releases the output either way. */
bool output_close(Output *output, Fault *fault);

bool output_write_file(const char *path, Bytes bytes, OutputCare care, Fault *fault);
