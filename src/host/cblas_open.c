#include <dlfcn.h>

#include "config.h"
#include "core/failure.h"
#include "host/cblas.h"

lb_cblas_table lb_cblas;

lblas_status lb_cblas_open(const char **library)
{
    *library = LB_CBLAS_LIBRARY;
    if (!**library)
        return LB_FAIL(LBLAS_NO_DEVICE, "the host cannot serve: this build has no CBLAS");
    /* Deep binding keeps CBLAS from calling into a BLAS that the program brings. The sanitizers
     * abort on it, so a program under one goes without. */
    int binding = dlsym(RTLD_DEFAULT, "__sanitizer_set_report_path") ? 0 : RTLD_DEEPBIND;
    void *opened = dlopen(*library, RTLD_NOW | RTLD_LOCAL | binding);
    if (!opened)
        return LB_FAIL(LBLAS_NO_DEVICE, "the host's CBLAS does not load: %s", dlerror());
    for (int routine = 0; routine < LB_ROUTINES; routine++) {
        for (int type = 0; type < LB_PRECISIONS; type++) {
            const lb_cblas_binding *bound = &lb_cblas_bindings[routine][type];
            if (!bound->symbol)
                continue;
            void *function = dlsym(opened, bound->symbol);
            if (!function)
                return LB_FAIL(LBLAS_NO_DEVICE, "%s has no %s", *library, bound->symbol);
            memcpy(bound->pointer, &function, sizeof function);
        }
    }
    return LBLAS_OK;
}
