/* One stretch of memory for many operands, in two copies on the device: a batch or list runs on
 * one, a loop of single calls on the other. Whatever is not an operand holds NaN. */
#ifndef SUITE_YARD_H
#define SUITE_YARD_H

#include "suite/conformance.h"

enum { YARD_BYTES = 8 << 20 };

typedef struct {
    lb_type type;
    char *host, *ours, *loops;
    int64_t used; /* bytes */
} yard;

/* A yard that lasts until the test ends, and making it empty again. */
yard yard_open(lb_type type);
void yard_clear(yard *y);

/* Takes room for `count` of an operand, `stride` elements apart, with random numbers in them unless
 * source is NULL. Gives the first one's address in y->ours. */
void *yard_place(yard *y, const lb_operand *a, int64_t count, int64_t stride,
                 random_source *source);

void yard_send(const yard *y);

/* Makes the single call on the loop's copy. */
void yard_run_single(const yard *y, lb_call call);

/* The two copies agree to rounding, and have NaN in the same places. */
void yard_expect_agreement(const yard *y, const char *what);

#endif
