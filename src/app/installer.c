#include "app/installer.h"

#include "base/hash.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "system/file.h"
#include "system/output.h"
#include "system/process.h"

#include <inttypes.h>
#include <string.h>

/* The loader names itself within its own few megabytes, before the packed game. */
enum { LOADER_SIZE = 4 << 20 };

static bool contains(Bytes bytes, const char *text) {
    size_t length = strlen(text);
    for (size_t at = 0; at + length <= bytes.size; at++)
        if (bytes.data[at] == (uint8_t)text[0] && memcmp(bytes.data + at, text, length) == 0)
            return true;
    return false;
}

static bool is_installer(const char *path) {
    Source *file = text_same(path_extension(path), "exe") ? file_open(path, &(Fault){0}) : NULL;
    Arena arena = {0};
    Bytes loader;
    bool found = file && source_load(file, 0, MIN(file->size, LOADER_SIZE), &arena, &loader, &(Fault){0}) &&
                 loader.size > 2 && memcmp(loader.data, "MZ", 2) == 0 && contains(loader, "Inno Setup Setup Data");
    arena_free(&arena);
    source_release(file);
    return found;
}

/* Named after the installer's name and size, so that another version gets a folder of its own. */
static char *cache_folder(const char *installer, Fault *fault) {
    char *cache = process_user_folder(USER_CACHE);
    if (!cache) {
        fault_in(fault, installer, "there is no cache folder to unpack it into; set OLDHAUNT_HOME");
        return NULL;
    }
    const char *name = path_name(installer);
    char *folder =
        memory_format("%s/installers/%016" PRIx64, cache, hash_bytes(file_status(installer).size, name, strlen(name)));
    free(cache);
    return folder;
}

static bool run_innoextract(const char *installer, const char *folder, Fault *fault) {
    char *path = path_absolute(installer); /* so that no name can pass for an option */
    log_note("Unpacking %s into %s", installer, folder);
    int status = process_run(
        (const char *[]){"innoextract", "--silent", "--gog", "--output-dir", folder, path ? path : installer, NULL});
    free(path);
    if (status < 0)
        return fault_in(fault, installer,
                        "this is an installer, and opening it needs innoextract: install the package of that name, or "
                        "get it from https://constexpr.org/innoextract/. Or run the installer and open its folder");
    return status == 0 ||
           fault_in(fault, installer,
                    "innoextract could not unpack it (status %d); run the installer and open its folder", status);
}

/* The mark is written last, so that a run that was cut off is done again. */
static char *unpack(const char *installer, Fault *fault) {
    char *folder = cache_folder(installer, fault);
    if (!folder)
        return NULL;
    char *mark = memory_format("%s.done", folder);
    bool is_ready = (file_status(mark).type == FILE_REGULAR && file_status(folder).type == FILE_FOLDER) ||
                    (folder_make(folder, fault) && run_innoextract(installer, folder, fault) &&
                     output_write_file(mark, (Bytes){0}, OUTPUT_QUICK, fault));
    free(mark);
    if (is_ready)
        return folder;
    free(folder);
    return NULL;
}

char *installer_resolve(const char *path, Fault *fault) {
    return is_installer(path) ? unpack(path, fault) : memory_text(path);
}
