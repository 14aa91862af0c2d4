#include <stdlib.h>

#include "scripted/script.h"

int main(void)
{
    unsetenv("LBLAS_DEVICE");
    lblas_set_error_handler(NULL, NULL);
    SRunner *runner = srunner_create(queue_suite());
    srunner_add_suite(runner, failures_suite());
    srunner_add_suite(runner, choice_suite());
    srunner_add_suite(runner, host_suite());
    srunner_set_fork_status(runner, CK_FORK);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed > 0;
}
