/* Which device LBLAS_DEVICE_AUTO takes. */
#include <stdlib.h>

#include "harness/random.h"
#include "scripted/script.h"

static int chosen(void)
{
    expect_ok(lblas_acquire(NULL, &lease));
    int ordinal = lblas_device(lease);
    expect_ok(lblas_release(&lease));
    return ordinal;
}

static const struct {
    const char *named, *rank_variable, *rank;
    int current;
    unsigned active;
    int expected;
    const char *reason;
} situations[] = {{"", "SLURM_LOCALID", "", -1, 0, 0, "first GPU"},
                  {"", "OMPI_COMM_WORLD_LOCAL_RANK", "6", -1, 0, 2, "OMPI_COMM_WORLD_LOCAL_RANK"},
                  {"", "MPI_LOCALRANKID", "1", -1, 0, 1, "MPI_LOCALRANKID"},
                  {"", "SLURM_LOCALID", "3", -1, 0x6, 3, "SLURM_LOCALID"},
                  {"", "SLURM_LOCALID", "3", -1, 0x4, 2, "only active context"},
                  {"", "SLURM_LOCALID", "3", 1, 0x4, 1, "current context"},
                  {"2", "SLURM_LOCALID", "3", 1, 0x2, 2, "LBLAS_DEVICE"}};

START_TEST(each_rule_beats_the_next)
{
    script.gpus = 4;
    script.active = situations[_i].active;
    script_current = situations[_i].current;
    setenv("LBLAS_DEVICE", situations[_i].named, 1);
    setenv(situations[_i].rank_variable, situations[_i].rank, 1);
    int gpus;
    int device;
    const char *reason;
    expect_ok(lblas_gpu_count(&gpus));
    expect_ok(lblas_auto_device(&device, &reason));
    ck_assert(gpus == 4 && device == situations[_i].expected);
    ck_assert_ptr_nonnull(strstr(reason, situations[_i].reason));
    ck_assert_int_eq(chosen(), situations[_i].expected);
}
END_TEST

START_TEST(a_thread_without_a_context_follows_the_earlier_answer)
{
    script.gpus = 4;
    script.active = 0xA;
    script_current = 2;
    expect_ok(lblas_auto_device(&(int){0}, NULL));
    script_current = -1;
    ck_assert_int_eq(chosen(), 0);
    script_current = 3;
    ck_assert_int_eq(chosen(), 3);
    script_current = -1;
    ck_assert_int_eq(chosen(), 3);
    script_stream stream = {.ordinal = 1};
    expect_ok(lblas_borrow(NULL, &stream, &lease));
    ck_assert_int_eq(lblas_device(lease), 1);
    expect_ok(lblas_release(&lease));
    ck_assert_int_eq(chosen(), 3);
}
END_TEST

START_TEST(only_the_absence_of_a_gpu_leads_to_the_host)
{
    script.broken = true;
    expect_status(lblas_acquire(NULL, &lease), LBLAS_PROVIDER_ERROR);
    script.broken = false;
    script.gpus = 0;
    if (*LB_CBLAS_LIBRARY)
        ck_assert_int_eq(chosen(), LBLAS_DEVICE_HOST);
    else
        expect_status(lblas_acquire(NULL, &lease), LBLAS_NO_DEVICE);
}
END_TEST

Suite *choice_suite(void)
{
    Suite *suite = suite_create("choice");
    TCase *tests = add_case(suite, "choice");
    tcase_add_loop_test(tests, each_rule_beats_the_next, 0, COUNT(situations));
    tcase_add_test(tests, a_thread_without_a_context_follows_the_earlier_answer);
    tcase_add_test(tests, only_the_absence_of_a_gpu_leads_to_the_host);
    return suite;
}
