"""How each kind of argument looks in Fortran: in the C interfaces, and in the two forms of call."""

import re
from dataclasses import dataclass, replace
from itertools import groupby, product

from .bindings import entry_name, parameters
from .kinds import OPTIONS
from .model import (
    INDEX,
    Argument,
    Batch,
    Dim,
    Operand,
    Option,
    Precision,
    Routine,
    Scalar,
    Size,
    Variant,
)

NUMBERS = {
    "s": "real(c_float)",
    "d": "real(c_double)",
    "c": "complex(c_float)",
    "z": "complex(c_double)",
}
INT32 = "integer(c_int32_t)"
INT64 = "integer(c_int64_t)"
POINTER = "type(c_ptr)"
LETTER = "character(kind=c_char)"

# What arrays may hold, and the most dimensions that lblas_alloc gives them.
ELEMENTS = {**NUMBERS, "i": INT32, INDEX.letter: INT64}
ALLOC_RANK = 4
# The most dimensions of an array whose rank is declared, and of any array.
SECTION_RANK = 3
MAX_RANK = 15
# Each type that has views, with its ranks. Tables of addresses stay out of the generic names for
# memory, where gfortran 12 cannot tell them from a lone type(c_ptr).
VIEWS = [*((*e, range(1, SECTION_RANK + 1)) for e in ELEMENTS.items()), ("p", POINTER, range(1, 2))]
TRANSFERS = ("upload", "upload_async", "download", "download_async", "memcpy")


@dataclass(frozen=True)
class Dummy:
    type: str
    name: str
    attributes: str = "intent(in)"
    shape: str = ""
    group: str = ""  # of integers that may have 32 bits instead, all or none of them

    @property
    def entity(self) -> str:
        return self.name + self.shape

    def optional(self) -> "Dummy":
        return replace(self, attributes=f"{self.attributes}, optional")


LEASE = Dummy("type(lblas_lease)", "lease")
STAT = Dummy("integer(c_int)", "stat", "intent(out), optional")


def integer(name: str, group: str) -> Dummy:
    return Dummy(INT64, name, group=group)


@dataclass(frozen=True)
class Mix:
    """A procedure's dummies, with a width for each group of integers.

    They are never class(*), to which gfortran 12 cannot pass a type-bound function's result."""

    given: list[Dummy]
    bits: dict[str, int]

    @property
    def is_wide(self) -> bool:
        return 32 not in self.bits.values()

    @property
    def is_mixed(self) -> bool:
        return len(set(self.bits.values())) > 1

    @property
    def suffix(self) -> str:
        widths = list(self.bits.values())
        return "".join(f"_{bits}" for bits in (widths if self.is_mixed else widths[:1]))

    def is_narrow(self, dummy: Dummy) -> bool:
        return self.bits.get(dummy.group) == 32

    @property
    def dummies(self) -> list[Dummy]:
        return [replace(d, type=INT32) if self.is_narrow(d) else d for d in self.given]

    @property
    def widened(self) -> dict[str, str]:
        """Each dummy, as an argument for a procedure that takes 64 bits."""
        return {
            d.name: f"int({d.name}, c_int64_t)" if self.is_narrow(d) else d.name for d in self.given
        }

    def passed(self, **others: str) -> str:
        return ", ".join((self.widened | others).values())


def mixes(dummies: list[Dummy]) -> list[Mix]:
    """The wide one comes first."""
    groups = list(dict.fromkeys(dummy.group for dummy in dummies if dummy.group))
    choices = product((64, 32), repeat=len(groups))
    return [Mix(dummies, dict(zip(groups, bits, strict=True))) for bits in choices]


def alloc_mixes(element_type: str, rank: int) -> list[Mix]:
    memory = Dummy(element_type, "memory", "pointer, intent(out)", colons(rank))
    extents = [integer(f"n{i + 1}", "rest" if i else "first") for i in range(rank)]
    return mixes([LEASE, memory, *extents, STAT])


def address_forms() -> list[tuple[str, str, list[Mix]]]:
    """Of memory.h: each generic name, the start of its call of shared code, and its specifics."""
    to, source, value = (Dummy(POINTER, name) for name in ("to", "from", "value"))
    rows, cols, count, ld_to, ld_from = (
        integer(name, "sizes") for name in ("rows", "cols", "count", "ld_to", "ld_from")
    )
    size, length = integer("size", "bytes"), integer("bytes", "bytes")
    made, freed = (Dummy(POINTER, "memory", f"intent({way})") for way in ("out", "inout"))
    forms = [("fill", "fill_address(lease", [to, count, value, size])]
    for pinned, flag in (("", ".false."), ("_pinned", ".true.")):
        forms.append((f"alloc{pinned}", f"allocate_address(lease, {flag}", [made, length]))
        forms.append((f"free{pinned}", f"free_address(lease, {flag}", [freed]))
    for how in TRANSFERS:
        block = [rows, cols, size, to, ld_to, source, ld_from]
        matrix = re.sub("(_async)?$", r"_matrix\1", how, count=1)
        forms.append((how, f"move_address({how}, lease", [to, source, length]))
        forms.append((matrix, f"move_matrix({how}, lease", block))
    return [(name, call, mixes([*dummies, STAT])) for name, call, dummies in forms]


def declarations(dummies: list[Dummy]) -> list[str]:
    """One line for all that are alike, in the order of their first."""
    kinds = [", ".join(filter(None, (d.type, d.attributes))) for d in dummies]
    pairs = sorted(zip(kinds, dummies, strict=True), key=lambda pair: kinds.index(pair[0]))
    return [
        f"{kind} :: {', '.join(dummy.entity for _, dummy in alike)}"
        for kind, alike in groupby(pairs, key=lambda pair: pair[0])
    ]


def names(dummies: list[Dummy]) -> str:
    return ", ".join(dummy.name for dummy in dummies)


def colons(rank: int) -> str:
    return f"({', '.join(':' * rank)})" if rank else ""


def element(rank: int, second_in: int = 0) -> str:
    """The subscripts of a's first element, or of its second in one dimension, if it has one."""
    listed = [f"min(2_c_int64_t, n({i}))" if i == second_in else "1" for i in range(1, rank + 1)]
    return f"({', '.join(listed)})"


def is_lone(argument: Argument) -> bool:
    """A single cell needs no checks, and goes straight to C."""
    return isinstance(argument, Operand) and argument.storage == "cells" and argument.count == 1


def _length(size: Dim) -> str:
    if size.condition is None:
        return f"args%{size.size}"
    test = f"args%{size.condition.option} == '{size.condition.letter}'"
    return f"merge(args%{size.size}, args%{size.otherwise}, {test})"


def run_length(operand: Operand) -> str:
    """Of an array that has no stride."""
    if operand.storage == "cells":
        return f"{operand.count}_c_int64_t"
    order = _length(operand.dims[0])
    return f"{order}*({order} + 1)/2"


@dataclass(frozen=True)
class Agreement:
    """An extent of an array that must equal a size."""

    dimension: str
    counts: str
    size: Dim


@dataclass(frozen=True)
class Family:
    """A routine or one of its batches. All its precisions and twins share their checks."""

    routine: Routine
    batch: Batch | None = None

    @property
    def name(self) -> str:
        return self.routine.name + (self.batch.suffix if self.batch else "")

    @property
    def is_strided(self) -> bool:
        return self.batch is not None and self.batch.kind == "strided"

    @property
    def has_tables(self) -> bool:
        """Tables of addresses have no type or shape for a generic form to go by."""
        return self.batch is not None and not self.is_strided

    @property
    def entries(self) -> list["Entry"]:
        return [Entry(self, v, dev) for dev in self.routine.twins for v in self.routine.variants]

    def choices(self, dev: bool) -> list["Entry"]:
        """What the generic name chooses between."""
        return [
            Entry(Family(routine, self.batch), variant, dev)
            for routine, variant in self.routine.generic_variants
            if not self.batch or self.batch.kind in [batch.kind for batch in routine.batches]
        ]

    @property
    def arrays(self) -> list[Operand]:
        return [a for a in self.routine.operands if not is_lone(a)]

    @property
    def fields(self) -> list[Dummy]:
        """The arguments of the C function that the checks work out."""
        types = {a.name: LETTER for a in self.routine.options}
        types |= {a.name: POINTER for a in self.arrays}
        direct = [a.name for a in self.routine.arguments if isinstance(a, Scalar) or is_lone(a)]
        return [
            Dummy(types.get(p.name, INT64), p.name, "")
            for p in parameters(self.routine, None, batch=self.batch)
            if p.name not in direct
        ]

    @property
    def integers(self) -> list[str]:
        return [field.name for field in self.fields if field.type == INT64]

    @property
    def take_dummies(self) -> list[Dummy]:
        """Of the checks of the BLAS-style form."""
        given = {LETTER: "character(*)", POINTER: "type(array_view)"}
        # Increments are mostly literals, and strides pass 32 bits long before sizes do.
        groups = {a.ld_name: "increments" for a in self.arrays if a.storage == "vector"}
        groups |= {f"stride_{a.name}": "strides" for a in self.arrays}
        return [
            integer(field.name, groups.get(field.name, "sizes"))
            if field.type == INT64
            else Dummy(given[field.type], field.name)
            for field in self.fields
        ]

    def axes(self, operand: Operand) -> str:
        """The ways in which a BLAS-style call walks through an array."""

        def along(length: str, step: str) -> str:
            return f"axis({length}, args%{step}, '{step}')"

        if not operand.ld_name:
            return f"axis({run_length(operand)})"
        rows, cols = _length(operand.dims[0]), _length(operand.dims[-1])
        if operand.dims_follow_op:
            test = f"args%{operand.op} == 'N'"
            rows, cols = f"merge({rows}, {cols}, {test})", f"merge({cols}, {rows}, {test})"
        if operand.band:
            rows = " + ".join([*(f"args%{size}" for size in operand.band), "1"])
        found = [] if operand.storage == "vector" else [f"axis({rows})"]
        found.append(along(cols, operand.ld_name))
        if self.is_strided:
            found.append(along("args%count", f"stride_{operand.name}"))
        return ", ".join(found)

    def agreements(self, operand: Operand) -> list[Agreement]:
        if operand.storage == "vector":
            return [Agreement("1", "elements", operand.dims[0])]
        if not operand.ld_name:
            return []
        both = [
            Agreement("1", "rows", operand.dims[0]),
            Agreement("2", "columns", operand.dims[-1]),
        ]
        if operand.dims_follow_op:
            test = f"args%{operand.op} == 'N'"
            return [
                Agreement(
                    f"merge({own.dimension}, {other.dimension}, {test})",
                    f"merge({own.counts}, {other.counts}, {test})",
                    own.size,
                )
                for own, other in zip(both, reversed(both), strict=True)
            ]
        return both[1:] if operand.band else both

    @property
    def found_sizes(self) -> list[str]:
        """Those that the generic form reads off extents."""
        dims = [g.size for a in self.arrays for g in self.agreements(a)]
        known = {name for dim in dims for name in (dim.size, dim.otherwise)}
        return [s.name for s in self.routine.sizes if s.name in known] + ["count"] * self.is_strided

    @property
    def asked_sizes(self) -> list[Size]:
        """Those that no extent gives. The rows of a band give the last of its sizes."""
        known = self.found_sizes + [a.band[-1] for a in self.arrays if a.band]
        return [size for size in self.routine.sizes if size.name not in known]

    def default(self, argument: Argument) -> str:
        """What an argument of the generic form is when absent; nothing if it must be there."""
        if isinstance(argument, Option):
            # Neither triangle is a safe guess.
            return "" if argument.family == "uplo" else argument.letters[0]
        scaled = [a.intent for a in self.routine.operands if a.times == argument]
        return "" if not scaled else "1" if "in" in scaled else "0"

    @property
    def short_arguments(self) -> list[Argument]:
        """Of the generic form: the arrays, the rest that it needs, then the optional ones."""
        routine = self.routine
        rest: list[Argument] = [*self.asked_sizes, *routine.scalars, *routine.options]
        return [*routine.operands, *sorted(rest, key=lambda a: bool(self.default(a)))]

    @property
    def fit_dummies(self) -> list[Dummy]:
        """Of the checks of the generic form."""
        given = {dummy.name: dummy for dummy in self.take_dummies}
        return [
            given[a.name].optional() if self.default(a) else given[a.name]
            for a in self.short_arguments
            if a.name in given
        ]


@dataclass(frozen=True)
class Entry:
    """A C function."""

    family: Family
    variant: Variant
    dev: bool

    @property
    def name(self) -> str:
        return entry_name(self.variant, self.dev, self.family.batch)

    @property
    def stem(self) -> str:
        return self.name.removeprefix("lblas_")

    @property
    def host_index(self) -> Operand | None:
        """An index on the host, which a variable of either kind may receive."""
        operands = self.family.routine.operands
        return next((a for a in operands if a.domain == "index" and not self.dev), None)

    def precision(self, argument: Scalar | Operand) -> Precision:
        return self.variant.precision.of(argument.domain)

    def _typed(self, argument: Scalar | Operand) -> Dummy:
        letter = self.precision(argument).letter
        if isinstance(argument, Scalar):
            own = f"type(lblas_{letter}scalar)" if self.dev else NUMBERS[letter]
            return Dummy(own, argument.name)
        # Not intent(out), which lets a compiler write to it, and drop what a refusal leaves there.
        intent = "intent(in)" if argument.intent == "in" else "intent(inout)"
        return Dummy(ELEMENTS[letter], argument.name, intent)

    def _public(self, argument: Scalar | Operand, shape: str) -> Dummy:
        dummy = self._typed(argument)
        if argument == self.host_index:
            return replace(dummy, group="index")
        if isinstance(argument, Scalar):
            return dummy if self.dev else replace(dummy, attributes=f"{dummy.attributes}, target")
        if is_lone(argument) and not self.dev:
            return dummy
        if self.family.has_tables:
            return Dummy(POINTER, dummy.name, "intent(in), target", "(:)")
        shape = "" if is_lone(argument) else shape
        return replace(dummy, attributes=f"{dummy.attributes}, target", shape=shape)

    @property
    def _data(self) -> dict[str, Scalar | Operand]:
        """The arguments whose type depends on the precision."""
        routine = self.family.routine
        return {a.name: a for a in routine.arguments if isinstance(a, Scalar | Operand)}

    @property
    def _c_names(self) -> list[str]:
        return [p.name for p in parameters(self.family.routine, None, batch=self.family.batch)]

    @property
    def c_dummies(self) -> list[Dummy]:
        found = {name: self._typed(argument) for name, argument in self._data.items()}
        by_value = [*self.family.fields, *(found[a.name] for a in self.family.routine.scalars)]
        found |= {dummy.name: replace(dummy, attributes="value") for dummy in by_value}
        return [Dummy(POINTER, "lease", "value"), *(found[name] for name in self._c_names)]

    @property
    def members(self) -> list[Dummy]:
        """Of a structure that holds the arguments."""
        return [replace(dummy, attributes="") for dummy in self.c_dummies[1:]]

    @property
    def blas_dummies(self) -> list[Dummy]:
        found = {dummy.name: dummy for dummy in self.family.take_dummies}
        found |= {name: self._public(a, "(ANY_SHAPE)") for name, a in self._data.items()}
        return [LEASE, *(found[name] for name in self._c_names), STAT]

    @property
    def short_dummies(self) -> list[Dummy]:
        family = self.family
        found = {dummy.name: dummy for dummy in family.fit_dummies}
        for name, a in self._data.items():
            is_matrix = isinstance(a, Operand) and a.storage in ("full", "band")
            dummy = self._public(a, colons(1 + is_matrix + family.is_strided))
            found[name] = dummy.optional() if family.default(a) else dummy
        return [LEASE, *(found[a.name] for a in family.short_arguments), STAT]

    def mixes(self, short: bool) -> list[Mix]:
        return mixes(self.short_dummies if short else self.blas_dummies)

    def list_mixes(self, form: str) -> list[Mix]:
        """Of the BLAS-style calls for a list of problems."""
        problems = Dummy(f"type({self.name}_problem)", "problems", shape="(:)")
        plan = [Dummy("type(lblas_plan)", "plan", "intent(out)")] * form.endswith("_prepare")
        return mixes([LEASE, integer("count", "sizes"), problems, *plan, STAT])

    def last_index(self, mix: Mix, short: bool) -> str:
        """The largest that the call could give."""
        if short:
            return f"size({self.family.arrays[0].name}, kind=c_int64_t)"
        return mix.widened[self.family.routine.sizes[0].name]

    def checked(self, short: bool) -> str:
        """What the shared checks are given."""
        family = self.family
        arrays = {a.name: f"{a.name}_view" for a in family.arrays}
        dummies = family.fit_dummies if short else family.take_dummies
        return ", ".join(["args", *(arrays.get(dummy.name, dummy.name) for dummy in dummies)])

    def passed(self, short: bool) -> str:
        """What the C function is given after the lease."""
        found = {field.name: f"args%{field.name}" for field in self.family.fields}
        for scalar in self.family.routine.scalars:
            if short and (default := self.family.default(scalar)):
                helper = (
                    f"{self.precision(scalar).letter}_{'quotient' if self.dev else 'number'}_or"
                )
                found[scalar.name] = f"{helper}({scalar.name}, {default})"
        return ", ".join(found.get(name, name) for name in self._c_names)


def blas_name(name: str, mix: Mix) -> str:
    """Where generic names cannot be had, the plain one is for 32 bits."""
    return name if mix.suffix == "_32" else name + mix.suffix


def families(routines: list[Routine]) -> list[Family]:
    return [Family(routine, batch) for routine in routines for batch in (None, *routine.batches)]


def grouped(routines: list[Routine]) -> list[Family]:
    return [Family(routine) for routine in routines if routine.grouped]


def all_fields(routines: list[Routine]) -> list[Dummy]:
    return list(dict.fromkeys(field for family in families(routines) for field in family.fields))


def letters(option: Option) -> str:
    """All that C might take, with the one that an absent option stands for first."""
    return OPTIONS[option.name][1]
