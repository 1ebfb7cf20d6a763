#include "system/process.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/unicode.h"
#include "system/native.h"
#include "system/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <shellapi.h>

enum { LONGEST_PATH = 32768, SHIFT_JIS_PAGE = 932 };

static bool is_connected(DWORD which) {
    HANDLE handle = GetStdHandle(which);
    return handle && handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

/* The program has no console of its own, so what is not redirected goes to that of the terminal that started it. */
static void connect_streams(void) {
    bool has_output = is_connected(STD_OUTPUT_HANDLE);
    bool has_errors = is_connected(STD_ERROR_HANDLE);
    if ((!has_output || !has_errors) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        SetConsoleOutputCP(CP_UTF8);
        if (!has_output)
            freopen("CONOUT$", "w", stdout);
        if (!has_errors)
            freopen("CONOUT$", "w", stderr);
    }
    _setmode(_fileno(stdout), _O_BINARY);
}

char **process_begin(int *count, char **arguments) {
    SetErrorMode(SEM_FAILCRITICALERRORS); /* an empty disc drive is no cause for a dialog */
    connect_streams();
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    if (!wide)
        return arguments;
    char **words = NEW_ARRAY(char *, (size_t)*count + 1);
    for (int i = 0; i < *count; i++)
        words[i] = narrow_path(wide[i]);
    LocalFree(wide);
    return words;
}

char *process_environment(const char *name) {
    wchar_t *wide = wide_text(name);
    const wchar_t *value = _wgetenv(wide);
    free(wide);
    return value && *value ? narrow_path(value) : NULL;
}

char *process_user_folder(UserFolder which) {
    char *override = process_environment("OLDHAUNT_HOME");
    if (override)
        return override;
    if (which == USER_HOME)
        return process_environment("USERPROFILE");
    char *base = process_environment(which == USER_CACHE ? "LOCALAPPDATA" : "APPDATA");
    char *folder = base ? path_join(base, "oldhaunt") : NULL;
    free(base);
    return folder;
}

char *process_executable_path(void) {
    wchar_t *wide = NEW_ARRAY(wchar_t, LONGEST_PATH);
    char *path = GetModuleFileNameW(NULL, wide, LONGEST_PATH) ? narrow_path(wide) : NULL;
    free(wide);
    return path;
}

bool process_has_terminal(void) {
    return _isatty(_fileno(stderr));
}

bool process_is_unheard(void) {
    return !is_connected(STD_ERROR_HANDLE) && !GetConsoleWindow();
}

void process_log_to(const char *path) {
    wchar_t *wide = wide_path(path);
    _wfreopen(wide, L"w", stderr);
    free(wide);
}

/* Windows joins the arguments with spaces, so each is quoted. No path has a quote in it. */
int process_run(const char *const *arguments) {
    size_t count = 0;
    while (arguments[count])
        count++;
    wchar_t **quoted = NEW_ARRAY(wchar_t *, count + 1);
    for (size_t i = 0; i < count; i++) {
        char *text = memory_format("\"%s\"", arguments[i]);
        quoted[i] = wide_text(text);
        free(text);
    }
    wchar_t *program = wide_text(arguments[0]);
    intptr_t status = _wspawnvp(_P_WAIT, program, (const wchar_t *const *)quoted);
    free(program);
    for (size_t i = 0; i < count; i++)
        free(quoted[i]);
    free(quoted);
    return (int)status;
}

unsigned native_process_id(void) {
    return GetCurrentProcessId();
}

void *library_open(const char *name) {
    return LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
}

void *library_symbol(void *library, const char *name) {
    return (void *)(uintptr_t)GetProcAddress(library, name);
}

void system_decode_shift_jis(Buffer *out, Bytes text) {
    wchar_t *wide = NEW_ARRAY(wchar_t, text.size + 1);
    int length = MultiByteToWideChar(SHIFT_JIS_PAGE, 0, (const char *)text.data, (int)text.size, wide, (int)text.size);
    unicode_from_utf16(out, (Bytes){(const uint8_t *)wide, (size_t)length * sizeof *wide}, false);
    free(wide);
}
