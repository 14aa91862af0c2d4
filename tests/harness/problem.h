/* A call's arguments, without its memory, and their form as text:
 *
 *     zgemv trans=C m=100 n=90 incx=-2 pad=3 alpha=0.5,1 dev=1
 *
 * Keys are the routine's options, sizes, scalars and strides, and those of `problem` below. A size
 * left out takes the first that is given, or 4 for a bandwidth. Options left out stay open. */
#ifndef HARNESS_PROBLEM_H
#define HARNESS_PROBLEM_H

#include "harness/catalog.h"
#include "harness/random.h"

enum { PROBLEM_TEXT = 256 };

#define LEAST_STRIDE INT64_MIN

typedef struct {
    lb_call call;
    int64_t stride[LB_MAX_OPERANDS]; /* or LEAST_STRIDE */
    int64_t pad;                     /* added to a matrix's least stride */
    int64_t offset;                  /* of each array from an aligned address, in elements */
    int64_t inplace; /* 1, 2: the last, or last but one, array that may be another is */
    int64_t dev;     /* 1: the _dev twin; 2: with its scalars as quotients */
    int64_t capture; /* 1: test it in a recording, and on a GPU in a capture */
} problem;

/* With open options, sizes of 0 and unremarkable scalars. */
problem problem_of(lb_routine_id id, lb_type type);

/* NULL, or what is wrong with the text. */
const char *problem_parse(const char *text, problem *p);
const char *problem_format(const problem *p, char text[PROBLEM_TEXT]);

/* The ways to fill the open options, and one of them. The first is lower, left and untransposed. */
int problem_variants(const problem *p);
problem problem_variant(const problem *p, int which);

/* Draws legal strides, padding and offset. */
void problem_scatter(problem *p, random_source *source);

/* Completes p->call, but for its data. NULL, or why the library would refuse it. */
const char *problem_shape(problem *p);

/* The earlier operand whose memory operand i shares, or else i. */
int problem_home(const problem *p, int i);

#endif
