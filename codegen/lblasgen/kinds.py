"""Reads the kind of each argument."""

import ast
import re
from typing import Any

from .model import Argument, Condition, Dim, Operand, Option, Scalar, Signature, Size
from .source import Entry, Field

# Options and sizes go by their BLAS names, which lb_call has fields for.
OPTIONS = {
    "trans": ("op", "NTC"),
    "transa": ("op", "NTC"),
    "transb": ("op", "NTC"),
    "side": ("side", "LR"),
    "uplo": ("uplo", "LU"),
    "diag": ("diag", "NU"),
}
SIZES = ("m", "n", "k", "kl", "ku")
C_WORDS = """auto bool break case char class complex const continue default do double else enum
extern false float for goto if inline int long new register restrict return short signed sizeof
static struct switch true typedef union unsigned void volatile while"""
IMPLIED = {"alpha": "scalar", "beta": "scalar"}

# For each kind of array: its number of sizes, the options that it needs and its own keywords.
KINDS = {
    "vector": (1, (), ("inc",)),
    "general": (2, (), ("band", "op", "applied")),
    "symmetric": (1, ("uplo",), ("band", "packed")),
    "hermitian": (1, ("uplo",), ("band", "packed")),
    "triangular": (1, ("uplo", "diag"), ("band", "packed", "applied")),
    "cells": (0, (), ("of", "combine", "values")),
}
WORDS = {
    "inc": ("inc", ("nonzero", "positive", "any", "zero_with_input")),
    "of": ("domain", ("data", "real", "index")),
    "combine": ("combine", ("sum", "hypot")),
    "values": ("values", ("any", "rotm")),
}


def condition(field: Field, node: ast.expr, known: Signature) -> Condition:
    match node:
        case ast.Compare(ast.Name(name), [ast.Eq()], [ast.Constant(str(letter))]):
            letters = {option.name: list(option.letters) for option in known.options}
            return Condition(name, field.choice(letter, letters[field.choice(name, letters)]))
    raise field.error(f"expected a test such as side == 'L', not {ast.unparse(node)}")


def _size(field: Field, node: ast.expr, known: Signature) -> str:
    return field.choice(ast.unparse(node), [size.name for size in known.sizes])


def _dim(field: Field, node: ast.expr, known: Signature) -> Dim:
    if not isinstance(node, ast.IfExp):
        return Dim(_size(field, node, known))
    test = condition(field, node.test, known)
    return Dim(_size(field, node.body, known), test, _size(field, node.orelse, known))


def _call(field: Field, text: str, example: str) -> ast.Call:
    match field.statements(text):
        case [ast.Expr(ast.Call() as call)]:
            return call
    raise field.error(f"expected a kind such as '{example}', not '{field.text}'")


def _keyword(field: Field, key: str, node: ast.expr, known: Signature) -> dict[str, Any]:
    """The attributes of Operand that one keyword sets."""
    word = ast.unparse(node)
    parts = node.elts if isinstance(node, ast.Tuple) else [node]
    if key in WORDS:
        attribute, allowed = WORDS[key]
        return {attribute: field.choice(word, allowed)}
    if key == "band":
        return {"storage": "band", "band": tuple(_size(field, part, known) for part in parts)}
    if key == "packed":
        field.choice(word, ["True"])
        return {"storage": "packed"}
    if key == "times":
        scalars = {scalar.name: scalar for scalar in known.scalars}
        return {"times": scalars[field.choice(word, scalars)]}
    if key == "may_be":
        labels = [operand.label for operand in known.operands]
        return {"may_be": tuple(field.choice(ast.unparse(part), labels) for part in parts)}
    ops = [option.name for option in known.options if option.family == "op"]
    return {"op": field.choice(word, ops), "dims_follow_op": key == "op"}


def _operand(field: Field, known: Signature) -> Operand:
    intent, _, text = field.text.partition(" ")
    field.choice(intent, ["in", "out", "inout"])
    call = _call(field, text, "in vector(n)")
    kind = field.choice(ast.unparse(call.func), KINDS)
    rank, needs, keywords = KINDS[kind]
    for option in needs:
        if option not in [given.name for given in known.options]:
            raise field.error(f"a {kind} matrix needs '{option}' in args")

    is_matrix = kind not in ("vector", "cells")
    found: dict[str, Any] = (
        {"storage": "full", "structure": kind} if is_matrix else {"storage": kind}
    )
    match call.args:
        case [ast.Constant(int(count))] if kind == "cells" and count > 0:
            found["count"] = count
        case sizes if len(sizes) == rank:
            found["dims"] = tuple(_dim(field, size, known) for size in sizes)
        case _:
            raise field.error(f"{kind} takes {rank or 'a count, or no'} size(s)")
    for keyword in call.keywords:
        key = field.choice(keyword.arg or "**", (*keywords, "times", "may_be"))
        more = _keyword(field, key, keyword.value, known)
        if ("storage" in more and found["storage"] != "full") or ("op" in more and "op" in found):
            raise field.error(f"'{key}' contradicts an earlier keyword")
        found |= more
    if len(found.get("band", range(rank))) != rank:
        raise field.error(f"the band of a {kind} matrix has {rank} size(s)")
    twins = [known.operand(label).intent for label in found.get("may_be", ())]
    if intent == "in" and twins not in ([], ["out"], ["inout"]):
        raise field.error("may_be belongs on an output, or names one")
    return Operand(field.key, len(known.operands), intent, **found)


def _option(entry: Entry, name: str) -> Option:
    family, letters = OPTIONS[name]
    if family == "op":
        field = entry.take(name, "op(N, T, C)")
        call = _call(field, field.text, "op(N, T)")
        field.choice(ast.unparse(call.func), ["op"])
        letters = "".join(field.choice(ast.unparse(a), list(letters)) for a in call.args)
        if not letters.startswith("N"):
            raise field.error("the first letter must be N")
    return Option(name, family, letters)


def signature(entry: Entry) -> Signature:
    args = entry.take("args")
    names = args.words()
    found: dict[str, Argument] = {}
    arrays = []
    for name in names:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name):
            raise args.error(f"'{name}' cannot be a C name")
        if name in OPTIONS:
            found[name] = _option(entry, name)
        elif name in SIZES:
            found[name] = Size(name)
        elif (field := entry.take(name, IMPLIED.get(name))).text in ("scalar", "real"):
            index = len(Signature(tuple(found.values())).scalars)
            found[name] = Scalar(name, index, "real" if field.text == "real" else "data")
        else:
            arrays.append(field)
    for field in arrays:
        found[field.key] = _operand(field, Signature(tuple(found.values())))

    result = Signature(tuple(found[name] for name in names))
    if all(operand.intent == "in" for operand in result.operands):
        raise args.error("a routine needs an output")
    inputs = [a for a in result.operands if a.intent == "in" and a.storage != "cells"]
    if inputs and result.operands[-1].intent == "in":
        raise args.error("the output must be the last array")
    taken = ["lease", "call", "type", "dev", "scalar", "handle", "cblas", "batch", "count"]
    taken += C_WORDS.split()
    taken += [operand.ld_name for operand in result.operands]
    for argument in result.arguments:
        if argument.name in taken:
            raise args.error(f"the C name '{argument.name}' is taken")
        taken.append(argument.name)
    return result
