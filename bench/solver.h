/* A conjugate-gradient solve, whose steps solver.c takes through LeaseBLAS and plain.c without. */
#ifndef BENCH_SOLVER_H
#define BENCH_SOLVER_H

#include "bench.h"

enum { STEPS = 10 /* in a graph; even, so that each launch starts from rr[0] */ };

typedef struct {
    lblas_lease *lease;
    baseline *base;
    int64_t n;
    double *x, *r, *p, *q;
    double *rr, *pq, *ratio; /* two, one and two numbers in the lease's memory */
    double host_rr;
    lblas_graph *graph;
    void *plain_graph;
} solver;

/* One adaptive-optics frame: commands = leak commands - gain matrix slopes. */
typedef struct {
    lblas_lease *lease;
    baseline *base;
    int64_t m, n;
    float gain, leak;
    float *matrix, *slopes, *errors, *commands;
    float *sensor, *mirror; /* pinned */
    lblas_graph *graph;
} control_loop;

/* ---- plain.c: the same through CUDA and cuBLAS alone, on the lease's stream; only for GPUs ----
 */

void plain_stencil(void *stream, const solver *s);

/* Each takes STEPS steps. */
void plain_host_steps(solver *s);
void plain_graph_steps(solver *s);

void plain_graph_free(solver *s);
void plain_frame(const control_loop *c);

#endif
