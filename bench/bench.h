/* lblas-bench: checks and times LeaseBLAS beside the library that it stands on. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <leaseblas.h>

#include "core/cost.h"
#include "harness/problem.h"

enum { GROUP_SIZE = 2000 };

/* Ends the program if the library's call failed; the handler has said why. */
void require(lblas_status status);

/* ---- baseline.c: plain cuBLAS on the lease's stream, or plain CBLAS ---- */

typedef struct baseline baseline;

/* Ends the program unless it holds. */
void insist(bool holds, const char *what);

baseline *baseline_open(lblas_lease *lease);
void baseline_close(baseline *base);
void *baseline_handle(const baseline *base); /* NULL on the host */
bool baseline_has(const baseline *base, const lb_call *call);

/* Makes the call `times` times. Scalars are all constants, or on a GPU all plain pointers. */
void baseline_run(baseline *base, const lb_call *call, int times);

/* A batch with any tables in device memory; false if the baseline has no such routine. */
bool baseline_run_batch(baseline *base, const lb_call *call, const lb_batch *batch);

/* cuBLAS's grouped dgemm on the calls, `times` times, in seconds for each; 0 where there is none.
 */
double baseline_time_grouped(baseline *base, const lb_call *calls, int count, int times);

/* ---- measure.c ---- */

enum { MAX_ROUNDS = 99 };

typedef struct {
    lblas_lease *lease;
    baseline *base;
    lblas_pool *recordings; /* apart, as the default pool may have only the lease's handle */
    bool ours_only;         /* check against the baseline, but do not time it */
    bool unchecked;
    int rounds;
} bench;

static inline bool times_cublas(const bench *b)
{
    return baseline_handle(b->base) && !b->ours_only;
}

typedef struct {
    double ours, theirs, floor; /* seconds for a call; theirs is 0 if it was not timed */
    enum { RIGHT, WRONG, UNCHECKED } verdict;
} measurement;

measurement measure(const bench *b, const problem *p);
double median(double *values, int count); /* it sorts them */

/* ---- data.c: operands in memory that is kept from one problem to the next ---- */

/* The problem's call, on fresh random data. Set 1 has outputs of its own, with the same data. */
lb_call data_prepare(lblas_lease *lease, const problem *p, int set);

/* Whether two calls' outputs agree to rounding. It spoils the second's. */
bool data_agree(lblas_lease *lease, const lb_call *ours, const lb_call *theirs);

/* ---- floor.c ---- */

/* The most of: bytes over the copy rate, flops over the gemm rate, and the least call's time. */
double floor_seconds(const bench *b, const lb_call *call);

/* ---- cases.c ---- */

typedef void case_visitor(const char *family, const problem *p);

/* `only` is NULL or a list, with commas, of families, routines such as gemv and dgemv, and levels
 * such as level2. With a source, options and sizes are varied at random within the survey's. */
void visit_survey(const char *only, random_source *source, case_visitor *visit);
void visit_random(const char *only, int count, double max_bytes, random_source *source,
                  case_visitor *visit);

/* ---- report.c ---- */

void report_start(const bench *b, bool csv);
void report_case(const char *family, const problem *p, const measurement *m);

/* Sums up by family. Returns 0 unless a result was wrong, or there was none. */
int report_end(void);

/* ---- groups.c ---- */

/* Lists and batches of small products. Returns 0 unless a result was wrong. */
int bench_groups(const bench *b, random_source *source);

/* ---- solver.c and frames.c: each returns 0 unless a result was wrong ---- */

int bench_solver(const bench *b, double max_bytes);
int bench_frames(const bench *b, int frames, double max_bytes);

/* ---- leases.c ---- */

/* The cost of a lease, and small products from several threads. */
void bench_leases(void);

#endif
