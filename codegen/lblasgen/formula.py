"""Translates a routine's `math` into calls of the tests' reference (tests/harness/reference.h)."""

import ast

from .kinds import condition
from .model import Formula, Signature
from .source import Field

OPERATORS = {ast.Add: "sum", ast.Sub: "difference", ast.Mult: "times", ast.MatMult: "product"}
ATTRIBUTES = {"T": "transpose", "H": "adjoint"}
FUNCTIONS = {
    "op": 1,
    "conj": 1,
    "diagonal": 1,
    "solve": 2,
    "asum": 1,
    "nrm2": 1,
    "iamax": 1,
    "iamin": 1,
    "rotm_x": 3,
    "rotm_y": 3,
}


def _translate(field: Field, node: ast.expr, known: Signature, values: dict[str, str]) -> str:
    """`values` has the C for each name that has a value so far."""

    def apply(function: str, *arguments: ast.expr) -> str:
        listed = ", ".join(_translate(field, a, known, values) for a in arguments)
        return f"ref_{function}({listed})"

    match node:
        case ast.Name(label):
            return values[field.choice(label, values)]
        case ast.BinOp(left, ast.Div(), ast.Name(label) as right) if any(
            (a.label, a.storage, a.domain) == (label, "cells", "real") for a in known.operands
        ):
            return apply("divided", left, right)
        case ast.BinOp(left, operator, right) if type(operator) in OPERATORS:
            return apply(OPERATORS[type(operator)], left, right)
        case ast.Attribute(value, attribute):
            return apply(ATTRIBUTES[field.choice(attribute, ATTRIBUTES)], value)
        case ast.Call(ast.Name(function), arguments, []):
            if len(arguments) != FUNCTIONS[field.choice(function, FUNCTIONS)]:
                raise field.error(f"{function} takes {FUNCTIONS[function]} argument(s)")
            return apply(function, *arguments)
        case ast.IfExp(test, body, otherwise):
            chosen = condition(field, test, known)
            first, second = (_translate(field, part, known, values) for part in (body, otherwise))
            return f"call->{chosen.option} == '{chosen.letter}' ? {first} : {second}"
    raise field.error(f"cannot evaluate {ast.unparse(node)}")


def _products(node: ast.AST) -> int:
    match node:
        case ast.IfExp(body=body):
            return _products(body)
        case ast.BinOp(ast.Call(ast.Name("diagonal"))):
            own = 0
        case ast.BinOp(op=ast.MatMult()) | ast.Call(ast.Name("solve")):
            own = 1
        case _:
            own = 0
    return own + sum(_products(child) for child in ast.iter_child_nodes(node))


def _assignments(field: Field, statement: ast.stmt) -> list[tuple[str, ast.expr]]:
    match statement:
        case ast.Assign([ast.Name(label)], value):
            return [(label, value)]
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            return list(zip(map(ast.unparse, targets), values, strict=True))
    raise field.error("expected `output = expression`")


def formula(field: Field, known: Signature) -> Formula:
    outputs = [operand.label for operand in known.operands if operand.intent != "in"]
    values = {a.name: a.name for a in known.scalars}
    values |= {a.label: a.name for a in known.operands if a.intent != "out"}
    statements = field.statements(field.text)
    results = []
    for statement in statements:
        before = dict(values)
        for label, value in _assignments(field, statement):
            outputs.remove(field.choice(label, outputs))
            output = known.operand(label)
            results.append((output, _translate(field, value, known, before)))
            values[label] = f"result[{output.index}]"
            for a in known.followers(output):
                values[a.label] = f"lb_follows(call, {a.index}) ? {values[label]} : {a.name}"
    if outputs:
        raise field.error(f"gives no value to {outputs[0]}")
    return Formula(field.text, tuple(results), sum(map(_products, statements)))
