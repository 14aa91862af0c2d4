/* What all files of the suite share. It runs on the device that LBLAS_DEVICE names. */
#ifndef SUITE_SUITE_H
#define SUITE_SUITE_H

#include <check.h>
#include <leaseblas.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "config.h"

extern bool on_gpu;

/* Ends a test, of a suite that does not fork, that this machine cannot run. It counts as skipped.
 */
#define SKIP(why)                                                                                  \
    do {                                                                                           \
        printf("skipped %s: %s\n", __FILE__, why);                                                 \
        skipped++;                                                                                 \
        return;                                                                                    \
    } while (0)

extern int skipped;

TCase *add_case(Suite *suite, const char *name);

#define expect_ok(call)                                                                            \
    do {                                                                                           \
        lblas_status outcome = (call);                                                             \
        ck_assert_msg(outcome == LBLAS_OK, "%s gave %s: %s", #call, lblas_status_name(outcome),    \
                      lblas_last_error()->message);                                                \
    } while (0)

#define expect_status(call, status)                                                                \
    ck_assert_str_eq(lblas_status_name(call), lblas_status_name(status))

/* The call on the lease is refused for that argument, and the lease says so once. */
#define expect_refused(lease, call, name)                                                          \
    do {                                                                                           \
        expect_status(call, LBLAS_INVALID_ARGUMENT);                                               \
        ck_assert_str_eq(lblas_last_error()->argument, name);                                      \
        expect_status(lblas_sync(lease), LBLAS_INVALID_ARGUMENT);                                  \
    } while (0)

#define expect_message(part)                                                                       \
    ck_assert_msg(strstr(lblas_last_error()->message, part), "'%s' is not in '%s'", part,          \
                  lblas_last_error()->message)

/* For a case whose tests use `lease`: it is acquired before each and must release cleanly after. */
TCase *add_lease_case(Suite *suite, const char *name);
void lease_setup(void);
void lease_teardown(void);
extern lblas_lease *lease;

/* Device memory until the test ends, with a copy of the data unless that is NULL. */
void *on_device(const void *data, size_t bytes);
#define ON_DEVICE(array) on_device(array, sizeof(array))

/* One double from the lease's memory. */
double fetched(const double *address);

/* A private pool, made while the variable has the value; variable may be NULL. */
lblas_pool *pool_with(lblas_pool_options options, const char *variable, const char *value);

lblas_pool_stats stats_of(lblas_pool *pool);

/* Fails the test unless the condition comes to hold within a few seconds. */
#define expect_soon(condition)                                                                     \
    for (int naps = 0; !(condition); usleep(200))                                                  \
    ck_assert_msg(naps++ < 40000, "%s never held", #condition)

#define OPTIONS(...) ((lblas_pool_options){.size = sizeof(lblas_pool_options), __VA_ARGS__})

#endif
