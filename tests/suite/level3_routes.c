/* Each level-3 route against the reference, on both sides of the thresholds that small problems
 * can reach. */
#include "suite/conformance.h"
#include "suite/level3.h"

START_TEST(entrywise)
{
    EXPECT_RIGHT("?geam m=37 n=9 pad=1 dev=2 capture=1", "?geam m=37 n=9 alpha=0 dev=2",
                 "?dgmm m=37 n=9 incx=-2 inplace=1");
}
END_TEST

/* A thread for each element: the longest sums, the first that are longer, and larger results. */
START_TEST(short_sums)
{
    EXPECT_RIGHT("?gemm m=31 n=9 k=32 pad=1", "?gemm m=9 n=31 k=33",
                 "?hemm m=32 n=9 dev=2 capture=1", "?symm m=9 n=33 beta=0", "?her2k n=19 k=16",
                 "?syr2k n=19 k=17", "?herk n=40 k=1", "zherk trans=C n=40 k=15",
                 "zherk trans=C n=40 k=16");
    if (on_gpu)
        EXPECT_RIGHT("zherk n=395 k=4", "zherk n=396 k=4", "?syrkx n=601 k=9",
                     "?symm side=R uplo=L m=20001 n=16", "ssymm side=L uplo=U m=24 n=3720",
                     "ssymm side=L uplo=U m=24 n=3721", "ssymm side=L uplo=U m=24 n=24577");
}
END_TEST

START_TEST(thin)
{
    EXPECT_RIGHT("?gemm m=301 n=8 k=5 offset=1", "?gemm m=3 n=301 k=8 beta=0 dev=2 capture=1",
                 "?symm side=L m=8 n=131", "?hemm side=R m=131 n=7 pad=1", "?hemm side=L m=9 n=131",
                 "?trmm side=L m=7 n=131 inplace=1", "?trmm side=R m=131 n=8 inplace=1",
                 "?trsm side=L m=8 n=131", "?trsm side=L m=9 n=131 dev=2 capture=1",
                 "?trsm side=R m=131 n=16", "?trsm side=R m=131 n=17");
}
END_TEST

/* Few tiles and a long sum, which is split. */
START_TEST(gram)
{
    EXPECT_RIGHT("?syrk n=5 k=3001", "cherk n=3 k=20001", "?herk n=8 k=3000 beta=0 dev=2 capture=1",
                 "?her2k n=7 k=3001", "?syr2k n=13 k=1500 offset=1", "?herkx n=16 k=1500",
                 "?gemm m=7 n=3 k=3001");
}
END_TEST

START_TEST(rank_k)
{
    EXPECT_RIGHT("?syrkx n=101 k=9", "?herk n=67 k=33 pad=1", "?her2k n=70 k=35 dev=2",
                 "?her2k n=33 k=70 alpha=2 beta=0", "?syr2k n=68 k=36 capture=1");
}
END_TEST

START_TEST(symm)
{
    EXPECT_RIGHT("?symm m=67 n=35", "?hemm m=68 n=36 beta=0 dev=2 capture=1",
                 "?hemm side=L m=301 n=3 offset=1");
}
END_TEST

START_TEST(trmm)
{
    EXPECT_RIGHT("?trmm m=35 n=20", "?trmm m=64 n=17 inplace=1 pad=1",
                 "?trmm m=65 n=17 inplace=1 dev=2 capture=1");
}
END_TEST

START_TEST(trsm)
{
    EXPECT_RIGHT("?trsm m=64 n=17", "?trsm m=65 n=33 pad=1 dev=2 capture=1",
                 "?trsm side=L m=131 n=3 offset=1", "?trsm m=70 n=18 alpha=0 dev=2 diag=N trans=N");
}
END_TEST

Suite *level3_suite(void)
{
    Suite *suite = suite_create("level3");
    tcase_add_test(add_case(suite, "entrywise"), entrywise);
    tcase_add_test(add_case(suite, "short"), short_sums);
    tcase_add_test(add_case(suite, "thin"), thin);
    tcase_add_test(add_case(suite, "gram"), gram);
    tcase_add_test(add_case(suite, "rank-k"), rank_k);
    tcase_add_test(add_case(suite, "symm"), symm);
    tcase_add_test(add_case(suite, "trmm"), trmm);
    tcase_add_test(add_case(suite, "trsm"), trsm);
    add_level3_accuracy(suite);
    if (on_gpu && !is_tight())
        add_level3_large(suite);
    return suite;
}
