/* Threads on Windows. Their stacks are as large as the main one, which the link sets. */
#include "platform/platform.h"

#include "base/memory.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

unsigned platform_core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

typedef struct shared_work {
    parallel_job *job;
    void *context;
    size_t count;
    LONG64 indices_taken;
    LONG helpers_started;
} shared_work;

static void work_as(unsigned worker, shared_work *work) {
    for (size_t index;
         (index = (size_t)InterlockedIncrement64(&work->indices_taken) - 1) < work->count;) {
        work->job(work->context, index, worker);
    }
}

static DWORD WINAPI help(void *argument) {
    shared_work *work = argument;
    work_as((unsigned)InterlockedIncrement(&work->helpers_started), work);
    return 0;
}

/* Where the system refuses a thread, those already running do its share. */
void platform_run_parallel(size_t count, unsigned threads, parallel_job *job, void *context) {
    shared_work work = {.job = job, .context = context, .count = count};
    LIST(HANDLE) helpers = {0};
    for (unsigned worker = 1; worker < threads && worker < count; worker++) {
        HANDLE helper = CreateThread(NULL, 0, help, &work, 0, NULL);
        if (helper) {
            LIST_PUSH(helpers, helper);
        }
    }
    work_as(0, &work);
    for (uint32_t i = 0; i < helpers.count; i++) {
        WaitForSingleObject(helpers.items[i], INFINITE);
        CloseHandle(helpers.items[i]);
    }
    LIST_FREE(helpers);
}

struct platform_lock {
    SRWLOCK lock;
};

platform_lock *platform_lock_create(void) {
    platform_lock *lock = memory_allocate(1, sizeof *lock);
    InitializeSRWLock(&lock->lock);
    return lock;
}

void platform_lock_acquire(platform_lock *lock) {
    AcquireSRWLockExclusive(&lock->lock);
}

void platform_lock_release(platform_lock *lock) {
    ReleaseSRWLockExclusive(&lock->lock);
}

void platform_lock_destroy(platform_lock *lock) {
    free(lock);
}
