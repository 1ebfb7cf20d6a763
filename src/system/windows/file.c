#include "system/file.h"

#include "base/hash.h"
#include "base/memory.h"
#include "system/native.h"
#include "system/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>

enum { LARGEST_READ = 1 << 30, REPLACE_TRIES = 20, MILLISECONDS_BETWEEN_TRIES = 25 };
static const int64_t seconds_from_1601_to_1970 = 11644473600;

/* Others may still write, rename and delete it, as on POSIX. */
static HANDLE open_handle(const char *path, DWORD access, DWORD creation) {
    wchar_t *wide = wide_path(path);
    HANDLE handle = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, creation,
                                access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS, NULL);
    DWORD error = GetLastError();
    free(wide);
    SetLastError(error);
    return handle;
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

FileStatus file_status(const char *path) {
    wchar_t *wide = wide_path(path);
    DWORD own = GetFileAttributesW(wide);
    free(wide);
    FileStatus status = {.is_link = own != INVALID_FILE_ATTRIBUTES && own & FILE_ATTRIBUTE_REPARSE_POINT};
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE)
        return status;
    BY_HANDLE_FILE_INFORMATION facts;
    status.type = FILE_OTHER;
    if (GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &facts)) {
        status.type = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR;
        status.size = status.type == FILE_REGULAR ? joined(facts.nFileSizeHigh, facts.nFileSizeLow) : 0;
        uint64_t tenths_of_microseconds =
            joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
        status.modified = (int64_t)(tenths_of_microseconds / 10000000) - seconds_from_1601_to_1970;
        status.identity = hash_add(facts.dwVolumeSerialNumber, joined(facts.nFileIndexHigh, facts.nFileIndexLow));
    }
    CloseHandle(handle);
    return status;
}

typedef struct {
    Source source;
    HANDLE handle;
} FileSource;

static bool read_file(Source *source, uint64_t offset, void *out, size_t count, Fault *fault) {
    for (uint64_t at = offset; at < offset + count;) {
        OVERLAPPED place = {.Offset = (DWORD)at, .OffsetHigh = (DWORD)(at >> 32)};
        DWORD got = 0;
        if (!ReadFile(((FileSource *)source)->handle, (uint8_t *)out + (at - offset),
                      (DWORD)MIN(offset + count - at, LARGEST_READ), &got, &place) &&
            GetLastError() != ERROR_HANDLE_EOF)
            return fault_at(fault, source->name, at, "cannot read: %s", windows_cause());
        if (got == 0)
            return fault_at(fault, source->name, at, "the file has been cut short since it was opened");
        at += got;
    }
    return true;
}

static void close_file(Source *source) {
    CloseHandle(((FileSource *)source)->handle);
}

Source *file_open(const char *path, Fault *fault) {
    static const SourceType type = {read_file, close_file};
    HANDLE handle = open_handle(path, GENERIC_READ, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        fault_in(fault, path, "cannot open: %s", windows_cause());
        return NULL;
    }
    LARGE_INTEGER size;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileSizeEx(handle, &size)) {
        CloseHandle(handle);
        fault_in(fault, path, "is not an ordinary file");
        return NULL;
    }
    FileSource *file = source_new(sizeof *file, &type, path, (uint64_t)size.QuadPart);
    file->handle = handle;
    return &file->source;
}

bool file_remove(const char *path) {
    wchar_t *wide = wide_path(path);
    bool removed = DeleteFileW(wide);
    free(wide);
    return removed;
}

bool folder_list(const char *path, void (*visit)(void *context, const char *name), void *context, Fault *fault) {
    char *pattern = memory_format("%s/*", path);
    wchar_t *wide = wide_path(pattern);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide, &found);
    /* An empty drive has not even the dots. */
    if (search == INVALID_HANDLE_VALUE && GetLastError() != ERROR_FILE_NOT_FOUND)
        fault_in(fault, path, "cannot list the folder: %s", windows_cause());
    free(wide);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE)
        return !fault->failed;
    do {
        char *name = narrow_text(found.cFileName);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            visit(context, name);
        free(name);
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

void drives_list(void (*visit)(void *context, const char *name), void *context) {
    for (char letter = 'C'; letter <= 'Z'; letter++) {
        UINT type = GetDriveTypeA((const char[]){letter, ':', '\\', '\0'});
        if (type == DRIVE_FIXED || type == DRIVE_REMOVABLE || type == DRIVE_CDROM)
            visit(context, (const char[]){letter, ':', '\0'});
    }
}

char *path_absolute(const char *path) {
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE)
        return NULL;
    DWORD length = GetFinalPathNameByHandleW(handle, NULL, 0, 0);
    wchar_t *wide = NEW_ARRAY(wchar_t, length + 1);
    char *absolute = length && GetFinalPathNameByHandleW(handle, wide, length + 1, 0) ? narrow_path(wide) : NULL;
    free(wide);
    CloseHandle(handle);
    return absolute;
}

void path_from_system(char *path) {
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
}

static FILE *open_for_writing(const char *path, DWORD creation) {
    HANDLE handle = open_handle(path, GENERIC_WRITE, creation);
    if (handle != INVALID_HANDLE_VALUE)
        return _fdopen(_open_osfhandle((intptr_t)handle, _O_WRONLY | _O_BINARY), "wb");
    windows_cause();
    return NULL;
}

FILE *native_create_file(const char *path) {
    return open_for_writing(path, CREATE_NEW);
}

FILE *native_open_device(const char *path) {
    return open_for_writing(path, OPEN_EXISTING);
}

bool native_seek(FILE *file, uint64_t offset) {
    return fseeko64(file, (int64_t)offset, SEEK_SET) == 0;
}

bool native_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

/* A virus scanner or another copy of us may hold either file for a moment. */
bool native_replace(const char *from, const char *to) {
    wchar_t *source = wide_path(from);
    wchar_t *target = wide_path(to);
    bool replaced = false;
    for (int tries = 0; tries < REPLACE_TRIES && !replaced; tries++) {
        Sleep(tries ? MILLISECONDS_BETWEEN_TRIES : 0);
        replaced = MoveFileExW(source, target, MOVEFILE_REPLACE_EXISTING);
    }
    windows_cause();
    free(source);
    free(target);
    return replaced;
}

bool native_make_folder(const char *path) {
    wchar_t *wide = wide_path(path);
    bool made = CreateDirectoryW(wide, NULL);
    windows_cause();
    free(wide);
    return made;
}
