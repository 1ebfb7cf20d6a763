#include "system/process.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "system/file.h"
#include "system/native.h"

#include <dlfcn.h>
#include <errno.h>
#include <iconv.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

char **process_begin(int *count, char **arguments) {
    (void)count;
    /* A file size limit then shows as a failed write, which is reported. */
    signal(SIGXFSZ, SIG_IGN);
    return arguments;
}

char *process_environment(const char *name) {
    const char *value = getenv(name);
    return value && *value ? memory_text(value) : NULL;
}

char *process_user_folder(UserFolder which) {
    static const struct {
        const char *variable, *in_home;
    } folders[] = {
        [USER_SETTINGS] = {"XDG_CONFIG_HOME", ".config"},
        [USER_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [USER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
    };
    char *override = process_environment("OLDHAUNT_HOME");
    if (override)
        return override;
    if (which == USER_HOME)
        return process_environment("HOME");
    const char *base = getenv(folders[which].variable);
    if (base && *base == '/')
        return memory_format("%s/oldhaunt", base);
    const char *home = getenv("HOME");
    return home && *home ? memory_format("%s/%s/oldhaunt", home, folders[which].in_home) : NULL;
}

char *process_executable_path(void) {
    return path_absolute("/proc/self/exe");
}

bool process_has_terminal(void) {
    return isatty(STDERR_FILENO);
}

bool process_is_unheard(void) {
    bool has_desktop = getenv("XDG_CURRENT_DESKTOP") || getenv("SteamDeck");
    return has_desktop && !isatty(STDIN_FILENO) && !isatty(STDOUT_FILENO) && !isatty(STDERR_FILENO);
}

void process_log_to(const char *path) {
    FILE *log = fopen(path, "w");
    if (!log)
        return;
    dup2(fileno(log), STDERR_FILENO);
    fclose(log);
}

int process_run(const char *const *arguments) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    /* Standard output is for our results alone. */
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t child = 0;
    int error = posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        return -1;
    int status = 0;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR)
            return -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

unsigned native_process_id(void) {
    return (unsigned)getpid();
}

void *library_open(const char *name) {
    return dlopen(name, RTLD_LAZY | RTLD_LOCAL);
}

void *library_symbol(void *library, const char *name) {
    return dlsym(library, name);
}

void system_decode_shift_jis(Buffer *out, Bytes text) {
    iconv_t converter = iconv_open("UTF-8", "CP932");
    bool usable = (intptr_t)converter != -1;
    char *in = (char *)text.data;
    size_t in_left = text.size;
    while (in_left > 0) {
        char piece[256];
        char *end = piece;
        size_t room = sizeof piece;
        if (usable)
            iconv(converter, &in, &in_left, &end, &room);
        buffer_append(out, piece, sizeof piece - room);
        if (room == sizeof piece) {
            utf8_append(out, (uint8_t)*in < 0x80 ? (uint8_t)*in : UNICODE_REPLACEMENT);
            in++;
            in_left--;
        }
    }
    if (usable)
        iconv_close(converter);
}
