/* A checked list of matrix products. Host and device code share this. */
#ifndef LB_MEMBERS_H
#define LB_MEMBERS_H

#include <stddef.h>

#include "core/operand.h"

/* Products with the same C form a chain, in the order of the list. */
typedef struct {
    const void *a, *b;
    void *c;
    int64_t lda, ldb, ldc;
    int64_t m, n, k; /* k is 0 if A and B are not to be read, and m if nothing is to be done */
    double alpha[2], beta[2];
    int32_t next; /* in the chain; 0 for none */
    char transa, transb;
    bool follows;  /* another in its chain */
    bool together; /* the back end runs it with the others, rather than the core by itself */
} lb_group_member;

/* The products are followed in memory by count + 1 running totals of their chains' tiles. */
typedef struct {
    lb_type type;
    int64_t count;
    lb_group_member *products;
    void *resident; /* a copy in the lease's memory, or NULL */
} lb_group;

LB_INLINE int32_t *lb_tile_totals(const lb_group_member *products, int64_t count)
{
    return (int32_t *)(products + count);
}

LB_INLINE size_t lb_group_bytes(int64_t count)
{
    return (size_t)count * sizeof(lb_group_member) + (size_t)(count + 1) * sizeof(int32_t);
}

#endif
