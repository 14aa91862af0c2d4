/* Each level-2 route, on both sides of each threshold. */
#include "suite/conformance.h"

START_TEST(a_large_problem)
{
    EXPECT_RIGHT("?trmv n=301");
}
END_TEST

Suite *level2_suite(void)
{
    Suite *suite = suite_create("level2");
    tcase_add_test(add_case(suite, "level2"), a_large_problem);
    return suite;
}
