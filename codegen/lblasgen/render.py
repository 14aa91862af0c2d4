"""Fills the templates."""

import inspect
from pathlib import Path
from typing import Any

import jinja2

from . import bindings, fortran_files, generic, manual
from .layout import wrap_c
from .model import Routine
from .prose import describe

NOTICE = "Generated from codegen/blas.yaml by `make regen`. Do not edit."
MAN = "generated/man"  # all of it is installed, so it may hold nothing else

# Each output, its template and what else the template is given.
OUTPUTS: dict[str, tuple[str, dict[str, Any]]] = {
    "generated/leaseblas/routines.h": ("routines.h", {}),
    "generated/routine_ids.h": ("routine_ids.h", {}),
    "generated/checks.h": ("checks.h", {}),
    **{f"generated/level{n}.c": ("shims.c", {"level": n}) for n in (1, 2, 3)},
    "generated/leaseblas/batches.h": ("batches.h", {}),
    "generated/leaseblas/generic.h": ("generic.h", {}),
    "generated/leaseblas/generic.hpp": ("generic.hpp", {}),
    "generated/leaseblas/strict.h": ("strict.h", {}),
    "generated/leaseblas/positions.h": ("positions.h", {"most": generic.MOST_ARGUMENTS}),
    "generated/tests/generic_calls.h": ("generic_calls.h", {}),
    "generated/tests/generic_mixes.inc": ("generic_mixes.inc", {}),
    "generated/batches.c": ("batch_shims.c", {}),
    "generated/fused_steps.h": ("fused_steps.h", {}),
    "generated/cublas_calls.c": ("cublas_calls.c", {}),
    "generated/cblas_table.h": ("cblas_table.h", {}),
    "generated/cblas_calls.c": ("cblas_calls.c", {}),
    "generated/tests/catalog.c": ("catalog.c", {}),
    "generated/tests/cases.c": ("cases.c", {}),
    "generated/tests/netlib_names.c": ("netlib_names.c", {}),
    f"{MAN}/leaseblas.3": ("leaseblas.3", {}),
    "docs/routines.md": ("routines.md", {}),
    **fortran_files.OUTPUTS,
}


def render(routines: list[Routine], templates: Path) -> dict[str, str]:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(templates),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    for module in (bindings, generic, manual):
        environment.globals.update(inspect.getmembers(module, inspect.isfunction))
    environment.globals.update(routines=routines, notice=NOTICE, describe=describe)
    pages = {f"{MAN}/lblas_{r.name}.3": ("routine.3", {"routine": r}) for r in routines}
    outputs = {}
    for path, (template, values) in (OUTPUTS | pages).items():
        text = environment.get_template(f"{template}.j2").render(values)
        text = fortran_files.wrap(path, text)
        outputs[path] = wrap_c(text) if path.endswith((".c", ".h", ".hpp")) else text
    return outputs
