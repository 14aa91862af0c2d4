/* Who serves a level-3 call. */
#include "cuda/routes/route.h"

lb_choice lb_choose_level3(const lb_gpu *gpu, const lb_call *call)
{
    (void)gpu;
    (void)call;
    return (lb_choice){0};
}
