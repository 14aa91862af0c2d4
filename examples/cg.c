/* Solves a dense symmetric positive definite system by conjugate gradients.
 *
 *     cc cg.c $(pkg-config --cflags --libs leaseblas) -lm && ./a.out [order]
 *
 * The same program runs on a GPU, or on the host where there is none. */
#define _POSIX_C_SOURCE 200809L
#include <leaseblas.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const double tolerance = 1e-10;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static double element(int64_t i, int64_t j)
{
    return 1 / (1 + fabs((double)(i - j)));
}

/* Returns the number of steps. The lease keeps any failure, so the calls need no checks. */
static int solve(lblas_lease *lease, int64_t n, const double *a, double *x, double *r, double *p,
                 double *q)
{
    double rr = 0;
    lblas_fill(lease, x, n, &(double){0}, sizeof(double));
    lblas_dcopy(lease, n, r, 1, p, 1);
    lblas_ddot(lease, n, r, 1, r, 1, &rr);
    double goal = rr * tolerance * tolerance;
    int steps = 0;
    for (; rr > goal && steps < 1000; steps++) {
        double pq = 0;
        double old_rr = rr;
        lblas_dsymv(lease, 'L', n, 1, a, n, p, 1, 0, q, 1);
        lblas_ddot(lease, n, p, 1, q, 1, &pq);
        lblas_daxpy(lease, n, rr / pq, p, 1, x, 1);
        lblas_daxpy(lease, n, -rr / pq, q, 1, r, 1);
        if (lblas_ddot(lease, n, r, 1, r, 1, &rr) != LBLAS_OK)
            break;
        lblas_dscal(lease, n, rr / old_rr, p, 1);
        lblas_daxpy(lease, n, 1, r, 1, p, 1);
    }
    return steps;
}

/* |b - A x| / |b| for b = 1, worked out without the library. */
static double true_residual(int64_t n, const double *x)
{
    double sum = 0;
    for (int64_t i = 0; i < n; i++) {
        double r = 1;
        for (int64_t j = 0; j < n; j++)
            r -= element(i, j) * x[j];
        sum += r * r;
    }
    return sqrt(sum / (double)n);
}

int main(int argc, char **argv)
{
    int64_t n = argc > 1 ? strtol(argv[1], NULL, 10) : 3000;
    size_t column = (size_t)n * sizeof(double);
    double *host = n > 0 && n < 1000000 ? malloc((size_t)n * column) : NULL;
    if (!host) {
        fputs("usage: cg [order], for an order whose matrix fits in memory\n", stderr);
        return 2;
    }
    for (int64_t j = 0; j < n; j++)
        for (int64_t i = 0; i < n; i++)
            host[i + j * n] = element(i, j);

    lblas_lease *lease;
    double *a;
    if (LBLAS_CHECK(lblas_acquire(NULL, &lease)) != LBLAS_OK ||
        LBLAS_CHECK(lblas_alloc(lease, (size_t)(n + 4) * column, (void **)&a)) != LBLAS_OK) {
        free(host);
        return 1;
    }
    double *x = a + n * n;
    double *r = x + n;
    lblas_upload(lease, a, host, (size_t)n * column);
    printf("device:   %s\n", lblas_device_name(lease));

    /* The second solve is timed: the first also loads the GPU's code. */
    int steps = 0;
    double start = 0;
    for (int run = 0; run < 2; run++) {
        start = now();
        lblas_fill(lease, r, n, &(double){1}, sizeof(double));
        steps = solve(lease, n, a, x, r, r + n, r + 2 * n);
        lblas_download(lease, host, x, column);
    }
    double seconds = now() - start;
    lblas_free(lease, a);
    double residual = lblas_release(&lease) == LBLAS_OK ? true_residual(n, host) : NAN;
    free(host);
    printf("solved:   order %lld in %d steps\n", (long long)n, steps);
    printf("residual: %.2e\n", residual);
    printf("time:     %.2f ms\n", 1e3 * seconds);
    return residual < 10 * tolerance ? 0 : 1;
}
