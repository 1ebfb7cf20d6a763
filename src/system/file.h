/* Files and folders of the operating system. Paths are UTF-8 with forward slashes on every platform. */
#pragma once
#include "base/sink.h"
#include "base/source.h"

typedef enum { FILE_ABSENT, FILE_REGULAR, FILE_FOLDER, FILE_OTHER } FileType;

typedef struct {
    FileType type; /* of a link's target */
    bool is_link;
    uint64_t size;
    int64_t modified;  /* seconds since 1970 */
    uint64_t identity; /* equal for two names of one file */
} FileStatus;

FileStatus file_status(const char *path);
/* Positional reads, never a mapping: a file that shrinks gives a fault and not a signal. */
Source *file_open(const char *path, Fault *fault);
/* A zero byte follows the bytes. */
bool file_load(const char *path, Arena *arena, Bytes *out, Fault *fault);
bool file_remove(const char *path);

/* Calls visit for each name but . and .., in no particular order. */
bool folder_list(const char *path, void (*visit)(void *context, const char *name), void *context, Fault *fault);
/* The same for "C:" and the other local drives, on a system that has them. */
void drives_list(void (*visit)(void *context, const char *name), void *context);
/* Makes the folder and any missing parents. */
bool folder_make(const char *path, Fault *fault);
/* The same for the folder that is to hold a file. */
bool folder_make_for(const char *file, Fault *fault);
/* Turns a path that the system gave into our form, in place. */
void path_from_system(char *path);
/* With links and dots resolved, or NULL. The caller frees it. */
char *path_absolute(const char *path);
