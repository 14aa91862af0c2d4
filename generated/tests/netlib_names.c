/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */
#include "netlib/adapter.h"

static void serve_iamax(lb_type type, const int *n, const void *x, const int *incx, void *result)
{
    lb_call call = {
        .routine = &lb_routines[LB_IAMAX], .type = type,
        .n = *n,
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = result},
    };
    adapter_serve(&call, (const char *[]){"n", "x", "incx", NULL});
}

LBLAS_API int isamax_(const int *n, const void *x, const int *incx)
{
    int64_t result = 0;
    serve_iamax(LB_S, n, x, incx, &result);
    return (int)result;
}

LBLAS_API int idamax_(const int *n, const void *x, const int *incx)
{
    int64_t result = 0;
    serve_iamax(LB_D, n, x, incx, &result);
    return (int)result;
}

LBLAS_API int icamax_(const int *n, const void *x, const int *incx)
{
    int64_t result = 0;
    serve_iamax(LB_C, n, x, incx, &result);
    return (int)result;
}

LBLAS_API int izamax_(const int *n, const void *x, const int *incx)
{
    int64_t result = 0;
    serve_iamax(LB_Z, n, x, incx, &result);
    return (int)result;
}

static void serve_asum(lb_type type, const int *n, const void *x, const int *incx, void *result)
{
    lb_call call = {
        .routine = &lb_routines[LB_ASUM], .type = type,
        .n = *n,
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = result},
    };
    adapter_serve(&call, (const char *[]){"n", "x", "incx", NULL});
}

LBLAS_API float sasum_(const int *n, const void *x, const int *incx)
{
    float result = 0;
    serve_asum(LB_S, n, x, incx, &result);
    return result;
}

LBLAS_API double dasum_(const int *n, const void *x, const int *incx)
{
    double result = 0;
    serve_asum(LB_D, n, x, incx, &result);
    return result;
}

LBLAS_API float scasum_(const int *n, const void *x, const int *incx)
{
    float result = 0;
    serve_asum(LB_C, n, x, incx, &result);
    return result;
}

LBLAS_API double dzasum_(const int *n, const void *x, const int *incx)
{
    double result = 0;
    serve_asum(LB_Z, n, x, incx, &result);
    return result;
}

static void serve_axpy(lb_type type, const int *n, const void *alpha, const void *x,
                       const int *incx, void *y, const int *incy)
{
    lb_call call = {
        .routine = &lb_routines[LB_AXPY], .type = type,
        .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call, (const char *[]){"n", "alpha", "x", "incx", "y", "incy", NULL});
}

LBLAS_API void saxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
                      const int *incy)
{
    serve_axpy(LB_S, n, alpha, x, incx, y, incy);
}

LBLAS_API void daxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
                      const int *incy)
{
    serve_axpy(LB_D, n, alpha, x, incx, y, incy);
}

LBLAS_API void caxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
                      const int *incy)
{
    serve_axpy(LB_C, n, alpha, x, incx, y, incy);
}

LBLAS_API void zaxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
                      const int *incy)
{
    serve_axpy(LB_Z, n, alpha, x, incx, y, incy);
}

static void serve_copy(lb_type type, const int *n, const void *x, const int *incx, void *y,
                       const int *incy)
{
    lb_call call = {
        .routine = &lb_routines[LB_COPY], .type = type,
        .n = *n,
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call, (const char *[]){"n", "x", "incx", "y", "incy", NULL});
}

LBLAS_API void scopy_(const int *n, const void *x, const int *incx, void *y, const int *incy)
{
    serve_copy(LB_S, n, x, incx, y, incy);
}

LBLAS_API void dcopy_(const int *n, const void *x, const int *incx, void *y, const int *incy)
{
    serve_copy(LB_D, n, x, incx, y, incy);
}

LBLAS_API void ccopy_(const int *n, const void *x, const int *incx, void *y, const int *incy)
{
    serve_copy(LB_C, n, x, incx, y, incy);
}

LBLAS_API void zcopy_(const int *n, const void *x, const int *incx, void *y, const int *incy)
{
    serve_copy(LB_Z, n, x, incx, y, incy);
}

static void serve_dot(lb_type type, const int *n, const void *x, const int *incx, const void *y,
                      const int *incy, void *result)
{
    lb_call call = {
        .routine = &lb_routines[LB_DOT], .type = type,
        .n = *n,
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = (void *)y, .ld = *incy},
        .operand[2] = {.data = result},
    };
    adapter_serve(&call, (const char *[]){"n", "x", "incx", "y", "incy", NULL});
}

LBLAS_API float sdot_(const int *n, const void *x, const int *incx, const void *y, const int *incy)
{
    float result = 0;
    serve_dot(LB_S, n, x, incx, y, incy, &result);
    return result;
}

LBLAS_API double ddot_(const int *n, const void *x, const int *incx, const void *y, const int *incy)
{
    double result = 0;
    serve_dot(LB_D, n, x, incx, y, incy, &result);
    return result;
}

static void serve_dotu(lb_type type, const int *n, const void *x, const int *incx, const void *y,
                       const int *incy, void *result)
{
    lb_call call = {
        .routine = &lb_routines[LB_DOTU], .type = type,
        .n = *n,
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = (void *)y, .ld = *incy},
        .operand[2] = {.data = result},
    };
    adapter_serve(&call, (const char *[]){"n", "x", "incx", "y", "incy", NULL});
}

LBLAS_API float _Complex cdotu_(const int *n, const void *x, const int *incx, const void *y,
                                const int *incy)
{
    float _Complex result = 0;
    serve_dotu(LB_C, n, x, incx, y, incy, &result);
    return result;
}

LBLAS_API double _Complex zdotu_(const int *n, const void *x, const int *incx, const void *y,
                                 const int *incy)
{
    double _Complex result = 0;
    serve_dotu(LB_Z, n, x, incx, y, incy, &result);
    return result;
}

static void serve_dotc(lb_type type, const int *n, const void *x, const int *incx, const void *y,
                       const int *incy, void *result)
{
    lb_call call = {
        .routine = &lb_routines[LB_DOTC], .type = type,
        .n = *n,
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = (void *)y, .ld = *incy},
        .operand[2] = {.data = result},
    };
    adapter_serve(&call, (const char *[]){"n", "x", "incx", "y", "incy", NULL});
}

LBLAS_API float _Complex cdotc_(const int *n, const void *x, const int *incx, const void *y,
                                const int *incy)
{
    float _Complex result = 0;
    serve_dotc(LB_C, n, x, incx, y, incy, &result);
    return result;
}

LBLAS_API double _Complex zdotc_(const int *n, const void *x, const int *incx, const void *y,
                                 const int *incy)
{
    double _Complex result = 0;
    serve_dotc(LB_Z, n, x, incx, y, incy, &result);
    return result;
}

static void serve_nrm2(lb_type type, const int *n, const void *x, const int *incx, void *result)
{
    lb_call call = {
        .routine = &lb_routines[LB_NRM2], .type = type,
        .n = *n,
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = result},
    };
    adapter_serve(&call, (const char *[]){"n", "x", "incx", NULL});
}

LBLAS_API float snrm2_(const int *n, const void *x, const int *incx)
{
    float result = 0;
    serve_nrm2(LB_S, n, x, incx, &result);
    return result;
}

LBLAS_API double dnrm2_(const int *n, const void *x, const int *incx)
{
    double result = 0;
    serve_nrm2(LB_D, n, x, incx, &result);
    return result;
}

LBLAS_API float scnrm2_(const int *n, const void *x, const int *incx)
{
    float result = 0;
    serve_nrm2(LB_C, n, x, incx, &result);
    return result;
}

LBLAS_API double dznrm2_(const int *n, const void *x, const int *incx)
{
    double result = 0;
    serve_nrm2(LB_Z, n, x, incx, &result);
    return result;
}

static void serve_rot(lb_type type, const int *n, void *x, const int *incx, void *y,
                      const int *incy, const void *c, const void *s)
{
    lb_call call = {
        .routine = &lb_routines[LB_ROT], .type = type,
        .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_REAL, type), c),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), s),
        .operand[0] = {.data = x, .ld = *incx},
        .operand[1] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call, (const char *[]){"n", "x", "incx", "y", "incy", "c", "s", NULL});
}

LBLAS_API void srot_(const int *n, void *x, const int *incx, void *y, const int *incy,
                     const void *c, const void *s)
{
    serve_rot(LB_S, n, x, incx, y, incy, c, s);
}

LBLAS_API void drot_(const int *n, void *x, const int *incx, void *y, const int *incy,
                     const void *c, const void *s)
{
    serve_rot(LB_D, n, x, incx, y, incy, c, s);
}

static void serve_rrot(lb_type type, const int *n, void *x, const int *incx, void *y,
                       const int *incy, const void *c, const void *s)
{
    lb_call call = {
        .routine = &lb_routines[LB_RROT], .type = type,
        .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_REAL, type), c),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_REAL, type), s),
        .operand[0] = {.data = x, .ld = *incx},
        .operand[1] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call, (const char *[]){"n", "x", "incx", "y", "incy", "c", "s", NULL});
}

LBLAS_API void csrot_(const int *n, void *x, const int *incx, void *y, const int *incy,
                      const void *c, const void *s)
{
    serve_rrot(LB_C, n, x, incx, y, incy, c, s);
}

LBLAS_API void zdrot_(const int *n, void *x, const int *incx, void *y, const int *incy,
                      const void *c, const void *s)
{
    serve_rrot(LB_Z, n, x, incx, y, incy, c, s);
}

static void serve_rotg(lb_type type, void *a, void *b, void *c, void *s)
{
    lb_call call = {
        .routine = &lb_routines[LB_ROTG], .type = type,
        .operand[0] = {.data = a},
        .operand[1] = {.data = b},
        .operand[2] = {.data = c},
        .operand[3] = {.data = s},
    };
    adapter_serve(&call, (const char *[]){"a", "b", "c", "s", NULL});
}

LBLAS_API void srotg_(void *a, void *b, void *c, void *s)
{
    serve_rotg(LB_S, a, b, c, s);
}

LBLAS_API void drotg_(void *a, void *b, void *c, void *s)
{
    serve_rotg(LB_D, a, b, c, s);
}

LBLAS_API void crotg_(void *a, void *b, void *c, void *s)
{
    serve_rotg(LB_C, a, b, c, s);
}

LBLAS_API void zrotg_(void *a, void *b, void *c, void *s)
{
    serve_rotg(LB_Z, a, b, c, s);
}

static void serve_rotm(lb_type type, const int *n, void *x, const int *incx, void *y,
                       const int *incy, const void *param)
{
    lb_call call = {
        .routine = &lb_routines[LB_ROTM], .type = type,
        .n = *n,
        .operand[0] = {.data = x, .ld = *incx},
        .operand[1] = {.data = y, .ld = *incy},
        .operand[2] = {.data = (void *)param},
    };
    adapter_serve(&call, (const char *[]){"n", "x", "incx", "y", "incy", "param", NULL});
}

LBLAS_API void srotm_(const int *n, void *x, const int *incx, void *y, const int *incy,
                      const void *param)
{
    serve_rotm(LB_S, n, x, incx, y, incy, param);
}

LBLAS_API void drotm_(const int *n, void *x, const int *incx, void *y, const int *incy,
                      const void *param)
{
    serve_rotm(LB_D, n, x, incx, y, incy, param);
}

static void serve_rotmg(lb_type type, void *d1, void *d2, void *x1, const void *y1, void *param)
{
    lb_call call = {
        .routine = &lb_routines[LB_ROTMG], .type = type,
        .operand[0] = {.data = d1},
        .operand[1] = {.data = d2},
        .operand[2] = {.data = x1},
        .operand[3] = {.data = (void *)y1},
        .operand[4] = {.data = param},
    };
    adapter_serve(&call, (const char *[]){"d1", "d2", "x1", "y1", "param", NULL});
}

LBLAS_API void srotmg_(void *d1, void *d2, void *x1, const void *y1, void *param)
{
    serve_rotmg(LB_S, d1, d2, x1, y1, param);
}

LBLAS_API void drotmg_(void *d1, void *d2, void *x1, const void *y1, void *param)
{
    serve_rotmg(LB_D, d1, d2, x1, y1, param);
}

static void serve_scal(lb_type type, const int *n, const void *alpha, void *x, const int *incx)
{
    lb_call call = {
        .routine = &lb_routines[LB_SCAL], .type = type,
        .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = x, .ld = *incx},
    };
    adapter_serve(&call, (const char *[]){"n", "alpha", "x", "incx", NULL});
}

LBLAS_API void sscal_(const int *n, const void *alpha, void *x, const int *incx)
{
    serve_scal(LB_S, n, alpha, x, incx);
}

LBLAS_API void dscal_(const int *n, const void *alpha, void *x, const int *incx)
{
    serve_scal(LB_D, n, alpha, x, incx);
}

LBLAS_API void cscal_(const int *n, const void *alpha, void *x, const int *incx)
{
    serve_scal(LB_C, n, alpha, x, incx);
}

LBLAS_API void zscal_(const int *n, const void *alpha, void *x, const int *incx)
{
    serve_scal(LB_Z, n, alpha, x, incx);
}

static void serve_rscal(lb_type type, const int *n, const void *alpha, void *x, const int *incx)
{
    lb_call call = {
        .routine = &lb_routines[LB_RSCAL], .type = type,
        .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_REAL, type), alpha),
        .operand[0] = {.data = x, .ld = *incx},
    };
    adapter_serve(&call, (const char *[]){"n", "alpha", "x", "incx", NULL});
}

LBLAS_API void csscal_(const int *n, const void *alpha, void *x, const int *incx)
{
    serve_rscal(LB_C, n, alpha, x, incx);
}

LBLAS_API void zdscal_(const int *n, const void *alpha, void *x, const int *incx)
{
    serve_rscal(LB_Z, n, alpha, x, incx);
}

static void serve_swap(lb_type type, const int *n, void *x, const int *incx, void *y,
                       const int *incy)
{
    lb_call call = {
        .routine = &lb_routines[LB_SWAP], .type = type,
        .n = *n,
        .operand[0] = {.data = x, .ld = *incx},
        .operand[1] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call, (const char *[]){"n", "x", "incx", "y", "incy", NULL});
}

LBLAS_API void sswap_(const int *n, void *x, const int *incx, void *y, const int *incy)
{
    serve_swap(LB_S, n, x, incx, y, incy);
}

LBLAS_API void dswap_(const int *n, void *x, const int *incx, void *y, const int *incy)
{
    serve_swap(LB_D, n, x, incx, y, incy);
}

LBLAS_API void cswap_(const int *n, void *x, const int *incx, void *y, const int *incy)
{
    serve_swap(LB_C, n, x, incx, y, incy);
}

LBLAS_API void zswap_(const int *n, void *x, const int *incx, void *y, const int *incy)
{
    serve_swap(LB_Z, n, x, incx, y, incy);
}

static void serve_gemv(lb_type type, const char *trans, const int *m, const int *n,
                       const void *alpha, const void *a, const int *lda, const void *x,
                       const int *incx, const void *beta, void *y, const int *incy)
{
    lb_call call = {
        .routine = &lb_routines[LB_GEMV], .type = type,
        .trans = *trans, .m = *m, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = (void *)x, .ld = *incx},
        .operand[2] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call,
                  (const char *[]){"trans", "m", "n", "alpha", "a", "lda", "x", "incx", "beta", "y",
                                   "incy", NULL});
}

LBLAS_API void sgemv_(const char *trans, const int *m, const int *n, const void *alpha,
                      const void *a, const int *lda, const void *x, const int *incx,
                      const void *beta, void *y, const int *incy)
{
    serve_gemv(LB_S, trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

LBLAS_API void dgemv_(const char *trans, const int *m, const int *n, const void *alpha,
                      const void *a, const int *lda, const void *x, const int *incx,
                      const void *beta, void *y, const int *incy)
{
    serve_gemv(LB_D, trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

LBLAS_API void cgemv_(const char *trans, const int *m, const int *n, const void *alpha,
                      const void *a, const int *lda, const void *x, const int *incx,
                      const void *beta, void *y, const int *incy)
{
    serve_gemv(LB_C, trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

LBLAS_API void zgemv_(const char *trans, const int *m, const int *n, const void *alpha,
                      const void *a, const int *lda, const void *x, const int *incx,
                      const void *beta, void *y, const int *incy)
{
    serve_gemv(LB_Z, trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

static void serve_gbmv(lb_type type, const char *trans, const int *m, const int *n, const int *kl,
                       const int *ku, const void *alpha, const void *a, const int *lda,
                       const void *x, const int *incx, const void *beta, void *y, const int *incy)
{
    lb_call call = {
        .routine = &lb_routines[LB_GBMV], .type = type,
        .trans = *trans, .m = *m, .n = *n, .kl = *kl, .ku = *ku,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = (void *)x, .ld = *incx},
        .operand[2] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call,
                  (const char *[]){"trans", "m", "n", "kl", "ku", "alpha", "a", "lda", "x", "incx",
                                   "beta", "y", "incy", NULL});
}

LBLAS_API void sgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
                      const void *alpha, const void *a, const int *lda, const void *x,
                      const int *incx, const void *beta, void *y, const int *incy)
{
    serve_gbmv(LB_S, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy);
}

LBLAS_API void dgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
                      const void *alpha, const void *a, const int *lda, const void *x,
                      const int *incx, const void *beta, void *y, const int *incy)
{
    serve_gbmv(LB_D, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy);
}

LBLAS_API void cgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
                      const void *alpha, const void *a, const int *lda, const void *x,
                      const int *incx, const void *beta, void *y, const int *incy)
{
    serve_gbmv(LB_C, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy);
}

LBLAS_API void zgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
                      const void *alpha, const void *a, const int *lda, const void *x,
                      const int *incx, const void *beta, void *y, const int *incy)
{
    serve_gbmv(LB_Z, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy);
}

static void serve_ger(lb_type type, const int *m, const int *n, const void *alpha, const void *x,
                      const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    lb_call call = {
        .routine = &lb_routines[LB_GER], .type = type,
        .m = *m, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = (void *)y, .ld = *incy},
        .operand[2] = {.data = a, .ld = *lda},
    };
    adapter_serve(&call,
                  (const char *[]){"m", "n", "alpha", "x", "incx", "y", "incy", "a", "lda", NULL});
}

LBLAS_API void sger_(const int *m, const int *n, const void *alpha, const void *x, const int *incx,
                     const void *y, const int *incy, void *a, const int *lda)
{
    serve_ger(LB_S, m, n, alpha, x, incx, y, incy, a, lda);
}

LBLAS_API void dger_(const int *m, const int *n, const void *alpha, const void *x, const int *incx,
                     const void *y, const int *incy, void *a, const int *lda)
{
    serve_ger(LB_D, m, n, alpha, x, incx, y, incy, a, lda);
}

static void serve_geru(lb_type type, const int *m, const int *n, const void *alpha, const void *x,
                       const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    lb_call call = {
        .routine = &lb_routines[LB_GERU], .type = type,
        .m = *m, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = (void *)y, .ld = *incy},
        .operand[2] = {.data = a, .ld = *lda},
    };
    adapter_serve(&call,
                  (const char *[]){"m", "n", "alpha", "x", "incx", "y", "incy", "a", "lda", NULL});
}

LBLAS_API void cgeru_(const int *m, const int *n, const void *alpha, const void *x, const int *incx,
                      const void *y, const int *incy, void *a, const int *lda)
{
    serve_geru(LB_C, m, n, alpha, x, incx, y, incy, a, lda);
}

LBLAS_API void zgeru_(const int *m, const int *n, const void *alpha, const void *x, const int *incx,
                      const void *y, const int *incy, void *a, const int *lda)
{
    serve_geru(LB_Z, m, n, alpha, x, incx, y, incy, a, lda);
}

static void serve_gerc(lb_type type, const int *m, const int *n, const void *alpha, const void *x,
                       const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    lb_call call = {
        .routine = &lb_routines[LB_GERC], .type = type,
        .m = *m, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = (void *)y, .ld = *incy},
        .operand[2] = {.data = a, .ld = *lda},
    };
    adapter_serve(&call,
                  (const char *[]){"m", "n", "alpha", "x", "incx", "y", "incy", "a", "lda", NULL});
}

LBLAS_API void cgerc_(const int *m, const int *n, const void *alpha, const void *x, const int *incx,
                      const void *y, const int *incy, void *a, const int *lda)
{
    serve_gerc(LB_C, m, n, alpha, x, incx, y, incy, a, lda);
}

LBLAS_API void zgerc_(const int *m, const int *n, const void *alpha, const void *x, const int *incx,
                      const void *y, const int *incy, void *a, const int *lda)
{
    serve_gerc(LB_Z, m, n, alpha, x, incx, y, incy, a, lda);
}

static void serve_symv(lb_type type, const char *uplo, const int *n, const void *alpha,
                       const void *a, const int *lda, const void *x, const int *incx,
                       const void *beta, void *y, const int *incy)
{
    lb_call call = {
        .routine = &lb_routines[LB_SYMV], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = (void *)x, .ld = *incx},
        .operand[2] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "n", "alpha", "a", "lda", "x", "incx", "beta", "y",
                                   "incy", NULL});
}

LBLAS_API void ssymv_(const char *uplo, const int *n, const void *alpha, const void *a,
                      const int *lda, const void *x, const int *incx, const void *beta, void *y,
                      const int *incy)
{
    serve_symv(LB_S, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

LBLAS_API void dsymv_(const char *uplo, const int *n, const void *alpha, const void *a,
                      const int *lda, const void *x, const int *incx, const void *beta, void *y,
                      const int *incy)
{
    serve_symv(LB_D, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

static void serve_hemv(lb_type type, const char *uplo, const int *n, const void *alpha,
                       const void *a, const int *lda, const void *x, const int *incx,
                       const void *beta, void *y, const int *incy)
{
    lb_call call = {
        .routine = &lb_routines[LB_HEMV], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = (void *)x, .ld = *incx},
        .operand[2] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "n", "alpha", "a", "lda", "x", "incx", "beta", "y",
                                   "incy", NULL});
}

LBLAS_API void chemv_(const char *uplo, const int *n, const void *alpha, const void *a,
                      const int *lda, const void *x, const int *incx, const void *beta, void *y,
                      const int *incy)
{
    serve_hemv(LB_C, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

LBLAS_API void zhemv_(const char *uplo, const int *n, const void *alpha, const void *a,
                      const int *lda, const void *x, const int *incx, const void *beta, void *y,
                      const int *incy)
{
    serve_hemv(LB_Z, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

static void serve_sbmv(lb_type type, const char *uplo, const int *n, const int *k,
                       const void *alpha, const void *a, const int *lda, const void *x,
                       const int *incx, const void *beta, void *y, const int *incy)
{
    lb_call call = {
        .routine = &lb_routines[LB_SBMV], .type = type,
        .uplo = *uplo, .n = *n, .k = *k,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = (void *)x, .ld = *incx},
        .operand[2] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "n", "k", "alpha", "a", "lda", "x", "incx", "beta", "y",
                                   "incy", NULL});
}

LBLAS_API void ssbmv_(const char *uplo, const int *n, const int *k, const void *alpha,
                      const void *a, const int *lda, const void *x, const int *incx,
                      const void *beta, void *y, const int *incy)
{
    serve_sbmv(LB_S, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

LBLAS_API void dsbmv_(const char *uplo, const int *n, const int *k, const void *alpha,
                      const void *a, const int *lda, const void *x, const int *incx,
                      const void *beta, void *y, const int *incy)
{
    serve_sbmv(LB_D, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

static void serve_hbmv(lb_type type, const char *uplo, const int *n, const int *k,
                       const void *alpha, const void *a, const int *lda, const void *x,
                       const int *incx, const void *beta, void *y, const int *incy)
{
    lb_call call = {
        .routine = &lb_routines[LB_HBMV], .type = type,
        .uplo = *uplo, .n = *n, .k = *k,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = (void *)x, .ld = *incx},
        .operand[2] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "n", "k", "alpha", "a", "lda", "x", "incx", "beta", "y",
                                   "incy", NULL});
}

LBLAS_API void chbmv_(const char *uplo, const int *n, const int *k, const void *alpha,
                      const void *a, const int *lda, const void *x, const int *incx,
                      const void *beta, void *y, const int *incy)
{
    serve_hbmv(LB_C, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

LBLAS_API void zhbmv_(const char *uplo, const int *n, const int *k, const void *alpha,
                      const void *a, const int *lda, const void *x, const int *incx,
                      const void *beta, void *y, const int *incy)
{
    serve_hbmv(LB_Z, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

static void serve_spmv(lb_type type, const char *uplo, const int *n, const void *alpha,
                       const void *a, const void *x, const int *incx, const void *beta, void *y,
                       const int *incy)
{
    lb_call call = {
        .routine = &lb_routines[LB_SPMV], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a},
        .operand[1] = {.data = (void *)x, .ld = *incx},
        .operand[2] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "n", "alpha", "a", "x", "incx", "beta", "y", "incy",
                                   NULL});
}

LBLAS_API void sspmv_(const char *uplo, const int *n, const void *alpha, const void *a,
                      const void *x, const int *incx, const void *beta, void *y, const int *incy)
{
    serve_spmv(LB_S, uplo, n, alpha, a, x, incx, beta, y, incy);
}

LBLAS_API void dspmv_(const char *uplo, const int *n, const void *alpha, const void *a,
                      const void *x, const int *incx, const void *beta, void *y, const int *incy)
{
    serve_spmv(LB_D, uplo, n, alpha, a, x, incx, beta, y, incy);
}

static void serve_hpmv(lb_type type, const char *uplo, const int *n, const void *alpha,
                       const void *a, const void *x, const int *incx, const void *beta, void *y,
                       const int *incy)
{
    lb_call call = {
        .routine = &lb_routines[LB_HPMV], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a},
        .operand[1] = {.data = (void *)x, .ld = *incx},
        .operand[2] = {.data = y, .ld = *incy},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "n", "alpha", "a", "x", "incx", "beta", "y", "incy",
                                   NULL});
}

LBLAS_API void chpmv_(const char *uplo, const int *n, const void *alpha, const void *a,
                      const void *x, const int *incx, const void *beta, void *y, const int *incy)
{
    serve_hpmv(LB_C, uplo, n, alpha, a, x, incx, beta, y, incy);
}

LBLAS_API void zhpmv_(const char *uplo, const int *n, const void *alpha, const void *a,
                      const void *x, const int *incx, const void *beta, void *y, const int *incy)
{
    serve_hpmv(LB_Z, uplo, n, alpha, a, x, incx, beta, y, incy);
}

static void serve_syr(lb_type type, const char *uplo, const int *n, const void *alpha,
                      const void *x, const int *incx, void *a, const int *lda)
{
    lb_call call = {
        .routine = &lb_routines[LB_SYR], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = a, .ld = *lda},
    };
    adapter_serve(&call, (const char *[]){"uplo", "n", "alpha", "x", "incx", "a", "lda", NULL});
}

LBLAS_API void ssyr_(const char *uplo, const int *n, const void *alpha, const void *x,
                     const int *incx, void *a, const int *lda)
{
    serve_syr(LB_S, uplo, n, alpha, x, incx, a, lda);
}

LBLAS_API void dsyr_(const char *uplo, const int *n, const void *alpha, const void *x,
                     const int *incx, void *a, const int *lda)
{
    serve_syr(LB_D, uplo, n, alpha, x, incx, a, lda);
}

static void serve_her(lb_type type, const char *uplo, const int *n, const void *alpha,
                      const void *x, const int *incx, void *a, const int *lda)
{
    lb_call call = {
        .routine = &lb_routines[LB_HER], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_REAL, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = a, .ld = *lda},
    };
    adapter_serve(&call, (const char *[]){"uplo", "n", "alpha", "x", "incx", "a", "lda", NULL});
}

LBLAS_API void cher_(const char *uplo, const int *n, const void *alpha, const void *x,
                     const int *incx, void *a, const int *lda)
{
    serve_her(LB_C, uplo, n, alpha, x, incx, a, lda);
}

LBLAS_API void zher_(const char *uplo, const int *n, const void *alpha, const void *x,
                     const int *incx, void *a, const int *lda)
{
    serve_her(LB_Z, uplo, n, alpha, x, incx, a, lda);
}

static void serve_spr(lb_type type, const char *uplo, const int *n, const void *alpha,
                      const void *x, const int *incx, void *a)
{
    lb_call call = {
        .routine = &lb_routines[LB_SPR], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = a},
    };
    adapter_serve(&call, (const char *[]){"uplo", "n", "alpha", "x", "incx", "a", NULL});
}

LBLAS_API void sspr_(const char *uplo, const int *n, const void *alpha, const void *x,
                     const int *incx, void *a)
{
    serve_spr(LB_S, uplo, n, alpha, x, incx, a);
}

LBLAS_API void dspr_(const char *uplo, const int *n, const void *alpha, const void *x,
                     const int *incx, void *a)
{
    serve_spr(LB_D, uplo, n, alpha, x, incx, a);
}

static void serve_hpr(lb_type type, const char *uplo, const int *n, const void *alpha,
                      const void *x, const int *incx, void *a)
{
    lb_call call = {
        .routine = &lb_routines[LB_HPR], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_REAL, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = a},
    };
    adapter_serve(&call, (const char *[]){"uplo", "n", "alpha", "x", "incx", "a", NULL});
}

LBLAS_API void chpr_(const char *uplo, const int *n, const void *alpha, const void *x,
                     const int *incx, void *a)
{
    serve_hpr(LB_C, uplo, n, alpha, x, incx, a);
}

LBLAS_API void zhpr_(const char *uplo, const int *n, const void *alpha, const void *x,
                     const int *incx, void *a)
{
    serve_hpr(LB_Z, uplo, n, alpha, x, incx, a);
}

static void serve_syr2(lb_type type, const char *uplo, const int *n, const void *alpha,
                       const void *x, const int *incx, const void *y, const int *incy, void *a,
                       const int *lda)
{
    lb_call call = {
        .routine = &lb_routines[LB_SYR2], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = (void *)y, .ld = *incy},
        .operand[2] = {.data = a, .ld = *lda},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "n", "alpha", "x", "incx", "y", "incy", "a", "lda",
                                   NULL});
}

LBLAS_API void ssyr2_(const char *uplo, const int *n, const void *alpha, const void *x,
                      const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    serve_syr2(LB_S, uplo, n, alpha, x, incx, y, incy, a, lda);
}

LBLAS_API void dsyr2_(const char *uplo, const int *n, const void *alpha, const void *x,
                      const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    serve_syr2(LB_D, uplo, n, alpha, x, incx, y, incy, a, lda);
}

static void serve_her2(lb_type type, const char *uplo, const int *n, const void *alpha,
                       const void *x, const int *incx, const void *y, const int *incy, void *a,
                       const int *lda)
{
    lb_call call = {
        .routine = &lb_routines[LB_HER2], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = (void *)y, .ld = *incy},
        .operand[2] = {.data = a, .ld = *lda},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "n", "alpha", "x", "incx", "y", "incy", "a", "lda",
                                   NULL});
}

LBLAS_API void cher2_(const char *uplo, const int *n, const void *alpha, const void *x,
                      const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    serve_her2(LB_C, uplo, n, alpha, x, incx, y, incy, a, lda);
}

LBLAS_API void zher2_(const char *uplo, const int *n, const void *alpha, const void *x,
                      const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    serve_her2(LB_Z, uplo, n, alpha, x, incx, y, incy, a, lda);
}

static void serve_spr2(lb_type type, const char *uplo, const int *n, const void *alpha,
                       const void *x, const int *incx, const void *y, const int *incy, void *a)
{
    lb_call call = {
        .routine = &lb_routines[LB_SPR2], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = (void *)y, .ld = *incy},
        .operand[2] = {.data = a},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "n", "alpha", "x", "incx", "y", "incy", "a", NULL});
}

LBLAS_API void sspr2_(const char *uplo, const int *n, const void *alpha, const void *x,
                      const int *incx, const void *y, const int *incy, void *a)
{
    serve_spr2(LB_S, uplo, n, alpha, x, incx, y, incy, a);
}

LBLAS_API void dspr2_(const char *uplo, const int *n, const void *alpha, const void *x,
                      const int *incx, const void *y, const int *incy, void *a)
{
    serve_spr2(LB_D, uplo, n, alpha, x, incx, y, incy, a);
}

static void serve_hpr2(lb_type type, const char *uplo, const int *n, const void *alpha,
                       const void *x, const int *incx, const void *y, const int *incy, void *a)
{
    lb_call call = {
        .routine = &lb_routines[LB_HPR2], .type = type,
        .uplo = *uplo, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)x, .ld = *incx},
        .operand[1] = {.data = (void *)y, .ld = *incy},
        .operand[2] = {.data = a},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "n", "alpha", "x", "incx", "y", "incy", "a", NULL});
}

LBLAS_API void chpr2_(const char *uplo, const int *n, const void *alpha, const void *x,
                      const int *incx, const void *y, const int *incy, void *a)
{
    serve_hpr2(LB_C, uplo, n, alpha, x, incx, y, incy, a);
}

LBLAS_API void zhpr2_(const char *uplo, const int *n, const void *alpha, const void *x,
                      const int *incx, const void *y, const int *incy, void *a)
{
    serve_hpr2(LB_Z, uplo, n, alpha, x, incx, y, incy, a);
}

static void serve_trmv(lb_type type, const char *uplo, const char *trans, const char *diag,
                       const int *n, const void *a, const int *lda, void *x, const int *incx)
{
    lb_call call = {
        .routine = &lb_routines[LB_TRMV], .type = type,
        .uplo = *uplo, .trans = *trans, .diag = *diag, .n = *n,
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = x, .ld = *incx},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "trans", "diag", "n", "a", "lda", "x", "incx", NULL});
}

LBLAS_API void strmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, const int *lda, void *x, const int *incx)
{
    serve_trmv(LB_S, uplo, trans, diag, n, a, lda, x, incx);
}

LBLAS_API void dtrmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, const int *lda, void *x, const int *incx)
{
    serve_trmv(LB_D, uplo, trans, diag, n, a, lda, x, incx);
}

LBLAS_API void ctrmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, const int *lda, void *x, const int *incx)
{
    serve_trmv(LB_C, uplo, trans, diag, n, a, lda, x, incx);
}

LBLAS_API void ztrmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, const int *lda, void *x, const int *incx)
{
    serve_trmv(LB_Z, uplo, trans, diag, n, a, lda, x, incx);
}

static void serve_tbmv(lb_type type, const char *uplo, const char *trans, const char *diag,
                       const int *n, const int *k, const void *a, const int *lda, void *x,
                       const int *incx)
{
    lb_call call = {
        .routine = &lb_routines[LB_TBMV], .type = type,
        .uplo = *uplo, .trans = *trans, .diag = *diag, .n = *n, .k = *k,
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = x, .ld = *incx},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "trans", "diag", "n", "k", "a", "lda", "x", "incx",
                                   NULL});
}

LBLAS_API void stbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    serve_tbmv(LB_S, uplo, trans, diag, n, k, a, lda, x, incx);
}

LBLAS_API void dtbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    serve_tbmv(LB_D, uplo, trans, diag, n, k, a, lda, x, incx);
}

LBLAS_API void ctbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    serve_tbmv(LB_C, uplo, trans, diag, n, k, a, lda, x, incx);
}

LBLAS_API void ztbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    serve_tbmv(LB_Z, uplo, trans, diag, n, k, a, lda, x, incx);
}

static void serve_tpmv(lb_type type, const char *uplo, const char *trans, const char *diag,
                       const int *n, const void *a, void *x, const int *incx)
{
    lb_call call = {
        .routine = &lb_routines[LB_TPMV], .type = type,
        .uplo = *uplo, .trans = *trans, .diag = *diag, .n = *n,
        .operand[0] = {.data = (void *)a},
        .operand[1] = {.data = x, .ld = *incx},
    };
    adapter_serve(&call, (const char *[]){"uplo", "trans", "diag", "n", "a", "x", "incx", NULL});
}

LBLAS_API void stpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, void *x, const int *incx)
{
    serve_tpmv(LB_S, uplo, trans, diag, n, a, x, incx);
}

LBLAS_API void dtpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, void *x, const int *incx)
{
    serve_tpmv(LB_D, uplo, trans, diag, n, a, x, incx);
}

LBLAS_API void ctpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, void *x, const int *incx)
{
    serve_tpmv(LB_C, uplo, trans, diag, n, a, x, incx);
}

LBLAS_API void ztpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, void *x, const int *incx)
{
    serve_tpmv(LB_Z, uplo, trans, diag, n, a, x, incx);
}

static void serve_trsv(lb_type type, const char *uplo, const char *trans, const char *diag,
                       const int *n, const void *a, const int *lda, void *x, const int *incx)
{
    lb_call call = {
        .routine = &lb_routines[LB_TRSV], .type = type,
        .uplo = *uplo, .trans = *trans, .diag = *diag, .n = *n,
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = x, .ld = *incx},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "trans", "diag", "n", "a", "lda", "x", "incx", NULL});
}

LBLAS_API void strsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, const int *lda, void *x, const int *incx)
{
    serve_trsv(LB_S, uplo, trans, diag, n, a, lda, x, incx);
}

LBLAS_API void dtrsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, const int *lda, void *x, const int *incx)
{
    serve_trsv(LB_D, uplo, trans, diag, n, a, lda, x, incx);
}

LBLAS_API void ctrsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, const int *lda, void *x, const int *incx)
{
    serve_trsv(LB_C, uplo, trans, diag, n, a, lda, x, incx);
}

LBLAS_API void ztrsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, const int *lda, void *x, const int *incx)
{
    serve_trsv(LB_Z, uplo, trans, diag, n, a, lda, x, incx);
}

static void serve_tbsv(lb_type type, const char *uplo, const char *trans, const char *diag,
                       const int *n, const int *k, const void *a, const int *lda, void *x,
                       const int *incx)
{
    lb_call call = {
        .routine = &lb_routines[LB_TBSV], .type = type,
        .uplo = *uplo, .trans = *trans, .diag = *diag, .n = *n, .k = *k,
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = x, .ld = *incx},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "trans", "diag", "n", "k", "a", "lda", "x", "incx",
                                   NULL});
}

LBLAS_API void stbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    serve_tbsv(LB_S, uplo, trans, diag, n, k, a, lda, x, incx);
}

LBLAS_API void dtbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    serve_tbsv(LB_D, uplo, trans, diag, n, k, a, lda, x, incx);
}

LBLAS_API void ctbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    serve_tbsv(LB_C, uplo, trans, diag, n, k, a, lda, x, incx);
}

LBLAS_API void ztbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    serve_tbsv(LB_Z, uplo, trans, diag, n, k, a, lda, x, incx);
}

static void serve_tpsv(lb_type type, const char *uplo, const char *trans, const char *diag,
                       const int *n, const void *a, void *x, const int *incx)
{
    lb_call call = {
        .routine = &lb_routines[LB_TPSV], .type = type,
        .uplo = *uplo, .trans = *trans, .diag = *diag, .n = *n,
        .operand[0] = {.data = (void *)a},
        .operand[1] = {.data = x, .ld = *incx},
    };
    adapter_serve(&call, (const char *[]){"uplo", "trans", "diag", "n", "a", "x", "incx", NULL});
}

LBLAS_API void stpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, void *x, const int *incx)
{
    serve_tpsv(LB_S, uplo, trans, diag, n, a, x, incx);
}

LBLAS_API void dtpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, void *x, const int *incx)
{
    serve_tpsv(LB_D, uplo, trans, diag, n, a, x, incx);
}

LBLAS_API void ctpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, void *x, const int *incx)
{
    serve_tpsv(LB_C, uplo, trans, diag, n, a, x, incx);
}

LBLAS_API void ztpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
                      const void *a, void *x, const int *incx)
{
    serve_tpsv(LB_Z, uplo, trans, diag, n, a, x, incx);
}

static void serve_gemm(lb_type type, const char *transa, const char *transb, const int *m,
                       const int *n, const int *k, const void *alpha, const void *a, const int *lda,
                       const void *b, const int *ldb, const void *beta, void *c, const int *ldc)
{
    lb_call call = {
        .routine = &lb_routines[LB_GEMM], .type = type,
        .transa = *transa, .transb = *transb, .m = *m, .n = *n, .k = *k,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = (void *)b, .ld = *ldb},
        .operand[2] = {.data = c, .ld = *ldc},
    };
    adapter_serve(&call,
                  (const char *[]){"transa", "transb", "m", "n", "k", "alpha", "a", "lda", "b",
                                   "ldb", "beta", "c", "ldc", NULL});
}

LBLAS_API void sgemm_(const char *transa, const char *transb, const int *m, const int *n,
                      const int *k, const void *alpha, const void *a, const int *lda, const void *b,
                      const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_gemm(LB_S, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

LBLAS_API void dgemm_(const char *transa, const char *transb, const int *m, const int *n,
                      const int *k, const void *alpha, const void *a, const int *lda, const void *b,
                      const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_gemm(LB_D, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

LBLAS_API void cgemm_(const char *transa, const char *transb, const int *m, const int *n,
                      const int *k, const void *alpha, const void *a, const int *lda, const void *b,
                      const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_gemm(LB_C, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

LBLAS_API void zgemm_(const char *transa, const char *transb, const int *m, const int *n,
                      const int *k, const void *alpha, const void *a, const int *lda, const void *b,
                      const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_gemm(LB_Z, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

static void serve_symm(lb_type type, const char *side, const char *uplo, const int *m, const int *n,
                       const void *alpha, const void *a, const int *lda, const void *b,
                       const int *ldb, const void *beta, void *c, const int *ldc)
{
    lb_call call = {
        .routine = &lb_routines[LB_SYMM], .type = type,
        .side = *side, .uplo = *uplo, .m = *m, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = (void *)b, .ld = *ldb},
        .operand[2] = {.data = c, .ld = *ldc},
    };
    adapter_serve(&call,
                  (const char *[]){"side", "uplo", "m", "n", "alpha", "a", "lda", "b", "ldb",
                                   "beta", "c", "ldc", NULL});
}

LBLAS_API void ssymm_(const char *side, const char *uplo, const int *m, const int *n,
                      const void *alpha, const void *a, const int *lda, const void *b,
                      const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_symm(LB_S, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

LBLAS_API void dsymm_(const char *side, const char *uplo, const int *m, const int *n,
                      const void *alpha, const void *a, const int *lda, const void *b,
                      const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_symm(LB_D, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

LBLAS_API void csymm_(const char *side, const char *uplo, const int *m, const int *n,
                      const void *alpha, const void *a, const int *lda, const void *b,
                      const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_symm(LB_C, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

LBLAS_API void zsymm_(const char *side, const char *uplo, const int *m, const int *n,
                      const void *alpha, const void *a, const int *lda, const void *b,
                      const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_symm(LB_Z, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

static void serve_hemm(lb_type type, const char *side, const char *uplo, const int *m, const int *n,
                       const void *alpha, const void *a, const int *lda, const void *b,
                       const int *ldb, const void *beta, void *c, const int *ldc)
{
    lb_call call = {
        .routine = &lb_routines[LB_HEMM], .type = type,
        .side = *side, .uplo = *uplo, .m = *m, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = (void *)b, .ld = *ldb},
        .operand[2] = {.data = c, .ld = *ldc},
    };
    adapter_serve(&call,
                  (const char *[]){"side", "uplo", "m", "n", "alpha", "a", "lda", "b", "ldb",
                                   "beta", "c", "ldc", NULL});
}

LBLAS_API void chemm_(const char *side, const char *uplo, const int *m, const int *n,
                      const void *alpha, const void *a, const int *lda, const void *b,
                      const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_hemm(LB_C, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

LBLAS_API void zhemm_(const char *side, const char *uplo, const int *m, const int *n,
                      const void *alpha, const void *a, const int *lda, const void *b,
                      const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_hemm(LB_Z, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

static void serve_syrk(lb_type type, const char *uplo, const char *trans, const int *n,
                       const int *k, const void *alpha, const void *a, const int *lda,
                       const void *beta, void *c, const int *ldc)
{
    lb_call call = {
        .routine = &lb_routines[LB_SYRK], .type = type,
        .uplo = *uplo, .trans = *trans, .n = *n, .k = *k,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = c, .ld = *ldc},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "trans", "n", "k", "alpha", "a", "lda", "beta", "c",
                                   "ldc", NULL});
}

LBLAS_API void ssyrk_(const char *uplo, const char *trans, const int *n, const int *k,
                      const void *alpha, const void *a, const int *lda, const void *beta, void *c,
                      const int *ldc)
{
    serve_syrk(LB_S, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

LBLAS_API void dsyrk_(const char *uplo, const char *trans, const int *n, const int *k,
                      const void *alpha, const void *a, const int *lda, const void *beta, void *c,
                      const int *ldc)
{
    serve_syrk(LB_D, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

LBLAS_API void csyrk_(const char *uplo, const char *trans, const int *n, const int *k,
                      const void *alpha, const void *a, const int *lda, const void *beta, void *c,
                      const int *ldc)
{
    serve_syrk(LB_C, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

LBLAS_API void zsyrk_(const char *uplo, const char *trans, const int *n, const int *k,
                      const void *alpha, const void *a, const int *lda, const void *beta, void *c,
                      const int *ldc)
{
    serve_syrk(LB_Z, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

static void serve_herk(lb_type type, const char *uplo, const char *trans, const int *n,
                       const int *k, const void *alpha, const void *a, const int *lda,
                       const void *beta, void *c, const int *ldc)
{
    lb_call call = {
        .routine = &lb_routines[LB_HERK], .type = type,
        .uplo = *uplo, .trans = *trans, .n = *n, .k = *k,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_REAL, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_REAL, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = c, .ld = *ldc},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "trans", "n", "k", "alpha", "a", "lda", "beta", "c",
                                   "ldc", NULL});
}

LBLAS_API void cherk_(const char *uplo, const char *trans, const int *n, const int *k,
                      const void *alpha, const void *a, const int *lda, const void *beta, void *c,
                      const int *ldc)
{
    serve_herk(LB_C, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

LBLAS_API void zherk_(const char *uplo, const char *trans, const int *n, const int *k,
                      const void *alpha, const void *a, const int *lda, const void *beta, void *c,
                      const int *ldc)
{
    serve_herk(LB_Z, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

static void serve_syr2k(lb_type type, const char *uplo, const char *trans, const int *n,
                        const int *k, const void *alpha, const void *a, const int *lda,
                        const void *b, const int *ldb, const void *beta, void *c, const int *ldc)
{
    lb_call call = {
        .routine = &lb_routines[LB_SYR2K], .type = type,
        .uplo = *uplo, .trans = *trans, .n = *n, .k = *k,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = (void *)b, .ld = *ldb},
        .operand[2] = {.data = c, .ld = *ldc},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "trans", "n", "k", "alpha", "a", "lda", "b", "ldb",
                                   "beta", "c", "ldc", NULL});
}

LBLAS_API void ssyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
                       const void *alpha, const void *a, const int *lda, const void *b,
                       const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_syr2k(LB_S, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

LBLAS_API void dsyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
                       const void *alpha, const void *a, const int *lda, const void *b,
                       const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_syr2k(LB_D, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

LBLAS_API void csyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
                       const void *alpha, const void *a, const int *lda, const void *b,
                       const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_syr2k(LB_C, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

LBLAS_API void zsyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
                       const void *alpha, const void *a, const int *lda, const void *b,
                       const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_syr2k(LB_Z, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

static void serve_her2k(lb_type type, const char *uplo, const char *trans, const int *n,
                        const int *k, const void *alpha, const void *a, const int *lda,
                        const void *b, const int *ldb, const void *beta, void *c, const int *ldc)
{
    lb_call call = {
        .routine = &lb_routines[LB_HER2K], .type = type,
        .uplo = *uplo, .trans = *trans, .n = *n, .k = *k,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .scalar[1] = lb_load_scalar(lb_type_in(LB_OF_REAL, type), beta),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = (void *)b, .ld = *ldb},
        .operand[2] = {.data = c, .ld = *ldc},
    };
    adapter_serve(&call,
                  (const char *[]){"uplo", "trans", "n", "k", "alpha", "a", "lda", "b", "ldb",
                                   "beta", "c", "ldc", NULL});
}

LBLAS_API void cher2k_(const char *uplo, const char *trans, const int *n, const int *k,
                       const void *alpha, const void *a, const int *lda, const void *b,
                       const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_her2k(LB_C, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

LBLAS_API void zher2k_(const char *uplo, const char *trans, const int *n, const int *k,
                       const void *alpha, const void *a, const int *lda, const void *b,
                       const int *ldb, const void *beta, void *c, const int *ldc)
{
    serve_her2k(LB_Z, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

static void serve_trmm(lb_type type, const char *side, const char *uplo, const char *trans,
                       const char *diag, const int *m, const int *n, const void *alpha,
                       const void *a, const int *lda, void *c, const int *ldc)
{
    lb_call call = {
        .routine = &lb_routines[LB_TRMM], .type = type,
        .side = *side, .uplo = *uplo, .trans = *trans, .diag = *diag, .m = *m, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = c, .ld = *ldc},
        .operand[2] = {.data = c, .ld = *ldc},
    };
    adapter_serve(&call,
                  (const char *[]){"side", "uplo", "trans", "diag", "m", "n", "alpha", "a", "lda",
                                   "c", "ldb", NULL});
}

LBLAS_API void strmm_(const char *side, const char *uplo, const char *trans, const char *diag,
                      const int *m, const int *n, const void *alpha, const void *a, const int *lda,
                      void *c, const int *ldc)
{
    serve_trmm(LB_S, side, uplo, trans, diag, m, n, alpha, a, lda, c, ldc);
}

LBLAS_API void dtrmm_(const char *side, const char *uplo, const char *trans, const char *diag,
                      const int *m, const int *n, const void *alpha, const void *a, const int *lda,
                      void *c, const int *ldc)
{
    serve_trmm(LB_D, side, uplo, trans, diag, m, n, alpha, a, lda, c, ldc);
}

LBLAS_API void ctrmm_(const char *side, const char *uplo, const char *trans, const char *diag,
                      const int *m, const int *n, const void *alpha, const void *a, const int *lda,
                      void *c, const int *ldc)
{
    serve_trmm(LB_C, side, uplo, trans, diag, m, n, alpha, a, lda, c, ldc);
}

LBLAS_API void ztrmm_(const char *side, const char *uplo, const char *trans, const char *diag,
                      const int *m, const int *n, const void *alpha, const void *a, const int *lda,
                      void *c, const int *ldc)
{
    serve_trmm(LB_Z, side, uplo, trans, diag, m, n, alpha, a, lda, c, ldc);
}

static void serve_trsm(lb_type type, const char *side, const char *uplo, const char *trans,
                       const char *diag, const int *m, const int *n, const void *alpha,
                       const void *a, const int *lda, void *b, const int *ldb)
{
    lb_call call = {
        .routine = &lb_routines[LB_TRSM], .type = type,
        .side = *side, .uplo = *uplo, .trans = *trans, .diag = *diag, .m = *m, .n = *n,
        .scalar[0] = lb_load_scalar(lb_type_in(LB_OF_DATA, type), alpha),
        .operand[0] = {.data = (void *)a, .ld = *lda},
        .operand[1] = {.data = b, .ld = *ldb},
    };
    adapter_serve(&call,
                  (const char *[]){"side", "uplo", "trans", "diag", "m", "n", "alpha", "a", "lda",
                                   "b", "ldb", NULL});
}

LBLAS_API void strsm_(const char *side, const char *uplo, const char *trans, const char *diag,
                      const int *m, const int *n, const void *alpha, const void *a, const int *lda,
                      void *b, const int *ldb)
{
    serve_trsm(LB_S, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb);
}

LBLAS_API void dtrsm_(const char *side, const char *uplo, const char *trans, const char *diag,
                      const int *m, const int *n, const void *alpha, const void *a, const int *lda,
                      void *b, const int *ldb)
{
    serve_trsm(LB_D, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb);
}

LBLAS_API void ctrsm_(const char *side, const char *uplo, const char *trans, const char *diag,
                      const int *m, const int *n, const void *alpha, const void *a, const int *lda,
                      void *b, const int *ldb)
{
    serve_trsm(LB_C, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb);
}

LBLAS_API void ztrsm_(const char *side, const char *uplo, const char *trans, const char *diag,
                      const int *m, const int *n, const void *alpha, const void *a, const int *lda,
                      void *b, const int *ldb)
{
    serve_trsm(LB_Z, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb);
}
