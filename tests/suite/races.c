/* One small call for each kernel that uses shared memory: few enough for a race checker. */
#include "suite/conformance.h"

static const char *const calls[] = {
    "ddot n=13000",
    "isamax n=25001",
    "dznrm2 n=7000",
    "daxpy2_dot n=9000 inplace=1",
    "dnormalize n=5000",
    "cnormalize n=13000",
    "dgemv trans=T m=70",
    "ztrmv n=70",
    "ctbmv trans=C n=489 k=7",
    "dgbmv m=131072 n=9000 kl=1 ku=2",
    "sgbmv trans=T m=9000 n=131072 kl=1 ku=2",
    "zhemv n=70",
    "chbmv n=2500 k=5",
    "stbmv n=2500 k=3",
    "dgemv m=20 n=2500",
    "sgemv trans=T m=9000 n=3",
    "sger m=20 n=300",
    "dsyr2 n=200",
    "dtrsv n=200",
    "ctbsv trans=C n=200 k=9",
    "stpsv uplo=U n=130",
    "ctrmv n=2049",
    "dtpmv trans=T n=2049",
    "sgemm transa=T m=301 n=8 k=5",
    "dtrsm m=9 n=131",
    "strmm m=16 n=12300 inplace=1",
    "dsyrk trans=T n=5 k=3001",
    "cher2k n=70 k=35",
    "zhemm side=R m=35 n=67",
    "strmm m=65 n=17 inplace=1",
    "dgemm m=200 n=130 k=70",
    "ssyrk n=300 k=40",
    "ssyrk n=1025 k=30",
    "dtrmm m=60 n=300 inplace=1",
    "dtrsm m=131 n=33",
    "ctrsm side=R uplo=U m=20 n=131",
    "zhemv n=1811",
};

START_TEST(a_kernel_with_shared_memory)
{
    problem open;
    ck_assert_ptr_null(problem_parse(calls[_i], &open));
    problem p = problem_variant(&open, 0);
    trial t = {.lease = lease};
    const char *fault = trial_verify(&t, &p, 0);
    ck_assert_msg(!fault, "%s", fault);
    trial_end(&t);
}
END_TEST

Suite *races_suite(void)
{
    Suite *suite = suite_create("races");
    tcase_add_loop_test(add_lease_case(suite, "races"), a_kernel_with_shared_memory, 0,
                        COUNT(calls));
    return suite;
}
