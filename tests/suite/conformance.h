/* Tests that hold routines against the reference, and against their argument rules. */
#ifndef SUITE_CONFORMANCE_H
#define SUITE_CONFORMANCE_H

#include "harness/trial.h"
#include "suite/suite.h"

/* Every option of a routine, with seeded sizes, strides and scalars. */
void expect_conformance(lb_routine_id id, lb_type type);

/* Every rule on a routine's arguments. */
void expect_refusals(lb_routine_id id, lb_type type);

/* A form of batch against a loop of single calls, and its own rules. */
void expect_batches(lb_routine_id id, lb_type type, lb_batch_form form);

/* Problems as text (problem.h), in each way to fill their open options, under LBLAS_ROUTES=own
 * with the least workspace and under the defaults. A name that starts with ? stands for all its
 * precisions. The list ends with NULL. */
void expect_right(const char *const *problems);

#define EXPECT_RIGHT(...) expect_right((const char *const[]){__VA_ARGS__, NULL})

#endif
