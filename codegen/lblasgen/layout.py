"""Breaks long lines of C, so that templates need not and no formatter's version matters."""

import re
import textwrap

WIDTH = 100
CONTINUED = " \\\n"
TOKEN = re.compile(r'"[^"]*"|, | \? | : |.')


def _break(line: str, opened: tuple[int, ...], width: int) -> tuple[int, tuple[int, ...]] | None:
    """The last of the least nested places to break, and the columns of the brackets open there."""
    best = None
    for token in TOKEN.finditer(line, endpos=width + 1):
        if token[0] in "({":
            opened = (*opened, token.end())
        elif token[0] in ")}":
            opened = opened[:-1]
        elif token[0] in (", ", " ? ", " : "):
            follows_text = bool(line[: token.start()].strip())
            if follows_text and (best is None or len(opened) <= len(best[1])):
                best = (token.start() + (token[0] == ", "), opened)
    return best


def _wrap(line: str, width: int = WIDTH) -> list[str]:
    indent = len(line) - len(line.lstrip())
    if line.startswith("/* "):
        return textwrap.wrap(line, WIDTH, subsequent_indent=" * ", break_on_hyphens=False)
    lines = []
    opened: tuple[int, ...] = ()
    while len(line) > width and (found := _break(line, opened, width)):
        position, opened = found
        margin = opened[-1] if opened and opened[-1] <= WIDTH * 0.6 else indent + 8
        lines.append(line[:position])
        line = " " * margin + line[position:].lstrip()
    return [*lines, line]


def _wrap_macro(text: str) -> list[str]:
    """A body that is too long for the line of its #define starts on the next."""
    lines = text.split(CONTINUED)
    if len(text) > WIDTH - 2 and len(lines) == 1:
        lines = text.replace(") ", ")\n    ", 1).split("\n")
    return [CONTINUED.join(part for line in lines for part in _wrap(line, WIDTH - 2))]


def wrap_c(text: str) -> str:
    return "".join(
        f"{part}\n"
        for line in re.findall(r"((?:.*\\\n)*.*)\n", text)
        for part in (_wrap_macro(line) if line.startswith("#define") else _wrap(line))
    )
