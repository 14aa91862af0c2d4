! Generated from codegen/blas.yaml by `make regen`. Do not edit.

! Calls every routine in each of its forms. The judge compares the outcome with C's, from calls.h.
module calls
  use, intrinsic :: iso_c_binding
  use leaseblas
  implicit none
  private
  public :: arena, call_all

  integer, parameter :: parts = 7

  type, bind(C) :: arena
    complex(c_double) :: z(10, 10, 4, parts)
    complex(c_float) :: c(10, 10, 4, parts)
    real(c_double) :: d(10, 10, 4, parts)
    real(c_float) :: s(10, 10, 4, parts)
    integer(c_int64_t) :: index(10, 10, 4, parts)
    type(c_ptr) :: s_table(2, parts)
    type(c_ptr) :: d_table(2, parts)
    type(c_ptr) :: c_table(2, parts)
    type(c_ptr) :: z_table(2, parts)
  end type

  type(lblas_lease) :: lease
  type(arena), pointer :: dev, host
  integer(c_int) :: stat

  interface
    subroutine judge(trial, stat, line) bind(C)
      import
      integer(c_int), value :: trial, stat, line
    end subroutine
  end interface

contains

  subroutine call_all(given_lease, given_dev, given_host)
    type(lblas_lease), intent(in) :: given_lease
    type(c_ptr), intent(in) :: given_dev, given_host
    lease = given_lease
    call c_f_pointer(given_dev, dev)
    call c_f_pointer(given_host, host)
    call try_iamax()
    call try_iamin()
    call try_asum()
    call try_axpy()
    call try_copy()
    call try_dot()
    call try_dotu()
    call try_dotc()
    call try_nrm2()
    call try_rot()
    call try_rrot()
    call try_rotg()
    call try_rotm()
    call try_rotmg()
    call try_scal()
    call try_rscal()
    call try_swap()
    call try_axpby()
    call try_hadamard()
    call try_axpy_dotc()
    call try_axpy_nrm2()
    call try_axpy2_dotc()
    call try_normalize()
    call try_gemv()
    call try_gemv_strided_batched()
    call try_gemv_batched()
    call try_gbmv()
    call try_ger()
    call try_geru()
    call try_gerc()
    call try_symv()
    call try_hemv()
    call try_sbmv()
    call try_hbmv()
    call try_spmv()
    call try_hpmv()
    call try_syr()
    call try_her()
    call try_spr()
    call try_hpr()
    call try_syr2()
    call try_her2()
    call try_spr2()
    call try_hpr2()
    call try_trmv()
    call try_tbmv()
    call try_tpmv()
    call try_trsv()
    call try_tbsv()
    call try_tpsv()
    call try_gemm()
    call try_gemm_strided_batched()
    call try_gemm_batched()
    call try_symm()
    call try_hemm()
    call try_syrk()
    call try_herk()
    call try_syr2k()
    call try_her2k()
    call try_syrkx()
    call try_herkx()
    call try_trmm()
    call try_trsm()
    call try_trsm_strided_batched()
    call try_trsm_batched()
    call try_geam()
    call try_dgmm()
  end subroutine

  subroutine run_once(plan)
    type(lblas_plan), intent(inout) :: plan
    if (stat /= LBLAS_OK) return
    call lblas_plan_run(lease, plan)
    call lblas_plan_free(lease, plan)
  end subroutine

  subroutine try_iamax()
    call lblas_isamax_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                         host%index(1, 1, 1, 2), stat)
    call judge(0, stat, __LINE__)
    call lblas_iamax(lease, dev%s(1:4, 1, 1, 1), host%index(1, 1, 1, 2), stat)
    call judge(0, stat, __LINE__)
    call lblas_idamax_64(lease, 4_c_int64_t, dev%d(1, 1, 1, 1), 1_c_int64_t, &
                         host%index(1, 1, 1, 2), stat)
    call judge(1, stat, __LINE__)
    call lblas_iamax(lease, dev%d(1:4, 1, 1, 1), host%index(1, 1, 1, 2), stat)
    call judge(1, stat, __LINE__)
    call lblas_icamax_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, &
                         host%index(1, 1, 1, 2), stat)
    call judge(2, stat, __LINE__)
    call lblas_iamax(lease, dev%c(1:4, 1, 1, 1), host%index(1, 1, 1, 2), stat)
    call judge(2, stat, __LINE__)
    call lblas_izamax_64(lease, 4_c_int64_t, dev%z(1, 1, 1, 1), 1_c_int64_t, &
                         host%index(1, 1, 1, 2), stat)
    call judge(3, stat, __LINE__)
    call lblas_iamax(lease, dev%z(1:4, 1, 1, 1), host%index(1, 1, 1, 2), stat)
    call judge(3, stat, __LINE__)
    call lblas_isamax_dev_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                             dev%index(1, 1, 1, 2), stat)
    call judge(4, stat, __LINE__)
    call lblas_iamax_dev(lease, dev%s(1:4, 1, 1, 1), dev%index(1, 1, 1, 2), stat)
    call judge(4, stat, __LINE__)
    call lblas_idamax_dev(lease, 4, dev%d(1, 1, 1, 1), 1, dev%index(1, 1, 1, 2), stat)
    call judge(5, stat, __LINE__)
    call lblas_iamax_dev(lease, dev%d(1:4, 1, 1, 1), dev%index(1, 1, 1, 2), stat)
    call judge(5, stat, __LINE__)
    call lblas_icamax_dev_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, &
                             dev%index(1, 1, 1, 2), stat)
    call judge(6, stat, __LINE__)
    call lblas_iamax_dev(lease, dev%c(1:4, 1, 1, 1), dev%index(1, 1, 1, 2), stat)
    call judge(6, stat, __LINE__)
    call lblas_izamax_dev(lease, 4, dev%z(1, 1, 1, 1), 1, dev%index(1, 1, 1, 2), stat)
    call judge(7, stat, __LINE__)
    call lblas_iamax_dev(lease, dev%z(1:4, 1, 1, 1), dev%index(1, 1, 1, 2), stat)
    call judge(7, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_isamax(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                      host%index(1, 1, 1, 2), stat)
    call judge(0, stat, __LINE__)
    call lblas_idamax(lease, 4_c_int64_t, dev%d(1:4, 1, 1, 1), 1, host%index(1, 1, 1, 2), stat)
    call judge(1, stat, __LINE__)
    call lblas_icamax(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, host%index(1, 1, 1, 2), stat)
    call judge(2, stat, __LINE__)
    call lblas_izamax(lease, 4, dev%z(1:4, 1, 1, 1), 1, host%index(1, 1, 1, 2), stat)
    call judge(3, stat, __LINE__)
    call lblas_isamax_dev(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                          dev%index(1, 1, 1, 2), stat)
    call judge(4, stat, __LINE__)
    call lblas_idamax_dev(lease, 4_c_int64_t, dev%d(1:4, 1, 1, 1), 1, dev%index(1, 1, 1, 2), stat)
    call judge(5, stat, __LINE__)
    call lblas_icamax_dev(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%index(1, 1, 1, 2), stat)
    call judge(6, stat, __LINE__)
    call lblas_izamax_dev(lease, 4, dev%z(1:4, 1, 1, 1), 1, dev%index(1, 1, 1, 2), stat)
    call judge(7, stat, __LINE__)
#endif
  end subroutine

  subroutine try_iamin()
    call lblas_isamin_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                         host%index(1, 1, 1, 2), stat)
    call judge(8, stat, __LINE__)
    call lblas_iamin(lease, dev%s(1:4, 1, 1, 1), host%index(1, 1, 1, 2), stat)
    call judge(8, stat, __LINE__)
    call lblas_idamin_64(lease, 4_c_int64_t, dev%d(1, 1, 1, 1), 1_c_int64_t, &
                         host%index(1, 1, 1, 2), stat)
    call judge(9, stat, __LINE__)
    call lblas_iamin(lease, dev%d(1:4, 1, 1, 1), host%index(1, 1, 1, 2), stat)
    call judge(9, stat, __LINE__)
    call lblas_icamin_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, &
                         host%index(1, 1, 1, 2), stat)
    call judge(10, stat, __LINE__)
    call lblas_iamin(lease, dev%c(1:4, 1, 1, 1), host%index(1, 1, 1, 2), stat)
    call judge(10, stat, __LINE__)
    call lblas_izamin_64(lease, 4_c_int64_t, dev%z(1, 1, 1, 1), 1_c_int64_t, &
                         host%index(1, 1, 1, 2), stat)
    call judge(11, stat, __LINE__)
    call lblas_iamin(lease, dev%z(1:4, 1, 1, 1), host%index(1, 1, 1, 2), stat)
    call judge(11, stat, __LINE__)
    call lblas_isamin_dev_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                             dev%index(1, 1, 1, 2), stat)
    call judge(12, stat, __LINE__)
    call lblas_iamin_dev(lease, dev%s(1:4, 1, 1, 1), dev%index(1, 1, 1, 2), stat)
    call judge(12, stat, __LINE__)
    call lblas_idamin_dev(lease, 4, dev%d(1, 1, 1, 1), 1, dev%index(1, 1, 1, 2), stat)
    call judge(13, stat, __LINE__)
    call lblas_iamin_dev(lease, dev%d(1:4, 1, 1, 1), dev%index(1, 1, 1, 2), stat)
    call judge(13, stat, __LINE__)
    call lblas_icamin_dev_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, &
                             dev%index(1, 1, 1, 2), stat)
    call judge(14, stat, __LINE__)
    call lblas_iamin_dev(lease, dev%c(1:4, 1, 1, 1), dev%index(1, 1, 1, 2), stat)
    call judge(14, stat, __LINE__)
    call lblas_izamin_dev(lease, 4, dev%z(1, 1, 1, 1), 1, dev%index(1, 1, 1, 2), stat)
    call judge(15, stat, __LINE__)
    call lblas_iamin_dev(lease, dev%z(1:4, 1, 1, 1), dev%index(1, 1, 1, 2), stat)
    call judge(15, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_isamin(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                      host%index(1, 1, 1, 2), stat)
    call judge(8, stat, __LINE__)
    call lblas_idamin(lease, 4_c_int64_t, dev%d(1:4, 1, 1, 1), 1, host%index(1, 1, 1, 2), stat)
    call judge(9, stat, __LINE__)
    call lblas_icamin(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, host%index(1, 1, 1, 2), stat)
    call judge(10, stat, __LINE__)
    call lblas_izamin(lease, 4, dev%z(1:4, 1, 1, 1), 1, host%index(1, 1, 1, 2), stat)
    call judge(11, stat, __LINE__)
    call lblas_isamin_dev(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                          dev%index(1, 1, 1, 2), stat)
    call judge(12, stat, __LINE__)
    call lblas_idamin_dev(lease, 4_c_int64_t, dev%d(1:4, 1, 1, 1), 1, dev%index(1, 1, 1, 2), stat)
    call judge(13, stat, __LINE__)
    call lblas_icamin_dev(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%index(1, 1, 1, 2), stat)
    call judge(14, stat, __LINE__)
    call lblas_izamin_dev(lease, 4, dev%z(1:4, 1, 1, 1), 1, dev%index(1, 1, 1, 2), stat)
    call judge(15, stat, __LINE__)
#endif
  end subroutine

  subroutine try_asum()
    call lblas_sasum_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, host%s(1, 1, 1, 2), &
                        stat)
    call judge(16, stat, __LINE__)
    call lblas_asum(lease, dev%s(1:4, 1, 1, 1), host%s(1, 1, 1, 2), stat)
    call judge(16, stat, __LINE__)
    call lblas_dasum(lease, 4, dev%d(1, 1, 1, 1), 1, host%d(1, 1, 1, 2), stat)
    call judge(17, stat, __LINE__)
    call lblas_asum(lease, dev%d(1:4, 1, 1, 1), host%d(1, 1, 1, 2), stat)
    call judge(17, stat, __LINE__)
    call lblas_scasum_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, host%s(1, 1, 1, 2), &
                         stat)
    call judge(18, stat, __LINE__)
    call lblas_asum(lease, dev%c(1:4, 1, 1, 1), host%s(1, 1, 1, 2), stat)
    call judge(18, stat, __LINE__)
    call lblas_dzasum(lease, 4, dev%z(1, 1, 1, 1), 1, host%d(1, 1, 1, 2), stat)
    call judge(19, stat, __LINE__)
    call lblas_asum(lease, dev%z(1:4, 1, 1, 1), host%d(1, 1, 1, 2), stat)
    call judge(19, stat, __LINE__)
    call lblas_sasum_dev_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                            stat)
    call judge(20, stat, __LINE__)
    call lblas_asum_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(1, 1, 1, 2), stat)
    call judge(20, stat, __LINE__)
    call lblas_dasum_dev(lease, 4, dev%d(1, 1, 1, 1), 1, dev%d(1, 1, 1, 2), stat)
    call judge(21, stat, __LINE__)
    call lblas_asum_dev(lease, dev%d(1:4, 1, 1, 1), dev%d(1, 1, 1, 2), stat)
    call judge(21, stat, __LINE__)
    call lblas_scasum_dev_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, &
                             dev%s(1, 1, 1, 2), stat)
    call judge(22, stat, __LINE__)
    call lblas_asum_dev(lease, dev%c(1:4, 1, 1, 1), dev%s(1, 1, 1, 2), stat)
    call judge(22, stat, __LINE__)
    call lblas_dzasum_dev(lease, 4, dev%z(1, 1, 1, 1), 1, dev%d(1, 1, 1, 2), stat)
    call judge(23, stat, __LINE__)
    call lblas_asum_dev(lease, dev%z(1:4, 1, 1, 1), dev%d(1, 1, 1, 2), stat)
    call judge(23, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sasum(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, host%s(1, 1, 1, 2), stat)
    call judge(16, stat, __LINE__)
    call lblas_dasum(lease, 4_c_int64_t, dev%d(1:4, 1, 1, 1), 1, host%d(1, 1, 1, 2), stat)
    call judge(17, stat, __LINE__)
    call lblas_scasum(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, host%s(1, 1, 1, 2), stat)
    call judge(18, stat, __LINE__)
    call lblas_dzasum(lease, 4, dev%z(1:4, 1, 1, 1), 1, host%d(1, 1, 1, 2), stat)
    call judge(19, stat, __LINE__)
#endif
  end subroutine

  subroutine try_axpy()
    call lblas_saxpy_64(lease, 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                        dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(24, stat, __LINE__)
    call lblas_axpy(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), 1.5_c_float, stat)
    call judge(24, stat, __LINE__)
    call lblas_daxpy(lease, 4, 1.5_c_double, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, stat)
    call judge(25, stat, __LINE__)
    call lblas_axpy(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), 1.5_c_double, stat)
    call judge(25, stat, __LINE__)
    call lblas_caxpy_64(lease, 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                        1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(26, stat, __LINE__)
    call lblas_axpy(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                    (1.5_c_float, 0.25_c_float), stat)
    call judge(26, stat, __LINE__)
    call lblas_zaxpy(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                     dev%z(1, 1, 1, 2), 2, stat)
    call judge(27, stat, __LINE__)
    call lblas_axpy(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                    (1.5_c_double, 0.25_c_double), stat)
    call judge(27, stat, __LINE__)
    call lblas_saxpy_dev_64(lease, 4_c_int64_t, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, &
                            stat)
    call judge(28, stat, __LINE__)
    call lblas_axpy_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        stat)
    call judge(28, stat, __LINE__)
    call lblas_daxpy_dev(lease, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                                  dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, &
                         dev%d(1, 1, 1, 2), 2, stat)
    call judge(29, stat, __LINE__)
    call lblas_axpy_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), stat)
    call judge(29, stat, __LINE__)
    call lblas_caxpy_dev_64(lease, 4_c_int64_t, lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, &
                            dev%c(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(30, stat, __LINE__)
    call lblas_axpy_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), stat)
    call judge(30, stat, __LINE__)
    call lblas_zaxpy_dev(lease, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
                                                  dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), &
                         dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 2, stat)
    call judge(31, stat, __LINE__)
    call lblas_axpy_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), stat)
    call judge(31, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_saxpy(lease, 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                     dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(24, stat, __LINE__)
    call lblas_daxpy(lease, 4_c_int64_t, 1.5_c_double, dev%d(1, 1, 1, 1), -1, &
                     dev%d(1:7:2, 1, 1, 2), 2, stat)
    call judge(25, stat, __LINE__)
    call lblas_caxpy(lease, 4, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1, 1, 1), 1_c_int64_t, &
                     dev%c(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(26, stat, __LINE__)
    call lblas_zaxpy(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                     dev%z(1:7:2, 1, 1, 2), 2, stat)
    call judge(27, stat, __LINE__)
#endif
  end subroutine

  subroutine try_copy()
    call lblas_scopy_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                        -2_c_int64_t, stat)
    call judge(32, stat, __LINE__)
    call lblas_copy(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), stat)
    call judge(32, stat, __LINE__)
    call lblas_dcopy(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, stat)
    call judge(33, stat, __LINE__)
    call lblas_copy(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), stat)
    call judge(33, stat, __LINE__)
    call lblas_ccopy_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                        -2_c_int64_t, stat)
    call judge(34, stat, __LINE__)
    call lblas_copy(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), stat)
    call judge(34, stat, __LINE__)
    call lblas_zcopy(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 2, stat)
    call judge(35, stat, __LINE__)
    call lblas_copy(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), stat)
    call judge(35, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_scopy(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                     -2_c_int64_t, stat)
    call judge(32, stat, __LINE__)
    call lblas_dcopy(lease, 4_c_int64_t, dev%d(1, 1, 1, 1), -1, dev%d(1:7:2, 1, 1, 2), 2, stat)
    call judge(33, stat, __LINE__)
    call lblas_ccopy(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                     stat)
    call judge(34, stat, __LINE__)
    call lblas_zcopy(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1:7:2, 1, 1, 2), 2, stat)
    call judge(35, stat, __LINE__)
#endif
  end subroutine

  subroutine try_dot()
    call lblas_sdot_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                       -2_c_int64_t, host%s(1, 1, 1, 3), stat)
    call judge(36, stat, __LINE__)
    call lblas_dot(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), host%s(1, 1, 1, 3), stat)
    call judge(36, stat, __LINE__)
    call lblas_ddot(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, host%d(1, 1, 1, 3), stat)
    call judge(37, stat, __LINE__)
    call lblas_dot(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), host%d(1, 1, 1, 3), stat)
    call judge(37, stat, __LINE__)
    call lblas_sdot_dev_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                           -2_c_int64_t, dev%s(1, 1, 1, 3), stat)
    call judge(38, stat, __LINE__)
    call lblas_dot_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), dev%s(1, 1, 1, 3), stat)
    call judge(38, stat, __LINE__)
    call lblas_ddot_dev(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, dev%d(1, 1, 1, 3), &
                        stat)
    call judge(39, stat, __LINE__)
    call lblas_dot_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), dev%d(1, 1, 1, 3), &
                       stat)
    call judge(39, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sdot(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                    -2_c_int64_t, host%s(1, 1, 1, 3), stat)
    call judge(36, stat, __LINE__)
    call lblas_ddot(lease, 4_c_int64_t, dev%d(1, 1, 1, 1), -1, dev%d(1:7:2, 1, 1, 2), 2, &
                    host%d(1, 1, 1, 3), stat)
    call judge(37, stat, __LINE__)
    call lblas_sdot_dev(lease, 4, dev%s(1:4, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                        -2_c_int64_t, dev%s(1, 1, 1, 3), stat)
    call judge(38, stat, __LINE__)
    call lblas_ddot_dev(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1:7:2, 1, 1, 2), 2, &
                        dev%d(1, 1, 1, 3), stat)
    call judge(39, stat, __LINE__)
#endif
  end subroutine

  subroutine try_dotu()
    call lblas_cdotu_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                        -2_c_int64_t, host%c(1, 1, 1, 3), stat)
    call judge(40, stat, __LINE__)
    call lblas_dotu(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), host%c(1, 1, 1, 3), stat)
    call judge(40, stat, __LINE__)
    call lblas_zdotu(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 2, host%z(1, 1, 1, 3), &
                     stat)
    call judge(41, stat, __LINE__)
    call lblas_dotu(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), host%z(1, 1, 1, 3), stat)
    call judge(41, stat, __LINE__)
    call lblas_cdotu_dev_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                            -2_c_int64_t, dev%c(1, 1, 1, 3), stat)
    call judge(42, stat, __LINE__)
    call lblas_dotu_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1, 1, 1, 3), stat)
    call judge(42, stat, __LINE__)
    call lblas_zdotu_dev(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 2, dev%z(1, 1, 1, 3), &
                         stat)
    call judge(43, stat, __LINE__)
    call lblas_dotu_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), dev%z(1, 1, 1, 3), &
                        stat)
    call judge(43, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_cdotu(lease, 4_c_int64_t, dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                     -2_c_int64_t, host%c(1, 1, 1, 3), stat)
    call judge(40, stat, __LINE__)
    call lblas_zdotu(lease, 4_c_int64_t, dev%z(1, 1, 1, 1), -1, dev%z(1:7:2, 1, 1, 2), 2, &
                     host%z(1, 1, 1, 3), stat)
    call judge(41, stat, __LINE__)
    call lblas_cdotu_dev(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                         -2_c_int64_t, dev%c(1, 1, 1, 3), stat)
    call judge(42, stat, __LINE__)
    call lblas_zdotu_dev(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1:7:2, 1, 1, 2), 2, &
                         dev%z(1, 1, 1, 3), stat)
    call judge(43, stat, __LINE__)
#endif
  end subroutine

  subroutine try_dotc()
    call lblas_cdotc_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                        -2_c_int64_t, host%c(1, 1, 1, 3), stat)
    call judge(44, stat, __LINE__)
    call lblas_dotc(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), host%c(1, 1, 1, 3), stat)
    call judge(44, stat, __LINE__)
    call lblas_zdotc(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 2, host%z(1, 1, 1, 3), &
                     stat)
    call judge(45, stat, __LINE__)
    call lblas_dotc(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), host%z(1, 1, 1, 3), stat)
    call judge(45, stat, __LINE__)
    call lblas_cdotc_dev_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                            -2_c_int64_t, dev%c(1, 1, 1, 3), stat)
    call judge(46, stat, __LINE__)
    call lblas_dotc_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1, 1, 1, 3), stat)
    call judge(46, stat, __LINE__)
    call lblas_zdotc_dev(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 2, dev%z(1, 1, 1, 3), &
                         stat)
    call judge(47, stat, __LINE__)
    call lblas_dotc_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), dev%z(1, 1, 1, 3), &
                        stat)
    call judge(47, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_cdotc(lease, 4_c_int64_t, dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                     -2_c_int64_t, host%c(1, 1, 1, 3), stat)
    call judge(44, stat, __LINE__)
    call lblas_zdotc(lease, 4_c_int64_t, dev%z(1, 1, 1, 1), -1, dev%z(1:7:2, 1, 1, 2), 2, &
                     host%z(1, 1, 1, 3), stat)
    call judge(45, stat, __LINE__)
    call lblas_cdotc_dev(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                         -2_c_int64_t, dev%c(1, 1, 1, 3), stat)
    call judge(46, stat, __LINE__)
    call lblas_zdotc_dev(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1:7:2, 1, 1, 2), 2, &
                         dev%z(1, 1, 1, 3), stat)
    call judge(47, stat, __LINE__)
#endif
  end subroutine

  subroutine try_nrm2()
    call lblas_snrm2_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, host%s(1, 1, 1, 2), &
                        stat)
    call judge(48, stat, __LINE__)
    call lblas_nrm2(lease, dev%s(1:4, 1, 1, 1), host%s(1, 1, 1, 2), stat)
    call judge(48, stat, __LINE__)
    call lblas_dnrm2(lease, 4, dev%d(1, 1, 1, 1), -1, host%d(1, 1, 1, 2), stat)
    call judge(49, stat, __LINE__)
    call lblas_nrm2(lease, dev%d(4:1:-1, 1, 1, 1), host%d(1, 1, 1, 2), stat)
    call judge(49, stat, __LINE__)
    call lblas_scnrm2_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, host%s(1, 1, 1, 2), &
                         stat)
    call judge(50, stat, __LINE__)
    call lblas_nrm2(lease, dev%c(1:4, 1, 1, 1), host%s(1, 1, 1, 2), stat)
    call judge(50, stat, __LINE__)
    call lblas_dznrm2(lease, 4, dev%z(1, 1, 1, 1), -1, host%d(1, 1, 1, 2), stat)
    call judge(51, stat, __LINE__)
    call lblas_nrm2(lease, dev%z(4:1:-1, 1, 1, 1), host%d(1, 1, 1, 2), stat)
    call judge(51, stat, __LINE__)
    call lblas_snrm2_dev_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                            stat)
    call judge(52, stat, __LINE__)
    call lblas_nrm2_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(1, 1, 1, 2), stat)
    call judge(52, stat, __LINE__)
    call lblas_dnrm2_dev(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), stat)
    call judge(53, stat, __LINE__)
    call lblas_nrm2_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1, 1, 1, 2), stat)
    call judge(53, stat, __LINE__)
    call lblas_scnrm2_dev_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, &
                             dev%s(1, 1, 1, 2), stat)
    call judge(54, stat, __LINE__)
    call lblas_nrm2_dev(lease, dev%c(1:4, 1, 1, 1), dev%s(1, 1, 1, 2), stat)
    call judge(54, stat, __LINE__)
    call lblas_dznrm2_dev(lease, 4, dev%z(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), stat)
    call judge(55, stat, __LINE__)
    call lblas_nrm2_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%d(1, 1, 1, 2), stat)
    call judge(55, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_snrm2(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, host%s(1, 1, 1, 2), stat)
    call judge(48, stat, __LINE__)
    call lblas_dnrm2(lease, 4_c_int64_t, dev%d(1, 1, 1, 1), -1, host%d(1, 1, 1, 2), stat)
    call judge(49, stat, __LINE__)
    call lblas_scnrm2(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, host%s(1, 1, 1, 2), stat)
    call judge(50, stat, __LINE__)
    call lblas_dznrm2(lease, 4, dev%z(1, 1, 1, 1), -1, host%d(1, 1, 1, 2), stat)
    call judge(51, stat, __LINE__)
#endif
  end subroutine

  subroutine try_rot()
    call lblas_srot_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                       -2_c_int64_t, 1.5_c_float, 2.5_c_float, stat)
    call judge(56, stat, __LINE__)
    call lblas_rot(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), 1.5_c_float, 2.5_c_float, &
                   stat)
    call judge(56, stat, __LINE__)
    call lblas_drot(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, 1.5_c_double, &
                    2.5_c_double, stat)
    call judge(57, stat, __LINE__)
    call lblas_rot(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), 1.5_c_double, &
                   2.5_c_double, stat)
    call judge(57, stat, __LINE__)
    call lblas_crot_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                       -2_c_int64_t, 1.5_c_float, (2.5_c_float, 0.25_c_float), stat)
    call judge(58, stat, __LINE__)
    call lblas_rot(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), 1.5_c_float, &
                   (2.5_c_float, 0.25_c_float), stat)
    call judge(58, stat, __LINE__)
    call lblas_zrot(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 2, 1.5_c_double, &
                    (2.5_c_double, 0.25_c_double), stat)
    call judge(59, stat, __LINE__)
    call lblas_rot(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), 1.5_c_double, &
                   (2.5_c_double, 0.25_c_double), stat)
    call judge(59, stat, __LINE__)
    call lblas_srot_dev_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                           -2_c_int64_t, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                               dev%s(2, 2, 1, parts)), stat)
    call judge(60, stat, __LINE__)
    call lblas_rot_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                       lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                       lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), dev%s(2, 2, 1, parts)), &
                       stat)
    call judge(60, stat, __LINE__)
    call lblas_drot_dev(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), stat)
    call judge(61, stat, __LINE__)
    call lblas_rot_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                       lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), &
                       lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), dev%d(2, 2, 1, parts)), &
                       stat)
    call judge(61, stat, __LINE__)
    call lblas_crot_dev_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                           -2_c_int64_t, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                               dev%c(2, 2, 1, parts)), stat)
    call judge(62, stat, __LINE__)
    call lblas_rot_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                       lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                       lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                      dev%c(2, 2, 1, parts)), stat)
    call judge(62, stat, __LINE__)
    call lblas_zrot_dev(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 2, &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), stat)
    call judge(63, stat, __LINE__)
    call lblas_rot_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                       lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), &
                       lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                      dev%z(2, 2, 1, parts)), stat)
    call judge(63, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_srot(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                    -2_c_int64_t, 1.5_c_float, 2.5_c_float, stat)
    call judge(56, stat, __LINE__)
    call lblas_drot(lease, 4_c_int64_t, dev%d(1, 1, 1, 1), -1, dev%d(1:7:2, 1, 1, 2), 2, &
                    1.5_c_double, 2.5_c_double, stat)
    call judge(57, stat, __LINE__)
    call lblas_crot(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                    1.5_c_float, (2.5_c_float, 0.25_c_float), stat)
    call judge(58, stat, __LINE__)
    call lblas_zrot(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1:7:2, 1, 1, 2), 2, 1.5_c_double, &
                    (2.5_c_double, 0.25_c_double), stat)
    call judge(59, stat, __LINE__)
#endif
  end subroutine

  subroutine try_rrot()
    call lblas_csrot_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                        -2_c_int64_t, 1.5_c_float, 2.5_c_float, stat)
    call judge(64, stat, __LINE__)
    call lblas_rrot(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), 1.5_c_float, 2.5_c_float, &
                    stat)
    call judge(64, stat, __LINE__)
    call lblas_zdrot(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 2, 1.5_c_double, &
                     2.5_c_double, stat)
    call judge(65, stat, __LINE__)
    call lblas_rrot(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), 1.5_c_double, &
                    2.5_c_double, stat)
    call judge(65, stat, __LINE__)
    call lblas_csrot_dev_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                            -2_c_int64_t, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                               dev%s(2, 2, 1, parts)), stat)
    call judge(66, stat, __LINE__)
    call lblas_rrot_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), dev%s(2, 2, 1, parts)), &
                        stat)
    call judge(66, stat, __LINE__)
    call lblas_zdrot_dev(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 2, &
                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                        dev%d(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), stat)
    call judge(67, stat, __LINE__)
    call lblas_rrot_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), stat)
    call judge(67, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_csrot(lease, 4_c_int64_t, dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                     -2_c_int64_t, 1.5_c_float, 2.5_c_float, stat)
    call judge(64, stat, __LINE__)
    call lblas_zdrot(lease, 4_c_int64_t, dev%z(1, 1, 1, 1), -1, dev%z(1:7:2, 1, 1, 2), 2, &
                     1.5_c_double, 2.5_c_double, stat)
    call judge(65, stat, __LINE__)
    call lblas_csrot_dev(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                         -2_c_int64_t, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                               dev%s(2, 2, 1, parts)), stat)
    call judge(66, stat, __LINE__)
    call lblas_zdrot_dev(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1:7:2, 1, 1, 2), 2, &
                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                        dev%d(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), stat)
    call judge(67, stat, __LINE__)
#endif
  end subroutine

  subroutine try_rotg()
    call lblas_srotg(lease, host%s(1, 1, 1, 1), host%s(1, 1, 1, 2), host%s(1, 1, 1, 3), &
                     host%s(1, 1, 1, 4), stat)
    call judge(68, stat, __LINE__)
    call lblas_rotg(lease, host%s(1, 1, 1, 1), host%s(1, 1, 1, 2), host%s(1, 1, 1, 3), &
                    host%s(1, 1, 1, 4), stat)
    call judge(68, stat, __LINE__)
    call lblas_drotg(lease, host%d(1, 1, 1, 1), host%d(1, 1, 1, 2), host%d(1, 1, 1, 3), &
                     host%d(1, 1, 1, 4), stat)
    call judge(69, stat, __LINE__)
    call lblas_rotg(lease, host%d(1, 1, 1, 1), host%d(1, 1, 1, 2), host%d(1, 1, 1, 3), &
                    host%d(1, 1, 1, 4), stat)
    call judge(69, stat, __LINE__)
    call lblas_crotg(lease, host%c(1, 1, 1, 1), host%c(1, 1, 1, 2), host%s(1, 1, 1, 3), &
                     host%c(1, 1, 1, 4), stat)
    call judge(70, stat, __LINE__)
    call lblas_rotg(lease, host%c(1, 1, 1, 1), host%c(1, 1, 1, 2), host%s(1, 1, 1, 3), &
                    host%c(1, 1, 1, 4), stat)
    call judge(70, stat, __LINE__)
    call lblas_zrotg(lease, host%z(1, 1, 1, 1), host%z(1, 1, 1, 2), host%d(1, 1, 1, 3), &
                     host%z(1, 1, 1, 4), stat)
    call judge(71, stat, __LINE__)
    call lblas_rotg(lease, host%z(1, 1, 1, 1), host%z(1, 1, 1, 2), host%d(1, 1, 1, 3), &
                    host%z(1, 1, 1, 4), stat)
    call judge(71, stat, __LINE__)
    call lblas_srotg_dev(lease, dev%s(1, 1, 1, 1), dev%s(1, 1, 1, 2), dev%s(1, 1, 1, 3), &
                         dev%s(1, 1, 1, 4), stat)
    call judge(72, stat, __LINE__)
    call lblas_rotg_dev(lease, dev%s(1, 1, 1, 1), dev%s(1, 1, 1, 2), dev%s(1, 1, 1, 3), &
                        dev%s(1, 1, 1, 4), stat)
    call judge(72, stat, __LINE__)
    call lblas_drotg_dev(lease, dev%d(1, 1, 1, 1), dev%d(1, 1, 1, 2), dev%d(1, 1, 1, 3), &
                         dev%d(1, 1, 1, 4), stat)
    call judge(73, stat, __LINE__)
    call lblas_rotg_dev(lease, dev%d(1, 1, 1, 1), dev%d(1, 1, 1, 2), dev%d(1, 1, 1, 3), &
                        dev%d(1, 1, 1, 4), stat)
    call judge(73, stat, __LINE__)
    call lblas_crotg_dev(lease, dev%c(1, 1, 1, 1), dev%c(1, 1, 1, 2), dev%s(1, 1, 1, 3), &
                         dev%c(1, 1, 1, 4), stat)
    call judge(74, stat, __LINE__)
    call lblas_rotg_dev(lease, dev%c(1, 1, 1, 1), dev%c(1, 1, 1, 2), dev%s(1, 1, 1, 3), &
                        dev%c(1, 1, 1, 4), stat)
    call judge(74, stat, __LINE__)
    call lblas_zrotg_dev(lease, dev%z(1, 1, 1, 1), dev%z(1, 1, 1, 2), dev%d(1, 1, 1, 3), &
                         dev%z(1, 1, 1, 4), stat)
    call judge(75, stat, __LINE__)
    call lblas_rotg_dev(lease, dev%z(1, 1, 1, 1), dev%z(1, 1, 1, 2), dev%d(1, 1, 1, 3), &
                        dev%z(1, 1, 1, 4), stat)
    call judge(75, stat, __LINE__)
  end subroutine

  subroutine try_rotm()
    call lblas_srotm_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                        -2_c_int64_t, host%s(1, 1, 1, 3), stat)
    call judge(76, stat, __LINE__)
    call lblas_rotm(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), host%s(1:5, 1, 1, 3), stat)
    call judge(76, stat, __LINE__)
    call lblas_drotm(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, host%d(1, 1, 1, 3), &
                     stat)
    call judge(77, stat, __LINE__)
    call lblas_rotm(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), host%d(1:5, 1, 1, 3), &
                    stat)
    call judge(77, stat, __LINE__)
    call lblas_srotm_dev_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                            -2_c_int64_t, dev%s(1, 1, 1, 3), stat)
    call judge(78, stat, __LINE__)
    call lblas_rotm_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), dev%s(1:5, 1, 1, 3), &
                        stat)
    call judge(78, stat, __LINE__)
    call lblas_drotm_dev(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, dev%d(1, 1, 1, 3), &
                         stat)
    call judge(79, stat, __LINE__)
    call lblas_rotm_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), dev%d(1:5, 1, 1, 3), &
                        stat)
    call judge(79, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_srotm(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                     -2_c_int64_t, host%s(1:5, 1, 1, 3), stat)
    call judge(76, stat, __LINE__)
    call lblas_drotm(lease, 4_c_int64_t, dev%d(1, 1, 1, 1), -1, dev%d(1:7:2, 1, 1, 2), 2, &
                     host%d(1:5, 1, 1, 3), stat)
    call judge(77, stat, __LINE__)
    call lblas_srotm_dev(lease, 4, dev%s(1:4, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                         -2_c_int64_t, dev%s(1:5, 1, 1, 3), stat)
    call judge(78, stat, __LINE__)
    call lblas_drotm_dev(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1:7:2, 1, 1, 2), 2, &
                         dev%d(1:5, 1, 1, 3), stat)
    call judge(79, stat, __LINE__)
#endif
  end subroutine

  subroutine try_rotmg()
    call lblas_srotmg(lease, host%s(1, 1, 1, 1), host%s(1, 1, 1, 2), host%s(1, 1, 1, 3), &
                      host%s(1, 1, 1, 4), host%s(1, 1, 1, 5), stat)
    call judge(80, stat, __LINE__)
    call lblas_rotmg(lease, host%s(1, 1, 1, 1), host%s(1, 1, 1, 2), host%s(1, 1, 1, 3), &
                     host%s(1, 1, 1, 4), host%s(1:5, 1, 1, 5), stat)
    call judge(80, stat, __LINE__)
    call lblas_drotmg(lease, host%d(1, 1, 1, 1), host%d(1, 1, 1, 2), host%d(1, 1, 1, 3), &
                      host%d(1, 1, 1, 4), host%d(1, 1, 1, 5), stat)
    call judge(81, stat, __LINE__)
    call lblas_rotmg(lease, host%d(1, 1, 1, 1), host%d(1, 1, 1, 2), host%d(1, 1, 1, 3), &
                     host%d(1, 1, 1, 4), host%d(1:5, 1, 1, 5), stat)
    call judge(81, stat, __LINE__)
    call lblas_srotmg_dev(lease, dev%s(1, 1, 1, 1), dev%s(1, 1, 1, 2), dev%s(1, 1, 1, 3), &
                          dev%s(1, 1, 1, 4), dev%s(1, 1, 1, 5), stat)
    call judge(82, stat, __LINE__)
    call lblas_rotmg_dev(lease, dev%s(1, 1, 1, 1), dev%s(1, 1, 1, 2), dev%s(1, 1, 1, 3), &
                         dev%s(1, 1, 1, 4), dev%s(1:5, 1, 1, 5), stat)
    call judge(82, stat, __LINE__)
    call lblas_drotmg_dev(lease, dev%d(1, 1, 1, 1), dev%d(1, 1, 1, 2), dev%d(1, 1, 1, 3), &
                          dev%d(1, 1, 1, 4), dev%d(1, 1, 1, 5), stat)
    call judge(83, stat, __LINE__)
    call lblas_rotmg_dev(lease, dev%d(1, 1, 1, 1), dev%d(1, 1, 1, 2), dev%d(1, 1, 1, 3), &
                         dev%d(1, 1, 1, 4), dev%d(1:5, 1, 1, 5), stat)
    call judge(83, stat, __LINE__)
  end subroutine

  subroutine try_scal()
    call lblas_sscal_64(lease, 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 1_c_int64_t, stat)
    call judge(84, stat, __LINE__)
    call lblas_scal(lease, dev%s(1:4, 1, 1, 1), 1.5_c_float, stat)
    call judge(84, stat, __LINE__)
    call lblas_dscal(lease, 4, 1.5_c_double, dev%d(1, 1, 1, 1), 1, stat)
    call judge(85, stat, __LINE__)
    call lblas_scal(lease, dev%d(1:4, 1, 1, 1), 1.5_c_double, stat)
    call judge(85, stat, __LINE__)
    call lblas_cscal_64(lease, 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                        1_c_int64_t, stat)
    call judge(86, stat, __LINE__)
    call lblas_scal(lease, dev%c(1:4, 1, 1, 1), (1.5_c_float, 0.25_c_float), stat)
    call judge(86, stat, __LINE__)
    call lblas_zscal(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 1, stat)
    call judge(87, stat, __LINE__)
    call lblas_scal(lease, dev%z(1:4, 1, 1, 1), (1.5_c_double, 0.25_c_double), stat)
    call judge(87, stat, __LINE__)
    call lblas_sscal_dev_64(lease, 4_c_int64_t, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), 1_c_int64_t, stat)
    call judge(88, stat, __LINE__)
    call lblas_scal_dev(lease, dev%s(1:4, 1, 1, 1), &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        stat)
    call judge(88, stat, __LINE__)
    call lblas_dscal_dev(lease, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                                  dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 1, &
                         stat)
    call judge(89, stat, __LINE__)
    call lblas_scal_dev(lease, dev%d(1:4, 1, 1, 1), &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), stat)
    call judge(89, stat, __LINE__)
    call lblas_cscal_dev_64(lease, 4_c_int64_t, lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, stat)
    call judge(90, stat, __LINE__)
    call lblas_scal_dev(lease, dev%c(1:4, 1, 1, 1), &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), stat)
    call judge(90, stat, __LINE__)
    call lblas_zscal_dev(lease, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
                                                  dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), &
                         dev%z(1, 1, 1, 1), 1, stat)
    call judge(91, stat, __LINE__)
    call lblas_scal_dev(lease, dev%z(1:4, 1, 1, 1), &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), stat)
    call judge(91, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sscal(lease, 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1, 1, 1), 1_c_int64_t, stat)
    call judge(84, stat, __LINE__)
    call lblas_dscal(lease, 4_c_int64_t, 1.5_c_double, dev%d(1:4, 1, 1, 1), 1, stat)
    call judge(85, stat, __LINE__)
    call lblas_cscal(lease, 4, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1, 1, 1), 1_c_int64_t, stat)
    call judge(86, stat, __LINE__)
    call lblas_zscal(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1:4, 1, 1, 1), 1, stat)
    call judge(87, stat, __LINE__)
#endif
  end subroutine

  subroutine try_rscal()
    call lblas_csscal_64(lease, 4_c_int64_t, 1.5_c_float, dev%c(1, 1, 1, 1), 1_c_int64_t, stat)
    call judge(92, stat, __LINE__)
    call lblas_rscal(lease, dev%c(1:4, 1, 1, 1), 1.5_c_float, stat)
    call judge(92, stat, __LINE__)
    call lblas_zdscal(lease, 4, 1.5_c_double, dev%z(1, 1, 1, 1), 1, stat)
    call judge(93, stat, __LINE__)
    call lblas_rscal(lease, dev%z(1:4, 1, 1, 1), 1.5_c_double, stat)
    call judge(93, stat, __LINE__)
    call lblas_csscal_dev_64(lease, 4_c_int64_t, lblas_quotient(1.5_c_float, &
        dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, stat)
    call judge(94, stat, __LINE__)
    call lblas_rscal_dev(lease, dev%c(1:4, 1, 1, 1), &
                         lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                        dev%s(2, 1, 1, parts)), stat)
    call judge(94, stat, __LINE__)
    call lblas_zdscal_dev(lease, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 1, stat)
    call judge(95, stat, __LINE__)
    call lblas_rscal_dev(lease, dev%z(1:4, 1, 1, 1), &
                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                        dev%d(2, 1, 1, parts)), stat)
    call judge(95, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_csscal(lease, 4_c_int64_t, 1.5_c_float, dev%c(1:4, 1, 1, 1), 1_c_int64_t, stat)
    call judge(92, stat, __LINE__)
    call lblas_zdscal(lease, 4_c_int64_t, 1.5_c_double, dev%z(1:4, 1, 1, 1), 1, stat)
    call judge(93, stat, __LINE__)
    call lblas_csscal_dev(lease, 4, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%c(1:4, 1, 1, 1), 1_c_int64_t, stat)
    call judge(94, stat, __LINE__)
    call lblas_zdscal_dev(lease, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%z(1:4, 1, 1, 1), 1, stat)
    call judge(95, stat, __LINE__)
#endif
  end subroutine

  subroutine try_swap()
    call lblas_sswap_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                        -2_c_int64_t, stat)
    call judge(96, stat, __LINE__)
    call lblas_swap(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), stat)
    call judge(96, stat, __LINE__)
    call lblas_dswap(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, stat)
    call judge(97, stat, __LINE__)
    call lblas_swap(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), stat)
    call judge(97, stat, __LINE__)
    call lblas_cswap_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), &
                        -2_c_int64_t, stat)
    call judge(98, stat, __LINE__)
    call lblas_swap(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), stat)
    call judge(98, stat, __LINE__)
    call lblas_zswap(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 2, stat)
    call judge(99, stat, __LINE__)
    call lblas_swap(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), stat)
    call judge(99, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sswap(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), &
                     -2_c_int64_t, stat)
    call judge(96, stat, __LINE__)
    call lblas_dswap(lease, 4_c_int64_t, dev%d(1, 1, 1, 1), -1, dev%d(1:7:2, 1, 1, 2), 2, stat)
    call judge(97, stat, __LINE__)
    call lblas_cswap(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                     stat)
    call judge(98, stat, __LINE__)
    call lblas_zswap(lease, 4, dev%z(1, 1, 1, 1), -1, dev%z(1:7:2, 1, 1, 2), 2, stat)
    call judge(99, stat, __LINE__)
#endif
  end subroutine

  subroutine try_axpby()
    call lblas_saxpby_64(lease, 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                         2.5_c_float, dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(100, stat, __LINE__)
    call lblas_axpby(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), 1.5_c_float, 2.5_c_float, &
                     stat)
    call judge(100, stat, __LINE__)
    call lblas_daxpby(lease, 4, 1.5_c_double, dev%d(1, 1, 1, 1), -1, 2.5_c_double, &
                      dev%d(1, 1, 1, 2), 2, stat)
    call judge(101, stat, __LINE__)
    call lblas_axpby(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), 1.5_c_double, &
                     2.5_c_double, stat)
    call judge(101, stat, __LINE__)
    call lblas_caxpby_64(lease, 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                         1_c_int64_t, (2.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 2), &
                         -2_c_int64_t, stat)
    call judge(102, stat, __LINE__)
    call lblas_axpby(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                     (1.5_c_float, 0.25_c_float), (2.5_c_float, 0.25_c_float), stat)
    call judge(102, stat, __LINE__)
    call lblas_zaxpby(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                      (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 2), 2, stat)
    call judge(103, stat, __LINE__)
    call lblas_axpby(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                     (1.5_c_double, 0.25_c_double), (2.5_c_double, 0.25_c_double), stat)
    call judge(103, stat, __LINE__)
    call lblas_saxpby_dev_64(lease, 4_c_int64_t, lblas_quotient(1.5_c_float, &
        dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), 1_c_int64_t, &
                             lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                            dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 2), &
                             -2_c_int64_t, stat)
    call judge(104, stat, __LINE__)
    call lblas_axpby_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                         lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                        dev%s(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                        dev%s(2, 2, 1, parts)), stat)
    call judge(104, stat, __LINE__)
    call lblas_daxpby_dev(lease, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, &
                          lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                         dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 2), 2, stat)
    call judge(105, stat, __LINE__)
    call lblas_axpby_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                        dev%d(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), stat)
    call judge(105, stat, __LINE__)
    call lblas_caxpby_dev_64(lease, 4_c_int64_t, lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, &
                             lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                            dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 2), &
                             -2_c_int64_t, stat)
    call judge(106, stat, __LINE__)
    call lblas_axpby_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                         lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                        dev%c(2, 1, 1, parts)), &
                         lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                        dev%c(2, 2, 1, parts)), stat)
    call judge(106, stat, __LINE__)
    call lblas_zaxpby_dev(lease, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, &
                          lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                         dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 2), 2, stat)
    call judge(107, stat, __LINE__)
    call lblas_axpby_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                         lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                        dev%z(2, 1, 1, parts)), &
                         lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                        dev%z(2, 2, 1, parts)), stat)
    call judge(107, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_saxpby(lease, 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                      2.5_c_float, dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(100, stat, __LINE__)
    call lblas_daxpby(lease, 4_c_int64_t, 1.5_c_double, dev%d(1, 1, 1, 1), -1, 2.5_c_double, &
                      dev%d(1:7:2, 1, 1, 2), 2, stat)
    call judge(101, stat, __LINE__)
    call lblas_caxpby(lease, 4, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1, 1, 1), 1_c_int64_t, &
                      (2.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(102, stat, __LINE__)
    call lblas_zaxpby(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                      (2.5_c_double, 0.25_c_double), dev%z(1:7:2, 1, 1, 2), 2, stat)
    call judge(103, stat, __LINE__)
#endif
  end subroutine

  subroutine try_hadamard()
    call lblas_shadamard_64(lease, 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                            dev%s(1, 1, 1, 2), -2_c_int64_t, 2.5_c_float, dev%s(1, 1, 1, 3), &
                            3_c_int64_t, stat)
    call judge(108, stat, __LINE__)
    call lblas_hadamard(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                        dev%s(1:10:3, 1, 1, 3), 1.5_c_float, 2.5_c_float, stat)
    call judge(108, stat, __LINE__)
    call lblas_dhadamard(lease, 4, 1.5_c_double, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, &
                         2.5_c_double, dev%d(1, 1, 1, 3), -3, stat)
    call judge(109, stat, __LINE__)
    call lblas_hadamard(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                        dev%d(10:1:-3, 1, 1, 3), 1.5_c_double, 2.5_c_double, stat)
    call judge(109, stat, __LINE__)
    call lblas_chadamard_64(lease, 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                            1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                            (2.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 3), 3_c_int64_t, stat)
    call judge(110, stat, __LINE__)
    call lblas_hadamard(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        dev%c(1:10:3, 1, 1, 3), (1.5_c_float, 0.25_c_float), &
                        (2.5_c_float, 0.25_c_float), stat)
    call judge(110, stat, __LINE__)
    call lblas_zhadamard(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                         dev%z(1, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), &
                         -3, stat)
    call judge(111, stat, __LINE__)
    call lblas_hadamard(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        dev%z(10:1:-3, 1, 1, 3), (1.5_c_double, 0.25_c_double), &
                        (2.5_c_double, 0.25_c_double), stat)
    call judge(111, stat, __LINE__)
    call lblas_shadamard_dev_64(lease, 4_c_int64_t, &
                                lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                               dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                                1_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, &
                                lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                               dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), &
                                3_c_int64_t, stat)
    call judge(112, stat, __LINE__)
    call lblas_hadamard_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                            dev%s(1:10:3, 1, 1, 3), &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), &
                            lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                           dev%s(2, 2, 1, parts)), stat)
    call judge(112, stat, __LINE__)
    call lblas_dhadamard_dev(lease, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, &
                             lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                            dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), -3, stat)
    call judge(113, stat, __LINE__)
    call lblas_hadamard_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                            dev%d(10:1:-3, 1, 1, 3), &
                            lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                           dev%d(2, 1, 1, parts)), &
                            lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                           dev%d(2, 2, 1, parts)), stat)
    call judge(113, stat, __LINE__)
    call lblas_chadamard_dev_64(lease, 4_c_int64_t, &
                                lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                               dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                                1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                                lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                               dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), &
                                3_c_int64_t, stat)
    call judge(114, stat, __LINE__)
    call lblas_hadamard_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                            dev%c(1:10:3, 1, 1, 3), &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), &
                            lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                           dev%c(2, 2, 1, parts)), stat)
    call judge(114, stat, __LINE__)
    call lblas_zhadamard_dev(lease, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), &
                             2, lblas_quotient((2.5_c_double, 0.25_c_double), &
                                               dev%z(1, 2, 1, parts), dev%z(2, 2, 1, parts)), &
                             dev%z(1, 1, 1, 3), -3, stat)
    call judge(115, stat, __LINE__)
    call lblas_hadamard_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                            dev%z(10:1:-3, 1, 1, 3), &
                            lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                           dev%z(2, 1, 1, parts)), &
                            lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                           dev%z(2, 2, 1, parts)), stat)
    call judge(115, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_shadamard(lease, 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                         dev%s(1, 1, 1, 2), -2_c_int64_t, 2.5_c_float, dev%s(1:10:3, 1, 1, 3), &
                         3_c_int64_t, stat)
    call judge(108, stat, __LINE__)
    call lblas_dhadamard(lease, 4_c_int64_t, 1.5_c_double, dev%d(1, 1, 1, 1), -1, &
                         dev%d(1:7:2, 1, 1, 2), 2, 2.5_c_double, dev%d(1, 1, 1, 3), -3, stat)
    call judge(109, stat, __LINE__)
    call lblas_chadamard(lease, 4, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1, 1, 1), 1_c_int64_t, &
                         dev%c(1, 1, 1, 2), -2_c_int64_t, (2.5_c_float, 0.25_c_float), &
                         dev%c(1:10:3, 1, 1, 3), 3_c_int64_t, stat)
    call judge(110, stat, __LINE__)
    call lblas_zhadamard(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                         dev%z(1:7:2, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), &
                         dev%z(1, 1, 1, 3), -3, stat)
    call judge(111, stat, __LINE__)
#endif
  end subroutine

  subroutine try_axpy_dotc()
    call lblas_saxpy_dot_64(lease, 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                            dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), 3_c_int64_t, &
                            host%s(1, 1, 1, 4), stat)
    call judge(116, stat, __LINE__)
    call lblas_axpy_dotc(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                         dev%s(1:10:3, 1, 1, 3), host%s(1, 1, 1, 4), 1.5_c_float, stat)
    call judge(116, stat, __LINE__)
    call lblas_daxpy_dot(lease, 4, 1.5_c_double, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, &
                         dev%d(1, 1, 1, 3), -3, host%d(1, 1, 1, 4), stat)
    call judge(117, stat, __LINE__)
    call lblas_axpy_dotc(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                         dev%d(10:1:-3, 1, 1, 3), host%d(1, 1, 1, 4), 1.5_c_double, stat)
    call judge(117, stat, __LINE__)
    call lblas_caxpy_dotc_64(lease, 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                             1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1, 1, 1, 3), &
                             3_c_int64_t, host%c(1, 1, 1, 4), stat)
    call judge(118, stat, __LINE__)
    call lblas_axpy_dotc(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                         dev%c(1:10:3, 1, 1, 3), host%c(1, 1, 1, 4), (1.5_c_float, 0.25_c_float), &
                         stat)
    call judge(118, stat, __LINE__)
    call lblas_zaxpy_dotc(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                          dev%z(1, 1, 1, 2), 2, dev%z(1, 1, 1, 3), -3, host%z(1, 1, 1, 4), stat)
    call judge(119, stat, __LINE__)
    call lblas_axpy_dotc(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                         dev%z(10:1:-3, 1, 1, 3), host%z(1, 1, 1, 4), &
                         (1.5_c_double, 0.25_c_double), stat)
    call judge(119, stat, __LINE__)
    call lblas_saxpy_dot_dev_64(lease, 4_c_int64_t, &
                                lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                               dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                                1_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), &
                                3_c_int64_t, dev%s(1, 1, 1, 4), stat)
    call judge(120, stat, __LINE__)
    call lblas_axpy_dotc_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                             dev%s(1:10:3, 1, 1, 3), dev%s(1, 1, 1, 4), &
                             lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                            dev%s(2, 1, 1, parts)), stat)
    call judge(120, stat, __LINE__)
    call lblas_daxpy_dot_dev(lease, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, dev%d(1, 1, 1, 3), &
                             -3, dev%d(1, 1, 1, 4), stat)
    call judge(121, stat, __LINE__)
    call lblas_axpy_dotc_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                             dev%d(10:1:-3, 1, 1, 3), dev%d(1, 1, 1, 4), &
                             lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                            dev%d(2, 1, 1, parts)), stat)
    call judge(121, stat, __LINE__)
    call lblas_caxpy_dotc_dev_64(lease, 4_c_int64_t, &
                                 lblas_quotient((1.5_c_float, 0.25_c_float), &
                                                dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), &
                                 dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                                 dev%c(1, 1, 1, 3), 3_c_int64_t, dev%c(1, 1, 1, 4), stat)
    call judge(122, stat, __LINE__)
    call lblas_axpy_dotc_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                             dev%c(1:10:3, 1, 1, 3), dev%c(1, 1, 1, 4), &
                             lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                            dev%c(2, 1, 1, parts)), stat)
    call judge(122, stat, __LINE__)
    call lblas_zaxpy_dotc_dev(lease, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), &
                              2, dev%z(1, 1, 1, 3), -3, dev%z(1, 1, 1, 4), stat)
    call judge(123, stat, __LINE__)
    call lblas_axpy_dotc_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                             dev%z(10:1:-3, 1, 1, 3), dev%z(1, 1, 1, 4), &
                             lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                            dev%z(2, 1, 1, parts)), stat)
    call judge(123, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_saxpy_dot(lease, 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                         dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1:10:3, 1, 1, 3), 3_c_int64_t, &
                         host%s(1, 1, 1, 4), stat)
    call judge(116, stat, __LINE__)
    call lblas_daxpy_dot(lease, 4_c_int64_t, 1.5_c_double, dev%d(1, 1, 1, 1), -1, &
                         dev%d(1:7:2, 1, 1, 2), 2, dev%d(1, 1, 1, 3), -3, host%d(1, 1, 1, 4), stat)
    call judge(117, stat, __LINE__)
    call lblas_caxpy_dotc(lease, 4, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1, 1, 1), 1_c_int64_t, &
                          dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1:10:3, 1, 1, 3), 3_c_int64_t, &
                          host%c(1, 1, 1, 4), stat)
    call judge(118, stat, __LINE__)
    call lblas_zaxpy_dotc(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                          dev%z(1:7:2, 1, 1, 2), 2, dev%z(1, 1, 1, 3), -3, host%z(1, 1, 1, 4), stat)
    call judge(119, stat, __LINE__)
#endif
  end subroutine

  subroutine try_axpy_nrm2()
    call lblas_saxpy_nrm2_64(lease, 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                             dev%s(1, 1, 1, 2), -2_c_int64_t, host%s(1, 1, 1, 3), stat)
    call judge(124, stat, __LINE__)
    call lblas_axpy_nrm2(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), host%s(1, 1, 1, 3), &
                         1.5_c_float, stat)
    call judge(124, stat, __LINE__)
    call lblas_daxpy_nrm2(lease, 4, 1.5_c_double, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, &
                          host%d(1, 1, 1, 3), stat)
    call judge(125, stat, __LINE__)
    call lblas_axpy_nrm2(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), host%d(1, 1, 1, 3), &
                         1.5_c_double, stat)
    call judge(125, stat, __LINE__)
    call lblas_caxpy_nrm2_64(lease, 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                             1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, host%s(1, 1, 1, 3), stat)
    call judge(126, stat, __LINE__)
    call lblas_axpy_nrm2(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), host%s(1, 1, 1, 3), &
                         (1.5_c_float, 0.25_c_float), stat)
    call judge(126, stat, __LINE__)
    call lblas_zaxpy_nrm2(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                          dev%z(1, 1, 1, 2), 2, host%d(1, 1, 1, 3), stat)
    call judge(127, stat, __LINE__)
    call lblas_axpy_nrm2(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), host%d(1, 1, 1, 3), &
                         (1.5_c_double, 0.25_c_double), stat)
    call judge(127, stat, __LINE__)
    call lblas_saxpy_nrm2_dev_64(lease, 4_c_int64_t, &
                                 lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                                dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                                 1_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), &
                                 stat)
    call judge(128, stat, __LINE__)
    call lblas_axpy_nrm2_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                             dev%s(1, 1, 1, 3), lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), stat)
    call judge(128, stat, __LINE__)
    call lblas_daxpy_nrm2_dev(lease, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, dev%d(1, 1, 1, 3), &
                              stat)
    call judge(129, stat, __LINE__)
    call lblas_axpy_nrm2_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                             dev%d(1, 1, 1, 3), lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), stat)
    call judge(129, stat, __LINE__)
    call lblas_caxpy_nrm2_dev_64(lease, 4_c_int64_t, &
                                 lblas_quotient((1.5_c_float, 0.25_c_float), &
                                                dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), &
                                 dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                                 dev%s(1, 1, 1, 3), stat)
    call judge(130, stat, __LINE__)
    call lblas_axpy_nrm2_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                             dev%s(1, 1, 1, 3), lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), stat)
    call judge(130, stat, __LINE__)
    call lblas_zaxpy_nrm2_dev(lease, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), &
                              2, dev%d(1, 1, 1, 3), stat)
    call judge(131, stat, __LINE__)
    call lblas_axpy_nrm2_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                             dev%d(1, 1, 1, 3), lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), stat)
    call judge(131, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_saxpy_nrm2(lease, 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                          dev%s(1, 1, 1, 2), -2_c_int64_t, host%s(1, 1, 1, 3), stat)
    call judge(124, stat, __LINE__)
    call lblas_daxpy_nrm2(lease, 4_c_int64_t, 1.5_c_double, dev%d(1, 1, 1, 1), -1, &
                          dev%d(1:7:2, 1, 1, 2), 2, host%d(1, 1, 1, 3), stat)
    call judge(125, stat, __LINE__)
    call lblas_caxpy_nrm2(lease, 4, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1, 1, 1), 1_c_int64_t, &
                          dev%c(1, 1, 1, 2), -2_c_int64_t, host%s(1, 1, 1, 3), stat)
    call judge(126, stat, __LINE__)
    call lblas_zaxpy_nrm2(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                          dev%z(1:7:2, 1, 1, 2), 2, host%d(1, 1, 1, 3), stat)
    call judge(127, stat, __LINE__)
#endif
  end subroutine

  subroutine try_axpy2_dotc()
    call lblas_saxpy2_dot_64(lease, 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                             dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), 3_c_int64_t, &
                             dev%s(1, 1, 1, 4), -1_c_int64_t, dev%s(1, 1, 1, 5), 2_c_int64_t, &
                             host%s(1, 1, 1, 6), stat)
    call judge(132, stat, __LINE__)
    call lblas_axpy2_dotc(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                          dev%s(1:10:3, 1, 1, 3), dev%s(4:1:-1, 1, 1, 4), dev%s(1:7:2, 1, 1, 5), &
                          host%s(1, 1, 1, 6), 1.5_c_float, stat)
    call judge(132, stat, __LINE__)
    call lblas_daxpy2_dot(lease, 4, 1.5_c_double, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, &
                          dev%d(1, 1, 1, 3), -3, dev%d(1, 1, 1, 4), 1, dev%d(1, 1, 1, 5), -2, &
                          host%d(1, 1, 1, 6), stat)
    call judge(133, stat, __LINE__)
    call lblas_axpy2_dotc(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                          dev%d(10:1:-3, 1, 1, 3), dev%d(1:4, 1, 1, 4), dev%d(7:1:-2, 1, 1, 5), &
                          host%d(1, 1, 1, 6), 1.5_c_double, stat)
    call judge(133, stat, __LINE__)
    call lblas_caxpy2_dotc_64(lease, 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                              1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1, 1, 1, 3), &
                              3_c_int64_t, dev%c(1, 1, 1, 4), -1_c_int64_t, dev%c(1, 1, 1, 5), &
                              2_c_int64_t, host%c(1, 1, 1, 6), stat)
    call judge(134, stat, __LINE__)
    call lblas_axpy2_dotc(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                          dev%c(1:10:3, 1, 1, 3), dev%c(4:1:-1, 1, 1, 4), dev%c(1:7:2, 1, 1, 5), &
                          host%c(1, 1, 1, 6), (1.5_c_float, 0.25_c_float), stat)
    call judge(134, stat, __LINE__)
    call lblas_zaxpy2_dotc(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                           dev%z(1, 1, 1, 2), 2, dev%z(1, 1, 1, 3), -3, dev%z(1, 1, 1, 4), 1, &
                           dev%z(1, 1, 1, 5), -2, host%z(1, 1, 1, 6), stat)
    call judge(135, stat, __LINE__)
    call lblas_axpy2_dotc(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                          dev%z(10:1:-3, 1, 1, 3), dev%z(1:4, 1, 1, 4), dev%z(7:1:-2, 1, 1, 5), &
                          host%z(1, 1, 1, 6), (1.5_c_double, 0.25_c_double), stat)
    call judge(135, stat, __LINE__)
    call lblas_saxpy2_dot_dev_64(lease, 4_c_int64_t, &
                                 lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                                dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                                 1_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), &
                                 3_c_int64_t, dev%s(1, 1, 1, 4), -1_c_int64_t, dev%s(1, 1, 1, 5), &
                                 2_c_int64_t, dev%s(1, 1, 1, 6), stat)
    call judge(136, stat, __LINE__)
    call lblas_axpy2_dotc_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                              dev%s(1:10:3, 1, 1, 3), dev%s(4:1:-1, 1, 1, 4), &
                              dev%s(1:7:2, 1, 1, 5), dev%s(1, 1, 1, 6), &
                              lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                             dev%s(2, 1, 1, parts)), stat)
    call judge(136, stat, __LINE__)
    call lblas_daxpy2_dot_dev(lease, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, dev%d(1, 1, 1, 3), &
                              -3, dev%d(1, 1, 1, 4), 1, dev%d(1, 1, 1, 5), -2, dev%d(1, 1, 1, 6), &
                              stat)
    call judge(137, stat, __LINE__)
    call lblas_axpy2_dotc_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                              dev%d(10:1:-3, 1, 1, 3), dev%d(1:4, 1, 1, 4), &
                              dev%d(7:1:-2, 1, 1, 5), dev%d(1, 1, 1, 6), &
                              lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                             dev%d(2, 1, 1, parts)), stat)
    call judge(137, stat, __LINE__)
    call lblas_caxpy2_dotc_dev_64(lease, 4_c_int64_t, &
                                  lblas_quotient((1.5_c_float, 0.25_c_float), &
                                                 dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), &
                                  dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                                  dev%c(1, 1, 1, 3), 3_c_int64_t, dev%c(1, 1, 1, 4), -1_c_int64_t, &
                                  dev%c(1, 1, 1, 5), 2_c_int64_t, dev%c(1, 1, 1, 6), stat)
    call judge(138, stat, __LINE__)
    call lblas_axpy2_dotc_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                              dev%c(1:10:3, 1, 1, 3), dev%c(4:1:-1, 1, 1, 4), &
                              dev%c(1:7:2, 1, 1, 5), dev%c(1, 1, 1, 6), &
                              lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                             dev%c(2, 1, 1, parts)), stat)
    call judge(138, stat, __LINE__)
    call lblas_zaxpy2_dotc_dev(lease, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), &
                               2, dev%z(1, 1, 1, 3), -3, dev%z(1, 1, 1, 4), 1, dev%z(1, 1, 1, 5), &
                               -2, dev%z(1, 1, 1, 6), stat)
    call judge(139, stat, __LINE__)
    call lblas_axpy2_dotc_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                              dev%z(10:1:-3, 1, 1, 3), dev%z(1:4, 1, 1, 4), &
                              dev%z(7:1:-2, 1, 1, 5), dev%z(1, 1, 1, 6), &
                              lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                             dev%z(2, 1, 1, parts)), stat)
    call judge(139, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_saxpy2_dot(lease, 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                          dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1:10:3, 1, 1, 3), 3_c_int64_t, &
                          dev%s(1, 1, 1, 4), -1_c_int64_t, dev%s(1:7:2, 1, 1, 5), 2_c_int64_t, &
                          host%s(1, 1, 1, 6), stat)
    call judge(132, stat, __LINE__)
    call lblas_daxpy2_dot(lease, 4_c_int64_t, 1.5_c_double, dev%d(1, 1, 1, 1), -1, &
                          dev%d(1:7:2, 1, 1, 2), 2, dev%d(1, 1, 1, 3), -3, dev%d(1:4, 1, 1, 4), 1, &
                          dev%d(1, 1, 1, 5), -2, host%d(1, 1, 1, 6), stat)
    call judge(133, stat, __LINE__)
    call lblas_caxpy2_dotc(lease, 4, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1, 1, 1), &
                           1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1:10:3, 1, 1, 3), &
                           3_c_int64_t, dev%c(1, 1, 1, 4), -1_c_int64_t, dev%c(1:7:2, 1, 1, 5), &
                           2_c_int64_t, host%c(1, 1, 1, 6), stat)
    call judge(134, stat, __LINE__)
    call lblas_zaxpy2_dotc(lease, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                           dev%z(1:7:2, 1, 1, 2), 2, dev%z(1, 1, 1, 3), -3, dev%z(1:4, 1, 1, 4), &
                           1, dev%z(1, 1, 1, 5), -2, host%z(1, 1, 1, 6), stat)
    call judge(135, stat, __LINE__)
#endif
  end subroutine

  subroutine try_normalize()
    call lblas_snormalize_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                             host%s(1, 1, 1, 2), stat)
    call judge(140, stat, __LINE__)
    call lblas_normalize(lease, dev%s(1:4, 1, 1, 1), host%s(1, 1, 1, 2), stat)
    call judge(140, stat, __LINE__)
    call lblas_dnormalize(lease, 4, dev%d(1, 1, 1, 1), -1, host%d(1, 1, 1, 2), stat)
    call judge(141, stat, __LINE__)
    call lblas_normalize(lease, dev%d(4:1:-1, 1, 1, 1), host%d(1, 1, 1, 2), stat)
    call judge(141, stat, __LINE__)
    call lblas_cnormalize_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, &
                             host%s(1, 1, 1, 2), stat)
    call judge(142, stat, __LINE__)
    call lblas_normalize(lease, dev%c(1:4, 1, 1, 1), host%s(1, 1, 1, 2), stat)
    call judge(142, stat, __LINE__)
    call lblas_znormalize(lease, 4, dev%z(1, 1, 1, 1), -1, host%d(1, 1, 1, 2), stat)
    call judge(143, stat, __LINE__)
    call lblas_normalize(lease, dev%z(4:1:-1, 1, 1, 1), host%d(1, 1, 1, 2), stat)
    call judge(143, stat, __LINE__)
    call lblas_snormalize_dev_64(lease, 4_c_int64_t, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                                 dev%s(1, 1, 1, 2), stat)
    call judge(144, stat, __LINE__)
    call lblas_normalize_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(1, 1, 1, 2), stat)
    call judge(144, stat, __LINE__)
    call lblas_dnormalize_dev(lease, 4, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), stat)
    call judge(145, stat, __LINE__)
    call lblas_normalize_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1, 1, 1, 2), stat)
    call judge(145, stat, __LINE__)
    call lblas_cnormalize_dev_64(lease, 4_c_int64_t, dev%c(1, 1, 1, 1), 1_c_int64_t, &
                                 dev%s(1, 1, 1, 2), stat)
    call judge(146, stat, __LINE__)
    call lblas_normalize_dev(lease, dev%c(1:4, 1, 1, 1), dev%s(1, 1, 1, 2), stat)
    call judge(146, stat, __LINE__)
    call lblas_znormalize_dev(lease, 4, dev%z(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), stat)
    call judge(147, stat, __LINE__)
    call lblas_normalize_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%d(1, 1, 1, 2), stat)
    call judge(147, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_snormalize(lease, 4_c_int64_t, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                          host%s(1, 1, 1, 2), stat)
    call judge(140, stat, __LINE__)
    call lblas_dnormalize(lease, 4_c_int64_t, dev%d(1, 1, 1, 1), -1, host%d(1, 1, 1, 2), stat)
    call judge(141, stat, __LINE__)
    call lblas_cnormalize(lease, 4, dev%c(1:4, 1, 1, 1), 1_c_int64_t, host%s(1, 1, 1, 2), stat)
    call judge(142, stat, __LINE__)
    call lblas_znormalize(lease, 4, dev%z(1, 1, 1, 1), -1, host%d(1, 1, 1, 2), stat)
    call judge(143, stat, __LINE__)
#endif
  end subroutine

  subroutine try_gemv()
    call lblas_sgemv_64(lease, 'N', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), &
                        10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, 2.5_c_float, &
                        dev%s(1, 1, 1, 3), 3_c_int64_t, stat)
    call judge(148, stat, __LINE__)
    call lblas_gemv(lease, dev%s(1:3, 1:4, 1, 1), dev%s(7:1:-2, 1, 1, 2), dev%s(1:7:3, 1, 1, 3), &
                    1.5_c_float, 2.5_c_float, 'N', stat)
    call judge(148, stat, __LINE__)
    call lblas_dgemv(lease, 'T', 3, 4, 1.5_c_double, dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), 2, &
                     2.5_c_double, dev%d(1, 1, 1, 3), -3, stat)
    call judge(149, stat, __LINE__)
    call lblas_gemv(lease, dev%d(1:3, 1:4, 1, 1), dev%d(1:5:2, 1, 1, 2), dev%d(10:1:-3, 1, 1, 3), &
                    1.5_c_double, 2.5_c_double, 'T', stat)
    call judge(149, stat, __LINE__)
    call lblas_cgemv_64(lease, 'C', 3_c_int64_t, 4_c_int64_t, (1.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 1), 10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                        (2.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 3), 3_c_int64_t, stat)
    call judge(150, stat, __LINE__)
    call lblas_gemv(lease, dev%c(1:3, 1:4, 1, 1), dev%c(5:1:-2, 1, 1, 2), dev%c(1:10:3, 1, 1, 3), &
                    (1.5_c_float, 0.25_c_float), (2.5_c_float, 0.25_c_float), 'C', stat)
    call judge(150, stat, __LINE__)
    call lblas_zgemv(lease, 'N', 3, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                     dev%z(1, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), -3, &
                     stat)
    call judge(151, stat, __LINE__)
    call lblas_gemv(lease, dev%z(1:3, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), dev%z(7:1:-3, 1, 1, 3), &
                    (1.5_c_double, 0.25_c_double), (2.5_c_double, 0.25_c_double), 'N', stat)
    call judge(151, stat, __LINE__)
    call lblas_sgemv_dev_64(lease, 'T', 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                            10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, &
                            lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                           dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), 3_c_int64_t, &
                            stat)
    call judge(152, stat, __LINE__)
    call lblas_gemv_dev(lease, dev%s(1:3, 1:4, 1, 1), dev%s(5:1:-2, 1, 1, 2), &
                        dev%s(1:10:3, 1, 1, 3), lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                               dev%s(2, 2, 1, parts)), 'T', stat)
    call judge(152, stat, __LINE__)
    call lblas_dgemv_dev(lease, 'C', 3, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), 2, &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), -3, stat)
    call judge(153, stat, __LINE__)
    call lblas_gemv_dev(lease, dev%d(1:3, 1:4, 1, 1), dev%d(1:5:2, 1, 1, 2), &
                        dev%d(10:1:-3, 1, 1, 3), lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), 'C', stat)
    call judge(153, stat, __LINE__)
    call lblas_cgemv_dev_64(lease, 'N', 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                            lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                           dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), 3_c_int64_t, &
                            stat)
    call judge(154, stat, __LINE__)
    call lblas_gemv_dev(lease, dev%c(1:3, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        dev%c(1:7:3, 1, 1, 3), lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                       dev%c(2, 2, 1, parts)), 'N', stat)
    call judge(154, stat, __LINE__)
    call lblas_zgemv_dev(lease, 'T', 3, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), &
                         2, lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                           dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), -3, stat)
    call judge(155, stat, __LINE__)
    call lblas_gemv_dev(lease, dev%z(1:3, 1:4, 1, 1), dev%z(1:5:2, 1, 1, 2), &
                        dev%z(10:1:-3, 1, 1, 3), lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), 'T', stat)
    call judge(155, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sgemv(lease, 'N', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, dev%s(1:3, 1:4, 1, 1), &
                     10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, 2.5_c_float, &
                     dev%s(1:7:3, 1, 1, 3), 3_c_int64_t, stat)
    call judge(148, stat, __LINE__)
    call lblas_dgemv(lease, 'T', 3_c_int64_t, 4_c_int64_t, 1.5_c_double, dev%d(1:3, 1:4, 1, 1), &
                     10_c_int64_t, dev%d(1:5:2, 1, 1, 2), 2, 2.5_c_double, dev%d(1, 1, 1, 3), -3, &
                     stat)
    call judge(149, stat, __LINE__)
    call lblas_cgemv(lease, 'C', 3, 4, (1.5_c_float, 0.25_c_float), dev%c(1:3, 1:4, 1, 1), 10, &
                     dev%c(1, 1, 1, 2), -2_c_int64_t, (2.5_c_float, 0.25_c_float), &
                     dev%c(1:10:3, 1, 1, 3), 3_c_int64_t, stat)
    call judge(150, stat, __LINE__)
    call lblas_zgemv(lease, 'N', 3, 4, (1.5_c_double, 0.25_c_double), dev%z(1:3, 1:4, 1, 1), 10, &
                     dev%z(1:7:2, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), &
                     -3, stat)
    call judge(151, stat, __LINE__)
#endif
  end subroutine

  subroutine try_gemv_strided_batched()
    call lblas_sgemv_strided_batched_64(lease, 'N', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                                        dev%s(1, 1, 1, 1), 10_c_int64_t, 100_c_int64_t, &
                                        dev%s(1, 1, 1, 2), -2_c_int64_t, 200_c_int64_t, &
                                        2.5_c_float, dev%s(1, 1, 1, 3), 3_c_int64_t, &
                                        300_c_int64_t, 2_c_int64_t, stat)
    call judge(156, stat, __LINE__)
    call lblas_gemv_strided_batched(lease, dev%s(1:3, 1:4, 1:2, 1), dev%s(7:1:-2, 1, 1:3:2, 2), &
                                    dev%s(1:7:3, 1, 1:4:3, 3), 1.5_c_float, 2.5_c_float, 'N', stat)
    call judge(156, stat, __LINE__)
    call lblas_dgemv_strided_batched(lease, 'T', 3, 4, 1.5_c_double, dev%d(1, 1, 1, 1), 10, 100, &
                                     dev%d(1, 1, 1, 2), 2, 200, 2.5_c_double, dev%d(1, 1, 1, 3), &
                                     -3, 300, 2, stat)
    call judge(157, stat, __LINE__)
    call lblas_gemv_strided_batched(lease, dev%d(1:3, 1:4, 1:2, 1), dev%d(1:5:2, 1, 1:3:2, 2), &
                                    dev%d(10:1:-3, 1, 1:4:3, 3), 1.5_c_double, 2.5_c_double, 'T', &
                                    stat)
    call judge(157, stat, __LINE__)
    call lblas_cgemv_strided_batched_64(lease, 'C', 3_c_int64_t, 4_c_int64_t, &
                                        (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                                        10_c_int64_t, 100_c_int64_t, dev%c(1, 1, 1, 2), &
                                        -2_c_int64_t, 200_c_int64_t, (2.5_c_float, 0.25_c_float), &
                                        dev%c(1, 1, 1, 3), 3_c_int64_t, 300_c_int64_t, &
                                        2_c_int64_t, stat)
    call judge(158, stat, __LINE__)
    call lblas_gemv_strided_batched(lease, dev%c(1:3, 1:4, 1:2, 1), dev%c(5:1:-2, 1, 1:3:2, 2), &
                                    dev%c(1:10:3, 1, 1:4:3, 3), (1.5_c_float, 0.25_c_float), &
                                    (2.5_c_float, 0.25_c_float), 'C', stat)
    call judge(158, stat, __LINE__)
    call lblas_zgemv_strided_batched(lease, 'N', 3, 4, (1.5_c_double, 0.25_c_double), &
                                     dev%z(1, 1, 1, 1), 10, 100, dev%z(1, 1, 1, 2), 2, 200, &
                                     (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), -3, 300, 2, &
                                     stat)
    call judge(159, stat, __LINE__)
    call lblas_gemv_strided_batched(lease, dev%z(1:3, 1:4, 1:2, 1), dev%z(1:7:2, 1, 1:3:2, 2), &
                                    dev%z(7:1:-3, 1, 1:4:3, 3), (1.5_c_double, 0.25_c_double), &
                                    (2.5_c_double, 0.25_c_double), 'N', stat)
    call judge(159, stat, __LINE__)
    call lblas_sgemv_strided_batched_dev_64(lease, 'T', 3_c_int64_t, 4_c_int64_t, &
                                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), 10_c_int64_t, 100_c_int64_t, dev%s(1, 1, 1, 2), &
                                            -2_c_int64_t, 200_c_int64_t, &
                                            lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
        dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), 3_c_int64_t, 300_c_int64_t, 2_c_int64_t, stat)
    call judge(160, stat, __LINE__)
    call lblas_gemv_strided_batched_dev(lease, dev%s(1:3, 1:4, 1:2, 1), &
                                        dev%s(5:1:-2, 1, 1:3:2, 2), dev%s(1:10:3, 1, 1:4:3, 3), &
                                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                               dev%s(2, 2, 1, parts)), 'T', stat)
    call judge(160, stat, __LINE__)
    call lblas_dgemv_strided_batched_dev(lease, 'C', 3, 4, &
                                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, 100, dev%d(1, 1, 1, 2), 2, 200, &
                                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
        dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), -3, 300, 2, stat)
    call judge(161, stat, __LINE__)
    call lblas_gemv_strided_batched_dev(lease, dev%d(1:3, 1:4, 1:2, 1), dev%d(1:5:2, 1, 1:3:2, 2), &
                                        dev%d(10:1:-3, 1, 1:4:3, 3), &
                                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                               dev%d(2, 2, 1, parts)), 'C', stat)
    call judge(161, stat, __LINE__)
    call lblas_cgemv_strided_batched_dev_64(lease, 'N', 3_c_int64_t, 4_c_int64_t, &
                                            lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 10_c_int64_t, &
                                            100_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                                            200_c_int64_t, &
                                            lblas_quotient((2.5_c_float, 0.25_c_float), &
        dev%c(1, 2, 1, parts), dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), 3_c_int64_t, &
                                            300_c_int64_t, 2_c_int64_t, stat)
    call judge(162, stat, __LINE__)
    call lblas_gemv_strided_batched_dev(lease, dev%c(1:3, 1:4, 1:2, 1), &
                                        dev%c(7:1:-2, 1, 1:3:2, 2), dev%c(1:7:3, 1, 1:4:3, 3), &
                                        lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), &
                                        lblas_quotient((2.5_c_float, 0.25_c_float), &
        dev%c(1, 2, 1, parts), dev%c(2, 2, 1, parts)), 'N', stat)
    call judge(162, stat, __LINE__)
    call lblas_zgemv_strided_batched_dev(lease, 'T', 3, 4, &
                                         lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, 100, &
                                         dev%z(1, 1, 1, 2), 2, 200, &
                                         lblas_quotient((2.5_c_double, 0.25_c_double), &
        dev%z(1, 2, 1, parts), dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), -3, 300, 2, stat)
    call judge(163, stat, __LINE__)
    call lblas_gemv_strided_batched_dev(lease, dev%z(1:3, 1:4, 1:2, 1), dev%z(1:5:2, 1, 1:3:2, 2), &
                                        dev%z(10:1:-3, 1, 1:4:3, 3), &
                                        lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), &
                                        lblas_quotient((2.5_c_double, 0.25_c_double), &
        dev%z(1, 2, 1, parts), dev%z(2, 2, 1, parts)), 'T', stat)
    call judge(163, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sgemv_strided_batched(lease, 'N', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                                     dev%s(1:3, 1:4, 1:2, 1), 10_c_int64_t, 100_c_int64_t, &
                                     dev%s(1, 1, 1, 2), -2_c_int64_t, 200_c_int64_t, 2.5_c_float, &
                                     dev%s(1:7:3, 1, 1:4:3, 3), 3_c_int64_t, 300_c_int64_t, &
                                     2_c_int64_t, stat)
    call judge(156, stat, __LINE__)
    call lblas_dgemv_strided_batched(lease, 'T', 3_c_int64_t, 4_c_int64_t, 1.5_c_double, &
                                     dev%d(1:3, 1:4, 1:2, 1), 10_c_int64_t, 100_c_int64_t, &
                                     dev%d(1:5:2, 1, 1:3:2, 2), 2, 200_c_int64_t, 2.5_c_double, &
                                     dev%d(1, 1, 1, 3), -3, 300_c_int64_t, 2_c_int64_t, stat)
    call judge(157, stat, __LINE__)
    call lblas_cgemv_strided_batched(lease, 'C', 3_c_int64_t, 4_c_int64_t, &
                                     (1.5_c_float, 0.25_c_float), dev%c(1:3, 1:4, 1:2, 1), &
                                     10_c_int64_t, 100, dev%c(1, 1, 1, 2), -2_c_int64_t, 200, &
                                     (2.5_c_float, 0.25_c_float), dev%c(1:10:3, 1, 1:4:3, 3), &
                                     3_c_int64_t, 300, 2_c_int64_t, stat)
    call judge(158, stat, __LINE__)
    call lblas_zgemv_strided_batched(lease, 'N', 3_c_int64_t, 4_c_int64_t, &
                                     (1.5_c_double, 0.25_c_double), dev%z(1:3, 1:4, 1:2, 1), &
                                     10_c_int64_t, 100, dev%z(1:7:2, 1, 1:3:2, 2), 2, 200, &
                                     (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), -3, 300, &
                                     2_c_int64_t, stat)
    call judge(159, stat, __LINE__)
    call lblas_sgemv_strided_batched_dev(lease, 'T', 3, 4, &
                                         lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s(1:3, 1:4, 1:2, 1), 10, 100_c_int64_t, dev%s(1, 1, 1, 2), &
                                         -2_c_int64_t, 200_c_int64_t, &
                                         lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
        dev%s(2, 2, 1, parts)), dev%s(1:10:3, 1, 1:4:3, 3), 3_c_int64_t, 300_c_int64_t, 2, stat)
    call judge(160, stat, __LINE__)
    call lblas_dgemv_strided_batched_dev(lease, 'C', 3, 4, &
                                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1:3, 1:4, 1:2, 1), 10, 100_c_int64_t, &
                                         dev%d(1:5:2, 1, 1:3:2, 2), 2, 200_c_int64_t, &
                                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
        dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), -3, 300_c_int64_t, 2, stat)
    call judge(161, stat, __LINE__)
    call lblas_cgemv_strided_batched_dev(lease, 'N', 3, 4, &
                                         lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1:3, 1:4, 1:2, 1), 10, 100, &
                                         dev%c(1, 1, 1, 2), -2_c_int64_t, 200, &
                                         lblas_quotient((2.5_c_float, 0.25_c_float), &
        dev%c(1, 2, 1, parts), dev%c(2, 2, 1, parts)), dev%c(1:7:3, 1, 1:4:3, 3), 3_c_int64_t, &
                                         300, 2, stat)
    call judge(162, stat, __LINE__)
    call lblas_zgemv_strided_batched_dev(lease, 'T', 3, 4, &
                                         lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1:3, 1:4, 1:2, 1), 10, 100, &
                                         dev%z(1:5:2, 1, 1:3:2, 2), 2, 200, &
                                         lblas_quotient((2.5_c_double, 0.25_c_double), &
        dev%z(1, 2, 1, parts), dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), -3, 300, 2, stat)
    call judge(163, stat, __LINE__)
#endif
  end subroutine

  subroutine try_gemv_batched()
    call lblas_sgemv_batched_64(lease, 'N', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                                host%s_table(:, 1), 10_c_int64_t, host%s_table(:, 2), &
                                -2_c_int64_t, 2.5_c_float, host%s_table(:, 3), 3_c_int64_t, &
                                2_c_int64_t, stat)
    call judge(164, stat, __LINE__)
    call lblas_dgemv_batched(lease, 'T', 3, 4, 1.5_c_double, host%d_table(:, 1), 10, &
                             host%d_table(:, 2), 2, 2.5_c_double, host%d_table(:, 3), -3, 2, stat)
    call judge(165, stat, __LINE__)
    call lblas_cgemv_batched_64(lease, 'C', 3_c_int64_t, 4_c_int64_t, (1.5_c_float, 0.25_c_float), &
                                host%c_table(:, 1), 10_c_int64_t, host%c_table(:, 2), &
                                -2_c_int64_t, (2.5_c_float, 0.25_c_float), host%c_table(:, 3), &
                                3_c_int64_t, 2_c_int64_t, stat)
    call judge(166, stat, __LINE__)
    call lblas_zgemv_batched(lease, 'N', 3, 4, (1.5_c_double, 0.25_c_double), host%z_table(:, 1), &
                             10, host%z_table(:, 2), 2, (2.5_c_double, 0.25_c_double), &
                             host%z_table(:, 3), -3, 2, stat)
    call judge(167, stat, __LINE__)
    call lblas_sgemv_batched_dev_64(lease, 'T', 3_c_int64_t, 4_c_int64_t, &
                                    lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s_table(:, 1), 10_c_int64_t, dev%s_table(:, 2), -2_c_int64_t, &
                                    lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
        dev%s(2, 2, 1, parts)), dev%s_table(:, 3), 3_c_int64_t, 2_c_int64_t, stat)
    call judge(168, stat, __LINE__)
    call lblas_dgemv_batched_dev(lease, 'C', 3, 4, &
                                 lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                                dev%d(2, 1, 1, parts)), dev%d_table(:, 1), 10, &
                                 dev%d_table(:, 2), 2, &
                                 lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                                dev%d(2, 2, 1, parts)), dev%d_table(:, 3), -3, 2, &
                                 stat)
    call judge(169, stat, __LINE__)
    call lblas_cgemv_batched_dev_64(lease, 'N', 3_c_int64_t, 4_c_int64_t, &
                                    lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c_table(:, 1), 10_c_int64_t, &
                                    dev%c_table(:, 2), -2_c_int64_t, &
                                    lblas_quotient((2.5_c_float, 0.25_c_float), &
        dev%c(1, 2, 1, parts), dev%c(2, 2, 1, parts)), dev%c_table(:, 3), 3_c_int64_t, &
                                    2_c_int64_t, stat)
    call judge(170, stat, __LINE__)
    call lblas_zgemv_batched_dev(lease, 'T', 3, 4, &
                                 lblas_quotient((1.5_c_double, 0.25_c_double), &
                                                dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), &
                                 dev%z_table(:, 1), 10, dev%z_table(:, 2), 2, &
                                 lblas_quotient((2.5_c_double, 0.25_c_double), &
                                                dev%z(1, 2, 1, parts), dev%z(2, 2, 1, parts)), &
                                 dev%z_table(:, 3), -3, 2, stat)
    call judge(171, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sgemv_batched(lease, 'N', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                             host%s_table(:, 1), 10_c_int64_t, host%s_table(:, 2), -2_c_int64_t, &
                             2.5_c_float, host%s_table(:, 3), 3_c_int64_t, 2_c_int64_t, stat)
    call judge(164, stat, __LINE__)
    call lblas_dgemv_batched(lease, 'T', 3_c_int64_t, 4_c_int64_t, 1.5_c_double, &
                             host%d_table(:, 1), 10_c_int64_t, host%d_table(:, 2), 2, &
                             2.5_c_double, host%d_table(:, 3), -3, 2_c_int64_t, stat)
    call judge(165, stat, __LINE__)
    call lblas_cgemv_batched(lease, 'C', 3, 4, (1.5_c_float, 0.25_c_float), host%c_table(:, 1), &
                             10, host%c_table(:, 2), -2_c_int64_t, (2.5_c_float, 0.25_c_float), &
                             host%c_table(:, 3), 3_c_int64_t, 2, stat)
    call judge(166, stat, __LINE__)
    call lblas_zgemv_batched(lease, 'N', 3, 4, (1.5_c_double, 0.25_c_double), host%z_table(:, 1), &
                             10, host%z_table(:, 2), 2, (2.5_c_double, 0.25_c_double), &
                             host%z_table(:, 3), -3, 2, stat)
    call judge(167, stat, __LINE__)
#endif
  end subroutine

  subroutine try_gbmv()
    call lblas_sgbmv_64(lease, 'N', 3_c_int64_t, 4_c_int64_t, 1_c_int64_t, 2_c_int64_t, &
                        1.5_c_float, dev%s(1, 1, 1, 1), 10_c_int64_t, dev%s(1, 1, 1, 2), &
                        -2_c_int64_t, 2.5_c_float, dev%s(1, 1, 1, 3), 3_c_int64_t, stat)
    call judge(172, stat, __LINE__)
    call lblas_gbmv(lease, dev%s(1:4, 1:4, 1, 1), dev%s(7:1:-2, 1, 1, 2), dev%s(1:7:3, 1, 1, 3), &
                    1_c_int64_t, 1.5_c_float, 2.5_c_float, 'N', stat)
    call judge(172, stat, __LINE__)
    call lblas_dgbmv(lease, 'T', 3, 4, 1, 2, 1.5_c_double, dev%d(1, 1, 1, 1), 10, &
                     dev%d(1, 1, 1, 2), 2, 2.5_c_double, dev%d(1, 1, 1, 3), -3, stat)
    call judge(173, stat, __LINE__)
    call lblas_gbmv(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:5:2, 1, 1, 2), dev%d(10:1:-3, 1, 1, 3), &
                    1, 1.5_c_double, 2.5_c_double, 'T', stat)
    call judge(173, stat, __LINE__)
    call lblas_cgbmv_64(lease, 'C', 3_c_int64_t, 4_c_int64_t, 1_c_int64_t, 2_c_int64_t, &
                        (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), 10_c_int64_t, &
                        dev%c(1, 1, 1, 2), -2_c_int64_t, (2.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 3), 3_c_int64_t, stat)
    call judge(174, stat, __LINE__)
    call lblas_gbmv(lease, dev%c(1:4, 1:4, 1, 1), dev%c(5:1:-2, 1, 1, 2), dev%c(1:10:3, 1, 1, 3), &
                    1_c_int64_t, (1.5_c_float, 0.25_c_float), (2.5_c_float, 0.25_c_float), 'C', &
                    stat)
    call judge(174, stat, __LINE__)
    call lblas_zgbmv(lease, 'N', 3, 4, 1, 2, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                     dev%z(1, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), -3, &
                     stat)
    call judge(175, stat, __LINE__)
    call lblas_gbmv(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), dev%z(7:1:-3, 1, 1, 3), &
                    1, (1.5_c_double, 0.25_c_double), (2.5_c_double, 0.25_c_double), 'N', stat)
    call judge(175, stat, __LINE__)
    call lblas_sgbmv_dev_64(lease, 'T', 3_c_int64_t, 4_c_int64_t, 1_c_int64_t, 2_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                            10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, &
                            lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                           dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), 3_c_int64_t, &
                            stat)
    call judge(176, stat, __LINE__)
    call lblas_gbmv_dev(lease, dev%s(1:4, 1:4, 1, 1), dev%s(5:1:-2, 1, 1, 2), &
                        dev%s(1:10:3, 1, 1, 3), 1_c_int64_t, &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), dev%s(2, 2, 1, parts)), &
                        'T', stat)
    call judge(176, stat, __LINE__)
    call lblas_dgbmv_dev(lease, 'C', 3, 4, 1, 2, lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), &
                         2, lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                           dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), -3, stat)
    call judge(177, stat, __LINE__)
    call lblas_gbmv_dev(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:5:2, 1, 1, 2), &
                        dev%d(10:1:-3, 1, 1, 3), 1, &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), 'C', stat)
    call judge(177, stat, __LINE__)
    call lblas_cgbmv_dev_64(lease, 'N', 3_c_int64_t, 4_c_int64_t, 1_c_int64_t, 2_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                            lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                           dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), 3_c_int64_t, &
                            stat)
    call judge(178, stat, __LINE__)
    call lblas_gbmv_dev(lease, dev%c(1:4, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        dev%c(1:7:3, 1, 1, 3), 1_c_int64_t, &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                       dev%c(2, 2, 1, parts)), 'N', stat)
    call judge(178, stat, __LINE__)
    call lblas_zgbmv_dev(lease, 'T', 3, 4, 1, 2, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), &
                         2, lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                           dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), -3, stat)
    call judge(179, stat, __LINE__)
    call lblas_gbmv_dev(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:5:2, 1, 1, 2), &
                        dev%z(10:1:-3, 1, 1, 3), 1, &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), 'T', stat)
    call judge(179, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sgbmv(lease, 'N', 3_c_int64_t, 4_c_int64_t, 1_c_int64_t, 2_c_int64_t, 1.5_c_float, &
                     dev%s(1:4, 1:4, 1, 1), 10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, &
                     2.5_c_float, dev%s(1:7:3, 1, 1, 3), 3_c_int64_t, stat)
    call judge(172, stat, __LINE__)
    call lblas_dgbmv(lease, 'T', 3_c_int64_t, 4_c_int64_t, 1_c_int64_t, 2_c_int64_t, 1.5_c_double, &
                     dev%d(1:4, 1:4, 1, 1), 10_c_int64_t, dev%d(1:5:2, 1, 1, 2), 2, 2.5_c_double, &
                     dev%d(1, 1, 1, 3), -3, stat)
    call judge(173, stat, __LINE__)
    call lblas_cgbmv(lease, 'C', 3, 4, 1, 2, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1:4, 1, 1), &
                     10, dev%c(1, 1, 1, 2), -2_c_int64_t, (2.5_c_float, 0.25_c_float), &
                     dev%c(1:10:3, 1, 1, 3), 3_c_int64_t, stat)
    call judge(174, stat, __LINE__)
    call lblas_zgbmv(lease, 'N', 3, 4, 1, 2, (1.5_c_double, 0.25_c_double), dev%z(1:4, 1:4, 1, 1), &
                     10, dev%z(1:7:2, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), &
                     dev%z(1, 1, 1, 3), -3, stat)
    call judge(175, stat, __LINE__)
#endif
  end subroutine

  subroutine try_ger()
    call lblas_sger_64(lease, 3_c_int64_t, 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), &
                       1_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), &
                       30_c_int64_t, stat)
    call judge(180, stat, __LINE__)
    call lblas_ger(lease, dev%s(1:3, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), dev%s(1:3, 1:10:3, 1, 3), &
                   1.5_c_float, stat)
    call judge(180, stat, __LINE__)
    call lblas_dger(lease, 3, 4, 1.5_c_double, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, &
                    dev%d(1, 1, 1, 3), 30, stat)
    call judge(181, stat, __LINE__)
    call lblas_ger(lease, dev%d(3:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), dev%d(1:3, 1:10:3, 1, 3), &
                   1.5_c_double, stat)
    call judge(181, stat, __LINE__)
    call lblas_sger_dev_64(lease, 3_c_int64_t, 4_c_int64_t, &
                           lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                          dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), 1_c_int64_t, &
                           dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(182, stat, __LINE__)
    call lblas_ger_dev(lease, dev%s(1:3, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                       dev%s(1:3, 1:10:3, 1, 3), lblas_quotient(1.5_c_float, &
        dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), stat)
    call judge(182, stat, __LINE__)
    call lblas_dger_dev(lease, 3, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, dev%d(1, 1, 1, 3), &
                        30, stat)
    call judge(183, stat, __LINE__)
    call lblas_ger_dev(lease, dev%d(3:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                       dev%d(1:3, 1:10:3, 1, 3), lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), stat)
    call judge(183, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sger(lease, 3_c_int64_t, 4_c_int64_t, 1.5_c_float, dev%s(1:3, 1, 1, 1), &
                    1_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1:3, 1:10:3, 1, 3), &
                    30_c_int64_t, stat)
    call judge(180, stat, __LINE__)
    call lblas_dger(lease, 3_c_int64_t, 4_c_int64_t, 1.5_c_double, dev%d(1, 1, 1, 1), -1, &
                    dev%d(1:7:2, 1, 1, 2), 2, dev%d(1:3, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(181, stat, __LINE__)
    call lblas_sger_dev(lease, 3, 4, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s(1:3, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, &
                        dev%s(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(182, stat, __LINE__)
    call lblas_dger_dev(lease, 3, 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1:7:2, 1, 1, 2), 2, &
                        dev%d(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(183, stat, __LINE__)
#endif
  end subroutine

  subroutine try_geru()
    call lblas_cgeru_64(lease, 3_c_int64_t, 4_c_int64_t, (1.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                        dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(184, stat, __LINE__)
    call lblas_geru(lease, dev%c(1:3, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1:3, 1:10:3, 1, 3), &
                    (1.5_c_float, 0.25_c_float), stat)
    call judge(184, stat, __LINE__)
    call lblas_zgeru(lease, 3, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                     dev%z(1, 1, 1, 2), 2, dev%z(1, 1, 1, 3), 30, stat)
    call judge(185, stat, __LINE__)
    call lblas_geru(lease, dev%z(3:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                    dev%z(1:3, 1:10:3, 1, 3), (1.5_c_double, 0.25_c_double), stat)
    call judge(185, stat, __LINE__)
    call lblas_cgeru_dev_64(lease, 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, &
                            dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(186, stat, __LINE__)
    call lblas_geru_dev(lease, dev%c(1:3, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        dev%c(1:3, 1:10:3, 1, 3), lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), stat)
    call judge(186, stat, __LINE__)
    call lblas_zgeru_dev(lease, 3, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), &
                         2, dev%z(1, 1, 1, 3), 30, stat)
    call judge(187, stat, __LINE__)
    call lblas_geru_dev(lease, dev%z(3:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        dev%z(1:3, 1:10:3, 1, 3), lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), stat)
    call judge(187, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_cgeru(lease, 3_c_int64_t, 4_c_int64_t, (1.5_c_float, 0.25_c_float), &
                     dev%c(1:3, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                     dev%c(1:3, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(184, stat, __LINE__)
    call lblas_zgeru(lease, 3_c_int64_t, 4_c_int64_t, (1.5_c_double, 0.25_c_double), &
                     dev%z(1, 1, 1, 1), -1, dev%z(1:7:2, 1, 1, 2), 2, dev%z(1:3, 1:10:3, 1, 3), &
                     30_c_int64_t, stat)
    call judge(185, stat, __LINE__)
    call lblas_cgeru_dev(lease, 3, 4, lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1:3, 1, 1, 1), 1_c_int64_t, &
                         dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(186, stat, __LINE__)
    call lblas_zgeru_dev(lease, 3, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, &
                         dev%z(1:7:2, 1, 1, 2), 2, dev%z(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(187, stat, __LINE__)
#endif
  end subroutine

  subroutine try_gerc()
    call lblas_cgerc_64(lease, 3_c_int64_t, 4_c_int64_t, (1.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                        dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(188, stat, __LINE__)
    call lblas_gerc(lease, dev%c(1:3, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1:3, 1:10:3, 1, 3), &
                    (1.5_c_float, 0.25_c_float), stat)
    call judge(188, stat, __LINE__)
    call lblas_zgerc(lease, 3, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                     dev%z(1, 1, 1, 2), 2, dev%z(1, 1, 1, 3), 30, stat)
    call judge(189, stat, __LINE__)
    call lblas_gerc(lease, dev%z(3:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                    dev%z(1:3, 1:10:3, 1, 3), (1.5_c_double, 0.25_c_double), stat)
    call judge(189, stat, __LINE__)
    call lblas_cgerc_dev_64(lease, 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, &
                            dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(190, stat, __LINE__)
    call lblas_gerc_dev(lease, dev%c(1:3, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        dev%c(1:3, 1:10:3, 1, 3), lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), stat)
    call judge(190, stat, __LINE__)
    call lblas_zgerc_dev(lease, 3, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), &
                         2, dev%z(1, 1, 1, 3), 30, stat)
    call judge(191, stat, __LINE__)
    call lblas_gerc_dev(lease, dev%z(3:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        dev%z(1:3, 1:10:3, 1, 3), lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), stat)
    call judge(191, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_cgerc(lease, 3_c_int64_t, 4_c_int64_t, (1.5_c_float, 0.25_c_float), &
                     dev%c(1:3, 1, 1, 1), 1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                     dev%c(1:3, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(188, stat, __LINE__)
    call lblas_zgerc(lease, 3_c_int64_t, 4_c_int64_t, (1.5_c_double, 0.25_c_double), &
                     dev%z(1, 1, 1, 1), -1, dev%z(1:7:2, 1, 1, 2), 2, dev%z(1:3, 1:10:3, 1, 3), &
                     30_c_int64_t, stat)
    call judge(189, stat, __LINE__)
    call lblas_cgerc_dev(lease, 3, 4, lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1:3, 1, 1, 1), 1_c_int64_t, &
                         dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(190, stat, __LINE__)
    call lblas_zgerc_dev(lease, 3, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, &
                         dev%z(1:7:2, 1, 1, 2), 2, dev%z(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(191, stat, __LINE__)
#endif
  end subroutine

  subroutine try_symv()
    call lblas_ssymv_64(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 10_c_int64_t, &
                        dev%s(1, 1, 1, 2), -2_c_int64_t, 2.5_c_float, dev%s(1, 1, 1, 3), &
                        3_c_int64_t, stat)
    call judge(192, stat, __LINE__)
    call lblas_symv(lease, dev%s(1:4, 1:4, 1, 1), dev%s(7:1:-2, 1, 1, 2), dev%s(1:10:3, 1, 1, 3), &
                    'L', 1.5_c_float, 2.5_c_float, stat)
    call judge(192, stat, __LINE__)
    call lblas_dsymv(lease, 'U', 4, 1.5_c_double, dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), 2, &
                     2.5_c_double, dev%d(1, 1, 1, 3), -3, stat)
    call judge(193, stat, __LINE__)
    call lblas_symv(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:7:2, 1, 1, 2), dev%d(10:1:-3, 1, 1, 3), &
                    'U', 1.5_c_double, 2.5_c_double, stat)
    call judge(193, stat, __LINE__)
    call lblas_csymv_64(lease, 'L', 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                        10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                        (2.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 3), 3_c_int64_t, stat)
    call judge(194, stat, __LINE__)
    call lblas_symv(lease, dev%c(1:4, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1:10:3, 1, 1, 3), &
                    'L', (1.5_c_float, 0.25_c_float), (2.5_c_float, 0.25_c_float), stat)
    call judge(194, stat, __LINE__)
    call lblas_zsymv(lease, 'U', 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                     dev%z(1, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), -3, &
                     stat)
    call judge(195, stat, __LINE__)
    call lblas_symv(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), dev%z(10:1:-3, 1, 1, 3), &
                    'U', (1.5_c_double, 0.25_c_double), (2.5_c_double, 0.25_c_double), stat)
    call judge(195, stat, __LINE__)
    call lblas_ssymv_dev_64(lease, 'L', 4_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                            10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, &
                            lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                           dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), 3_c_int64_t, &
                            stat)
    call judge(196, stat, __LINE__)
    call lblas_symv_dev(lease, dev%s(1:4, 1:4, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                        dev%s(1:10:3, 1, 1, 3), 'L', &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), dev%s(2, 2, 1, parts)), &
                        stat)
    call judge(196, stat, __LINE__)
    call lblas_dsymv_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), 2, &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), -3, stat)
    call judge(197, stat, __LINE__)
    call lblas_symv_dev(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                        dev%d(10:1:-3, 1, 1, 3), 'U', &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), stat)
    call judge(197, stat, __LINE__)
    call lblas_csymv_dev_64(lease, 'L', 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                            lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                           dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), 3_c_int64_t, &
                            stat)
    call judge(198, stat, __LINE__)
    call lblas_symv_dev(lease, dev%c(1:4, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        dev%c(1:10:3, 1, 1, 3), 'L', &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                       dev%c(2, 2, 1, parts)), stat)
    call judge(198, stat, __LINE__)
    call lblas_zsymv_dev(lease, 'U', 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), &
                         2, lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                           dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), -3, stat)
    call judge(199, stat, __LINE__)
    call lblas_symv_dev(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        dev%z(10:1:-3, 1, 1, 3), 'U', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), stat)
    call judge(199, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_ssymv(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1:4, 1, 1), 10_c_int64_t, &
                     dev%s(1, 1, 1, 2), -2_c_int64_t, 2.5_c_float, dev%s(1:10:3, 1, 1, 3), &
                     3_c_int64_t, stat)
    call judge(192, stat, __LINE__)
    call lblas_dsymv(lease, 'U', 4_c_int64_t, 1.5_c_double, dev%d(1:4, 1:4, 1, 1), 10_c_int64_t, &
                     dev%d(1:7:2, 1, 1, 2), 2, 2.5_c_double, dev%d(1, 1, 1, 3), -3, stat)
    call judge(193, stat, __LINE__)
    call lblas_csymv(lease, 'L', 4, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1:4, 1, 1), 10, &
                     dev%c(1, 1, 1, 2), -2_c_int64_t, (2.5_c_float, 0.25_c_float), &
                     dev%c(1:10:3, 1, 1, 3), 3_c_int64_t, stat)
    call judge(194, stat, __LINE__)
    call lblas_zsymv(lease, 'U', 4, (1.5_c_double, 0.25_c_double), dev%z(1:4, 1:4, 1, 1), 10, &
                     dev%z(1:7:2, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), &
                     -3, stat)
    call judge(195, stat, __LINE__)
#endif
  end subroutine

  subroutine try_hemv()
    call lblas_chemv_64(lease, 'L', 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                        10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                        (2.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 3), 3_c_int64_t, stat)
    call judge(200, stat, __LINE__)
    call lblas_hemv(lease, dev%c(1:4, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1:10:3, 1, 1, 3), &
                    'L', (1.5_c_float, 0.25_c_float), (2.5_c_float, 0.25_c_float), stat)
    call judge(200, stat, __LINE__)
    call lblas_zhemv(lease, 'U', 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                     dev%z(1, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), -3, &
                     stat)
    call judge(201, stat, __LINE__)
    call lblas_hemv(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), dev%z(10:1:-3, 1, 1, 3), &
                    'U', (1.5_c_double, 0.25_c_double), (2.5_c_double, 0.25_c_double), stat)
    call judge(201, stat, __LINE__)
    call lblas_chemv_dev_64(lease, 'L', 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                            lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                           dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), 3_c_int64_t, &
                            stat)
    call judge(202, stat, __LINE__)
    call lblas_hemv_dev(lease, dev%c(1:4, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        dev%c(1:10:3, 1, 1, 3), 'L', &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                       dev%c(2, 2, 1, parts)), stat)
    call judge(202, stat, __LINE__)
    call lblas_zhemv_dev(lease, 'U', 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), &
                         2, lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                           dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), -3, stat)
    call judge(203, stat, __LINE__)
    call lblas_hemv_dev(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        dev%z(10:1:-3, 1, 1, 3), 'U', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), stat)
    call judge(203, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_chemv(lease, 'L', 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1:4, 1, 1), &
                     10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, (2.5_c_float, 0.25_c_float), &
                     dev%c(1:10:3, 1, 1, 3), 3_c_int64_t, stat)
    call judge(200, stat, __LINE__)
    call lblas_zhemv(lease, 'U', 4_c_int64_t, (1.5_c_double, 0.25_c_double), &
                     dev%z(1:4, 1:4, 1, 1), 10_c_int64_t, dev%z(1:7:2, 1, 1, 2), 2, &
                     (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), -3, stat)
    call judge(201, stat, __LINE__)
    call lblas_chemv_dev(lease, 'L', 4, lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1:4, 1:4, 1, 1), 10, &
                         dev%c(1, 1, 1, 2), -2_c_int64_t, &
                         lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                        dev%c(2, 2, 1, parts)), dev%c(1:10:3, 1, 1, 3), &
                         3_c_int64_t, stat)
    call judge(202, stat, __LINE__)
    call lblas_zhemv_dev(lease, 'U', 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1:4, 1:4, 1, 1), 10, &
                         dev%z(1:7:2, 1, 1, 2), 2, &
                         lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                        dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), -3, stat)
    call judge(203, stat, __LINE__)
#endif
  end subroutine

  subroutine try_sbmv()
    call lblas_ssbmv_64(lease, 'L', 4_c_int64_t, 2_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), &
                        10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, 2.5_c_float, &
                        dev%s(1, 1, 1, 3), 3_c_int64_t, stat)
    call judge(204, stat, __LINE__)
    call lblas_sbmv(lease, dev%s(1:3, 1:4, 1, 1), dev%s(7:1:-2, 1, 1, 2), dev%s(1:10:3, 1, 1, 3), &
                    'L', 1.5_c_float, 2.5_c_float, stat)
    call judge(204, stat, __LINE__)
    call lblas_dsbmv(lease, 'U', 4, 2, 1.5_c_double, dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), 2, &
                     2.5_c_double, dev%d(1, 1, 1, 3), -3, stat)
    call judge(205, stat, __LINE__)
    call lblas_sbmv(lease, dev%d(1:3, 1:4, 1, 1), dev%d(1:7:2, 1, 1, 2), dev%d(10:1:-3, 1, 1, 3), &
                    'U', 1.5_c_double, 2.5_c_double, stat)
    call judge(205, stat, __LINE__)
    call lblas_ssbmv_dev_64(lease, 'L', 4_c_int64_t, 2_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                            10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, &
                            lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                           dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), 3_c_int64_t, &
                            stat)
    call judge(206, stat, __LINE__)
    call lblas_sbmv_dev(lease, dev%s(1:3, 1:4, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                        dev%s(1:10:3, 1, 1, 3), 'L', &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), dev%s(2, 2, 1, parts)), &
                        stat)
    call judge(206, stat, __LINE__)
    call lblas_dsbmv_dev(lease, 'U', 4, 2, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), 2, &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), -3, stat)
    call judge(207, stat, __LINE__)
    call lblas_sbmv_dev(lease, dev%d(1:3, 1:4, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                        dev%d(10:1:-3, 1, 1, 3), 'U', &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), stat)
    call judge(207, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_ssbmv(lease, 'L', 4_c_int64_t, 2_c_int64_t, 1.5_c_float, dev%s(1:3, 1:4, 1, 1), &
                     10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, 2.5_c_float, &
                     dev%s(1:10:3, 1, 1, 3), 3_c_int64_t, stat)
    call judge(204, stat, __LINE__)
    call lblas_dsbmv(lease, 'U', 4_c_int64_t, 2_c_int64_t, 1.5_c_double, dev%d(1:3, 1:4, 1, 1), &
                     10_c_int64_t, dev%d(1:7:2, 1, 1, 2), 2, 2.5_c_double, dev%d(1, 1, 1, 3), -3, &
                     stat)
    call judge(205, stat, __LINE__)
    call lblas_ssbmv_dev(lease, 'L', 4, 2, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s(1:3, 1:4, 1, 1), 10, dev%s(1, 1, 1, 2), -2_c_int64_t, &
                         lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                        dev%s(2, 2, 1, parts)), dev%s(1:10:3, 1, 1, 3), &
                         3_c_int64_t, stat)
    call judge(206, stat, __LINE__)
    call lblas_dsbmv_dev(lease, 'U', 4, 2, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1:3, 1:4, 1, 1), 10, dev%d(1:7:2, 1, 1, 2), 2, &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), -3, stat)
    call judge(207, stat, __LINE__)
#endif
  end subroutine

  subroutine try_hbmv()
    call lblas_chbmv_64(lease, 'L', 4_c_int64_t, 2_c_int64_t, (1.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 1), 10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                        (2.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 3), 3_c_int64_t, stat)
    call judge(208, stat, __LINE__)
    call lblas_hbmv(lease, dev%c(1:3, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1:10:3, 1, 1, 3), &
                    'L', (1.5_c_float, 0.25_c_float), (2.5_c_float, 0.25_c_float), stat)
    call judge(208, stat, __LINE__)
    call lblas_zhbmv(lease, 'U', 4, 2, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                     dev%z(1, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), -3, &
                     stat)
    call judge(209, stat, __LINE__)
    call lblas_hbmv(lease, dev%z(1:3, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), dev%z(10:1:-3, 1, 1, 3), &
                    'U', (1.5_c_double, 0.25_c_double), (2.5_c_double, 0.25_c_double), stat)
    call judge(209, stat, __LINE__)
    call lblas_chbmv_dev_64(lease, 'L', 4_c_int64_t, 2_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                            lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                           dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), 3_c_int64_t, &
                            stat)
    call judge(210, stat, __LINE__)
    call lblas_hbmv_dev(lease, dev%c(1:3, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        dev%c(1:10:3, 1, 1, 3), 'L', &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                       dev%c(2, 2, 1, parts)), stat)
    call judge(210, stat, __LINE__)
    call lblas_zhbmv_dev(lease, 'U', 4, 2, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), &
                         2, lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                           dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), -3, stat)
    call judge(211, stat, __LINE__)
    call lblas_hbmv_dev(lease, dev%z(1:3, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        dev%z(10:1:-3, 1, 1, 3), 'U', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), stat)
    call judge(211, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_chbmv(lease, 'L', 4_c_int64_t, 2_c_int64_t, (1.5_c_float, 0.25_c_float), &
                     dev%c(1:3, 1:4, 1, 1), 10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                     (2.5_c_float, 0.25_c_float), dev%c(1:10:3, 1, 1, 3), 3_c_int64_t, stat)
    call judge(208, stat, __LINE__)
    call lblas_zhbmv(lease, 'U', 4_c_int64_t, 2_c_int64_t, (1.5_c_double, 0.25_c_double), &
                     dev%z(1:3, 1:4, 1, 1), 10_c_int64_t, dev%z(1:7:2, 1, 1, 2), 2, &
                     (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), -3, stat)
    call judge(209, stat, __LINE__)
    call lblas_chbmv_dev(lease, 'L', 4, 2, lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1:3, 1:4, 1, 1), 10, &
                         dev%c(1, 1, 1, 2), -2_c_int64_t, &
                         lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                        dev%c(2, 2, 1, parts)), dev%c(1:10:3, 1, 1, 3), &
                         3_c_int64_t, stat)
    call judge(210, stat, __LINE__)
    call lblas_zhbmv_dev(lease, 'U', 4, 2, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1:3, 1:4, 1, 1), 10, &
                         dev%z(1:7:2, 1, 1, 2), 2, &
                         lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                        dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), -3, stat)
    call judge(211, stat, __LINE__)
#endif
  end subroutine

  subroutine try_spmv()
    call lblas_sspmv_64(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), &
                        dev%s(1, 1, 1, 2), -2_c_int64_t, 2.5_c_float, dev%s(1, 1, 1, 3), &
                        3_c_int64_t, stat)
    call judge(212, stat, __LINE__)
    call lblas_spmv(lease, dev%s(1:10, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), dev%s(1:10:3, 1, 1, 3), &
                    'L', 1.5_c_float, 2.5_c_float, stat)
    call judge(212, stat, __LINE__)
    call lblas_dspmv(lease, 'U', 4, 1.5_c_double, dev%d(1, 1, 1, 1), dev%d(1, 1, 1, 2), 2, &
                     2.5_c_double, dev%d(1, 1, 1, 3), -3, stat)
    call judge(213, stat, __LINE__)
    call lblas_spmv(lease, dev%d(1:10, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), dev%d(10:1:-3, 1, 1, 3), &
                    'U', 1.5_c_double, 2.5_c_double, stat)
    call judge(213, stat, __LINE__)
    call lblas_sspmv_dev_64(lease, 'L', 4_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                            dev%s(1, 1, 1, 2), -2_c_int64_t, &
                            lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                           dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), 3_c_int64_t, &
                            stat)
    call judge(214, stat, __LINE__)
    call lblas_spmv_dev(lease, dev%s(1:10, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                        dev%s(1:10:3, 1, 1, 3), 'L', &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), dev%s(2, 2, 1, parts)), &
                        stat)
    call judge(214, stat, __LINE__)
    call lblas_dspmv_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), dev%d(1, 1, 1, 2), 2, &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), -3, stat)
    call judge(215, stat, __LINE__)
    call lblas_spmv_dev(lease, dev%d(1:10, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                        dev%d(10:1:-3, 1, 1, 3), 'U', &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), stat)
    call judge(215, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sspmv(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1:10, 1, 1, 1), &
                     dev%s(1, 1, 1, 2), -2_c_int64_t, 2.5_c_float, dev%s(1:10:3, 1, 1, 3), &
                     3_c_int64_t, stat)
    call judge(212, stat, __LINE__)
    call lblas_dspmv(lease, 'U', 4_c_int64_t, 1.5_c_double, dev%d(1:10, 1, 1, 1), &
                     dev%d(1:7:2, 1, 1, 2), 2, 2.5_c_double, dev%d(1, 1, 1, 3), -3, stat)
    call judge(213, stat, __LINE__)
    call lblas_sspmv_dev(lease, 'L', 4, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s(1:10, 1, 1, 1), dev%s(1, 1, 1, 2), -2_c_int64_t, &
                         lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                        dev%s(2, 2, 1, parts)), dev%s(1:10:3, 1, 1, 3), &
                         3_c_int64_t, stat)
    call judge(214, stat, __LINE__)
    call lblas_dspmv_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1:10, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), 2, &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), -3, stat)
    call judge(215, stat, __LINE__)
#endif
  end subroutine

  subroutine try_hpmv()
    call lblas_chpmv_64(lease, 'L', 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                        dev%c(1, 1, 1, 2), -2_c_int64_t, (2.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 3), 3_c_int64_t, stat)
    call judge(216, stat, __LINE__)
    call lblas_hpmv(lease, dev%c(1:10, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1:10:3, 1, 1, 3), &
                    'L', (1.5_c_float, 0.25_c_float), (2.5_c_float, 0.25_c_float), stat)
    call judge(216, stat, __LINE__)
    call lblas_zhpmv(lease, 'U', 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), &
                     dev%z(1, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), -3, &
                     stat)
    call judge(217, stat, __LINE__)
    call lblas_hpmv(lease, dev%z(1:10, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), dev%z(10:1:-3, 1, 1, 3), &
                    'U', (1.5_c_double, 0.25_c_double), (2.5_c_double, 0.25_c_double), stat)
    call judge(217, stat, __LINE__)
    call lblas_chpmv_dev_64(lease, 'L', 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            dev%c(1, 1, 1, 2), -2_c_int64_t, &
                            lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                           dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), 3_c_int64_t, &
                            stat)
    call judge(218, stat, __LINE__)
    call lblas_hpmv_dev(lease, dev%c(1:10, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        dev%c(1:10:3, 1, 1, 3), 'L', &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                       dev%c(2, 2, 1, parts)), stat)
    call judge(218, stat, __LINE__)
    call lblas_zhpmv_dev(lease, 'U', 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), dev%z(1, 1, 1, 2), 2, &
                         lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                        dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), -3, stat)
    call judge(219, stat, __LINE__)
    call lblas_hpmv_dev(lease, dev%z(1:10, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        dev%z(10:1:-3, 1, 1, 3), 'U', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), stat)
    call judge(219, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_chpmv(lease, 'L', 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1:10, 1, 1, 1), &
                     dev%c(1, 1, 1, 2), -2_c_int64_t, (2.5_c_float, 0.25_c_float), &
                     dev%c(1:10:3, 1, 1, 3), 3_c_int64_t, stat)
    call judge(216, stat, __LINE__)
    call lblas_zhpmv(lease, 'U', 4_c_int64_t, (1.5_c_double, 0.25_c_double), dev%z(1:10, 1, 1, 1), &
                     dev%z(1:7:2, 1, 1, 2), 2, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), &
                     -3, stat)
    call judge(217, stat, __LINE__)
    call lblas_chpmv_dev(lease, 'L', 4, lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1:10, 1, 1, 1), dev%c(1, 1, 1, 2), &
                         -2_c_int64_t, lblas_quotient((2.5_c_float, 0.25_c_float), &
        dev%c(1, 2, 1, parts), dev%c(2, 2, 1, parts)), dev%c(1:10:3, 1, 1, 3), 3_c_int64_t, stat)
    call judge(218, stat, __LINE__)
    call lblas_zhpmv_dev(lease, 'U', 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1:10, 1, 1, 1), &
                         dev%z(1:7:2, 1, 1, 2), 2, &
                         lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                        dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), -3, stat)
    call judge(219, stat, __LINE__)
#endif
  end subroutine

  subroutine try_syr()
    call lblas_ssyr_64(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                       dev%s(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(220, stat, __LINE__)
    call lblas_syr(lease, dev%s(1:4, 1, 1, 1), dev%s(1:4, 1:7:2, 1, 2), 'L', 1.5_c_float, stat)
    call judge(220, stat, __LINE__)
    call lblas_dsyr(lease, 'U', 4, 1.5_c_double, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 20, stat)
    call judge(221, stat, __LINE__)
    call lblas_syr(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:4, 1:7:2, 1, 2), 'U', 1.5_c_double, stat)
    call judge(221, stat, __LINE__)
    call lblas_csyr_64(lease, 'L', 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                       1_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(222, stat, __LINE__)
    call lblas_syr(lease, dev%c(1:4, 1, 1, 1), dev%c(1:4, 1:7:2, 1, 2), 'L', &
                   (1.5_c_float, 0.25_c_float), stat)
    call judge(222, stat, __LINE__)
    call lblas_zsyr(lease, 'U', 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                    dev%z(1, 1, 1, 2), 20, stat)
    call judge(223, stat, __LINE__)
    call lblas_syr(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:4, 1:7:2, 1, 2), 'U', &
                   (1.5_c_double, 0.25_c_double), stat)
    call judge(223, stat, __LINE__)
    call lblas_ssyr_dev_64(lease, 'L', 4_c_int64_t, &
                           lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                          dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), 1_c_int64_t, &
                           dev%s(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(224, stat, __LINE__)
    call lblas_syr_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(1:4, 1:7:2, 1, 2), 'L', &
                       lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                       stat)
    call judge(224, stat, __LINE__)
    call lblas_dsyr_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 20, stat)
    call judge(225, stat, __LINE__)
    call lblas_syr_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:4, 1:7:2, 1, 2), 'U', &
                       lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), &
                       stat)
    call judge(225, stat, __LINE__)
    call lblas_csyr_dev_64(lease, 'L', 4_c_int64_t, &
                           lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                          dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, &
                           dev%c(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(226, stat, __LINE__)
    call lblas_syr_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(1:4, 1:7:2, 1, 2), 'L', &
                       lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                      dev%c(2, 1, 1, parts)), stat)
    call judge(226, stat, __LINE__)
    call lblas_zsyr_dev(lease, 'U', 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), &
                        20, stat)
    call judge(227, stat, __LINE__)
    call lblas_syr_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:4, 1:7:2, 1, 2), 'U', &
                       lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                      dev%z(2, 1, 1, parts)), stat)
    call judge(227, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_ssyr(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                    dev%s(1:4, 1:7:2, 1, 2), 20_c_int64_t, stat)
    call judge(220, stat, __LINE__)
    call lblas_dsyr(lease, 'U', 4_c_int64_t, 1.5_c_double, dev%d(1, 1, 1, 1), -1, &
                    dev%d(1:4, 1:7:2, 1, 2), 20_c_int64_t, stat)
    call judge(221, stat, __LINE__)
    call lblas_csyr(lease, 'L', 4, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1, 1, 1), 1_c_int64_t, &
                    dev%c(1:4, 1:7:2, 1, 2), 20, stat)
    call judge(222, stat, __LINE__)
    call lblas_zsyr(lease, 'U', 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                    dev%z(1:4, 1:7:2, 1, 2), 20, stat)
    call judge(223, stat, __LINE__)
#endif
  end subroutine

  subroutine try_her()
    call lblas_cher_64(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%c(1, 1, 1, 1), 1_c_int64_t, &
                       dev%c(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(228, stat, __LINE__)
    call lblas_her(lease, dev%c(1:4, 1, 1, 1), dev%c(1:4, 1:7:2, 1, 2), 'L', 1.5_c_float, stat)
    call judge(228, stat, __LINE__)
    call lblas_zher(lease, 'U', 4, 1.5_c_double, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 20, stat)
    call judge(229, stat, __LINE__)
    call lblas_her(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:4, 1:7:2, 1, 2), 'U', 1.5_c_double, stat)
    call judge(229, stat, __LINE__)
    call lblas_cher_dev_64(lease, 'L', 4_c_int64_t, &
                           lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                          dev%s(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, &
                           dev%c(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(230, stat, __LINE__)
    call lblas_her_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(1:4, 1:7:2, 1, 2), 'L', &
                       lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                       stat)
    call judge(230, stat, __LINE__)
    call lblas_zher_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), 20, stat)
    call judge(231, stat, __LINE__)
    call lblas_her_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:4, 1:7:2, 1, 2), 'U', &
                       lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), &
                       stat)
    call judge(231, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_cher(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%c(1:4, 1, 1, 1), 1_c_int64_t, &
                    dev%c(1:4, 1:7:2, 1, 2), 20_c_int64_t, stat)
    call judge(228, stat, __LINE__)
    call lblas_zher(lease, 'U', 4_c_int64_t, 1.5_c_double, dev%z(1, 1, 1, 1), -1, &
                    dev%z(1:4, 1:7:2, 1, 2), 20_c_int64_t, stat)
    call judge(229, stat, __LINE__)
    call lblas_cher_dev(lease, 'L', 4, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%c(1:4, 1:7:2, 1, 2), 20, stat)
    call judge(230, stat, __LINE__)
    call lblas_zher_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1:4, 1:7:2, 1, 2), 20, stat)
    call judge(231, stat, __LINE__)
#endif
  end subroutine

  subroutine try_spr()
    call lblas_sspr_64(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                       dev%s(1, 1, 1, 2), stat)
    call judge(232, stat, __LINE__)
    call lblas_spr(lease, dev%s(1:4, 1, 1, 1), dev%s(1:10, 1, 1, 2), 'L', 1.5_c_float, stat)
    call judge(232, stat, __LINE__)
    call lblas_dspr(lease, 'U', 4, 1.5_c_double, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), stat)
    call judge(233, stat, __LINE__)
    call lblas_spr(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:10, 1, 1, 2), 'U', 1.5_c_double, stat)
    call judge(233, stat, __LINE__)
    call lblas_sspr_dev_64(lease, 'L', 4_c_int64_t, &
                           lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                          dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), 1_c_int64_t, &
                           dev%s(1, 1, 1, 2), stat)
    call judge(234, stat, __LINE__)
    call lblas_spr_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(1:10, 1, 1, 2), 'L', &
                       lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                       stat)
    call judge(234, stat, __LINE__)
    call lblas_dspr_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), stat)
    call judge(235, stat, __LINE__)
    call lblas_spr_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:10, 1, 1, 2), 'U', &
                       lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), &
                       stat)
    call judge(235, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sspr(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                    dev%s(1:10, 1, 1, 2), stat)
    call judge(232, stat, __LINE__)
    call lblas_dspr(lease, 'U', 4_c_int64_t, 1.5_c_double, dev%d(1, 1, 1, 1), -1, &
                    dev%d(1:10, 1, 1, 2), stat)
    call judge(233, stat, __LINE__)
    call lblas_sspr_dev(lease, 'L', 4, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s(1:4, 1, 1, 1), 1_c_int64_t, dev%s(1:10, 1, 1, 2), stat)
    call judge(234, stat, __LINE__)
    call lblas_dspr_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1:10, 1, 1, 2), stat)
    call judge(235, stat, __LINE__)
#endif
  end subroutine

  subroutine try_hpr()
    call lblas_chpr_64(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%c(1, 1, 1, 1), 1_c_int64_t, &
                       dev%c(1, 1, 1, 2), stat)
    call judge(236, stat, __LINE__)
    call lblas_hpr(lease, dev%c(1:4, 1, 1, 1), dev%c(1:10, 1, 1, 2), 'L', 1.5_c_float, stat)
    call judge(236, stat, __LINE__)
    call lblas_zhpr(lease, 'U', 4, 1.5_c_double, dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), stat)
    call judge(237, stat, __LINE__)
    call lblas_hpr(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:10, 1, 1, 2), 'U', 1.5_c_double, stat)
    call judge(237, stat, __LINE__)
    call lblas_chpr_dev_64(lease, 'L', 4_c_int64_t, &
                           lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                          dev%s(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, &
                           dev%c(1, 1, 1, 2), stat)
    call judge(238, stat, __LINE__)
    call lblas_hpr_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(1:10, 1, 1, 2), 'L', &
                       lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                       stat)
    call judge(238, stat, __LINE__)
    call lblas_zhpr_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), stat)
    call judge(239, stat, __LINE__)
    call lblas_hpr_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:10, 1, 1, 2), 'U', &
                       lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), &
                       stat)
    call judge(239, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_chpr(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%c(1:4, 1, 1, 1), 1_c_int64_t, &
                    dev%c(1:10, 1, 1, 2), stat)
    call judge(236, stat, __LINE__)
    call lblas_zhpr(lease, 'U', 4_c_int64_t, 1.5_c_double, dev%z(1, 1, 1, 1), -1, &
                    dev%z(1:10, 1, 1, 2), stat)
    call judge(237, stat, __LINE__)
    call lblas_chpr_dev(lease, 'L', 4, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%c(1:4, 1, 1, 1), 1_c_int64_t, dev%c(1:10, 1, 1, 2), stat)
    call judge(238, stat, __LINE__)
    call lblas_zhpr_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1:10, 1, 1, 2), stat)
    call judge(239, stat, __LINE__)
#endif
  end subroutine

  subroutine try_syr2()
    call lblas_ssyr2_64(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                        dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(240, stat, __LINE__)
    call lblas_syr2(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), dev%s(1:4, 1:10:3, 1, 3), &
                    'L', 1.5_c_float, stat)
    call judge(240, stat, __LINE__)
    call lblas_dsyr2(lease, 'U', 4, 1.5_c_double, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, &
                     dev%d(1, 1, 1, 3), 30, stat)
    call judge(241, stat, __LINE__)
    call lblas_syr2(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                    dev%d(1:4, 1:10:3, 1, 3), 'U', 1.5_c_double, stat)
    call judge(241, stat, __LINE__)
    call lblas_csyr2_64(lease, 'L', 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                        1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1, 1, 1, 3), &
                        30_c_int64_t, stat)
    call judge(242, stat, __LINE__)
    call lblas_syr2(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1:4, 1:10:3, 1, 3), &
                    'L', (1.5_c_float, 0.25_c_float), stat)
    call judge(242, stat, __LINE__)
    call lblas_zsyr2(lease, 'U', 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                     dev%z(1, 1, 1, 2), 2, dev%z(1, 1, 1, 3), 30, stat)
    call judge(243, stat, __LINE__)
    call lblas_syr2(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                    dev%z(1:4, 1:10:3, 1, 3), 'U', (1.5_c_double, 0.25_c_double), stat)
    call judge(243, stat, __LINE__)
    call lblas_ssyr2_dev_64(lease, 'L', 4_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), 1_c_int64_t, &
                            dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(244, stat, __LINE__)
    call lblas_syr2_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), &
                        dev%s(1:4, 1:10:3, 1, 3), 'L', &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        stat)
    call judge(244, stat, __LINE__)
    call lblas_dsyr2_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, dev%d(1, 1, 1, 3), &
                         30, stat)
    call judge(245, stat, __LINE__)
    call lblas_syr2_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                        dev%d(1:4, 1:10:3, 1, 3), 'U', &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), stat)
    call judge(245, stat, __LINE__)
    call lblas_csyr2_dev_64(lease, 'L', 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, &
                            dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(246, stat, __LINE__)
    call lblas_syr2_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        dev%c(1:4, 1:10:3, 1, 3), 'L', &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), stat)
    call judge(246, stat, __LINE__)
    call lblas_zsyr2_dev(lease, 'U', 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), &
                         2, dev%z(1, 1, 1, 3), 30, stat)
    call judge(247, stat, __LINE__)
    call lblas_syr2_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        dev%z(1:4, 1:10:3, 1, 3), 'U', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), stat)
    call judge(247, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_ssyr2(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                     dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1:4, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(240, stat, __LINE__)
    call lblas_dsyr2(lease, 'U', 4_c_int64_t, 1.5_c_double, dev%d(1, 1, 1, 1), -1, &
                     dev%d(1:7:2, 1, 1, 2), 2, dev%d(1:4, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(241, stat, __LINE__)
    call lblas_csyr2(lease, 'L', 4, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1, 1, 1), 1_c_int64_t, &
                     dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1:4, 1:10:3, 1, 3), 30, stat)
    call judge(242, stat, __LINE__)
    call lblas_zsyr2(lease, 'U', 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                     dev%z(1:7:2, 1, 1, 2), 2, dev%z(1:4, 1:10:3, 1, 3), 30, stat)
    call judge(243, stat, __LINE__)
#endif
  end subroutine

  subroutine try_her2()
    call lblas_cher2_64(lease, 'L', 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                        1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1, 1, 1, 3), &
                        30_c_int64_t, stat)
    call judge(248, stat, __LINE__)
    call lblas_her2(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1:4, 1:10:3, 1, 3), &
                    'L', (1.5_c_float, 0.25_c_float), stat)
    call judge(248, stat, __LINE__)
    call lblas_zher2(lease, 'U', 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                     dev%z(1, 1, 1, 2), 2, dev%z(1, 1, 1, 3), 30, stat)
    call judge(249, stat, __LINE__)
    call lblas_her2(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                    dev%z(1:4, 1:10:3, 1, 3), 'U', (1.5_c_double, 0.25_c_double), stat)
    call judge(249, stat, __LINE__)
    call lblas_cher2_dev_64(lease, 'L', 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, &
                            dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(250, stat, __LINE__)
    call lblas_her2_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), &
                        dev%c(1:4, 1:10:3, 1, 3), 'L', &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), stat)
    call judge(250, stat, __LINE__)
    call lblas_zher2_dev(lease, 'U', 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), &
                         2, dev%z(1, 1, 1, 3), 30, stat)
    call judge(251, stat, __LINE__)
    call lblas_her2_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        dev%z(1:4, 1:10:3, 1, 3), 'U', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), stat)
    call judge(251, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_cher2(lease, 'L', 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1, 1, 1), &
                     1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1:4, 1:10:3, 1, 3), &
                     30_c_int64_t, stat)
    call judge(248, stat, __LINE__)
    call lblas_zher2(lease, 'U', 4_c_int64_t, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), &
                     -1, dev%z(1:7:2, 1, 1, 2), 2, dev%z(1:4, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(249, stat, __LINE__)
    call lblas_cher2_dev(lease, 'L', 4, lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1:4, 1, 1, 1), 1_c_int64_t, &
                         dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1:4, 1:10:3, 1, 3), 30, stat)
    call judge(250, stat, __LINE__)
    call lblas_zher2_dev(lease, 'U', 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, &
                         dev%z(1:7:2, 1, 1, 2), 2, dev%z(1:4, 1:10:3, 1, 3), 30, stat)
    call judge(251, stat, __LINE__)
#endif
  end subroutine

  subroutine try_spr2()
    call lblas_sspr2_64(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), 1_c_int64_t, &
                        dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), stat)
    call judge(252, stat, __LINE__)
    call lblas_spr2(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), dev%s(1:10, 1, 1, 3), 'L', &
                    1.5_c_float, stat)
    call judge(252, stat, __LINE__)
    call lblas_dspr2(lease, 'U', 4, 1.5_c_double, dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, &
                     dev%d(1, 1, 1, 3), stat)
    call judge(253, stat, __LINE__)
    call lblas_spr2(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), dev%d(1:10, 1, 1, 3), &
                    'U', 1.5_c_double, stat)
    call judge(253, stat, __LINE__)
    call lblas_sspr2_dev_64(lease, 'L', 4_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), 1_c_int64_t, &
                            dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), stat)
    call judge(254, stat, __LINE__)
    call lblas_spr2_dev(lease, dev%s(1:4, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), dev%s(1:10, 1, 1, 3), &
                        'L', lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                            dev%s(2, 1, 1, parts)), stat)
    call judge(254, stat, __LINE__)
    call lblas_dspr2_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1, 1, 1, 2), 2, dev%d(1, 1, 1, 3), &
                         stat)
    call judge(255, stat, __LINE__)
    call lblas_spr2_dev(lease, dev%d(4:1:-1, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), &
                        dev%d(1:10, 1, 1, 3), 'U', &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), stat)
    call judge(255, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sspr2(lease, 'L', 4_c_int64_t, 1.5_c_float, dev%s(1:4, 1, 1, 1), 1_c_int64_t, &
                     dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1:10, 1, 1, 3), stat)
    call judge(252, stat, __LINE__)
    call lblas_dspr2(lease, 'U', 4_c_int64_t, 1.5_c_double, dev%d(1, 1, 1, 1), -1, &
                     dev%d(1:7:2, 1, 1, 2), 2, dev%d(1:10, 1, 1, 3), stat)
    call judge(253, stat, __LINE__)
    call lblas_sspr2_dev(lease, 'L', 4, lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s(1:4, 1, 1, 1), 1_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, &
                         dev%s(1:10, 1, 1, 3), stat)
    call judge(254, stat, __LINE__)
    call lblas_dspr2_dev(lease, 'U', 4, lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), -1, dev%d(1:7:2, 1, 1, 2), 2, &
                         dev%d(1:10, 1, 1, 3), stat)
    call judge(255, stat, __LINE__)
#endif
  end subroutine

  subroutine try_hpr2()
    call lblas_chpr2_64(lease, 'L', 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                        1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1, 1, 1, 3), stat)
    call judge(256, stat, __LINE__)
    call lblas_hpr2(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1:10, 1, 1, 3), 'L', &
                    (1.5_c_float, 0.25_c_float), stat)
    call judge(256, stat, __LINE__)
    call lblas_zhpr2(lease, 'U', 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), -1, &
                     dev%z(1, 1, 1, 2), 2, dev%z(1, 1, 1, 3), stat)
    call judge(257, stat, __LINE__)
    call lblas_hpr2(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), dev%z(1:10, 1, 1, 3), &
                    'U', (1.5_c_double, 0.25_c_double), stat)
    call judge(257, stat, __LINE__)
    call lblas_chpr2_dev_64(lease, 'L', 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 1_c_int64_t, &
                            dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1, 1, 1, 3), stat)
    call judge(258, stat, __LINE__)
    call lblas_hpr2_dev(lease, dev%c(1:4, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), dev%c(1:10, 1, 1, 3), &
                        'L', lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                            dev%c(2, 1, 1, parts)), stat)
    call judge(258, stat, __LINE__)
    call lblas_zhpr2_dev(lease, 'U', 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, dev%z(1, 1, 1, 2), &
                         2, dev%z(1, 1, 1, 3), stat)
    call judge(259, stat, __LINE__)
    call lblas_hpr2_dev(lease, dev%z(4:1:-1, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), &
                        dev%z(1:10, 1, 1, 3), 'U', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), stat)
    call judge(259, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_chpr2(lease, 'L', 4_c_int64_t, (1.5_c_float, 0.25_c_float), dev%c(1:4, 1, 1, 1), &
                     1_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1:10, 1, 1, 3), stat)
    call judge(256, stat, __LINE__)
    call lblas_zhpr2(lease, 'U', 4_c_int64_t, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), &
                     -1, dev%z(1:7:2, 1, 1, 2), 2, dev%z(1:10, 1, 1, 3), stat)
    call judge(257, stat, __LINE__)
    call lblas_chpr2_dev(lease, 'L', 4, lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1:4, 1, 1, 1), 1_c_int64_t, &
                         dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1:10, 1, 1, 3), stat)
    call judge(258, stat, __LINE__)
    call lblas_zhpr2_dev(lease, 'U', 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), -1, &
                         dev%z(1:7:2, 1, 1, 2), 2, dev%z(1:10, 1, 1, 3), stat)
    call judge(259, stat, __LINE__)
#endif
  end subroutine

  subroutine try_trmv()
    call lblas_strmv_64(lease, 'L', 'T', 'N', 4_c_int64_t, dev%s(1, 1, 1, 1), 10_c_int64_t, &
                        dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(260, stat, __LINE__)
    call lblas_trmv(lease, dev%s(1:4, 1:4, 1, 1), dev%s(7:1:-2, 1, 1, 2), 'L', 'T', 'N', stat)
    call judge(260, stat, __LINE__)
    call lblas_dtrmv(lease, 'U', 'C', 'U', 4, dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), 2, stat)
    call judge(261, stat, __LINE__)
    call lblas_trmv(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:7:2, 1, 1, 2), 'U', 'C', 'U', stat)
    call judge(261, stat, __LINE__)
    call lblas_ctrmv_64(lease, 'L', 'N', 'N', 4_c_int64_t, dev%c(1, 1, 1, 1), 10_c_int64_t, &
                        dev%c(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(262, stat, __LINE__)
    call lblas_trmv(lease, dev%c(1:4, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), 'L', 'N', 'N', stat)
    call judge(262, stat, __LINE__)
    call lblas_ztrmv(lease, 'U', 'T', 'U', 4, dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), 2, stat)
    call judge(263, stat, __LINE__)
    call lblas_trmv(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), 'U', 'T', 'U', stat)
    call judge(263, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_strmv(lease, 'L', 'T', 'N', 4_c_int64_t, dev%s(1:4, 1:4, 1, 1), 10_c_int64_t, &
                     dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(260, stat, __LINE__)
    call lblas_dtrmv(lease, 'U', 'C', 'U', 4_c_int64_t, dev%d(1:4, 1:4, 1, 1), 10_c_int64_t, &
                     dev%d(1:7:2, 1, 1, 2), 2, stat)
    call judge(261, stat, __LINE__)
    call lblas_ctrmv(lease, 'L', 'N', 'N', 4, dev%c(1:4, 1:4, 1, 1), 10, dev%c(1, 1, 1, 2), &
                     -2_c_int64_t, stat)
    call judge(262, stat, __LINE__)
    call lblas_ztrmv(lease, 'U', 'T', 'U', 4, dev%z(1:4, 1:4, 1, 1), 10, dev%z(1:7:2, 1, 1, 2), 2, &
                     stat)
    call judge(263, stat, __LINE__)
#endif
  end subroutine

  subroutine try_tbmv()
    call lblas_stbmv_64(lease, 'L', 'T', 'N', 4_c_int64_t, 2_c_int64_t, dev%s(1, 1, 1, 1), &
                        10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(264, stat, __LINE__)
    call lblas_tbmv(lease, dev%s(1:3, 1:4, 1, 1), dev%s(7:1:-2, 1, 1, 2), 'L', 'T', 'N', stat)
    call judge(264, stat, __LINE__)
    call lblas_dtbmv(lease, 'U', 'C', 'U', 4, 2, dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), 2, stat)
    call judge(265, stat, __LINE__)
    call lblas_tbmv(lease, dev%d(1:3, 1:4, 1, 1), dev%d(1:7:2, 1, 1, 2), 'U', 'C', 'U', stat)
    call judge(265, stat, __LINE__)
    call lblas_ctbmv_64(lease, 'L', 'N', 'N', 4_c_int64_t, 2_c_int64_t, dev%c(1, 1, 1, 1), &
                        10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(266, stat, __LINE__)
    call lblas_tbmv(lease, dev%c(1:3, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), 'L', 'N', 'N', stat)
    call judge(266, stat, __LINE__)
    call lblas_ztbmv(lease, 'U', 'T', 'U', 4, 2, dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), 2, stat)
    call judge(267, stat, __LINE__)
    call lblas_tbmv(lease, dev%z(1:3, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), 'U', 'T', 'U', stat)
    call judge(267, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_stbmv(lease, 'L', 'T', 'N', 4_c_int64_t, 2_c_int64_t, dev%s(1:3, 1:4, 1, 1), &
                     10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(264, stat, __LINE__)
    call lblas_dtbmv(lease, 'U', 'C', 'U', 4_c_int64_t, 2_c_int64_t, dev%d(1:3, 1:4, 1, 1), &
                     10_c_int64_t, dev%d(1:7:2, 1, 1, 2), 2, stat)
    call judge(265, stat, __LINE__)
    call lblas_ctbmv(lease, 'L', 'N', 'N', 4, 2, dev%c(1:3, 1:4, 1, 1), 10, dev%c(1, 1, 1, 2), &
                     -2_c_int64_t, stat)
    call judge(266, stat, __LINE__)
    call lblas_ztbmv(lease, 'U', 'T', 'U', 4, 2, dev%z(1:3, 1:4, 1, 1), 10, dev%z(1:7:2, 1, 1, 2), &
                     2, stat)
    call judge(267, stat, __LINE__)
#endif
  end subroutine

  subroutine try_tpmv()
    call lblas_stpmv_64(lease, 'L', 'T', 'N', 4_c_int64_t, dev%s(1, 1, 1, 1), dev%s(1, 1, 1, 2), &
                        -2_c_int64_t, stat)
    call judge(268, stat, __LINE__)
    call lblas_tpmv(lease, dev%s(1:10, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), 'L', 'T', 'N', stat)
    call judge(268, stat, __LINE__)
    call lblas_dtpmv(lease, 'U', 'C', 'U', 4, dev%d(1, 1, 1, 1), dev%d(1, 1, 1, 2), 2, stat)
    call judge(269, stat, __LINE__)
    call lblas_tpmv(lease, dev%d(1:10, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), 'U', 'C', 'U', stat)
    call judge(269, stat, __LINE__)
    call lblas_ctpmv_64(lease, 'L', 'N', 'N', 4_c_int64_t, dev%c(1, 1, 1, 1), dev%c(1, 1, 1, 2), &
                        -2_c_int64_t, stat)
    call judge(270, stat, __LINE__)
    call lblas_tpmv(lease, dev%c(1:10, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), 'L', 'N', 'N', stat)
    call judge(270, stat, __LINE__)
    call lblas_ztpmv(lease, 'U', 'T', 'U', 4, dev%z(1, 1, 1, 1), dev%z(1, 1, 1, 2), 2, stat)
    call judge(271, stat, __LINE__)
    call lblas_tpmv(lease, dev%z(1:10, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), 'U', 'T', 'U', stat)
    call judge(271, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_stpmv(lease, 'L', 'T', 'N', 4_c_int64_t, dev%s(1:10, 1, 1, 1), dev%s(1, 1, 1, 2), &
                     -2_c_int64_t, stat)
    call judge(268, stat, __LINE__)
    call lblas_dtpmv(lease, 'U', 'C', 'U', 4_c_int64_t, dev%d(1:10, 1, 1, 1), &
                     dev%d(1:7:2, 1, 1, 2), 2, stat)
    call judge(269, stat, __LINE__)
    call lblas_ctpmv(lease, 'L', 'N', 'N', 4, dev%c(1:10, 1, 1, 1), dev%c(1, 1, 1, 2), &
                     -2_c_int64_t, stat)
    call judge(270, stat, __LINE__)
    call lblas_ztpmv(lease, 'U', 'T', 'U', 4, dev%z(1:10, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), 2, stat)
    call judge(271, stat, __LINE__)
#endif
  end subroutine

  subroutine try_trsv()
    call lblas_strsv_64(lease, 'L', 'T', 'N', 4_c_int64_t, dev%s(1, 1, 1, 1), 10_c_int64_t, &
                        dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(272, stat, __LINE__)
    call lblas_trsv(lease, dev%s(1:4, 1:4, 1, 1), dev%s(7:1:-2, 1, 1, 2), 'L', 'T', 'N', stat)
    call judge(272, stat, __LINE__)
    call lblas_dtrsv(lease, 'U', 'C', 'U', 4, dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), 2, stat)
    call judge(273, stat, __LINE__)
    call lblas_trsv(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:7:2, 1, 1, 2), 'U', 'C', 'U', stat)
    call judge(273, stat, __LINE__)
    call lblas_ctrsv_64(lease, 'L', 'N', 'N', 4_c_int64_t, dev%c(1, 1, 1, 1), 10_c_int64_t, &
                        dev%c(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(274, stat, __LINE__)
    call lblas_trsv(lease, dev%c(1:4, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), 'L', 'N', 'N', stat)
    call judge(274, stat, __LINE__)
    call lblas_ztrsv(lease, 'U', 'T', 'U', 4, dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), 2, stat)
    call judge(275, stat, __LINE__)
    call lblas_trsv(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), 'U', 'T', 'U', stat)
    call judge(275, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_strsv(lease, 'L', 'T', 'N', 4_c_int64_t, dev%s(1:4, 1:4, 1, 1), 10_c_int64_t, &
                     dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(272, stat, __LINE__)
    call lblas_dtrsv(lease, 'U', 'C', 'U', 4_c_int64_t, dev%d(1:4, 1:4, 1, 1), 10_c_int64_t, &
                     dev%d(1:7:2, 1, 1, 2), 2, stat)
    call judge(273, stat, __LINE__)
    call lblas_ctrsv(lease, 'L', 'N', 'N', 4, dev%c(1:4, 1:4, 1, 1), 10, dev%c(1, 1, 1, 2), &
                     -2_c_int64_t, stat)
    call judge(274, stat, __LINE__)
    call lblas_ztrsv(lease, 'U', 'T', 'U', 4, dev%z(1:4, 1:4, 1, 1), 10, dev%z(1:7:2, 1, 1, 2), 2, &
                     stat)
    call judge(275, stat, __LINE__)
#endif
  end subroutine

  subroutine try_tbsv()
    call lblas_stbsv_64(lease, 'L', 'T', 'N', 4_c_int64_t, 2_c_int64_t, dev%s(1, 1, 1, 1), &
                        10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(276, stat, __LINE__)
    call lblas_tbsv(lease, dev%s(1:3, 1:4, 1, 1), dev%s(7:1:-2, 1, 1, 2), 'L', 'T', 'N', stat)
    call judge(276, stat, __LINE__)
    call lblas_dtbsv(lease, 'U', 'C', 'U', 4, 2, dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), 2, stat)
    call judge(277, stat, __LINE__)
    call lblas_tbsv(lease, dev%d(1:3, 1:4, 1, 1), dev%d(1:7:2, 1, 1, 2), 'U', 'C', 'U', stat)
    call judge(277, stat, __LINE__)
    call lblas_ctbsv_64(lease, 'L', 'N', 'N', 4_c_int64_t, 2_c_int64_t, dev%c(1, 1, 1, 1), &
                        10_c_int64_t, dev%c(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(278, stat, __LINE__)
    call lblas_tbsv(lease, dev%c(1:3, 1:4, 1, 1), dev%c(7:1:-2, 1, 1, 2), 'L', 'N', 'N', stat)
    call judge(278, stat, __LINE__)
    call lblas_ztbsv(lease, 'U', 'T', 'U', 4, 2, dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), 2, stat)
    call judge(279, stat, __LINE__)
    call lblas_tbsv(lease, dev%z(1:3, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), 'U', 'T', 'U', stat)
    call judge(279, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_stbsv(lease, 'L', 'T', 'N', 4_c_int64_t, 2_c_int64_t, dev%s(1:3, 1:4, 1, 1), &
                     10_c_int64_t, dev%s(1, 1, 1, 2), -2_c_int64_t, stat)
    call judge(276, stat, __LINE__)
    call lblas_dtbsv(lease, 'U', 'C', 'U', 4_c_int64_t, 2_c_int64_t, dev%d(1:3, 1:4, 1, 1), &
                     10_c_int64_t, dev%d(1:7:2, 1, 1, 2), 2, stat)
    call judge(277, stat, __LINE__)
    call lblas_ctbsv(lease, 'L', 'N', 'N', 4, 2, dev%c(1:3, 1:4, 1, 1), 10, dev%c(1, 1, 1, 2), &
                     -2_c_int64_t, stat)
    call judge(278, stat, __LINE__)
    call lblas_ztbsv(lease, 'U', 'T', 'U', 4, 2, dev%z(1:3, 1:4, 1, 1), 10, dev%z(1:7:2, 1, 1, 2), &
                     2, stat)
    call judge(279, stat, __LINE__)
#endif
  end subroutine

  subroutine try_tpsv()
    call lblas_stpsv_64(lease, 'L', 'T', 'N', 4_c_int64_t, dev%s(1, 1, 1, 1), dev%s(1, 1, 1, 2), &
                        -2_c_int64_t, stat)
    call judge(280, stat, __LINE__)
    call lblas_tpsv(lease, dev%s(1:10, 1, 1, 1), dev%s(7:1:-2, 1, 1, 2), 'L', 'T', 'N', stat)
    call judge(280, stat, __LINE__)
    call lblas_dtpsv(lease, 'U', 'C', 'U', 4, dev%d(1, 1, 1, 1), dev%d(1, 1, 1, 2), 2, stat)
    call judge(281, stat, __LINE__)
    call lblas_tpsv(lease, dev%d(1:10, 1, 1, 1), dev%d(1:7:2, 1, 1, 2), 'U', 'C', 'U', stat)
    call judge(281, stat, __LINE__)
    call lblas_ctpsv_64(lease, 'L', 'N', 'N', 4_c_int64_t, dev%c(1, 1, 1, 1), dev%c(1, 1, 1, 2), &
                        -2_c_int64_t, stat)
    call judge(282, stat, __LINE__)
    call lblas_tpsv(lease, dev%c(1:10, 1, 1, 1), dev%c(7:1:-2, 1, 1, 2), 'L', 'N', 'N', stat)
    call judge(282, stat, __LINE__)
    call lblas_ztpsv(lease, 'U', 'T', 'U', 4, dev%z(1, 1, 1, 1), dev%z(1, 1, 1, 2), 2, stat)
    call judge(283, stat, __LINE__)
    call lblas_tpsv(lease, dev%z(1:10, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), 'U', 'T', 'U', stat)
    call judge(283, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_stpsv(lease, 'L', 'T', 'N', 4_c_int64_t, dev%s(1:10, 1, 1, 1), dev%s(1, 1, 1, 2), &
                     -2_c_int64_t, stat)
    call judge(280, stat, __LINE__)
    call lblas_dtpsv(lease, 'U', 'C', 'U', 4_c_int64_t, dev%d(1:10, 1, 1, 1), &
                     dev%d(1:7:2, 1, 1, 2), 2, stat)
    call judge(281, stat, __LINE__)
    call lblas_ctpsv(lease, 'L', 'N', 'N', 4, dev%c(1:10, 1, 1, 1), dev%c(1, 1, 1, 2), &
                     -2_c_int64_t, stat)
    call judge(282, stat, __LINE__)
    call lblas_ztpsv(lease, 'U', 'T', 'U', 4, dev%z(1:10, 1, 1, 1), dev%z(1:7:2, 1, 1, 2), 2, stat)
    call judge(283, stat, __LINE__)
#endif
  end subroutine

  subroutine try_gemm()
    type(lblas_sgemm_problem) :: sgemm_list(1)
    type(lblas_dgemm_problem) :: dgemm_list(1)
    type(lblas_cgemm_problem) :: cgemm_list(1)
    type(lblas_zgemm_problem) :: zgemm_list(1)
    type(lblas_plan) :: plan
    call lblas_sgemm_64(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, 1.5_c_float, &
                        dev%s(1, 1, 1, 1), 10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, &
                        2.5_c_float, dev%s(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(284, stat, __LINE__)
    call lblas_gemm(lease, dev%s(1:3, 1:2, 1, 1), dev%s(1:4, 1:3:2, 1, 2), &
                    dev%s(1:3, 1:10:3, 1, 3), 1.5_c_float, 2.5_c_float, 'N', 'T', stat)
    call judge(284, stat, __LINE__)
    call lblas_dgemm(lease, 'T', 'C', 3, 4, 2, 1.5_c_double, dev%d(1, 1, 1, 1), 10, &
                     dev%d(1, 1, 1, 2), 20, 2.5_c_double, dev%d(1, 1, 1, 3), 30, stat)
    call judge(285, stat, __LINE__)
    call lblas_gemm(lease, dev%d(1:2, 1:3, 1, 1), dev%d(1:4, 1:3:2, 1, 2), &
                    dev%d(1:3, 1:10:3, 1, 3), 1.5_c_double, 2.5_c_double, 'T', 'C', stat)
    call judge(285, stat, __LINE__)
    call lblas_cgemm_64(lease, 'C', 'N', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, &
                        (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), 10_c_int64_t, &
                        dev%c(1, 1, 1, 2), 20_c_int64_t, (2.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(286, stat, __LINE__)
    call lblas_gemm(lease, dev%c(1:2, 1:3, 1, 1), dev%c(1:2, 1:7:2, 1, 2), &
                    dev%c(1:3, 1:10:3, 1, 3), (1.5_c_float, 0.25_c_float), &
                    (2.5_c_float, 0.25_c_float), 'C', 'N', stat)
    call judge(286, stat, __LINE__)
    call lblas_zgemm(lease, 'N', 'T', 3, 4, 2, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), &
                     10, dev%z(1, 1, 1, 2), 20, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), &
                     30, stat)
    call judge(287, stat, __LINE__)
    call lblas_gemm(lease, dev%z(1:3, 1:2, 1, 1), dev%z(1:4, 1:3:2, 1, 2), &
                    dev%z(1:3, 1:10:3, 1, 3), (1.5_c_double, 0.25_c_double), &
                    (2.5_c_double, 0.25_c_double), 'N', 'T', stat)
    call judge(287, stat, __LINE__)
    call lblas_sgemm_dev_64(lease, 'T', 'C', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                            10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, &
                            lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                           dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), &
                            30_c_int64_t, stat)
    call judge(288, stat, __LINE__)
    call lblas_gemm_dev(lease, dev%s(1:2, 1:3, 1, 1), dev%s(1:4, 1:3:2, 1, 2), &
                        dev%s(1:3, 1:10:3, 1, 3), lblas_quotient(1.5_c_float, &
        dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), dev%s(2, 2, 1, parts)), &
                        'T', 'C', stat)
    call judge(288, stat, __LINE__)
    call lblas_dgemm_dev(lease, 'C', 'N', 3, 4, 2, &
                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, &
                         dev%d(1, 1, 1, 2), 20, lblas_quotient(2.5_c_double, &
        dev%d(1, 2, 1, parts), dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), 30, stat)
    call judge(289, stat, __LINE__)
    call lblas_gemm_dev(lease, dev%d(1:2, 1:3, 1, 1), dev%d(1:2, 1:7:2, 1, 2), &
                        dev%d(1:3, 1:10:3, 1, 3), lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), 'C', 'N', stat)
    call judge(289, stat, __LINE__)
    call lblas_cgemm_dev_64(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                            lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                           dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), &
                            30_c_int64_t, stat)
    call judge(290, stat, __LINE__)
    call lblas_gemm_dev(lease, dev%c(1:3, 1:2, 1, 1), dev%c(1:4, 1:3:2, 1, 2), &
                        dev%c(1:3, 1:10:3, 1, 3), lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                       dev%c(2, 2, 1, parts)), 'N', 'T', stat)
    call judge(290, stat, __LINE__)
    call lblas_zgemm_dev(lease, 'T', 'C', 3, 4, 2, &
                         lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                        dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, &
                         dev%z(1, 1, 1, 2), 20, lblas_quotient((2.5_c_double, 0.25_c_double), &
        dev%z(1, 2, 1, parts), dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), 30, stat)
    call judge(291, stat, __LINE__)
    call lblas_gemm_dev(lease, dev%z(1:2, 1:3, 1, 1), dev%z(1:4, 1:3:2, 1, 2), &
                        dev%z(1:3, 1:10:3, 1, 3), lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), 'T', 'C', stat)
    call judge(291, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sgemm(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, 1.5_c_float, &
                     dev%s(1:3, 1:2, 1, 1), 10_c_int64_t, dev%s(1:4, 1:3:2, 1, 2), 20_c_int64_t, &
                     2.5_c_float, dev%s(1:3, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(284, stat, __LINE__)
    call lblas_dgemm(lease, 'T', 'C', 3, 4, 2, 1.5_c_double, dev%d(1:2, 1:3, 1, 1), 10, &
                     dev%d(1:4, 1:3:2, 1, 2), 20, 2.5_c_double, dev%d(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(285, stat, __LINE__)
#endif
    call lblas_gemm_problem(lease, sgemm_list(1), dev%s(1:2, 1:3, 1, 1), dev%s(1:2, 1:7:2, 1, 2), &
                            dev%s(1:3, 1:10:3, 1, 3), 1.5_c_float, 2.5_c_float, 'C', 'N')
    call lblas_sgemm_grouped(lease, 1, sgemm_list, stat)
    call judge(292, stat, __LINE__)
    call lblas_sgemm_grouped_prepare(lease, 1, sgemm_list, plan, stat)
    call run_once(plan)
    call judge(292, stat, __LINE__)
    call lblas_gemm_grouped(lease, sgemm_list, stat)
    call judge(292, stat, __LINE__)
    call lblas_gemm_grouped_prepare(lease, sgemm_list, plan, stat)
    call run_once(plan)
    call judge(292, stat, __LINE__)
    call lblas_gemm_problem(lease, dgemm_list(1), dev%d(1:3, 1:2, 1, 1), dev%d(1:4, 1:3:2, 1, 2), &
                            dev%d(1:3, 1:10:3, 1, 3), 1.5_c_double, 2.5_c_double, 'N', 'T')
    call lblas_dgemm_grouped(lease, 1, dgemm_list, stat)
    call judge(293, stat, __LINE__)
    call lblas_dgemm_grouped_prepare(lease, 1, dgemm_list, plan, stat)
    call run_once(plan)
    call judge(293, stat, __LINE__)
    call lblas_gemm_grouped(lease, dgemm_list, stat)
    call judge(293, stat, __LINE__)
    call lblas_gemm_grouped_prepare(lease, dgemm_list, plan, stat)
    call run_once(plan)
    call judge(293, stat, __LINE__)
    call lblas_gemm_problem(lease, cgemm_list(1), dev%c(1:2, 1:3, 1, 1), dev%c(1:4, 1:3:2, 1, 2), &
                            dev%c(1:3, 1:10:3, 1, 3), (1.5_c_float, 0.25_c_float), &
                            (2.5_c_float, 0.25_c_float), 'T', 'C')
    call lblas_cgemm_grouped(lease, 1, cgemm_list, stat)
    call judge(294, stat, __LINE__)
    call lblas_cgemm_grouped_prepare(lease, 1, cgemm_list, plan, stat)
    call run_once(plan)
    call judge(294, stat, __LINE__)
    call lblas_gemm_grouped(lease, cgemm_list, stat)
    call judge(294, stat, __LINE__)
    call lblas_gemm_grouped_prepare(lease, cgemm_list, plan, stat)
    call run_once(plan)
    call judge(294, stat, __LINE__)
    call lblas_gemm_problem(lease, zgemm_list(1), dev%z(1:2, 1:3, 1, 1), dev%z(1:2, 1:7:2, 1, 2), &
                            dev%z(1:3, 1:10:3, 1, 3), (1.5_c_double, 0.25_c_double), &
                            (2.5_c_double, 0.25_c_double), 'C', 'N')
    call lblas_zgemm_grouped(lease, 1, zgemm_list, stat)
    call judge(295, stat, __LINE__)
    call lblas_zgemm_grouped_prepare(lease, 1, zgemm_list, plan, stat)
    call run_once(plan)
    call judge(295, stat, __LINE__)
    call lblas_gemm_grouped(lease, zgemm_list, stat)
    call judge(295, stat, __LINE__)
    call lblas_gemm_grouped_prepare(lease, zgemm_list, plan, stat)
    call run_once(plan)
    call judge(295, stat, __LINE__)
  end subroutine

  subroutine try_gemm_strided_batched()
    call lblas_sgemm_strided_batched_64(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, &
                                        1.5_c_float, dev%s(1, 1, 1, 1), 10_c_int64_t, &
                                        100_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, &
                                        200_c_int64_t, 2.5_c_float, dev%s(1, 1, 1, 3), &
                                        30_c_int64_t, 300_c_int64_t, 2_c_int64_t, stat)
    call judge(296, stat, __LINE__)
    call lblas_gemm_strided_batched(lease, dev%s(1:3, 1:2, 1:2, 1), dev%s(1:4, 1:3:2, 1:3:2, 2), &
                                    dev%s(1:3, 1:10:3, 1:4:3, 3), 1.5_c_float, 2.5_c_float, 'N', &
                                    'T', stat)
    call judge(296, stat, __LINE__)
    call lblas_dgemm_strided_batched(lease, 'T', 'C', 3, 4, 2, 1.5_c_double, dev%d(1, 1, 1, 1), &
                                     10, 100, dev%d(1, 1, 1, 2), 20, 200, 2.5_c_double, &
                                     dev%d(1, 1, 1, 3), 30, 300, 2, stat)
    call judge(297, stat, __LINE__)
    call lblas_gemm_strided_batched(lease, dev%d(1:2, 1:3, 1:2, 1), dev%d(1:4, 1:3:2, 1:3:2, 2), &
                                    dev%d(1:3, 1:10:3, 1:4:3, 3), 1.5_c_double, 2.5_c_double, 'T', &
                                    'C', stat)
    call judge(297, stat, __LINE__)
    call lblas_cgemm_strided_batched_64(lease, 'C', 'N', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, &
                                        (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                                        10_c_int64_t, 100_c_int64_t, dev%c(1, 1, 1, 2), &
                                        20_c_int64_t, 200_c_int64_t, (2.5_c_float, 0.25_c_float), &
                                        dev%c(1, 1, 1, 3), 30_c_int64_t, 300_c_int64_t, &
                                        2_c_int64_t, stat)
    call judge(298, stat, __LINE__)
    call lblas_gemm_strided_batched(lease, dev%c(1:2, 1:3, 1:2, 1), dev%c(1:2, 1:7:2, 1:3:2, 2), &
                                    dev%c(1:3, 1:10:3, 1:4:3, 3), (1.5_c_float, 0.25_c_float), &
                                    (2.5_c_float, 0.25_c_float), 'C', 'N', stat)
    call judge(298, stat, __LINE__)
    call lblas_zgemm_strided_batched(lease, 'N', 'T', 3, 4, 2, (1.5_c_double, 0.25_c_double), &
                                     dev%z(1, 1, 1, 1), 10, 100, dev%z(1, 1, 1, 2), 20, 200, &
                                     (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), 30, 300, 2, &
                                     stat)
    call judge(299, stat, __LINE__)
    call lblas_gemm_strided_batched(lease, dev%z(1:3, 1:2, 1:2, 1), dev%z(1:4, 1:3:2, 1:3:2, 2), &
                                    dev%z(1:3, 1:10:3, 1:4:3, 3), (1.5_c_double, 0.25_c_double), &
                                    (2.5_c_double, 0.25_c_double), 'N', 'T', stat)
    call judge(299, stat, __LINE__)
    call lblas_sgemm_strided_batched_dev_64(lease, 'T', 'C', 3_c_int64_t, 4_c_int64_t, &
                                            2_c_int64_t, &
                                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), 10_c_int64_t, 100_c_int64_t, dev%s(1, 1, 1, 2), &
                                            20_c_int64_t, 200_c_int64_t, &
                                            lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
        dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), 30_c_int64_t, 300_c_int64_t, 2_c_int64_t, stat)
    call judge(300, stat, __LINE__)
    call lblas_gemm_strided_batched_dev(lease, dev%s(1:2, 1:3, 1:2, 1), &
                                        dev%s(1:4, 1:3:2, 1:3:2, 2), dev%s(1:3, 1:10:3, 1:4:3, 3), &
                                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                               dev%s(2, 2, 1, parts)), 'T', 'C', stat)
    call judge(300, stat, __LINE__)
    call lblas_dgemm_strided_batched_dev(lease, 'C', 'N', 3, 4, 2, &
                                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, 100, dev%d(1, 1, 1, 2), 20, 200, &
                                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
        dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), 30, 300, 2, stat)
    call judge(301, stat, __LINE__)
    call lblas_gemm_strided_batched_dev(lease, dev%d(1:2, 1:3, 1:2, 1), &
                                        dev%d(1:2, 1:7:2, 1:3:2, 2), dev%d(1:3, 1:10:3, 1:4:3, 3), &
                                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                               dev%d(2, 2, 1, parts)), 'C', 'N', stat)
    call judge(301, stat, __LINE__)
    call lblas_cgemm_strided_batched_dev_64(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, &
                                            2_c_int64_t, &
                                            lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 10_c_int64_t, &
                                            100_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                                            200_c_int64_t, &
                                            lblas_quotient((2.5_c_float, 0.25_c_float), &
        dev%c(1, 2, 1, parts), dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), 30_c_int64_t, &
                                            300_c_int64_t, 2_c_int64_t, stat)
    call judge(302, stat, __LINE__)
    call lblas_gemm_strided_batched_dev(lease, dev%c(1:3, 1:2, 1:2, 1), &
                                        dev%c(1:4, 1:3:2, 1:3:2, 2), dev%c(1:3, 1:10:3, 1:4:3, 3), &
                                        lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), &
                                        lblas_quotient((2.5_c_float, 0.25_c_float), &
        dev%c(1, 2, 1, parts), dev%c(2, 2, 1, parts)), 'N', 'T', stat)
    call judge(302, stat, __LINE__)
    call lblas_zgemm_strided_batched_dev(lease, 'T', 'C', 3, 4, 2, &
                                         lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, 100, &
                                         dev%z(1, 1, 1, 2), 20, 200, &
                                         lblas_quotient((2.5_c_double, 0.25_c_double), &
        dev%z(1, 2, 1, parts), dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), 30, 300, 2, stat)
    call judge(303, stat, __LINE__)
    call lblas_gemm_strided_batched_dev(lease, dev%z(1:2, 1:3, 1:2, 1), &
                                        dev%z(1:4, 1:3:2, 1:3:2, 2), dev%z(1:3, 1:10:3, 1:4:3, 3), &
                                        lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), &
                                        lblas_quotient((2.5_c_double, 0.25_c_double), &
        dev%z(1, 2, 1, parts), dev%z(2, 2, 1, parts)), 'T', 'C', stat)
    call judge(303, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sgemm_strided_batched(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, &
                                     1.5_c_float, dev%s(1:3, 1:2, 1:2, 1), 10_c_int64_t, &
                                     100_c_int64_t, dev%s(1:4, 1:3:2, 1:3:2, 2), 20_c_int64_t, &
                                     200_c_int64_t, 2.5_c_float, dev%s(1:3, 1:10:3, 1:4:3, 3), &
                                     30_c_int64_t, 300_c_int64_t, 2_c_int64_t, stat)
    call judge(296, stat, __LINE__)
    call lblas_dgemm_strided_batched(lease, 'T', 'C', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, &
                                     1.5_c_double, dev%d(1:2, 1:3, 1:2, 1), 10_c_int64_t, 100, &
                                     dev%d(1:4, 1:3:2, 1:3:2, 2), 20_c_int64_t, 200, 2.5_c_double, &
                                     dev%d(1:3, 1:10:3, 1:4:3, 3), 30_c_int64_t, 300, 2_c_int64_t, &
                                     stat)
    call judge(297, stat, __LINE__)
    call lblas_cgemm_strided_batched(lease, 'C', 'N', 3, 4, 2, (1.5_c_float, 0.25_c_float), &
                                     dev%c(1:2, 1:3, 1:2, 1), 10, 100_c_int64_t, &
                                     dev%c(1:2, 1:7:2, 1:3:2, 2), 20, 200_c_int64_t, &
                                     (2.5_c_float, 0.25_c_float), dev%c(1:3, 1:10:3, 1:4:3, 3), &
                                     30, 300_c_int64_t, 2, stat)
    call judge(298, stat, __LINE__)
    call lblas_zgemm_strided_batched(lease, 'N', 'T', 3, 4, 2, (1.5_c_double, 0.25_c_double), &
                                     dev%z(1:3, 1:2, 1:2, 1), 10, 100, &
                                     dev%z(1:4, 1:3:2, 1:3:2, 2), 20, 200, &
                                     (2.5_c_double, 0.25_c_double), dev%z(1:3, 1:10:3, 1:4:3, 3), &
                                     30, 300, 2, stat)
    call judge(299, stat, __LINE__)
#endif
  end subroutine

  subroutine try_gemm_batched()
    call lblas_sgemm_batched_64(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, &
                                1.5_c_float, host%s_table(:, 1), 10_c_int64_t, host%s_table(:, 2), &
                                20_c_int64_t, 2.5_c_float, host%s_table(:, 3), 30_c_int64_t, &
                                2_c_int64_t, stat)
    call judge(304, stat, __LINE__)
    call lblas_dgemm_batched(lease, 'T', 'C', 3, 4, 2, 1.5_c_double, host%d_table(:, 1), 10, &
                             host%d_table(:, 2), 20, 2.5_c_double, host%d_table(:, 3), 30, 2, stat)
    call judge(305, stat, __LINE__)
    call lblas_cgemm_batched_64(lease, 'C', 'N', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, &
                                (1.5_c_float, 0.25_c_float), host%c_table(:, 1), 10_c_int64_t, &
                                host%c_table(:, 2), 20_c_int64_t, (2.5_c_float, 0.25_c_float), &
                                host%c_table(:, 3), 30_c_int64_t, 2_c_int64_t, stat)
    call judge(306, stat, __LINE__)
    call lblas_zgemm_batched(lease, 'N', 'T', 3, 4, 2, (1.5_c_double, 0.25_c_double), &
                             host%z_table(:, 1), 10, host%z_table(:, 2), 20, &
                             (2.5_c_double, 0.25_c_double), host%z_table(:, 3), 30, 2, stat)
    call judge(307, stat, __LINE__)
    call lblas_sgemm_batched_dev_64(lease, 'T', 'C', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, &
                                    lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s_table(:, 1), 10_c_int64_t, dev%s_table(:, 2), 20_c_int64_t, &
                                    lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
        dev%s(2, 2, 1, parts)), dev%s_table(:, 3), 30_c_int64_t, 2_c_int64_t, stat)
    call judge(308, stat, __LINE__)
    call lblas_dgemm_batched_dev(lease, 'C', 'N', 3, 4, 2, &
                                 lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                                dev%d(2, 1, 1, parts)), dev%d_table(:, 1), 10, &
                                 dev%d_table(:, 2), 20, &
                                 lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                                dev%d(2, 2, 1, parts)), dev%d_table(:, 3), 30, 2, &
                                 stat)
    call judge(309, stat, __LINE__)
    call lblas_cgemm_batched_dev_64(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, &
                                    lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c_table(:, 1), 10_c_int64_t, &
                                    dev%c_table(:, 2), 20_c_int64_t, &
                                    lblas_quotient((2.5_c_float, 0.25_c_float), &
        dev%c(1, 2, 1, parts), dev%c(2, 2, 1, parts)), dev%c_table(:, 3), 30_c_int64_t, &
                                    2_c_int64_t, stat)
    call judge(310, stat, __LINE__)
    call lblas_zgemm_batched_dev(lease, 'T', 'C', 3, 4, 2, &
                                 lblas_quotient((1.5_c_double, 0.25_c_double), &
                                                dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), &
                                 dev%z_table(:, 1), 10, dev%z_table(:, 2), 20, &
                                 lblas_quotient((2.5_c_double, 0.25_c_double), &
                                                dev%z(1, 2, 1, parts), dev%z(2, 2, 1, parts)), &
                                 dev%z_table(:, 3), 30, 2, stat)
    call judge(311, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sgemm_batched(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, 2_c_int64_t, 1.5_c_float, &
                             host%s_table(:, 1), 10_c_int64_t, host%s_table(:, 2), 20_c_int64_t, &
                             2.5_c_float, host%s_table(:, 3), 30_c_int64_t, 2_c_int64_t, stat)
    call judge(304, stat, __LINE__)
    call lblas_dgemm_batched(lease, 'T', 'C', 3, 4, 2, 1.5_c_double, host%d_table(:, 1), 10, &
                             host%d_table(:, 2), 20, 2.5_c_double, host%d_table(:, 3), 30, 2, stat)
    call judge(305, stat, __LINE__)
#endif
  end subroutine

  subroutine try_symm()
    call lblas_ssymm_64(lease, 'L', 'U', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), &
                        10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, 2.5_c_float, &
                        dev%s(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(312, stat, __LINE__)
    call lblas_symm(lease, dev%s(1:3, 1:3, 1, 1), dev%s(1:3, 1:7:2, 1, 2), &
                    dev%s(1:3, 1:10:3, 1, 3), 'U', 1.5_c_float, 2.5_c_float, 'L', stat)
    call judge(312, stat, __LINE__)
    call lblas_dsymm(lease, 'R', 'L', 3, 4, 1.5_c_double, dev%d(1, 1, 1, 1), 10, &
                     dev%d(1, 1, 1, 2), 20, 2.5_c_double, dev%d(1, 1, 1, 3), 30, stat)
    call judge(313, stat, __LINE__)
    call lblas_symm(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:3, 1:7:2, 1, 2), &
                    dev%d(1:3, 1:10:3, 1, 3), 'L', 1.5_c_double, 2.5_c_double, 'R', stat)
    call judge(313, stat, __LINE__)
    call lblas_csymm_64(lease, 'L', 'U', 3_c_int64_t, 4_c_int64_t, (1.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 1), 10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                        (2.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(314, stat, __LINE__)
    call lblas_symm(lease, dev%c(1:3, 1:3, 1, 1), dev%c(1:3, 1:7:2, 1, 2), &
                    dev%c(1:3, 1:10:3, 1, 3), 'U', (1.5_c_float, 0.25_c_float), &
                    (2.5_c_float, 0.25_c_float), 'L', stat)
    call judge(314, stat, __LINE__)
    call lblas_zsymm(lease, 'R', 'L', 3, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                     dev%z(1, 1, 1, 2), 20, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), 30, &
                     stat)
    call judge(315, stat, __LINE__)
    call lblas_symm(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:3, 1:7:2, 1, 2), &
                    dev%z(1:3, 1:10:3, 1, 3), 'L', (1.5_c_double, 0.25_c_double), &
                    (2.5_c_double, 0.25_c_double), 'R', stat)
    call judge(315, stat, __LINE__)
    call lblas_ssymm_dev_64(lease, 'L', 'U', 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                            10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, &
                            lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                           dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), &
                            30_c_int64_t, stat)
    call judge(316, stat, __LINE__)
    call lblas_symm_dev(lease, dev%s(1:3, 1:3, 1, 1), dev%s(1:3, 1:7:2, 1, 2), &
                        dev%s(1:3, 1:10:3, 1, 3), 'U', &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), dev%s(2, 2, 1, parts)), &
                        'L', stat)
    call judge(316, stat, __LINE__)
    call lblas_dsymm_dev(lease, 'R', 'L', 3, 4, lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), &
                         20, lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                            dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), 30, stat)
    call judge(317, stat, __LINE__)
    call lblas_symm_dev(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:3, 1:7:2, 1, 2), &
                        dev%d(1:3, 1:10:3, 1, 3), 'L', &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), 'R', stat)
    call judge(317, stat, __LINE__)
    call lblas_csymm_dev_64(lease, 'L', 'U', 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                            lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                           dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), &
                            30_c_int64_t, stat)
    call judge(318, stat, __LINE__)
    call lblas_symm_dev(lease, dev%c(1:3, 1:3, 1, 1), dev%c(1:3, 1:7:2, 1, 2), &
                        dev%c(1:3, 1:10:3, 1, 3), 'U', &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                       dev%c(2, 2, 1, parts)), 'L', stat)
    call judge(318, stat, __LINE__)
    call lblas_zsymm_dev(lease, 'R', 'L', 3, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), &
                         20, lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                            dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), 30, stat)
    call judge(319, stat, __LINE__)
    call lblas_symm_dev(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:3, 1:7:2, 1, 2), &
                        dev%z(1:3, 1:10:3, 1, 3), 'L', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), 'R', stat)
    call judge(319, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_ssymm(lease, 'L', 'U', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                     dev%s(1:3, 1:3, 1, 1), 10_c_int64_t, dev%s(1:3, 1:7:2, 1, 2), 20_c_int64_t, &
                     2.5_c_float, dev%s(1:3, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(312, stat, __LINE__)
    call lblas_dsymm(lease, 'R', 'L', 3, 4, 1.5_c_double, dev%d(1:4, 1:4, 1, 1), 10, &
                     dev%d(1:3, 1:7:2, 1, 2), 20, 2.5_c_double, dev%d(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(313, stat, __LINE__)
#endif
  end subroutine

  subroutine try_hemm()
    call lblas_chemm_64(lease, 'L', 'U', 3_c_int64_t, 4_c_int64_t, (1.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 1), 10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                        (2.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(320, stat, __LINE__)
    call lblas_hemm(lease, dev%c(1:3, 1:3, 1, 1), dev%c(1:3, 1:7:2, 1, 2), &
                    dev%c(1:3, 1:10:3, 1, 3), 'U', (1.5_c_float, 0.25_c_float), &
                    (2.5_c_float, 0.25_c_float), 'L', stat)
    call judge(320, stat, __LINE__)
    call lblas_zhemm(lease, 'R', 'L', 3, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                     dev%z(1, 1, 1, 2), 20, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), 30, &
                     stat)
    call judge(321, stat, __LINE__)
    call lblas_hemm(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:3, 1:7:2, 1, 2), &
                    dev%z(1:3, 1:10:3, 1, 3), 'L', (1.5_c_double, 0.25_c_double), &
                    (2.5_c_double, 0.25_c_double), 'R', stat)
    call judge(321, stat, __LINE__)
    call lblas_chemm_dev_64(lease, 'L', 'U', 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                            lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                           dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), &
                            30_c_int64_t, stat)
    call judge(322, stat, __LINE__)
    call lblas_hemm_dev(lease, dev%c(1:3, 1:3, 1, 1), dev%c(1:3, 1:7:2, 1, 2), &
                        dev%c(1:3, 1:10:3, 1, 3), 'U', &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                       dev%c(2, 2, 1, parts)), 'L', stat)
    call judge(322, stat, __LINE__)
    call lblas_zhemm_dev(lease, 'R', 'L', 3, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), &
                         20, lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                            dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), 30, stat)
    call judge(323, stat, __LINE__)
    call lblas_hemm_dev(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:3, 1:7:2, 1, 2), &
                        dev%z(1:3, 1:10:3, 1, 3), 'L', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), 'R', stat)
    call judge(323, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_chemm(lease, 'L', 'U', 3_c_int64_t, 4_c_int64_t, (1.5_c_float, 0.25_c_float), &
                     dev%c(1:3, 1:3, 1, 1), 10_c_int64_t, dev%c(1:3, 1:7:2, 1, 2), 20_c_int64_t, &
                     (2.5_c_float, 0.25_c_float), dev%c(1:3, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(320, stat, __LINE__)
    call lblas_zhemm(lease, 'R', 'L', 3, 4, (1.5_c_double, 0.25_c_double), dev%z(1:4, 1:4, 1, 1), &
                     10, dev%z(1:3, 1:7:2, 1, 2), 20, (2.5_c_double, 0.25_c_double), &
                     dev%z(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(321, stat, __LINE__)
#endif
  end subroutine

  subroutine try_syrk()
    call lblas_ssyrk_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), &
                        10_c_int64_t, 2.5_c_float, dev%s(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(324, stat, __LINE__)
    call lblas_syrk(lease, dev%s(1:2, 1:4, 1, 1), dev%s(1:4, 1:7:2, 1, 2), 'L', 1.5_c_float, &
                    2.5_c_float, 'T', stat)
    call judge(324, stat, __LINE__)
    call lblas_dsyrk(lease, 'U', 'N', 4, 2, 1.5_c_double, dev%d(1, 1, 1, 1), 10, 2.5_c_double, &
                     dev%d(1, 1, 1, 2), 20, stat)
    call judge(325, stat, __LINE__)
    call lblas_syrk(lease, dev%d(1:4, 1:2, 1, 1), dev%d(1:4, 1:7:2, 1, 2), 'U', 1.5_c_double, &
                    2.5_c_double, 'N', stat)
    call judge(325, stat, __LINE__)
    call lblas_csyrk_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, (1.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 1), 10_c_int64_t, (2.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(326, stat, __LINE__)
    call lblas_syrk(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:4, 1:7:2, 1, 2), 'L', &
                    (1.5_c_float, 0.25_c_float), (2.5_c_float, 0.25_c_float), 'T', stat)
    call judge(326, stat, __LINE__)
    call lblas_zsyrk(lease, 'U', 'N', 4, 2, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                     (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 2), 20, stat)
    call judge(327, stat, __LINE__)
    call lblas_syrk(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:7:2, 1, 2), 'U', &
                    (1.5_c_double, 0.25_c_double), (2.5_c_double, 0.25_c_double), 'N', stat)
    call judge(327, stat, __LINE__)
    call lblas_ssyrk_dev_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                            10_c_int64_t, lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
        dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(328, stat, __LINE__)
    call lblas_syrk_dev(lease, dev%s(1:2, 1:4, 1, 1), dev%s(1:4, 1:7:2, 1, 2), 'L', &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), dev%s(2, 2, 1, parts)), &
                        'T', stat)
    call judge(328, stat, __LINE__)
    call lblas_dsyrk_dev(lease, 'U', 'N', 4, 2, lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 2), 20, stat)
    call judge(329, stat, __LINE__)
    call lblas_syrk_dev(lease, dev%d(1:4, 1:2, 1, 1), dev%d(1:4, 1:7:2, 1, 2), 'U', &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), 'N', stat)
    call judge(329, stat, __LINE__)
    call lblas_csyrk_dev_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, lblas_quotient((2.5_c_float, 0.25_c_float), &
        dev%c(1, 2, 1, parts), dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(330, stat, __LINE__)
    call lblas_syrk_dev(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:4, 1:7:2, 1, 2), 'L', &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                       dev%c(2, 2, 1, parts)), 'T', stat)
    call judge(330, stat, __LINE__)
    call lblas_zsyrk_dev(lease, 'U', 'N', 4, 2, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, &
                         lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                        dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 2), 20, stat)
    call judge(331, stat, __LINE__)
    call lblas_syrk_dev(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:7:2, 1, 2), 'U', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), 'N', stat)
    call judge(331, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_ssyrk(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, 1.5_c_float, &
                     dev%s(1:2, 1:4, 1, 1), 10_c_int64_t, 2.5_c_float, dev%s(1:4, 1:7:2, 1, 2), &
                     20_c_int64_t, stat)
    call judge(324, stat, __LINE__)
    call lblas_dsyrk(lease, 'U', 'N', 4, 2, 1.5_c_double, dev%d(1:4, 1:2, 1, 1), 10, 2.5_c_double, &
                     dev%d(1:4, 1:7:2, 1, 2), 20, stat)
    call judge(325, stat, __LINE__)
#endif
  end subroutine

  subroutine try_herk()
    call lblas_cherk_64(lease, 'L', 'C', 4_c_int64_t, 2_c_int64_t, 1.5_c_float, dev%c(1, 1, 1, 1), &
                        10_c_int64_t, 2.5_c_float, dev%c(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(332, stat, __LINE__)
    call lblas_herk(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:4, 1:7:2, 1, 2), 'L', 1.5_c_float, &
                    2.5_c_float, 'C', stat)
    call judge(332, stat, __LINE__)
    call lblas_zherk(lease, 'U', 'N', 4, 2, 1.5_c_double, dev%z(1, 1, 1, 1), 10, 2.5_c_double, &
                     dev%z(1, 1, 1, 2), 20, stat)
    call judge(333, stat, __LINE__)
    call lblas_herk(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:7:2, 1, 2), 'U', 1.5_c_double, &
                    2.5_c_double, 'N', stat)
    call judge(333, stat, __LINE__)
    call lblas_cherk_dev_64(lease, 'L', 'C', 4_c_int64_t, 2_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
        dev%s(2, 2, 1, parts)), dev%c(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(334, stat, __LINE__)
    call lblas_herk_dev(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:4, 1:7:2, 1, 2), 'L', &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), dev%s(2, 2, 1, parts)), &
                        'C', stat)
    call judge(334, stat, __LINE__)
    call lblas_zherk_dev(lease, 'U', 'N', 4, 2, lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), dev%z(1, 1, 1, 2), 20, stat)
    call judge(335, stat, __LINE__)
    call lblas_herk_dev(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:7:2, 1, 2), 'U', &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), 'N', stat)
    call judge(335, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_cherk(lease, 'L', 'C', 4_c_int64_t, 2_c_int64_t, 1.5_c_float, &
                     dev%c(1:2, 1:4, 1, 1), 10_c_int64_t, 2.5_c_float, dev%c(1:4, 1:7:2, 1, 2), &
                     20_c_int64_t, stat)
    call judge(332, stat, __LINE__)
    call lblas_zherk(lease, 'U', 'N', 4, 2, 1.5_c_double, dev%z(1:4, 1:2, 1, 1), 10, 2.5_c_double, &
                     dev%z(1:4, 1:7:2, 1, 2), 20, stat)
    call judge(333, stat, __LINE__)
#endif
  end subroutine

  subroutine try_syr2k()
    call lblas_ssyr2k_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, 1.5_c_float, &
                         dev%s(1, 1, 1, 1), 10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, &
                         2.5_c_float, dev%s(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(336, stat, __LINE__)
    call lblas_syr2k(lease, dev%s(1:2, 1:4, 1, 1), dev%s(1:2, 1:7:2, 1, 2), &
                     dev%s(1:4, 1:10:3, 1, 3), 'L', 1.5_c_float, 2.5_c_float, 'T', stat)
    call judge(336, stat, __LINE__)
    call lblas_dsyr2k(lease, 'U', 'N', 4, 2, 1.5_c_double, dev%d(1, 1, 1, 1), 10, &
                      dev%d(1, 1, 1, 2), 20, 2.5_c_double, dev%d(1, 1, 1, 3), 30, stat)
    call judge(337, stat, __LINE__)
    call lblas_syr2k(lease, dev%d(1:4, 1:2, 1, 1), dev%d(1:4, 1:3:2, 1, 2), &
                     dev%d(1:4, 1:10:3, 1, 3), 'U', 1.5_c_double, 2.5_c_double, 'N', stat)
    call judge(337, stat, __LINE__)
    call lblas_csyr2k_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, (1.5_c_float, 0.25_c_float), &
                         dev%c(1, 1, 1, 1), 10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                         (2.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(338, stat, __LINE__)
    call lblas_syr2k(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:2, 1:7:2, 1, 2), &
                     dev%c(1:4, 1:10:3, 1, 3), 'L', (1.5_c_float, 0.25_c_float), &
                     (2.5_c_float, 0.25_c_float), 'T', stat)
    call judge(338, stat, __LINE__)
    call lblas_zsyr2k(lease, 'U', 'N', 4, 2, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                      dev%z(1, 1, 1, 2), 20, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), 30, &
                      stat)
    call judge(339, stat, __LINE__)
    call lblas_syr2k(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:3:2, 1, 2), &
                     dev%z(1:4, 1:10:3, 1, 3), 'U', (1.5_c_double, 0.25_c_double), &
                     (2.5_c_double, 0.25_c_double), 'N', stat)
    call judge(339, stat, __LINE__)
    call lblas_ssyr2k_dev_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, &
                             lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                            dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                             10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, &
                             lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                            dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), &
                             30_c_int64_t, stat)
    call judge(340, stat, __LINE__)
    call lblas_syr2k_dev(lease, dev%s(1:2, 1:4, 1, 1), dev%s(1:2, 1:7:2, 1, 2), &
                         dev%s(1:4, 1:10:3, 1, 3), 'L', &
                         lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                        dev%s(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                        dev%s(2, 2, 1, parts)), 'T', stat)
    call judge(340, stat, __LINE__)
    call lblas_dsyr2k_dev(lease, 'U', 'N', 4, 2, lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), &
                          20, lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                             dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), 30, stat)
    call judge(341, stat, __LINE__)
    call lblas_syr2k_dev(lease, dev%d(1:4, 1:2, 1, 1), dev%d(1:4, 1:3:2, 1, 2), &
                         dev%d(1:4, 1:10:3, 1, 3), 'U', &
                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                        dev%d(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), 'N', stat)
    call judge(341, stat, __LINE__)
    call lblas_csyr2k_dev_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, &
                             lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                            dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                             10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                             lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                            dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), &
                             30_c_int64_t, stat)
    call judge(342, stat, __LINE__)
    call lblas_syr2k_dev(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:2, 1:7:2, 1, 2), &
                         dev%c(1:4, 1:10:3, 1, 3), 'L', &
                         lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                        dev%c(2, 1, 1, parts)), &
                         lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                        dev%c(2, 2, 1, parts)), 'T', stat)
    call judge(342, stat, __LINE__)
    call lblas_zsyr2k_dev(lease, 'U', 'N', 4, 2, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), &
                          20, lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                             dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), 30, stat)
    call judge(343, stat, __LINE__)
    call lblas_syr2k_dev(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:3:2, 1, 2), &
                         dev%z(1:4, 1:10:3, 1, 3), 'U', &
                         lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                        dev%z(2, 1, 1, parts)), &
                         lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                        dev%z(2, 2, 1, parts)), 'N', stat)
    call judge(343, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_ssyr2k(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, 1.5_c_float, &
                      dev%s(1:2, 1:4, 1, 1), 10_c_int64_t, dev%s(1:2, 1:7:2, 1, 2), 20_c_int64_t, &
                      2.5_c_float, dev%s(1:4, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(336, stat, __LINE__)
    call lblas_dsyr2k(lease, 'U', 'N', 4, 2, 1.5_c_double, dev%d(1:4, 1:2, 1, 1), 10, &
                      dev%d(1:4, 1:3:2, 1, 2), 20, 2.5_c_double, dev%d(1:4, 1:10:3, 1, 3), 30, stat)
    call judge(337, stat, __LINE__)
#endif
  end subroutine

  subroutine try_her2k()
    call lblas_cher2k_64(lease, 'L', 'C', 4_c_int64_t, 2_c_int64_t, (1.5_c_float, 0.25_c_float), &
                         dev%c(1, 1, 1, 1), 10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                         2.5_c_float, dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(344, stat, __LINE__)
    call lblas_her2k(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:2, 1:7:2, 1, 2), &
                     dev%c(1:4, 1:10:3, 1, 3), 'L', (1.5_c_float, 0.25_c_float), 2.5_c_float, 'C', &
                     stat)
    call judge(344, stat, __LINE__)
    call lblas_zher2k(lease, 'U', 'N', 4, 2, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                      dev%z(1, 1, 1, 2), 20, 2.5_c_double, dev%z(1, 1, 1, 3), 30, stat)
    call judge(345, stat, __LINE__)
    call lblas_her2k(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:3:2, 1, 2), &
                     dev%z(1:4, 1:10:3, 1, 3), 'U', (1.5_c_double, 0.25_c_double), 2.5_c_double, &
                     'N', stat)
    call judge(345, stat, __LINE__)
    call lblas_cher2k_dev_64(lease, 'L', 'C', 4_c_int64_t, 2_c_int64_t, &
                             lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                            dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                             10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                             lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                            dev%s(2, 2, 1, parts)), dev%c(1, 1, 1, 3), &
                             30_c_int64_t, stat)
    call judge(346, stat, __LINE__)
    call lblas_her2k_dev(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:2, 1:7:2, 1, 2), &
                         dev%c(1:4, 1:10:3, 1, 3), 'L', &
                         lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                        dev%c(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                        dev%s(2, 2, 1, parts)), 'C', stat)
    call judge(346, stat, __LINE__)
    call lblas_zher2k_dev(lease, 'U', 'N', 4, 2, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), &
                          20, lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                             dev%d(2, 2, 1, parts)), dev%z(1, 1, 1, 3), 30, stat)
    call judge(347, stat, __LINE__)
    call lblas_her2k_dev(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:3:2, 1, 2), &
                         dev%z(1:4, 1:10:3, 1, 3), 'U', &
                         lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                        dev%z(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), 'N', stat)
    call judge(347, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_cher2k(lease, 'L', 'C', 4_c_int64_t, 2_c_int64_t, (1.5_c_float, 0.25_c_float), &
                      dev%c(1:2, 1:4, 1, 1), 10_c_int64_t, dev%c(1:2, 1:7:2, 1, 2), 20_c_int64_t, &
                      2.5_c_float, dev%c(1:4, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(344, stat, __LINE__)
    call lblas_zher2k(lease, 'U', 'N', 4, 2, (1.5_c_double, 0.25_c_double), dev%z(1:4, 1:2, 1, 1), &
                      10, dev%z(1:4, 1:3:2, 1, 2), 20, 2.5_c_double, dev%z(1:4, 1:10:3, 1, 3), 30, &
                      stat)
    call judge(345, stat, __LINE__)
#endif
  end subroutine

  subroutine try_syrkx()
    call lblas_ssyrkx_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, 1.5_c_float, &
                         dev%s(1, 1, 1, 1), 10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, &
                         2.5_c_float, dev%s(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(348, stat, __LINE__)
    call lblas_syrkx(lease, dev%s(1:2, 1:4, 1, 1), dev%s(1:2, 1:7:2, 1, 2), &
                     dev%s(1:4, 1:10:3, 1, 3), 'L', 1.5_c_float, 2.5_c_float, 'T', stat)
    call judge(348, stat, __LINE__)
    call lblas_dsyrkx(lease, 'U', 'N', 4, 2, 1.5_c_double, dev%d(1, 1, 1, 1), 10, &
                      dev%d(1, 1, 1, 2), 20, 2.5_c_double, dev%d(1, 1, 1, 3), 30, stat)
    call judge(349, stat, __LINE__)
    call lblas_syrkx(lease, dev%d(1:4, 1:2, 1, 1), dev%d(1:4, 1:3:2, 1, 2), &
                     dev%d(1:4, 1:10:3, 1, 3), 'U', 1.5_c_double, 2.5_c_double, 'N', stat)
    call judge(349, stat, __LINE__)
    call lblas_csyrkx_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, (1.5_c_float, 0.25_c_float), &
                         dev%c(1, 1, 1, 1), 10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                         (2.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(350, stat, __LINE__)
    call lblas_syrkx(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:2, 1:7:2, 1, 2), &
                     dev%c(1:4, 1:10:3, 1, 3), 'L', (1.5_c_float, 0.25_c_float), &
                     (2.5_c_float, 0.25_c_float), 'T', stat)
    call judge(350, stat, __LINE__)
    call lblas_zsyrkx(lease, 'U', 'N', 4, 2, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                      dev%z(1, 1, 1, 2), 20, (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 3), 30, &
                      stat)
    call judge(351, stat, __LINE__)
    call lblas_syrkx(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:3:2, 1, 2), &
                     dev%z(1:4, 1:10:3, 1, 3), 'U', (1.5_c_double, 0.25_c_double), &
                     (2.5_c_double, 0.25_c_double), 'N', stat)
    call judge(351, stat, __LINE__)
    call lblas_ssyrkx_dev_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, &
                             lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                            dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                             10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, &
                             lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                            dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 3), &
                             30_c_int64_t, stat)
    call judge(352, stat, __LINE__)
    call lblas_syrkx_dev(lease, dev%s(1:2, 1:4, 1, 1), dev%s(1:2, 1:7:2, 1, 2), &
                         dev%s(1:4, 1:10:3, 1, 3), 'L', &
                         lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                        dev%s(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                        dev%s(2, 2, 1, parts)), 'T', stat)
    call judge(352, stat, __LINE__)
    call lblas_dsyrkx_dev(lease, 'U', 'N', 4, 2, lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), &
                          20, lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                             dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 3), 30, stat)
    call judge(353, stat, __LINE__)
    call lblas_syrkx_dev(lease, dev%d(1:4, 1:2, 1, 1), dev%d(1:4, 1:3:2, 1, 2), &
                         dev%d(1:4, 1:10:3, 1, 3), 'U', &
                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                        dev%d(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), 'N', stat)
    call judge(353, stat, __LINE__)
    call lblas_csyrkx_dev_64(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, &
                             lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                            dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                             10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                             lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                            dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 3), &
                             30_c_int64_t, stat)
    call judge(354, stat, __LINE__)
    call lblas_syrkx_dev(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:2, 1:7:2, 1, 2), &
                         dev%c(1:4, 1:10:3, 1, 3), 'L', &
                         lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                        dev%c(2, 1, 1, parts)), &
                         lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                        dev%c(2, 2, 1, parts)), 'T', stat)
    call judge(354, stat, __LINE__)
    call lblas_zsyrkx_dev(lease, 'U', 'N', 4, 2, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), &
                          20, lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                             dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 3), 30, stat)
    call judge(355, stat, __LINE__)
    call lblas_syrkx_dev(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:3:2, 1, 2), &
                         dev%z(1:4, 1:10:3, 1, 3), 'U', &
                         lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                        dev%z(2, 1, 1, parts)), &
                         lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                        dev%z(2, 2, 1, parts)), 'N', stat)
    call judge(355, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_ssyrkx(lease, 'L', 'T', 4_c_int64_t, 2_c_int64_t, 1.5_c_float, &
                      dev%s(1:2, 1:4, 1, 1), 10_c_int64_t, dev%s(1:2, 1:7:2, 1, 2), 20_c_int64_t, &
                      2.5_c_float, dev%s(1:4, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(348, stat, __LINE__)
    call lblas_dsyrkx(lease, 'U', 'N', 4, 2, 1.5_c_double, dev%d(1:4, 1:2, 1, 1), 10, &
                      dev%d(1:4, 1:3:2, 1, 2), 20, 2.5_c_double, dev%d(1:4, 1:10:3, 1, 3), 30, stat)
    call judge(349, stat, __LINE__)
#endif
  end subroutine

  subroutine try_herkx()
    call lblas_cherkx_64(lease, 'L', 'C', 4_c_int64_t, 2_c_int64_t, (1.5_c_float, 0.25_c_float), &
                         dev%c(1, 1, 1, 1), 10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                         2.5_c_float, dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(356, stat, __LINE__)
    call lblas_herkx(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:2, 1:7:2, 1, 2), &
                     dev%c(1:4, 1:10:3, 1, 3), 'L', (1.5_c_float, 0.25_c_float), 2.5_c_float, 'C', &
                     stat)
    call judge(356, stat, __LINE__)
    call lblas_zherkx(lease, 'U', 'N', 4, 2, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                      dev%z(1, 1, 1, 2), 20, 2.5_c_double, dev%z(1, 1, 1, 3), 30, stat)
    call judge(357, stat, __LINE__)
    call lblas_herkx(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:3:2, 1, 2), &
                     dev%z(1:4, 1:10:3, 1, 3), 'U', (1.5_c_double, 0.25_c_double), 2.5_c_double, &
                     'N', stat)
    call judge(357, stat, __LINE__)
    call lblas_cherkx_dev_64(lease, 'L', 'C', 4_c_int64_t, 2_c_int64_t, &
                             lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                            dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                             10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                             lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                            dev%s(2, 2, 1, parts)), dev%c(1, 1, 1, 3), &
                             30_c_int64_t, stat)
    call judge(358, stat, __LINE__)
    call lblas_herkx_dev(lease, dev%c(1:2, 1:4, 1, 1), dev%c(1:2, 1:7:2, 1, 2), &
                         dev%c(1:4, 1:10:3, 1, 3), 'L', &
                         lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                        dev%c(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
                                        dev%s(2, 2, 1, parts)), 'C', stat)
    call judge(358, stat, __LINE__)
    call lblas_zherkx_dev(lease, 'U', 'N', 4, 2, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), &
                          20, lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                             dev%d(2, 2, 1, parts)), dev%z(1, 1, 1, 3), 30, stat)
    call judge(359, stat, __LINE__)
    call lblas_herkx_dev(lease, dev%z(1:4, 1:2, 1, 1), dev%z(1:4, 1:3:2, 1, 2), &
                         dev%z(1:4, 1:10:3, 1, 3), 'U', &
                         lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                        dev%z(2, 1, 1, parts)), &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), 'N', stat)
    call judge(359, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_cherkx(lease, 'L', 'C', 4_c_int64_t, 2_c_int64_t, (1.5_c_float, 0.25_c_float), &
                      dev%c(1:2, 1:4, 1, 1), 10_c_int64_t, dev%c(1:2, 1:7:2, 1, 2), 20_c_int64_t, &
                      2.5_c_float, dev%c(1:4, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(356, stat, __LINE__)
    call lblas_zherkx(lease, 'U', 'N', 4, 2, (1.5_c_double, 0.25_c_double), dev%z(1:4, 1:2, 1, 1), &
                      10, dev%z(1:4, 1:3:2, 1, 2), 20, 2.5_c_double, dev%z(1:4, 1:10:3, 1, 3), 30, &
                      stat)
    call judge(357, stat, __LINE__)
#endif
  end subroutine

  subroutine try_trmm()
    call lblas_strmm_64(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                        dev%s(1, 1, 1, 1), 10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, &
                        dev%s(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(360, stat, __LINE__)
    call lblas_trmm(lease, dev%s(1:3, 1:3, 1, 1), dev%s(1:3, 1:7:2, 1, 2), &
                    dev%s(1:3, 1:10:3, 1, 3), 'U', 1.5_c_float, 'L', 'C', 'U', stat)
    call judge(360, stat, __LINE__)
    call lblas_dtrmm(lease, 'R', 'L', 'N', 'N', 3, 4, 1.5_c_double, dev%d(1, 1, 1, 1), 10, &
                     dev%d(1, 1, 1, 2), 20, dev%d(1, 1, 1, 3), 30, stat)
    call judge(361, stat, __LINE__)
    call lblas_trmm(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:3, 1:7:2, 1, 2), &
                    dev%d(1:3, 1:10:3, 1, 3), 'L', 1.5_c_double, 'R', 'N', 'N', stat)
    call judge(361, stat, __LINE__)
    call lblas_ctrmm_64(lease, 'L', 'U', 'T', 'U', 3_c_int64_t, 4_c_int64_t, &
                        (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), 10_c_int64_t, &
                        dev%c(1, 1, 1, 2), 20_c_int64_t, dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(362, stat, __LINE__)
    call lblas_trmm(lease, dev%c(1:3, 1:3, 1, 1), dev%c(1:3, 1:7:2, 1, 2), &
                    dev%c(1:3, 1:10:3, 1, 3), 'U', (1.5_c_float, 0.25_c_float), 'L', 'T', 'U', stat)
    call judge(362, stat, __LINE__)
    call lblas_ztrmm(lease, 'R', 'L', 'C', 'N', 3, 4, (1.5_c_double, 0.25_c_double), &
                     dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), 20, dev%z(1, 1, 1, 3), 30, stat)
    call judge(363, stat, __LINE__)
    call lblas_trmm(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:3, 1:7:2, 1, 2), &
                    dev%z(1:3, 1:10:3, 1, 3), 'L', (1.5_c_double, 0.25_c_double), 'R', 'C', 'N', &
                    stat)
    call judge(363, stat, __LINE__)
    call lblas_strmm_dev_64(lease, 'L', 'U', 'N', 'U', 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                            10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, dev%s(1, 1, 1, 3), &
                            30_c_int64_t, stat)
    call judge(364, stat, __LINE__)
    call lblas_trmm_dev(lease, dev%s(1:3, 1:3, 1, 1), dev%s(1:3, 1:7:2, 1, 2), &
                        dev%s(1:3, 1:10:3, 1, 3), 'U', &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        'L', 'N', 'U', stat)
    call judge(364, stat, __LINE__)
    call lblas_dtrmm_dev(lease, 'R', 'L', 'T', 'N', 3, 4, &
                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, &
                         dev%d(1, 1, 1, 2), 20, dev%d(1, 1, 1, 3), 30, stat)
    call judge(365, stat, __LINE__)
    call lblas_trmm_dev(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:3, 1:7:2, 1, 2), &
                        dev%d(1:3, 1:10:3, 1, 3), 'L', &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), 'R', 'T', 'N', stat)
    call judge(365, stat, __LINE__)
    call lblas_ctrmm_dev_64(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, dev%c(1, 1, 1, 3), &
                            30_c_int64_t, stat)
    call judge(366, stat, __LINE__)
    call lblas_trmm_dev(lease, dev%c(1:3, 1:3, 1, 1), dev%c(1:3, 1:7:2, 1, 2), &
                        dev%c(1:3, 1:10:3, 1, 3), 'U', &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), 'L', 'C', 'U', stat)
    call judge(366, stat, __LINE__)
    call lblas_ztrmm_dev(lease, 'R', 'L', 'N', 'N', 3, 4, &
                         lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                        dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, &
                         dev%z(1, 1, 1, 2), 20, dev%z(1, 1, 1, 3), 30, stat)
    call judge(367, stat, __LINE__)
    call lblas_trmm_dev(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:3, 1:7:2, 1, 2), &
                        dev%z(1:3, 1:10:3, 1, 3), 'L', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), 'R', 'N', 'N', stat)
    call judge(367, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_strmm(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                     dev%s(1:3, 1:3, 1, 1), 10_c_int64_t, dev%s(1:3, 1:7:2, 1, 2), 20_c_int64_t, &
                     dev%s(1:3, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(360, stat, __LINE__)
    call lblas_dtrmm(lease, 'R', 'L', 'N', 'N', 3, 4, 1.5_c_double, dev%d(1:4, 1:4, 1, 1), 10, &
                     dev%d(1:3, 1:7:2, 1, 2), 20, dev%d(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(361, stat, __LINE__)
#endif
  end subroutine

  subroutine try_trsm()
    call lblas_strsm_64(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                        dev%s(1, 1, 1, 1), 10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(368, stat, __LINE__)
    call lblas_trsm(lease, dev%s(1:3, 1:3, 1, 1), dev%s(1:3, 1:7:2, 1, 2), 'U', 1.5_c_float, 'L', &
                    'C', 'U', stat)
    call judge(368, stat, __LINE__)
    call lblas_dtrsm(lease, 'R', 'L', 'N', 'N', 3, 4, 1.5_c_double, dev%d(1, 1, 1, 1), 10, &
                     dev%d(1, 1, 1, 2), 20, stat)
    call judge(369, stat, __LINE__)
    call lblas_trsm(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:3, 1:7:2, 1, 2), 'L', 1.5_c_double, 'R', &
                    'N', 'N', stat)
    call judge(369, stat, __LINE__)
    call lblas_ctrsm_64(lease, 'L', 'U', 'T', 'U', 3_c_int64_t, 4_c_int64_t, &
                        (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), 10_c_int64_t, &
                        dev%c(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(370, stat, __LINE__)
    call lblas_trsm(lease, dev%c(1:3, 1:3, 1, 1), dev%c(1:3, 1:7:2, 1, 2), 'U', &
                    (1.5_c_float, 0.25_c_float), 'L', 'T', 'U', stat)
    call judge(370, stat, __LINE__)
    call lblas_ztrsm(lease, 'R', 'L', 'C', 'N', 3, 4, (1.5_c_double, 0.25_c_double), &
                     dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), 20, stat)
    call judge(371, stat, __LINE__)
    call lblas_trsm(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:3, 1:7:2, 1, 2), 'L', &
                    (1.5_c_double, 0.25_c_double), 'R', 'C', 'N', stat)
    call judge(371, stat, __LINE__)
    call lblas_strsm_dev_64(lease, 'L', 'U', 'N', 'U', 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                            10_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(372, stat, __LINE__)
    call lblas_trsm_dev(lease, dev%s(1:3, 1:3, 1, 1), dev%s(1:3, 1:7:2, 1, 2), 'U', &
                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        'L', 'N', 'U', stat)
    call judge(372, stat, __LINE__)
    call lblas_dtrsm_dev(lease, 'R', 'L', 'T', 'N', 3, 4, &
                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, &
                         dev%d(1, 1, 1, 2), 20, stat)
    call judge(373, stat, __LINE__)
    call lblas_trsm_dev(lease, dev%d(1:4, 1:4, 1, 1), dev%d(1:3, 1:7:2, 1, 2), 'L', &
                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                       dev%d(2, 1, 1, parts)), 'R', 'T', 'N', stat)
    call judge(373, stat, __LINE__)
    call lblas_ctrsm_dev_64(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, stat)
    call judge(374, stat, __LINE__)
    call lblas_trsm_dev(lease, dev%c(1:3, 1:3, 1, 1), dev%c(1:3, 1:7:2, 1, 2), 'U', &
                        lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                       dev%c(2, 1, 1, parts)), 'L', 'C', 'U', stat)
    call judge(374, stat, __LINE__)
    call lblas_ztrsm_dev(lease, 'R', 'L', 'N', 'N', 3, 4, &
                         lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                        dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, &
                         dev%z(1, 1, 1, 2), 20, stat)
    call judge(375, stat, __LINE__)
    call lblas_trsm_dev(lease, dev%z(1:4, 1:4, 1, 1), dev%z(1:3, 1:7:2, 1, 2), 'L', &
                        lblas_quotient((1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, parts), &
                                       dev%z(2, 1, 1, parts)), 'R', 'N', 'N', stat)
    call judge(375, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_strsm(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                     dev%s(1:3, 1:3, 1, 1), 10_c_int64_t, dev%s(1:3, 1:7:2, 1, 2), 20_c_int64_t, &
                     stat)
    call judge(368, stat, __LINE__)
    call lblas_dtrsm(lease, 'R', 'L', 'N', 'N', 3, 4, 1.5_c_double, dev%d(1:4, 1:4, 1, 1), 10, &
                     dev%d(1:3, 1:7:2, 1, 2), 20, stat)
    call judge(369, stat, __LINE__)
#endif
  end subroutine

  subroutine try_trsm_strided_batched()
    call lblas_strsm_strided_batched_64(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, &
                                        1.5_c_float, dev%s(1, 1, 1, 1), 10_c_int64_t, &
                                        100_c_int64_t, dev%s(1, 1, 1, 2), 20_c_int64_t, &
                                        200_c_int64_t, 2_c_int64_t, stat)
    call judge(376, stat, __LINE__)
    call lblas_trsm_strided_batched(lease, dev%s(1:3, 1:3, 1:2, 1), dev%s(1:3, 1:7:2, 1:3:2, 2), &
                                    'U', 1.5_c_float, 'L', 'C', 'U', stat)
    call judge(376, stat, __LINE__)
    call lblas_dtrsm_strided_batched(lease, 'R', 'L', 'N', 'N', 3, 4, 1.5_c_double, &
                                     dev%d(1, 1, 1, 1), 10, 100, dev%d(1, 1, 1, 2), 20, 200, 2, &
                                     stat)
    call judge(377, stat, __LINE__)
    call lblas_trsm_strided_batched(lease, dev%d(1:4, 1:4, 1:2, 1), dev%d(1:3, 1:7:2, 1:3:2, 2), &
                                    'L', 1.5_c_double, 'R', 'N', 'N', stat)
    call judge(377, stat, __LINE__)
    call lblas_ctrsm_strided_batched_64(lease, 'L', 'U', 'T', 'U', 3_c_int64_t, 4_c_int64_t, &
                                        (1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, 1), &
                                        10_c_int64_t, 100_c_int64_t, dev%c(1, 1, 1, 2), &
                                        20_c_int64_t, 200_c_int64_t, 2_c_int64_t, stat)
    call judge(378, stat, __LINE__)
    call lblas_trsm_strided_batched(lease, dev%c(1:3, 1:3, 1:2, 1), dev%c(1:3, 1:7:2, 1:3:2, 2), &
                                    'U', (1.5_c_float, 0.25_c_float), 'L', 'T', 'U', stat)
    call judge(378, stat, __LINE__)
    call lblas_ztrsm_strided_batched(lease, 'R', 'L', 'C', 'N', 3, 4, &
                                     (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, 100, &
                                     dev%z(1, 1, 1, 2), 20, 200, 2, stat)
    call judge(379, stat, __LINE__)
    call lblas_trsm_strided_batched(lease, dev%z(1:4, 1:4, 1:2, 1), dev%z(1:3, 1:7:2, 1:3:2, 2), &
                                    'L', (1.5_c_double, 0.25_c_double), 'R', 'C', 'N', stat)
    call judge(379, stat, __LINE__)
    call lblas_strsm_strided_batched_dev_64(lease, 'L', 'U', 'N', 'U', 3_c_int64_t, 4_c_int64_t, &
                                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), 10_c_int64_t, 100_c_int64_t, dev%s(1, 1, 1, 2), &
                                            20_c_int64_t, 200_c_int64_t, 2_c_int64_t, stat)
    call judge(380, stat, __LINE__)
    call lblas_trsm_strided_batched_dev(lease, dev%s(1:3, 1:3, 1:2, 1), &
                                        dev%s(1:3, 1:7:2, 1:3:2, 2), 'U', &
                                        lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), 'L', 'N', 'U', stat)
    call judge(380, stat, __LINE__)
    call lblas_dtrsm_strided_batched_dev(lease, 'R', 'L', 'T', 'N', 3, 4, &
                                         lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, 100, dev%d(1, 1, 1, 2), 20, 200, 2, stat)
    call judge(381, stat, __LINE__)
    call lblas_trsm_strided_batched_dev(lease, dev%d(1:4, 1:4, 1:2, 1), &
                                        dev%d(1:3, 1:7:2, 1:3:2, 2), 'L', &
                                        lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
        dev%d(2, 1, 1, parts)), 'R', 'T', 'N', stat)
    call judge(381, stat, __LINE__)
    call lblas_ctrsm_strided_batched_dev_64(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, &
                                            lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), 10_c_int64_t, &
                                            100_c_int64_t, dev%c(1, 1, 1, 2), 20_c_int64_t, &
                                            200_c_int64_t, 2_c_int64_t, stat)
    call judge(382, stat, __LINE__)
    call lblas_trsm_strided_batched_dev(lease, dev%c(1:3, 1:3, 1:2, 1), &
                                        dev%c(1:3, 1:7:2, 1:3:2, 2), 'U', &
                                        lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), 'L', 'C', 'U', stat)
    call judge(382, stat, __LINE__)
    call lblas_ztrsm_strided_batched_dev(lease, 'R', 'L', 'N', 'N', 3, 4, &
                                         lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, 100, &
                                         dev%z(1, 1, 1, 2), 20, 200, 2, stat)
    call judge(383, stat, __LINE__)
    call lblas_trsm_strided_batched_dev(lease, dev%z(1:4, 1:4, 1:2, 1), &
                                        dev%z(1:3, 1:7:2, 1:3:2, 2), 'L', &
                                        lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), 'R', 'N', 'N', stat)
    call judge(383, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_strsm_strided_batched(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, &
                                     1.5_c_float, dev%s(1:3, 1:3, 1:2, 1), 10_c_int64_t, &
                                     100_c_int64_t, dev%s(1:3, 1:7:2, 1:3:2, 2), 20_c_int64_t, &
                                     200_c_int64_t, 2_c_int64_t, stat)
    call judge(376, stat, __LINE__)
    call lblas_dtrsm_strided_batched(lease, 'R', 'L', 'N', 'N', 3_c_int64_t, 4_c_int64_t, &
                                     1.5_c_double, dev%d(1:4, 1:4, 1:2, 1), 10_c_int64_t, 100, &
                                     dev%d(1:3, 1:7:2, 1:3:2, 2), 20_c_int64_t, 200, 2_c_int64_t, &
                                     stat)
    call judge(377, stat, __LINE__)
    call lblas_ctrsm_strided_batched(lease, 'L', 'U', 'T', 'U', 3, 4, (1.5_c_float, 0.25_c_float), &
                                     dev%c(1:3, 1:3, 1:2, 1), 10, 100_c_int64_t, &
                                     dev%c(1:3, 1:7:2, 1:3:2, 2), 20, 200_c_int64_t, 2, stat)
    call judge(378, stat, __LINE__)
    call lblas_ztrsm_strided_batched(lease, 'R', 'L', 'C', 'N', 3, 4, &
                                     (1.5_c_double, 0.25_c_double), dev%z(1:4, 1:4, 1:2, 1), 10, &
                                     100, dev%z(1:3, 1:7:2, 1:3:2, 2), 20, 200, 2, stat)
    call judge(379, stat, __LINE__)
#endif
  end subroutine

  subroutine try_trsm_batched()
    call lblas_strsm_batched_64(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                                host%s_table(:, 1), 10_c_int64_t, host%s_table(:, 2), &
                                20_c_int64_t, 2_c_int64_t, stat)
    call judge(384, stat, __LINE__)
    call lblas_dtrsm_batched(lease, 'R', 'L', 'N', 'N', 3, 4, 1.5_c_double, host%d_table(:, 1), &
                             10, host%d_table(:, 2), 20, 2, stat)
    call judge(385, stat, __LINE__)
    call lblas_ctrsm_batched_64(lease, 'L', 'U', 'T', 'U', 3_c_int64_t, 4_c_int64_t, &
                                (1.5_c_float, 0.25_c_float), host%c_table(:, 1), 10_c_int64_t, &
                                host%c_table(:, 2), 20_c_int64_t, 2_c_int64_t, stat)
    call judge(386, stat, __LINE__)
    call lblas_ztrsm_batched(lease, 'R', 'L', 'C', 'N', 3, 4, (1.5_c_double, 0.25_c_double), &
                             host%z_table(:, 1), 10, host%z_table(:, 2), 20, 2, stat)
    call judge(387, stat, __LINE__)
    call lblas_strsm_batched_dev_64(lease, 'L', 'U', 'N', 'U', 3_c_int64_t, 4_c_int64_t, &
                                    lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
        dev%s(2, 1, 1, parts)), dev%s_table(:, 1), 10_c_int64_t, dev%s_table(:, 2), 20_c_int64_t, &
                                    2_c_int64_t, stat)
    call judge(388, stat, __LINE__)
    call lblas_dtrsm_batched_dev(lease, 'R', 'L', 'T', 'N', 3, 4, &
                                 lblas_quotient(1.5_c_double, dev%d(1, 1, 1, parts), &
                                                dev%d(2, 1, 1, parts)), dev%d_table(:, 1), 10, &
                                 dev%d_table(:, 2), 20, 2, stat)
    call judge(389, stat, __LINE__)
    call lblas_ctrsm_batched_dev_64(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, &
                                    lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), dev%c_table(:, 1), 10_c_int64_t, &
                                    dev%c_table(:, 2), 20_c_int64_t, 2_c_int64_t, stat)
    call judge(390, stat, __LINE__)
    call lblas_ztrsm_batched_dev(lease, 'R', 'L', 'N', 'N', 3, 4, &
                                 lblas_quotient((1.5_c_double, 0.25_c_double), &
                                                dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), &
                                 dev%z_table(:, 1), 10, dev%z_table(:, 2), 20, 2, stat)
    call judge(391, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_strsm_batched(lease, 'L', 'U', 'C', 'U', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                             host%s_table(:, 1), 10_c_int64_t, host%s_table(:, 2), 20_c_int64_t, &
                             2_c_int64_t, stat)
    call judge(384, stat, __LINE__)
    call lblas_dtrsm_batched(lease, 'R', 'L', 'N', 'N', 3, 4, 1.5_c_double, host%d_table(:, 1), &
                             10, host%d_table(:, 2), 20, 2, stat)
    call judge(385, stat, __LINE__)
#endif
  end subroutine

  subroutine try_geam()
    call lblas_sgeam_64(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, dev%s(1, 1, 1, 1), &
                        10_c_int64_t, 2.5_c_float, dev%s(1, 1, 1, 2), 20_c_int64_t, &
                        dev%s(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(392, stat, __LINE__)
    call lblas_geam(lease, dev%s(1:3, 1:4, 1, 1), dev%s(1:4, 1:5:2, 1, 2), &
                    dev%s(1:3, 1:10:3, 1, 3), 1.5_c_float, 2.5_c_float, 'N', 'T', stat)
    call judge(392, stat, __LINE__)
    call lblas_dgeam(lease, 'T', 'C', 3, 4, 1.5_c_double, dev%d(1, 1, 1, 1), 10, 2.5_c_double, &
                     dev%d(1, 1, 1, 2), 20, dev%d(1, 1, 1, 3), 30, stat)
    call judge(393, stat, __LINE__)
    call lblas_geam(lease, dev%d(1:4, 1:3, 1, 1), dev%d(1:4, 1:5:2, 1, 2), &
                    dev%d(1:3, 1:10:3, 1, 3), 1.5_c_double, 2.5_c_double, 'T', 'C', stat)
    call judge(393, stat, __LINE__)
    call lblas_cgeam_64(lease, 'C', 'N', 3_c_int64_t, 4_c_int64_t, (1.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 1), 10_c_int64_t, (2.5_c_float, 0.25_c_float), &
                        dev%c(1, 1, 1, 2), 20_c_int64_t, dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(394, stat, __LINE__)
    call lblas_geam(lease, dev%c(1:4, 1:3, 1, 1), dev%c(1:3, 1:7:2, 1, 2), &
                    dev%c(1:3, 1:10:3, 1, 3), (1.5_c_float, 0.25_c_float), &
                    (2.5_c_float, 0.25_c_float), 'C', 'N', stat)
    call judge(394, stat, __LINE__)
    call lblas_zgeam(lease, 'N', 'T', 3, 4, (1.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 1), 10, &
                     (2.5_c_double, 0.25_c_double), dev%z(1, 1, 1, 2), 20, dev%z(1, 1, 1, 3), 30, &
                     stat)
    call judge(395, stat, __LINE__)
    call lblas_geam(lease, dev%z(1:3, 1:4, 1, 1), dev%z(1:4, 1:5:2, 1, 2), &
                    dev%z(1:3, 1:10:3, 1, 3), (1.5_c_double, 0.25_c_double), &
                    (2.5_c_double, 0.25_c_double), 'N', 'T', stat)
    call judge(395, stat, __LINE__)
    call lblas_sgeam_dev_64(lease, 'T', 'C', 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient(1.5_c_float, dev%s(1, 1, 1, parts), &
                                           dev%s(2, 1, 1, parts)), dev%s(1, 1, 1, 1), &
                            10_c_int64_t, lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), &
        dev%s(2, 2, 1, parts)), dev%s(1, 1, 1, 2), 20_c_int64_t, dev%s(1, 1, 1, 3), 30_c_int64_t, &
                            stat)
    call judge(396, stat, __LINE__)
    call lblas_geam_dev(lease, dev%s(1:4, 1:3, 1, 1), dev%s(1:4, 1:5:2, 1, 2), &
                        dev%s(1:3, 1:10:3, 1, 3), lblas_quotient(1.5_c_float, &
        dev%s(1, 1, 1, parts), dev%s(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_float, dev%s(1, 2, 1, parts), dev%s(2, 2, 1, parts)), &
                        'T', 'C', stat)
    call judge(396, stat, __LINE__)
    call lblas_dgeam_dev(lease, 'C', 'N', 3, 4, lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), dev%d(1, 1, 1, 1), 10, &
                         lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                        dev%d(2, 2, 1, parts)), dev%d(1, 1, 1, 2), 20, &
                         dev%d(1, 1, 1, 3), 30, stat)
    call judge(397, stat, __LINE__)
    call lblas_geam_dev(lease, dev%d(1:4, 1:3, 1, 1), dev%d(1:3, 1:7:2, 1, 2), &
                        dev%d(1:3, 1:10:3, 1, 3), lblas_quotient(1.5_c_double, &
        dev%d(1, 1, 1, parts), dev%d(2, 1, 1, parts)), &
                        lblas_quotient(2.5_c_double, dev%d(1, 2, 1, parts), &
                                       dev%d(2, 2, 1, parts)), 'C', 'N', stat)
    call judge(397, stat, __LINE__)
    call lblas_cgeam_dev_64(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, &
                            lblas_quotient((1.5_c_float, 0.25_c_float), dev%c(1, 1, 1, parts), &
                                           dev%c(2, 1, 1, parts)), dev%c(1, 1, 1, 1), &
                            10_c_int64_t, lblas_quotient((2.5_c_float, 0.25_c_float), &
        dev%c(1, 2, 1, parts), dev%c(2, 2, 1, parts)), dev%c(1, 1, 1, 2), 20_c_int64_t, &
                            dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(398, stat, __LINE__)
    call lblas_geam_dev(lease, dev%c(1:3, 1:4, 1, 1), dev%c(1:4, 1:5:2, 1, 2), &
                        dev%c(1:3, 1:10:3, 1, 3), lblas_quotient((1.5_c_float, 0.25_c_float), &
        dev%c(1, 1, 1, parts), dev%c(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_float, 0.25_c_float), dev%c(1, 2, 1, parts), &
                                       dev%c(2, 2, 1, parts)), 'N', 'T', stat)
    call judge(398, stat, __LINE__)
    call lblas_zgeam_dev(lease, 'T', 'C', 3, 4, lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), dev%z(1, 1, 1, 1), 10, &
                         lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                        dev%z(2, 2, 1, parts)), dev%z(1, 1, 1, 2), 20, &
                         dev%z(1, 1, 1, 3), 30, stat)
    call judge(399, stat, __LINE__)
    call lblas_geam_dev(lease, dev%z(1:4, 1:3, 1, 1), dev%z(1:4, 1:5:2, 1, 2), &
                        dev%z(1:3, 1:10:3, 1, 3), lblas_quotient((1.5_c_double, 0.25_c_double), &
        dev%z(1, 1, 1, parts), dev%z(2, 1, 1, parts)), &
                        lblas_quotient((2.5_c_double, 0.25_c_double), dev%z(1, 2, 1, parts), &
                                       dev%z(2, 2, 1, parts)), 'T', 'C', stat)
    call judge(399, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sgeam(lease, 'N', 'T', 3_c_int64_t, 4_c_int64_t, 1.5_c_float, &
                     dev%s(1:3, 1:4, 1, 1), 10_c_int64_t, 2.5_c_float, dev%s(1:4, 1:5:2, 1, 2), &
                     20_c_int64_t, dev%s(1:3, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(392, stat, __LINE__)
    call lblas_dgeam(lease, 'T', 'C', 3, 4, 1.5_c_double, dev%d(1:4, 1:3, 1, 1), 10, 2.5_c_double, &
                     dev%d(1:4, 1:5:2, 1, 2), 20, dev%d(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(393, stat, __LINE__)
#endif
  end subroutine

  subroutine try_dgmm()
    call lblas_sdgmm_64(lease, 'L', 3_c_int64_t, 4_c_int64_t, dev%s(1, 1, 1, 1), 10_c_int64_t, &
                        dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(400, stat, __LINE__)
    call lblas_dgmm(lease, dev%s(1:3, 1:4, 1, 1), dev%s(5:1:-2, 1, 1, 2), &
                    dev%s(1:3, 1:10:3, 1, 3), 'L', stat)
    call judge(400, stat, __LINE__)
    call lblas_ddgmm(lease, 'R', 3, 4, dev%d(1, 1, 1, 1), 10, dev%d(1, 1, 1, 2), 2, &
                     dev%d(1, 1, 1, 3), 30, stat)
    call judge(401, stat, __LINE__)
    call lblas_dgmm(lease, dev%d(1:3, 1:4, 1, 1), dev%d(1:7:2, 1, 1, 2), dev%d(1:3, 1:10:3, 1, 3), &
                    'R', stat)
    call judge(401, stat, __LINE__)
    call lblas_cdgmm_64(lease, 'L', 3_c_int64_t, 4_c_int64_t, dev%c(1, 1, 1, 1), 10_c_int64_t, &
                        dev%c(1, 1, 1, 2), -2_c_int64_t, dev%c(1, 1, 1, 3), 30_c_int64_t, stat)
    call judge(402, stat, __LINE__)
    call lblas_dgmm(lease, dev%c(1:3, 1:4, 1, 1), dev%c(5:1:-2, 1, 1, 2), &
                    dev%c(1:3, 1:10:3, 1, 3), 'L', stat)
    call judge(402, stat, __LINE__)
    call lblas_zdgmm(lease, 'R', 3, 4, dev%z(1, 1, 1, 1), 10, dev%z(1, 1, 1, 2), 2, &
                     dev%z(1, 1, 1, 3), 30, stat)
    call judge(403, stat, __LINE__)
    call lblas_dgmm(lease, dev%z(1:3, 1:4, 1, 1), dev%z(1:7:2, 1, 1, 2), dev%z(1:3, 1:10:3, 1, 3), &
                    'R', stat)
    call judge(403, stat, __LINE__)
#ifndef LBLAS_ASSUMED_SIZE
    call lblas_sdgmm(lease, 'L', 3_c_int64_t, 4_c_int64_t, dev%s(1:3, 1:4, 1, 1), 10_c_int64_t, &
                     dev%s(1, 1, 1, 2), -2_c_int64_t, dev%s(1:3, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(400, stat, __LINE__)
    call lblas_ddgmm(lease, 'R', 3_c_int64_t, 4_c_int64_t, dev%d(1:3, 1:4, 1, 1), 10_c_int64_t, &
                     dev%d(1:7:2, 1, 1, 2), 2, dev%d(1:3, 1:10:3, 1, 3), 30_c_int64_t, stat)
    call judge(401, stat, __LINE__)
    call lblas_cdgmm(lease, 'L', 3, 4, dev%c(1:3, 1:4, 1, 1), 10, dev%c(1, 1, 1, 2), -2_c_int64_t, &
                     dev%c(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(402, stat, __LINE__)
    call lblas_zdgmm(lease, 'R', 3, 4, dev%z(1:3, 1:4, 1, 1), 10, dev%z(1:7:2, 1, 1, 2), 2, &
                     dev%z(1:3, 1:10:3, 1, 3), 30, stat)
    call judge(403, stat, __LINE__)
#endif
  end subroutine
end module
