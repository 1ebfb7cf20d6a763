/* Somewhere to write bytes in order: a file, standard output, a buffer or nowhere. */
#pragma once
#include "base/buffer.h"
#include "base/fault.h"

typedef struct Sink Sink;

struct Sink {
    bool (*write)(Sink *sink, const void *bytes, size_t count, Fault *fault);
    /* Rewrites bytes already written, as a header's lengths need. NULL where that cannot be done, as in a pipe. */
    bool (*patch)(Sink *sink, uint64_t offset, const void *bytes, size_t count, Fault *fault);
    void *target;
    uint64_t written;
};

bool sink_write(Sink *sink, const void *bytes, size_t count, Fault *fault);
Sink sink_to_buffer(Buffer *buffer);
/* Only counts. */
Sink sink_to_nowhere(void);
