#include <stdlib.h>
#include <string.h>

#include "suite/suite.h"

enum { MAX_ALLOCATIONS = 256, TIMEOUT_SECONDS = 120 };

bool on_gpu;
int skipped;
lblas_lease *lease;

static void *allocations[MAX_ALLOCATIONS];
static int allocated;

TCase *add_case(Suite *suite, const char *name)
{
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    suite_add_tcase(suite, tests);
    return tests;
}

void lease_setup(void)
{
    if (lease) /* a failed test has left it */
        lblas_release(&lease);
    expect_ok(lblas_acquire(NULL, &lease));
}

void lease_teardown(void)
{
    while (allocated > 0)
        lblas_free(lease, allocations[--allocated]);
    expect_ok(lblas_release(&lease));
}

TCase *add_lease_case(Suite *suite, const char *name)
{
    TCase *tests = add_case(suite, name);
    tcase_add_checked_fixture(tests, lease_setup, lease_teardown);
    return tests;
}

void *on_device(const void *data, size_t bytes)
{
    ck_assert_int_lt(allocated, MAX_ALLOCATIONS);
    expect_ok(lblas_alloc(lease, bytes, &allocations[allocated]));
    if (data)
        expect_ok(lblas_upload(lease, allocations[allocated], data, bytes));
    return allocations[allocated++];
}

double fetched(const double *address)
{
    double value = 0;
    expect_ok(lblas_download(lease, &value, address, sizeof value));
    return value;
}

lblas_pool *pool_with(lblas_pool_options options, const char *variable, const char *value)
{
    const char *current = variable ? getenv(variable) : NULL;
    char *before = strdup(current ? current : "");
    if (variable)
        setenv(variable, value, 1);
    lblas_pool *pool;
    lblas_status status = lblas_pool_create(LBLAS_DEVICE_AUTO, &options, &pool);
    if (variable)
        setenv(variable, before, 1);
    free(before);
    expect_ok(status);
    return pool;
}

lblas_pool_stats stats_of(lblas_pool *pool)
{
    lblas_pool_stats stats = LBLAS_POOL_STATS_INIT;
    expect_ok(lblas_pool_get_stats(pool, &stats));
    return stats;
}
