/* A vector as kernels take it: by its first element, whatever the increment's sign. */
#ifndef LB_CUDA_KERNELS_STRIDED_H
#define LB_CUDA_KERNELS_STRIDED_H

#include "core/operand.h"

typedef struct {
    void *first;
    int64_t inc, size;
} lb_strided;

LB_INLINE lb_strided lb_strided_of(const lb_operand *x)
{
    lb_strided strided = {(char *)x->data + lb_column(x, 0) * lb_size_of(x->type), x->ld, x->cols};
    return strided;
}

#ifdef __cplusplus
namespace lb
{

template <class T> __device__ T *element(const lb_strided &x, int64_t i)
{
    return static_cast<T *>(x.first) + i * x.inc;
}

} // namespace lb
#endif

#endif
