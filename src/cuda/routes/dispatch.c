#include "cuda/routes/route.h"

lblas_status lb_dispatch(lb_gpu *gpu, const lb_call *call)
{
    static const lb_merit enough[] = {
        [LB_ROUTES_AUTO] = LB_FASTER, [LB_ROUTES_VENDOR] = LB_NEEDED, [LB_ROUTES_OWN] = LB_SLOWER};
    int level = call->routine->level;
    lb_choice choice = level == 1   ? lb_choose_level1(gpu, call)
                       : level == 2 ? lb_choose_level2(gpu, call)
                                    : lb_choose_level3(gpu, call);
    if (!choice.route || choice.merit < enough[gpu->lease->settings->routes])
        return lb_vendor(gpu, call);
    size_t room = gpu->room;
    lblas_status status = choice.route(gpu, call);
    gpu->room = room;
    return status;
}
