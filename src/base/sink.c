#include "base/sink.h"

#include <string.h>

bool sink_write(Sink *sink, const void *bytes, size_t count, Fault *fault) {
    if (count && sink->write && !sink->write(sink, bytes, count, fault))
        return false;
    sink->written += count;
    return true;
}

static bool write_buffer(Sink *sink, const void *bytes, size_t count, Fault *fault) {
    (void)fault;
    buffer_append(sink->target, bytes, count);
    return true;
}

static bool patch_buffer(Sink *sink, uint64_t offset, const void *bytes, size_t count, Fault *fault) {
    (void)fault;
    Buffer *buffer = sink->target;
    /* The buffer may have held something before the sink was made. */
    memcpy(buffer->data + (buffer->size - sink->written) + offset, bytes, count);
    return true;
}

Sink sink_to_buffer(Buffer *buffer) {
    return (Sink){.write = write_buffer, .patch = patch_buffer, .target = buffer};
}

Sink sink_to_nowhere(void) {
    return (Sink){0};
}
