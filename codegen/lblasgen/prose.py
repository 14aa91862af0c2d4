"""The sentence that documents each kind of argument."""

from .model import Argument, Dim, Operand, Option, Routine, Scalar, Size

MEANINGS = {
    "op": {"N": "as stored", "T": "transposed", "C": "conjugated and transposed"},
    "side": {"L": "from the left", "R": "from the right"},
    "uplo": {"L": "the lower triangle is stored", "U": "the upper one"},
    "diag": {"N": "the diagonal is stored", "U": "it is 1 and not read"},
}
INTENTS = {"in": "Input", "out": "Output", "inout": "Input and output"}
INCREMENTS = {
    "nonzero": "not 0",
    "positive": "above 0",
    "any": "may have any value",
    "zero_with_input": "may be 0 only if the input's is",
}
DOMAINS = {"data": "", "real": "real ", "index": "int64_t "}


def _dim(size: Dim) -> str:
    if size.condition is None:
        return size.size
    test = f"{size.condition.option} is {size.condition.letter}"
    return f"({size.size} if {test}, else {size.otherwise})"


def _shape(operand: Operand) -> str:
    if operand.storage == "cells":
        values = f"{operand.count} {DOMAINS[operand.domain]}value{'s' * (operand.count > 1)}"
        return f"{values} on the host; for `_dev`, in the lease's memory"
    rows, cols = _dim(operand.dims[0]), _dim(operand.dims[-1])
    if operand.storage == "vector":
        return f"vector of length {rows}; `{operand.ld_name}` {INCREMENTS[operand.inc]}"
    size = f"{rows} x {cols}" + (f" after `{operand.op}`" if operand.dims_follow_op else "")
    storage = {
        "full": f"`{operand.ld_name}` at least its stored rows, and 1",
        "band": f"band storage, `{operand.ld_name}` at least {' + '.join(operand.band)} + 1",
        "packed": "packed by columns",
    }[operand.storage]
    return f"{operand.structure.replace('herm', 'Herm')} matrix, {size}; {storage}"


def describe(routine: Routine, argument: Argument) -> str:
    match argument:
        case Option(family=family, letters=letters):
            return "; ".join(f"`{letter}`: {MEANINGS[family][letter]}" for letter in letters)
        case Size(name) if any(name in operand.band for operand in routine.operands):
            return "Number of diagonals beside the main one, at least 0"
        case Size():
            return "Size, at least 0"
        case Scalar(domain=domain):
            return f"{DOMAINS[domain]}scalar".capitalize()
        case Operand():
            text = f"{INTENTS[argument.intent]}: {_shape(argument)}"
            if argument.times:
                text += f". Not read if `{argument.times.name}` is 0"
            if argument.may_be:
                text += f". May be {' or '.join(argument.may_be)}, laid out alike"
            return text
