/* Each level-2 route, and the element-wise one of level 1, on both sides of each threshold. */
#include <math.h>
#include <stdio.h>

#include "suite/conformance.h"

/* Sizes that only a GPU's routes tell apart, and that would keep the host's reference busy. */
#define EXPECT_RIGHT_ON_GPU(...)                                                                   \
    do {                                                                                           \
        if (on_gpu)                                                                                \
            EXPECT_RIGHT(__VA_ARGS__);                                                             \
    } while (0)

START_TEST(gathered_products)
{
    /* In place: one block, or several whose results are held back. */
    EXPECT_RIGHT("?trmv n=16", "?trmv n=65 capture=1", "?tpmv n=201 incx=-2", "?tbmv n=300 k=0",
                 "?tbmv n=2048 k=2 pad=1");
    EXPECT_RIGHT("dtrmv n=64 diag=N", "dtrmv n=65 diag=N", "?tbmv n=512 k=3 incx=-2",
                 "?tbmv n=513 k=3", "dtbmv n=500 k=8 diag=U", "dtbmv n=500 k=9 diag=U");
    EXPECT_RIGHT("?symv n=12 beta=0 dev=2", "?symv n=257 pad=3 offset=1 incx=2 incy=-1 capture=1",
                 "?hemv n=13", "?spmv n=300 dev=2", "?hpmv n=259 beta=0 dev=1", "?sbmv n=2048 k=3",
                 "?hbmv n=400 k=70", "?gbmv m=1537 n=90 kl=7 ku=2", "?gemv m=3 n=2048");
    /* Few long sums, each in slices that different blocks take. */
    EXPECT_RIGHT("?gemv trans=N m=64 n=2049 beta=0 dev=2", "?gemv trans=N m=1 n=9001 incx=-1",
                 "?gemv trans=N m=3 n=7000 pad=2 capture=1", "?gemv trans=C m=9001 n=3 incy=-2",
                 "?gemv trans=T m=7001 n=1 beta=0 dev=2 capture=1");
    EXPECT_RIGHT("sspmv n=1000", "?gbmv trans=N m=3 n=3001 kl=1 ku=3000",
                 "?gbmv trans=C m=9001 n=3 kl=9000 ku=1");
    /* Columns that are whole cache lines apart, or not quite. */
    EXPECT_RIGHT("?gemv trans=C m=23 n=9001 pad=9", "?gemv trans=C m=23 n=9001 pad=8");
    /* More slices than a block has threads for an output, and sums of several batches. */
    EXPECT_RIGHT_ON_GPU("?gemv trans=N m=7 n=100003", "sgemv trans=T m=1000003 n=1",
                        "?gemv trans=N m=70001 n=65", "?gemv trans=T m=97 n=40001");
}
END_TEST

START_TEST(tall_products)
{
    EXPECT_RIGHT("?gemv trans=N m=32768 n=1 beta=0", "dgemv trans=N m=32767 n=1",
                 "?gemv trans=N m=33001 n=9 pad=1 incx=-2 incy=3 dev=2 capture=1",
                 "?gemv trans=C m=7 n=32769 incy=-1", "dgemv trans=T m=8 n=32769");
    EXPECT_RIGHT_ON_GPU("sgemv trans=N m=40960 n=40", "sgemv trans=N m=40959 n=40",
                        "sgemv trans=N m=65536 n=64", "sgemv trans=N m=66560 n=65");
    /* Either side of half, and of all, of an L2 cache of 50 MiB. */
    EXPECT_RIGHT_ON_GPU("zgemv trans=N m=65536 n=25", "zgemv trans=N m=65537 n=25",
                        "dgemv trans=N m=262144 n=25", "dgemv trans=N m=262145 n=25",
                        "dgemv trans=N m=300000 n=16", "dgemv trans=N m=300000 n=17");
}
END_TEST

typedef struct {
    const char *call;
    int size; /* of an element */
    int rows, cols;
    double cache_share;
} gemv_limit;

static const gemv_limit gemv_limits[] = {
    {"sgemv trans=N", 4, 4, 48, 0.45},  {"sgemv trans=T", 4, 64, 4, 0.45},
    {"dgemv trans=N", 8, 8, 64, 0.5},   {"dgemv trans=T", 8, 48, 8, 0.5},
    {"cgemv trans=N", 8, 16, 64, 0.5},  {"cgemv trans=C", 8, 8, 8, 0.5},
    {"zgemv trans=N", 16, 64, 16, 0.5}, {"zgemv trans=T", 16, 8, 16, 0.5},
};

/* At each limit and one past it, where cuBLAS takes over if the L2 cache has 50 MiB. They form one
 * list, so that threads share the reference's work. */
START_TEST(products_beyond_the_cache)
{
    if (!on_gpu)
        SKIP("only a GPU's routes tell these sizes apart");
    enum { SHAPES = 6, CASES = SHAPES * COUNT(gemv_limits) };
    char text[CASES][PROBLEM_TEXT];
    const char *list[CASES + 1] = {0};
    for (int i = 0; i < CASES; i++) {
        const gemv_limit *limit = &gemv_limits[i / SHAPES];
        const double cached = (double)(50 << 20) / limit->size;
        const int order = (int)sqrt(limit->cache_share * cached);
        const int beyond = (int)(1.01 * cached);
        const int shapes[SHAPES][2] = {{order, order},
                                       {order + 1, order + 1},
                                       {limit->rows, beyond / limit->rows},
                                       {limit->rows + 1, beyond / limit->rows},
                                       {beyond / limit->cols, limit->cols},
                                       {beyond / limit->cols, limit->cols + 1}};
        const int *shape = shapes[i % SHAPES];
        snprintf(text[i], sizeof *text, "%s m=%d n=%d", limit->call, shape[0], shape[1]);
        list[i] = text[i];
    }
    expect_right(list);
}
END_TEST

START_TEST(products_by_tiles)
{
    if (!on_gpu)
        SKIP("only a GPU's routes tell these sizes apart");
    /* The larger sums outgrow the least workspace. */
    EXPECT_RIGHT("dtrmv n=2048", "?trmv n=2049 diag=N pad=1",
                 "ztpmv n=2101 diag=U incx=-2 capture=1");
    /* Sums by column take high tiles from 48 MiB on. */
    EXPECT_RIGHT("ztrmv trans=C diag=N n=2508", "ztrmv trans=C diag=N n=2509");
    /* Over half of an L2 cache of 50 MiB, but for the first. */
    EXPECT_RIGHT("zhemv n=1810", "zhemv n=1811", "ssymv n=3621 beta=0 dev=2", "dspmv n=2600 incy=2",
                 "chemv n=2561 offset=1", "zhpmv n=1849 capture=1");
}
END_TEST

START_TEST(products_with_bands)
{
    /* Narrow ones, in one chunk or several. */
    EXPECT_RIGHT("?tbmv n=2049 k=2 incx=-1 capture=1", "?tbmv n=2100 k=0",
                 "?tbmv n=2049 k=14 diag=N", "?sbmv n=2049 k=5 beta=0 dev=2 capture=1",
                 "?hbmv n=2049 k=14 incx=2 incy=-3", "dsbmv n=2049 k=30", "dsbmv n=2049 k=31");
    EXPECT_RIGHT_ON_GPU("?gbmv m=131072 n=131100 kl=3 ku=9 pad=1 offset=1",
                        "dgbmv m=131071 n=131071 kl=3 ku=9", "dgbmv trans=N m=140000 n=7 kl=4 ku=2",
                        "dgbmv trans=N m=140000 n=6 kl=4 ku=2");
    /* The band misses much of y. */
    EXPECT_RIGHT("?gbmv m=3000 n=90 kl=7 ku=2", "?gbmv m=90 n=3000 kl=2 ku=7 beta=0",
                 "?gbmv m=20000 n=90 kl=300 ku=20", "?gbmv m=90 n=20000 kl=20 ku=300");
    EXPECT_RIGHT_ON_GPU("?gbmv m=140000 n=90 kl=4 ku=2", "?gbmv m=90 n=140000 kl=2 ku=4 beta=0",
                        "dgbmv trans=N m=149796 n=90 kl=4 ku=2",
                        "dgbmv trans=N m=149797 n=90 kl=4 ku=2");
    /* Most of y lies past the end of the band. */
    EXPECT_RIGHT("dgbmv trans=N m=32870 n=70 kl=32 ku=9", "dgbmv trans=N m=32871 n=70 kl=32 ku=9",
                 "?gbmv trans=N m=40001 n=70 kl=32 ku=9 incy=-2 beta=0",
                 "?gbmv trans=C m=70 n=40001 kl=32 ku=9 beta=1",
                 "?gbmv trans=T m=70 n=40001 kl=32 ku=9 incy=-1 dev=2 capture=1");
}
END_TEST

START_TEST(products_with_wide_bands)
{
    /* Medium ones go through shared memory if they are long. */
    EXPECT_RIGHT("?tbmv n=2049 k=63 diag=U");
    EXPECT_RIGHT_ON_GPU("ztbmv n=31488 k=40 diag=N", "ztbmv n=31487 k=40 diag=N",
                        "zhbmv n=83968 k=40", "zhbmv n=83967 k=40", "ssbmv n=300001 k=62",
                        "ssbmv n=300001 k=63", "sgbmv m=131072 n=131072 kl=55 ku=199",
                        "sgbmv m=131072 n=131072 kl=55 ku=200", "stbmv n=48960 k=254 diag=N",
                        "stbmv n=49152 k=255 diag=N", "ssbmv n=130560 k=254",
                        "ssbmv n=131072 k=255");
    /* The widest go by tiles, unless they are general or in the cache. */
    EXPECT_RIGHT_ON_GPU("ctbmv n=2500 k=300 diag=N", "dsbmv n=4000 k=300", "dsbmv n=14000 k=255",
                        "dsbmv n=14000 k=256", "zgbmv m=3000 n=2500 kl=400 ku=300");
}
END_TEST

START_TEST(updates_with_short_columns)
{
    EXPECT_RIGHT("sger m=64 n=300", "sger m=64 n=13001", "cgeru m=100 n=1500",
                 "dger m=128 n=70 pad=1", "cgeru m=3 n=2000 incy=-2",
                 "zgerc m=256 n=30 dev=2 capture=1");
}
END_TEST

START_TEST(updates)
{
    EXPECT_RIGHT("?spr n=300 incx=-1", "?hpr n=259 dev=2 capture=1", "?spr2 n=257 offset=1 dev=1",
                 "?hpr2 n=260 incx=2 incy=-1", "?syr n=300 pad=1", "?her n=256", "?syr2 n=129",
                 "?her2 n=200 pad=5", "sger m=65 n=300", "dger m=129 n=70", "cgeru m=2000 n=3",
                 "zgerc m=257 n=30");
    /* With rows enough for 132 processors, one tile takes all of a few columns. */
    EXPECT_RIGHT_ON_GPU("zgeru m=4325248 n=9", "zgeru m=4325249 n=9");
}
END_TEST

START_TEST(solves)
{
    /* One block, two, and enough for each stage to be filled again. */
    EXPECT_RIGHT("?trsv n=64", "?trsv n=65 capture=1", "?tpsv n=128", "?tpsv n=321 incx=-2",
                 "?tbsv n=300 k=0", "?tbsv n=300 k=1 capture=1", "?tbsv n=300 k=64 pad=1",
                 "?tbsv n=300 k=65");
    /* More blocks than fit the GPU, and a board that outgrows the least workspace. */
    EXPECT_RIGHT_ON_GPU("?trsv n=700 pad=3 offset=1 diag=N", "ztbsv n=70001 k=3 diag=N capture=1");
}
END_TEST

START_TEST(vectors)
{
    EXPECT_RIGHT("?axpy n=5003", "?axpy n=5003 offset=1 dev=2 capture=1", "?scal n=4096",
                 "?scal n=5001 incx=3 dev=2", "csscal n=5001", "zdscal n=5001 dev=1",
                 "?copy n=5002", "?copy n=3 offset=1", "?copy n=5002 incx=0 incy=-2",
                 "?copy n=5002 incx=2 incy=-1", "?swap n=5003", "?swap n=5003 inplace=1",
                 "?rot n=5001", "?rot n=5001 incx=-1 dev=2", "?rotm n=5001 offset=1",
                 "?rotm n=5001 incy=2 dev=1 capture=1", "csrot n=5001", "zdrot n=5001 dev=2");
}
END_TEST

/* On a GPU, tiles of several strips and batches: either side of 1 GiB, where they grow higher, and
 * where an update's grow wider. The reference would be too slow for that, but the products of u u^T
 * are known, and exact. */
START_TEST(large_tiles)
{
    enum { MOST = 33401 };
    const int n = on_gpu ? (int[]){16383, 16384, MOST}[_i] : 1001 + _i;
    const int64_t stored = (int64_t)n * (n + 1) / 2;
    static double u[MOST];
    static double x[MOST];
    static double got[MOST];
    double whole = 0;
    for (int i = 0; i < n; i++) {
        u[i] = i % 7 + 1;
        x[i] = i % 11 - 3;
        whole += u[i] * x[i];
    }
    double *a = on_device(NULL, (size_t)stored * sizeof *a);
    expect_ok(lblas_dcopy(lease, stored, ON_DEVICE((double[]){0}), 0, a, 1));
    expect_ok(lblas_dspr(lease, 'U', n, 1, ON_DEVICE(u), 1, a));

    double *y = ON_DEVICE(x);
    expect_ok(lblas_dspmv(lease, 'U', n, 1, a, ON_DEVICE(x), 1, 0, y, 1));
    expect_ok(lblas_download(lease, got, y, sizeof got));
    for (int i = 0; i < n; i++)
        ck_assert_double_eq(got[i], u[i] * whole);

    for (const char *op = "NT"; *op; op++) {
        y = ON_DEVICE(x);
        expect_ok(lblas_dtpmv(lease, 'U', *op, 'N', n, a, y, 1));
        expect_ok(lblas_download(lease, got, y, sizeof got));
        double before = 0;
        for (int i = 0; i < n; before += u[i] * x[i], i++)
            ck_assert_double_eq(got[i],
                                u[i] * (*op == 'N' ? whole - before : before + u[i] * x[i]));
    }
}
END_TEST

/* Aligning one vector then leaves the other unaligned. */
START_TEST(vectors_may_be_aligned_differently)
{
    enum { N = 3001 };
    static float x[N + 1];
    static float y[N + 2];
    for (int i = 0; i <= N; i++)
        x[i] = y[i] = (float)i;
    float *on_x = ON_DEVICE(x);
    float *on_y = ON_DEVICE(y);
    expect_ok(lblas_saxpy(lease, N, 2, on_x, 1, on_y + 1, 1));
    expect_ok(lblas_download(lease, y, on_y, sizeof y));
    for (int i = 0; i < N + 2; i++)
        ck_assert_float_eq(y[i], i >= 1 && i <= N ? (float)(3 * i - 2) : 0);
}
END_TEST

enum { ORDER = 2060 }; /* large enough for tiles and bandvec, even less a few rows */

static double matrix[ORDER][ORDER]; /* by column */

static void fill_lower(double (*element)(int i, int j))
{
    for (int j = 0; j < ORDER; j++)
        for (int i = 0; i < ORDER; i++)
            matrix[j][i] = i < j ? NAN : element(i, j);
}

static double one(int i, int j)
{
    (void)i, (void)j;
    return 1;
}

/* Those elements are infinite, and all others 0. */
static void expect_infinite(const double *vector, int first, int last)
{
    double x[ORDER];
    expect_ok(lblas_download(lease, x, vector, sizeof x));
    for (int i = 0; i < ORDER; i++)
        ck_assert(x[i] == (i >= first && i <= last ? INFINITY : 0));
}

START_TEST(an_infinity_reaches_only_its_own_terms)
{
    enum { AT = 101, BAND = 3 };
    const int n = _i ? ORDER - BAND : 300;
    fill_lower(one);
    const double *a = ON_DEVICE(matrix);
    double x[ORDER] = {[AT] = INFINITY};
    double *full = ON_DEVICE(x);
    double *banded = ON_DEVICE(x);
    double *diagonal = ON_DEVICE(x);
    expect_ok(lblas_dtrmv(lease, 'L', 'N', 'N', n, a, ORDER, full, 1));
    expect_ok(lblas_dtbmv(lease, 'L', 'N', 'N', n, BAND, a, ORDER + 1, banded, 1));
    expect_ok(lblas_dtbsv(lease, 'L', 'N', 'N', n, 0, a, ORDER + 1, diagonal, 1));
    expect_infinite(full, AT, n - 1);
    expect_infinite(banded, AT, AT + BAND);
    expect_infinite(diagonal, AT, AT);
}
END_TEST

/* Neither a unit diagonal nor a beta of 1 multiplies, so the other part stays finite. */
START_TEST(a_complex_infinity_is_kept_as_it_is)
{
    if (!on_gpu)
        SKIP("on the host, CBLAS decides what becomes of a complex infinity");
    const int n = _i ? ORDER : 2;
    static double _Complex zeros[2 * ORDER];
    double x[ORDER][2] = {0};
    x[n - 1][0] = INFINITY;
    x[n - 1][1] = 3;
    const double _Complex *a = ON_DEVICE(zeros);
    double _Complex *y = ON_DEVICE(x);
    expect_ok(lblas_ztbmv(lease, 'L', 'N', 'U', n, 1, a, 2, y, 1));
    expect_ok(lblas_zhbmv(lease, 'L', n, 1, 2, a, 2, a, 1, 1, y, 1));
    expect_ok(lblas_zgemv(lease, 'N', n, 2, 2, a, n, a, 1, 1, y, 1));
    expect_ok(lblas_zgemm(lease, 'N', 'N', n, 1, 2, 2, a, n, a, 2, 1, y, n));
    expect_ok(lblas_download(lease, x, y, sizeof x));
    ck_assert(x[n - 1][0] == INFINITY && x[n - 1][1] == 3);
}
END_TEST

/* The inverse grows as 1.9 to the power of the distance from the diagonal. */
static double ill_conditioned(int i, int j)
{
    return i == j ? 1 + i / 1000.0 : -0.9 - (i * 7 + j * 3) % 11 / 100.0;
}

/* Substitution leaves a small residual in each equation, whatever the condition. Multiplying by the
 * inverses of diagonal blocks does not. */
START_TEST(a_solve_is_backward_stable)
{
    enum { N = 200 };
    fill_lower(ill_conditioned);
    double b[ORDER] = {0};
    for (int j = 0; j < N; j++)
        for (int i = j; i < N; i++)
            b[i] += matrix[j][i] * (j % 5 - 2.1);
    double *solved = ON_DEVICE(b);
    expect_ok(lblas_dtrsv(lease, 'L', 'N', 'N', N, ON_DEVICE(matrix), ORDER, solved, 1));
    double x[ORDER];
    expect_ok(lblas_download(lease, x, solved, sizeof x));
    for (int i = 0; i < N; i++) {
        long double residual = b[i];
        long double scale = 0;
        for (int j = 0; j <= i; j++) {
            residual -= (long double)matrix[j][i] * x[j];
            scale += fabsl((long double)matrix[j][i] * x[j]);
        }
        ck_assert_ldouble_le(fabsl(residual), 0x1p-49 * scale);
    }
}
END_TEST

static double without_reciprocal(int i, int j)
{
    return i != j ? 0 : i % 2 ? 0x3p-1070 : 0x3p1021;
}

START_TEST(a_diagonal_may_have_no_reciprocal)
{
    fill_lower(without_reciprocal);
    double b[ORDER];
    for (int i = 0; i < ORDER; i++)
        b[i] = 2 * matrix[i][i];
    double *x = ON_DEVICE(b);
    expect_ok(lblas_dtrsv(lease, 'L', 'N', 'N', ORDER, ON_DEVICE(matrix), ORDER, x, 1));
    expect_ok(lblas_download(lease, b, x, sizeof b));
    for (int i = 0; i < ORDER; i++)
        ck_assert_double_eq(b[i], 2);
}
END_TEST

/* Blocks of a solve mark what they have not yet passed on by this very NaN. */
START_TEST(a_solve_ends_whatever_nan_it_meets)
{
    fill_lower(one);
    double b[ORDER];
    memset(b, 0xff, sizeof b);
    double *x = ON_DEVICE(b);
    expect_ok(lblas_dtrsv(lease, 'L', 'N', 'U', ORDER, ON_DEVICE(matrix), ORDER, x, 1));
    ck_assert_double_nan(fetched(x + ORDER - 1));
}
END_TEST

/* Each solve has more blocks than the GPU can hold. With ones on two diagonals, x alternates. */
START_TEST(solves_that_crowd_the_gpu_all_end)
{
    enum { LEASES = 8, N = 60000 };
    static double ones[2 * N];
    for (int i = 0; i < 2 * N; i++)
        ones[i] = 1;
    const double *a = ON_DEVICE(ones);
    double *x[LEASES];
    lblas_lease *crowd[LEASES];
    for (int i = 0; i < LEASES; i++) {
        x[i] = on_device(ones, N * sizeof *ones);
        expect_ok(lblas_acquire(NULL, &crowd[i]));
    }
    expect_ok(lblas_sync(lease));
    for (int i = 0; i < LEASES; i++)
        expect_ok(lblas_dtbsv(crowd[i], 'L', 'N', 'N', N, 1, a, 2, x[i], 1));
    for (int i = 0; i < LEASES; i++) {
        expect_ok(lblas_release(&crowd[i]));
        ck_assert_double_eq(fetched(x[i] + N - 2), 1);
        ck_assert_double_eq(fetched(x[i] + N - 1), 0);
    }
}
END_TEST

Suite *level2_suite(void)
{
    Suite *suite = suite_create("level2");
    tcase_add_test(add_case(suite, "gather"), gathered_products);
    tcase_add_test(add_case(suite, "tall"), tall_products);
    tcase_add_test(add_case(suite, "cache"), products_beyond_the_cache);
    tcase_add_test(add_case(suite, "tiles"), products_by_tiles);
    tcase_add_test(add_case(suite, "bands"), products_with_bands);
    tcase_add_test(add_case(suite, "wide"), products_with_wide_bands);
    tcase_add_test(add_case(suite, "flat"), updates_with_short_columns);
    tcase_add_test(add_case(suite, "updates"), updates);
    tcase_add_test(add_case(suite, "solves"), solves);
    tcase_add_test(add_case(suite, "vectors"), vectors);
    tcase_add_loop_test(add_lease_case(suite, "large"), large_tiles, 0, 3);
    TCase *hazards = add_lease_case(suite, "hazards");
    tcase_add_test(hazards, vectors_may_be_aligned_differently);
    tcase_add_loop_test(hazards, an_infinity_reaches_only_its_own_terms, 0, 2);
    tcase_add_loop_test(hazards, a_complex_infinity_is_kept_as_it_is, 0, 2);
    tcase_add_test(hazards, a_solve_is_backward_stable);
    tcase_add_test(hazards, a_diagonal_may_have_no_reciprocal);
    tcase_add_test(hazards, a_solve_ends_whatever_nan_it_meets);
    tcase_add_test(hazards, solves_that_crowd_the_gpu_all_end);
    return suite;
}
