#include "engine/engine.h"

#include <inttypes.h>

void host_record(Host *host, const char *format, ...) {
    if (!host->recording)
        return;
    buffer_format(host->recording, "%" PRId64 " ", host->tick);
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(host->recording, format, arguments);
    va_end(arguments);
    buffer_text(host->recording, "\n");
}
