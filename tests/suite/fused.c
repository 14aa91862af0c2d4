/* The fused routines: their edges, and the solvers that they are meant for. */
#include <complex.h>

#include "suite/conformance.h"

/* One block and many, packed and strided, and more than a grid takes in one turn. */
START_TEST(both_sides_of_each_threshold)
{
    EXPECT_RIGHT("?axpby n=1024", "?axpby n=4099 offset=1 dev=2 capture=1", "?axpby n=9001 beta=0",
                 "?hadamard n=2051 inplace=1 beta=0 dev=2", "?hadamard n=5000 incx=-2 incy=0",
                 "?axpy_nrm2 n=12288", "?axpy_nrm2 n=12289 dev=2 capture=1",
                 "?axpy_nrm2 n=9 alpha=0", "daxpy_dot n=8192 inplace=1",
                 "daxpy_dot n=8193 inplace=1 dev=2 capture=1", "caxpy_dotc n=9001 incy=-1 incz=2",
                 "zaxpy2_dotc n=2457 inplace=2", "zaxpy2_dotc n=2458 inplace=1 dev=2 capture=1",
                 "saxpy2_dot n=30003 offset=3", "?normalize n=8192", "?normalize n=8193 incx=-3",
                 "snormalize n=16385 dev=1 capture=1");
    if (!is_tight())
        EXPECT_RIGHT("daxpy2_dot n=300007 inplace=1 dev=2", "dnormalize n=2200001 dev=1");
}
END_TEST

START_TEST(normalize_divides_at_every_scale_and_spares_zeros)
{
    double *x = on_device(NULL, 2 * sizeof *x);
    double norm;
    for (int e = -1070; e <= 1020; e += 110) {
        expect_ok(lblas_upload(lease, x, (double[]){ldexp(3, e), ldexp(-4, e)}, 2 * sizeof *x));
        expect_ok(lblas_dnormalize(lease, 2, x, 1, &norm));
        ck_assert_double_eq_tol(ldexp(norm, -e), 5, 1e-14);
        ck_assert_double_eq_tol(fetched(x + 1), -0.8, 1e-15);
    }
    expect_ok(lblas_fill(lease, x, 2, &(double){0}, sizeof *x));
    expect_ok(lblas_dnormalize(lease, 2, x, 1, &norm));
    ck_assert(norm == 0 && fetched(x) == 0);
    norm = 1;
    expect_ok(lblas_dnormalize(lease, 0, NULL, 1, &norm));
    ck_assert(norm == 0);
}
END_TEST

START_TEST(an_infinity_does_not_hide_a_nan_from_the_norm)
{
    static double y[4096] = {[0] = INFINITY, [3000] = NAN};
    double norm;
    expect_ok(lblas_daxpy_nrm2(lease, 4096, 0, NULL, 1, ON_DEVICE(y), 1, &norm));
    ck_assert_double_nan(norm);
}
END_TEST

START_TEST(a_zero_denominator_ends_a_solver_without_nan)
{
    double *v = ON_DEVICE(((double[]){NAN, 2, NAN, 3, 7, 0, -1}));
    lblas_dscalar alpha = {1, v + 4, v + 5};
    expect_ok(
        lblas_daxpy2_dot_dev(lease, 1, alpha, v, 1, v + 1, 1, v + 2, 1, v + 3, 1, v + 3, 1, v + 6));
    ck_assert(fetched(v + 1) == 2 && fetched(v + 3) == 3 && fetched(v + 6) == 9);
    expect_ok(lblas_daxpby_dev(lease, 1, (lblas_dscalar){1, NULL, NULL}, v + 3, 1, alpha, v, 1));
    ck_assert_double_eq(fetched(v), 3);
}
END_TEST

START_TEST(only_the_documented_arrays_may_be_the_same)
{
    double *p = ON_DEVICE(((double[]){1, 1, 2, 2, 3, 3, 4, 4, 4}));
    double *x = p + 2;
    double *q = p + 4;
    double *r = p + 6;
    double sum;
    expect_refused(lease, lblas_daxpy2_dot(lease, 2, 1, p, 1, x, 1, q, 1, r, 1, x, 1, &sum), "x");
    expect_refused(lease, lblas_daxpy2_dot(lease, 2, 1, p, 1, x, 1, r, 1, r, 1, r, 1, &sum), "r");
    expect_refused(lease, lblas_daxpy_dot(lease, 2, 1, p, 1, r, 1, r + 1, 1, &sum), "y");
    expect_refused(lease, lblas_daxpy_dot(lease, 2, 1, p, 1, r, 1, r, -1, &sum), "y");
    /* x gets the old r, and the sum the new one. */
    expect_ok(lblas_daxpy2_dot(lease, 2, 2, r, 1, x, 1, q, 1, r, 1, r, 1, &sum));
    ck_assert(fetched(x) == 10 && fetched(r) == -2 && sum == 8);
}
END_TEST

typedef double _Complex number;

enum { ORDER = 3001 };

static const number band[3] = {-1 + 0.2 * I, 4 + I, -1.5};

/* One step. The residual's product with the shadow goes from rho to next. */
static void bicgstab_step(lblas_lease *on, const number *a, number (*v)[ORDER], number *rho,
                          number *next, number *cell)
{
    number *x = v[0], *r = v[1], *shadow = v[2], *p = v[3], *q = v[4], *t = v[5];
    number *sq = cell, *ss = cell + 1, *ts = cell + 2, *tt = cell + 3;
    lblas_zgbmv(on, 'N', ORDER, ORDER, 1, 1, 1, a, 3, p, 1, 0, q, 1);
    lblas_zdotc_dev(on, ORDER, shadow, 1, q, 1, sq);
    lblas_zaxpy2_dotc_dev(on, ORDER, (lblas_zscalar){1, rho, sq}, p, 1, x, 1, q, 1, r, 1, r, 1, ss);
    lblas_zgbmv(on, 'N', ORDER, ORDER, 1, 1, 1, a, 3, r, 1, 0, t, 1);
    lblas_zdotc_dev(on, ORDER, t, 1, r, 1, ts);
    lblas_zdotc_dev(on, ORDER, t, 1, t, 1, tt);
    lblas_zaxpy2_dotc_dev(on, ORDER, (lblas_zscalar){1, ts, tt}, r, 1, x, 1, t, 1, r, 1, shadow, 1,
                          next);
    lblas_zaxpby_dev(on, ORDER, (lblas_zscalar){-1, NULL, NULL}, q, 1, (lblas_zscalar){1, tt, ts},
                     p, 1);
    lblas_zaxpby_dev(on, ORDER, (lblas_zscalar){1, NULL, NULL}, r, 1, (lblas_zscalar){1, next, sq},
                     p, 1);
}

START_TEST(bicgstab_needs_no_scalar_on_the_host)
{
    static number host[ORDER][3];
    for (int j = 0; j < ORDER; j++)
        memcpy(host[j], band, sizeof band);
    const number *a = ON_DEVICE(host);
    number(*v)[ORDER] = on_device(NULL, 6 * sizeof *v);
    number *cell = ON_DEVICE(((number[6]){ORDER}));
    expect_ok(lblas_fill(lease, v[0], ORDER, &(number){0}, sizeof(number)));
    expect_ok(lblas_fill(lease, v[1], (int64_t)3 * ORDER, &(number){1}, sizeof(number)));
    lblas_lease *recorder;
    lblas_graph *graph;
    expect_ok(lblas_record_begin(NULL, &recorder));
    bicgstab_step(recorder, a, v, cell, cell + 1, cell + 2);
    bicgstab_step(recorder, a, v, cell + 1, cell, cell + 2);
    expect_ok(lblas_record_end(&recorder, &graph));
    for (int replay = 0; replay < 12; replay++)
        expect_ok(lblas_replay(lease, graph));
    expect_ok(lblas_graph_free(&graph));
    static number x[ORDER + 2];
    expect_ok(lblas_download(lease, x + 1, v[0], sizeof v[0]));
    for (int i = 1; i <= ORDER; i++)
        ck_assert_double_lt(cabs(band[2] * x[i - 1] + band[1] * x[i] + band[0] * x[i + 1] - 1),
                            1e-9);
}
END_TEST

Suite *fused_suite(void)
{
    Suite *suite = suite_create("fused");
    TCase *tests = add_lease_case(suite, "fused");
    tcase_add_test(tests, both_sides_of_each_threshold);
    tcase_add_test(tests, normalize_divides_at_every_scale_and_spares_zeros);
    tcase_add_test(tests, an_infinity_does_not_hide_a_nan_from_the_norm);
    tcase_add_test(tests, a_zero_denominator_ends_a_solver_without_nan);
    tcase_add_test(tests, only_the_documented_arrays_may_be_the_same);
    tcase_add_test(tests, bicgstab_needs_no_scalar_on_the_host);
    return suite;
}
