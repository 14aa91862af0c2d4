ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/include -I$(srcdir)/generated -I$(srcdir)/src \
	-I$(srcdir)/tests $(CUDA_CPPFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -pedantic -pthread -fvisibility=hidden
AM_LDFLAGS = -pthread $(CUDA_RPATH)

EXTRA_DIST = CHANGELOG.md LICENSE README.md pyproject.toml .clang-format .clang-tidy \
	bench/plot.gp codegen templates docs scripts
CLEANFILES =
noinst_LTLIBRARIES =
bin_PROGRAMS =
noinst_PROGRAMS =

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = leaseblas.pc

include src/library.am
include tests/tests.am
include bench/bench.am
include tools/tools.am
include examples/examples.am
include src/fortran/fortran.am
include tests/generic/generic.am
include tests/mpi/mpi.am
include site/site.am

# Only on request: a rule on timestamps would make a fresh checkout ask for Python.
generator = PYTHONPATH=$(srcdir)/codegen $(PYTHON) -B -m lblasgen
regen:
	$(generator) $(srcdir)
regen-check:
	$(generator) --check $(srcdir)
.PHONY: regen regen-check

dist-hook:
	find $(distdir) -name __pycache__ -prune -exec rm -rf {} +
