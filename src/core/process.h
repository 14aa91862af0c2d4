/* What belongs to the whole process: its locks, its identity across fork, and the clock. */
#ifndef LB_PROCESS_H
#define LB_PROCESS_H

/* Take them in this order. None is held across a fork, so what they guard is whole in the child. */
typedef enum {
    LB_LOCK_DEFAULT_POOLS,
    LB_LOCK_DEVICES,
    LB_LOCK_BACKEND,
    LB_LOCK_TOKENS,
    LB_LOCK_HANDLER,
    LB_LOCK_PROFILE,
    LB_LOCKS
} lb_lock_id;

void lb_lock(lb_lock_id lock);
void lb_unlock(lb_lock_id lock);

/* 1 in the process that first took a lock; one more in each generation of its children. */
extern unsigned lb_process;

/* Seconds on CLOCK_MONOTONIC. */
double lb_now(void);

#endif
