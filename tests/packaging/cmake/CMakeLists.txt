# A user's project. tests/packaging/users puts the sources beside it.
cmake_minimum_required(VERSION 3.11)
project(users C CXX Fortran)
set(CMAKE_CXX_STANDARD 17)

find_package(LeaseBLAS 0.1 REQUIRED COMPONENTS shared static fortran)
find_package(leaseblas REQUIRED) # again, as a subproject might

function(user name source library)
  add_executable(cmake-${name} ${source})
  target_link_libraries(cmake-${name} PRIVATE LeaseBLAS::${library})
endfunction()

user(c-shared README-c1.c leaseblas)
user(c-static README-c1.c static)
user(cxx-shared generic-cpp1.cpp shared)
user(cxx-static generic-cpp1.cpp static)
user(fortran-shared README-fortran1.f90 fortran)
user(fortran-static README-fortran1.f90 fortran_static)
