// gemv with many short sums. A thread does several whole ones at a time, which keeps enough loads
// in flight however few terms each has.
#include "matvec.cuh"
#include "overlap.cuh"

namespace lb
{

template <class T> __device__ void tall(const lb_matvec &p)
{
    constexpr int outputs = LB_TALL_BYTES / sizeof(T), depth = 4;
    let_next_kernel_start();
    const int64_t first = int64_t(blockIdx.x) * (outputs * LB_TALL_THREADS) + threadIdx.x;
    const int64_t down = p.by_row ? 1 : p.a.ld, across = p.by_row ? p.a.ld : 1;
    auto index = [&](int o) { return first + o * LB_TALL_THREADS; };
    const T *a[outputs], *x = element<T>(p.x, 0);
    result<T> y[outputs];
    T sum[outputs] = {};
#pragma unroll
    for (int o = 0; o < outputs; o++) {
        // Past the end of y, the last sum is repeated and not stored.
        a[o] = static_cast<const T *>(p.a.data) + lb_min(index(o), p.y.size - 1) * down;
        y[o] = result<T>(p, index(o), index(o) < p.y.size);
    }

    in_batches<depth>(int(p.x.size), [&](int count) {
        T as[depth][outputs], xs[depth];
#pragma unroll
        for (int d = 0; d < depth && d < count; d++, x += p.x.inc) {
            xs[d] = *x;
#pragma unroll
            for (int o = 0; o < outputs; a[o++] += across)
                as[d][o] = *a[o];
        }
#pragma unroll
        for (int d = 0; d < depth && d < count; d++)
#pragma unroll
            for (int o = 0; o < outputs; o++)
                sum[o] = madd(conj_if(p.conjugate, as[d][o]), xs[d], sum[o]);
    });
#pragma unroll
    for (int o = 0; o < outputs; o++)
        if (index(o) < p.y.size)
            *element<T>(p.y, index(o)) = y[o].from(p, sum[o]);
}

} // namespace lb

LB_KERNEL(tall, lb_matvec, (LB_TALL_THREADS, 8), lb::tall<T>)
