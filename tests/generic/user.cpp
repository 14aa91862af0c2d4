/* LeaseBLAS as a C++ user calls it, against answers that owe nothing to the spec. It takes
 * cuComplex too if CUDA's header is in reach. */
#include <leaseblas.h>

#include <array>
#include <complex>
#include <cstdio>
#if __has_include(<cuComplex.h>)
#include <cuComplex.h>
#endif

static int failures;

/* A few elements in the lease's memory. */
template <class T> struct cells {
    lblas_lease *lease;
    T *at = nullptr;

    cells(lblas_lease *owner, std::array<T, 4> values) : lease(owner)
    {
        void *memory = nullptr;
        lblas_alloc(lease, sizeof values, &memory);
        lblas_upload(lease, memory, values.data(), sizeof values);
        at = static_cast<T *>(memory);
    }
    cells(const cells &) = delete;
    ~cells()
    {
        lblas_free(lease, at);
    }
    T operator[](int i) const
    {
        T value{};
        lblas_download(lease, &value, at + i, sizeof value);
        return value;
    }
};

#define EXPECT(condition)                                                                          \
    ((condition) ? 0 : (failures++, std::printf("line %d: not %s\n", __LINE__, #condition)))

/* One source for all precisions. */
template <class T> static void in_any_precision(lblas_lease *lease)
{
    cells<T> x(lease, {3, 4});
    decltype(std::abs(T())) norm = 0;
    EXPECT(lblas_nrm2(lease, 2, x.at, 1, &norm) == LBLAS_OK && norm == 5);
    lblas_herk(lease, 'L', 'C', 1, 2, 2.0, x.at, 2, 0, x.at + 2, 1);
    EXPECT(x[2] == T(50));
    LBLAS_CHECK(lblas_gemm(lease, 'N', 'N', 1, 1, 1, 0, nullptr, 1, NULL, 1, T(2), x.at + 2, 1));
    EXPECT(x[2] == T(100));
    lblas_scal_dev(lease, 1, {-2, nullptr, x.at + 1}, x.at + 2, 1);
    EXPECT(x[2] == T(-50));
    lblas::quotient<T> thrice{1, x.at};
    lblas_scal_dev(lease, 1, thrice, x.at + 2, 1);
    EXPECT(x[2] == T(-150));
    T *inputs[] = {x.at}, *outputs[] = {x.at + 3};
    lblas_gemv_batched(lease, 'N', 1, 1, 1, inputs, 1, inputs, 1, 0, outputs, 1, 1);
    EXPECT(x[3] == T(9));
    lblas::gemm_problem<T> problem = {'N', 'N', 1, 1, 1, 2, x.at, 1, x.at, 1, 1, x.at + 3, 1};
    lblas_gemm_grouped(lease, 1, &problem);
    EXPECT(x[3] == T(27));
}

static void named_with_std_complex(lblas_lease *lease)
{
    using complex = std::complex<double>;
    cells<complex> z(lease, {complex(1, 2), complex(0, 3)});
    complex result;
    lblas_zdotu(lease, 2, z.at, 1, z.at, 1, &result);
    EXPECT(result == complex(-12, 4));
    ::lblas_zaxpy(lease, 1, complex(0, 1), z.at, 1, z.at + 2, 1);
    EXPECT(z[2] == complex(-2, 1));
    lblas_zscal_dev(lease, 1, {complex(0, 1), z.at + 1}, z.at + 2, 1);
    EXPECT(z[2] == complex(6, -3));
    lblas_zscal_dev(lease, 1, lblas_zscalar{2, nullptr, nullptr}, z.at + 2, 1);
    EXPECT(z[2] == complex(12, -6));
    lblas::quotient<double> half{0.5};
    lblas_zdscal_dev(lease, 1, half, z.at + 2, 1);
    EXPECT(z[2] == complex(6, -3));

    auto *address = lblas_zscal;
    EXPECT(address(lease, 0, 1, nullptr, 1) == LBLAS_OK);
}

#if __has_include(<cuComplex.h>)
static void with_cu_complex(lblas_lease *lease)
{
    cells<cuComplex> c(lease, {make_cuComplex(1, 2), make_cuComplex(0, 3)});
    cuComplex result{};
    lblas_dotc(lease, 1, c.at, 1, c.at + 1, 1, &result);
    EXPECT(result.x == 6 && result.y == 3);
    lblas_caxpy_dev(lease, 1, {result, c.at}, c.at + 1, 1, c.at + 2, 1);
    EXPECT(c[2].x == -45 && c[2].y == 0);
}
#endif

int main()
{
    lblas_lease *lease;
    if (lblas_acquire(nullptr, &lease) != LBLAS_OK)
        return 1;
    in_any_precision<float>(lease);
    in_any_precision<double>(lease);
    in_any_precision<std::complex<float>>(lease);
    in_any_precision<std::complex<double>>(lease);
    named_with_std_complex(lease);
#if __has_include(<cuComplex.h>)
    with_cu_complex(lease);
#endif
    return lblas_release(&lease) != LBLAS_OK || failures > 0;
}
