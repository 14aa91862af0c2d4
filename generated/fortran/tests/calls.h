/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */

/* The C side of calls.F90. */
#include <complex.h>
#include <leaseblas.h>

enum { OPERANDS = 7, PARTS = OPERANDS - 1, COUNT = 2 };
enum { MEMBERS = 4, COLUMNS = 10, ROWS = 10 };

typedef struct {
    double _Complex z[OPERANDS][MEMBERS][COLUMNS][ROWS];
    float _Complex c[OPERANDS][MEMBERS][COLUMNS][ROWS];
    double d[OPERANDS][MEMBERS][COLUMNS][ROWS];
    float s[OPERANDS][MEMBERS][COLUMNS][ROWS];
    int64_t index[OPERANDS][MEMBERS][COLUMNS][ROWS];
    void *s_table[OPERANDS][COUNT];
    void *d_table[OPERANDS][COUNT];
    void *c_table[OPERANDS][COUNT];
    void *z_table[OPERANDS][COUNT];
} arena;

/* Makes a trial's call, and gives the function's name. */
static lblas_status call_in_c(int trial, lblas_lease *lease, arena *dev, arena *host,
                              const char **name)
{
    switch (trial) {
    case 0:
        *name = "lblas_isamax";
        return lblas_isamax(lease, 4, dev->s[0][0][0], 1, host->index[1][0][0]);
    case 1:
        *name = "lblas_idamax";
        return lblas_idamax(lease, 4, dev->d[0][0][0], 1, host->index[1][0][0]);
    case 2:
        *name = "lblas_icamax";
        return lblas_icamax(lease, 4, dev->c[0][0][0], 1, host->index[1][0][0]);
    case 3:
        *name = "lblas_izamax";
        return lblas_izamax(lease, 4, dev->z[0][0][0], 1, host->index[1][0][0]);
    case 4:
        *name = "lblas_isamax_dev";
        return lblas_isamax_dev(lease, 4, dev->s[0][0][0], 1, dev->index[1][0][0]);
    case 5:
        *name = "lblas_idamax_dev";
        return lblas_idamax_dev(lease, 4, dev->d[0][0][0], 1, dev->index[1][0][0]);
    case 6:
        *name = "lblas_icamax_dev";
        return lblas_icamax_dev(lease, 4, dev->c[0][0][0], 1, dev->index[1][0][0]);
    case 7:
        *name = "lblas_izamax_dev";
        return lblas_izamax_dev(lease, 4, dev->z[0][0][0], 1, dev->index[1][0][0]);
    case 8:
        *name = "lblas_isamin";
        return lblas_isamin(lease, 4, dev->s[0][0][0], 1, host->index[1][0][0]);
    case 9:
        *name = "lblas_idamin";
        return lblas_idamin(lease, 4, dev->d[0][0][0], 1, host->index[1][0][0]);
    case 10:
        *name = "lblas_icamin";
        return lblas_icamin(lease, 4, dev->c[0][0][0], 1, host->index[1][0][0]);
    case 11:
        *name = "lblas_izamin";
        return lblas_izamin(lease, 4, dev->z[0][0][0], 1, host->index[1][0][0]);
    case 12:
        *name = "lblas_isamin_dev";
        return lblas_isamin_dev(lease, 4, dev->s[0][0][0], 1, dev->index[1][0][0]);
    case 13:
        *name = "lblas_idamin_dev";
        return lblas_idamin_dev(lease, 4, dev->d[0][0][0], 1, dev->index[1][0][0]);
    case 14:
        *name = "lblas_icamin_dev";
        return lblas_icamin_dev(lease, 4, dev->c[0][0][0], 1, dev->index[1][0][0]);
    case 15:
        *name = "lblas_izamin_dev";
        return lblas_izamin_dev(lease, 4, dev->z[0][0][0], 1, dev->index[1][0][0]);
    case 16:
        *name = "lblas_sasum";
        return lblas_sasum(lease, 4, dev->s[0][0][0], 1, host->s[1][0][0]);
    case 17:
        *name = "lblas_dasum";
        return lblas_dasum(lease, 4, dev->d[0][0][0], 1, host->d[1][0][0]);
    case 18:
        *name = "lblas_scasum";
        return lblas_scasum(lease, 4, dev->c[0][0][0], 1, host->s[1][0][0]);
    case 19:
        *name = "lblas_dzasum";
        return lblas_dzasum(lease, 4, dev->z[0][0][0], 1, host->d[1][0][0]);
    case 20:
        *name = "lblas_sasum_dev";
        return lblas_sasum_dev(lease, 4, dev->s[0][0][0], 1, dev->s[1][0][0]);
    case 21:
        *name = "lblas_dasum_dev";
        return lblas_dasum_dev(lease, 4, dev->d[0][0][0], 1, dev->d[1][0][0]);
    case 22:
        *name = "lblas_scasum_dev";
        return lblas_scasum_dev(lease, 4, dev->c[0][0][0], 1, dev->s[1][0][0]);
    case 23:
        *name = "lblas_dzasum_dev";
        return lblas_dzasum_dev(lease, 4, dev->z[0][0][0], 1, dev->d[1][0][0]);
    case 24:
        *name = "lblas_saxpy";
        return lblas_saxpy(lease, 4, 1.5F, dev->s[0][0][0], 1, dev->s[1][0][0], -2);
    case 25:
        *name = "lblas_daxpy";
        return lblas_daxpy(lease, 4, 1.5F, dev->d[0][0][0], -1, dev->d[1][0][0], 2);
    case 26:
        *name = "lblas_caxpy";
        return lblas_caxpy(lease, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, dev->c[1][0][0], -2);
    case 27:
        *name = "lblas_zaxpy";
        return lblas_zaxpy(lease, 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, dev->z[1][0][0], 2);
    case 28:
        *name = "lblas_saxpy_dev";
        return lblas_saxpy_dev(lease, 4,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 1, dev->s[1][0][0], -2);
    case 29:
        *name = "lblas_daxpy_dev";
        return lblas_daxpy_dev(lease, 4,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], -1, dev->d[1][0][0], 2);
    case 30:
        *name = "lblas_caxpy_dev";
        return lblas_caxpy_dev(lease, 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                               dev->c[1][0][0], -2);
    case 31:
        *name = "lblas_zaxpy_dev";
        return lblas_zaxpy_dev(lease, 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                               dev->z[1][0][0], 2);
    case 32:
        *name = "lblas_scopy";
        return lblas_scopy(lease, 4, dev->s[0][0][0], 1, dev->s[1][0][0], -2);
    case 33:
        *name = "lblas_dcopy";
        return lblas_dcopy(lease, 4, dev->d[0][0][0], -1, dev->d[1][0][0], 2);
    case 34:
        *name = "lblas_ccopy";
        return lblas_ccopy(lease, 4, dev->c[0][0][0], 1, dev->c[1][0][0], -2);
    case 35:
        *name = "lblas_zcopy";
        return lblas_zcopy(lease, 4, dev->z[0][0][0], -1, dev->z[1][0][0], 2);
    case 36:
        *name = "lblas_sdot";
        return lblas_sdot(lease, 4, dev->s[0][0][0], 1, dev->s[1][0][0], -2, host->s[2][0][0]);
    case 37:
        *name = "lblas_ddot";
        return lblas_ddot(lease, 4, dev->d[0][0][0], -1, dev->d[1][0][0], 2, host->d[2][0][0]);
    case 38:
        *name = "lblas_sdot_dev";
        return lblas_sdot_dev(lease, 4, dev->s[0][0][0], 1, dev->s[1][0][0], -2, dev->s[2][0][0]);
    case 39:
        *name = "lblas_ddot_dev";
        return lblas_ddot_dev(lease, 4, dev->d[0][0][0], -1, dev->d[1][0][0], 2, dev->d[2][0][0]);
    case 40:
        *name = "lblas_cdotu";
        return lblas_cdotu(lease, 4, dev->c[0][0][0], 1, dev->c[1][0][0], -2, host->c[2][0][0]);
    case 41:
        *name = "lblas_zdotu";
        return lblas_zdotu(lease, 4, dev->z[0][0][0], -1, dev->z[1][0][0], 2, host->z[2][0][0]);
    case 42:
        *name = "lblas_cdotu_dev";
        return lblas_cdotu_dev(lease, 4, dev->c[0][0][0], 1, dev->c[1][0][0], -2, dev->c[2][0][0]);
    case 43:
        *name = "lblas_zdotu_dev";
        return lblas_zdotu_dev(lease, 4, dev->z[0][0][0], -1, dev->z[1][0][0], 2, dev->z[2][0][0]);
    case 44:
        *name = "lblas_cdotc";
        return lblas_cdotc(lease, 4, dev->c[0][0][0], 1, dev->c[1][0][0], -2, host->c[2][0][0]);
    case 45:
        *name = "lblas_zdotc";
        return lblas_zdotc(lease, 4, dev->z[0][0][0], -1, dev->z[1][0][0], 2, host->z[2][0][0]);
    case 46:
        *name = "lblas_cdotc_dev";
        return lblas_cdotc_dev(lease, 4, dev->c[0][0][0], 1, dev->c[1][0][0], -2, dev->c[2][0][0]);
    case 47:
        *name = "lblas_zdotc_dev";
        return lblas_zdotc_dev(lease, 4, dev->z[0][0][0], -1, dev->z[1][0][0], 2, dev->z[2][0][0]);
    case 48:
        *name = "lblas_snrm2";
        return lblas_snrm2(lease, 4, dev->s[0][0][0], 1, host->s[1][0][0]);
    case 49:
        *name = "lblas_dnrm2";
        return lblas_dnrm2(lease, 4, dev->d[0][0][0], -1, host->d[1][0][0]);
    case 50:
        *name = "lblas_scnrm2";
        return lblas_scnrm2(lease, 4, dev->c[0][0][0], 1, host->s[1][0][0]);
    case 51:
        *name = "lblas_dznrm2";
        return lblas_dznrm2(lease, 4, dev->z[0][0][0], -1, host->d[1][0][0]);
    case 52:
        *name = "lblas_snrm2_dev";
        return lblas_snrm2_dev(lease, 4, dev->s[0][0][0], 1, dev->s[1][0][0]);
    case 53:
        *name = "lblas_dnrm2_dev";
        return lblas_dnrm2_dev(lease, 4, dev->d[0][0][0], -1, dev->d[1][0][0]);
    case 54:
        *name = "lblas_scnrm2_dev";
        return lblas_scnrm2_dev(lease, 4, dev->c[0][0][0], 1, dev->s[1][0][0]);
    case 55:
        *name = "lblas_dznrm2_dev";
        return lblas_dznrm2_dev(lease, 4, dev->z[0][0][0], -1, dev->d[1][0][0]);
    case 56:
        *name = "lblas_srot";
        return lblas_srot(lease, 4, dev->s[0][0][0], 1, dev->s[1][0][0], -2, 1.5F, 2.5F);
    case 57:
        *name = "lblas_drot";
        return lblas_drot(lease, 4, dev->d[0][0][0], -1, dev->d[1][0][0], 2, 1.5F, 2.5F);
    case 58:
        *name = "lblas_crot";
        return lblas_crot(lease, 4, dev->c[0][0][0], 1, dev->c[1][0][0], -2, 1.5F,
                          2.5F + 0.25F * I);
    case 59:
        *name = "lblas_zrot";
        return lblas_zrot(lease, 4, dev->z[0][0][0], -1, dev->z[1][0][0], 2, 1.5F,
                          2.5F + 0.25F * I);
    case 60:
        *name = "lblas_srot_dev";
        return lblas_srot_dev(lease, 4, dev->s[0][0][0], 1, dev->s[1][0][0], -2,
                              (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                              (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1});
    case 61:
        *name = "lblas_drot_dev";
        return lblas_drot_dev(lease, 4, dev->d[0][0][0], -1, dev->d[1][0][0], 2,
                              (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                              (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1});
    case 62:
        *name = "lblas_crot_dev";
        return lblas_crot_dev(lease, 4, dev->c[0][0][0], 1, dev->c[1][0][0], -2,
                              (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                              (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                              dev->c[PARTS][0][1] + 1});
    case 63:
        *name = "lblas_zrot_dev";
        return lblas_zrot_dev(lease, 4, dev->z[0][0][0], -1, dev->z[1][0][0], 2,
                              (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                              (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                              dev->z[PARTS][0][1] + 1});
    case 64:
        *name = "lblas_csrot";
        return lblas_csrot(lease, 4, dev->c[0][0][0], 1, dev->c[1][0][0], -2, 1.5F, 2.5F);
    case 65:
        *name = "lblas_zdrot";
        return lblas_zdrot(lease, 4, dev->z[0][0][0], -1, dev->z[1][0][0], 2, 1.5F, 2.5F);
    case 66:
        *name = "lblas_csrot_dev";
        return lblas_csrot_dev(lease, 4, dev->c[0][0][0], 1, dev->c[1][0][0], -2,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1});
    case 67:
        *name = "lblas_zdrot_dev";
        return lblas_zdrot_dev(lease, 4, dev->z[0][0][0], -1, dev->z[1][0][0], 2,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1});
    case 68:
        *name = "lblas_srotg";
        return lblas_srotg(lease, host->s[0][0][0], host->s[1][0][0], host->s[2][0][0],
                           host->s[3][0][0]);
    case 69:
        *name = "lblas_drotg";
        return lblas_drotg(lease, host->d[0][0][0], host->d[1][0][0], host->d[2][0][0],
                           host->d[3][0][0]);
    case 70:
        *name = "lblas_crotg";
        return lblas_crotg(lease, host->c[0][0][0], host->c[1][0][0], host->s[2][0][0],
                           host->c[3][0][0]);
    case 71:
        *name = "lblas_zrotg";
        return lblas_zrotg(lease, host->z[0][0][0], host->z[1][0][0], host->d[2][0][0],
                           host->z[3][0][0]);
    case 72:
        *name = "lblas_srotg_dev";
        return lblas_srotg_dev(lease, dev->s[0][0][0], dev->s[1][0][0], dev->s[2][0][0],
                               dev->s[3][0][0]);
    case 73:
        *name = "lblas_drotg_dev";
        return lblas_drotg_dev(lease, dev->d[0][0][0], dev->d[1][0][0], dev->d[2][0][0],
                               dev->d[3][0][0]);
    case 74:
        *name = "lblas_crotg_dev";
        return lblas_crotg_dev(lease, dev->c[0][0][0], dev->c[1][0][0], dev->s[2][0][0],
                               dev->c[3][0][0]);
    case 75:
        *name = "lblas_zrotg_dev";
        return lblas_zrotg_dev(lease, dev->z[0][0][0], dev->z[1][0][0], dev->d[2][0][0],
                               dev->z[3][0][0]);
    case 76:
        *name = "lblas_srotm";
        return lblas_srotm(lease, 4, dev->s[0][0][0], 1, dev->s[1][0][0], -2, host->s[2][0][0]);
    case 77:
        *name = "lblas_drotm";
        return lblas_drotm(lease, 4, dev->d[0][0][0], -1, dev->d[1][0][0], 2, host->d[2][0][0]);
    case 78:
        *name = "lblas_srotm_dev";
        return lblas_srotm_dev(lease, 4, dev->s[0][0][0], 1, dev->s[1][0][0], -2, dev->s[2][0][0]);
    case 79:
        *name = "lblas_drotm_dev";
        return lblas_drotm_dev(lease, 4, dev->d[0][0][0], -1, dev->d[1][0][0], 2, dev->d[2][0][0]);
    case 80:
        *name = "lblas_srotmg";
        return lblas_srotmg(lease, host->s[0][0][0], host->s[1][0][0], host->s[2][0][0],
                            host->s[3][0][0], host->s[4][0][0]);
    case 81:
        *name = "lblas_drotmg";
        return lblas_drotmg(lease, host->d[0][0][0], host->d[1][0][0], host->d[2][0][0],
                            host->d[3][0][0], host->d[4][0][0]);
    case 82:
        *name = "lblas_srotmg_dev";
        return lblas_srotmg_dev(lease, dev->s[0][0][0], dev->s[1][0][0], dev->s[2][0][0],
                                dev->s[3][0][0], dev->s[4][0][0]);
    case 83:
        *name = "lblas_drotmg_dev";
        return lblas_drotmg_dev(lease, dev->d[0][0][0], dev->d[1][0][0], dev->d[2][0][0],
                                dev->d[3][0][0], dev->d[4][0][0]);
    case 84:
        *name = "lblas_sscal";
        return lblas_sscal(lease, 4, 1.5F, dev->s[0][0][0], 1);
    case 85:
        *name = "lblas_dscal";
        return lblas_dscal(lease, 4, 1.5F, dev->d[0][0][0], 1);
    case 86:
        *name = "lblas_cscal";
        return lblas_cscal(lease, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1);
    case 87:
        *name = "lblas_zscal";
        return lblas_zscal(lease, 4, 1.5F + 0.25F * I, dev->z[0][0][0], 1);
    case 88:
        *name = "lblas_sscal_dev";
        return lblas_sscal_dev(lease, 4,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 1);
    case 89:
        *name = "lblas_dscal_dev";
        return lblas_dscal_dev(lease, 4,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], 1);
    case 90:
        *name = "lblas_cscal_dev";
        return lblas_cscal_dev(lease, 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1);
    case 91:
        *name = "lblas_zscal_dev";
        return lblas_zscal_dev(lease, 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 1);
    case 92:
        *name = "lblas_csscal";
        return lblas_csscal(lease, 4, 1.5F, dev->c[0][0][0], 1);
    case 93:
        *name = "lblas_zdscal";
        return lblas_zdscal(lease, 4, 1.5F, dev->z[0][0][0], 1);
    case 94:
        *name = "lblas_csscal_dev";
        return lblas_csscal_dev(lease, 4,
                                (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                                dev->c[0][0][0], 1);
    case 95:
        *name = "lblas_zdscal_dev";
        return lblas_zdscal_dev(lease, 4,
                                (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                                dev->z[0][0][0], 1);
    case 96:
        *name = "lblas_sswap";
        return lblas_sswap(lease, 4, dev->s[0][0][0], 1, dev->s[1][0][0], -2);
    case 97:
        *name = "lblas_dswap";
        return lblas_dswap(lease, 4, dev->d[0][0][0], -1, dev->d[1][0][0], 2);
    case 98:
        *name = "lblas_cswap";
        return lblas_cswap(lease, 4, dev->c[0][0][0], 1, dev->c[1][0][0], -2);
    case 99:
        *name = "lblas_zswap";
        return lblas_zswap(lease, 4, dev->z[0][0][0], -1, dev->z[1][0][0], 2);
    case 100:
        *name = "lblas_saxpby";
        return lblas_saxpby(lease, 4, 1.5F, dev->s[0][0][0], 1, 2.5F, dev->s[1][0][0], -2);
    case 101:
        *name = "lblas_daxpby";
        return lblas_daxpby(lease, 4, 1.5F, dev->d[0][0][0], -1, 2.5F, dev->d[1][0][0], 2);
    case 102:
        *name = "lblas_caxpby";
        return lblas_caxpby(lease, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, 2.5F + 0.25F * I,
                            dev->c[1][0][0], -2);
    case 103:
        *name = "lblas_zaxpby";
        return lblas_zaxpby(lease, 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, 2.5F + 0.25F * I,
                            dev->z[1][0][0], 2);
    case 104:
        *name = "lblas_saxpby_dev";
        return lblas_saxpby_dev(lease, 4,
                                (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                                dev->s[0][0][0], 1,
                                (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                                dev->s[1][0][0], -2);
    case 105:
        *name = "lblas_daxpby_dev";
        return lblas_daxpby_dev(lease, 4,
                                (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                                dev->d[0][0][0], -1,
                                (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                                dev->d[1][0][0], 2);
    case 106:
        *name = "lblas_caxpby_dev";
        return lblas_caxpby_dev(lease, 4,
                                (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                                (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                                dev->c[PARTS][0][1] + 1}, dev->c[1][0][0], -2);
    case 107:
        *name = "lblas_zaxpby_dev";
        return lblas_zaxpby_dev(lease, 4,
                                (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                                (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                                dev->z[PARTS][0][1] + 1}, dev->z[1][0][0], 2);
    case 108:
        *name = "lblas_shadamard";
        return lblas_shadamard(lease, 4, 1.5F, dev->s[0][0][0], 1, dev->s[1][0][0], -2, 2.5F,
                               dev->s[2][0][0], 3);
    case 109:
        *name = "lblas_dhadamard";
        return lblas_dhadamard(lease, 4, 1.5F, dev->d[0][0][0], -1, dev->d[1][0][0], 2, 2.5F,
                               dev->d[2][0][0], -3);
    case 110:
        *name = "lblas_chadamard";
        return lblas_chadamard(lease, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, dev->c[1][0][0], -2,
                               2.5F + 0.25F * I, dev->c[2][0][0], 3);
    case 111:
        *name = "lblas_zhadamard";
        return lblas_zhadamard(lease, 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, dev->z[1][0][0], 2,
                               2.5F + 0.25F * I, dev->z[2][0][0], -3);
    case 112:
        *name = "lblas_shadamard_dev";
        return lblas_shadamard_dev(lease, 4,
                                   (lblas_sscalar){1.5F, dev->s[PARTS][0][0],
                                                   dev->s[PARTS][0][0] + 1}, dev->s[0][0][0], 1,
                                   dev->s[1][0][0], -2,
                                   (lblas_sscalar){2.5F, dev->s[PARTS][0][1],
                                                   dev->s[PARTS][0][1] + 1}, dev->s[2][0][0], 3);
    case 113:
        *name = "lblas_dhadamard_dev";
        return lblas_dhadamard_dev(lease, 4,
                                   (lblas_dscalar){1.5F, dev->d[PARTS][0][0],
                                                   dev->d[PARTS][0][0] + 1}, dev->d[0][0][0], -1,
                                   dev->d[1][0][0], 2,
                                   (lblas_dscalar){2.5F, dev->d[PARTS][0][1],
                                                   dev->d[PARTS][0][1] + 1}, dev->d[2][0][0], -3);
    case 114:
        *name = "lblas_chadamard_dev";
        return lblas_chadamard_dev(lease, 4,
                                   (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                   dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                                   dev->c[1][0][0], -2,
                                   (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                                   dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 3);
    case 115:
        *name = "lblas_zhadamard_dev";
        return lblas_zhadamard_dev(lease, 4,
                                   (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                   dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                                   dev->z[1][0][0], 2,
                                   (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                                   dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], -3);
    case 116:
        *name = "lblas_saxpy_dot";
        return lblas_saxpy_dot(lease, 4, 1.5F, dev->s[0][0][0], 1, dev->s[1][0][0], -2,
                               dev->s[2][0][0], 3, host->s[3][0][0]);
    case 117:
        *name = "lblas_daxpy_dot";
        return lblas_daxpy_dot(lease, 4, 1.5F, dev->d[0][0][0], -1, dev->d[1][0][0], 2,
                               dev->d[2][0][0], -3, host->d[3][0][0]);
    case 118:
        *name = "lblas_caxpy_dotc";
        return lblas_caxpy_dotc(lease, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, dev->c[1][0][0], -2,
                                dev->c[2][0][0], 3, host->c[3][0][0]);
    case 119:
        *name = "lblas_zaxpy_dotc";
        return lblas_zaxpy_dotc(lease, 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, dev->z[1][0][0], 2,
                                dev->z[2][0][0], -3, host->z[3][0][0]);
    case 120:
        *name = "lblas_saxpy_dot_dev";
        return lblas_saxpy_dot_dev(lease, 4,
                                   (lblas_sscalar){1.5F, dev->s[PARTS][0][0],
                                                   dev->s[PARTS][0][0] + 1}, dev->s[0][0][0], 1,
                                   dev->s[1][0][0], -2, dev->s[2][0][0], 3, dev->s[3][0][0]);
    case 121:
        *name = "lblas_daxpy_dot_dev";
        return lblas_daxpy_dot_dev(lease, 4,
                                   (lblas_dscalar){1.5F, dev->d[PARTS][0][0],
                                                   dev->d[PARTS][0][0] + 1}, dev->d[0][0][0], -1,
                                   dev->d[1][0][0], 2, dev->d[2][0][0], -3, dev->d[3][0][0]);
    case 122:
        *name = "lblas_caxpy_dotc_dev";
        return lblas_caxpy_dotc_dev(lease, 4,
                                    (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                    dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                                    dev->c[1][0][0], -2, dev->c[2][0][0], 3, dev->c[3][0][0]);
    case 123:
        *name = "lblas_zaxpy_dotc_dev";
        return lblas_zaxpy_dotc_dev(lease, 4,
                                    (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                    dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                                    dev->z[1][0][0], 2, dev->z[2][0][0], -3, dev->z[3][0][0]);
    case 124:
        *name = "lblas_saxpy_nrm2";
        return lblas_saxpy_nrm2(lease, 4, 1.5F, dev->s[0][0][0], 1, dev->s[1][0][0], -2,
                                host->s[2][0][0]);
    case 125:
        *name = "lblas_daxpy_nrm2";
        return lblas_daxpy_nrm2(lease, 4, 1.5F, dev->d[0][0][0], -1, dev->d[1][0][0], 2,
                                host->d[2][0][0]);
    case 126:
        *name = "lblas_caxpy_nrm2";
        return lblas_caxpy_nrm2(lease, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, dev->c[1][0][0], -2,
                                host->s[2][0][0]);
    case 127:
        *name = "lblas_zaxpy_nrm2";
        return lblas_zaxpy_nrm2(lease, 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, dev->z[1][0][0], 2,
                                host->d[2][0][0]);
    case 128:
        *name = "lblas_saxpy_nrm2_dev";
        return lblas_saxpy_nrm2_dev(lease, 4,
                                    (lblas_sscalar){1.5F, dev->s[PARTS][0][0],
                                                    dev->s[PARTS][0][0] + 1}, dev->s[0][0][0], 1,
                                    dev->s[1][0][0], -2, dev->s[2][0][0]);
    case 129:
        *name = "lblas_daxpy_nrm2_dev";
        return lblas_daxpy_nrm2_dev(lease, 4,
                                    (lblas_dscalar){1.5F, dev->d[PARTS][0][0],
                                                    dev->d[PARTS][0][0] + 1}, dev->d[0][0][0], -1,
                                    dev->d[1][0][0], 2, dev->d[2][0][0]);
    case 130:
        *name = "lblas_caxpy_nrm2_dev";
        return lblas_caxpy_nrm2_dev(lease, 4,
                                    (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                    dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                                    dev->c[1][0][0], -2, dev->s[2][0][0]);
    case 131:
        *name = "lblas_zaxpy_nrm2_dev";
        return lblas_zaxpy_nrm2_dev(lease, 4,
                                    (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                    dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                                    dev->z[1][0][0], 2, dev->d[2][0][0]);
    case 132:
        *name = "lblas_saxpy2_dot";
        return lblas_saxpy2_dot(lease, 4, 1.5F, dev->s[0][0][0], 1, dev->s[1][0][0], -2,
                                dev->s[2][0][0], 3, dev->s[3][0][0], -1, dev->s[4][0][0], 2,
                                host->s[5][0][0]);
    case 133:
        *name = "lblas_daxpy2_dot";
        return lblas_daxpy2_dot(lease, 4, 1.5F, dev->d[0][0][0], -1, dev->d[1][0][0], 2,
                                dev->d[2][0][0], -3, dev->d[3][0][0], 1, dev->d[4][0][0], -2,
                                host->d[5][0][0]);
    case 134:
        *name = "lblas_caxpy2_dotc";
        return lblas_caxpy2_dotc(lease, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, dev->c[1][0][0],
                                 -2, dev->c[2][0][0], 3, dev->c[3][0][0], -1, dev->c[4][0][0], 2,
                                 host->c[5][0][0]);
    case 135:
        *name = "lblas_zaxpy2_dotc";
        return lblas_zaxpy2_dotc(lease, 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, dev->z[1][0][0],
                                 2, dev->z[2][0][0], -3, dev->z[3][0][0], 1, dev->z[4][0][0], -2,
                                 host->z[5][0][0]);
    case 136:
        *name = "lblas_saxpy2_dot_dev";
        return lblas_saxpy2_dot_dev(lease, 4,
                                    (lblas_sscalar){1.5F, dev->s[PARTS][0][0],
                                                    dev->s[PARTS][0][0] + 1}, dev->s[0][0][0], 1,
                                    dev->s[1][0][0], -2, dev->s[2][0][0], 3, dev->s[3][0][0], -1,
                                    dev->s[4][0][0], 2, dev->s[5][0][0]);
    case 137:
        *name = "lblas_daxpy2_dot_dev";
        return lblas_daxpy2_dot_dev(lease, 4,
                                    (lblas_dscalar){1.5F, dev->d[PARTS][0][0],
                                                    dev->d[PARTS][0][0] + 1}, dev->d[0][0][0], -1,
                                    dev->d[1][0][0], 2, dev->d[2][0][0], -3, dev->d[3][0][0], 1,
                                    dev->d[4][0][0], -2, dev->d[5][0][0]);
    case 138:
        *name = "lblas_caxpy2_dotc_dev";
        return lblas_caxpy2_dotc_dev(lease, 4,
                                     (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                     dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                                     dev->c[1][0][0], -2, dev->c[2][0][0], 3, dev->c[3][0][0], -1,
                                     dev->c[4][0][0], 2, dev->c[5][0][0]);
    case 139:
        *name = "lblas_zaxpy2_dotc_dev";
        return lblas_zaxpy2_dotc_dev(lease, 4,
                                     (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                     dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                                     dev->z[1][0][0], 2, dev->z[2][0][0], -3, dev->z[3][0][0], 1,
                                     dev->z[4][0][0], -2, dev->z[5][0][0]);
    case 140:
        *name = "lblas_snormalize";
        return lblas_snormalize(lease, 4, dev->s[0][0][0], 1, host->s[1][0][0]);
    case 141:
        *name = "lblas_dnormalize";
        return lblas_dnormalize(lease, 4, dev->d[0][0][0], -1, host->d[1][0][0]);
    case 142:
        *name = "lblas_cnormalize";
        return lblas_cnormalize(lease, 4, dev->c[0][0][0], 1, host->s[1][0][0]);
    case 143:
        *name = "lblas_znormalize";
        return lblas_znormalize(lease, 4, dev->z[0][0][0], -1, host->d[1][0][0]);
    case 144:
        *name = "lblas_snormalize_dev";
        return lblas_snormalize_dev(lease, 4, dev->s[0][0][0], 1, dev->s[1][0][0]);
    case 145:
        *name = "lblas_dnormalize_dev";
        return lblas_dnormalize_dev(lease, 4, dev->d[0][0][0], -1, dev->d[1][0][0]);
    case 146:
        *name = "lblas_cnormalize_dev";
        return lblas_cnormalize_dev(lease, 4, dev->c[0][0][0], 1, dev->s[1][0][0]);
    case 147:
        *name = "lblas_znormalize_dev";
        return lblas_znormalize_dev(lease, 4, dev->z[0][0][0], -1, dev->d[1][0][0]);
    case 148:
        *name = "lblas_sgemv";
        return lblas_sgemv(lease, 'N', 3, 4, 1.5F, dev->s[0][0][0], 10, dev->s[1][0][0], -2, 2.5F,
                           dev->s[2][0][0], 3);
    case 149:
        *name = "lblas_dgemv";
        return lblas_dgemv(lease, 'T', 3, 4, 1.5F, dev->d[0][0][0], 10, dev->d[1][0][0], 2, 2.5F,
                           dev->d[2][0][0], -3);
    case 150:
        *name = "lblas_cgemv";
        return lblas_cgemv(lease, 'C', 3, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 10, dev->c[1][0][0],
                           -2, 2.5F + 0.25F * I, dev->c[2][0][0], 3);
    case 151:
        *name = "lblas_zgemv";
        return lblas_zgemv(lease, 'N', 3, 4, 1.5F + 0.25F * I, dev->z[0][0][0], 10, dev->z[1][0][0],
                           2, 2.5F + 0.25F * I, dev->z[2][0][0], -3);
    case 152:
        *name = "lblas_sgemv_dev";
        return lblas_sgemv_dev(lease, 'T', 3, 4,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 10, dev->s[1][0][0], -2,
                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                               dev->s[2][0][0], 3);
    case 153:
        *name = "lblas_dgemv_dev";
        return lblas_dgemv_dev(lease, 'C', 3, 4,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], 10, dev->d[1][0][0], 2,
                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                               dev->d[2][0][0], -3);
    case 154:
        *name = "lblas_cgemv_dev";
        return lblas_cgemv_dev(lease, 'N', 3, 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               dev->c[1][0][0], -2,
                               (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                               dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 3);
    case 155:
        *name = "lblas_zgemv_dev";
        return lblas_zgemv_dev(lease, 'T', 3, 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               dev->z[1][0][0], 2,
                               (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                               dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], -3);
    case 156:
        *name = "lblas_sgemv_strided_batched";
        return lblas_sgemv_strided_batched(lease, 'N', 3, 4, 1.5F, dev->s[0][0][0], 10, 100,
                                           dev->s[1][0][0], -2, 200, 2.5F, dev->s[2][0][0], 3, 300,
                                           2);
    case 157:
        *name = "lblas_dgemv_strided_batched";
        return lblas_dgemv_strided_batched(lease, 'T', 3, 4, 1.5F, dev->d[0][0][0], 10, 100,
                                           dev->d[1][0][0], 2, 200, 2.5F, dev->d[2][0][0], -3, 300,
                                           2);
    case 158:
        *name = "lblas_cgemv_strided_batched";
        return lblas_cgemv_strided_batched(lease, 'C', 3, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                                           100, dev->c[1][0][0], -2, 200, 2.5F + 0.25F * I,
                                           dev->c[2][0][0], 3, 300, 2);
    case 159:
        *name = "lblas_zgemv_strided_batched";
        return lblas_zgemv_strided_batched(lease, 'N', 3, 4, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                                           100, dev->z[1][0][0], 2, 200, 2.5F + 0.25F * I,
                                           dev->z[2][0][0], -3, 300, 2);
    case 160:
        *name = "lblas_sgemv_strided_batched_dev";
        return lblas_sgemv_strided_batched_dev(lease, 'T', 3, 4,
                                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0],
                dev->s[PARTS][0][0] + 1}, dev->s[0][0][0], 10, 100, dev->s[1][0][0], -2, 200,
                                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1],
                dev->s[PARTS][0][1] + 1}, dev->s[2][0][0], 3, 300, 2);
    case 161:
        *name = "lblas_dgemv_strided_batched_dev";
        return lblas_dgemv_strided_batched_dev(lease, 'C', 3, 4,
                                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0],
                dev->d[PARTS][0][0] + 1}, dev->d[0][0][0], 10, 100, dev->d[1][0][0], 2, 200,
                                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1],
                dev->d[PARTS][0][1] + 1}, dev->d[2][0][0], -3, 300, 2);
    case 162:
        *name = "lblas_cgemv_strided_batched_dev";
        return lblas_cgemv_strided_batched_dev(lease, 'N', 3, 4,
                                               (lblas_cscalar){1.5F + 0.25F * I,
                dev->c[PARTS][0][0], dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10, 100,
                                               dev->c[1][0][0], -2, 200,
                                               (lblas_cscalar){2.5F + 0.25F * I,
                dev->c[PARTS][0][1], dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 3, 300, 2);
    case 163:
        *name = "lblas_zgemv_strided_batched_dev";
        return lblas_zgemv_strided_batched_dev(lease, 'T', 3, 4,
                                               (lblas_zscalar){1.5F + 0.25F * I,
                dev->z[PARTS][0][0], dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10, 100,
                                               dev->z[1][0][0], 2, 200,
                                               (lblas_zscalar){2.5F + 0.25F * I,
                dev->z[PARTS][0][1], dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], -3, 300, 2);
    case 164:
        *name = "lblas_sgemv_batched";
        return lblas_sgemv_batched(lease, 'N', 3, 4, 1.5F, (void *)host->s_table[0], 10,
                                   (void *)host->s_table[1], -2, 2.5F, (void *)host->s_table[2], 3,
                                   2);
    case 165:
        *name = "lblas_dgemv_batched";
        return lblas_dgemv_batched(lease, 'T', 3, 4, 1.5F, (void *)host->d_table[0], 10,
                                   (void *)host->d_table[1], 2, 2.5F, (void *)host->d_table[2], -3,
                                   2);
    case 166:
        *name = "lblas_cgemv_batched";
        return lblas_cgemv_batched(lease, 'C', 3, 4, 1.5F + 0.25F * I, (void *)host->c_table[0], 10,
                                   (void *)host->c_table[1], -2, 2.5F + 0.25F * I,
                                   (void *)host->c_table[2], 3, 2);
    case 167:
        *name = "lblas_zgemv_batched";
        return lblas_zgemv_batched(lease, 'N', 3, 4, 1.5F + 0.25F * I, (void *)host->z_table[0], 10,
                                   (void *)host->z_table[1], 2, 2.5F + 0.25F * I,
                                   (void *)host->z_table[2], -3, 2);
    case 168:
        *name = "lblas_sgemv_batched_dev";
        return lblas_sgemv_batched_dev(lease, 'T', 3, 4,
                                       (lblas_sscalar){1.5F, dev->s[PARTS][0][0],
                                                       dev->s[PARTS][0][0] + 1},
                                       (void *)dev->s_table[0], 10, (void *)dev->s_table[1], -2,
                                       (lblas_sscalar){2.5F, dev->s[PARTS][0][1],
                                                       dev->s[PARTS][0][1] + 1},
                                       (void *)dev->s_table[2], 3, 2);
    case 169:
        *name = "lblas_dgemv_batched_dev";
        return lblas_dgemv_batched_dev(lease, 'C', 3, 4,
                                       (lblas_dscalar){1.5F, dev->d[PARTS][0][0],
                                                       dev->d[PARTS][0][0] + 1},
                                       (void *)dev->d_table[0], 10, (void *)dev->d_table[1], 2,
                                       (lblas_dscalar){2.5F, dev->d[PARTS][0][1],
                                                       dev->d[PARTS][0][1] + 1},
                                       (void *)dev->d_table[2], -3, 2);
    case 170:
        *name = "lblas_cgemv_batched_dev";
        return lblas_cgemv_batched_dev(lease, 'N', 3, 4,
                                       (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                       dev->c[PARTS][0][0] + 1},
                                       (void *)dev->c_table[0], 10, (void *)dev->c_table[1], -2,
                                       (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                                       dev->c[PARTS][0][1] + 1},
                                       (void *)dev->c_table[2], 3, 2);
    case 171:
        *name = "lblas_zgemv_batched_dev";
        return lblas_zgemv_batched_dev(lease, 'T', 3, 4,
                                       (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                       dev->z[PARTS][0][0] + 1},
                                       (void *)dev->z_table[0], 10, (void *)dev->z_table[1], 2,
                                       (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                                       dev->z[PARTS][0][1] + 1},
                                       (void *)dev->z_table[2], -3, 2);
    case 172:
        *name = "lblas_sgbmv";
        return lblas_sgbmv(lease, 'N', 3, 4, 1, 2, 1.5F, dev->s[0][0][0], 10, dev->s[1][0][0], -2,
                           2.5F, dev->s[2][0][0], 3);
    case 173:
        *name = "lblas_dgbmv";
        return lblas_dgbmv(lease, 'T', 3, 4, 1, 2, 1.5F, dev->d[0][0][0], 10, dev->d[1][0][0], 2,
                           2.5F, dev->d[2][0][0], -3);
    case 174:
        *name = "lblas_cgbmv";
        return lblas_cgbmv(lease, 'C', 3, 4, 1, 2, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                           dev->c[1][0][0], -2, 2.5F + 0.25F * I, dev->c[2][0][0], 3);
    case 175:
        *name = "lblas_zgbmv";
        return lblas_zgbmv(lease, 'N', 3, 4, 1, 2, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                           dev->z[1][0][0], 2, 2.5F + 0.25F * I, dev->z[2][0][0], -3);
    case 176:
        *name = "lblas_sgbmv_dev";
        return lblas_sgbmv_dev(lease, 'T', 3, 4, 1, 2,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 10, dev->s[1][0][0], -2,
                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                               dev->s[2][0][0], 3);
    case 177:
        *name = "lblas_dgbmv_dev";
        return lblas_dgbmv_dev(lease, 'C', 3, 4, 1, 2,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], 10, dev->d[1][0][0], 2,
                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                               dev->d[2][0][0], -3);
    case 178:
        *name = "lblas_cgbmv_dev";
        return lblas_cgbmv_dev(lease, 'N', 3, 4, 1, 2,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               dev->c[1][0][0], -2,
                               (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                               dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 3);
    case 179:
        *name = "lblas_zgbmv_dev";
        return lblas_zgbmv_dev(lease, 'T', 3, 4, 1, 2,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               dev->z[1][0][0], 2,
                               (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                               dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], -3);
    case 180:
        *name = "lblas_sger";
        return lblas_sger(lease, 3, 4, 1.5F, dev->s[0][0][0], 1, dev->s[1][0][0], -2,
                          dev->s[2][0][0], 30);
    case 181:
        *name = "lblas_dger";
        return lblas_dger(lease, 3, 4, 1.5F, dev->d[0][0][0], -1, dev->d[1][0][0], 2,
                          dev->d[2][0][0], 30);
    case 182:
        *name = "lblas_sger_dev";
        return lblas_sger_dev(lease, 3, 4,
                              (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                              dev->s[0][0][0], 1, dev->s[1][0][0], -2, dev->s[2][0][0], 30);
    case 183:
        *name = "lblas_dger_dev";
        return lblas_dger_dev(lease, 3, 4,
                              (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                              dev->d[0][0][0], -1, dev->d[1][0][0], 2, dev->d[2][0][0], 30);
    case 184:
        *name = "lblas_cgeru";
        return lblas_cgeru(lease, 3, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, dev->c[1][0][0], -2,
                           dev->c[2][0][0], 30);
    case 185:
        *name = "lblas_zgeru";
        return lblas_zgeru(lease, 3, 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, dev->z[1][0][0], 2,
                           dev->z[2][0][0], 30);
    case 186:
        *name = "lblas_cgeru_dev";
        return lblas_cgeru_dev(lease, 3, 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                               dev->c[1][0][0], -2, dev->c[2][0][0], 30);
    case 187:
        *name = "lblas_zgeru_dev";
        return lblas_zgeru_dev(lease, 3, 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                               dev->z[1][0][0], 2, dev->z[2][0][0], 30);
    case 188:
        *name = "lblas_cgerc";
        return lblas_cgerc(lease, 3, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, dev->c[1][0][0], -2,
                           dev->c[2][0][0], 30);
    case 189:
        *name = "lblas_zgerc";
        return lblas_zgerc(lease, 3, 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, dev->z[1][0][0], 2,
                           dev->z[2][0][0], 30);
    case 190:
        *name = "lblas_cgerc_dev";
        return lblas_cgerc_dev(lease, 3, 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                               dev->c[1][0][0], -2, dev->c[2][0][0], 30);
    case 191:
        *name = "lblas_zgerc_dev";
        return lblas_zgerc_dev(lease, 3, 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                               dev->z[1][0][0], 2, dev->z[2][0][0], 30);
    case 192:
        *name = "lblas_ssymv";
        return lblas_ssymv(lease, 'L', 4, 1.5F, dev->s[0][0][0], 10, dev->s[1][0][0], -2, 2.5F,
                           dev->s[2][0][0], 3);
    case 193:
        *name = "lblas_dsymv";
        return lblas_dsymv(lease, 'U', 4, 1.5F, dev->d[0][0][0], 10, dev->d[1][0][0], 2, 2.5F,
                           dev->d[2][0][0], -3);
    case 194:
        *name = "lblas_csymv";
        return lblas_csymv(lease, 'L', 4, 1.5F + 0.25F * I, dev->c[0][0][0], 10, dev->c[1][0][0],
                           -2, 2.5F + 0.25F * I, dev->c[2][0][0], 3);
    case 195:
        *name = "lblas_zsymv";
        return lblas_zsymv(lease, 'U', 4, 1.5F + 0.25F * I, dev->z[0][0][0], 10, dev->z[1][0][0], 2,
                           2.5F + 0.25F * I, dev->z[2][0][0], -3);
    case 196:
        *name = "lblas_ssymv_dev";
        return lblas_ssymv_dev(lease, 'L', 4,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 10, dev->s[1][0][0], -2,
                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                               dev->s[2][0][0], 3);
    case 197:
        *name = "lblas_dsymv_dev";
        return lblas_dsymv_dev(lease, 'U', 4,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], 10, dev->d[1][0][0], 2,
                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                               dev->d[2][0][0], -3);
    case 198:
        *name = "lblas_csymv_dev";
        return lblas_csymv_dev(lease, 'L', 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               dev->c[1][0][0], -2,
                               (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                               dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 3);
    case 199:
        *name = "lblas_zsymv_dev";
        return lblas_zsymv_dev(lease, 'U', 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               dev->z[1][0][0], 2,
                               (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                               dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], -3);
    case 200:
        *name = "lblas_chemv";
        return lblas_chemv(lease, 'L', 4, 1.5F + 0.25F * I, dev->c[0][0][0], 10, dev->c[1][0][0],
                           -2, 2.5F + 0.25F * I, dev->c[2][0][0], 3);
    case 201:
        *name = "lblas_zhemv";
        return lblas_zhemv(lease, 'U', 4, 1.5F + 0.25F * I, dev->z[0][0][0], 10, dev->z[1][0][0], 2,
                           2.5F + 0.25F * I, dev->z[2][0][0], -3);
    case 202:
        *name = "lblas_chemv_dev";
        return lblas_chemv_dev(lease, 'L', 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               dev->c[1][0][0], -2,
                               (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                               dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 3);
    case 203:
        *name = "lblas_zhemv_dev";
        return lblas_zhemv_dev(lease, 'U', 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               dev->z[1][0][0], 2,
                               (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                               dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], -3);
    case 204:
        *name = "lblas_ssbmv";
        return lblas_ssbmv(lease, 'L', 4, 2, 1.5F, dev->s[0][0][0], 10, dev->s[1][0][0], -2, 2.5F,
                           dev->s[2][0][0], 3);
    case 205:
        *name = "lblas_dsbmv";
        return lblas_dsbmv(lease, 'U', 4, 2, 1.5F, dev->d[0][0][0], 10, dev->d[1][0][0], 2, 2.5F,
                           dev->d[2][0][0], -3);
    case 206:
        *name = "lblas_ssbmv_dev";
        return lblas_ssbmv_dev(lease, 'L', 4, 2,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 10, dev->s[1][0][0], -2,
                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                               dev->s[2][0][0], 3);
    case 207:
        *name = "lblas_dsbmv_dev";
        return lblas_dsbmv_dev(lease, 'U', 4, 2,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], 10, dev->d[1][0][0], 2,
                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                               dev->d[2][0][0], -3);
    case 208:
        *name = "lblas_chbmv";
        return lblas_chbmv(lease, 'L', 4, 2, 1.5F + 0.25F * I, dev->c[0][0][0], 10, dev->c[1][0][0],
                           -2, 2.5F + 0.25F * I, dev->c[2][0][0], 3);
    case 209:
        *name = "lblas_zhbmv";
        return lblas_zhbmv(lease, 'U', 4, 2, 1.5F + 0.25F * I, dev->z[0][0][0], 10, dev->z[1][0][0],
                           2, 2.5F + 0.25F * I, dev->z[2][0][0], -3);
    case 210:
        *name = "lblas_chbmv_dev";
        return lblas_chbmv_dev(lease, 'L', 4, 2,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               dev->c[1][0][0], -2,
                               (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                               dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 3);
    case 211:
        *name = "lblas_zhbmv_dev";
        return lblas_zhbmv_dev(lease, 'U', 4, 2,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               dev->z[1][0][0], 2,
                               (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                               dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], -3);
    case 212:
        *name = "lblas_sspmv";
        return lblas_sspmv(lease, 'L', 4, 1.5F, dev->s[0][0][0], dev->s[1][0][0], -2, 2.5F,
                           dev->s[2][0][0], 3);
    case 213:
        *name = "lblas_dspmv";
        return lblas_dspmv(lease, 'U', 4, 1.5F, dev->d[0][0][0], dev->d[1][0][0], 2, 2.5F,
                           dev->d[2][0][0], -3);
    case 214:
        *name = "lblas_sspmv_dev";
        return lblas_sspmv_dev(lease, 'L', 4,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], dev->s[1][0][0], -2,
                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                               dev->s[2][0][0], 3);
    case 215:
        *name = "lblas_dspmv_dev";
        return lblas_dspmv_dev(lease, 'U', 4,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], dev->d[1][0][0], 2,
                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                               dev->d[2][0][0], -3);
    case 216:
        *name = "lblas_chpmv";
        return lblas_chpmv(lease, 'L', 4, 1.5F + 0.25F * I, dev->c[0][0][0], dev->c[1][0][0], -2,
                           2.5F + 0.25F * I, dev->c[2][0][0], 3);
    case 217:
        *name = "lblas_zhpmv";
        return lblas_zhpmv(lease, 'U', 4, 1.5F + 0.25F * I, dev->z[0][0][0], dev->z[1][0][0], 2,
                           2.5F + 0.25F * I, dev->z[2][0][0], -3);
    case 218:
        *name = "lblas_chpmv_dev";
        return lblas_chpmv_dev(lease, 'L', 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0],
                               dev->c[1][0][0], -2,
                               (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                               dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 3);
    case 219:
        *name = "lblas_zhpmv_dev";
        return lblas_zhpmv_dev(lease, 'U', 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0],
                               dev->z[1][0][0], 2,
                               (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                               dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], -3);
    case 220:
        *name = "lblas_ssyr";
        return lblas_ssyr(lease, 'L', 4, 1.5F, dev->s[0][0][0], 1, dev->s[1][0][0], 20);
    case 221:
        *name = "lblas_dsyr";
        return lblas_dsyr(lease, 'U', 4, 1.5F, dev->d[0][0][0], -1, dev->d[1][0][0], 20);
    case 222:
        *name = "lblas_csyr";
        return lblas_csyr(lease, 'L', 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, dev->c[1][0][0], 20);
    case 223:
        *name = "lblas_zsyr";
        return lblas_zsyr(lease, 'U', 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, dev->z[1][0][0],
                          20);
    case 224:
        *name = "lblas_ssyr_dev";
        return lblas_ssyr_dev(lease, 'L', 4,
                              (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                              dev->s[0][0][0], 1, dev->s[1][0][0], 20);
    case 225:
        *name = "lblas_dsyr_dev";
        return lblas_dsyr_dev(lease, 'U', 4,
                              (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                              dev->d[0][0][0], -1, dev->d[1][0][0], 20);
    case 226:
        *name = "lblas_csyr_dev";
        return lblas_csyr_dev(lease, 'L', 4,
                              (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                              dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                              dev->c[1][0][0], 20);
    case 227:
        *name = "lblas_zsyr_dev";
        return lblas_zsyr_dev(lease, 'U', 4,
                              (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                              dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                              dev->z[1][0][0], 20);
    case 228:
        *name = "lblas_cher";
        return lblas_cher(lease, 'L', 4, 1.5F, dev->c[0][0][0], 1, dev->c[1][0][0], 20);
    case 229:
        *name = "lblas_zher";
        return lblas_zher(lease, 'U', 4, 1.5F, dev->z[0][0][0], -1, dev->z[1][0][0], 20);
    case 230:
        *name = "lblas_cher_dev";
        return lblas_cher_dev(lease, 'L', 4,
                              (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                              dev->c[0][0][0], 1, dev->c[1][0][0], 20);
    case 231:
        *name = "lblas_zher_dev";
        return lblas_zher_dev(lease, 'U', 4,
                              (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                              dev->z[0][0][0], -1, dev->z[1][0][0], 20);
    case 232:
        *name = "lblas_sspr";
        return lblas_sspr(lease, 'L', 4, 1.5F, dev->s[0][0][0], 1, dev->s[1][0][0]);
    case 233:
        *name = "lblas_dspr";
        return lblas_dspr(lease, 'U', 4, 1.5F, dev->d[0][0][0], -1, dev->d[1][0][0]);
    case 234:
        *name = "lblas_sspr_dev";
        return lblas_sspr_dev(lease, 'L', 4,
                              (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                              dev->s[0][0][0], 1, dev->s[1][0][0]);
    case 235:
        *name = "lblas_dspr_dev";
        return lblas_dspr_dev(lease, 'U', 4,
                              (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                              dev->d[0][0][0], -1, dev->d[1][0][0]);
    case 236:
        *name = "lblas_chpr";
        return lblas_chpr(lease, 'L', 4, 1.5F, dev->c[0][0][0], 1, dev->c[1][0][0]);
    case 237:
        *name = "lblas_zhpr";
        return lblas_zhpr(lease, 'U', 4, 1.5F, dev->z[0][0][0], -1, dev->z[1][0][0]);
    case 238:
        *name = "lblas_chpr_dev";
        return lblas_chpr_dev(lease, 'L', 4,
                              (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                              dev->c[0][0][0], 1, dev->c[1][0][0]);
    case 239:
        *name = "lblas_zhpr_dev";
        return lblas_zhpr_dev(lease, 'U', 4,
                              (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                              dev->z[0][0][0], -1, dev->z[1][0][0]);
    case 240:
        *name = "lblas_ssyr2";
        return lblas_ssyr2(lease, 'L', 4, 1.5F, dev->s[0][0][0], 1, dev->s[1][0][0], -2,
                           dev->s[2][0][0], 30);
    case 241:
        *name = "lblas_dsyr2";
        return lblas_dsyr2(lease, 'U', 4, 1.5F, dev->d[0][0][0], -1, dev->d[1][0][0], 2,
                           dev->d[2][0][0], 30);
    case 242:
        *name = "lblas_csyr2";
        return lblas_csyr2(lease, 'L', 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, dev->c[1][0][0], -2,
                           dev->c[2][0][0], 30);
    case 243:
        *name = "lblas_zsyr2";
        return lblas_zsyr2(lease, 'U', 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, dev->z[1][0][0], 2,
                           dev->z[2][0][0], 30);
    case 244:
        *name = "lblas_ssyr2_dev";
        return lblas_ssyr2_dev(lease, 'L', 4,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 1, dev->s[1][0][0], -2, dev->s[2][0][0], 30);
    case 245:
        *name = "lblas_dsyr2_dev";
        return lblas_dsyr2_dev(lease, 'U', 4,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], -1, dev->d[1][0][0], 2, dev->d[2][0][0], 30);
    case 246:
        *name = "lblas_csyr2_dev";
        return lblas_csyr2_dev(lease, 'L', 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                               dev->c[1][0][0], -2, dev->c[2][0][0], 30);
    case 247:
        *name = "lblas_zsyr2_dev";
        return lblas_zsyr2_dev(lease, 'U', 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                               dev->z[1][0][0], 2, dev->z[2][0][0], 30);
    case 248:
        *name = "lblas_cher2";
        return lblas_cher2(lease, 'L', 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, dev->c[1][0][0], -2,
                           dev->c[2][0][0], 30);
    case 249:
        *name = "lblas_zher2";
        return lblas_zher2(lease, 'U', 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, dev->z[1][0][0], 2,
                           dev->z[2][0][0], 30);
    case 250:
        *name = "lblas_cher2_dev";
        return lblas_cher2_dev(lease, 'L', 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                               dev->c[1][0][0], -2, dev->c[2][0][0], 30);
    case 251:
        *name = "lblas_zher2_dev";
        return lblas_zher2_dev(lease, 'U', 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                               dev->z[1][0][0], 2, dev->z[2][0][0], 30);
    case 252:
        *name = "lblas_sspr2";
        return lblas_sspr2(lease, 'L', 4, 1.5F, dev->s[0][0][0], 1, dev->s[1][0][0], -2,
                           dev->s[2][0][0]);
    case 253:
        *name = "lblas_dspr2";
        return lblas_dspr2(lease, 'U', 4, 1.5F, dev->d[0][0][0], -1, dev->d[1][0][0], 2,
                           dev->d[2][0][0]);
    case 254:
        *name = "lblas_sspr2_dev";
        return lblas_sspr2_dev(lease, 'L', 4,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 1, dev->s[1][0][0], -2, dev->s[2][0][0]);
    case 255:
        *name = "lblas_dspr2_dev";
        return lblas_dspr2_dev(lease, 'U', 4,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], -1, dev->d[1][0][0], 2, dev->d[2][0][0]);
    case 256:
        *name = "lblas_chpr2";
        return lblas_chpr2(lease, 'L', 4, 1.5F + 0.25F * I, dev->c[0][0][0], 1, dev->c[1][0][0], -2,
                           dev->c[2][0][0]);
    case 257:
        *name = "lblas_zhpr2";
        return lblas_zhpr2(lease, 'U', 4, 1.5F + 0.25F * I, dev->z[0][0][0], -1, dev->z[1][0][0], 2,
                           dev->z[2][0][0]);
    case 258:
        *name = "lblas_chpr2_dev";
        return lblas_chpr2_dev(lease, 'L', 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 1,
                               dev->c[1][0][0], -2, dev->c[2][0][0]);
    case 259:
        *name = "lblas_zhpr2_dev";
        return lblas_zhpr2_dev(lease, 'U', 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], -1,
                               dev->z[1][0][0], 2, dev->z[2][0][0]);
    case 260:
        *name = "lblas_strmv";
        return lblas_strmv(lease, 'L', 'T', 'N', 4, dev->s[0][0][0], 10, dev->s[1][0][0], -2);
    case 261:
        *name = "lblas_dtrmv";
        return lblas_dtrmv(lease, 'U', 'C', 'U', 4, dev->d[0][0][0], 10, dev->d[1][0][0], 2);
    case 262:
        *name = "lblas_ctrmv";
        return lblas_ctrmv(lease, 'L', 'N', 'N', 4, dev->c[0][0][0], 10, dev->c[1][0][0], -2);
    case 263:
        *name = "lblas_ztrmv";
        return lblas_ztrmv(lease, 'U', 'T', 'U', 4, dev->z[0][0][0], 10, dev->z[1][0][0], 2);
    case 264:
        *name = "lblas_stbmv";
        return lblas_stbmv(lease, 'L', 'T', 'N', 4, 2, dev->s[0][0][0], 10, dev->s[1][0][0], -2);
    case 265:
        *name = "lblas_dtbmv";
        return lblas_dtbmv(lease, 'U', 'C', 'U', 4, 2, dev->d[0][0][0], 10, dev->d[1][0][0], 2);
    case 266:
        *name = "lblas_ctbmv";
        return lblas_ctbmv(lease, 'L', 'N', 'N', 4, 2, dev->c[0][0][0], 10, dev->c[1][0][0], -2);
    case 267:
        *name = "lblas_ztbmv";
        return lblas_ztbmv(lease, 'U', 'T', 'U', 4, 2, dev->z[0][0][0], 10, dev->z[1][0][0], 2);
    case 268:
        *name = "lblas_stpmv";
        return lblas_stpmv(lease, 'L', 'T', 'N', 4, dev->s[0][0][0], dev->s[1][0][0], -2);
    case 269:
        *name = "lblas_dtpmv";
        return lblas_dtpmv(lease, 'U', 'C', 'U', 4, dev->d[0][0][0], dev->d[1][0][0], 2);
    case 270:
        *name = "lblas_ctpmv";
        return lblas_ctpmv(lease, 'L', 'N', 'N', 4, dev->c[0][0][0], dev->c[1][0][0], -2);
    case 271:
        *name = "lblas_ztpmv";
        return lblas_ztpmv(lease, 'U', 'T', 'U', 4, dev->z[0][0][0], dev->z[1][0][0], 2);
    case 272:
        *name = "lblas_strsv";
        return lblas_strsv(lease, 'L', 'T', 'N', 4, dev->s[0][0][0], 10, dev->s[1][0][0], -2);
    case 273:
        *name = "lblas_dtrsv";
        return lblas_dtrsv(lease, 'U', 'C', 'U', 4, dev->d[0][0][0], 10, dev->d[1][0][0], 2);
    case 274:
        *name = "lblas_ctrsv";
        return lblas_ctrsv(lease, 'L', 'N', 'N', 4, dev->c[0][0][0], 10, dev->c[1][0][0], -2);
    case 275:
        *name = "lblas_ztrsv";
        return lblas_ztrsv(lease, 'U', 'T', 'U', 4, dev->z[0][0][0], 10, dev->z[1][0][0], 2);
    case 276:
        *name = "lblas_stbsv";
        return lblas_stbsv(lease, 'L', 'T', 'N', 4, 2, dev->s[0][0][0], 10, dev->s[1][0][0], -2);
    case 277:
        *name = "lblas_dtbsv";
        return lblas_dtbsv(lease, 'U', 'C', 'U', 4, 2, dev->d[0][0][0], 10, dev->d[1][0][0], 2);
    case 278:
        *name = "lblas_ctbsv";
        return lblas_ctbsv(lease, 'L', 'N', 'N', 4, 2, dev->c[0][0][0], 10, dev->c[1][0][0], -2);
    case 279:
        *name = "lblas_ztbsv";
        return lblas_ztbsv(lease, 'U', 'T', 'U', 4, 2, dev->z[0][0][0], 10, dev->z[1][0][0], 2);
    case 280:
        *name = "lblas_stpsv";
        return lblas_stpsv(lease, 'L', 'T', 'N', 4, dev->s[0][0][0], dev->s[1][0][0], -2);
    case 281:
        *name = "lblas_dtpsv";
        return lblas_dtpsv(lease, 'U', 'C', 'U', 4, dev->d[0][0][0], dev->d[1][0][0], 2);
    case 282:
        *name = "lblas_ctpsv";
        return lblas_ctpsv(lease, 'L', 'N', 'N', 4, dev->c[0][0][0], dev->c[1][0][0], -2);
    case 283:
        *name = "lblas_ztpsv";
        return lblas_ztpsv(lease, 'U', 'T', 'U', 4, dev->z[0][0][0], dev->z[1][0][0], 2);
    case 284:
        *name = "lblas_sgemm";
        return lblas_sgemm(lease, 'N', 'T', 3, 4, 2, 1.5F, dev->s[0][0][0], 10, dev->s[1][0][0], 20,
                           2.5F, dev->s[2][0][0], 30);
    case 285:
        *name = "lblas_dgemm";
        return lblas_dgemm(lease, 'T', 'C', 3, 4, 2, 1.5F, dev->d[0][0][0], 10, dev->d[1][0][0], 20,
                           2.5F, dev->d[2][0][0], 30);
    case 286:
        *name = "lblas_cgemm";
        return lblas_cgemm(lease, 'C', 'N', 3, 4, 2, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                           dev->c[1][0][0], 20, 2.5F + 0.25F * I, dev->c[2][0][0], 30);
    case 287:
        *name = "lblas_zgemm";
        return lblas_zgemm(lease, 'N', 'T', 3, 4, 2, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                           dev->z[1][0][0], 20, 2.5F + 0.25F * I, dev->z[2][0][0], 30);
    case 288:
        *name = "lblas_sgemm_dev";
        return lblas_sgemm_dev(lease, 'T', 'C', 3, 4, 2,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 10, dev->s[1][0][0], 20,
                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                               dev->s[2][0][0], 30);
    case 289:
        *name = "lblas_dgemm_dev";
        return lblas_dgemm_dev(lease, 'C', 'N', 3, 4, 2,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], 10, dev->d[1][0][0], 20,
                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                               dev->d[2][0][0], 30);
    case 290:
        *name = "lblas_cgemm_dev";
        return lblas_cgemm_dev(lease, 'N', 'T', 3, 4, 2,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               dev->c[1][0][0], 20,
                               (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                               dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 30);
    case 291:
        *name = "lblas_zgemm_dev";
        return lblas_zgemm_dev(lease, 'T', 'C', 3, 4, 2,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               dev->z[1][0][0], 20,
                               (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                               dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], 30);
    case 292:
        *name = "lblas_sgemm_grouped";
        return lblas_sgemm_grouped(lease, 1,
                                   &(lblas_sgemm_problem){'C', 'N', 3, 4, 2, 1.5F, dev->s[0][0][0],
                                                          10, dev->s[1][0][0], 20, 2.5F,
                                                          dev->s[2][0][0], 30});
    case 293:
        *name = "lblas_dgemm_grouped";
        return lblas_dgemm_grouped(lease, 1,
                                   &(lblas_dgemm_problem){'N', 'T', 3, 4, 2, 1.5F, dev->d[0][0][0],
                                                          10, dev->d[1][0][0], 20, 2.5F,
                                                          dev->d[2][0][0], 30});
    case 294:
        *name = "lblas_cgemm_grouped";
        return lblas_cgemm_grouped(lease, 1,
                                   &(lblas_cgemm_problem){'T', 'C', 3, 4, 2, 1.5F + 0.25F * I,
                                                          dev->c[0][0][0], 10, dev->c[1][0][0], 20,
                                                          2.5F + 0.25F * I, dev->c[2][0][0], 30});
    case 295:
        *name = "lblas_zgemm_grouped";
        return lblas_zgemm_grouped(lease, 1,
                                   &(lblas_zgemm_problem){'C', 'N', 3, 4, 2, 1.5F + 0.25F * I,
                                                          dev->z[0][0][0], 10, dev->z[1][0][0], 20,
                                                          2.5F + 0.25F * I, dev->z[2][0][0], 30});
    case 296:
        *name = "lblas_sgemm_strided_batched";
        return lblas_sgemm_strided_batched(lease, 'N', 'T', 3, 4, 2, 1.5F, dev->s[0][0][0], 10, 100,
                                           dev->s[1][0][0], 20, 200, 2.5F, dev->s[2][0][0], 30, 300,
                                           2);
    case 297:
        *name = "lblas_dgemm_strided_batched";
        return lblas_dgemm_strided_batched(lease, 'T', 'C', 3, 4, 2, 1.5F, dev->d[0][0][0], 10, 100,
                                           dev->d[1][0][0], 20, 200, 2.5F, dev->d[2][0][0], 30, 300,
                                           2);
    case 298:
        *name = "lblas_cgemm_strided_batched";
        return lblas_cgemm_strided_batched(lease, 'C', 'N', 3, 4, 2, 1.5F + 0.25F * I,
                                           dev->c[0][0][0], 10, 100, dev->c[1][0][0], 20, 200,
                                           2.5F + 0.25F * I, dev->c[2][0][0], 30, 300, 2);
    case 299:
        *name = "lblas_zgemm_strided_batched";
        return lblas_zgemm_strided_batched(lease, 'N', 'T', 3, 4, 2, 1.5F + 0.25F * I,
                                           dev->z[0][0][0], 10, 100, dev->z[1][0][0], 20, 200,
                                           2.5F + 0.25F * I, dev->z[2][0][0], 30, 300, 2);
    case 300:
        *name = "lblas_sgemm_strided_batched_dev";
        return lblas_sgemm_strided_batched_dev(lease, 'T', 'C', 3, 4, 2,
                                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0],
                dev->s[PARTS][0][0] + 1}, dev->s[0][0][0], 10, 100, dev->s[1][0][0], 20, 200,
                                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1],
                dev->s[PARTS][0][1] + 1}, dev->s[2][0][0], 30, 300, 2);
    case 301:
        *name = "lblas_dgemm_strided_batched_dev";
        return lblas_dgemm_strided_batched_dev(lease, 'C', 'N', 3, 4, 2,
                                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0],
                dev->d[PARTS][0][0] + 1}, dev->d[0][0][0], 10, 100, dev->d[1][0][0], 20, 200,
                                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1],
                dev->d[PARTS][0][1] + 1}, dev->d[2][0][0], 30, 300, 2);
    case 302:
        *name = "lblas_cgemm_strided_batched_dev";
        return lblas_cgemm_strided_batched_dev(lease, 'N', 'T', 3, 4, 2,
                                               (lblas_cscalar){1.5F + 0.25F * I,
                dev->c[PARTS][0][0], dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10, 100,
                                               dev->c[1][0][0], 20, 200,
                                               (lblas_cscalar){2.5F + 0.25F * I,
                dev->c[PARTS][0][1], dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 30, 300, 2);
    case 303:
        *name = "lblas_zgemm_strided_batched_dev";
        return lblas_zgemm_strided_batched_dev(lease, 'T', 'C', 3, 4, 2,
                                               (lblas_zscalar){1.5F + 0.25F * I,
                dev->z[PARTS][0][0], dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10, 100,
                                               dev->z[1][0][0], 20, 200,
                                               (lblas_zscalar){2.5F + 0.25F * I,
                dev->z[PARTS][0][1], dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], 30, 300, 2);
    case 304:
        *name = "lblas_sgemm_batched";
        return lblas_sgemm_batched(lease, 'N', 'T', 3, 4, 2, 1.5F, (void *)host->s_table[0], 10,
                                   (void *)host->s_table[1], 20, 2.5F, (void *)host->s_table[2], 30,
                                   2);
    case 305:
        *name = "lblas_dgemm_batched";
        return lblas_dgemm_batched(lease, 'T', 'C', 3, 4, 2, 1.5F, (void *)host->d_table[0], 10,
                                   (void *)host->d_table[1], 20, 2.5F, (void *)host->d_table[2], 30,
                                   2);
    case 306:
        *name = "lblas_cgemm_batched";
        return lblas_cgemm_batched(lease, 'C', 'N', 3, 4, 2, 1.5F + 0.25F * I,
                                   (void *)host->c_table[0], 10, (void *)host->c_table[1], 20,
                                   2.5F + 0.25F * I, (void *)host->c_table[2], 30, 2);
    case 307:
        *name = "lblas_zgemm_batched";
        return lblas_zgemm_batched(lease, 'N', 'T', 3, 4, 2, 1.5F + 0.25F * I,
                                   (void *)host->z_table[0], 10, (void *)host->z_table[1], 20,
                                   2.5F + 0.25F * I, (void *)host->z_table[2], 30, 2);
    case 308:
        *name = "lblas_sgemm_batched_dev";
        return lblas_sgemm_batched_dev(lease, 'T', 'C', 3, 4, 2,
                                       (lblas_sscalar){1.5F, dev->s[PARTS][0][0],
                                                       dev->s[PARTS][0][0] + 1},
                                       (void *)dev->s_table[0], 10, (void *)dev->s_table[1], 20,
                                       (lblas_sscalar){2.5F, dev->s[PARTS][0][1],
                                                       dev->s[PARTS][0][1] + 1},
                                       (void *)dev->s_table[2], 30, 2);
    case 309:
        *name = "lblas_dgemm_batched_dev";
        return lblas_dgemm_batched_dev(lease, 'C', 'N', 3, 4, 2,
                                       (lblas_dscalar){1.5F, dev->d[PARTS][0][0],
                                                       dev->d[PARTS][0][0] + 1},
                                       (void *)dev->d_table[0], 10, (void *)dev->d_table[1], 20,
                                       (lblas_dscalar){2.5F, dev->d[PARTS][0][1],
                                                       dev->d[PARTS][0][1] + 1},
                                       (void *)dev->d_table[2], 30, 2);
    case 310:
        *name = "lblas_cgemm_batched_dev";
        return lblas_cgemm_batched_dev(lease, 'N', 'T', 3, 4, 2,
                                       (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                       dev->c[PARTS][0][0] + 1},
                                       (void *)dev->c_table[0], 10, (void *)dev->c_table[1], 20,
                                       (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                                       dev->c[PARTS][0][1] + 1},
                                       (void *)dev->c_table[2], 30, 2);
    case 311:
        *name = "lblas_zgemm_batched_dev";
        return lblas_zgemm_batched_dev(lease, 'T', 'C', 3, 4, 2,
                                       (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                       dev->z[PARTS][0][0] + 1},
                                       (void *)dev->z_table[0], 10, (void *)dev->z_table[1], 20,
                                       (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                                       dev->z[PARTS][0][1] + 1},
                                       (void *)dev->z_table[2], 30, 2);
    case 312:
        *name = "lblas_ssymm";
        return lblas_ssymm(lease, 'L', 'U', 3, 4, 1.5F, dev->s[0][0][0], 10, dev->s[1][0][0], 20,
                           2.5F, dev->s[2][0][0], 30);
    case 313:
        *name = "lblas_dsymm";
        return lblas_dsymm(lease, 'R', 'L', 3, 4, 1.5F, dev->d[0][0][0], 10, dev->d[1][0][0], 20,
                           2.5F, dev->d[2][0][0], 30);
    case 314:
        *name = "lblas_csymm";
        return lblas_csymm(lease, 'L', 'U', 3, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                           dev->c[1][0][0], 20, 2.5F + 0.25F * I, dev->c[2][0][0], 30);
    case 315:
        *name = "lblas_zsymm";
        return lblas_zsymm(lease, 'R', 'L', 3, 4, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                           dev->z[1][0][0], 20, 2.5F + 0.25F * I, dev->z[2][0][0], 30);
    case 316:
        *name = "lblas_ssymm_dev";
        return lblas_ssymm_dev(lease, 'L', 'U', 3, 4,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 10, dev->s[1][0][0], 20,
                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                               dev->s[2][0][0], 30);
    case 317:
        *name = "lblas_dsymm_dev";
        return lblas_dsymm_dev(lease, 'R', 'L', 3, 4,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], 10, dev->d[1][0][0], 20,
                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                               dev->d[2][0][0], 30);
    case 318:
        *name = "lblas_csymm_dev";
        return lblas_csymm_dev(lease, 'L', 'U', 3, 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               dev->c[1][0][0], 20,
                               (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                               dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 30);
    case 319:
        *name = "lblas_zsymm_dev";
        return lblas_zsymm_dev(lease, 'R', 'L', 3, 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               dev->z[1][0][0], 20,
                               (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                               dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], 30);
    case 320:
        *name = "lblas_chemm";
        return lblas_chemm(lease, 'L', 'U', 3, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                           dev->c[1][0][0], 20, 2.5F + 0.25F * I, dev->c[2][0][0], 30);
    case 321:
        *name = "lblas_zhemm";
        return lblas_zhemm(lease, 'R', 'L', 3, 4, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                           dev->z[1][0][0], 20, 2.5F + 0.25F * I, dev->z[2][0][0], 30);
    case 322:
        *name = "lblas_chemm_dev";
        return lblas_chemm_dev(lease, 'L', 'U', 3, 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               dev->c[1][0][0], 20,
                               (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                               dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 30);
    case 323:
        *name = "lblas_zhemm_dev";
        return lblas_zhemm_dev(lease, 'R', 'L', 3, 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               dev->z[1][0][0], 20,
                               (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                               dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], 30);
    case 324:
        *name = "lblas_ssyrk";
        return lblas_ssyrk(lease, 'L', 'T', 4, 2, 1.5F, dev->s[0][0][0], 10, 2.5F, dev->s[1][0][0],
                           20);
    case 325:
        *name = "lblas_dsyrk";
        return lblas_dsyrk(lease, 'U', 'N', 4, 2, 1.5F, dev->d[0][0][0], 10, 2.5F, dev->d[1][0][0],
                           20);
    case 326:
        *name = "lblas_csyrk";
        return lblas_csyrk(lease, 'L', 'T', 4, 2, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                           2.5F + 0.25F * I, dev->c[1][0][0], 20);
    case 327:
        *name = "lblas_zsyrk";
        return lblas_zsyrk(lease, 'U', 'N', 4, 2, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                           2.5F + 0.25F * I, dev->z[1][0][0], 20);
    case 328:
        *name = "lblas_ssyrk_dev";
        return lblas_ssyrk_dev(lease, 'L', 'T', 4, 2,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 10,
                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                               dev->s[1][0][0], 20);
    case 329:
        *name = "lblas_dsyrk_dev";
        return lblas_dsyrk_dev(lease, 'U', 'N', 4, 2,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], 10,
                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                               dev->d[1][0][0], 20);
    case 330:
        *name = "lblas_csyrk_dev";
        return lblas_csyrk_dev(lease, 'L', 'T', 4, 2,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                               dev->c[PARTS][0][1] + 1}, dev->c[1][0][0], 20);
    case 331:
        *name = "lblas_zsyrk_dev";
        return lblas_zsyrk_dev(lease, 'U', 'N', 4, 2,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                               dev->z[PARTS][0][1] + 1}, dev->z[1][0][0], 20);
    case 332:
        *name = "lblas_cherk";
        return lblas_cherk(lease, 'L', 'C', 4, 2, 1.5F, dev->c[0][0][0], 10, 2.5F, dev->c[1][0][0],
                           20);
    case 333:
        *name = "lblas_zherk";
        return lblas_zherk(lease, 'U', 'N', 4, 2, 1.5F, dev->z[0][0][0], 10, 2.5F, dev->z[1][0][0],
                           20);
    case 334:
        *name = "lblas_cherk_dev";
        return lblas_cherk_dev(lease, 'L', 'C', 4, 2,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->c[0][0][0], 10,
                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                               dev->c[1][0][0], 20);
    case 335:
        *name = "lblas_zherk_dev";
        return lblas_zherk_dev(lease, 'U', 'N', 4, 2,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->z[0][0][0], 10,
                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                               dev->z[1][0][0], 20);
    case 336:
        *name = "lblas_ssyr2k";
        return lblas_ssyr2k(lease, 'L', 'T', 4, 2, 1.5F, dev->s[0][0][0], 10, dev->s[1][0][0], 20,
                            2.5F, dev->s[2][0][0], 30);
    case 337:
        *name = "lblas_dsyr2k";
        return lblas_dsyr2k(lease, 'U', 'N', 4, 2, 1.5F, dev->d[0][0][0], 10, dev->d[1][0][0], 20,
                            2.5F, dev->d[2][0][0], 30);
    case 338:
        *name = "lblas_csyr2k";
        return lblas_csyr2k(lease, 'L', 'T', 4, 2, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                            dev->c[1][0][0], 20, 2.5F + 0.25F * I, dev->c[2][0][0], 30);
    case 339:
        *name = "lblas_zsyr2k";
        return lblas_zsyr2k(lease, 'U', 'N', 4, 2, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                            dev->z[1][0][0], 20, 2.5F + 0.25F * I, dev->z[2][0][0], 30);
    case 340:
        *name = "lblas_ssyr2k_dev";
        return lblas_ssyr2k_dev(lease, 'L', 'T', 4, 2,
                                (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                                dev->s[0][0][0], 10, dev->s[1][0][0], 20,
                                (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                                dev->s[2][0][0], 30);
    case 341:
        *name = "lblas_dsyr2k_dev";
        return lblas_dsyr2k_dev(lease, 'U', 'N', 4, 2,
                                (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                                dev->d[0][0][0], 10, dev->d[1][0][0], 20,
                                (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                                dev->d[2][0][0], 30);
    case 342:
        *name = "lblas_csyr2k_dev";
        return lblas_csyr2k_dev(lease, 'L', 'T', 4, 2,
                                (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                                dev->c[1][0][0], 20,
                                (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                                dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 30);
    case 343:
        *name = "lblas_zsyr2k_dev";
        return lblas_zsyr2k_dev(lease, 'U', 'N', 4, 2,
                                (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                                dev->z[1][0][0], 20,
                                (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                                dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], 30);
    case 344:
        *name = "lblas_cher2k";
        return lblas_cher2k(lease, 'L', 'C', 4, 2, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                            dev->c[1][0][0], 20, 2.5F, dev->c[2][0][0], 30);
    case 345:
        *name = "lblas_zher2k";
        return lblas_zher2k(lease, 'U', 'N', 4, 2, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                            dev->z[1][0][0], 20, 2.5F, dev->z[2][0][0], 30);
    case 346:
        *name = "lblas_cher2k_dev";
        return lblas_cher2k_dev(lease, 'L', 'C', 4, 2,
                                (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                                dev->c[1][0][0], 20,
                                (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                                dev->c[2][0][0], 30);
    case 347:
        *name = "lblas_zher2k_dev";
        return lblas_zher2k_dev(lease, 'U', 'N', 4, 2,
                                (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                                dev->z[1][0][0], 20,
                                (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                                dev->z[2][0][0], 30);
    case 348:
        *name = "lblas_ssyrkx";
        return lblas_ssyrkx(lease, 'L', 'T', 4, 2, 1.5F, dev->s[0][0][0], 10, dev->s[1][0][0], 20,
                            2.5F, dev->s[2][0][0], 30);
    case 349:
        *name = "lblas_dsyrkx";
        return lblas_dsyrkx(lease, 'U', 'N', 4, 2, 1.5F, dev->d[0][0][0], 10, dev->d[1][0][0], 20,
                            2.5F, dev->d[2][0][0], 30);
    case 350:
        *name = "lblas_csyrkx";
        return lblas_csyrkx(lease, 'L', 'T', 4, 2, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                            dev->c[1][0][0], 20, 2.5F + 0.25F * I, dev->c[2][0][0], 30);
    case 351:
        *name = "lblas_zsyrkx";
        return lblas_zsyrkx(lease, 'U', 'N', 4, 2, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                            dev->z[1][0][0], 20, 2.5F + 0.25F * I, dev->z[2][0][0], 30);
    case 352:
        *name = "lblas_ssyrkx_dev";
        return lblas_ssyrkx_dev(lease, 'L', 'T', 4, 2,
                                (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                                dev->s[0][0][0], 10, dev->s[1][0][0], 20,
                                (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                                dev->s[2][0][0], 30);
    case 353:
        *name = "lblas_dsyrkx_dev";
        return lblas_dsyrkx_dev(lease, 'U', 'N', 4, 2,
                                (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                                dev->d[0][0][0], 10, dev->d[1][0][0], 20,
                                (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                                dev->d[2][0][0], 30);
    case 354:
        *name = "lblas_csyrkx_dev";
        return lblas_csyrkx_dev(lease, 'L', 'T', 4, 2,
                                (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                                dev->c[1][0][0], 20,
                                (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                                dev->c[PARTS][0][1] + 1}, dev->c[2][0][0], 30);
    case 355:
        *name = "lblas_zsyrkx_dev";
        return lblas_zsyrkx_dev(lease, 'U', 'N', 4, 2,
                                (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                                dev->z[1][0][0], 20,
                                (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                                dev->z[PARTS][0][1] + 1}, dev->z[2][0][0], 30);
    case 356:
        *name = "lblas_cherkx";
        return lblas_cherkx(lease, 'L', 'C', 4, 2, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                            dev->c[1][0][0], 20, 2.5F, dev->c[2][0][0], 30);
    case 357:
        *name = "lblas_zherkx";
        return lblas_zherkx(lease, 'U', 'N', 4, 2, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                            dev->z[1][0][0], 20, 2.5F, dev->z[2][0][0], 30);
    case 358:
        *name = "lblas_cherkx_dev";
        return lblas_cherkx_dev(lease, 'L', 'C', 4, 2,
                                (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                                dev->c[1][0][0], 20,
                                (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                                dev->c[2][0][0], 30);
    case 359:
        *name = "lblas_zherkx_dev";
        return lblas_zherkx_dev(lease, 'U', 'N', 4, 2,
                                (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                                dev->z[1][0][0], 20,
                                (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                                dev->z[2][0][0], 30);
    case 360:
        *name = "lblas_strmm";
        return lblas_strmm(lease, 'L', 'U', 'C', 'U', 3, 4, 1.5F, dev->s[0][0][0], 10,
                           dev->s[1][0][0], 20, dev->s[2][0][0], 30);
    case 361:
        *name = "lblas_dtrmm";
        return lblas_dtrmm(lease, 'R', 'L', 'N', 'N', 3, 4, 1.5F, dev->d[0][0][0], 10,
                           dev->d[1][0][0], 20, dev->d[2][0][0], 30);
    case 362:
        *name = "lblas_ctrmm";
        return lblas_ctrmm(lease, 'L', 'U', 'T', 'U', 3, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                           dev->c[1][0][0], 20, dev->c[2][0][0], 30);
    case 363:
        *name = "lblas_ztrmm";
        return lblas_ztrmm(lease, 'R', 'L', 'C', 'N', 3, 4, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                           dev->z[1][0][0], 20, dev->z[2][0][0], 30);
    case 364:
        *name = "lblas_strmm_dev";
        return lblas_strmm_dev(lease, 'L', 'U', 'N', 'U', 3, 4,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 10, dev->s[1][0][0], 20, dev->s[2][0][0], 30);
    case 365:
        *name = "lblas_dtrmm_dev";
        return lblas_dtrmm_dev(lease, 'R', 'L', 'T', 'N', 3, 4,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], 10, dev->d[1][0][0], 20, dev->d[2][0][0], 30);
    case 366:
        *name = "lblas_ctrmm_dev";
        return lblas_ctrmm_dev(lease, 'L', 'U', 'C', 'U', 3, 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               dev->c[1][0][0], 20, dev->c[2][0][0], 30);
    case 367:
        *name = "lblas_ztrmm_dev";
        return lblas_ztrmm_dev(lease, 'R', 'L', 'N', 'N', 3, 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               dev->z[1][0][0], 20, dev->z[2][0][0], 30);
    case 368:
        *name = "lblas_strsm";
        return lblas_strsm(lease, 'L', 'U', 'C', 'U', 3, 4, 1.5F, dev->s[0][0][0], 10,
                           dev->s[1][0][0], 20);
    case 369:
        *name = "lblas_dtrsm";
        return lblas_dtrsm(lease, 'R', 'L', 'N', 'N', 3, 4, 1.5F, dev->d[0][0][0], 10,
                           dev->d[1][0][0], 20);
    case 370:
        *name = "lblas_ctrsm";
        return lblas_ctrsm(lease, 'L', 'U', 'T', 'U', 3, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                           dev->c[1][0][0], 20);
    case 371:
        *name = "lblas_ztrsm";
        return lblas_ztrsm(lease, 'R', 'L', 'C', 'N', 3, 4, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                           dev->z[1][0][0], 20);
    case 372:
        *name = "lblas_strsm_dev";
        return lblas_strsm_dev(lease, 'L', 'U', 'N', 'U', 3, 4,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 10, dev->s[1][0][0], 20);
    case 373:
        *name = "lblas_dtrsm_dev";
        return lblas_dtrsm_dev(lease, 'R', 'L', 'T', 'N', 3, 4,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], 10, dev->d[1][0][0], 20);
    case 374:
        *name = "lblas_ctrsm_dev";
        return lblas_ctrsm_dev(lease, 'L', 'U', 'C', 'U', 3, 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               dev->c[1][0][0], 20);
    case 375:
        *name = "lblas_ztrsm_dev";
        return lblas_ztrsm_dev(lease, 'R', 'L', 'N', 'N', 3, 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               dev->z[1][0][0], 20);
    case 376:
        *name = "lblas_strsm_strided_batched";
        return lblas_strsm_strided_batched(lease, 'L', 'U', 'C', 'U', 3, 4, 1.5F, dev->s[0][0][0],
                                           10, 100, dev->s[1][0][0], 20, 200, 2);
    case 377:
        *name = "lblas_dtrsm_strided_batched";
        return lblas_dtrsm_strided_batched(lease, 'R', 'L', 'N', 'N', 3, 4, 1.5F, dev->d[0][0][0],
                                           10, 100, dev->d[1][0][0], 20, 200, 2);
    case 378:
        *name = "lblas_ctrsm_strided_batched";
        return lblas_ctrsm_strided_batched(lease, 'L', 'U', 'T', 'U', 3, 4, 1.5F + 0.25F * I,
                                           dev->c[0][0][0], 10, 100, dev->c[1][0][0], 20, 200, 2);
    case 379:
        *name = "lblas_ztrsm_strided_batched";
        return lblas_ztrsm_strided_batched(lease, 'R', 'L', 'C', 'N', 3, 4, 1.5F + 0.25F * I,
                                           dev->z[0][0][0], 10, 100, dev->z[1][0][0], 20, 200, 2);
    case 380:
        *name = "lblas_strsm_strided_batched_dev";
        return lblas_strsm_strided_batched_dev(lease, 'L', 'U', 'N', 'U', 3, 4,
                                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0],
                dev->s[PARTS][0][0] + 1}, dev->s[0][0][0], 10, 100, dev->s[1][0][0], 20, 200, 2);
    case 381:
        *name = "lblas_dtrsm_strided_batched_dev";
        return lblas_dtrsm_strided_batched_dev(lease, 'R', 'L', 'T', 'N', 3, 4,
                                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0],
                dev->d[PARTS][0][0] + 1}, dev->d[0][0][0], 10, 100, dev->d[1][0][0], 20, 200, 2);
    case 382:
        *name = "lblas_ctrsm_strided_batched_dev";
        return lblas_ctrsm_strided_batched_dev(lease, 'L', 'U', 'C', 'U', 3, 4,
                                               (lblas_cscalar){1.5F + 0.25F * I,
                dev->c[PARTS][0][0], dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10, 100,
                                               dev->c[1][0][0], 20, 200, 2);
    case 383:
        *name = "lblas_ztrsm_strided_batched_dev";
        return lblas_ztrsm_strided_batched_dev(lease, 'R', 'L', 'N', 'N', 3, 4,
                                               (lblas_zscalar){1.5F + 0.25F * I,
                dev->z[PARTS][0][0], dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10, 100,
                                               dev->z[1][0][0], 20, 200, 2);
    case 384:
        *name = "lblas_strsm_batched";
        return lblas_strsm_batched(lease, 'L', 'U', 'C', 'U', 3, 4, 1.5F, (void *)host->s_table[0],
                                   10, (void *)host->s_table[1], 20, 2);
    case 385:
        *name = "lblas_dtrsm_batched";
        return lblas_dtrsm_batched(lease, 'R', 'L', 'N', 'N', 3, 4, 1.5F, (void *)host->d_table[0],
                                   10, (void *)host->d_table[1], 20, 2);
    case 386:
        *name = "lblas_ctrsm_batched";
        return lblas_ctrsm_batched(lease, 'L', 'U', 'T', 'U', 3, 4, 1.5F + 0.25F * I,
                                   (void *)host->c_table[0], 10, (void *)host->c_table[1], 20, 2);
    case 387:
        *name = "lblas_ztrsm_batched";
        return lblas_ztrsm_batched(lease, 'R', 'L', 'C', 'N', 3, 4, 1.5F + 0.25F * I,
                                   (void *)host->z_table[0], 10, (void *)host->z_table[1], 20, 2);
    case 388:
        *name = "lblas_strsm_batched_dev";
        return lblas_strsm_batched_dev(lease, 'L', 'U', 'N', 'U', 3, 4,
                                       (lblas_sscalar){1.5F, dev->s[PARTS][0][0],
                                                       dev->s[PARTS][0][0] + 1},
                                       (void *)dev->s_table[0], 10, (void *)dev->s_table[1], 20, 2);
    case 389:
        *name = "lblas_dtrsm_batched_dev";
        return lblas_dtrsm_batched_dev(lease, 'R', 'L', 'T', 'N', 3, 4,
                                       (lblas_dscalar){1.5F, dev->d[PARTS][0][0],
                                                       dev->d[PARTS][0][0] + 1},
                                       (void *)dev->d_table[0], 10, (void *)dev->d_table[1], 20, 2);
    case 390:
        *name = "lblas_ctrsm_batched_dev";
        return lblas_ctrsm_batched_dev(lease, 'L', 'U', 'C', 'U', 3, 4,
                                       (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                                       dev->c[PARTS][0][0] + 1},
                                       (void *)dev->c_table[0], 10, (void *)dev->c_table[1], 20, 2);
    case 391:
        *name = "lblas_ztrsm_batched_dev";
        return lblas_ztrsm_batched_dev(lease, 'R', 'L', 'N', 'N', 3, 4,
                                       (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                                       dev->z[PARTS][0][0] + 1},
                                       (void *)dev->z_table[0], 10, (void *)dev->z_table[1], 20, 2);
    case 392:
        *name = "lblas_sgeam";
        return lblas_sgeam(lease, 'N', 'T', 3, 4, 1.5F, dev->s[0][0][0], 10, 2.5F, dev->s[1][0][0],
                           20, dev->s[2][0][0], 30);
    case 393:
        *name = "lblas_dgeam";
        return lblas_dgeam(lease, 'T', 'C', 3, 4, 1.5F, dev->d[0][0][0], 10, 2.5F, dev->d[1][0][0],
                           20, dev->d[2][0][0], 30);
    case 394:
        *name = "lblas_cgeam";
        return lblas_cgeam(lease, 'C', 'N', 3, 4, 1.5F + 0.25F * I, dev->c[0][0][0], 10,
                           2.5F + 0.25F * I, dev->c[1][0][0], 20, dev->c[2][0][0], 30);
    case 395:
        *name = "lblas_zgeam";
        return lblas_zgeam(lease, 'N', 'T', 3, 4, 1.5F + 0.25F * I, dev->z[0][0][0], 10,
                           2.5F + 0.25F * I, dev->z[1][0][0], 20, dev->z[2][0][0], 30);
    case 396:
        *name = "lblas_sgeam_dev";
        return lblas_sgeam_dev(lease, 'T', 'C', 3, 4,
                               (lblas_sscalar){1.5F, dev->s[PARTS][0][0], dev->s[PARTS][0][0] + 1},
                               dev->s[0][0][0], 10,
                               (lblas_sscalar){2.5F, dev->s[PARTS][0][1], dev->s[PARTS][0][1] + 1},
                               dev->s[1][0][0], 20, dev->s[2][0][0], 30);
    case 397:
        *name = "lblas_dgeam_dev";
        return lblas_dgeam_dev(lease, 'C', 'N', 3, 4,
                               (lblas_dscalar){1.5F, dev->d[PARTS][0][0], dev->d[PARTS][0][0] + 1},
                               dev->d[0][0][0], 10,
                               (lblas_dscalar){2.5F, dev->d[PARTS][0][1], dev->d[PARTS][0][1] + 1},
                               dev->d[1][0][0], 20, dev->d[2][0][0], 30);
    case 398:
        *name = "lblas_cgeam_dev";
        return lblas_cgeam_dev(lease, 'N', 'T', 3, 4,
                               (lblas_cscalar){1.5F + 0.25F * I, dev->c[PARTS][0][0],
                                               dev->c[PARTS][0][0] + 1}, dev->c[0][0][0], 10,
                               (lblas_cscalar){2.5F + 0.25F * I, dev->c[PARTS][0][1],
                                               dev->c[PARTS][0][1] + 1}, dev->c[1][0][0], 20,
                               dev->c[2][0][0], 30);
    case 399:
        *name = "lblas_zgeam_dev";
        return lblas_zgeam_dev(lease, 'T', 'C', 3, 4,
                               (lblas_zscalar){1.5F + 0.25F * I, dev->z[PARTS][0][0],
                                               dev->z[PARTS][0][0] + 1}, dev->z[0][0][0], 10,
                               (lblas_zscalar){2.5F + 0.25F * I, dev->z[PARTS][0][1],
                                               dev->z[PARTS][0][1] + 1}, dev->z[1][0][0], 20,
                               dev->z[2][0][0], 30);
    case 400:
        *name = "lblas_sdgmm";
        return lblas_sdgmm(lease, 'L', 3, 4, dev->s[0][0][0], 10, dev->s[1][0][0], -2,
                           dev->s[2][0][0], 30);
    case 401:
        *name = "lblas_ddgmm";
        return lblas_ddgmm(lease, 'R', 3, 4, dev->d[0][0][0], 10, dev->d[1][0][0], 2,
                           dev->d[2][0][0], 30);
    case 402:
        *name = "lblas_cdgmm";
        return lblas_cdgmm(lease, 'L', 3, 4, dev->c[0][0][0], 10, dev->c[1][0][0], -2,
                           dev->c[2][0][0], 30);
    case 403:
        *name = "lblas_zdgmm";
        return lblas_zdgmm(lease, 'R', 3, 4, dev->z[0][0][0], 10, dev->z[1][0][0], 2,
                           dev->z[2][0][0], 30);
    default: return LBLAS_NOT_SUPPORTED;
    }
}
