/* Strides and arrays past 2^31 elements. The host, whose CBLAS counts in 32 bits, may refuse levels
 * 2 and 3, but never gives a wrong answer. */
#include <sys/mman.h>

#include "core/extent.h"
#include "suite/conformance.h"

#define TWO_TO(power) ((int64_t)1 << (power))

static char *arena;
static size_t arena_bytes;

/* As much as there is, up to 2^32 elements of every type. The host's is never touched for the most.
 */
static void map_arena(void)
{
    lblas_lease *own;
    lblas_acquire(NULL, &own);
    for (arena_bytes = (size_t)66 << 30; arena_bytes > 1 << 30; arena_bytes /= 2) {
        if (on_gpu)
            lblas_alloc(own, arena_bytes, (void **)&arena);
        else
            arena = mmap(NULL, arena_bytes, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (arena && arena != MAP_FAILED)
            break;
    }
    lblas_release(&own);
}

static void unmap_arena(void)
{
    lblas_lease *own;
    lblas_acquire(NULL, &own);
    if (on_gpu)
        lblas_free(own, arena);
    else
        munmap(arena, arena_bytes);
    lblas_release(&own);
}

static void move_columns(const lb_operand *to, const lb_operand *from)
{
    int64_t rows = to->storage == LB_BAND ? to->kl + to->ku + 1 : to->rows;
    lblas_memcpy_matrix(lease, rows, to->cols, (size_t)lb_size_of(to->type), to->data,
                        lb_abs(to->ld), from->data, lb_abs(from->ld));
}

/* Runs the problem with operand i spread out by the stride. */
static const char *run_spread(trial *t, const problem *p, int i, int64_t stride)
{
    const char *fault = trial_set_up(t, p, 0);
    if (fault)
        return fault;
    lb_call call = t->call;
    call.operand[i].data = arena;
    call.operand[i].ld = call.operand[i].ld < 0 ? -stride : stride;
    move_columns(&call.operand[i], &t->call.operand[i]);
    if (invoke(lease, &call) == LBLAS_NOT_SUPPORTED && !on_gpu && call.routine->level > 1) {
        lblas_sync(lease);
        return trial_untouched(t);
    }
    move_columns(&t->call.operand[i], &call.operand[i]);
    return trial_judge(t);
}

/* Strides, and offsets of the last column, that pass 2^31 or 2^32 in elements or in bytes; and the
 * widest that cuBLAS's level 3 gets as it is in single precision. */
static const struct {
    int64_t size, stride;
} spreads[] = {{3, TWO_TO(31) + 16},  {9, TWO_TO(29) + 16},  {66, TWO_TO(26) + 16},
               {15, TWO_TO(27) - 16}, {40, TWO_TO(25) + 16}, {33, TWO_TO(24) - 16}};

START_TEST(strides_reach_past_32_bits)
{
    if (arena_bytes < (size_t)66 << 30)
        SKIP("huge strides need 66 GiB");
    trial t = {.lease = lease};
    char complaint[1500] = "";
    const lb_routine *routine = &lb_routines[_i];
    for (int k = 0; k < LB_PRECISIONS * COUNT(spreads); k++) {
        problem open = problem_of((lb_routine_id)_i, (lb_type)(k % LB_PRECISIONS));
        int64_t stride = spreads[k / LB_PRECISIONS].stride;
        if (!routine->entry[false][open.call.type])
            continue;
        for (int i = 0; catalog[_i].size[i].name; i++)
            *size_in(&open.call, i) =
                catalog[_i].size[i].is_band ? 1 : spreads[k / LB_PRECISIONS].size;
        /* All the options of a routine with few, and five different ones of the others. */
        for (int v = 0; v < lb_min(problem_variants(&open), 5) * routine->operands; v++) {
            int i = v % routine->operands;
            problem p =
                problem_variant(&open, (v / routine->operands * 7 + k) % problem_variants(&open));
            if (!*routine->operand[i].ld_name)
                continue;
            if (routine->operand[i].ld_name[0] == 'i' && k % 3 == 1 &&
                routine->operand[i].inc != LB_INC_POSITIVE)
                p.stride[i] = -1;
            const char *fault = run_spread(&t, &p, i, stride);
            if (fault && !*complaint)
                snprintf(complaint, sizeof complaint, "%s = %lld: %s", routine->operand[i].ld_name,
                         (long long)stride, fault);
        }
    }
    trial_end(&t);
    ck_assert_msg(!*complaint, "%s", complaint);
}
END_TEST

/* Too many rows for one compact copy, if cuBLAS is to serve them. */
START_TEST(tall_operands_with_vast_strides)
{
    static const char *const tall[] = {
        "ssyr2k uplo=U trans=T n=9 k=65636", "dtrsm side=R uplo=L trans=N diag=N m=65636 n=9",
        "csymm side=R uplo=L m=65636 n=9", "sgemm transa=N transb=T m=9 n=65636 k=9"};
    if (arena_bytes < (size_t)66 << 30)
        SKIP("huge strides need 66 GiB");
    trial t = {.lease = lease};
    for (int i = 0; i < COUNT(tall); i++) {
        problem p;
        ck_assert_ptr_null(problem_parse(tall[i], &p));
        const char *fault = run_spread(&t, &p, i == 2 ? 2 : 1, TWO_TO(29) + 16);
        ck_assert_msg(!fault, "%s", fault);
    }
    trial_end(&t);
}
END_TEST

static void plant(float *at, float value)
{
    expect_ok(lblas_upload(lease, at, &value, sizeof value));
}

static float at(const float *address)
{
    float value = NAN;
    expect_ok(lblas_download(lease, &value, address, sizeof value));
    return value;
}

/* The arena's part i of 2^31 floats and more, filled with the value. */
static float *part(int i, float value)
{
    int64_t count = TWO_TO(31) + TWO_TO(27);
    float *start = (float *)arena + i * count;
    expect_ok(lblas_fill(lease, start, count, &value, sizeof value));
    return start;
}

#define NEED_PARTS(count)                                                                          \
    if (arena_bytes < (size_t)(count) * ((size_t)34 << 28))                                        \
    SKIP("too little memory for arrays of 2^31 elements")

START_TEST(vectors_pass_32_bits)
{
    NEED_PARTS(2);
    int64_t n = TWO_TO(31) + 77;
    float *x = part(0, 0);
    float *y = part(1, 2);
    float result;
    int64_t index;
    plant(x + 1, 3);
    plant(x + n - 1, -4);
    expect_ok(lblas_snrm2(lease, n, x, 1, &result));
    ck_assert_float_eq(result, 5);
    expect_ok(lblas_sasum(lease, n, x, 1, &result));
    ck_assert_float_eq(result, 7);
    expect_ok(lblas_sdot(lease, n, x, 1, y, -1, &result));
    ck_assert_float_eq(result, -2);
    expect_ok(lblas_isamax(lease, n, x, 1, &index));
    ck_assert_int_eq(index, n);
    expect_ok(lblas_saxpy(lease, n, 2, x, 1, y, 1));
    expect_ok(lblas_sscal(lease, n, 3, y, 1));
    expect_ok(lblas_sswap(lease, n, x, 1, y, 1));
    expect_ok(lblas_srot(lease, n, x, 1, y, 1, 0, -1));
    expect_ok(lblas_scopy(lease, n, y, 1, x, -1));
    ck_assert(at(x) == -18 && at(x + n - 2) == 24 && at(y + n - 2) == 6 && at(y + n) == 2);
}
END_TEST

/* Lower triangles that are 0 but for element (n - 1, n - 2), which is past 2^31. */
START_TEST(matrices_of_level_2_pass_32_bits)
{
    NEED_PARTS(3);
    float *a = part(0, 0);
    float *x = part(1, 1);
    float *y = part(2, 0);
    int64_t n = 46400;
    float *corner = a + (n - 2) * n + n - 1;
    plant(corner, 3);
    expect_ok(lblas_sgemv(lease, 'N', n, n, 1, a, n, x, 1, 0, y, 1));
    expect_ok(lblas_sgemv(lease, 'T', n, n, 2, a, n, x, 1, 1, y, 1));
    expect_ok(lblas_ssymv(lease, 'L', n, 10, a, n, x, 1, 1, y, 1));
    ck_assert(at(y + n - 1) == 33 && at(y + n - 2) == 36 && at(y + n - 3) == 0);
    expect_ok(lblas_strmv(lease, 'L', 'N', 'U', n, a, n, y, 1));
    expect_ok(lblas_strsv(lease, 'L', 'T', 'U', n, a, n, y, 1));
    ck_assert(at(y + n - 1) == 141 && at(y + n - 2) == 36 - 423);
    expect_ok(lblas_sger(lease, n, n, 1, x, 1, x, 1, a, n));
    expect_ok(lblas_ssyr(lease, 'L', n, 1, x, 1, a, n));
    expect_ok(lblas_ssyr2(lease, 'L', n, 1, x, 1, x, 1, a, n));
    ck_assert(at(corner) == 7 && at(a + n * n - 2) == 1);

    a = part(0, 0);
    n = 65600;
    corner = a + n * (n + 1) / 2 - 2;
    plant(corner, 3);
    expect_ok(lblas_sspmv(lease, 'L', n, 1, a, x, 1, 0, y, 1));
    expect_ok(lblas_stpmv(lease, 'L', 'N', 'U', n, a, y, 1));
    expect_ok(lblas_stpsv(lease, 'L', 'T', 'U', n, a, y, 1));
    expect_ok(lblas_sspr(lease, 'L', n, 1, x, 1, a));
    expect_ok(lblas_sspr2(lease, 'L', n, 1, x, 1, x, 1, a));
    ck_assert(at(y + n - 1) == 12 && at(y + n - 2) == -33 && at(corner) == 6);

    a = part(0, 0);
    int64_t k = 8191;
    n = TWO_TO(18) + 9;
    plant(a + (n - 2) * (k + 1) + 1, 3);
    expect_ok(lblas_sgbmv(lease, 'N', n, n, k, 0, 1, a, k + 1, x, 1, 0, y, 1));
    expect_ok(lblas_ssbmv(lease, 'L', n, k, 1, a, k + 1, x, 1, 1, y, 1));
    expect_ok(lblas_stbmv(lease, 'L', 'N', 'U', n, k, a, k + 1, y, 1));
    expect_ok(lblas_stbsv(lease, 'L', 'T', 'U', n, k, a, k + 1, y, 1));
    ck_assert(at(y + n - 1) == 15 && at(y + n - 2) == -42);
}
END_TEST

START_TEST(matrices_of_level_3_pass_32_bits)
{
    NEED_PARTS(3);
    float *a = part(0, 0);
    float *b = part(1, 1);
    float *c = part(2, 0);
    int64_t n = 46400;
    plant(a + (n - 2) * n + n - 1, 3);
    expect_ok(lblas_sgemm(lease, 'N', 'N', n, 2, n, 1, a, n, b, n, 0, c, n));
    expect_ok(lblas_ssymm(lease, 'L', 'L', n, 2, 1, a, n, b, n, 1, c, n));
    expect_ok(lblas_strmm(lease, 'L', 'L', 'N', 'U', n, 2, 1, a, n, c, n, c, n));
    expect_ok(lblas_strsm(lease, 'L', 'L', 'T', 'U', n, 2, 1, a, n, c, n));
    ck_assert(at(c + 2 * n - 1) == 15 && at(c + 2 * n - 2) == -42);
    expect_ok(lblas_sgeam(lease, 'T', 'N', n, n, 2, a, n, 1, b, n, c, n));
    expect_ok(lblas_ssyrk(lease, 'U', 'N', n, 2, 1, b, n, 1, c, n));
    expect_ok(lblas_ssyr2k(lease, 'U', 'T', n, 2, 1, b, 2, b, 2, 1, c, n));
    plant(a + n - 1, 2);
    expect_ok(lblas_sdgmm(lease, 'R', n, n, c, n, a, 1, c, n));
    ck_assert(at(c + n * n - 2) == 26 && at(c + n * n - 1) == 14);
}
END_TEST

/* The last of 33 columns is past 2^31. */
START_TEST(tall_matrices_pass_32_bits)
{
    NEED_PARTS(3);
    int64_t n = TWO_TO(26) + 1000;
    float *a = part(0, 0);
    float *b = part(1, 0);
    float *c = part(2, 0);
    float *last = a + 33 * n - 1;
    plant(last, 3);
    expect_ok(lblas_ssyr2k(lease, 'L', 'T', 33, n, 1, a, n, a, n, 0, c, 33));
    ck_assert(at(c + 1088) == 18 && at(c + 32) == 0);
    plant(c + 32, 2);
    expect_ok(lblas_strsm(lease, 'R', 'L', 'N', 'U', n, 33, 1, c, 33, a, n));
    expect_ok(lblas_ssymm(lease, 'R', 'L', n, 33, 1, c, 33, a, n, 0, b, n));
    ck_assert(at(a + n - 1) == -6 && at(b + 33 * n - 1) == 42 && at(b + n - 1) == 6);
}
END_TEST

START_TEST(one_size_of_a_matrix_passes_32_bits)
{
    NEED_PARTS(3);
    int64_t n = TWO_TO(31) + 77;
    float *a = part(0, 0);
    float *b = part(1, 1);
    float *c = part(2, 0);
    plant(a + n - 1, 3);
    expect_ok(lblas_sgemm(lease, 'N', 'N', n, 1, 1, 2, a, n, b, 1, 0, c, n));
    ck_assert(at(c + n - 1) == 6 && at(c + n - 2) == 0);
    expect_ok(lblas_sgemm(lease, 'T', 'N', 1, 1, n, 1, a, n, c, n, 0, b, 1));
    expect_ok(lblas_ssyrk(lease, 'L', 'T', 1, n, 1, a, n, 1, b, 1));
    expect_ok(lblas_sgemv(lease, 'T', n, 1, 1, a, n, c, 1, 1, b, 1));
    ck_assert_float_eq(at(b), 45);
}
END_TEST

/* cuBLAS would make these a transposed gemv, whose last output is beyond its reach. */
START_TEST(a_row_of_a_product_passes_32_bits)
{
    NEED_PARTS(2);
    int64_t n = 140000;
    int64_t ld = 16000;
    float *ones = part(0, 1);
    float *c = part(1, 0);
    for (int64_t k = 8; k <= 40; k += 32) {
        expect_ok(lblas_sgemm(lease, 'N', 'N', 1, n, k, 1, ones, 1, ones, k, 0, c, ld));
        ck_assert(at(c) == k && at(c + (n - 1) * ld) == k && at(c + (n - 1) * ld - 1) == 0);
    }
}
END_TEST

Suite *huge_suite(void)
{
    Suite *suite = suite_create("huge");
    TCase *strides = add_lease_case(suite, "strides");
    tcase_add_unchecked_fixture(strides, map_arena, unmap_arena);
    tcase_add_loop_test(strides, strides_reach_past_32_bits, 0, LB_ROUTINES);
    tcase_add_test(strides, tall_operands_with_vast_strides);
    if (!on_gpu)
        return suite;
    TCase *arrays = add_lease_case(suite, "arrays");
    tcase_add_unchecked_fixture(arrays, map_arena, unmap_arena);
    tcase_add_test(arrays, vectors_pass_32_bits);
    tcase_add_test(arrays, matrices_of_level_2_pass_32_bits);
    tcase_add_test(arrays, matrices_of_level_3_pass_32_bits);
    tcase_add_test(arrays, tall_matrices_pass_32_bits);
    tcase_add_test(arrays, one_size_of_a_matrix_passes_32_bits);
    tcase_add_test(arrays, a_row_of_a_product_passes_32_bits);
    return suite;
}
