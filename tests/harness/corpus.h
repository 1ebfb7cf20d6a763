/* Where the tests, the benchmarks and the fuzz targets' seeds look for other people's files. */
#pragma once
#include <stdlib.h>

static inline const char *corpus_folder(void) {
    const char *folder = getenv("OLDHAUNT_CORPUS");
    return folder ? folder : OLDHAUNT_SOURCE_FOLDER "/../shared/corpus";
}
