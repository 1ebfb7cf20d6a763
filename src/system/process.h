/* The running program and its surroundings. Returned strings are the caller's to free, and NULL when unknown. */
#pragma once
#include "base/buffer.h"
#include "base/fault.h"

/* Call first. Readies the standard streams and returns the arguments as UTF-8, which last as long as the program. */
char **process_begin(int *count, char **arguments);
/* Whether it was started from a desktop, so that nobody reads standard error. */
bool process_is_unheard(void);
/* Sends standard error to that file from now on, if it can be written. */
void process_log_to(const char *path);

typedef enum { USER_SETTINGS, USER_DATA, USER_CACHE, USER_HOME } UserFolder;

/* Ours among the XDG folders or in %APPDATA%, or the person's own; OLDHAUNT_HOME replaces them all. Not created. */
char *process_user_folder(UserFolder which);
char *process_executable_path(void);
char *process_environment(const char *name);
bool process_has_terminal(void); /* on standard error */

/* Runs a program from PATH with NULL-terminated arguments, no shell. Its exit status, or -1 if it cannot be started. */
int process_run(const char *const *arguments);

/* Shared libraries, loaded for good. NULL when absent. */
void *library_open(const char *name);
void *library_symbol(void *library, const char *name);

/* Appends Shift-JIS text as UTF-8, using the system's tables. */
void system_decode_shift_jis(Buffer *out, Bytes text);
