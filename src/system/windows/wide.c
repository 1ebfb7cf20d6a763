#include "system/windows/wide.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/file.h"

#include <errno.h>
#include <string.h>

/* A folder must leave room for a short name under MAX_PATH. */
enum { LONGEST_PLAIN_PATH = MAX_PATH - 20 };

wchar_t *wide_text(const char *text) {
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = NEW_ARRAY(wchar_t, (size_t)length + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

wchar_t *wide_path(const char *path) {
    /* A bare "C:" would be that drive's current folder. */
    char *rooted = memory_format("%s%s", path, strlen(path) == 2 && path[1] == ':' ? "/" : "");
    wchar_t *wide = wide_text(rooted);
    free(rooted);
    DWORD length = GetFullPathNameW(wide, 0, NULL, NULL);
    if (length < LONGEST_PLAIN_PATH)
        return wide;
    wchar_t *full = NEW_ARRAY(wchar_t, length + 1);
    GetFullPathNameW(wide, length, full, NULL);
    bool is_share = full[0] == L'\\';
    wide = memory_resize(wide, length + 8, sizeof *wide);
    wcscat(wcscpy(wide, is_share ? L"\\\\?\\UNC" : L"\\\\?\\"), full + is_share);
    free(full);
    return wide;
}

char *narrow_text(const wchar_t *text) {
    int length = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = NEW_ARRAY(char, (size_t)length + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, length, NULL, NULL);
    return narrow;
}

char *narrow_path(const wchar_t *path) {
    char *narrow = narrow_text(path);
    path_from_system(narrow);
    if (text_starts_with(narrow, "//?/UNC/"))
        memmove(narrow + 1, narrow + 7, strlen(narrow + 7) + 1);
    else if (text_starts_with(narrow, "//?/"))
        memmove(narrow, narrow + 4, strlen(narrow + 4) + 1);
    return narrow;
}

const char *windows_cause(void) {
    static const struct {
        DWORD code;
        int number;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT}, {ERROR_PATH_NOT_FOUND, ENOENT},   {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_WRITE_PROTECT, EROFS},   {ERROR_SHARING_VIOLATION, EBUSY}, {ERROR_LOCK_VIOLATION, EBUSY},
        {ERROR_DISK_FULL, ENOSPC},      {ERROR_HANDLE_DISK_FULL, ENOSPC}, {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_FILE_EXISTS, EEXIST},    {ERROR_INVALID_NAME, EINVAL},     {ERROR_NOT_READY, ENODEV},
    };
    DWORD code = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (causes[i].code == code)
            errno = causes[i].number;
    return strerror(errno);
}
