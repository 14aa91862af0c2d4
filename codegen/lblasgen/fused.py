"""Translates the `math` of a fused routine into the step that both back ends apply to elements."""

import ast
from dataclasses import replace

from .model import Fusion, Operand, Signature
from .source import Field


def _vector(field: Field, label: str, known: Signature) -> Operand:
    vectors = [a.label for a in known.operands if a.storage == "vector"]
    return known.operand(field.choice(label, vectors))


def _element(field: Field, node: ast.expr, known: Signature) -> ast.expr:
    """The expression for one element, which reads alike in C and C++."""
    scalars = {scalar.name: scalar.index for scalar in known.scalars}
    match node:
        case ast.Name(name) if name in scalars:
            return ast.Name(f"scalar[{scalars[name]}]")
        case ast.Name(label):
            return ast.Name(f"at[{_vector(field, label, known).index}]")
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult() as operator, right):
            return ast.BinOp(_element(field, left, known), operator, _element(field, right, known))
        case ast.Call(ast.Name("conj") as function, [argument], []):
            return ast.Call(function, [_element(field, argument, known)], [])
    raise field.error(f"{ast.unparse(node)} does not go element by element")


def _summed(field: Field, node: ast.expr, known: Signature, fusion: Fusion) -> Fusion:
    match node:
        case ast.Call(ast.Name("nrm2"), [ast.Name(label)]):
            kind, labels, domain = "nrm2", (label, label), "real"
        case ast.BinOp(ast.Attribute(ast.Name(label), form), ast.MatMult(), ast.Name(other)):
            kind, labels, domain = "dotc" if form == "H" else "dotu", (label, other), "data"
        case _:
            raise field.error("a fused result is x.T @ y, x.H @ y or nrm2(x)")
    if known.operands[-1].domain != domain:
        raise field.error(f"the result must be cells(of={domain})")
    left, right = (_vector(field, label, known) for label in labels)
    if any(a.intent == "in" and a.times for a in (left, right)):
        raise field.error("an input of the result is always read, so it takes no `times`")
    return replace(fusion, sum=kind, left=left.index, right=right.index)


def _check_arguments(field: Field, known: Signature) -> None:
    *others, last = known.operands
    is_result = (last.storage, last.intent, last.count) == ("cells", "out", 1)
    vectors = others if is_result else known.operands
    if known.options or len(known.sizes) != 1 or any(a.storage != "vector" for a in vectors):
        raise field.error("a fused routine takes one size, scalars, vectors and one result")
    if any(a.intent != "in" and a.inc not in ("nonzero", "positive") for a in vectors):
        raise field.error("the increment of a fused routine's output cannot be 0")


def _check_sharing(field: Field, known: Signature, statements: list[ast.stmt]) -> None:
    """Elements are loaded once, so a name must mean the old or the new value throughout."""
    written: set[str] = set()
    for statement in statements:
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        for a in known.operands:
            if a.intent == "in" and a.label in read and not written.issuperset(a.may_be):
                raise field.error(f"{a.label} is read before the output that it may be is written")
            if a.intent != "in" and a.label in written and read.intersection(a.may_be):
                raise field.error(f"an array that {a.label} may be is read after it is written")
        written |= {name.id for name in names if isinstance(name.ctx, ast.Store)}


def fusion(field: Field, known: Signature) -> Fusion:
    """Of a `math` that formula.py has found sound."""
    _check_arguments(field, known)
    statements = field.statements(field.text)
    _check_sharing(field, known, statements)
    found = Fusion()
    for statement in statements:
        match statement:
            case ast.Assign([ast.Name(label)], value) if not found.sum:
                target = known.operand(label)
                if target.storage == "cells":
                    found = _summed(field, value, known, found)
                    continue
                step = f"at[{target.index}] = {ast.unparse(_element(field, value, known))};"
                follow = [f"FOLLOW({a.index}, {target.index});" for a in known.followers(target)]
                found = replace(found, steps=(*found.steps, step, *follow))
            case ast.Assign([ast.Name(label)], ast.BinOp(ast.Name(same), ast.Div())) if (
                same == label == known.operands[found.left].label
                and (found.sum, found.steps) == ("nrm2", ())
            ):
                found = replace(found, divides=True)
            case _:
                raise field.error(f"cannot fuse {ast.unparse(statement)}")
    return found
