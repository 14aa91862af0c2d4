/* What a fused routine does after its element-wise steps, which are in fused_steps.h. Host and
 * device code share this. */
#ifndef LB_FUSION_H
#define LB_FUSION_H

#include <stdbool.h>

typedef enum { LB_SUM_NONE, LB_SUM_DOTU, LB_SUM_DOTC, LB_SUM_NRM2 } lb_sum;

typedef struct {
    bool is_fused;
    lb_sum sum;
    int left, right; /* the operands that are summed */
    bool divides;    /* the left one by the result, unless that is 0 */
} lb_fusion;

#endif
