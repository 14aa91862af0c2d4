/* The pointers that callers hold to pools, leases, events, plans and graphs are tokens: a place in
 * a table and a count of that place's uses. So a stale or made-up one is recognised and never
 * followed. */
#ifndef LB_TOKEN_H
#define LB_TOKEN_H

#include <leaseblas/types.h>

typedef enum {
    LB_TOKEN_POOL = 1,
    LB_TOKEN_LEASE,
    LB_TOKEN_EVENT,
    LB_TOKEN_PLAN,
    LB_TOKEN_GRAPH
} lb_token_kind;

/* NULL, with the failure described, if there is no room. */
void *lb_token_new(lb_token_kind kind, void *object);

/* Gives the token's object, or refuses it. Takes no lock. */
lblas_status lb_token_find(lb_token_kind kind, const void *token, void **object);

/* Ends a token that is valid. */
void lb_token_retire(const void *token);

#endif
