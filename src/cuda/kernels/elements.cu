// Small jobs on single elements.
#include "core/givens.h"
#include "elements.h"
#include "kernel.cuh"

namespace lb
{

__device__ inline int64_t first_item()
{
    return int64_t(blockIdx.x) * blockDim.x + threadIdx.x;
}

__device__ inline int64_t item_step()
{
    return int64_t(gridDim.x) * blockDim.x;
}

template <class T> __device__ T &element(const lb_operand &a, int64_t i, int64_t j)
{
    return static_cast<T *>(a.data)[lb_column(&a, j) + i];
}

template <class Visit> __device__ void for_each_stored(const lb_operand &a, Visit visit)
{
    // Moving on by a fixed number of rows and columns spares a division for each element.
    int64_t i = first_item() % a.rows, rows_on = item_step() % a.rows;
    int64_t j = first_item() / a.rows, cols_on = item_step() / a.rows;
    while (j < a.cols) {
        if (i >= lb_first_row(&a, j) && i < lb_end_row(&a, j))
            visit(i, j);
        i += rows_on;
        j += cols_on + (i >= a.rows);
        i -= i >= a.rows ? a.rows : 0;
    }
}

template <class T> __device__ void scale(const lb_scale_params &p)
{
    T factor = value_of<T>(p.scalar);
    lb_operand a = p.operand;
    for (int64_t member = blockIdx.y; member < p.count; member += gridDim.y) {
        a.data = p.is_table ? static_cast<T **>(p.operand.data)[member]
                            : static_cast<T *>(p.operand.data) + member * p.stride;
        for_each_stored(a, [&](int64_t i, int64_t j) {
            T &own = element<T>(a, i, j);
            T old = is_zero(factor) ? T{} : own;
            if (a.structure == LB_HERMITIAN && i == j)
                old = make<T>(real(old));
            own = scaled(factor, old);
        });
    }
}

template <class T> __device__ void copy(const lb_copy_params &p)
{
    for_each_stored(
        p.to, [&](int64_t i, int64_t j) { element<T>(p.to, i, j) = element<T>(p.from, i, j); });
}

// The target is aligned to its element, so each aligned run of 16 bytes is the pattern itself.
__device__ inline void fill(const lb_fill_params &p)
{
    auto *to = static_cast<unsigned char *>(p.to);
    int64_t head = lb_min(p.bytes, -reinterpret_cast<uintptr_t>(to) % 16);
    int64_t packs = (p.bytes - head) / 16;
    uint4 pattern;
    memcpy(&pattern, p.pattern, sizeof pattern);
    for (int64_t i = first_item(); i < packs; i += item_step())
        reinterpret_cast<uint4 *>(to + head)[i] = pattern;
    int64_t i = first_item(), tail = head + 16 * packs;
    if (i < head)
        to[i] = p.pattern[i];
    if (tail + i < p.bytes)
        to[tail + i] = p.pattern[i];
}

template <class T> __device__ void quotients(const lb_quotient_params &p)
{
    // A real value is the first half of the complex one.
    static_cast<pack<T> *>(p.values)[threadIdx.x].at[0] = value_of<T>(p.scalar[threadIdx.x]);
}

__device__ inline void givens(const lb_givens_params &p)
{
    lb_givens(p.modified, p.cell);
}

} // namespace lb

LB_KERNEL(scale, lb_scale_params, (LB_ELEMENT_THREADS), lb::scale<T>)
LB_KERNEL(copy, lb_copy_params, (LB_ELEMENT_THREADS), lb::copy<T>)
LB_KERNEL(quotients, lb_quotient_params, (LB_MAX_SCALARS), lb::quotients<T>)
LB_ENTRY(fill_d, double, lb_fill_params, (LB_ELEMENT_THREADS), lb::fill)
LB_ENTRY(givens_d, double, lb_givens_params, (1), lb::givens)
