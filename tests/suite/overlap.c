/* The overlap rule: against brute force, and in the calls that factorisations make. */
#include "core/extent.h"
#include "harness/problem.h"
#include "harness/reference.h"
#include "suite/suite.h"

enum { ARENA = 1 << 15, PAIRS = 200000, LD = 8 };

static char arena[ARENA];

/* An operand of a random routine, so of every storage, triangle and type, somewhere in the arena.
 */
static lb_operand random_operand(random_source *source, int64_t shared_ld)
{
    for (;;) {
        problem open = problem_of((lb_routine_id)random_below(source, LB_ROUTINES),
                                  (lb_type)random_below(source, LB_PRECISIONS));
        problem p = problem_variant(&open, (int)random_below(source, problem_variants(&open)));
        const catalog_entry *entry = catalog_of(&p.call);
        for (int i = 0; entry->size[i].name; i++)
            *size_in(&p.call, i) = !entry->size[i].is_band + random_magnitude(source, 1, 12) - 1;
        int i = (int)random_below(source, p.call.routine->operands);
        p.stride[i] = random_below(source, 2) ? shared_ld : random_below(source, 31) - 6;
        if (problem_shape(&p))
            continue;
        lb_operand a = p.call.operand[i];
        a.data = arena + random_magnitude(source, 1, 100) * lb_size_of(a.type);
        return a;
    }
}

/* Marks the operand's words with the stamp; returns whether any had the one before it. */
static bool mark(const lb_operand *a, int stamp, int64_t *end)
{
    static int stamps[ARENA / 4];
    bool met = false;
    int64_t words = lb_size_of(a->type) / 4;
    *end = 0;
    FOR_STORED (a, i, j) {
        *end = lb_max(*end, ref_offset(a, i, j) + 1);
        for (int64_t k = 0; k < words; k++) {
            int *word = &stamps[((char *)a->data - arena) / 4 + ref_offset(a, i, j) * words + k];
            met |= *word == stamp - 1;
            *word = stamp;
        }
    }
    return met;
}

START_TEST(the_rule_agrees_with_brute_force)
{
    random_source source = random_seeded(3);
    int overlapping = 0;
    int interleaved = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
        int64_t ld = 1 + random_below(&source, 20);
        lb_operand a = random_operand(&source, ld);
        lb_operand b = random_operand(&source, ld);
        int64_t end;
        mark(&a, 3 * pair + 2, &end);
        bool span_is_right = a.unit ? lb_span(&a) >= end : lb_span(&a) == end;
        bool expected = mark(&b, 3 * pair + 3, &end);
        if (!span_is_right || lb_overlap(&a, &b) != expected || lb_overlap(&b, &a) != expected)
            ck_abort_msg("pair %d: the span or the overlap is wrong", pair);
        overlapping += expected;
        interleaved += !expected && (char *)a.data < (char *)b.data + lb_span_bytes(&b) &&
                       (char *)b.data < (char *)a.data + lb_span_bytes(&a);
    }
    ck_assert_int_gt(overlapping, PAIRS / 20);
    ck_assert_int_gt(interleaved, PAIRS / 20);
}
END_TEST

/* Walking these would take hours. */
START_TEST(long_interleaved_vectors_are_decided_at_once)
{
    lb_operand even = lb_block(LB_D, arena, 1, (int64_t)1 << 44, 4);
    lb_operand odd = lb_block(LB_D, arena + 8, 1, (int64_t)1 << 44, 6);
    ck_assert(!lb_overlap(&even, &odd));
    odd.ld = 7;
    ck_assert(lb_overlap(&even, &odd));
}
END_TEST

static double *identity(void)
{
    double a[LD * LD] = {0};
    for (size_t i = 0; i < LD; i++)
        a[i * (LD + 1)] = 1;
    return ON_DEVICE(a);
}

#define A(i, j) (a + (i) + (ptrdiff_t)LD * (j))

START_TEST(parts_of_one_matrix_are_legal)
{
    double *a = identity();
    /* A step of LU: a pivot that stays, a scaling by it, and the updates. */
    expect_ok(lblas_dswap(lease, LD, A(2, 0), LD, A(2, 0), LD));
    expect_ok(lblas_dswap(lease, 2, A(6, 0), LD, A(7, 0), LD));
    expect_ok(lblas_dscal_dev(lease, 7, (lblas_dscalar){1, NULL, a}, A(1, 0), 1));
    expect_ok(lblas_dger(lease, 7, 7, -1, A(1, 0), 1, A(0, 1), LD, A(1, 1), LD));
    expect_ok(lblas_dtrsm(lease, 'L', 'L', 'N', 'U', 3, 5, 1, a, LD, A(0, 3), LD));
    expect_ok(lblas_dgemm(lease, 'N', 'N', 5, 5, 3, -1, A(3, 0), LD, A(0, 3), LD, 1, A(3, 3), LD));
    /* Vectors in the other triangle, and on a diagonal that is not read. */
    expect_ok(lblas_dsyr(lease, 'U', 4, 1, A(3, 0), 1, a, LD));
    expect_ok(lblas_dtrmv(lease, 'L', 'N', 'U', LD, a, LD, a, LD + 1));
    /* Banded Cholesky, with a bandwidth of 3 in an array of 4 rows. */
    expect_ok(lblas_dsyr(lease, 'U', 3, -1, a + 6, 3, a + 7, 3));
    expect_ok(lblas_dsyr(lease, 'L', 3, -1, a + 1, 1, a + 4, 3));
    expect_ok(lblas_ddot_dev(lease, 4, A(0, 0), LD, A(0, 0), LD, A(1, 1)));
}
END_TEST

START_TEST(in_place_forms_must_be_exact)
{
    double *a = identity();
    double *b = identity();
    expect_ok(lblas_dtrmm(lease, 'L', 'L', 'N', 'N', 4, 4, 2, b, LD, a, LD, a, LD));
    expect_ok(lblas_dgeam(lease, 'N', 'T', 4, 4, 1, a, LD, 1, b, LD, a, LD));
    expect_ok(lblas_dgeam(lease, 'N', 'N', 4, 4, 1, a, LD, 2, a, LD, a, LD));
    expect_ok(lblas_ddgmm(lease, 'L', 4, 4, a, LD, b, LD + 1, a, LD));
    ck_assert_double_eq(fetched(A(3, 3)), 9);

    expect_refused(lease, lblas_dgemm(lease, 'N', 'N', 4, 4, 4, 1, a, LD, b, LD, 0, a, LD), "c");
    expect_message("c is written, but overlaps a");
    expect_refused(lease, lblas_dtrmm(lease, 'L', 'L', 'N', 'N', 4, 4, 1, b, LD, a, LD, a, 4), "c");
    expect_refused(lease, lblas_dtrmm(lease, 'L', 'L', 'N', 'N', 4, 4, 1, a, LD, b, LD, a, LD),
                   "c");
    expect_refused(lease, lblas_dgeam(lease, 'T', 'N', 4, 4, 1, a, LD, 1, b, LD, a, LD), "c");
    expect_refused(lease, lblas_ddgmm(lease, 'L', 4, 4, a, LD, a, LD + 1, a, LD), "c");
    expect_refused(lease, lblas_dswap(lease, 4, a, 1, a, -1), "y");
    expect_refused(lease, lblas_dscal_dev(lease, 4, (lblas_dscalar){1, NULL, a}, a, 1), "x");
    expect_refused(lease, lblas_dnrm2_dev(lease, 4, a, 1, a + 3), "result");
    ck_assert_double_eq(fetched(A(3, 3)), 9);
}
END_TEST

Suite *overlap_suite(void)
{
    Suite *suite = suite_create("overlap");
    TCase *tests = add_lease_case(suite, "overlap");
    tcase_add_test(tests, the_rule_agrees_with_brute_force);
    tcase_add_test(tests, long_interleaved_vectors_are_decided_at_once);
    tcase_add_test(tests, parts_of_one_matrix_are_legal);
    tcase_add_test(tests, in_place_forms_must_be_exact);
    return suite;
}
