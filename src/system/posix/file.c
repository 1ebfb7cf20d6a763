#include "system/file.h"

#include "base/hash.h"
#include "base/memory.h"
#include "system/native.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FileStatus file_status(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return (FileStatus){0};
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && stat(path, &status) != 0)
        return (FileStatus){.is_link = true};
    FileType type = S_ISREG(status.st_mode) ? FILE_REGULAR : S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_OTHER;
    return (FileStatus){.type = type,
                        .is_link = is_link,
                        .size = type == FILE_REGULAR ? (uint64_t)status.st_size : 0,
                        .modified = status.st_mtime,
                        .identity = hash_add(hash_add(0, status.st_dev), status.st_ino)};
}

typedef struct {
    Source source;
    int descriptor;
} FileSource;

static bool read_file(Source *source, uint64_t offset, void *out, size_t count, Fault *fault) {
    for (size_t done = 0; done < count;) {
        ssize_t got =
            pread(((FileSource *)source)->descriptor, (uint8_t *)out + done, count - done, (off_t)(offset + done));
        if (got > 0)
            done += (size_t)got;
        else if (got == 0)
            return fault_at(fault, source->name, offset + done, "the file has been cut short since it was opened");
        else if (errno != EINTR)
            return fault_at(fault, source->name, offset + done, "cannot read: %s", strerror(errno));
    }
    return true;
}

static void close_file(Source *source) {
    close(((FileSource *)source)->descriptor);
}

Source *file_open(const char *path, Fault *fault) {
    static const SourceType type = {read_file, close_file};
    /* Without O_NONBLOCK a named pipe would make this wait for ever. */
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        fault_in(fault, path, "cannot open: %s", strerror(errno));
        return NULL;
    }
    struct stat status;
    off_t size = -1;
    if (fstat(descriptor, &status) == 0 && (S_ISREG(status.st_mode) || S_ISBLK(status.st_mode)))
        size = lseek(descriptor, 0, SEEK_END);
    if (size < 0) {
        close(descriptor);
        fault_in(fault, path, "is not an ordinary file");
        return NULL;
    }
    FileSource *file = source_new(sizeof *file, &type, path, (uint64_t)size);
    file->descriptor = descriptor;
    return &file->source;
}

bool file_remove(const char *path) {
    return remove(path) == 0;
}

bool folder_list(const char *path, void (*visit)(void *context, const char *name), void *context, Fault *fault) {
    DIR *folder = opendir(path);
    if (!folder)
        return fault_in(fault, path, "cannot list the folder: %s", strerror(errno));
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(context, entry->d_name);
    closedir(folder);
    return true;
}

void drives_list(void (*visit)(void *context, const char *name), void *context) {
    (void)visit;
    (void)context;
}

void path_from_system(char *path) {
    (void)path;
}

char *path_absolute(const char *path) {
    return realpath(path, NULL);
}

FILE *native_create_file(const char *path) {
    return fopen(path, "wbx");
}

FILE *native_open_device(const char *path) {
    return fopen(path, "wb");
}

bool native_seek(FILE *file, uint64_t offset) {
    return fseeko(file, (off_t)offset, SEEK_SET) == 0;
}

bool native_sync(FILE *file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

bool native_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool native_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}
