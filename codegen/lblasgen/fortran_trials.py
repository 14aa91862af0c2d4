"""One call of each C function, written in C and in each Fortran form, for tests/fortran/judge.c.

All operands lie in an arena, which has an array [operand][member][column][row] of each type. Sizes
and strides differ from each other, so that a binding which mixes up two of them gets caught.
"""

from dataclasses import dataclass

from .bindings import parameters
from .fortran import NUMBERS, Entry, Family, Mix, blas_name, families, is_lone
from .model import Dim, Operand, Routine, Scalar

SIZES = {"m": 3, "n": 4, "k": 2, "kl": 1, "ku": 2, "count": 2}
ROWS, COLUMNS, MEMBERS = 10, 10, 4


def operands(routines: list[Routine]) -> int:
    """Those of any routine, and a last one that holds the parts of quotients."""
    return max(len(routine.operands) for routine in routines) + 1


@dataclass(frozen=True)
class Trial:
    number: int
    entry: Entry
    turn: int  # which letters the options get, and which vectors run backwards
    form: str = ""  # or _grouped

    @property
    def routine(self) -> Routine:
        return self.entry.family.routine

    @property
    def options(self) -> dict[str, str]:
        return {
            option.name: option.letters[(self.turn + i) % len(option.letters)]
            for i, option in enumerate(self.routine.options)
        }

    def _length(self, size: Dim) -> int:
        test = size.condition
        holds = test is None or self.options[test.option] == test.letter
        return SIZES[size.size if holds else size.otherwise]

    def _step(self, operand: Operand) -> int:
        backwards = operand.storage == "vector" and operand.inc != "positive"
        sign = -1 if backwards and (self.turn + operand.index) % 2 else 1
        return sign * (1 + operand.index % 3)

    @property
    def _integers(self) -> dict[str, int]:
        found = dict(SIZES)
        for a in self.routine.operands:
            found[a.ld_name] = self._step(a) * (1 if a.storage == "vector" else ROWS)
            found[f"stride_{a.name}"] = abs(self._step(a)) * ROWS * COLUMNS
        return found

    def _array(self, operand: Operand) -> tuple[str, str]:
        """The arena and its member."""
        has_cells = operand.storage == "cells" or self.entry.family.has_tables
        arena = "host" if has_cells and not self.entry.dev else "dev"
        letter = self.entry.precision(operand).letter
        return arena, f"{letter}_table" if self.entry.family.has_tables else letter

    def _section(self, operand: Operand) -> str:
        def run(length: int, step: int = 1) -> str:
            last = 1 + (length - 1) * abs(step)
            ends = f"1:{last}" if step > 0 else f"{last}:1"
            return ends if step == 1 else f"{ends}:{step}"

        step = self._step(operand)
        lengths = [self._length(size) for size in operand.dims]
        if operand.dims_follow_op and self.options[operand.op] != "N":
            lengths.reverse()
        if operand.storage == "vector":
            within = f"{run(lengths[0], step)}, 1"
        elif operand.storage == "cells":
            within = f"{run(operand.count)}, 1"
        elif operand.storage == "packed":
            within = f"{run(lengths[0] * (lengths[0] + 1) // 2)}, 1"
        else:
            rows = 1 + sum(SIZES[size] for size in operand.band) if operand.band else lengths[0]
            within = f"{run(rows)}, {run(lengths[-1], step)}"
        return f"{within}, {run(SIZES['count'], abs(step)) if self.entry.family.is_strided else 1}"

    def _operand(self, operand: Operand, as_section: bool) -> str:
        within = self._section(operand) if as_section and not is_lone(operand) else "1, 1, 1"
        within = ":" if self.entry.family.has_tables else within
        return f"{'%'.join(self._array(operand))}({within}, {operand.index + 1})"

    def _scalar(self, scalar: Scalar) -> str:
        own = self.entry.precision(scalar)
        kind = NUMBERS[own.real_letter].removeprefix("real(").removesuffix(")")
        factor = f"{scalar.index + 1}.5_{kind}"
        factor = f"({factor}, 0.25_{kind})" if own.is_complex else factor
        parts = [f"dev%{own.letter}({i}, {scalar.index + 1}, 1, parts)" for i in (1, 2)]
        return f"lblas_quotient({factor}, {', '.join(parts)})" if self.entry.dev else factor

    def _fortran(self, mix: Mix, sections: list[Operand]) -> str:
        found = {
            d.name: f"{self._integers[d.name]}{'' if mix.is_narrow(d) else '_c_int64_t'}"
            for d in mix.given
            if d.name in self._integers
        }
        found |= {name: f"'{letter}'" for name, letter in self.options.items()}
        found |= {a.name: self._scalar(a) for a in self.routine.scalars}
        found |= {a.name: self._operand(a, a in sections) for a in self.routine.operands}
        return ", ".join(found[dummy.name] for dummy in mix.given[1:-1])

    def _mixes(self, short: bool) -> list[Mix]:
        """The arena's indices have 64 bits."""
        return [mix for mix in self.entry.mixes(short) if mix.bits.get("index") != 32]

    @property
    def by_specific_name(self) -> tuple[str, str]:
        """A BLAS-style call that needs no generic name, and its arguments."""
        plain = [mix for mix in self._mixes(False) if not mix.is_mixed]
        mix = plain[self.turn % len(plain)]
        return blas_name(self.entry.name, mix), self._fortran(mix, [])

    @property
    def with_sections(self) -> str:
        """Each turn has another mix of integers. A backward vector is still given as an element."""
        mixes = self._mixes(False)
        forwards = [a for a in self.routine.operands if self._step(a) > 0]
        return self._fortran(mixes[self.turn % len(mixes)], forwards)

    @property
    def short(self) -> str:
        mixes = self._mixes(True)
        return self._fortran(mixes[self.turn % len(mixes)], self.routine.operands)

    @property
    def in_c(self) -> str:
        entry = self.entry
        found = {name: str(value) for name, value in self._integers.items()}
        found |= {name: f"'{letter}'" for name, letter in self.options.items()}
        for scalar in self.routine.scalars:
            own = entry.precision(scalar)
            factor = f"{scalar.index + 1}.5F{' + 0.25F * I' * own.is_complex}"
            parts = f"dev->{own.letter}[PARTS][0][{scalar.index}]"
            quotient = f"(lblas_{own.letter}scalar){{{factor}, {parts}, {parts} + 1}}"
            found[scalar.name] = quotient if entry.dev else factor
        for a in self.routine.operands:
            array = f"{'->'.join(self._array(a))}[{a.index}]"
            found[a.name] = f"(void *){array}" if entry.family.has_tables else f"{array}[0][0]"
        listed = parameters(self.routine, None, batch=entry.family.batch)
        return ", ".join(found[p.name] for p in listed)


def by_family(routines: list[Routine]) -> list[tuple[Family, list[Trial]]]:
    found = []
    number = 0
    for family in families(routines):
        forms = [(entry, "") for entry in family.entries]
        if family.routine.grouped and not family.batch:
            forms += [(entry, "_grouped") for entry in family.entries if not entry.dev]
        trials = [Trial(number + i, entry, i, form) for i, (entry, form) in enumerate(forms)]
        found.append((family, trials))
        number += len(trials)
    return found
