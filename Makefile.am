ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/include -I$(srcdir)/generated -I$(srcdir)/src \
	-I$(srcdir)/tests $(CUDA_CPPFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -pedantic -pthread -fvisibility=hidden
AM_LDFLAGS = -pthread $(CUDA_RPATH)

EXTRA_DIST = CHANGELOG.md LICENSE README.md pyproject.toml .clang-format .clang-tidy \
	bench/plot.gp codegen templates docs scripts
CLEANFILES =
noinst_LTLIBRARIES =

include_HEADERS = include/leaseblas.h
pkginclude_HEADERS = include/leaseblas/error.h include/leaseblas/lease.h \
	include/leaseblas/memory.h include/leaseblas/pool.h include/leaseblas/types.h \
	generated/leaseblas/batches.h generated/leaseblas/routines.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = leaseblas.pc

include src/library.am
include tests/tests.am

bin_PROGRAMS = bench/lblas-bench
bench_lblas_bench_SOURCES = bench/bench.h bench/baseline.c bench/cases.c bench/data.c \
	bench/floor.c bench/groups.c bench/leases.c bench/main.c bench/measure.c bench/report.c
bench_lblas_bench_LDADD = libharness.la libproviders.la libcalls.la libleaseblas.la $(CUDA_LIBS)

noinst_PROGRAMS = examples/cg
examples_cg_LDADD = libleaseblas.la

# Only on request: a rule on timestamps would make a fresh checkout ask for Python.
generator = PYTHONPATH=$(srcdir)/codegen $(PYTHON) -B -m lblasgen
regen:
	$(generator) $(srcdir)
regen-check:
	$(generator) --check $(srcdir)
.PHONY: regen regen-check

dist-hook:
	find $(distdir) -name __pycache__ -prune -exec rm -rf {} +
