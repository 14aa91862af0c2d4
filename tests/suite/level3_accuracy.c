/* Accuracy where it is hardest to keep: very long sums, and ill-conditioned solves.
 *
 * The residual of trsm is tested on triangles so ill-conditioned that the solution itself cannot be
 * compared. Substitution keeps each element of B - T X within a few roundings of |T| |X|. A solve
 * by inverted diagonal blocks does not. */
#include "suite/level3.h"

#include <complex.h>
#include <float.h>

#include "core/number.h"
#include "harness/trial.h"

typedef long double _Complex exact;

typedef struct {
    lb_type type;
    char side, uplo;
    int64_t order, vectors;
    /* As the precision holds them, for a lower T on the left: t by rows, b and x by vectors. */
    double _Complex *t, *b, *x;
} ill_system;

static double epsilon_of(lb_type type)
{
    return lb_real_type(type) == LB_S ? FLT_EPSILON : DBL_EPSILON;
}

static double _Complex rounded(lb_type type, double _Complex value)
{
    lb_number number = lb_number_of(type, value);
    return lb_load(type, &number);
}

static double _Complex draw(lb_type type, random_source *source)
{
    double re = random_between(source, -1, 1);
    return rounded(type, re + random_between(source, -1, 1) * I);
}

static void *array_of(int64_t count, size_t size)
{
    void *array = calloc((size_t)count, size);
    ck_assert_ptr_nonnull(array);
    return array;
}

/* Element i of T x. Adds the magnitudes of its terms to *bound. */
static exact row_times(const ill_system *s, int64_t i, const double _Complex *x, double *bound)
{
    exact sum = 0;
    for (int64_t j = 0; j <= i; j++) {
        sum += (exact)s->t[i * s->order + j] * x[j];
        *bound += cabs(s->t[i * s->order + j]) * cabs(x[j]);
    }
    return sum;
}

/* Within `steep` rows in the middle, each unknown passes its error on to the next, magnified so
 * that the last has it 1 / epsilon times. No scaling of rows or columns by the diagonal hides this.
 * B comes from a solution of ordinary size, so large terms must cancel. */
static void make_up(ill_system *s, int64_t steep, random_source *source)
{
    int64_t n = s->order;
    int64_t first = (n - steep) / 16 * 8;
    double growth = pow(epsilon_of(s->type), -1.0 / (double)(steep - 1));
    for (int64_t i = 0; i < n; i++) {
        for (int64_t j = 0; j < i; j++) {
            bool is_steep = j == i - 1 && j >= first && i < first + steep;
            double _Complex noise = draw(s->type, source) / (double)n;
            s->t[i * n + j] = rounded(s->type, is_steep ? noise - growth : noise);
        }
        s->t[i * n + i] = rounded(s->type, 1 + draw(s->type, source) / 16);
    }
    for (int64_t v = 0; v < s->vectors; v++) {
        double bound = 0;
        for (int64_t i = 0; i < n; i++) {
            s->x[v * n + i] = draw(s->type, source);
            s->b[v * n + i] =
                rounded(s->type, (double _Complex)row_times(s, i, s->x + v * n, &bound));
        }
    }
}

/* Where the call's arrays have an element. Upper on the left is lower with the unknowns reversed,
 * and the right side is the transpose of the left. */
static int64_t place_of(const ill_system *s, int64_t i)
{
    return (s->uplo == 'L') == (s->side == 'L') ? i : s->order - 1 - i;
}

static int64_t in_a(const ill_system *s, int64_t i, int64_t j)
{
    return s->side == 'L' ? place_of(s, i) + place_of(s, j) * s->order
                          : place_of(s, j) + place_of(s, i) * s->order;
}

static int64_t in_b(const ill_system *s, int64_t v, int64_t i)
{
    return s->side == 'L' ? place_of(s, i) + v * s->order : v + place_of(s, i) * s->vectors;
}

static lblas_status call_trsm(const ill_system *s, const void *a, void *b)
{
    int64_t m = s->side == 'L' ? s->order : s->vectors;
    int64_t n = s->side == 'L' ? s->vectors : s->order;
#define TRSM(name) name(lease, s->side, s->uplo, 'N', 'N', m, n, 1, a, s->order, b, m)
    switch (s->type) {
    case LB_S: return TRSM(lblas_strsm);
    case LB_D: return TRSM(lblas_dtrsm);
    case LB_C: return TRSM(lblas_ctrsm);
    default: return TRSM(lblas_ztrsm);
    }
}

static void solve(ill_system *s)
{
    int64_t n = s->order;
    int64_t size = lb_size_of(s->type);
    char *a = array_of(n * n, (size_t)size);
    char *b = array_of(n * s->vectors, (size_t)size);
    for (int64_t i = 0; i < n; i++) {
        for (int64_t j = 0; j < n; j++)
            lb_store(s->type, a + in_a(s, i, j) * size, j <= i ? s->t[i * n + j] : NAN);
        for (int64_t v = 0; v < s->vectors; v++)
            lb_store(s->type, b + in_b(s, v, i) * size, s->b[v * n + i]);
    }
    size_t b_bytes = (size_t)(n * s->vectors * size);
    void *live = on_device(b, b_bytes);
    expect_ok(call_trsm(s, on_device(a, (size_t)(n * n * size)), live));
    expect_ok(lblas_download(lease, b, live, b_bytes));
    for (int64_t e = 0; e < n * s->vectors; e++)
        s->x[e] = lb_load(s->type, b + in_b(s, e / n, e % n) * size);
    free(a);
    free(b);
}

/* The largest element of |B - T X| / (|T| |X|), in epsilons; NaN if there is one. */
static double residual_of(const ill_system *s)
{
    double worst = 0;
    for (int64_t e = 0; e < s->order * s->vectors; e++) {
        int64_t i = e % s->order;
        double bound = 0;
        exact rest = s->b[e] - row_times(s, i, s->x + e - i, &bound);
        double ratio = (double)cabsl(rest) / bound / epsilon_of(s->type);
        worst = isnan(ratio) || ratio > worst ? ratio : worst;
    }
    return worst;
}

static void substitute(ill_system *s)
{
    for (int64_t e = 0; e < s->order * s->vectors; e++) {
        int64_t i = e % s->order;
        const double _Complex *row = s->t + i * s->order;
        double _Complex rest = s->b[e];
        for (int64_t j = 0; j < i; j++)
            rest = rounded(s->type, rest - rounded(s->type, row[j] * s->x[e - i + j]));
        s->x[e] = rounded(s->type, rest / row[i]);
    }
}

static const struct {
    int64_t order, vectors, steep;
} shapes[] = {{8, 200, 8}, {16, 200, 4}, {16, 200, 16}, {40, 100, 4},
              {64, 70, 8}, {64, 70, 64}, {200, 17, 32}, {330, 5, 330}};

START_TEST(trsm_has_the_residual_of_substitution)
{
    int shape = _i / LB_PRECISIONS;
    int64_t n = shapes[shape].order;
    int64_t vectors = shapes[shape].vectors;
    ill_system s = {.type = (lb_type)(_i % LB_PRECISIONS),
                    .order = n,
                    .vectors = vectors,
                    .t = array_of(n * n, sizeof *s.t),
                    .b = array_of(n * vectors, sizeof *s.b),
                    .x = array_of(n * vectors, sizeof *s.x)};
    random_source source = random_seeded((uint64_t)_i);
    make_up(&s, shapes[shape].steep, &source);
    substitute(&s);
    double plain = residual_of(&s);
    for (int way = 0; way < 4; way++) {
        s.side = "LR"[way / 2];
        s.uplo = "LU"[way % 2];
        solve(&s);
        double ours = residual_of(&s);
        ck_assert_msg(ours <= 3 * plain, "%ctrsm %c%c of order %d: %g epsilons, substitution %g",
                      "sdcz"[s.type], s.side, s.uplo, (int)n, ours, plain);
    }
    free(s.t);
    free(s.b);
    free(s.x);
}
END_TEST

/* The diagonal of a Gram matrix adds up positive terms. Added one by one in single precision, as by
 * cuBLAS's cherk, their errors do not cancel and exceed the allowance. */
START_TEST(a_long_sum_of_squares_stays_accurate)
{
    static const char *const problems[] = {"cherk n=3 k=500001 trans=N uplo=U",
                                           "ssyrk n=2 k=1000001 trans=T uplo=L"};
    lblas_pool *pool = pool_with(OPTIONS(.streams = 1), "LBLAS_ROUTES", "own");
    trial t = {0};
    expect_ok(lblas_acquire(pool, &t.lease));
    for (int i = 0; i < COUNT(problems); i++) {
        problem p;
        ck_assert_ptr_null(problem_parse(problems[i], &p));
        const char *fault = trial_verify(&t, &p, (uint64_t)i);
        ck_assert_msg(!fault, "%s", fault);
    }
    trial_end(&t);
    expect_ok(lblas_release(&t.lease));
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST

void add_level3_accuracy(Suite *suite)
{
    TCase *accuracy = add_lease_case(suite, "accuracy");
    tcase_add_loop_test(accuracy, trsm_has_the_residual_of_substitution, 0,
                        COUNT(shapes) * LB_PRECISIONS);
    tcase_add_test(accuracy, a_long_sum_of_squares_stays_accurate);
}
