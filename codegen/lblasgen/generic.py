"""The type-generic forms of C and C++, and the calls that test them.

Every public function here is a global of the templates.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .bindings import Parameter, entry_name, parameters
from .model import Argument, Batch, Operand, Precision, Routine, Scalar, Variant

MOST_ARGUMENTS = 64  # of a generic call in C, as the preprocessor counts them
OTHER_WIDTH = {"s": "d", "d": "s", "c": "z", "z": "c", "index": "d"}


@dataclass(frozen=True)
class Form:
    """The functions of a routine that differ only in precision."""

    routine: Routine
    dev: bool
    batch: Batch | None

    @property
    def suffix(self) -> str:
        return (self.batch.suffix if self.batch else "") + ("_dev" if self.dev else "")

    @property
    def name(self) -> str:
        return f"lblas_{self.routine.name}{self.suffix}"

    @property
    def has_tables(self) -> bool:
        return self.batch is not None and self.batch.kind == "pointers"

    def entry(self, variant: Variant) -> str:
        return entry_name(variant, self.dev, self.batch)

    def parameters(self, variant: Variant) -> list[Parameter]:
        return parameters(self.routine, variant, self.dev, self.batch)


def generic_forms(routine: Routine) -> list[Form]:
    return [Form(routine, dev, b) for b in (None, *routine.batches) for dev in routine.twins]


def generic_suffixes(routine: Routine) -> list[str]:
    lists = ["_grouped", "_grouped_prepare"] if routine.grouped else []
    return [form.suffix for form in generic_forms(routine)] + lists


def _pick(form: Form, argument: Argument, from_end: bool) -> str:
    names = ["lease", *(p.name for p in form.parameters(form.routine.variants[0]))]
    if from_end:
        return f"LBLAS_FROM_END({names[::-1].index(argument.name)}, __VA_ARGS__)"
    return f"LBLAS_FROM_START({names.index(argument.name)}, __VA_ARGS__)"


def _sides(routine: Routine, argument: Argument, kind: type) -> tuple[bool, bool]:
    """Whether an argument of that kind stands before this one, and whether one stands after."""
    at = routine.arguments.index(argument)
    found = [isinstance(other, kind) for other in routine.arguments]
    return any(found[:at]), any(found[at + 1 :])


def deciding_operand(routine: Routine) -> Operand:
    """The last output array, as inputs may be NULL. None between two quotients can be picked."""
    return max(
        (a for a in routine.operands if a.domain == "data"),
        key=lambda a: (
            not all(_sides(routine, a, Scalar)),
            a.intent != "in",
            a.storage != "cells",
            a.index,
        ),
    )


def deciding_element(form: Form) -> str:
    array = deciding_operand(form.routine)
    behind_scalar, _ = _sides(form.routine, array, Scalar)
    return ("**" if form.has_tables else "*") + _pick(form, array, behind_scalar)


def scalar_checks(form: Form) -> list[str]:
    """Quotients need none: one of another type is an error by C's own rules."""
    return [
        f"LBLAS_FITS({_pick(form, scalar, _sides(form.routine, scalar, Operand)[0])}, "
        f"{deciding_element(form) if scalar.domain == 'data' else 0})"
        for scalar in ([] if form.dev else form.routine.scalars)
    ]


def _strict_type(form: Form, variant: Variant, operand: Operand) -> str:
    element = variant.precision.of(operand.domain).letter
    role = "input" if operand.intent == "in" else "output"
    return f"lblas_{element}_{role}{'s' if form.has_tables else ''}"


def strict_parameters(form: Form, variant: Variant) -> list[str]:
    arrays = {a.name: _strict_type(form, variant, a) for a in form.routine.operands}
    return [arrays.get(p.name, p.c_type) for p in form.parameters(variant)]


def strict_types(routines: list[Routine]) -> dict[str, str]:
    """For each pointer type of the interface, the name of its transparent union."""
    found = {
        parameter.c_type: strict
        for routine in routines
        for form in generic_forms(routine)
        for variant in routine.variants
        for parameter, strict in zip(
            form.parameters(variant), strict_parameters(form, variant), strict=True
        )
        if strict != parameter.c_type
    }
    return dict(sorted(found.items(), key=lambda item: item[1]))


def template_parameters(routine: Routine) -> list[Parameter]:
    return parameters(routine, replace(routine.variants[0], precision=Precision("s", "T", "s")))


def _test_array(form: Form, operand: Operand, element: str) -> str:
    macro = ("INPUT" if operand.intent == "in" else "OUTPUT") + ("S" if form.has_tables else "")
    return f"{macro}({element}, {operand.index})"


def _test_values(form: Form, variant: Variant) -> dict[str, str]:
    """The arguments, from an lb_call, in the macros of tests/generic/arguments.h."""
    values = {p.name: p.value for p in form.parameters(variant)}
    for scalar in form.routine.scalars:
        letter = variant.precision.of(scalar.domain).letter
        values[scalar.name] = f"{'QUOTIENT' if form.dev else 'VALUE'}({letter}, {scalar.index})"
    for array in form.routine.operands:
        values[array.name] = _test_array(form, array, variant.precision.of(array.domain).letter)
    return values


def test_arguments(form: Form, owner: Routine, variant: Variant) -> str:
    """`owner` is the routine that has the variant: the form's own, or its real twin."""
    return ", ".join(_test_values(replace(form, routine=owner), variant).values())


def mixed_arguments(form: Form) -> Iterator[str]:
    """Lists of arguments in which one array after the other may be of the wrong precision."""
    choices = form.routine.generic_variants
    for array in form.routine.operands:
        if all(other == array or other.domain == "index" for other in form.routine.operands):
            continue
        owner, variant = choices[(array.index + form.dev) % len(choices)]
        values = _test_values(replace(form, routine=owner), variant)
        right = variant.precision.of(array.domain).letter
        wrong = _test_array(form, array, OTHER_WIDTH[right])
        values[array.name] = f"EITHER({values[array.name]}, {wrong})"
        yield ", ".join(values.values())
