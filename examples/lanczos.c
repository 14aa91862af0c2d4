/* Lanczos with reorthogonalisation on a complex Hermitian matrix. The host waits once, at the end.
 *
 *     cc lanczos.c $(pkg-config --cflags --libs leaseblas) -lm && ./a.out [order] */
#include <complex.h>
#include <leaseblas.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef double _Complex number;

enum { STEPS = 40, CHECKED = 8 };

/* The tridiagonal matrix. A norm is real but a complex routine's scalars are complex, so each beta
 * is written to the real part of a number that starts as 0. */
typedef struct {
    number alpha[STEPS], beta[STEPS + 1], overlaps[STEPS];
} coefficients;

/* v has STEPS + 1 columns, the first of them the starting vector. */
static void lanczos(lblas_lease *lease, int64_t n, const number *a, number *v, coefficients *t)
{
    lblas_znormalize_dev(lease, n, v, 1, (double *)t->beta);
    for (int j = 0; j < STEPS; j++) {
        number *own = v + j * n, *w = own + n;
        lblas_zscalar back = {j > 0 ? -1 : 0, j > 0 ? t->beta + j : NULL, NULL};
        lblas_zhemv(lease, 'L', n, 1, a, n, own, 1, 0, w, 1);
        lblas_zaxpy_dotc_dev(lease, n, back, j > 0 ? own - n : NULL, 1, w, 1, own, 1, t->alpha + j);
        lblas_zaxpy_dev(lease, n, (lblas_zscalar){-1, t->alpha + j, NULL}, own, 1, w, 1);
        lblas_zgemv(lease, 'C', n, j + 1, 1, v, n, w, 1, 0, t->overlaps, 1);
        lblas_zgemv(lease, 'N', n, j + 1, -1, v, n, t->overlaps, 1, 1, w, 1);
        lblas_znormalize_dev(lease, n, w, 1, (double *)(t->beta + j + 1));
    }
}

/* The number of the tridiagonal matrix's eigenvalues above the shift, by the signs of its pivots.
 */
static int count_above(const coefficients *t, double shift)
{
    int count = 0;
    double pivot = INFINITY;
    for (int j = 0; j < STEPS; j++) {
        pivot = creal(t->alpha[j]) - shift - pow(creal(t->beta[j]), 2) / pivot;
        count += pivot > 0;
    }
    return count;
}

int main(int argc, char **argv)
{
    int64_t n = argc > 1 ? strtol(argv[1], NULL, 10) : 2000;
    size_t column = (size_t)n * sizeof(number);
    number *host = n > STEPS && n < 1000000 ? malloc((size_t)n * column) : NULL;
    if (!host) {
        fprintf(stderr, "usage: lanczos [order], for an order above %d\n", STEPS);
        return 2;
    }
    /* min(i, j), whose eigenvalues are known, with phases that do not change them. */
    for (int64_t j = 0; j < n; j++)
        for (int64_t i = j; i < n; i++)
            host[i + j * n] = (double)(j + 1) * cexp(I * (double)(i - j));

    lblas_lease *lease;
    number *a;
    coefficients *on_device, t = {{0}, {0}, {0}};
    if (lblas_acquire(NULL, &lease) != LBLAS_OK ||
        lblas_alloc(lease, (size_t)(n + STEPS + 1) * column, (void **)&a) != LBLAS_OK ||
        lblas_alloc(lease, sizeof t, (void **)&on_device) != LBLAS_OK) {
        free(host);
        return 1;
    }
    printf("device: %s\n", lblas_device_name(lease));
    lblas_upload(lease, a, host, (size_t)n * column);
    lblas_upload(lease, on_device, &t, sizeof t);
    free(host);
    lblas_zcopy(lease, n, a, 1, a + n * n, 1);
    lanczos(lease, n, a, a + n * n, on_device);
    lblas_download(lease, &t, on_device, sizeof t);
    lblas_free(lease, on_device);
    lblas_free(lease, a);
    if (lblas_release(&lease) != LBLAS_OK)
        return 1;

    /* Each must be there exactly once: vectors that lose their orthogonality make copies. */
    int found = 0;
    for (int k = 0; k < CHECKED; k++) {
        double exact = pow(2 * sin((2 * k + 1) * acos(-1) / (double)(4 * n + 2)), -2);
        found += count_above(&t, exact * (1 + 1e-10)) == k &&
                 count_above(&t, exact * (1 - 1e-10)) == k + 1;
    }
    printf("found:  %d of the %d largest eigenvalues, to 10 digits\n", found, CHECKED);
    return found == CHECKED ? 0 : 1;
}
