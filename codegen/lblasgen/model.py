"""What the spec says, once it is known to be sound."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Precision:
    letter: str
    c_type: str
    real_letter: str

    @property
    def enum(self) -> str:
        return f"LB_{self.letter.upper()}"

    @property
    def is_complex(self) -> bool:
        return self.letter != self.real_letter

    def of(self, domain: str) -> "Precision":
        """The type of an argument in a routine of this precision."""
        return {"data": self, "real": PRECISIONS[self.real_letter], "index": INDEX}[domain]


PRECISIONS = {
    "s": Precision("s", "float", "s"),
    "d": Precision("d", "double", "d"),
    "c": Precision("c", "float _Complex", "s"),
    "z": Precision("z", "double _Complex", "d"),
}
INDEX = Precision("index", "int64_t", "index")


@dataclass(frozen=True)
class Option:
    name: str
    family: str  # op, side, uplo or diag
    letters: str


@dataclass(frozen=True)
class Size:
    name: str


@dataclass(frozen=True)
class Scalar:
    name: str
    index: int
    domain: str


@dataclass(frozen=True)
class Condition:
    option: str
    letter: str


@dataclass(frozen=True)
class Dim:
    """A size's name, or one of two that an option chooses between."""

    size: str
    condition: Condition | None = None
    otherwise: str = ""


@dataclass(frozen=True)
class Operand:
    label: str  # as in the spec; the C name is its lower case
    index: int
    intent: str
    storage: str  # vector, full, band, packed or cells
    structure: str = "general"
    dims: tuple[Dim, ...] = ()
    count: int = 1  # of cells
    band: tuple[str, ...] = ()
    op: str = ""
    dims_follow_op: bool = False
    domain: str = "data"
    inc: str = "nonzero"
    times: Scalar | None = None
    may_be: tuple[str, ...] = ()
    combine: str = "none"
    values: str = "any"

    @property
    def name(self) -> str:
        return self.label.lower()

    @property
    def ld_name(self) -> str:
        prefix = {"vector": "inc", "full": "ld", "band": "ld"}.get(self.storage)
        return prefix + self.name if prefix else ""


Argument = Option | Size | Scalar | Operand


@dataclass(frozen=True)
class Signature:
    arguments: tuple[Argument, ...]

    @property
    def options(self) -> list[Option]:
        return [a for a in self.arguments if isinstance(a, Option)]

    @property
    def sizes(self) -> list[Size]:
        return [a for a in self.arguments if isinstance(a, Size)]

    @property
    def scalars(self) -> list[Scalar]:
        return [a for a in self.arguments if isinstance(a, Scalar)]

    @property
    def operands(self) -> list[Operand]:
        return [a for a in self.arguments if isinstance(a, Operand)]

    def operand(self, label: str) -> Operand:
        return next(a for a in self.operands if a.label == label)

    def followers(self, output: Operand) -> list[Operand]:
        """The inputs that may be this output, and then have its new values."""
        return [a for a in self.operands if a.intent == "in" and output.label in a.may_be]


@dataclass(frozen=True)
class Formula:
    text: str
    results: tuple[tuple[Operand, str], ...]  # each output, and its value in the reference's C
    products: int  # matrix products and solves on the way


@dataclass(frozen=True)
class Fusion:
    """A routine that goes over its vectors once, element by element."""

    steps: tuple[str, ...] = ()  # statements of C
    sum: str = ""  # then dotu, dotc or nrm2 of the operands with these indices
    left: int = 0
    right: int = 0
    divides: bool = False  # the left one, by the result


@dataclass(frozen=True)
class Variant:
    """A routine in one precision."""

    precision: Precision
    name: str
    providers: frozenset[str]  # which of cublas, cblas and netlib have it


@dataclass(frozen=True)
class Batch:
    """A form of a routine that runs many members of one shape."""

    kind: str  # strided or pointers
    in_cublas: bool

    @property
    def suffix(self) -> str:
        return "_strided_batched" if self.kind == "strided" else "_batched"

    @property
    def enum(self) -> str:
        return f"LB_{self.kind.upper()}"


@dataclass(frozen=True)
class Routine(Signature):
    name: str
    level: int
    doc: str
    formula: Formula | None
    fusion: Fusion | None
    variants: tuple[Variant, ...]
    idle_when_empty: bool
    in_place: Operand | None  # the input that CBLAS and Netlib take in the output
    batches: tuple[Batch, ...]
    grouped: bool
    real_twin: "Routine | None"  # what the generic forms call with real arrays

    @property
    def enum(self) -> str:
        return f"LB_{self.name.upper()}"

    @property
    def has_dev_twin(self) -> bool:
        return bool(self.scalars) or any(a.storage == "cells" for a in self.operands)

    @property
    def twins(self) -> list[bool]:
        return [False, True] if self.has_dev_twin else [False]

    @property
    def result(self) -> Operand | None:
        """The one value that a reduction gives."""
        last = self.operands[-1]
        return last if self.sizes and last.storage == "cells" and last.intent == "out" else None

    @property
    def generic_variants(self) -> list[tuple["Routine", Variant]]:
        """What the generic form of this name chooses between, by precision."""
        own = [(self, v) for v in self.variants]
        twin = self.real_twin
        real = [(twin, v) for v in twin.variants if not v.precision.is_complex] if twin else []
        return real + own

    def variants_in(self, provider: str) -> list[Variant]:
        return [v for v in self.variants if provider in v.providers]
