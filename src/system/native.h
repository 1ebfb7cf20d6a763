/* The few calls that differ between operating systems and are not public. Only system/ includes this. */
#pragma once
#include "base/common.h"

#include <stdio.h>

typedef struct Thread Thread;

/* On failure these leave the cause in errno. */
FILE *native_create_file(const char *path);
/* For a device or pipe, which cannot be replaced. */
FILE *native_open_device(const char *path);
bool native_seek(FILE *file, uint64_t offset);
bool native_sync(FILE *file);
bool native_replace(const char *from, const char *to);
bool native_make_folder(const char *path);
unsigned native_process_id(void);

/* NULL if it cannot be started. */
Thread *native_start_thread(void (*run)(void *argument), void *argument);
void native_join_thread(Thread *thread);
