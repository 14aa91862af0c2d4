/* A stand-in for the GPU back end under the real core. Its work is only a delay, it fails when told
 * to, and it aborts if the core breaks a rule: two holders for one slot, a busy stream given out, a
 * call outside enter and leave. */
#ifndef SCRIPTED_SCRIPT_H
#define SCRIPTED_SCRIPT_H

#include <stdatomic.h>

#include "suite/suite.h"

typedef struct {
    int gpus;
    unsigned active;      /* a bit for each GPU whose context is */
    bool broken;          /* the driver does not start */
    _Atomic double delay; /* seconds that a call's work takes */
    atomic_bool dead;
    atomic_bool full; /* no memory for another handle or lane */

    /* Counts down at each call that can fail, malloc and pthread_create included. The one that
     * takes it to 0 fails, with `failure` if it is the back end's. */
    atomic_int countdown;
    lblas_status failure;

    atomic_int objects; /* handles, lanes, events and allocations that exist */
} script_state;

extern script_state script;
extern _Thread_local int script_current; /* the thread's context; -1 for none */

/* Work queued from now on does not finish until it is let go. */
void script_hold(void);
void script_let_go(void);

/* The stream of a borrower, on some GPU. */
typedef struct {
    int ordinal;
    _Atomic double busy_until;
} script_stream;

/* Queues work, of the scripted length. */
lblas_status work_on(lblas_lease *own);

/* Shortens the 10 s after which waiters complain or give up. */
void set_patience(lblas_pool *pool, double seconds);

Suite *queue_suite(void);
Suite *failures_suite(void);
Suite *choice_suite(void);
Suite *host_suite(void);

#endif
