/* Allocation, transfers and fill. */
#include "harness/random.h"
#include "suite/suite.h"

START_TEST(memory_outlives_its_lease_and_is_freed_once)
{
    lblas_lease *other;
    double *x;
    expect_ok(lblas_acquire(NULL, &other));
    expect_ok(lblas_alloc(other, 2 * sizeof *x, (void **)&x));
    expect_ok(lblas_upload(other, x, &(double){7}, sizeof *x));
    expect_ok(lblas_release(&other));
    ck_assert_double_eq(fetched(x), 7);
    expect_refused(lease, lblas_free(lease, x + 1), "memory");
    expect_refused(lease, lblas_free_pinned(lease, x), "memory");
    expect_ok(lblas_free(lease, x));
    expect_refused(lease, lblas_free(lease, x), "memory");
    expect_ok(lblas_free(lease, NULL));
}
END_TEST

START_TEST(an_allocation_that_fails_leaves_null)
{
    void *memory = &memory;
    expect_ok(lblas_alloc(lease, 0, &memory));
    ck_assert_ptr_null(memory);
    for (int shift = 0; shift < 8; shift += 7) {
        memory = &memory;
        expect_status(lblas_alloc(lease, SIZE_MAX >> shift, &memory), LBLAS_OUT_OF_MEMORY);
        ck_assert_ptr_null(memory);
        expect_status(lblas_sync(lease), LBLAS_OUT_OF_MEMORY);
    }
    expect_refused(lease, lblas_alloc(lease, 8, NULL), "memory");
}
END_TEST

START_TEST(an_upload_from_pinned_memory_has_read_it_on_return)
{
    enum { N = 4 << 20 };
    double *pinned;
    double *x = on_device(NULL, N * sizeof *x);
    expect_ok(lblas_alloc_pinned(lease, N * sizeof *x, (void **)&pinned));
    pinned[N - 1] = 1;
    expect_ok(lblas_upload(lease, x, pinned, N * sizeof *x));
    pinned[N - 1] = 2;
    ck_assert_double_eq(fetched(x + N - 1), 1);

    expect_ok(lblas_upload_async(lease, x, pinned + N - 1, sizeof *x));
    expect_ok(lblas_memcpy(lease, x + 1, x, sizeof *x));
    expect_ok(lblas_download_async(lease, pinned, x + 1, sizeof *x));
    expect_ok(lblas_sync(lease));
    ck_assert_double_eq(pinned[0], 2);
    expect_ok(lblas_free_pinned(lease, pinned));
}
END_TEST

START_TEST(blocks_move_between_leading_dimensions)
{
    const short from[3][4] = {{1, 2, -1, -1}, {3, 4, -1, -1}, {5, 6, -1, -1}};
    const short expected[3][3] = {{1, 2, 9}, {3, 4, 9}, {5, 6, 9}};
    short to[3][3] = {{9, 9, 9}, {9, 9, 9}, {9, 9, 9}};
    short *a = on_device(NULL, sizeof(short[3][5]));
    expect_ok((_i ? lblas_upload_matrix_async : lblas_upload_matrix)(lease, 2, 3, sizeof *a, a, 5,
                                                                     from, 4));
    expect_ok(lblas_memcpy_matrix(lease, 2, 3, sizeof *a, a + 3, 5, a, 5));
    expect_ok((_i ? lblas_download_matrix_async : lblas_download_matrix)(lease, 2, 3, sizeof *a, to,
                                                                         3, a + 3, 5));
    expect_ok(lblas_sync(lease));
    ck_assert(memcmp(to, expected, sizeof to) == 0);
}
END_TEST

START_TEST(bad_transfers_are_refused)
{
    double host[4] = {0};
    double *x = ON_DEVICE(host);
    expect_refused(lease, lblas_upload(lease, NULL, host, 8), "to");
    expect_refused(lease, lblas_download(lease, host, NULL, 8), "from");
    expect_refused(lease, lblas_memcpy(lease, x + 1, x, 16), "to");
    expect_refused(lease, lblas_upload(lease, x, host, SIZE_MAX), "from");
    expect_refused(lease, lblas_upload_matrix(lease, 2, 2, 8, x, 1, host, 2), "ld_to");
    expect_refused(lease, lblas_upload_matrix(lease, 2, -1, 8, x, 2, host, 2), "cols");
    expect_refused(lease, lblas_upload_matrix(lease, 1, 2, 8, x, INT64_MAX, host, 1), "to");
    expect_refused(lease, lblas_fill(lease, x + 1, 4, host, 8), "to");
    expect_message("to needs 32 bytes, but its allocation ends after 24");
    expect_refused(lease, lblas_fill(lease, x, 1, host, 3), "size");
    expect_refused(lease, lblas_fill(lease, (char *)x + 4, 1, host, 8), "to");
    expect_refused(lease, lblas_fill(lease, x, 1, NULL, 8), "value");
    expect_ok(lblas_upload(lease, NULL, NULL, 0));
}
END_TEST

START_TEST(fill_sets_just_its_elements)
{
    enum { BYTES = 1 << 17 };
    static char expected[BYTES];
    static char got[BYTES];
    static const char value[] = "0123456789abcdef";
    static const int counts[] = {1, 2, 15, 17, 33, 5001};
    char *x = on_device(NULL, BYTES);
    for (size_t size = 1; size <= 16; size *= 2) {
        for (int i = 0; i < 3 * COUNT(counts); i++) {
            size_t offset = size * (size_t)(i % 3);
            memset(expected, '-', BYTES);
            expect_ok(lblas_upload(lease, x, expected, BYTES));
            for (int k = 0; k < counts[i / 3]; k++)
                memcpy(expected + offset + size * (size_t)k, value, size);
            expect_ok(lblas_fill(lease, x + offset, counts[i / 3], value, size));
            expect_ok(lblas_download(lease, got, x, BYTES));
            ck_assert(memcmp(got, expected, BYTES) == 0);
        }
    }
}
END_TEST

Suite *memory_suite(void)
{
    Suite *suite = suite_create("memory");
    TCase *tests = add_lease_case(suite, "memory");
    tcase_add_test(tests, memory_outlives_its_lease_and_is_freed_once);
    tcase_add_test(tests, an_allocation_that_fails_leaves_null);
    tcase_add_test(tests, an_upload_from_pinned_memory_has_read_it_on_return);
    tcase_add_loop_test(tests, blocks_move_between_leading_dimensions, 0, 2);
    tcase_add_test(tests, bad_transfers_are_refused);
    tcase_add_test(tests, fill_sets_just_its_elements);
    return suite;
}
