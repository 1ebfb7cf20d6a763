#include "system/thread.h"

#include "base/memory.h"
#include "system/native.h"

#include <pthread.h>
#include <unistd.h>

struct Thread {
    pthread_t handle;
    void (*run)(void *argument);
    void *argument;
};

struct Mutex {
    pthread_mutex_t handle;
};

int thread_core_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return (int)MAX(count, 1);
}

static void *enter_thread(void *argument) {
    Thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

Thread *native_start_thread(void (*run)(void *argument), void *argument) {
    Thread *thread = NEW(Thread);
    *thread = (Thread){.run = run, .argument = argument};
    if (pthread_create(&thread->handle, NULL, enter_thread, thread) == 0)
        return thread;
    free(thread);
    return NULL;
}

void native_join_thread(Thread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

Mutex *mutex_open(void) {
    Mutex *mutex = NEW(Mutex);
    pthread_mutex_init(&mutex->handle, NULL);
    return mutex;
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(&mutex->handle);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(&mutex->handle);
}

void mutex_close(Mutex *mutex) {
    pthread_mutex_destroy(&mutex->handle);
    free(mutex);
}
