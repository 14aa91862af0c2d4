"""Builds and validates the routines of a spec."""

import re
from pathlib import Path

from .formula import formula
from .fused import fusion
from .kinds import signature
from .model import PRECISIONS, Batch, Routine, Signature, Variant
from .source import Entry, SpecError, read

PROVIDERS = ("cublas", "cblas", "netlib")
GROUPED_ARGUMENTS = "transa transb m n k alpha a b beta c"  # what lb_group_member holds
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
NAME = re.compile(r"[a-z][a-z0-9_]*")


def _variants(entry: Entry, is_fused: bool) -> tuple[Variant, ...]:
    types = entry.take("types", " ".join(PRECISIONS))
    letters = [types.choice(letter, PRECISIONS) for letter in types.words()]
    names = entry.take("names", " ".join(letter + entry.name for letter in letters))
    if len(names.words()) != len(letters) or not all(map(NAME.fullmatch, names.words())):
        raise names.error(f"expected a lower-case name for each of: {types.text}")
    has: dict[str, list[str]] = {}
    for provider in PROVIDERS:
        field = entry.take(provider, "none" if is_fused else types.text)
        words = [] if field.text == "none" else field.words()
        has[provider] = [field.choice(word, letters) for word in words]
    return tuple(
        Variant(PRECISIONS[letter], name, frozenset(p for p in PROVIDERS if letter in has[p]))
        for letter, name in zip(letters, names.words(), strict=True)
    )


def _batches(entry: Entry, known: Signature) -> tuple[tuple[Batch, ...], bool]:
    field = entry.take("batches", "")
    kinds = [field.choice(word, ["strided", "pointers", "grouped"]) for word in field.words()]
    uniform = [kind for kind in kinds if kind != "grouped"]
    provided = entry.take("cublas_batches", " ".join(uniform))
    in_cublas = [provided.choice(word, uniform) for word in provided.words()]
    outputs = [operand for operand in known.operands if operand.intent != "in"]
    if kinds and (outputs != known.operands[-1:] or not all(a.ld_name for a in known.operands)):
        raise field.error("needs vectors and matrices with strides, and one output, which is last")
    if "grouped" in kinds and " ".join(a.name for a in known.arguments) != GROUPED_ARGUMENTS:
        raise field.error(f"grouped needs the arguments {GROUPED_ARGUMENTS}")
    return tuple(Batch(kind, kind in in_cublas) for kind in uniform), "grouped" in kinds


def _real_twin(
    entry: Entry, known: Signature, variants: tuple[Variant, ...], earlier: list[Routine]
) -> Routine | None:
    field = entry.take("real_twin", "none")
    if field.text == "none":
        return None
    twin = next((routine for routine in earlier if routine.name == field.text), None)
    if twin is None:
        raise field.error(f"no earlier routine is called {field.text}")
    if not all(variant.precision.is_complex for variant in variants):
        raise field.error("belongs on a routine that is only complex")
    if [a.name for a in twin.arguments] != [a.name for a in known.arguments]:
        raise field.error(f"{twin.name} has other arguments")
    return twin


def _routine(entry: Entry, earlier: list[Routine]) -> Routine:
    if not NAME.fullmatch(entry.name):
        raise SpecError(entry.line, f"'{entry.name}' must be a lower-case C name")
    known = signature(entry)
    level = entry.take("level")
    doc = entry.take("doc")
    if "*/" in doc.text:
        raise doc.error("'*/' would end the C comment")
    when_empty = entry.take("when_empty", "scale")
    in_place = entry.take("in_place", "none")
    in_place.choice(in_place.text, [*known.operands[-1].may_be, "none"])
    # A routine without sizes works on a few numbers, by cases that no formula could hold.
    math = entry.take("math") if known.sizes or "math" in entry.fields else None
    fused = entry.take("fused", "no")
    is_fused = fused.choice(fused.text, ["yes", "no"] if math else ["no"]) == "yes"
    batches, grouped = _batches(entry, known)
    variants = _variants(entry, is_fused)
    routine = Routine(
        arguments=known.arguments,
        name=entry.name,
        level=int(level.choice(level.text, ["1", "2", "3"])),
        doc=doc.text,
        formula=formula(math, known) if math else None,
        fusion=fusion(math, known) if math and is_fused else None,
        variants=variants,
        idle_when_empty=when_empty.choice(when_empty.text, ["scale", "idle"]) == "idle",
        in_place=None if in_place.text == "none" else known.operand(in_place.text),
        batches=batches,
        grouped=grouped,
        real_twin=_real_twin(entry, known, variants, earlier),
    )
    if is_fused and (routine.level != 1 or any(variant.providers for variant in variants)):
        raise fused.error("belongs on a routine of level 1 that no provider has")
    for stray in entry.fields.values():
        raise stray.error("neither a field of the spec nor an argument that takes a kind")
    return routine


def load(path: Path, headers: Path) -> list[Routine]:
    """`headers` holds the hand-written part of the interface, whose names are taken."""
    routines: list[Routine] = []
    owners = {
        name: header.name
        for header in sorted(headers.rglob("*.h"))
        for name in re.findall(r"\blblas_(\w+)", COMMENT.sub("", header.read_text()))
    }
    for entry in read(path):
        routine = _routine(entry, routines)
        for name in (routine.name, *(variant.name for variant in routine.variants)):
            owner = owners.setdefault(name, routine.name)
            if owner != routine.name:
                raise SpecError(entry.line, f"{routine.name}: {owner} has lblas_{name} too")
        routines.append(routine)
    return routines
