/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */

/* Prototypes by which C's generic forms judge their arguments. The functions do not exist, and none
 * of this is for users. */
#ifndef LEASEBLAS_STRICT_H
#define LEASEBLAS_STRICT_H

#include <leaseblas/types.h>

/* A pointer of another type gets a mere warning from a pointer parameter, but an error from a
 * transparent union. Both take NULL and a pointer to void. */
#define LBLAS_ONLY union __attribute__((transparent_union))

typedef LBLAS_ONLY { const float _Complex *pointer; } lblas_c_input;
typedef LBLAS_ONLY { const float _Complex *const *pointer; } lblas_c_inputs;
typedef LBLAS_ONLY { float _Complex *pointer; } lblas_c_output;
typedef LBLAS_ONLY { float _Complex *const *pointer; } lblas_c_outputs;
typedef LBLAS_ONLY { const double *pointer; } lblas_d_input;
typedef LBLAS_ONLY { const double *const *pointer; } lblas_d_inputs;
typedef LBLAS_ONLY { double *pointer; } lblas_d_output;
typedef LBLAS_ONLY { double *const *pointer; } lblas_d_outputs;
typedef LBLAS_ONLY { int64_t *pointer; } lblas_index_output;
typedef LBLAS_ONLY { const float *pointer; } lblas_s_input;
typedef LBLAS_ONLY { const float *const *pointer; } lblas_s_inputs;
typedef LBLAS_ONLY { float *pointer; } lblas_s_output;
typedef LBLAS_ONLY { float *const *pointer; } lblas_s_outputs;
typedef LBLAS_ONLY { const double _Complex *pointer; } lblas_z_input;
typedef LBLAS_ONLY { const double _Complex *const *pointer; } lblas_z_inputs;
typedef LBLAS_ONLY { double _Complex *pointer; } lblas_z_output;
typedef LBLAS_ONLY { double _Complex *const *pointer; } lblas_z_outputs;

int lblas_isamax_strict(lblas_lease *, int64_t, lblas_s_input, int64_t, lblas_index_output);
int lblas_idamax_strict(lblas_lease *, int64_t, lblas_d_input, int64_t, lblas_index_output);
int lblas_icamax_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_index_output);
int lblas_izamax_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_index_output);
int lblas_isamax_dev_strict(lblas_lease *, int64_t, lblas_s_input, int64_t, lblas_index_output);
int lblas_idamax_dev_strict(lblas_lease *, int64_t, lblas_d_input, int64_t, lblas_index_output);
int lblas_icamax_dev_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_index_output);
int lblas_izamax_dev_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_index_output);

int lblas_isamin_strict(lblas_lease *, int64_t, lblas_s_input, int64_t, lblas_index_output);
int lblas_idamin_strict(lblas_lease *, int64_t, lblas_d_input, int64_t, lblas_index_output);
int lblas_icamin_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_index_output);
int lblas_izamin_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_index_output);
int lblas_isamin_dev_strict(lblas_lease *, int64_t, lblas_s_input, int64_t, lblas_index_output);
int lblas_idamin_dev_strict(lblas_lease *, int64_t, lblas_d_input, int64_t, lblas_index_output);
int lblas_icamin_dev_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_index_output);
int lblas_izamin_dev_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_index_output);

int lblas_sasum_strict(lblas_lease *, int64_t, lblas_s_input, int64_t, lblas_s_output);
int lblas_dasum_strict(lblas_lease *, int64_t, lblas_d_input, int64_t, lblas_d_output);
int lblas_scasum_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_s_output);
int lblas_dzasum_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_d_output);
int lblas_sasum_dev_strict(lblas_lease *, int64_t, lblas_s_input, int64_t, lblas_s_output);
int lblas_dasum_dev_strict(lblas_lease *, int64_t, lblas_d_input, int64_t, lblas_d_output);
int lblas_scasum_dev_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_s_output);
int lblas_dzasum_dev_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_d_output);

int lblas_saxpy_strict(lblas_lease *, int64_t, float, lblas_s_input, int64_t, lblas_s_output,
                       int64_t);
int lblas_daxpy_strict(lblas_lease *, int64_t, double, lblas_d_input, int64_t, lblas_d_output,
                       int64_t);
int lblas_caxpy_strict(lblas_lease *, int64_t, float _Complex, lblas_c_input, int64_t,
                       lblas_c_output, int64_t);
int lblas_zaxpy_strict(lblas_lease *, int64_t, double _Complex, lblas_z_input, int64_t,
                       lblas_z_output, int64_t);
int lblas_saxpy_dev_strict(lblas_lease *, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                           lblas_s_output, int64_t);
int lblas_daxpy_dev_strict(lblas_lease *, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                           lblas_d_output, int64_t);
int lblas_caxpy_dev_strict(lblas_lease *, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                           lblas_c_output, int64_t);
int lblas_zaxpy_dev_strict(lblas_lease *, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                           lblas_z_output, int64_t);

int lblas_scopy_strict(lblas_lease *, int64_t, lblas_s_input, int64_t, lblas_s_output, int64_t);
int lblas_dcopy_strict(lblas_lease *, int64_t, lblas_d_input, int64_t, lblas_d_output, int64_t);
int lblas_ccopy_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_zcopy_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_z_output, int64_t);

int lblas_sdot_strict(lblas_lease *, int64_t, lblas_s_input, int64_t, lblas_s_input, int64_t,
                      lblas_s_output);
int lblas_ddot_strict(lblas_lease *, int64_t, lblas_d_input, int64_t, lblas_d_input, int64_t,
                      lblas_d_output);
int lblas_sdot_dev_strict(lblas_lease *, int64_t, lblas_s_input, int64_t, lblas_s_input, int64_t,
                          lblas_s_output);
int lblas_ddot_dev_strict(lblas_lease *, int64_t, lblas_d_input, int64_t, lblas_d_input, int64_t,
                          lblas_d_output);

int lblas_cdotu_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_c_input, int64_t,
                       lblas_c_output);
int lblas_zdotu_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_z_input, int64_t,
                       lblas_z_output);
int lblas_cdotu_dev_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_c_input, int64_t,
                           lblas_c_output);
int lblas_zdotu_dev_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_z_input, int64_t,
                           lblas_z_output);

int lblas_cdotc_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_c_input, int64_t,
                       lblas_c_output);
int lblas_zdotc_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_z_input, int64_t,
                       lblas_z_output);
int lblas_cdotc_dev_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_c_input, int64_t,
                           lblas_c_output);
int lblas_zdotc_dev_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_z_input, int64_t,
                           lblas_z_output);

int lblas_snrm2_strict(lblas_lease *, int64_t, lblas_s_input, int64_t, lblas_s_output);
int lblas_dnrm2_strict(lblas_lease *, int64_t, lblas_d_input, int64_t, lblas_d_output);
int lblas_scnrm2_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_s_output);
int lblas_dznrm2_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_d_output);
int lblas_snrm2_dev_strict(lblas_lease *, int64_t, lblas_s_input, int64_t, lblas_s_output);
int lblas_dnrm2_dev_strict(lblas_lease *, int64_t, lblas_d_input, int64_t, lblas_d_output);
int lblas_scnrm2_dev_strict(lblas_lease *, int64_t, lblas_c_input, int64_t, lblas_s_output);
int lblas_dznrm2_dev_strict(lblas_lease *, int64_t, lblas_z_input, int64_t, lblas_d_output);

int lblas_srot_strict(lblas_lease *, int64_t, lblas_s_output, int64_t, lblas_s_output, int64_t,
                      float, float);
int lblas_drot_strict(lblas_lease *, int64_t, lblas_d_output, int64_t, lblas_d_output, int64_t,
                      double, double);
int lblas_crot_strict(lblas_lease *, int64_t, lblas_c_output, int64_t, lblas_c_output, int64_t,
                      float, float _Complex);
int lblas_zrot_strict(lblas_lease *, int64_t, lblas_z_output, int64_t, lblas_z_output, int64_t,
                      double, double _Complex);
int lblas_srot_dev_strict(lblas_lease *, int64_t, lblas_s_output, int64_t, lblas_s_output, int64_t,
                          lblas_sscalar, lblas_sscalar);
int lblas_drot_dev_strict(lblas_lease *, int64_t, lblas_d_output, int64_t, lblas_d_output, int64_t,
                          lblas_dscalar, lblas_dscalar);
int lblas_crot_dev_strict(lblas_lease *, int64_t, lblas_c_output, int64_t, lblas_c_output, int64_t,
                          lblas_sscalar, lblas_cscalar);
int lblas_zrot_dev_strict(lblas_lease *, int64_t, lblas_z_output, int64_t, lblas_z_output, int64_t,
                          lblas_dscalar, lblas_zscalar);

int lblas_csrot_strict(lblas_lease *, int64_t, lblas_c_output, int64_t, lblas_c_output, int64_t,
                       float, float);
int lblas_zdrot_strict(lblas_lease *, int64_t, lblas_z_output, int64_t, lblas_z_output, int64_t,
                       double, double);
int lblas_csrot_dev_strict(lblas_lease *, int64_t, lblas_c_output, int64_t, lblas_c_output, int64_t,
                           lblas_sscalar, lblas_sscalar);
int lblas_zdrot_dev_strict(lblas_lease *, int64_t, lblas_z_output, int64_t, lblas_z_output, int64_t,
                           lblas_dscalar, lblas_dscalar);

int lblas_srotg_strict(lblas_lease *, lblas_s_output, lblas_s_output, lblas_s_output,
                       lblas_s_output);
int lblas_drotg_strict(lblas_lease *, lblas_d_output, lblas_d_output, lblas_d_output,
                       lblas_d_output);
int lblas_crotg_strict(lblas_lease *, lblas_c_output, lblas_c_output, lblas_s_output,
                       lblas_c_output);
int lblas_zrotg_strict(lblas_lease *, lblas_z_output, lblas_z_output, lblas_d_output,
                       lblas_z_output);
int lblas_srotg_dev_strict(lblas_lease *, lblas_s_output, lblas_s_output, lblas_s_output,
                           lblas_s_output);
int lblas_drotg_dev_strict(lblas_lease *, lblas_d_output, lblas_d_output, lblas_d_output,
                           lblas_d_output);
int lblas_crotg_dev_strict(lblas_lease *, lblas_c_output, lblas_c_output, lblas_s_output,
                           lblas_c_output);
int lblas_zrotg_dev_strict(lblas_lease *, lblas_z_output, lblas_z_output, lblas_d_output,
                           lblas_z_output);

int lblas_srotm_strict(lblas_lease *, int64_t, lblas_s_output, int64_t, lblas_s_output, int64_t,
                       lblas_s_input);
int lblas_drotm_strict(lblas_lease *, int64_t, lblas_d_output, int64_t, lblas_d_output, int64_t,
                       lblas_d_input);
int lblas_srotm_dev_strict(lblas_lease *, int64_t, lblas_s_output, int64_t, lblas_s_output, int64_t,
                           lblas_s_input);
int lblas_drotm_dev_strict(lblas_lease *, int64_t, lblas_d_output, int64_t, lblas_d_output, int64_t,
                           lblas_d_input);

int lblas_srotmg_strict(lblas_lease *, lblas_s_output, lblas_s_output, lblas_s_output,
                        lblas_s_input, lblas_s_output);
int lblas_drotmg_strict(lblas_lease *, lblas_d_output, lblas_d_output, lblas_d_output,
                        lblas_d_input, lblas_d_output);
int lblas_srotmg_dev_strict(lblas_lease *, lblas_s_output, lblas_s_output, lblas_s_output,
                            lblas_s_input, lblas_s_output);
int lblas_drotmg_dev_strict(lblas_lease *, lblas_d_output, lblas_d_output, lblas_d_output,
                            lblas_d_input, lblas_d_output);

int lblas_sscal_strict(lblas_lease *, int64_t, float, lblas_s_output, int64_t);
int lblas_dscal_strict(lblas_lease *, int64_t, double, lblas_d_output, int64_t);
int lblas_cscal_strict(lblas_lease *, int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zscal_strict(lblas_lease *, int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_sscal_dev_strict(lblas_lease *, int64_t, lblas_sscalar, lblas_s_output, int64_t);
int lblas_dscal_dev_strict(lblas_lease *, int64_t, lblas_dscalar, lblas_d_output, int64_t);
int lblas_cscal_dev_strict(lblas_lease *, int64_t, lblas_cscalar, lblas_c_output, int64_t);
int lblas_zscal_dev_strict(lblas_lease *, int64_t, lblas_zscalar, lblas_z_output, int64_t);

int lblas_csscal_strict(lblas_lease *, int64_t, float, lblas_c_output, int64_t);
int lblas_zdscal_strict(lblas_lease *, int64_t, double, lblas_z_output, int64_t);
int lblas_csscal_dev_strict(lblas_lease *, int64_t, lblas_sscalar, lblas_c_output, int64_t);
int lblas_zdscal_dev_strict(lblas_lease *, int64_t, lblas_dscalar, lblas_z_output, int64_t);

int lblas_sswap_strict(lblas_lease *, int64_t, lblas_s_output, int64_t, lblas_s_output, int64_t);
int lblas_dswap_strict(lblas_lease *, int64_t, lblas_d_output, int64_t, lblas_d_output, int64_t);
int lblas_cswap_strict(lblas_lease *, int64_t, lblas_c_output, int64_t, lblas_c_output, int64_t);
int lblas_zswap_strict(lblas_lease *, int64_t, lblas_z_output, int64_t, lblas_z_output, int64_t);

int lblas_saxpby_strict(lblas_lease *, int64_t, float, lblas_s_input, int64_t, float,
                        lblas_s_output, int64_t);
int lblas_daxpby_strict(lblas_lease *, int64_t, double, lblas_d_input, int64_t, double,
                        lblas_d_output, int64_t);
int lblas_caxpby_strict(lblas_lease *, int64_t, float _Complex, lblas_c_input, int64_t,
                        float _Complex, lblas_c_output, int64_t);
int lblas_zaxpby_strict(lblas_lease *, int64_t, double _Complex, lblas_z_input, int64_t,
                        double _Complex, lblas_z_output, int64_t);
int lblas_saxpby_dev_strict(lblas_lease *, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                            lblas_sscalar, lblas_s_output, int64_t);
int lblas_daxpby_dev_strict(lblas_lease *, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                            lblas_dscalar, lblas_d_output, int64_t);
int lblas_caxpby_dev_strict(lblas_lease *, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                            lblas_cscalar, lblas_c_output, int64_t);
int lblas_zaxpby_dev_strict(lblas_lease *, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                            lblas_zscalar, lblas_z_output, int64_t);

int lblas_shadamard_strict(lblas_lease *, int64_t, float, lblas_s_input, int64_t, lblas_s_input,
                           int64_t, float, lblas_s_output, int64_t);
int lblas_dhadamard_strict(lblas_lease *, int64_t, double, lblas_d_input, int64_t, lblas_d_input,
                           int64_t, double, lblas_d_output, int64_t);
int lblas_chadamard_strict(lblas_lease *, int64_t, float _Complex, lblas_c_input, int64_t,
                           lblas_c_input, int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zhadamard_strict(lblas_lease *, int64_t, double _Complex, lblas_z_input, int64_t,
                           lblas_z_input, int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_shadamard_dev_strict(lblas_lease *, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                               lblas_s_input, int64_t, lblas_sscalar, lblas_s_output, int64_t);
int lblas_dhadamard_dev_strict(lblas_lease *, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                               lblas_d_input, int64_t, lblas_dscalar, lblas_d_output, int64_t);
int lblas_chadamard_dev_strict(lblas_lease *, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                               lblas_c_input, int64_t, lblas_cscalar, lblas_c_output, int64_t);
int lblas_zhadamard_dev_strict(lblas_lease *, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                               lblas_z_input, int64_t, lblas_zscalar, lblas_z_output, int64_t);

int lblas_saxpy_dot_strict(lblas_lease *, int64_t, float, lblas_s_input, int64_t, lblas_s_output,
                           int64_t, lblas_s_input, int64_t, lblas_s_output);
int lblas_daxpy_dot_strict(lblas_lease *, int64_t, double, lblas_d_input, int64_t, lblas_d_output,
                           int64_t, lblas_d_input, int64_t, lblas_d_output);
int lblas_caxpy_dotc_strict(lblas_lease *, int64_t, float _Complex, lblas_c_input, int64_t,
                            lblas_c_output, int64_t, lblas_c_input, int64_t, lblas_c_output);
int lblas_zaxpy_dotc_strict(lblas_lease *, int64_t, double _Complex, lblas_z_input, int64_t,
                            lblas_z_output, int64_t, lblas_z_input, int64_t, lblas_z_output);
int lblas_saxpy_dot_dev_strict(lblas_lease *, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                               lblas_s_output, int64_t, lblas_s_input, int64_t, lblas_s_output);
int lblas_daxpy_dot_dev_strict(lblas_lease *, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                               lblas_d_output, int64_t, lblas_d_input, int64_t, lblas_d_output);
int lblas_caxpy_dotc_dev_strict(lblas_lease *, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                                lblas_c_output, int64_t, lblas_c_input, int64_t, lblas_c_output);
int lblas_zaxpy_dotc_dev_strict(lblas_lease *, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                                lblas_z_output, int64_t, lblas_z_input, int64_t, lblas_z_output);

int lblas_saxpy_nrm2_strict(lblas_lease *, int64_t, float, lblas_s_input, int64_t, lblas_s_output,
                            int64_t, lblas_s_output);
int lblas_daxpy_nrm2_strict(lblas_lease *, int64_t, double, lblas_d_input, int64_t, lblas_d_output,
                            int64_t, lblas_d_output);
int lblas_caxpy_nrm2_strict(lblas_lease *, int64_t, float _Complex, lblas_c_input, int64_t,
                            lblas_c_output, int64_t, lblas_s_output);
int lblas_zaxpy_nrm2_strict(lblas_lease *, int64_t, double _Complex, lblas_z_input, int64_t,
                            lblas_z_output, int64_t, lblas_d_output);
int lblas_saxpy_nrm2_dev_strict(lblas_lease *, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                                lblas_s_output, int64_t, lblas_s_output);
int lblas_daxpy_nrm2_dev_strict(lblas_lease *, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                                lblas_d_output, int64_t, lblas_d_output);
int lblas_caxpy_nrm2_dev_strict(lblas_lease *, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                                lblas_c_output, int64_t, lblas_s_output);
int lblas_zaxpy_nrm2_dev_strict(lblas_lease *, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                                lblas_z_output, int64_t, lblas_d_output);

int lblas_saxpy2_dot_strict(lblas_lease *, int64_t, float, lblas_s_input, int64_t, lblas_s_output,
                            int64_t, lblas_s_input, int64_t, lblas_s_output, int64_t, lblas_s_input,
                            int64_t, lblas_s_output);
int lblas_daxpy2_dot_strict(lblas_lease *, int64_t, double, lblas_d_input, int64_t, lblas_d_output,
                            int64_t, lblas_d_input, int64_t, lblas_d_output, int64_t, lblas_d_input,
                            int64_t, lblas_d_output);
int lblas_caxpy2_dotc_strict(lblas_lease *, int64_t, float _Complex, lblas_c_input, int64_t,
                             lblas_c_output, int64_t, lblas_c_input, int64_t, lblas_c_output,
                             int64_t, lblas_c_input, int64_t, lblas_c_output);
int lblas_zaxpy2_dotc_strict(lblas_lease *, int64_t, double _Complex, lblas_z_input, int64_t,
                             lblas_z_output, int64_t, lblas_z_input, int64_t, lblas_z_output,
                             int64_t, lblas_z_input, int64_t, lblas_z_output);
int lblas_saxpy2_dot_dev_strict(lblas_lease *, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                                lblas_s_output, int64_t, lblas_s_input, int64_t, lblas_s_output,
                                int64_t, lblas_s_input, int64_t, lblas_s_output);
int lblas_daxpy2_dot_dev_strict(lblas_lease *, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                                lblas_d_output, int64_t, lblas_d_input, int64_t, lblas_d_output,
                                int64_t, lblas_d_input, int64_t, lblas_d_output);
int lblas_caxpy2_dotc_dev_strict(lblas_lease *, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                                 lblas_c_output, int64_t, lblas_c_input, int64_t, lblas_c_output,
                                 int64_t, lblas_c_input, int64_t, lblas_c_output);
int lblas_zaxpy2_dotc_dev_strict(lblas_lease *, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                                 lblas_z_output, int64_t, lblas_z_input, int64_t, lblas_z_output,
                                 int64_t, lblas_z_input, int64_t, lblas_z_output);

int lblas_snormalize_strict(lblas_lease *, int64_t, lblas_s_output, int64_t, lblas_s_output);
int lblas_dnormalize_strict(lblas_lease *, int64_t, lblas_d_output, int64_t, lblas_d_output);
int lblas_cnormalize_strict(lblas_lease *, int64_t, lblas_c_output, int64_t, lblas_s_output);
int lblas_znormalize_strict(lblas_lease *, int64_t, lblas_z_output, int64_t, lblas_d_output);
int lblas_snormalize_dev_strict(lblas_lease *, int64_t, lblas_s_output, int64_t, lblas_s_output);
int lblas_dnormalize_dev_strict(lblas_lease *, int64_t, lblas_d_output, int64_t, lblas_d_output);
int lblas_cnormalize_dev_strict(lblas_lease *, int64_t, lblas_c_output, int64_t, lblas_s_output);
int lblas_znormalize_dev_strict(lblas_lease *, int64_t, lblas_z_output, int64_t, lblas_d_output);

int lblas_sgemv_strict(lblas_lease *, char, int64_t, int64_t, float, lblas_s_input, int64_t,
                       lblas_s_input, int64_t, float, lblas_s_output, int64_t);
int lblas_dgemv_strict(lblas_lease *, char, int64_t, int64_t, double, lblas_d_input, int64_t,
                       lblas_d_input, int64_t, double, lblas_d_output, int64_t);
int lblas_cgemv_strict(lblas_lease *, char, int64_t, int64_t, float _Complex, lblas_c_input,
                       int64_t, lblas_c_input, int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zgemv_strict(lblas_lease *, char, int64_t, int64_t, double _Complex, lblas_z_input,
                       int64_t, lblas_z_input, int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_sgemv_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_sscalar, lblas_s_input,
                           int64_t, lblas_s_input, int64_t, lblas_sscalar, lblas_s_output, int64_t);
int lblas_dgemv_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_dscalar, lblas_d_input,
                           int64_t, lblas_d_input, int64_t, lblas_dscalar, lblas_d_output, int64_t);
int lblas_cgemv_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_cscalar, lblas_c_input,
                           int64_t, lblas_c_input, int64_t, lblas_cscalar, lblas_c_output, int64_t);
int lblas_zgemv_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_zscalar, lblas_z_input,
                           int64_t, lblas_z_input, int64_t, lblas_zscalar, lblas_z_output, int64_t);
int lblas_sgemv_strided_batched_strict(lblas_lease *, char, int64_t, int64_t, float, lblas_s_input,
                                       int64_t, int64_t, lblas_s_input, int64_t, int64_t, float,
                                       lblas_s_output, int64_t, int64_t, int64_t);
int lblas_dgemv_strided_batched_strict(lblas_lease *, char, int64_t, int64_t, double, lblas_d_input,
                                       int64_t, int64_t, lblas_d_input, int64_t, int64_t, double,
                                       lblas_d_output, int64_t, int64_t, int64_t);
int lblas_cgemv_strided_batched_strict(lblas_lease *, char, int64_t, int64_t, float _Complex,
                                       lblas_c_input, int64_t, int64_t, lblas_c_input, int64_t,
                                       int64_t, float _Complex, lblas_c_output, int64_t, int64_t,
                                       int64_t);
int lblas_zgemv_strided_batched_strict(lblas_lease *, char, int64_t, int64_t, double _Complex,
                                       lblas_z_input, int64_t, int64_t, lblas_z_input, int64_t,
                                       int64_t, double _Complex, lblas_z_output, int64_t, int64_t,
                                       int64_t);
int lblas_sgemv_strided_batched_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_sscalar,
                                           lblas_s_input, int64_t, int64_t, lblas_s_input, int64_t,
                                           int64_t, lblas_sscalar, lblas_s_output, int64_t, int64_t,
                                           int64_t);
int lblas_dgemv_strided_batched_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_dscalar,
                                           lblas_d_input, int64_t, int64_t, lblas_d_input, int64_t,
                                           int64_t, lblas_dscalar, lblas_d_output, int64_t, int64_t,
                                           int64_t);
int lblas_cgemv_strided_batched_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_cscalar,
                                           lblas_c_input, int64_t, int64_t, lblas_c_input, int64_t,
                                           int64_t, lblas_cscalar, lblas_c_output, int64_t, int64_t,
                                           int64_t);
int lblas_zgemv_strided_batched_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_zscalar,
                                           lblas_z_input, int64_t, int64_t, lblas_z_input, int64_t,
                                           int64_t, lblas_zscalar, lblas_z_output, int64_t, int64_t,
                                           int64_t);
int lblas_sgemv_batched_strict(lblas_lease *, char, int64_t, int64_t, float, lblas_s_inputs,
                               int64_t, lblas_s_inputs, int64_t, float, lblas_s_outputs, int64_t,
                               int64_t);
int lblas_dgemv_batched_strict(lblas_lease *, char, int64_t, int64_t, double, lblas_d_inputs,
                               int64_t, lblas_d_inputs, int64_t, double, lblas_d_outputs, int64_t,
                               int64_t);
int lblas_cgemv_batched_strict(lblas_lease *, char, int64_t, int64_t, float _Complex,
                               lblas_c_inputs, int64_t, lblas_c_inputs, int64_t, float _Complex,
                               lblas_c_outputs, int64_t, int64_t);
int lblas_zgemv_batched_strict(lblas_lease *, char, int64_t, int64_t, double _Complex,
                               lblas_z_inputs, int64_t, lblas_z_inputs, int64_t, double _Complex,
                               lblas_z_outputs, int64_t, int64_t);
int lblas_sgemv_batched_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_sscalar,
                                   lblas_s_inputs, int64_t, lblas_s_inputs, int64_t, lblas_sscalar,
                                   lblas_s_outputs, int64_t, int64_t);
int lblas_dgemv_batched_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_dscalar,
                                   lblas_d_inputs, int64_t, lblas_d_inputs, int64_t, lblas_dscalar,
                                   lblas_d_outputs, int64_t, int64_t);
int lblas_cgemv_batched_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_cscalar,
                                   lblas_c_inputs, int64_t, lblas_c_inputs, int64_t, lblas_cscalar,
                                   lblas_c_outputs, int64_t, int64_t);
int lblas_zgemv_batched_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_zscalar,
                                   lblas_z_inputs, int64_t, lblas_z_inputs, int64_t, lblas_zscalar,
                                   lblas_z_outputs, int64_t, int64_t);

int lblas_sgbmv_strict(lblas_lease *, char, int64_t, int64_t, int64_t, int64_t, float,
                       lblas_s_input, int64_t, lblas_s_input, int64_t, float, lblas_s_output,
                       int64_t);
int lblas_dgbmv_strict(lblas_lease *, char, int64_t, int64_t, int64_t, int64_t, double,
                       lblas_d_input, int64_t, lblas_d_input, int64_t, double, lblas_d_output,
                       int64_t);
int lblas_cgbmv_strict(lblas_lease *, char, int64_t, int64_t, int64_t, int64_t, float _Complex,
                       lblas_c_input, int64_t, lblas_c_input, int64_t, float _Complex,
                       lblas_c_output, int64_t);
int lblas_zgbmv_strict(lblas_lease *, char, int64_t, int64_t, int64_t, int64_t, double _Complex,
                       lblas_z_input, int64_t, lblas_z_input, int64_t, double _Complex,
                       lblas_z_output, int64_t);
int lblas_sgbmv_dev_strict(lblas_lease *, char, int64_t, int64_t, int64_t, int64_t, lblas_sscalar,
                           lblas_s_input, int64_t, lblas_s_input, int64_t, lblas_sscalar,
                           lblas_s_output, int64_t);
int lblas_dgbmv_dev_strict(lblas_lease *, char, int64_t, int64_t, int64_t, int64_t, lblas_dscalar,
                           lblas_d_input, int64_t, lblas_d_input, int64_t, lblas_dscalar,
                           lblas_d_output, int64_t);
int lblas_cgbmv_dev_strict(lblas_lease *, char, int64_t, int64_t, int64_t, int64_t, lblas_cscalar,
                           lblas_c_input, int64_t, lblas_c_input, int64_t, lblas_cscalar,
                           lblas_c_output, int64_t);
int lblas_zgbmv_dev_strict(lblas_lease *, char, int64_t, int64_t, int64_t, int64_t, lblas_zscalar,
                           lblas_z_input, int64_t, lblas_z_input, int64_t, lblas_zscalar,
                           lblas_z_output, int64_t);

int lblas_sger_strict(lblas_lease *, int64_t, int64_t, float, lblas_s_input, int64_t, lblas_s_input,
                      int64_t, lblas_s_output, int64_t);
int lblas_dger_strict(lblas_lease *, int64_t, int64_t, double, lblas_d_input, int64_t,
                      lblas_d_input, int64_t, lblas_d_output, int64_t);
int lblas_sger_dev_strict(lblas_lease *, int64_t, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                          lblas_s_input, int64_t, lblas_s_output, int64_t);
int lblas_dger_dev_strict(lblas_lease *, int64_t, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                          lblas_d_input, int64_t, lblas_d_output, int64_t);

int lblas_cgeru_strict(lblas_lease *, int64_t, int64_t, float _Complex, lblas_c_input, int64_t,
                       lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_zgeru_strict(lblas_lease *, int64_t, int64_t, double _Complex, lblas_z_input, int64_t,
                       lblas_z_input, int64_t, lblas_z_output, int64_t);
int lblas_cgeru_dev_strict(lblas_lease *, int64_t, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                           lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_zgeru_dev_strict(lblas_lease *, int64_t, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                           lblas_z_input, int64_t, lblas_z_output, int64_t);

int lblas_cgerc_strict(lblas_lease *, int64_t, int64_t, float _Complex, lblas_c_input, int64_t,
                       lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_zgerc_strict(lblas_lease *, int64_t, int64_t, double _Complex, lblas_z_input, int64_t,
                       lblas_z_input, int64_t, lblas_z_output, int64_t);
int lblas_cgerc_dev_strict(lblas_lease *, int64_t, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                           lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_zgerc_dev_strict(lblas_lease *, int64_t, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                           lblas_z_input, int64_t, lblas_z_output, int64_t);

int lblas_ssymv_strict(lblas_lease *, char, int64_t, float, lblas_s_input, int64_t, lblas_s_input,
                       int64_t, float, lblas_s_output, int64_t);
int lblas_dsymv_strict(lblas_lease *, char, int64_t, double, lblas_d_input, int64_t, lblas_d_input,
                       int64_t, double, lblas_d_output, int64_t);
int lblas_csymv_strict(lblas_lease *, char, int64_t, float _Complex, lblas_c_input, int64_t,
                       lblas_c_input, int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zsymv_strict(lblas_lease *, char, int64_t, double _Complex, lblas_z_input, int64_t,
                       lblas_z_input, int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_ssymv_dev_strict(lblas_lease *, char, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                           lblas_s_input, int64_t, lblas_sscalar, lblas_s_output, int64_t);
int lblas_dsymv_dev_strict(lblas_lease *, char, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                           lblas_d_input, int64_t, lblas_dscalar, lblas_d_output, int64_t);
int lblas_csymv_dev_strict(lblas_lease *, char, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                           lblas_c_input, int64_t, lblas_cscalar, lblas_c_output, int64_t);
int lblas_zsymv_dev_strict(lblas_lease *, char, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                           lblas_z_input, int64_t, lblas_zscalar, lblas_z_output, int64_t);

int lblas_chemv_strict(lblas_lease *, char, int64_t, float _Complex, lblas_c_input, int64_t,
                       lblas_c_input, int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zhemv_strict(lblas_lease *, char, int64_t, double _Complex, lblas_z_input, int64_t,
                       lblas_z_input, int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_chemv_dev_strict(lblas_lease *, char, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                           lblas_c_input, int64_t, lblas_cscalar, lblas_c_output, int64_t);
int lblas_zhemv_dev_strict(lblas_lease *, char, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                           lblas_z_input, int64_t, lblas_zscalar, lblas_z_output, int64_t);

int lblas_ssbmv_strict(lblas_lease *, char, int64_t, int64_t, float, lblas_s_input, int64_t,
                       lblas_s_input, int64_t, float, lblas_s_output, int64_t);
int lblas_dsbmv_strict(lblas_lease *, char, int64_t, int64_t, double, lblas_d_input, int64_t,
                       lblas_d_input, int64_t, double, lblas_d_output, int64_t);
int lblas_ssbmv_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_sscalar, lblas_s_input,
                           int64_t, lblas_s_input, int64_t, lblas_sscalar, lblas_s_output, int64_t);
int lblas_dsbmv_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_dscalar, lblas_d_input,
                           int64_t, lblas_d_input, int64_t, lblas_dscalar, lblas_d_output, int64_t);

int lblas_chbmv_strict(lblas_lease *, char, int64_t, int64_t, float _Complex, lblas_c_input,
                       int64_t, lblas_c_input, int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zhbmv_strict(lblas_lease *, char, int64_t, int64_t, double _Complex, lblas_z_input,
                       int64_t, lblas_z_input, int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_chbmv_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_cscalar, lblas_c_input,
                           int64_t, lblas_c_input, int64_t, lblas_cscalar, lblas_c_output, int64_t);
int lblas_zhbmv_dev_strict(lblas_lease *, char, int64_t, int64_t, lblas_zscalar, lblas_z_input,
                           int64_t, lblas_z_input, int64_t, lblas_zscalar, lblas_z_output, int64_t);

int lblas_sspmv_strict(lblas_lease *, char, int64_t, float, lblas_s_input, lblas_s_input, int64_t,
                       float, lblas_s_output, int64_t);
int lblas_dspmv_strict(lblas_lease *, char, int64_t, double, lblas_d_input, lblas_d_input, int64_t,
                       double, lblas_d_output, int64_t);
int lblas_sspmv_dev_strict(lblas_lease *, char, int64_t, lblas_sscalar, lblas_s_input,
                           lblas_s_input, int64_t, lblas_sscalar, lblas_s_output, int64_t);
int lblas_dspmv_dev_strict(lblas_lease *, char, int64_t, lblas_dscalar, lblas_d_input,
                           lblas_d_input, int64_t, lblas_dscalar, lblas_d_output, int64_t);

int lblas_chpmv_strict(lblas_lease *, char, int64_t, float _Complex, lblas_c_input, lblas_c_input,
                       int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zhpmv_strict(lblas_lease *, char, int64_t, double _Complex, lblas_z_input, lblas_z_input,
                       int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_chpmv_dev_strict(lblas_lease *, char, int64_t, lblas_cscalar, lblas_c_input,
                           lblas_c_input, int64_t, lblas_cscalar, lblas_c_output, int64_t);
int lblas_zhpmv_dev_strict(lblas_lease *, char, int64_t, lblas_zscalar, lblas_z_input,
                           lblas_z_input, int64_t, lblas_zscalar, lblas_z_output, int64_t);

int lblas_ssyr_strict(lblas_lease *, char, int64_t, float, lblas_s_input, int64_t, lblas_s_output,
                      int64_t);
int lblas_dsyr_strict(lblas_lease *, char, int64_t, double, lblas_d_input, int64_t, lblas_d_output,
                      int64_t);
int lblas_csyr_strict(lblas_lease *, char, int64_t, float _Complex, lblas_c_input, int64_t,
                      lblas_c_output, int64_t);
int lblas_zsyr_strict(lblas_lease *, char, int64_t, double _Complex, lblas_z_input, int64_t,
                      lblas_z_output, int64_t);
int lblas_ssyr_dev_strict(lblas_lease *, char, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                          lblas_s_output, int64_t);
int lblas_dsyr_dev_strict(lblas_lease *, char, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                          lblas_d_output, int64_t);
int lblas_csyr_dev_strict(lblas_lease *, char, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                          lblas_c_output, int64_t);
int lblas_zsyr_dev_strict(lblas_lease *, char, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                          lblas_z_output, int64_t);

int lblas_cher_strict(lblas_lease *, char, int64_t, float, lblas_c_input, int64_t, lblas_c_output,
                      int64_t);
int lblas_zher_strict(lblas_lease *, char, int64_t, double, lblas_z_input, int64_t, lblas_z_output,
                      int64_t);
int lblas_cher_dev_strict(lblas_lease *, char, int64_t, lblas_sscalar, lblas_c_input, int64_t,
                          lblas_c_output, int64_t);
int lblas_zher_dev_strict(lblas_lease *, char, int64_t, lblas_dscalar, lblas_z_input, int64_t,
                          lblas_z_output, int64_t);

int lblas_sspr_strict(lblas_lease *, char, int64_t, float, lblas_s_input, int64_t, lblas_s_output);
int lblas_dspr_strict(lblas_lease *, char, int64_t, double, lblas_d_input, int64_t, lblas_d_output);
int lblas_sspr_dev_strict(lblas_lease *, char, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                          lblas_s_output);
int lblas_dspr_dev_strict(lblas_lease *, char, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                          lblas_d_output);

int lblas_chpr_strict(lblas_lease *, char, int64_t, float, lblas_c_input, int64_t, lblas_c_output);
int lblas_zhpr_strict(lblas_lease *, char, int64_t, double, lblas_z_input, int64_t, lblas_z_output);
int lblas_chpr_dev_strict(lblas_lease *, char, int64_t, lblas_sscalar, lblas_c_input, int64_t,
                          lblas_c_output);
int lblas_zhpr_dev_strict(lblas_lease *, char, int64_t, lblas_dscalar, lblas_z_input, int64_t,
                          lblas_z_output);

int lblas_ssyr2_strict(lblas_lease *, char, int64_t, float, lblas_s_input, int64_t, lblas_s_input,
                       int64_t, lblas_s_output, int64_t);
int lblas_dsyr2_strict(lblas_lease *, char, int64_t, double, lblas_d_input, int64_t, lblas_d_input,
                       int64_t, lblas_d_output, int64_t);
int lblas_csyr2_strict(lblas_lease *, char, int64_t, float _Complex, lblas_c_input, int64_t,
                       lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_zsyr2_strict(lblas_lease *, char, int64_t, double _Complex, lblas_z_input, int64_t,
                       lblas_z_input, int64_t, lblas_z_output, int64_t);
int lblas_ssyr2_dev_strict(lblas_lease *, char, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                           lblas_s_input, int64_t, lblas_s_output, int64_t);
int lblas_dsyr2_dev_strict(lblas_lease *, char, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                           lblas_d_input, int64_t, lblas_d_output, int64_t);
int lblas_csyr2_dev_strict(lblas_lease *, char, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                           lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_zsyr2_dev_strict(lblas_lease *, char, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                           lblas_z_input, int64_t, lblas_z_output, int64_t);

int lblas_cher2_strict(lblas_lease *, char, int64_t, float _Complex, lblas_c_input, int64_t,
                       lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_zher2_strict(lblas_lease *, char, int64_t, double _Complex, lblas_z_input, int64_t,
                       lblas_z_input, int64_t, lblas_z_output, int64_t);
int lblas_cher2_dev_strict(lblas_lease *, char, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                           lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_zher2_dev_strict(lblas_lease *, char, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                           lblas_z_input, int64_t, lblas_z_output, int64_t);

int lblas_sspr2_strict(lblas_lease *, char, int64_t, float, lblas_s_input, int64_t, lblas_s_input,
                       int64_t, lblas_s_output);
int lblas_dspr2_strict(lblas_lease *, char, int64_t, double, lblas_d_input, int64_t, lblas_d_input,
                       int64_t, lblas_d_output);
int lblas_sspr2_dev_strict(lblas_lease *, char, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                           lblas_s_input, int64_t, lblas_s_output);
int lblas_dspr2_dev_strict(lblas_lease *, char, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                           lblas_d_input, int64_t, lblas_d_output);

int lblas_chpr2_strict(lblas_lease *, char, int64_t, float _Complex, lblas_c_input, int64_t,
                       lblas_c_input, int64_t, lblas_c_output);
int lblas_zhpr2_strict(lblas_lease *, char, int64_t, double _Complex, lblas_z_input, int64_t,
                       lblas_z_input, int64_t, lblas_z_output);
int lblas_chpr2_dev_strict(lblas_lease *, char, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                           lblas_c_input, int64_t, lblas_c_output);
int lblas_zhpr2_dev_strict(lblas_lease *, char, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                           lblas_z_input, int64_t, lblas_z_output);

int lblas_strmv_strict(lblas_lease *, char, char, char, int64_t, lblas_s_input, int64_t,
                       lblas_s_output, int64_t);
int lblas_dtrmv_strict(lblas_lease *, char, char, char, int64_t, lblas_d_input, int64_t,
                       lblas_d_output, int64_t);
int lblas_ctrmv_strict(lblas_lease *, char, char, char, int64_t, lblas_c_input, int64_t,
                       lblas_c_output, int64_t);
int lblas_ztrmv_strict(lblas_lease *, char, char, char, int64_t, lblas_z_input, int64_t,
                       lblas_z_output, int64_t);

int lblas_stbmv_strict(lblas_lease *, char, char, char, int64_t, int64_t, lblas_s_input, int64_t,
                       lblas_s_output, int64_t);
int lblas_dtbmv_strict(lblas_lease *, char, char, char, int64_t, int64_t, lblas_d_input, int64_t,
                       lblas_d_output, int64_t);
int lblas_ctbmv_strict(lblas_lease *, char, char, char, int64_t, int64_t, lblas_c_input, int64_t,
                       lblas_c_output, int64_t);
int lblas_ztbmv_strict(lblas_lease *, char, char, char, int64_t, int64_t, lblas_z_input, int64_t,
                       lblas_z_output, int64_t);

int lblas_stpmv_strict(lblas_lease *, char, char, char, int64_t, lblas_s_input, lblas_s_output,
                       int64_t);
int lblas_dtpmv_strict(lblas_lease *, char, char, char, int64_t, lblas_d_input, lblas_d_output,
                       int64_t);
int lblas_ctpmv_strict(lblas_lease *, char, char, char, int64_t, lblas_c_input, lblas_c_output,
                       int64_t);
int lblas_ztpmv_strict(lblas_lease *, char, char, char, int64_t, lblas_z_input, lblas_z_output,
                       int64_t);

int lblas_strsv_strict(lblas_lease *, char, char, char, int64_t, lblas_s_input, int64_t,
                       lblas_s_output, int64_t);
int lblas_dtrsv_strict(lblas_lease *, char, char, char, int64_t, lblas_d_input, int64_t,
                       lblas_d_output, int64_t);
int lblas_ctrsv_strict(lblas_lease *, char, char, char, int64_t, lblas_c_input, int64_t,
                       lblas_c_output, int64_t);
int lblas_ztrsv_strict(lblas_lease *, char, char, char, int64_t, lblas_z_input, int64_t,
                       lblas_z_output, int64_t);

int lblas_stbsv_strict(lblas_lease *, char, char, char, int64_t, int64_t, lblas_s_input, int64_t,
                       lblas_s_output, int64_t);
int lblas_dtbsv_strict(lblas_lease *, char, char, char, int64_t, int64_t, lblas_d_input, int64_t,
                       lblas_d_output, int64_t);
int lblas_ctbsv_strict(lblas_lease *, char, char, char, int64_t, int64_t, lblas_c_input, int64_t,
                       lblas_c_output, int64_t);
int lblas_ztbsv_strict(lblas_lease *, char, char, char, int64_t, int64_t, lblas_z_input, int64_t,
                       lblas_z_output, int64_t);

int lblas_stpsv_strict(lblas_lease *, char, char, char, int64_t, lblas_s_input, lblas_s_output,
                       int64_t);
int lblas_dtpsv_strict(lblas_lease *, char, char, char, int64_t, lblas_d_input, lblas_d_output,
                       int64_t);
int lblas_ctpsv_strict(lblas_lease *, char, char, char, int64_t, lblas_c_input, lblas_c_output,
                       int64_t);
int lblas_ztpsv_strict(lblas_lease *, char, char, char, int64_t, lblas_z_input, lblas_z_output,
                       int64_t);

int lblas_sgemm_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, float, lblas_s_input,
                       int64_t, lblas_s_input, int64_t, float, lblas_s_output, int64_t);
int lblas_dgemm_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, double, lblas_d_input,
                       int64_t, lblas_d_input, int64_t, double, lblas_d_output, int64_t);
int lblas_cgemm_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, float _Complex,
                       lblas_c_input, int64_t, lblas_c_input, int64_t, float _Complex,
                       lblas_c_output, int64_t);
int lblas_zgemm_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, double _Complex,
                       lblas_z_input, int64_t, lblas_z_input, int64_t, double _Complex,
                       lblas_z_output, int64_t);
int lblas_sgemm_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, lblas_sscalar,
                           lblas_s_input, int64_t, lblas_s_input, int64_t, lblas_sscalar,
                           lblas_s_output, int64_t);
int lblas_dgemm_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, lblas_dscalar,
                           lblas_d_input, int64_t, lblas_d_input, int64_t, lblas_dscalar,
                           lblas_d_output, int64_t);
int lblas_cgemm_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, lblas_cscalar,
                           lblas_c_input, int64_t, lblas_c_input, int64_t, lblas_cscalar,
                           lblas_c_output, int64_t);
int lblas_zgemm_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, lblas_zscalar,
                           lblas_z_input, int64_t, lblas_z_input, int64_t, lblas_zscalar,
                           lblas_z_output, int64_t);
int lblas_sgemm_strided_batched_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, float,
                                       lblas_s_input, int64_t, int64_t, lblas_s_input, int64_t,
                                       int64_t, float, lblas_s_output, int64_t, int64_t, int64_t);
int lblas_dgemm_strided_batched_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, double,
                                       lblas_d_input, int64_t, int64_t, lblas_d_input, int64_t,
                                       int64_t, double, lblas_d_output, int64_t, int64_t, int64_t);
int lblas_cgemm_strided_batched_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t,
                                       float _Complex, lblas_c_input, int64_t, int64_t,
                                       lblas_c_input, int64_t, int64_t, float _Complex,
                                       lblas_c_output, int64_t, int64_t, int64_t);
int lblas_zgemm_strided_batched_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t,
                                       double _Complex, lblas_z_input, int64_t, int64_t,
                                       lblas_z_input, int64_t, int64_t, double _Complex,
                                       lblas_z_output, int64_t, int64_t, int64_t);
int lblas_sgemm_strided_batched_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t,
                                           lblas_sscalar, lblas_s_input, int64_t, int64_t,
                                           lblas_s_input, int64_t, int64_t, lblas_sscalar,
                                           lblas_s_output, int64_t, int64_t, int64_t);
int lblas_dgemm_strided_batched_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t,
                                           lblas_dscalar, lblas_d_input, int64_t, int64_t,
                                           lblas_d_input, int64_t, int64_t, lblas_dscalar,
                                           lblas_d_output, int64_t, int64_t, int64_t);
int lblas_cgemm_strided_batched_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t,
                                           lblas_cscalar, lblas_c_input, int64_t, int64_t,
                                           lblas_c_input, int64_t, int64_t, lblas_cscalar,
                                           lblas_c_output, int64_t, int64_t, int64_t);
int lblas_zgemm_strided_batched_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t,
                                           lblas_zscalar, lblas_z_input, int64_t, int64_t,
                                           lblas_z_input, int64_t, int64_t, lblas_zscalar,
                                           lblas_z_output, int64_t, int64_t, int64_t);
int lblas_sgemm_batched_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, float,
                               lblas_s_inputs, int64_t, lblas_s_inputs, int64_t, float,
                               lblas_s_outputs, int64_t, int64_t);
int lblas_dgemm_batched_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, double,
                               lblas_d_inputs, int64_t, lblas_d_inputs, int64_t, double,
                               lblas_d_outputs, int64_t, int64_t);
int lblas_cgemm_batched_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t, float _Complex,
                               lblas_c_inputs, int64_t, lblas_c_inputs, int64_t, float _Complex,
                               lblas_c_outputs, int64_t, int64_t);
int lblas_zgemm_batched_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t,
                               double _Complex, lblas_z_inputs, int64_t, lblas_z_inputs, int64_t,
                               double _Complex, lblas_z_outputs, int64_t, int64_t);
int lblas_sgemm_batched_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t,
                                   lblas_sscalar, lblas_s_inputs, int64_t, lblas_s_inputs, int64_t,
                                   lblas_sscalar, lblas_s_outputs, int64_t, int64_t);
int lblas_dgemm_batched_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t,
                                   lblas_dscalar, lblas_d_inputs, int64_t, lblas_d_inputs, int64_t,
                                   lblas_dscalar, lblas_d_outputs, int64_t, int64_t);
int lblas_cgemm_batched_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t,
                                   lblas_cscalar, lblas_c_inputs, int64_t, lblas_c_inputs, int64_t,
                                   lblas_cscalar, lblas_c_outputs, int64_t, int64_t);
int lblas_zgemm_batched_dev_strict(lblas_lease *, char, char, int64_t, int64_t, int64_t,
                                   lblas_zscalar, lblas_z_inputs, int64_t, lblas_z_inputs, int64_t,
                                   lblas_zscalar, lblas_z_outputs, int64_t, int64_t);

int lblas_ssymm_strict(lblas_lease *, char, char, int64_t, int64_t, float, lblas_s_input, int64_t,
                       lblas_s_input, int64_t, float, lblas_s_output, int64_t);
int lblas_dsymm_strict(lblas_lease *, char, char, int64_t, int64_t, double, lblas_d_input, int64_t,
                       lblas_d_input, int64_t, double, lblas_d_output, int64_t);
int lblas_csymm_strict(lblas_lease *, char, char, int64_t, int64_t, float _Complex, lblas_c_input,
                       int64_t, lblas_c_input, int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zsymm_strict(lblas_lease *, char, char, int64_t, int64_t, double _Complex, lblas_z_input,
                       int64_t, lblas_z_input, int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_ssymm_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_sscalar,
                           lblas_s_input, int64_t, lblas_s_input, int64_t, lblas_sscalar,
                           lblas_s_output, int64_t);
int lblas_dsymm_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_dscalar,
                           lblas_d_input, int64_t, lblas_d_input, int64_t, lblas_dscalar,
                           lblas_d_output, int64_t);
int lblas_csymm_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_cscalar,
                           lblas_c_input, int64_t, lblas_c_input, int64_t, lblas_cscalar,
                           lblas_c_output, int64_t);
int lblas_zsymm_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_zscalar,
                           lblas_z_input, int64_t, lblas_z_input, int64_t, lblas_zscalar,
                           lblas_z_output, int64_t);

int lblas_chemm_strict(lblas_lease *, char, char, int64_t, int64_t, float _Complex, lblas_c_input,
                       int64_t, lblas_c_input, int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zhemm_strict(lblas_lease *, char, char, int64_t, int64_t, double _Complex, lblas_z_input,
                       int64_t, lblas_z_input, int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_chemm_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_cscalar,
                           lblas_c_input, int64_t, lblas_c_input, int64_t, lblas_cscalar,
                           lblas_c_output, int64_t);
int lblas_zhemm_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_zscalar,
                           lblas_z_input, int64_t, lblas_z_input, int64_t, lblas_zscalar,
                           lblas_z_output, int64_t);

int lblas_ssyrk_strict(lblas_lease *, char, char, int64_t, int64_t, float, lblas_s_input, int64_t,
                       float, lblas_s_output, int64_t);
int lblas_dsyrk_strict(lblas_lease *, char, char, int64_t, int64_t, double, lblas_d_input, int64_t,
                       double, lblas_d_output, int64_t);
int lblas_csyrk_strict(lblas_lease *, char, char, int64_t, int64_t, float _Complex, lblas_c_input,
                       int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zsyrk_strict(lblas_lease *, char, char, int64_t, int64_t, double _Complex, lblas_z_input,
                       int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_ssyrk_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_sscalar,
                           lblas_s_input, int64_t, lblas_sscalar, lblas_s_output, int64_t);
int lblas_dsyrk_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_dscalar,
                           lblas_d_input, int64_t, lblas_dscalar, lblas_d_output, int64_t);
int lblas_csyrk_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_cscalar,
                           lblas_c_input, int64_t, lblas_cscalar, lblas_c_output, int64_t);
int lblas_zsyrk_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_zscalar,
                           lblas_z_input, int64_t, lblas_zscalar, lblas_z_output, int64_t);

int lblas_cherk_strict(lblas_lease *, char, char, int64_t, int64_t, float, lblas_c_input, int64_t,
                       float, lblas_c_output, int64_t);
int lblas_zherk_strict(lblas_lease *, char, char, int64_t, int64_t, double, lblas_z_input, int64_t,
                       double, lblas_z_output, int64_t);
int lblas_cherk_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_sscalar,
                           lblas_c_input, int64_t, lblas_sscalar, lblas_c_output, int64_t);
int lblas_zherk_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_dscalar,
                           lblas_z_input, int64_t, lblas_dscalar, lblas_z_output, int64_t);

int lblas_ssyr2k_strict(lblas_lease *, char, char, int64_t, int64_t, float, lblas_s_input, int64_t,
                        lblas_s_input, int64_t, float, lblas_s_output, int64_t);
int lblas_dsyr2k_strict(lblas_lease *, char, char, int64_t, int64_t, double, lblas_d_input, int64_t,
                        lblas_d_input, int64_t, double, lblas_d_output, int64_t);
int lblas_csyr2k_strict(lblas_lease *, char, char, int64_t, int64_t, float _Complex, lblas_c_input,
                        int64_t, lblas_c_input, int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zsyr2k_strict(lblas_lease *, char, char, int64_t, int64_t, double _Complex, lblas_z_input,
                        int64_t, lblas_z_input, int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_ssyr2k_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_sscalar,
                            lblas_s_input, int64_t, lblas_s_input, int64_t, lblas_sscalar,
                            lblas_s_output, int64_t);
int lblas_dsyr2k_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_dscalar,
                            lblas_d_input, int64_t, lblas_d_input, int64_t, lblas_dscalar,
                            lblas_d_output, int64_t);
int lblas_csyr2k_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_cscalar,
                            lblas_c_input, int64_t, lblas_c_input, int64_t, lblas_cscalar,
                            lblas_c_output, int64_t);
int lblas_zsyr2k_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_zscalar,
                            lblas_z_input, int64_t, lblas_z_input, int64_t, lblas_zscalar,
                            lblas_z_output, int64_t);

int lblas_cher2k_strict(lblas_lease *, char, char, int64_t, int64_t, float _Complex, lblas_c_input,
                        int64_t, lblas_c_input, int64_t, float, lblas_c_output, int64_t);
int lblas_zher2k_strict(lblas_lease *, char, char, int64_t, int64_t, double _Complex, lblas_z_input,
                        int64_t, lblas_z_input, int64_t, double, lblas_z_output, int64_t);
int lblas_cher2k_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_cscalar,
                            lblas_c_input, int64_t, lblas_c_input, int64_t, lblas_sscalar,
                            lblas_c_output, int64_t);
int lblas_zher2k_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_zscalar,
                            lblas_z_input, int64_t, lblas_z_input, int64_t, lblas_dscalar,
                            lblas_z_output, int64_t);

int lblas_ssyrkx_strict(lblas_lease *, char, char, int64_t, int64_t, float, lblas_s_input, int64_t,
                        lblas_s_input, int64_t, float, lblas_s_output, int64_t);
int lblas_dsyrkx_strict(lblas_lease *, char, char, int64_t, int64_t, double, lblas_d_input, int64_t,
                        lblas_d_input, int64_t, double, lblas_d_output, int64_t);
int lblas_csyrkx_strict(lblas_lease *, char, char, int64_t, int64_t, float _Complex, lblas_c_input,
                        int64_t, lblas_c_input, int64_t, float _Complex, lblas_c_output, int64_t);
int lblas_zsyrkx_strict(lblas_lease *, char, char, int64_t, int64_t, double _Complex, lblas_z_input,
                        int64_t, lblas_z_input, int64_t, double _Complex, lblas_z_output, int64_t);
int lblas_ssyrkx_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_sscalar,
                            lblas_s_input, int64_t, lblas_s_input, int64_t, lblas_sscalar,
                            lblas_s_output, int64_t);
int lblas_dsyrkx_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_dscalar,
                            lblas_d_input, int64_t, lblas_d_input, int64_t, lblas_dscalar,
                            lblas_d_output, int64_t);
int lblas_csyrkx_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_cscalar,
                            lblas_c_input, int64_t, lblas_c_input, int64_t, lblas_cscalar,
                            lblas_c_output, int64_t);
int lblas_zsyrkx_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_zscalar,
                            lblas_z_input, int64_t, lblas_z_input, int64_t, lblas_zscalar,
                            lblas_z_output, int64_t);

int lblas_cherkx_strict(lblas_lease *, char, char, int64_t, int64_t, float _Complex, lblas_c_input,
                        int64_t, lblas_c_input, int64_t, float, lblas_c_output, int64_t);
int lblas_zherkx_strict(lblas_lease *, char, char, int64_t, int64_t, double _Complex, lblas_z_input,
                        int64_t, lblas_z_input, int64_t, double, lblas_z_output, int64_t);
int lblas_cherkx_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_cscalar,
                            lblas_c_input, int64_t, lblas_c_input, int64_t, lblas_sscalar,
                            lblas_c_output, int64_t);
int lblas_zherkx_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_zscalar,
                            lblas_z_input, int64_t, lblas_z_input, int64_t, lblas_dscalar,
                            lblas_z_output, int64_t);

int lblas_strmm_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, float,
                       lblas_s_input, int64_t, lblas_s_input, int64_t, lblas_s_output, int64_t);
int lblas_dtrmm_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, double,
                       lblas_d_input, int64_t, lblas_d_input, int64_t, lblas_d_output, int64_t);
int lblas_ctrmm_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, float _Complex,
                       lblas_c_input, int64_t, lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_ztrmm_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, double _Complex,
                       lblas_z_input, int64_t, lblas_z_input, int64_t, lblas_z_output, int64_t);
int lblas_strmm_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, lblas_sscalar,
                           lblas_s_input, int64_t, lblas_s_input, int64_t, lblas_s_output, int64_t);
int lblas_dtrmm_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, lblas_dscalar,
                           lblas_d_input, int64_t, lblas_d_input, int64_t, lblas_d_output, int64_t);
int lblas_ctrmm_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, lblas_cscalar,
                           lblas_c_input, int64_t, lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_ztrmm_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, lblas_zscalar,
                           lblas_z_input, int64_t, lblas_z_input, int64_t, lblas_z_output, int64_t);

int lblas_strsm_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, float,
                       lblas_s_input, int64_t, lblas_s_output, int64_t);
int lblas_dtrsm_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, double,
                       lblas_d_input, int64_t, lblas_d_output, int64_t);
int lblas_ctrsm_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, float _Complex,
                       lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_ztrsm_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, double _Complex,
                       lblas_z_input, int64_t, lblas_z_output, int64_t);
int lblas_strsm_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, lblas_sscalar,
                           lblas_s_input, int64_t, lblas_s_output, int64_t);
int lblas_dtrsm_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, lblas_dscalar,
                           lblas_d_input, int64_t, lblas_d_output, int64_t);
int lblas_ctrsm_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, lblas_cscalar,
                           lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_ztrsm_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, lblas_zscalar,
                           lblas_z_input, int64_t, lblas_z_output, int64_t);
int lblas_strsm_strided_batched_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                       float, lblas_s_input, int64_t, int64_t, lblas_s_output,
                                       int64_t, int64_t, int64_t);
int lblas_dtrsm_strided_batched_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                       double, lblas_d_input, int64_t, int64_t, lblas_d_output,
                                       int64_t, int64_t, int64_t);
int lblas_ctrsm_strided_batched_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                       float _Complex, lblas_c_input, int64_t, int64_t,
                                       lblas_c_output, int64_t, int64_t, int64_t);
int lblas_ztrsm_strided_batched_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                       double _Complex, lblas_z_input, int64_t, int64_t,
                                       lblas_z_output, int64_t, int64_t, int64_t);
int lblas_strsm_strided_batched_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                           lblas_sscalar, lblas_s_input, int64_t, int64_t,
                                           lblas_s_output, int64_t, int64_t, int64_t);
int lblas_dtrsm_strided_batched_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                           lblas_dscalar, lblas_d_input, int64_t, int64_t,
                                           lblas_d_output, int64_t, int64_t, int64_t);
int lblas_ctrsm_strided_batched_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                           lblas_cscalar, lblas_c_input, int64_t, int64_t,
                                           lblas_c_output, int64_t, int64_t, int64_t);
int lblas_ztrsm_strided_batched_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                           lblas_zscalar, lblas_z_input, int64_t, int64_t,
                                           lblas_z_output, int64_t, int64_t, int64_t);
int lblas_strsm_batched_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, float,
                               lblas_s_inputs, int64_t, lblas_s_outputs, int64_t, int64_t);
int lblas_dtrsm_batched_strict(lblas_lease *, char, char, char, char, int64_t, int64_t, double,
                               lblas_d_inputs, int64_t, lblas_d_outputs, int64_t, int64_t);
int lblas_ctrsm_batched_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                               float _Complex, lblas_c_inputs, int64_t, lblas_c_outputs, int64_t,
                               int64_t);
int lblas_ztrsm_batched_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                               double _Complex, lblas_z_inputs, int64_t, lblas_z_outputs, int64_t,
                               int64_t);
int lblas_strsm_batched_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                   lblas_sscalar, lblas_s_inputs, int64_t, lblas_s_outputs, int64_t,
                                   int64_t);
int lblas_dtrsm_batched_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                   lblas_dscalar, lblas_d_inputs, int64_t, lblas_d_outputs, int64_t,
                                   int64_t);
int lblas_ctrsm_batched_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                   lblas_cscalar, lblas_c_inputs, int64_t, lblas_c_outputs, int64_t,
                                   int64_t);
int lblas_ztrsm_batched_dev_strict(lblas_lease *, char, char, char, char, int64_t, int64_t,
                                   lblas_zscalar, lblas_z_inputs, int64_t, lblas_z_outputs, int64_t,
                                   int64_t);

int lblas_sgeam_strict(lblas_lease *, char, char, int64_t, int64_t, float, lblas_s_input, int64_t,
                       float, lblas_s_input, int64_t, lblas_s_output, int64_t);
int lblas_dgeam_strict(lblas_lease *, char, char, int64_t, int64_t, double, lblas_d_input, int64_t,
                       double, lblas_d_input, int64_t, lblas_d_output, int64_t);
int lblas_cgeam_strict(lblas_lease *, char, char, int64_t, int64_t, float _Complex, lblas_c_input,
                       int64_t, float _Complex, lblas_c_input, int64_t, lblas_c_output, int64_t);
int lblas_zgeam_strict(lblas_lease *, char, char, int64_t, int64_t, double _Complex, lblas_z_input,
                       int64_t, double _Complex, lblas_z_input, int64_t, lblas_z_output, int64_t);
int lblas_sgeam_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_sscalar,
                           lblas_s_input, int64_t, lblas_sscalar, lblas_s_input, int64_t,
                           lblas_s_output, int64_t);
int lblas_dgeam_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_dscalar,
                           lblas_d_input, int64_t, lblas_dscalar, lblas_d_input, int64_t,
                           lblas_d_output, int64_t);
int lblas_cgeam_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_cscalar,
                           lblas_c_input, int64_t, lblas_cscalar, lblas_c_input, int64_t,
                           lblas_c_output, int64_t);
int lblas_zgeam_dev_strict(lblas_lease *, char, char, int64_t, int64_t, lblas_zscalar,
                           lblas_z_input, int64_t, lblas_zscalar, lblas_z_input, int64_t,
                           lblas_z_output, int64_t);

int lblas_sdgmm_strict(lblas_lease *, char, int64_t, int64_t, lblas_s_input, int64_t, lblas_s_input,
                       int64_t, lblas_s_output, int64_t);
int lblas_ddgmm_strict(lblas_lease *, char, int64_t, int64_t, lblas_d_input, int64_t, lblas_d_input,
                       int64_t, lblas_d_output, int64_t);
int lblas_cdgmm_strict(lblas_lease *, char, int64_t, int64_t, lblas_c_input, int64_t, lblas_c_input,
                       int64_t, lblas_c_output, int64_t);
int lblas_zdgmm_strict(lblas_lease *, char, int64_t, int64_t, lblas_z_input, int64_t, lblas_z_input,
                       int64_t, lblas_z_output, int64_t);

#endif
