! graph.h.
module leaseblas_graphs
  use, intrinsic :: iso_c_binding
  use leaseblas_types
  use leaseblas_errors
  use leaseblas_prototypes
  use leaseblas_pools, only: handle_of
  implicit none
  private
  public :: lblas_record_begin, lblas_record_end, lblas_replay, lblas_graph_free
  public :: lblas_step, lblas_enqueue

  abstract interface
    ! C calls it directly, since a recording may keep it for any length of time.
    subroutine lblas_step(cuda_stream, data) bind(C)
      import
      type(c_ptr), value :: cuda_stream, data
    end subroutine
  end interface

  procedure(gives_lease), bind(C, name='lblas_record_begin') :: c_record_begin
  procedure(uses_two), bind(C, name='lblas_replay') :: c_replay
  procedure(sets_one), bind(C, name='lblas_graph_free') :: c_graph_free

  interface
    integer(c_int) function c_record_end(lease, graph) bind(C, name='lblas_record_end')
      import
      type(c_ptr), intent(inout) :: lease, graph
    end function

    integer(c_int) function c_enqueue(lease, step, data) bind(C, name='lblas_enqueue')
      import
      type(c_ptr), value :: lease, data
      type(c_funptr), value :: step
    end function
  end interface

contains

  recursive subroutine lblas_record_begin(lease, pool, stat)
    type(lblas_lease), intent(out) :: lease
    type(lblas_pool), intent(in), optional :: pool
    integer(c_int), intent(out), optional :: stat
    call finish(c_record_begin(handle_of(pool), lease%handle), stat)
  end subroutine

  recursive subroutine lblas_record_end(lease, graph, stat)
    type(lblas_lease), intent(inout) :: lease
    type(lblas_graph), intent(out) :: graph
    integer(c_int), intent(out), optional :: stat
    call finish(c_record_end(lease%handle, graph%handle), stat)
  end subroutine

  recursive subroutine lblas_replay(lease, graph, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_graph), intent(in) :: graph
    integer(c_int), intent(out), optional :: stat
    call finish(c_replay(lease%handle, graph%handle), stat)
  end subroutine

  recursive subroutine lblas_graph_free(graph, stat)
    type(lblas_graph), intent(inout) :: graph
    integer(c_int), intent(out), optional :: stat
    call finish(c_graph_free(graph%handle), stat)
  end subroutine

  recursive subroutine lblas_enqueue(lease, step, data, stat)
    type(lblas_lease), intent(in) :: lease
    procedure(lblas_step) :: step
    type(c_ptr), intent(in), optional :: data
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    address = c_null_ptr
    if (present(data)) address = data
    call finish(c_enqueue(lease%handle, c_funloc(step), address), stat)
  end subroutine
end module
