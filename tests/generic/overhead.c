/* For C and C++. With PLAIN defined this calls the named functions, and must give the same code. */
#ifdef __cplusplus
#include <complex>
#endif

#include <leaseblas.h>

#if defined(__cplusplus) && !defined(PLAIN)
typedef std::complex<double> element;
#else
__extension__ typedef double _Complex element;
#endif

#ifdef PLAIN
#define NAME(generic, named) (named)
#else
#define NAME(generic, named) generic
#endif

#ifdef __cplusplus
extern "C" {
#endif

lblas_status product(lblas_lease *lease, int64_t n, double alpha, const double *a, double *c)
{
    return NAME(lblas_gemm, lblas_dgemm)(lease, 'N', 'T', n, n, n, alpha, a, n, a, n, 0, c, n);
}

lblas_status gram(lblas_lease *lease, int64_t n, const element *a, element *c)
{
    return NAME(lblas_herk, lblas_zherk)(lease, 'L', 'C', n, n, 1, a, n, 0, c, n);
}

lblas_status inner(lblas_lease *lease, int64_t n, const element *x, element *result)
{
    return NAME(lblas_dotc_dev, lblas_zdotc_dev)(lease, n, x, 1, x, 1, result);
}

lblas_status solves(lblas_lease *lease, int64_t n, const element *const *a, element *const *b)
{
    return NAME(lblas_trsm_batched, lblas_ztrsm_batched)(lease, 'L', 'L', 'N', 'N', n, n, 2, a, n,
                                                         b, n, 9);
}

#ifdef __cplusplus
}
#endif
