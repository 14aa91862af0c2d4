// Products in small tiles, for results that are too small to fill the device otherwise.
#include "product.cuh"

LB_TILE_KERNEL(product_32x32, lb_product_params, LB_PRODUCT_32X32, lb::product)
LB_TILE_KERNEL(product_16x16, lb_product_params, LB_PRODUCT_16X16, lb::product)
LB_TILE_KERNEL(product_8x8, lb_product_params, LB_PRODUCT_8X8, lb::product)
