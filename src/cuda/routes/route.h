/* Routes: our own ways to serve a call, and the rules that choose among them and cuBLAS. */
#ifndef LB_CUDA_ROUTE_H
#define LB_CUDA_ROUTE_H

#include "cuda/gpu.h"

/* Serves a call that has passed its checks and guards. No operand is empty, and alpha is not a
 * constant 0 (geam aside); a scalar in device memory can still turn out to be 0. */
typedef lblas_status lb_route(lb_gpu *gpu, const lb_call *call);

typedef enum {
    LB_SLOWER, /* taken only under LBLAS_ROUTES=own */
    LB_FASTER, /* taken unless LBLAS_ROUTES=vendor */
    LB_NEEDED  /* always taken: cuBLAS cannot do this call, or gets it wrong */
} lb_merit;

typedef struct {
    lb_route *route; /* ours for this call; NULL if we have none */
    lb_merit merit;
} lb_choice;

lb_choice lb_choose_level1(const lb_gpu *gpu, const lb_call *call);
lb_choice lb_choose_level2(const lb_gpu *gpu, const lb_call *call);
lb_choice lb_choose_level3(const lb_gpu *gpu, const lb_call *call);

/* Runs a checked call on the route that the rules and LBLAS_ROUTES choose, or on cuBLAS, and gives
 * back the workspace that it took. A route may use it for the calls that it is made of. */
lblas_status lb_dispatch(lb_gpu *gpu, const lb_call *call);

#endif
