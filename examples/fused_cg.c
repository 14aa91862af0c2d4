/* Conjugate gradients with no scalar on the host: four launches a step, ten steps to a replay.
 *
 *     cc fused_cg.c $(pkg-config --cflags --libs leaseblas) -lm && ./a.out [order] */
#include <leaseblas.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { STEPS = 10 /* even, so that each replay starts from rr[0] */ };

static const double diagonal = 2.01, tolerance = 1e-10;

/* A is tridiagonal, in band storage. The last three numbers are r.r, twice, and p.q. */
typedef struct {
    int64_t n;
    double *a, *x, *r, *p, *q, *rr, *pq;
} solver;

static void step(lblas_lease *lease, const solver *s, const double *rr, double *next_rr)
{
    lblas_dscalar one = {1, NULL, NULL}, alpha = {1, rr, s->pq}, beta = {1, next_rr, rr};
    lblas_dsbmv(lease, 'L', s->n, 1, 1, s->a, 2, s->p, 1, 0, s->q, 1);
    lblas_ddot_dev(lease, s->n, s->p, 1, s->q, 1, s->pq);
    lblas_daxpy2_dot_dev(lease, s->n, alpha, s->p, 1, s->x, 1, s->q, 1, s->r, 1, s->r, 1, next_rr);
    lblas_daxpby_dev(lease, s->n, one, s->r, 1, beta, s->p, 1);
}

/* Allocates the arrays, and records the steps over them. */
static lblas_status set_up(int64_t n, solver *s, lblas_graph **graph)
{
    lblas_lease *recorder;
    double *m;
    lblas_status status = lblas_record_begin(NULL, &recorder);
    if (status != LBLAS_OK)
        return status;
    if (lblas_alloc(recorder, (size_t)(6 * n + 3) * sizeof *m, (void **)&m) == LBLAS_OK) {
        *s = (solver){n, m, m + 2 * n, m + 3 * n, m + 4 * n, m + 5 * n, m + 6 * n, m + 6 * n + 2};
        for (int i = 0; i < STEPS; i++)
            step(recorder, s, s->rr + i % 2, s->rr + (i + 1) % 2);
    }
    return lblas_record_end(&recorder, graph);
}

/* Solves A x = 1, and returns the number of steps. */
static int solve(lblas_lease *lease, const solver *s, lblas_graph *graph)
{
    double rr = (double)s->n;
    double goal = rr * tolerance * tolerance;
    lblas_fill(lease, s->x, s->n, &(double){0}, sizeof(double));
    lblas_fill(lease, s->r, s->n, &(double){1}, sizeof(double));
    lblas_dcopy(lease, s->n, s->r, 1, s->p, 1);
    lblas_upload(lease, s->rr, &rr, sizeof rr);
    int steps = 0;
    for (; rr > goal && steps < 10000 && lblas_replay(lease, graph) == LBLAS_OK; steps += STEPS)
        lblas_download(lease, &rr, s->rr, sizeof rr);
    return steps;
}

/* |1 - A x| / |1|, worked out without the library. x[-1] and x[n] are 0. */
static double true_residual(int64_t n, const double *x)
{
    double sum = 0;
    for (int64_t i = 0; i < n; i++)
        sum += pow(1 - (diagonal * x[i] - x[i - 1] - x[i + 1]), 2);
    return sqrt(sum / (double)n);
}

int main(int argc, char **argv)
{
    int64_t n = argc > 1 ? strtol(argv[1], NULL, 10) : 100000;
    double *host = n > 0 ? calloc((size_t)n + 2, sizeof *host) : NULL;
    if (!host) {
        fputs("usage: fused_cg [order]\n", stderr);
        return 2;
    }
    lblas_lease *lease;
    lblas_graph *graph;
    solver s = {0};
    if (set_up(n, &s, &graph) != LBLAS_OK || lblas_acquire(NULL, &lease) != LBLAS_OK) {
        free(host);
        return 1;
    }
    lblas_fill(lease, s.a, n, (double[]){diagonal, -1}, 2 * sizeof(double));
    printf("device:   %s\n", lblas_device_name(lease));
    int steps = solve(lease, &s, graph);
    lblas_download(lease, host + 1, s.x, (size_t)n * sizeof *host);
    lblas_graph_free(&graph);
    lblas_free(lease, s.a);
    double residual = lblas_release(&lease) == LBLAS_OK ? true_residual(n, host + 1) : NAN;
    free(host);
    printf("solved:   order %lld in %d steps\nresidual: %.2e\n", (long long)n, steps, residual);
    return residual < 10 * tolerance ? 0 : 1;
}
