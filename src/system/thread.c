#include "system/thread.h"

#include "base/memory.h"
#include "system/native.h"

typedef struct {
    void (*work)(void *context, int worker);
    void *context;
    int index;
    Thread *thread;
} Worker;

static void run_worker(void *argument) {
    Worker *worker = argument;
    worker->work(worker->context, worker->index);
}

void thread_run(int workers, void (*work)(void *context, int worker), void *context) {
    Worker *all = NEW_ARRAY(Worker, (size_t)MAX(workers, 0));
    for (int i = 0; i < workers; i++) {
        all[i] = (Worker){work, context, i, NULL};
        if (i > 0)
            all[i].thread = native_start_thread(run_worker, &all[i]);
    }
    for (int i = 0; i < workers; i++)
        if (all[i].thread)
            native_join_thread(all[i].thread);
        else
            run_worker(&all[i]);
    free(all);
}
