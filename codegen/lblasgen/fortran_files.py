"""The generated Fortran files, and how their long lines are broken."""

import re
import textwrap
from typing import Any

from . import fortran, fortran_trials
from .layout import WIDTH

PARTS = ("views", "arrays", "structures", "interfaces", "arguments", "routines", "generics")
VALUES = {"f": fortran, "trials": fortran_trials}
OUTPUTS: dict[str, tuple[str, dict[str, Any]]] = {
    **{f"generated/fortran/{part}.F90": (f"fortran/{part}.F90", VALUES) for part in PARTS},
    "generated/fortran/tests/calls.F90": ("fortran/calls.F90", VALUES),
    "generated/fortran/tests/calls.h": ("fortran/calls.h", VALUES),
}
TOKEN = re.compile(r"'[^']*'|(?P<comma>, )|(?P<clause>(?<=\)) (?=bind\(|call ))|.")


def _break(line: str, opened: tuple[int, ...]) -> tuple[int, tuple[int, ...]] | None:
    """The last of the least nested places to break, and the columns of the brackets open there.

    A place in the left half is a last resort."""
    places = []
    for token in TOKEN.finditer(line):
        if token.end() > WIDTH - 1:
            break
        if token[0] in "([":
            opened = (*opened, token.end())
        elif token[0] in ")]":
            opened = opened[:-1]
        elif token.lastgroup:
            is_good = token.lastgroup == "clause" or token.end() > WIDTH // 2
            places.append(((is_good, -len(opened), token.end()), opened))
    if not places:
        return None
    rank, opened = max(places)
    return rank[-1], opened


def _wrap(line: str) -> list[str]:
    indent = len(line) - len(line.lstrip())
    if line.lstrip().startswith("! "):
        return textwrap.wrap(line, WIDTH, subsequent_indent=" " * indent + "! ")
    lines = []
    opened: tuple[int, ...] = ()
    while len(line) > WIDTH and (found := _break(line, opened)):
        position, opened = found
        margin = opened[-1] if opened and opened[-1] <= WIDTH * 0.5 else indent + 4
        lines.append(line[:position] + "&")
        line = " " * margin + line[position:]
    return [*lines, line]


def wrap(path: str, text: str) -> str:
    """Leaves files in other languages alone."""
    if path not in OUTPUTS or not path.endswith(".F90"):
        return text
    return "".join(f"{part}\n" for line in text.splitlines() for part in _wrap(line))
