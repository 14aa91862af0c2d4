// Products in tiles that are large enough to keep the tensor cores busy.
#include "product.cuh"

LB_TILE_KERNEL(product_64x64, lb_product_params, LB_PRODUCT_64X64, lb::product)
LB_TILE_KERNEL(product_64x16, lb_product_params, LB_PRODUCT_64X16, lb::product)
