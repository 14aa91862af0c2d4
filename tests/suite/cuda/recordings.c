/* Recordings beside the program's own CUDA work. */
#include "suite/cuda/support.h"

static void clear_first(void *stream, void *x)
{
    expect_cuda(cudaMemsetAsync(x, 0, sizeof(double), stream));
}

START_TEST(the_programs_own_work_is_recorded_on_a_non_blocking_stream)
{
    double *x = long_vector(1);
    lblas_lease *recorder;
    lblas_graph *graph;
    double *own;
    expect_ok(lblas_record_begin(NULL, &recorder));
    cudaStream_t stream = lblas_stream(recorder);
    expect_cuda(cudaMemsetAsync(x + 1, 0, sizeof *x, stream));
    expect_ok(lblas_enqueue(recorder, clear_first, x));
    expect_cuda(cudaMallocAsync((void **)&own, sizeof *own, stream));
    expect_ok(lblas_dasum_dev(recorder, LONG, x, 1, own));
    expect_cuda(cublasDcopy(lblas_cublas(recorder), 1, own, 1, x + LONG, 1));
    expect_cuda(cudaFreeAsync(own, stream));

    /* The default stream and allocation serve as ever. */
    double first;
    void *other;
    expect_cuda(cudaMemcpy(&first, x, sizeof first, cudaMemcpyDeviceToHost));
    ck_assert_double_eq(first, 1);
    expect_cuda(cudaMalloc(&other, 8));
    expect_cuda(cudaFree(other));

    expect_ok(lblas_record_end(&recorder, &graph));
    expect_ok(lblas_replay(lease, graph));
    expect_ok(lblas_replay(lease, graph));
    expect_ok(lblas_graph_free(&graph));
    ck_assert_double_eq(fetched(x + LONG), LONG - 2);
}
END_TEST

START_TEST(a_recording_that_the_program_spoils_gives_no_graph)
{
    double *x = long_vector(1);
    lblas_lease *recorder;
    lblas_graph *graph;
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_ok(lblas_dscal(recorder, 1, 2, x, 1));
    ck_assert_int_ne(cudaStreamSynchronize(lblas_stream(recorder)), cudaSuccess);
    cudaGetLastError();
    expect_status(lblas_record_end(&recorder, &graph), LBLAS_CAPTURING);
    ck_assert(!recorder && !graph);
    ck_assert_double_eq(fetched(x), 1);
}
END_TEST

START_TEST(freed_memory_is_refused_in_a_recording)
{
    double *x;
    lblas_lease *recorder;
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_ok(lblas_alloc(lease, (size_t)64 << 20, (void **)&x));
    expect_ok(lblas_free(lease, x));
    expect_status(lblas_dscal(recorder, 1, 2, x, 1), LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_release(&recorder), LBLAS_INVALID_ARGUMENT);
}
END_TEST

START_TEST(a_graph_can_be_freed_before_its_replays_run)
{
    double *x = long_vector(1);
    for (int round = 0; round < 3; round++) {
        lblas_lease *recorder;
        lblas_graph *graph;
        expect_ok(lblas_record_begin(NULL, &recorder));
        expect_ok(lblas_upload(recorder, x + round, &(double){2}, sizeof *x));
        expect_ok(lblas_dasum_dev(recorder, LONG, x, 1, x + LONG + round));
        expect_ok(lblas_record_end(&recorder, &graph));
        delay(lblas_stream(lease));
        expect_ok(lblas_replay(lease, graph));
        expect_ok(lblas_graph_free(&graph));
    }
    for (int round = 0; round < 3; round++)
        ck_assert_double_eq(fetched(x + LONG + round), LONG + round + 1);
}
END_TEST

Suite *recordings_suite(void)
{
    Suite *suite = suite_create("recordings");
    TCase *tests = add_lease_case(suite, "recordings");
    tcase_add_test(tests, the_programs_own_work_is_recorded_on_a_non_blocking_stream);
    tcase_add_test(tests, a_recording_that_the_program_spoils_gives_no_graph);
    tcase_add_test(tests, freed_memory_is_refused_in_a_recording);
    tcase_add_test(tests, a_graph_can_be_freed_before_its_replays_run);
    return suite;
}
