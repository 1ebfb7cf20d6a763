#include "system/output.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/file.h"
#include "system/native.h"

#include <errno.h>
#include <string.h>

enum { TEMPORARY_NAME_TRIES = 1000 };

struct Output {
    Sink sink;
    FILE *file;
    char *path;
    char *temporary; /* NULL when writing straight to a device */
    OutputCare care;
};

static bool cannot_write(const Output *output, Fault *fault) {
    return fault_in(fault, output->path, "cannot write: %s", strerror(errno));
}

static bool write_bytes(Sink *sink, const void *bytes, size_t count, Fault *fault) {
    Output *output = sink->target;
    return fwrite(bytes, 1, count, output->file) == count || cannot_write(output, fault);
}

static bool patch_bytes(Sink *sink, uint64_t offset, const void *bytes, size_t count, Fault *fault) {
    Output *output = sink->target;
    bool ok = native_seek(output->file, offset) && fwrite(bytes, 1, count, output->file) == count &&
              native_seek(output->file, sink->written);
    return ok || cannot_write(output, fault);
}

/* The name is short and its own, so that it fits wherever the target's does and no two writers share it. */
static void create_temporary(Output *output) {
    int folder_length = (int)(path_name(output->path) - output->path);
    for (int attempt = 0; attempt < TEMPORARY_NAME_TRIES; attempt++) {
        free(output->temporary);
        output->temporary =
            memory_format("%.*s.oldhaunt-%u-%d.tmp", folder_length, output->path, native_process_id(), attempt);
        output->file = native_create_file(output->temporary);
        if (output->file || errno != EEXIST)
            break;
    }
    output->sink.patch = patch_bytes;
}

static void release(Output *output) {
    free(output->path);
    free(output->temporary);
    free(output);
}

Output *output_open(const char *path, OutputCare care, Fault *fault) {
    bool standard = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    Output *output = NEW(Output);
    *output = (Output){.sink = {.write = write_bytes, .target = output},
                       .path = memory_text(standard ? "standard output" : path),
                       .care = care};
    if (standard)
        output->file = stdout;
    else if (file_status(path).type == FILE_OTHER)
        output->file = native_open_device(path);
    else
        create_temporary(output);
    if (output->file)
        return output;
    cannot_write(output, fault);
    release(output);
    return NULL;
}

Sink *output_sink(Output *output) {
    return &output->sink;
}

bool output_close(Output *output, Fault *fault) {
    bool must_sync = output->temporary && output->care == OUTPUT_DURABLE;
    if (fflush(output->file) != 0 || (must_sync && !native_sync(output->file)))
        cannot_write(output, fault);
    if (output->file != stdout && fclose(output->file) != 0)
        cannot_write(output, fault);
    if (output->temporary && !fault->failed && !native_replace(output->temporary, output->path))
        cannot_write(output, fault);
    if (output->temporary && fault->failed)
        file_remove(output->temporary);
    release(output);
    return !fault->failed;
}

bool output_write_file(const char *path, Bytes bytes, OutputCare care, Fault *fault) {
    Output *output = output_open(path, care, fault);
    if (!output)
        return false;
    sink_write(&output->sink, bytes.data, bytes.size, fault);
    return output_close(output, fault);
}
