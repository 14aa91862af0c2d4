/* Answers worked out by hand: the edges, and the traps of cuBLAS and CBLAS. */
#include <complex.h>
#include <float.h>

#include "harness/reference.h"
#include "suite/conformance.h"

static double dnrm2_of(const double *x, int n, int inc)
{
    double norm = -1;
    expect_ok(lblas_dnrm2(lease, n, on_device(x, sizeof *x * (size_t)n), inc, &norm));
    return norm;
}

START_TEST(nrm2_ignores_direction)
{
    ck_assert_double_eq(dnrm2_of((double[]){3, 4}, 2, -1), 5);
}
END_TEST

START_TEST(nrm2_neither_overflows_nor_underflows)
{
    ck_assert_double_eq(dnrm2_of((double[]){3e-320, 4e-320}, 2, 1), 5e-320);
    for (int e = -1070; e <= 1020; e += 55) {
        double x[] = {ldexp(3, e), 0, ldexp(-4, e)};
        ck_assert_double_eq_tol(ldexp(dnrm2_of(x, 3, 1), -e), 5, 1e-14);
    }
    /* Terms on both sides of a change of scale. */
    ck_assert_double_eq_tol(
        dnrm2_of((double[]){0x3p478, 0x5p478, 0x1p478, 0x1p478}, 4, 1) / 0x6p478, 1, 1e-15);
    ck_assert_double_eq_tol(
        dnrm2_of((double[]){0x3p-482, 0x5p-482, 0x1p-482, 0x1p-482}, 4, 1) / 0x6p-482, 1, 1e-15);
    ck_assert_double_eq(dnrm2_of((double[]){1e300, 1, 1e-300}, 3, 1), 1e300);
    for (int e = -147; e <= 125; e += 17) {
        float _Complex x[] = {ldexpf(3, e) + ldexpf(4, e) * I};
        float norm;
        expect_ok(lblas_scnrm2(lease, 1, ON_DEVICE(x), 1, &norm));
        ck_assert_float_eq(norm, ldexpf(5, e));
    }
}
END_TEST

START_TEST(nrm2_passes_on_nan_and_infinity)
{
    ck_assert_double_nan(dnrm2_of((double[]){1e300, NAN, 1}, 3, 1));
    ck_assert_double_nan(dnrm2_of((double[]){INFINITY, NAN}, 2, 1));
    ck_assert_double_infinite(dnrm2_of((double[]){INFINITY, 1, -INFINITY}, 3, 1));
}
END_TEST

static void expect_extremes(const double *x, int64_t n, int64_t largest, int64_t smallest)
{
    int64_t index = -1;
    expect_ok(lblas_idamax(lease, n, x, 1, &index));
    ck_assert_int_eq(index, largest);
    expect_ok(lblas_idamin(lease, n, x, 1, &index));
    ck_assert_int_eq(index, smallest);
}

START_TEST(extremes_are_the_first_nan_or_the_first_of_equals)
{
    enum { N = 700001 };
    double *x = on_device(NULL, N * sizeof *x);
    for (int i = 0; i < 3; i++) {
        expect_ok(lblas_fill(lease, x, N, &(double[]){0, INFINITY, 2}[i], sizeof *x));
        expect_extremes(x, N, 1, 1);
    }
    const struct {
        int64_t at;
        double value;
        int64_t largest, smallest;
    } steps[] = {{N - 1, 3, N, 1},       {400000, -3, 400001, 1},    {600000, 1, 400001, 600001},
                 {77, -1, 400001, 78},   {N - 2, NAN, N - 1, N - 1}, {500, -NAN, 501, 501},
                 {3, INFINITY, 501, 501}};
    for (int i = 0; i < COUNT(steps); i++) {
        expect_ok(lblas_upload(lease, x + steps[i].at, &steps[i].value, sizeof *x));
        expect_extremes(x, N, steps[i].largest, steps[i].smallest);
    }
    expect_extremes(NULL, 0, 0, 0);
}
END_TEST

START_TEST(complex_extremes_compare_sums_of_parts)
{
    double _Complex x[] = {5, 3 + 3 * I};
    int64_t index;
    expect_ok(lblas_izamax(lease, 2, ON_DEVICE(x), 1, &index));
    ck_assert_int_eq(index, 2);
}
END_TEST

START_TEST(reductions_are_right_across_their_grids)
{
    EXPECT_RIGHT("?dot n=12288", "?dot n=12289", "?dotc n=6144 dev=1",
                 "?dotc n=6145 dev=1 capture=1", "?dotu n=1200007 incx=-1 offset=1",
                 "ddot n=2300003", "sasum n=16384", "sasum n=16385", "dzasum n=600011 incx=2",
                 "snrm2 n=4500007 dev=1 capture=1", "dznrm2 n=600011", "isamax n=4500007 offset=3",
                 "izamin n=600011 dev=1");
    /* One wave of blocks on 132 processors, and two. */
    if (on_gpu && !is_tight())
        EXPECT_RIGHT("zdotc n=17301504", "zdotc n=17301505", "izamax n=17301505",
                     "znormalize n=17301505");
}
END_TEST

START_TEST(scal_multiplies_even_by_zero)
{
    double *x = ON_DEVICE(((double[]){NAN, INFINITY, 2, NAN, 1, NAN}));
    expect_ok(lblas_dscal(lease, 3, 0, x, 1));
    ck_assert_double_nan(fetched(x));
    ck_assert_double_nan(fetched(x + 1));
    ck_assert_double_eq(fetched(x + 2), 0);
    expect_ok(lblas_zscal(lease, 1, 0, (double _Complex *)(x + 4), 1));
    ck_assert_double_nan(fetched(x + 5));
}
END_TEST

START_TEST(host_scalars_and_results_need_no_alignment)
{
    _Alignas(16) struct {
        double before;
        double _Complex alpha, result;
    } host = {0, 2 * I, 0};
    double _Complex *x = ON_DEVICE(((double _Complex[]){1, 3}));
    expect_ok(lblas_zgemm(lease, 'N', 'N', 1, 1, 1, host.alpha, x, 1, x, 1, host.alpha, x + 1, 1));
    expect_ok(lblas_zdotc(lease, 1, x + 1, 1, x, 1, &host.result));
    ck_assert(host.result == -8 * I);
}
END_TEST

START_TEST(an_empty_gemv_leaves_y_but_an_empty_gemm_scales_c)
{
    double *y = ON_DEVICE(((double[]){6}));
    expect_ok(lblas_dgemv(lease, 'N', 1, 0, 1, NULL, 1, NULL, 1, 0.5, y, 1));
    ck_assert_double_eq(fetched(y), 6);
    expect_ok(lblas_dgemm(lease, 'N', 'N', 1, 1, 0, 1, NULL, 1, NULL, 1, 0.5, y, 1));
    ck_assert_double_eq(fetched(y), 3);
}
END_TEST

START_TEST(copy_takes_two_zero_increments)
{
    double *x = ON_DEVICE(((double[]){1, 2, 3}));
    expect_ok(lblas_dcopy(lease, 5, x, 0, x + 1, 0));
    ck_assert_double_eq(fetched(x + 1), 1);
    ck_assert_double_eq(fetched(x + 2), 3);
}
END_TEST

START_TEST(quotients_chain_without_the_host)
{
    double *v = ON_DEVICE(((double[]){3, 4, 1, 1, NAN, NAN, 0}));
    expect_ok(lblas_ddot_dev(lease, 2, v, 1, v + 2, 1, v + 4));
    expect_ok(lblas_dnrm2_dev(lease, 2, v, 1, v + 5));
    expect_ok(lblas_daxpy_dev(lease, 2, (lblas_dscalar){-5, v + 4, v + 5}, v, 1, v + 2, 1));
    ck_assert_double_eq_tol(fetched(v + 3), -27, 1e-14);
    expect_ok(lblas_dscal_dev(lease, 2, (lblas_dscalar){1, v + 4, v + 6}, v, 1));
    ck_assert_double_eq(fetched(v), 0);

    /* Only the whole has to fit the precision. */
    float single[] = {0x1p100F, 0x1p-100F, 1};
    float *w = ON_DEVICE(single);
    expect_ok(lblas_sscal_dev(lease, 1, (lblas_sscalar){0x1p-100F, w, w + 1}, w + 2, 1));
    expect_ok(lblas_download(lease, single, w, sizeof single));
    ck_assert_float_eq(single[2], 0x1p100F);
}
END_TEST

/* Loop index 1 takes the _dev twin. */
START_TEST(rotg_follows_netlib)
{
    static const double cases[][6] = {/* a, b, then r, z, c, s */
                                      {4, 3, 5, 0.6, 0.8, 0.6},
                                      {3, -4, -5, -1 / 0.6, -0.6, 0.8},
                                      {0, -2, -2, 1, 0, 1},
                                      {-2, 0, -2, 0, 1, 0},
                                      {0, 0, 0, 0, 1, 0},
                                      {4e300, 3e300, 5e300, 0.6, 0.8, 0.6},
                                      {4e-300, 3e-300, 5e-300, 0.6, 0.8, 0.6}};
    for (int i = 0; i < COUNT(cases); i++) {
        double v[4] = {cases[i][0], cases[i][1], NAN, NAN};
        double *d = _i ? ON_DEVICE(v) : v;
        expect_ok((_i ? lblas_drotg_dev : lblas_drotg)(lease, d, d + 1, d + 2, d + 3));
        for (int k = 0; k < 4; k++)
            ck_assert(fabs((_i ? fetched(d + k) : v[k]) - cases[i][2 + k]) <=
                      4 * DBL_EPSILON * fabs(cases[i][2 + k]));
    }
    float v[4] = {3e37F, 4e37F};
    float *d = _i ? ON_DEVICE(v) : v;
    expect_ok((_i ? lblas_srotg_dev : lblas_srotg)(lease, d, d + 1, d + 2, d + 3));
    if (_i)
        expect_ok(lblas_download(lease, v, d, sizeof v));
    ck_assert_float_eq_tol(v[0] / 5e37F, 1, 1e-6F);
}
END_TEST

/* NOLINTBEGIN(bugprone-macro-parentheses): T and R are types */
#define EXPECT_COMPLEX_ROTG(T, R, rotg, rotg_dev, range, epsilon)                                  \
    for (int i = 0; i < 20; i++) {                                                                 \
        R scale = (R)pow(10, random_between(&source, -(range), (range)));                          \
        T given[2];                                                                                \
        for (int k = 0; k < 2; k++)                                                                \
            given[k] = (T)((i != k) *                                                              \
                           (random_between(&source, -1, 1) + random_between(&source, -1, 1) * I)); \
        T v[4] = {given[0] * scale, given[1] * scale};                                             \
        T *d = _i ? ON_DEVICE(v) : v;                                                              \
        expect_ok((_i ? (rotg_dev) : (rotg))(lease, d, d + 1, (R *)(d + 2), d + 3));               \
        if (_i)                                                                                    \
            expect_ok(lblas_download(lease, v, d, sizeof v));                                      \
        double c = creal(v[2]);                                                                    \
        ck_assert(c >= 0 && v[1] == given[1] * scale);                                             \
        ck_assert(fabs(hypot(c, cabs(v[3])) - 1) < 8 * (epsilon));                                 \
        ck_assert(cabs(c *given[0] + v[3] * given[1] - v[0] / scale) < 8 * (epsilon));             \
        ck_assert(cabs(c *given[1] - conj(v[3]) * given[0]) < 8 * (epsilon));                      \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

START_TEST(complex_rotg_zeroes_b_at_any_scale)
{
    random_source source = random_seeded(1);
    EXPECT_COMPLEX_ROTG(float _Complex, float, lblas_crotg, lblas_crotg_dev, 30, FLT_EPSILON)
    EXPECT_COMPLEX_ROTG(double _Complex, double, lblas_zrotg, lblas_zrotg_dev, 290, DBL_EPSILON)
}
END_TEST

START_TEST(rotmg_zeroes_y_and_keeps_the_weighted_norm)
{
    random_source source = random_seeded(2);
    for (int i = 0; i < 40; i++) {
        double given[4];
        for (int k = 0; k < 4; k++)
            given[k] =
                k < 2 ? pow(10, random_between(&source, -12, 12)) : random_between(&source, -1, 1);
        double v[9] = {given[0], given[1], given[2], given[3]};
        double *d = _i ? ON_DEVICE(v) : v;
        double *xy = on_device(given + 2, 2 * sizeof(double));
        expect_ok((_i ? lblas_drotmg_dev : lblas_drotmg)(lease, d, d + 1, d + 2, d + 3, d + 4));
        expect_ok((_i ? lblas_drotm_dev : lblas_drotm)(lease, 1, xy, 1, xy + 1, 1, d + 4));
        if (_i)
            expect_ok(lblas_download(lease, v, d, sizeof v));
        double norm = sqrt(given[0] * given[2] * given[2] + given[1] * given[3] * given[3]);
        ck_assert_double_eq_tol(sqrt(v[0]) * fabs(v[2]) / norm, 1, 1e-14);
        ck_assert_double_eq_tol(fetched(xy) / v[2], 1, 1e-14);
        ck_assert_double_lt(sqrt(v[1]) * fabs(fetched(xy + 1)) / norm, 1e-14);
        ck_assert(v[0] > 0x1p-24 && v[0] < 0x1p24 && v[1] > 0x1p-24 && v[1] < 0x1p24);
    }
}
END_TEST

/* One diagonal element d, for which 1 / d overflows or is subnormal. */
START_TEST(solves_divide_where_a_reciprocal_would_fail)
{
    enum { MOST = 70 };
    static double a[MOST][MOST];
    double b[MOST];
    int n = _i % 2 ? MOST : 3;
    double d = _i / 2 ? 0x1.8p1023 : 0x1.8p-1060;
    for (int i = 0; i < n; i++) {
        a[i][i] = i == 1 ? d : 1;
        b[i] = i == 1 ? d : i == 2 ? 3 : 1;
    }
    a[1][2] = 2;
    double *triangle = ON_DEVICE(a);
    double *x[] = {ON_DEVICE(b), ON_DEVICE(b)};
    expect_ok(lblas_dtrsv(lease, 'L', 'N', 'N', n, triangle, MOST, x[0], 1));
    expect_ok(lblas_dtrsm(lease, 'L', 'L', 'N', 'N', n, 1, 1, triangle, MOST, x[1], MOST));
    for (int i = 0; i < 2; i++) {
        ck_assert_double_eq(fetched(x[i] + 1), 1);
        ck_assert_double_eq(fetched(x[i] + 2), 1);
    }
}
END_TEST

/* A huge triangle takes the host's solves away from CBLAS. */
START_TEST(the_hosts_own_solves_match_the_reference)
{
    static const char *const solves[] = {"ctrsv n=9 incx=-2", "ztbsv n=9 k=2", "dtpsv n=9",
                                         "ctrsm m=9 n=5 pad=1"};
    problem open;
    ck_assert_ptr_null(problem_parse(solves[_i], &open));
    open.call.diag = 'N';
    trial t = {.lease = lease};
    for (int v = 0; v < problem_variants(&open); v++) {
        problem p = problem_variant(&open, v);
        ck_assert_ptr_null(trial_set_up(&t, &p, 0));
        double factor = lb_real_type(p.call.type) == LB_S ? 0x1p121 : 0x1p1017;
        for (int k = 0; k < 2; k++) {
            const lb_operand *a = &t.p.call.operand[k];
            FOR_STORED (a, i, j) {
                char *element = (char *)a->data + ref_offset(a, i, j) * lb_size_of(a->type);
                lb_store(a->type, element, factor * lb_load(a->type, element));
            }
            expect_ok(lblas_upload(lease, t.part[k].live, t.part[k].before, t.part[k].bytes));
        }
        invoke(lease, &t.call);
        const char *fault = trial_judge(&t);
        ck_assert_msg(!fault, "%s", fault);
    }
    trial_end(&t);
}
END_TEST

START_TEST(rank_k_spans_several_panels)
{
    EXPECT_RIGHT("?syrkx n=200 k=3", "?herkx n=193 k=2 beta=0 pad=1");
}
END_TEST

Suite *values_suite(void)
{
    Suite *suite = suite_create("values");
    TCase *tests = add_lease_case(suite, "values");
    tcase_add_test(tests, nrm2_ignores_direction);
    tcase_add_test(tests, nrm2_neither_overflows_nor_underflows);
    tcase_add_test(tests, nrm2_passes_on_nan_and_infinity);
    tcase_add_test(tests, extremes_are_the_first_nan_or_the_first_of_equals);
    tcase_add_test(tests, complex_extremes_compare_sums_of_parts);
    tcase_add_test(tests, reductions_are_right_across_their_grids);
    tcase_add_test(tests, scal_multiplies_even_by_zero);
    tcase_add_test(tests, host_scalars_and_results_need_no_alignment);
    tcase_add_test(tests, an_empty_gemv_leaves_y_but_an_empty_gemm_scales_c);
    tcase_add_test(tests, copy_takes_two_zero_increments);
    tcase_add_test(tests, quotients_chain_without_the_host);
    tcase_add_loop_test(tests, rotg_follows_netlib, 0, 2);
    tcase_add_loop_test(tests, complex_rotg_zeroes_b_at_any_scale, 0, 2);
    tcase_add_loop_test(tests, rotmg_zeroes_y_and_keeps_the_weighted_norm, 0, 2);
    tcase_add_test(tests, rank_k_spans_several_panels);
    tcase_add_loop_test(tests, solves_divide_where_a_reciprocal_would_fail, 0, 4);
    if (!on_gpu)
        tcase_add_loop_test(tests, the_hosts_own_solves_match_the_reference, 0, 4);
    return suite;
}
