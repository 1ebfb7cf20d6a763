/* Collects the files of a demo game into the zip archive that is built into the program. */
#pragma once
#include "base/buffer.h"

typedef struct Package Package;

/* Path uses forward slashes. The bytes are copied. */
void package_add(Package *package, const char *path, Bytes bytes);

typedef void (*PackageMaker)(Package *package);

/* Runs makers that share nothing side by side. The archive is the same as if they had run in order. */
void package_make_parts(Package *package, const PackageMaker *makers, size_t count);

/* Ends the maker with a message. */
_Noreturn void package_fail(const char *format, ...) PRINTF_LIKE(1, 2);
/* Appends a file that the maker works from. One that cannot be read ends the maker with a message. */
void package_read_input(const char *path, Buffer *out);

/* The whole of a maker's main: `MAKER OUT.zip` writes the archive and `MAKER FOLDER` the loose files. */
int package_main(int argc, char **argv, PackageMaker make);
