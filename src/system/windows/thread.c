#include "system/thread.h"

#include "base/memory.h"
#include "system/native.h"
#include "system/windows/wide.h"

#include <process.h>

struct Thread {
    HANDLE handle;
    void (*run)(void *argument);
    void *argument;
};

struct Mutex {
    SRWLOCK lock;
};

int thread_core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)MAX(system.dwNumberOfProcessors, 1);
}

static unsigned __stdcall enter_thread(void *argument) {
    Thread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

Thread *native_start_thread(void (*run)(void *argument), void *argument) {
    Thread *thread = NEW(Thread);
    *thread = (Thread){.run = run, .argument = argument};
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, enter_thread, thread, 0, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void native_join_thread(Thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

Mutex *mutex_open(void) {
    Mutex *mutex = NEW(Mutex);
    InitializeSRWLock(&mutex->lock);
    return mutex;
}

void mutex_lock(Mutex *mutex) {
    AcquireSRWLockExclusive(&mutex->lock);
}

void mutex_unlock(Mutex *mutex) {
    ReleaseSRWLockExclusive(&mutex->lock);
}

void mutex_close(Mutex *mutex) {
    free(mutex);
}
