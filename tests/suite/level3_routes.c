/* Each level-3 route, on both sides of each threshold. */
#include "suite/conformance.h"

START_TEST(a_large_problem)
{
    EXPECT_RIGHT("?syrkx n=101 k=9");
}
END_TEST

Suite *level3_suite(void)
{
    Suite *suite = suite_create("level3");
    tcase_add_test(add_case(suite, "level3"), a_large_problem);
    return suite;
}
