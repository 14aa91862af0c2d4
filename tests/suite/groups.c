/* Lists of products, and batches that interleave. */
#include "core/extent.h"
#include "suite/yard.h"

#if HAVE_CUDA
#include "suite/cuda/support.h"
#endif

enum { MOST = 1100 /* more than two steps of the kernel's search reach */ };

static lb_call calls[MOST];
static lblas_zgemm_problem problems[MOST]; /* the largest type's */

static void draw_list(yard *y, int count, int side, random_source *source)
{
    yard_clear(y);
    problem open = problem_of(LB_GEMM, y->type);
    for (int i = 0; i < count; i++) {
        problem p = problem_variant(&open, (int)random_below(source, problem_variants(&open)));
        const lb_call *earlier =
            i > 0 && random_below(source, 3) == 0 ? &calls[random_below(source, i)] : NULL;
        p.call.m = earlier ? earlier->m : random_below(source, side + 1);
        p.call.n = earlier ? earlier->n : random_below(source, side + 1);
        /* Now and then a k that takes its whole chain away from the kernel. */
        p.call.k = i % 97 == 5 && side < 10 ? 2049 : random_below(source, side + 1);
        p.call.scalar[0] =
            lb_constant(y->type, p.call.k > side ? 0.125 : lb_factor(&p.call.scalar[0]));
        p.pad = random_below(source, 3);
        if (earlier)
            p.stride[2] = earlier->operand[2].ld;
        for (int k = 0; k < 2; k++)
            if (random_below(source, 5) == 0)
                p.call.scalar[k] = lb_constant(y->type, (double)random_below(source, k + 1));
        ck_assert_ptr_null(problem_shape(&p));
        for (int k = 0; k < 3; k++) {
            lb_operand *a = &p.call.operand[k];
            bool unread = lb_is(&p.call.scalar[k / 2], 0);
            a->data = k == 2 && earlier ? earlier->operand[2].data
                      : k < 2 && unread ? NULL
                                        : yard_place(y, a, 1, 0, unread ? NULL : source);
        }
        calls[i] = p.call;
        catalog[LB_GEMM].grouped[y->type].describe(problems, i, &calls[i]);
    }
    yard_send(y);
}

static void expect_like_loop(const yard *y, int count, const char *what)
{
    for (int i = 0; i < count; i++)
        yard_run_single(y, calls[i]);
    yard_expect_agreement(y, what);
}

START_TEST(a_list_gives_what_a_loop_gives)
{
    static const int shapes[][2] = {{0, 1}, {1, 40}, {33, 70}, {MOST, 5}, {200, 20}, {6, 150}};
    yard y = yard_open((lb_type)_i);
    random_source source = random_seeded((uint64_t)_i);
    __typeof__(catalog->grouped[0].invoke) grouped = catalog[LB_GEMM].grouped[_i].invoke;
    for (int i = 0; i < COUNT(shapes); i++) {
        int count = shapes[i][0];
        lblas_plan *plan;
        draw_list(&y, count, shapes[i][1], &source);
        expect_ok(grouped(lease, count, problems, NULL));
        expect_ok(grouped(lease, count, problems, &plan));
        memset(problems, 0xFF, sizeof problems);
        expect_like_loop(&y, count, "the list");
        for (int run = 0; run < 2; run++) {
            yard_send(&y);
            expect_ok(lblas_plan_run(lease, plan));
            expect_like_loop(&y, count, "the plan");
        }
        lblas_plan *copy = plan;
        expect_ok(lblas_plan_free(lease, &plan));
        expect_refused(lease, lblas_plan_run(lease, copy), "plan");
    }
}
END_TEST

enum { LD = 12, BLOCK = 4 };

/* The nine blocks of C = 2 A, from blocks of the matrices; B is twice the identity. */
static double *block_list(lblas_dgemm_problem *list)
{
    double host[3][LD][LD] = {0};
    for (int i = 0; i < LD * LD; i++)
        host[0][i / LD][i % LD] = i;
    for (int i = 0; i < LD; i++)
        host[1][i][i] = 2;
    double(*m)[LD][LD] = ON_DEVICE(host);
    for (ptrdiff_t i = 0; i < 9; i++)
        list[i] = (lblas_dgemm_problem){'n',
                                        'N',
                                        BLOCK,
                                        BLOCK,
                                        BLOCK,
                                        1,
                                        &m[0][i / 3 * BLOCK][i % 3 * BLOCK],
                                        LD,
                                        &m[1][0][0],
                                        LD,
                                        1,
                                        &m[2][i / 3 * BLOCK][i % 3 * BLOCK],
                                        LD};
    return &m[2][0][0];
}

static double total(const double *c)
{
    double sum = -1;
    expect_ok(lblas_dasum(lease, (int64_t)LD * LD, c, 1, &sum));
    return sum;
}

START_TEST(a_bad_problem_is_named_before_anything_runs)
{
    lblas_dgemm_problem list[9];
    double *c = block_list(list);
    lblas_dgemm_problem sound = list[7];
    for (int fault = 0; fault < 8; fault++) {
        lblas_dgemm_problem *p = &list[7];
        *p = sound;
        const char *argument = "c";
        switch (fault) {
        case 0: p->transb = 'X', argument = "transb"; break;
        case 1: p->lda = 3, argument = "lda"; break;
        case 2: p->b = NULL, argument = "b"; break;
        case 3: p->a = (const double *)((const char *)p->a + 4), argument = "a"; break;
        case 4: p->ldc = INT64_MAX / 2; break;
        case 5: p->c = list[6].c + 1; break;
        case 6: p->c = list[2].c, p->n = 3; break;
        default: p->a = list[8].c; break;
        }
        expect_refused(lease, lblas_dgemm_grouped(lease, 9, list), argument);
        expect_message("problem 7");
    }
    expect_refused(lease, lblas_dgemm_grouped(lease, -1, list), "count");
    expect_refused(lease, lblas_dgemm_grouped(lease, 9, NULL), "problems");
    ck_assert_double_eq(total(c), 0);
    list[7] = sound;
    expect_ok(lblas_dgemm_grouped(lease, 9, list));
    ck_assert_double_eq(total(c), 143 * 144);
}
END_TEST

enum { CELLS = 6000 };

/* Marks a block's cells; returns whether any of them was marked already as one of `conflicts`. */
static bool mark(char *cells, int64_t first, int64_t rows, int64_t cols, int64_t ld, char as,
                 int conflicts)
{
    bool met = false;
    for (int64_t i = 0; i < rows * cols; i++) {
        char *cell = &cells[first + i % rows + i / rows * ld];
        met |= *cell & conflicts;
        *cell = (char)(*cell | as);
    }
    return met;
}

START_TEST(overlaps_in_lists_and_batches_agree_with_brute_force)
{
    enum { READ = 1, WRITTEN = 2, LISTED = 12, ROUNDS = 3000 };
    static const double zeros[CELLS];
    double *m = ON_DEVICE(zeros);
    const double *b = ON_DEVICE(zeros);
    random_source source = random_seeded(5);
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        char cells[CELLS] = {0};
        lblas_dgemm_problem list[LISTED];
        int64_t stride[2] = {random_below(&source, 30), random_below(&source, 30)};
        bool strided = round % 2;
        bool overlaps = false;
        for (int i = 0; i < LISTED; i++) {
            lblas_dgemm_problem *p = &list[i];
            *p = (lblas_dgemm_problem){'N',
                                       'N',
                                       1 + random_below(&source, 5),
                                       1 + random_below(&source, 5),
                                       1 + random_below(&source, 5),
                                       1,
                                       m + random_below(&source, 2000),
                                       random_below(&source, 8) ? 200 : 190,
                                       b,
                                       5,
                                       0,
                                       m + random_below(&source, 400) * LISTED + i,
                                       random_below(&source, 8) ? 200 : 190};
            if (strided && i > 0) {
                *p = list[i - 1];
                p->a += stride[0];
                p->c += stride[round % 4 == 1];
            }
            overlaps |= mark(cells, p->a - m, p->m, p->k, p->lda, READ, WRITTEN);
            overlaps |= mark(cells, p->c - m, p->m, p->n, p->ldc, WRITTEN, READ | WRITTEN);
        }
        if (strided)
            lblas_dgemm_strided_batched(lease, 'N', 'N', list->m, list->n, list->k, 1, list->a,
                                        list->lda, stride[0], b, 5, 0, 0, list->c, list->ldc,
                                        stride[round % 4 == 1], LISTED);
        else
            lblas_dgemm_grouped(lease, LISTED, list);
        ck_assert_msg((lblas_sync(lease) != LBLAS_OK) == overlaps, "round %d", round);
        refused += overlaps;
    }
    ck_assert(refused > ROUNDS / 5 && refused < ROUNDS - ROUNDS / 5);
}
END_TEST

START_TEST(a_lone_element_may_have_any_stride_in_a_batch)
{
    double *v = ON_DEVICE(((double[]){2, 3, 4, 5, 0, 0}));
    expect_ok(lblas_dgemv_strided_batched(lease, 'N', 1, 1, 1, v, 1, 1, v + 2, (int64_t)1 << 32, 1,
                                          0, v + 4, 1, 1, 2));
    ck_assert_double_eq(fetched(v + 5), 15);
}
END_TEST

START_TEST(a_plan_refuses_memory_that_is_gone)
{
    lblas_dgemm_problem list[9];
    double *c = block_list(list);
    double *gone;
    lblas_plan *plan;
    expect_ok(lblas_alloc(lease, sizeof(double[LD][LD]), (void **)&gone));
    list[4].b = gone + (ptrdiff_t)LD * LD - 1;
    expect_refused(lease, lblas_dgemm_grouped_prepare(lease, 9, list, &plan), "b");
    list[4].b = gone;
    expect_ok(lblas_dgemm_grouped_prepare(lease, 9, list, &plan));
    expect_ok(lblas_free(lease, gone));
    if (on_gpu)
        expect_refused(lease, lblas_plan_run(lease, plan), "b");
    expect_ok(lblas_plan_free(lease, &plan));
    ck_assert_double_eq(total(c), 0);
}
END_TEST

START_TEST(members_may_be_slices_of_one_tensor)
{
    lblas_dgemm_problem list[9];
    double *c = block_list(list);
    expect_ok(lblas_dgemm_strided_batched(lease, 'N', 'N', BLOCK, LD, LD, 1, list->a, LD, BLOCK,
                                          list->b, LD, 0, 0, c, LD, BLOCK, 3));
    ck_assert_double_eq(total(c), 143 * 144);
    /* Rows 0 to 1 and 4 to 5 from rows 2 to 3 and 6 to 7; a row more, and they meet. */
    for (int rows = 2; rows < 4; rows++)
        expect_status(lblas_dgemm_strided_batched(lease, 'N', 'N', rows, LD, LD, 1, c + 2, LD, 4,
                                                  list->b, LD, 0, 0, c, LD, 4, 2),
                      rows == 2 ? LBLAS_OK : LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_sync(lease), LBLAS_INVALID_ARGUMENT);
    ck_assert_double_eq(fetched(c + 5), 4 * 7);
}
END_TEST

#if HAVE_CUDA
START_TEST(a_graph_keeps_its_own_lists_and_tables)
{
    lblas_dgemm_problem list[9];
    double *c = block_list(list);
    const double *as[] = {list[0].a, list[1].a};
    const double *bs[] = {list[0].b, list[0].b};
    double *cs[] = {list[0].c, list[1].c};
    lblas_plan *plan;
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    expect_ok(lblas_dgemm_grouped_prepare(lease, 9, list, &plan));
    expect_cuda(cudaStreamBeginCapture(lblas_stream(lease), cudaStreamCaptureModeGlobal));
    for (int sign = -1; sign < 2; sign += 2)
        expect_ok(lblas_dgemm_batched(lease, 'N', 'N', BLOCK, BLOCK, BLOCK, sign, as, LD, bs, LD, 1,
                                      cs, LD, 2));
    expect_ok(lblas_dgemm_grouped(lease, 9, list));
    expect_ok(lblas_plan_run(lease, plan));
    expect_cuda(cudaStreamEndCapture(lblas_stream(lease), &graph));
    expect_ok(lblas_plan_free(lease, &plan));
    memset(list, 0, sizeof list);
    memset(cs, 0, sizeof cs);
    expect_cuda(cudaGraphInstantiate(&executable, graph, 0));
    for (int launch = 0; launch < 2; launch++)
        expect_cuda(cudaGraphLaunch(executable, lblas_stream(lease)));
    ck_assert_double_eq(total(c), 4 * 143 * 144);
    expect_cuda(cudaGraphExecDestroy(executable));
    expect_cuda(cudaGraphDestroy(graph));
}
END_TEST

/* The list is too long for the workspace, and is overwritten while the stream is held up. */
START_TEST(a_list_is_free_on_return)
{
    enum { LONGEST = 30000 };
    static lblas_dgemm_problem list[LONGEST];
    double *x = long_vector(2);
    lblas_pool *pool = pool_with(OPTIONS(.workspace = 1 << 20), NULL, NULL);
    lblas_lease *own;
    double sum;
    expect_ok(lblas_acquire(pool, &own));
    for (int count = 10; count <= LONGEST; count = count * 55 - 250) {
        for (int i = 0; i < count; i++)
            list[i] = (lblas_dgemm_problem){'N', 'N', 1, 1, 1, count, x, 1, x, 1, 0, x + 1 + i, 1};
        delay(lblas_stream(own));
        expect_ok(lblas_dgemm_grouped(own, count, list));
        for (int i = 0; i < count; i++)
            list[i].c += LONGEST;
        expect_ok(lblas_dgemm_grouped(own, count, list));
        expect_ok(lblas_dasum(own, count, x + 1, 1, &sum));
        ck_assert_double_eq(sum, 4.0 * count * count);
    }
    expect_ok(lblas_release(&own));
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST
#endif

Suite *groups_suite(void)
{
    Suite *suite = suite_create("groups");
    TCase *tests = add_lease_case(suite, "groups");
    tcase_add_loop_test(tests, a_list_gives_what_a_loop_gives, 0, LB_PRECISIONS);
    tcase_add_test(tests, a_bad_problem_is_named_before_anything_runs);
    tcase_add_test(tests, overlaps_in_lists_and_batches_agree_with_brute_force);
    tcase_add_test(tests, a_lone_element_may_have_any_stride_in_a_batch);
    tcase_add_test(tests, a_plan_refuses_memory_that_is_gone);
    tcase_add_test(tests, members_may_be_slices_of_one_tensor);
#if HAVE_CUDA
    if (on_gpu) {
        tcase_add_test(tests, a_graph_keeps_its_own_lists_and_tables);
        tcase_add_test(tests, a_list_is_free_on_return);
    }
#endif
    return suite;
}
