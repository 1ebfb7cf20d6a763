/* Work spread over cores. Threads are optional: where none can be started, the caller's does everything. */
#pragma once
#include "base/common.h"

int thread_core_count(void);

/* Calls work(context, worker) once for each worker from 0 to workers - 1, side by side, and waits for all. Workers
 * share out their jobs through an atomic counter in the context. */
void thread_run(int workers, void (*work)(void *context, int worker), void *context);

typedef struct Mutex Mutex;

Mutex *mutex_open(void);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);
void mutex_close(Mutex *mutex);
