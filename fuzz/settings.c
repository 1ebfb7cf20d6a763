#include "engine/settings.h"
#include "app/options.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "fuzz/harness/fuzz.h"
#include "system/file.h"
#include "system/output.h"

#include <stdio.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *path = memory_format("%s/oldhaunt-fuzz-settings-%d", P_tmpdir, (int)getpid());
    output_write_file(path, (Bytes){data, size}, OUTPUT_QUICK, &(Fault){0});
    Settings *settings = settings_open(path);
    for (const Option *option = common_options; option->name; option++)
        settings_option(settings, option);
    settings_close(settings);
    file_remove(path);
    free(path);
    return 0;
}

void fuzz_seeds(Seeds *seeds) {
    seeds_add(seeds, utf8_bytes("# mine\r\nvolume = 50\nspeakers=\"5.1\"\n; more\n"));
}
