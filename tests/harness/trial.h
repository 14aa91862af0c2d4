/* A problem, given memory and data: random numbers in what the call may read, and NaN in everything
 * else, with a margin of NaN on both sides of each array. With LBLAS_TEST_TIGHT set, each array
 * is an allocation of its own without margins, so that a memory checker sees any step outside. */
#ifndef HARNESS_TRIAL_H
#define HARNESS_TRIAL_H

#include <leaseblas.h>

#include "harness/problem.h"

enum { TRIAL_PARTS = LB_MAX_OPERANDS + 1 }; /* the operands, then the quotients' numbers */

typedef struct {
    lblas_lease *lease;
    lblas_pool *pool; /* for recordings; it must have a handle to spare */
    problem p;        /* its call points into `before`, with constant scalars */
    lb_call call;     /* what the library gets */
    struct {
        char *before, *after; /* on the host */
        char *live;           /* where the library finds it */
        size_t bytes, margin;
        bool on_host;
    } part[TRIAL_PARTS];
    char *arena; /* device memory, kept from one problem to the next */
    size_t arena_bytes;
    char complaint[1024];
} trial;

/* Whether LBLAS_TEST_TIGHT is set. A memory checker is slow, so tests then do less. */
bool is_tight(void);

/* Each of these that returns text gives NULL for success, or what went wrong. */

/* Start from {.lease = lease}. A trial can be set up again and again; trial_end frees it. */
const char *trial_set_up(trial *t, const problem *p, uint64_t seed);
void trial_end(trial *t);

/* Whether the library's memory is as it was set up. */
const char *trial_untouched(trial *t);

/* Whether it is as the call should have left it. */
const char *trial_judge(trial *t);

/* Sets up and runs a problem twice. It must match the reference, change nothing but its outputs,
 * and give the same bits both times. */
const char *trial_verify(trial *t, const problem *p, uint64_t seed);

/* Random numbers for the stored elements. Triangles get a dominant diagonal, so that solves with
 * them are well conditioned. */
void draw_operand(const lb_operand *a, bool is_rotm, random_source *source);

/* The error that rounding explains, relative to the sum of the terms' magnitudes. */
double rounding_allowance(const lb_call *call);

#endif
