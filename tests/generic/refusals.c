/* For C and C++. This compiles, but with WRONG defined no line that has an EITHER does. */
#ifdef __cplusplus
#include <complex>
using element_c = std::complex<float>;
using element_z = std::complex<double>;
#endif

#include "generic/arguments.h"

#ifdef WRONG
#define EITHER(right, wrong) wrong
#else
#define EITHER(right, wrong) right
#endif

void mixed_widths(lblas_lease *lease, const lb_call *call, const lb_batch *batch)
{
#include "tests/generic_mixes.inc"
}

extern float *s;
extern double *d;
extern element_c *c;
extern element_z *z;
extern int64_t *wide;
extern int *narrow;
extern lblas_sscalar by_s;
extern lblas_dscalar by_d;
extern lblas_zscalar by_z;

void others(lblas_lease *lease, const lblas_dgemm_problem *list, lblas_plan **plan)
{
    /* Real with complex. */
    lblas_axpy(lease, 1, 1, EITHER(z, d), 1, z, 1);
    lblas_axpy(lease, 1, 1, EITHER(d, z), 1, d, 1);
    lblas_copy(lease, 1, EITHER(d, c), 1, d, 1);
    lblas_dotc(lease, 1, z, 1, z, 1, EITHER(z, d));
    lblas_nrm2(lease, 1, z, 1, EITHER(d, z));

    /* Precisions that a form lacks. */
    lblas_dot(lease, 1, EITHER(d, z), 1, EITHER(d, z), 1, EITHER(d, z));
    lblas_dot_dev(lease, 1, EITHER(s, c), 1, EITHER(s, c), 1, EITHER(s, c));
    lblas_ger(lease, 1, 1, 1, EITHER(d, z), 1, EITHER(d, z), 1, EITHER(d, z), 1);
    lblas_ger(lease, 1, 1, 1, EITHER(s, c), 1, EITHER(s, c), 1, EITHER(s, c), 1);
    lblas_spr(lease, 'L', 1, 1, EITHER(d, z), 1, EITHER(d, z));

    /* Scalars. */
    lblas_scal(lease, 1, EITHER(*d, *z), d, 1);
    lblas_rscal(lease, 1, EITHER(*d, *z), z, 1);
    lblas_herk(lease, 'L', 'N', 1, 1, 1, z, 1, EITHER(*d, *z), z, 1);
    lblas_rot(lease, 1, z, 1, z, 1, EITHER(*d, *z), *z);
    lblas_scal_dev(lease, 1, EITHER(by_d, by_s), d, 1);
    lblas_her_dev(lease, 'L', 1, EITHER(by_d, by_z), z, 1, z, 1);

    /* Things that are no arrays of numbers. */
    lblas_scal(lease, 1, 1, EITHER(d, wide), 1);
    lblas_scal(lease, 1, 1, EITHER(d, (void *)d), 1);
    lblas_copy(lease, 1, EITHER(d, 8), 1, d, 1);
    lblas_iamax(lease, 1, d, 1, EITHER(wide, narrow));
    lblas_gemm_grouped(lease, 1, EITHER(list, d));
    lblas_gemm_grouped_prepare(lease, 1, EITHER(list, d), plan);

    /* Only in C++. */
#ifdef __cplusplus
    extern lblas::gemm_problem<element_c> *list_c;
    extern lblas::gemm_problem<element_z> *list_z;
    lblas_zgemm_grouped(lease, 1, EITHER(list_z, list_c));
    lblas_cgemm_grouped(lease, 1, EITHER(list_c, list_z));
    lblas_zcopy(lease, 1, EITHER(z, c), 1, z, 1);
    lblas_zcopy(lease, 1, z, 1, EITHER(z, (const element_z *)z), 1);
    lblas_scal_dev(lease, 1, {1, EITHER(z, c)}, z, 1);
#endif
}
