/* The generic forms as a C user writes them, against answers that owe nothing to the spec. */
#include <complex.h>
#include <leaseblas.h>
#include <stdio.h>

static lblas_lease *lease;
static int failures;

#define EXPECT(array, value) expect(__LINE__, sizeof *(array) == sizeof(double), array, value)

static void expect(int line, int is_real, const void *array, double complex value)
{
    double complex found = 0;
    lblas_download(lease, &found, array, is_real ? sizeof(double) : sizeof found);
    if (found != value) {
        printf("line %d: found %g%+gi\n", line, creal(found), cimag(found));
        failures++;
    }
}

int main(void)
{
    double complex *z;
    double *d;
    if (lblas_acquire(NULL, &lease) != LBLAS_OK ||
        lblas_alloc(lease, 4 * sizeof *z, (void **)&z) != LBLAS_OK ||
        lblas_alloc(lease, 4 * sizeof *d, (void **)&d) != LBLAS_OK)
        return 1;
    lblas_upload(lease, z, (double complex[]){1 + 2 * I, 3 * I, 0, 0}, 4 * sizeof *z);
    lblas_upload(lease, d, (double[]){2, 4, 0, 0}, 4 * sizeof *d);

    /* The conjugating and Hermitian names serve real arrays too. */
    lblas_dotc_dev(lease, 2, z, 1, z, 1, z + 2);
    EXPECT(z + 2, 14);
    lblas_dotu_dev(lease, 2, z, 1, z, 1, z + 2);
    EXPECT(z + 2, -12 + 4 * I);
    lblas_dotc_dev(lease, 2, d, 1, d, 1, d + 2);
    EXPECT(d + 2, 20);
    lblas_herk(lease, 'L', 'C', 1, 2, 2, z, 2, 0, z + 2, 1);
    EXPECT(z + 2, 28);
    lblas_herk(lease, 'L', 'C', 1, 2, 2, d, 2, 0, d + 2, 1);
    EXPECT(d + 2, 40);
    lblas_gerc(lease, 1, 1, I, z, 1, z, 1, z + 2, 1);
    EXPECT(z + 2, 28 + 5 * I);

    /* NULL for arrays that are not read, and inputs of no type. */
    lblas_gemm(lease, 'N', 'N', 1, 1, 1, 0, NULL, 1, NULL, 1, 0.5, d + 2, 1);
    EXPECT(d + 2, 20);
    lblas_geam(lease, 'C', 'N', 1, 1, 1, (const void *)z, 1, 0, NULL, 1, z + 2, 1);
    EXPECT(z + 2, 1 - 2 * I);

    /* Compound literals, with any number of commas. */
    LBLAS_CHECK(lblas_gemm_dev(lease, 'N', 'N', 1, 1, 1, (lblas_dscalar){3, d + 1, d}, d, 1, d, 1,
                               (lblas_dscalar){.factor = -1}, d + 2, 1));
    EXPECT(d + 2, 4);
    lblas_rot_dev(lease, 1, d + 2, 1, d + 3, 1, (lblas_dscalar){.factor = 0},
                  (lblas_dscalar){.factor = 1, .num = d});
    EXPECT(d + 3, -8);
    lblas_rotm(lease, 1, d + 2, 1, d + 3, 1, (double[]){-1, 1, 0, 2, 1});
    EXPECT(d + 2, -16);
    lblas_gemv_batched(lease, 'N', 1, 1, 1, (const double *[]){d, d + 1}, 1,
                       (const double *[]){d, d}, 1, 0, ((double *[]){d + 2, d + 3}), 1, 2);
    EXPECT(d + 3, 8);
    lblas_gemm_grouped(lease, 1,
                       &(lblas_dgemm_problem){'N', 'N', 1, 1, 1, 5, d, 1, d, 1, 0, d + 3, 1});
    EXPECT(d + 3, 20);

    /* Each argument is evaluated once. */
    double *next = d + 2;
    double alpha = 2;
    lblas_scal(lease, 1, alpha++, next++, 1);
    EXPECT(d + 2, 8);
    failures += next != d + 3 || alpha != 3;

    lblas_free(lease, z);
    lblas_free(lease, d);
    return lblas_release(&lease) != LBLAS_OK || failures > 0;
}
