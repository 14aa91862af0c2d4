// geam and dgmm, with a thread for each element of the result.
#include "level3.h"
#include "view.cuh"

namespace lb
{

template <class T> __device__ void entrywise(const lb_entrywise_params &p)
{
    unsigned e = blockIdx.x * LB_ENTRYWISE_THREADS + threadIdx.x, rows = p.c.rows;
    unsigned i = e % rows, j = e / rows;
    if (j >= p.c.cols)
        return;
    auto term = [&](const lb_scalar &scalar, const lb_view &a) {
        T factor = value_of<T>(scalar);
        return is_zero(factor) ? T{} : factor * element<T>(a, i, j);
    };
    *address<T>(p.c, i, j) =
        p.x.data ? origin<T>(p.x)[(p.scales_rows ? i : j) * p.x.ld] * element<T>(p.a, i, j)
                 : term(p.alpha, p.a) + term(p.beta, p.b);
}

} // namespace lb

LB_KERNEL(entrywise, lb_entrywise_params, (LB_ENTRYWISE_THREADS), lb::entrywise<T>)
