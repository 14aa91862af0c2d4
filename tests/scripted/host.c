/* The parts of the host back end that threads share, or that own memory. */
#include <pthread.h>

#include "host/blocks.h"
#include "scripted/script.h"

enum { BLOCKS = 600, SIZE = 16, ROUNDS = 3 };

static char memory[BLOCKS][SIZE];
static atomic_bool done;

static void *come_and_go(void *failed)
{
    for (int i = 0; i < ROUNDS * BLOCKS; i++) {
        const char *block = memory[BLOCKS - 1 - 2 * (i % (BLOCKS / 2))];
        *(bool *)failed |= i % BLOCKS < BLOCKS / 2 ? !lb_blocks_add(block, SIZE, true)
                                                   : !lb_blocks_remove(block, true);
    }
    done = true;
    return NULL;
}

START_TEST(blocks_are_found_while_those_around_them_change)
{
    for (int i = 0; i < BLOCKS; i += 20)
        ck_assert(lb_blocks_add(memory[i], SIZE - 1, false));
    pthread_t thread;
    bool failed = false;
    bool wrong = false;
    ck_assert_int_eq(pthread_create(&thread, NULL, come_and_go, &failed), 0);
    for (int i = 0; !done; i = (i + 20) % BLOCKS) {
        lb_allocation found;
        wrong |= !lb_blocks_find(memory[i] + 3, &found) ||
                 found.addresses.start != (uintptr_t)memory[i] ||
                 found.addresses.end != (uintptr_t)memory[i] + SIZE - 1 ||
                 lb_blocks_find(memory[i] + SIZE - 1, &found);
    }
    pthread_join(thread, NULL);
    ck_assert(!failed && !wrong);
    ck_assert(!lb_blocks_remove(memory[0], true) && !lb_blocks_remove(memory[0] + 1, false));
}
END_TEST

/* The address sanitizer sees any leak. */
START_TEST(a_recording_short_of_memory_gives_no_graph)
{
    lblas_pool *pool;
    expect_ok(lblas_pool_create(LBLAS_DEVICE_HOST, NULL, &pool));
    expect_ok(lblas_acquire(pool, &lease));
    double *x = ON_DEVICE(((double[]){0}));
    int turn = 1;
    for (int left = 0; left == 0; turn++) {
        lblas_lease *recorder;
        lblas_graph *graph = NULL;
        script.countdown = turn;
        lblas_status status = lblas_record_begin(pool, &recorder);
        if (status == LBLAS_OK) {
            lblas_upload(recorder, x, &(double){turn}, sizeof *x);
            lblas_dscal(recorder, 1, 2, x, 1);
            status = lblas_record_end(&recorder, &graph);
        }
        left = atomic_exchange(&script.countdown, 0);
        ck_assert((status == LBLAS_OK) == (left > 0) && !graph == (left == 0));
        if (graph)
            expect_ok(lblas_replay(lease, graph));
        ck_assert_double_eq(fetched(x), graph ? 2 * turn : 0);
        expect_ok(lblas_graph_free(&graph));
    }
    ck_assert_int_gt(turn, 5);
    lease_teardown();
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST

Suite *host_suite(void)
{
    Suite *suite = suite_create("host");
    TCase *tests = add_case(suite, "host");
    tcase_add_test(tests, blocks_are_found_while_those_around_them_change);
    if (*LB_CBLAS_LIBRARY)
        tcase_add_test(tests, a_recording_short_of_memory_gives_no_graph);
    return suite;
}
