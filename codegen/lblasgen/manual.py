"""The man pages' text, in roff.

Every public function here is a global of the templates.
"""

import re
import textwrap

from .bindings import Parameter
from .generic import generic_forms, generic_suffixes
from .model import Routine

SYNOPSIS_WIDTH = 71  # what an 80-column terminal leaves


def roff(text: str) -> str:
    """Filled text, with Markdown's `code` in bold and a line for each sentence."""
    text = re.sub(r"`([^`]*)`", r"\\fB\1\\fP", text.replace("\\", r"\e"))
    lines = [
        line
        for sentence in re.split(r"(?<=\.) ", text)
        for line in textwrap.wrap(sentence, 78, break_on_hyphens=False)
    ]
    return "\n".join(r"\&" * line.startswith((".", "'")) + line for line in lines)


def roff_formulas(text: str) -> str:
    """Unfilled lines, one for each statement."""
    text = text.replace("-", r"\-").replace("'", r"\(aq")
    return "\n".join(
        textwrap.fill(formula, SYNOPSIS_WIDTH - 4, subsequent_indent="    ")
        for formula in text.split("; ")
    )


def roff_prototype(name: str, listed: list[Parameter]) -> str:
    """Unfilled lines: bold, with the parameters' names in italics."""
    words = ", ".join(str(p).replace(" ", "~") for p in listed)
    lines = textwrap.fill(
        f"lblas_status~{name}(lblas_lease~*lease, {words});",
        SYNOPSIS_WIDTH,
        subsequent_indent="    ",
        break_long_words=False,
    )
    marked = re.sub(r"(\w+)(?=[,)])", r"\\fI\1\\fB", lines).replace("~", " ")
    return "\n".join(rf"\fB{line}\fR" for line in marked.splitlines())


def roff_prototypes(routine: Routine) -> list[list[str]]:
    """For each form of the routine, its functions."""
    forms = [
        [roff_prototype(form.entry(v), form.parameters(v)) for v in routine.variants]
        for form in generic_forms(routine)
    ]
    plan = Parameter("lblas_plan **", "plan")
    for suffix, more in (("_grouped", []), ("_grouped_prepare", [plan])) if routine.grouped else ():
        forms.append([])
        for variant in routine.variants:
            problems = Parameter(f"const lblas_{variant.name}_problem *", "problems")
            listed = [Parameter("int64_t", "count"), problems, *more]
            forms[-1].append(roff_prototype(f"lblas_{variant.name}{suffix}", listed))
    return forms


def page_names(routine: Routine) -> list[str]:
    """Every name that leads to the routine's page, its own first."""
    stems = [routine.name, *(variant.name for variant in routine.variants)]
    return [f"lblas_{stem}{suffix}" for suffix in generic_suffixes(routine) for stem in stems]
