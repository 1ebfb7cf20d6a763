#include "app/installer.h"

#include "base/hash.h"
#include "base/log.h"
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

bool installer_recognise(Node *node) {
    if (!node->system_path || !node->stored || !text_same(path_extension(node->entry.name), "exe"))
        return false;
    Arena arena = {0};
    Bytes loader;
    bool is_installer = source_load(node->stored, 0, MIN(node->stored->size, LOADER_SIZE), &arena, &loader, &(Fault){0}) &&
                        loader.size > 2 && memcmp(loader.data, "MZ", 2) == 0 &&
                        contains(loader, "Inno Setup Setup Data");
    arena_free(&arena);
    return is_installer;
}

/* Named after the installer's name and size, so that another version gets a folder of its own. */
static char *cache_folder(const Node *installer, Fault *fault) {
    char *cache = process_user_folder(USER_CACHE);
    if (!cache) {
        fault_in(fault, installer->path, "there is no cache folder to unpack it into; set OLDHAUNT_HOME");
        return NULL;
    }
    uint64_t hash = hash_bytes(installer->stored->size, installer->entry.name, strlen(installer->entry.name));
    char *folder = memory_format("%s/installers/%016" PRIx64, cache, hash);
    free(cache);
    return folder;
}

static bool run_innoextract(const Node *installer, const char *folder, Fault *fault) {
    char *path = path_absolute(installer->system_path); /* so that no name can pass for an option */
    log_note("Unpacking %s into %s", installer->path, folder);
    int status = process_run((const char *[]){"innoextract", "--silent", "--gog", "--output-dir", folder,
                                              path ? path : installer->system_path, NULL});
    free(path);
    if (status < 0)
        return fault_in(fault, installer->path,
                        "this is an installer, and opening it needs innoextract: install the package of that name, or "
                        "get it from https://constexpr.org/innoextract/. Or run the installer and open its folder");
    return status == 0 || fault_in(fault, installer->path, "innoextract failed with status %d", status);
}

/* The mark is written last, so that a run that was cut off is done again. */
char *installer_unpack(const Node *installer, Fault *fault) {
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
