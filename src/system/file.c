#include "system/file.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/native.h"

#include <errno.h>
#include <string.h>

bool file_load(const char *path, Arena *arena, Bytes *out, Fault *fault) {
    Source *file = file_open(path, fault);
    bool ok = file && source_load(file, 0, file->size, arena, out, fault);
    source_release(file);
    return ok;
}

static bool make_one(const char *path, Fault *fault) {
    if (native_make_folder(path))
        return true;
    int cause = errno;
    FileType existing = file_status(path).type;
    return existing == FILE_FOLDER || fault_in(fault, path, "cannot make the folder: %s",
                                               existing == FILE_ABSENT ? strerror(cause) : "a file has its name");
}

bool folder_make(const char *path, Fault *fault) {
    if (file_status(path).type == FILE_FOLDER)
        return true;
    char *prefix = memory_text(path);
    /* A parent that cannot be made, such as a drive or share, shows as the last step's failure. */
    for (char *slash = *prefix ? strchr(prefix + 1, '/') : NULL; slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        native_make_folder(prefix);
        *slash = '/';
    }
    free(prefix);
    return make_one(path, fault);
}

bool folder_make_for(const char *file, Fault *fault) {
    char *folder = memory_format("%.*s", (int)(path_name(file) - file), file);
    bool ok = !*folder || folder_make(folder, fault);
    free(folder);
    return ok;
}
