#include "core/process.h"

#include <pthread.h>
#include <time.h>

unsigned lb_process = 1;

static pthread_mutex_t locks[LB_LOCKS];
static pthread_once_t once = PTHREAD_ONCE_INIT;

static void lock_all(void)
{
    for (int i = 0; i < LB_LOCKS; i++)
        pthread_mutex_lock(&locks[i]);
}

static void unlock_all(void)
{
    for (int i = 0; i < LB_LOCKS; i++)
        pthread_mutex_unlock(&locks[i]);
}

static void become_child(void)
{
    lb_process++;
    unlock_all();
}

static void prepare(void)
{
    for (int i = 0; i < LB_LOCKS; i++)
        pthread_mutex_init(&locks[i], NULL);
    pthread_atfork(lock_all, unlock_all, become_child);
}

void lb_lock(lb_lock_id lock)
{
    pthread_once(&once, prepare);
    pthread_mutex_lock(&locks[lock]);
}

void lb_unlock(lb_lock_id lock)
{
    pthread_mutex_unlock(&locks[lock]);
}

double lb_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}
