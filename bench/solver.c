/* One step of conjugate gradients over a three-point stencil, in each way that it can be written.
 */
#include "solver.h"

#include <stdio.h>

#include "config.h"
#include "core/process.h"

enum { LAUNCHES = 5 /* of STEPS steps, in a burst */ };

static void apply_stencil(void *stream, void *data)
{
    const solver *s = data;
#if HAVE_CUDA
    if (baseline_handle(s->base)) {
        plain_stencil(stream, s);
        return;
    }
#endif
    (void)stream;
    for (int64_t i = 0; i < s->n; i++)
        s->q[i] = 2 * s->p[i] - (i > 0 ? s->p[i - 1] : 0) - (i + 1 < s->n ? s->p[i + 1] : 0);
}

static void ported_steps(solver *s)
{
    for (int i = 0; i < STEPS; i++) {
        double rr = s->host_rr;
        double pq = 0;
        lblas_enqueue(s->lease, apply_stencil, s);
        lblas_ddot(s->lease, s->n, s->p, 1, s->q, 1, &pq);
        lblas_daxpy(s->lease, s->n, rr / pq, s->p, 1, s->x, 1);
        lblas_daxpy(s->lease, s->n, -rr / pq, s->q, 1, s->r, 1);
        lblas_ddot(s->lease, s->n, s->r, 1, s->r, 1, &s->host_rr);
        lblas_dscal(s->lease, s->n, s->host_rr / rr, s->p, 1);
        lblas_daxpy(s->lease, s->n, 1, s->r, 1, s->p, 1);
    }
}

static void fused_steps_on(lblas_lease *on, solver *s)
{
    for (int i = 0; i < STEPS; i++) {
        double *rr = s->rr + i % 2;
        double *next = s->rr + (i + 1) % 2;
        lblas_enqueue(on, apply_stencil, s);
        lblas_ddot_dev(on, s->n, s->p, 1, s->q, 1, s->pq);
        lblas_daxpy2_dot_dev(on, s->n, (lblas_dscalar){1, rr, s->pq}, s->p, 1, s->x, 1, s->q, 1,
                             s->r, 1, s->r, 1, next);
        lblas_daxpby_dev(on, s->n, (lblas_dscalar){1, NULL, NULL}, s->r, 1,
                         (lblas_dscalar){1, next, rr}, s->p, 1);
    }
}

static void fused_steps(solver *s)
{
    fused_steps_on(s->lease, s);
}

static void replayed_steps(solver *s)
{
    lblas_replay(s->lease, s->graph);
}

enum { PORTED, FUSED, REPLAYED, PLAIN_HOST, PLAIN_GRAPH, WAYS };

static void (*const ways[WAYS])(solver *) = {ported_steps, fused_steps, replayed_steps,
#if HAVE_CUDA
                                             plain_host_steps, plain_graph_steps
#endif
};

/* Seconds for a step, from the same start each time. *norm is that of the solution reached. */
static double burst(solver *s, int way, double *norm)
{
    s->host_rr = (double)s->n;
    lblas_fill(s->lease, s->x, s->n, &(double){0}, sizeof(double));
    lblas_fill(s->lease, s->r, s->n, &(double){1}, sizeof(double));
    lblas_dcopy(s->lease, s->n, s->r, 1, s->p, 1);
    lblas_upload(s->lease, s->rr, &s->host_rr, sizeof(double));
    require(lblas_sync(s->lease));
    double start = lb_now();
    for (int i = 0; i < LAUNCHES; i++)
        ways[way](s);
    require(lblas_sync(s->lease));
    double seconds = (lb_now() - start) / (LAUNCHES * STEPS);
    require(lblas_dnrm2(s->lease, s->n, s->x, 1, norm));
    return seconds;
}

static bool time_order(const bench *b, int64_t n)
{
    solver s = {.lease = b->lease, .base = b->base, .n = n};
    double **arrays[] = {&s.x, &s.r, &s.p, &s.q, &s.rr};
    for (int i = 0; i < COUNT(arrays); i++)
        require(
            lblas_alloc(b->lease, (size_t)(i < 4 ? n : 5) * sizeof(double), (void **)arrays[i]));
    s.pq = s.rr + 2;
    s.ratio = s.rr + 3;
    lblas_lease *recorder;
    require(lblas_record_begin(b->recordings, &recorder));
    fused_steps_on(recorder, &s);
    require(lblas_record_end(&recorder, &s.graph));

    int count = times_cublas(b) ? WAYS : PLAIN_HOST;
    double times[WAYS][1 + MAX_ROUNDS];
    double norm[WAYS];
    double us[WAYS];
    bool agree = true;
    for (int round = 0; round <= b->rounds; round++) /* the first loads the code */
        for (int way = 0; way < count; way++)
            times[way][round] = burst(&s, way, &norm[way]);
    printf("%9lld", (long long)n);
    for (int way = 0; way < count; way++) {
        us[way] = 1e6 * median(times[way] + 1, b->rounds);
        agree = agree && fabs(norm[way] - norm[0]) <= 1e-6 * norm[0];
        printf(" %11.2f", us[way]);
    }
    if (count == WAYS)
        printf(" %11.2f %11.2f %12.2f", us[PLAIN_HOST] / us[PORTED], us[PLAIN_HOST] / us[REPLAYED],
               us[PLAIN_GRAPH] / us[REPLAYED]);
    puts(agree ? " ok" : " WRONG");

#if HAVE_CUDA
    plain_graph_free(&s);
#endif
    require(lblas_graph_free(&s.graph));
    for (int i = 0; i < COUNT(arrays); i++)
        require(lblas_free(b->lease, *arrays[i]));
    return agree;
}

int bench_solver(const bench *b, double max_bytes)
{
    static const int64_t orders[] = {10000, 33331, 100000, 1000000, 3333331, 10000000};
    printf("a step of conjugate gradients on %s, in us; %d steps in a graph\n",
           lblas_device_name(b->lease), STEPS);
    printf("%9s %11s %11s %11s", "n", "ported", "fused", "replayed");
    if (times_cublas(b))
        printf(" %11s %11s %11s %11s %12s", "cublas_host", "cublas_graph", "host/ported",
               "host/replay", "graph/replay");
    puts("");
    bool right = true;
    for (int i = 0; i < COUNT(orders); i++)
        if (4 * sizeof(double) * (double)orders[i] <= max_bytes)
            right &= time_order(b, orders[i]);
    return !right;
}
