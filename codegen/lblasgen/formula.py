"""Translates a routine's `math` into calls of the tests' reference (tests/harness/reference.h)."""

import ast

from .kinds import condition
from .model import Formula, Signature
from .source import Field

OPERATORS = {ast.Add: "sum", ast.Sub: "difference", ast.Mult: "scaled", ast.MatMult: "product"}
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


def _translate(field: Field, node: ast.expr, known: Signature) -> str:
    def apply(function: str, *arguments: ast.expr) -> str:
        return f"ref_{function}({', '.join(_translate(field, a, known) for a in arguments)})"

    match node:
        case ast.Name(label):
            labels = [a.name for a in known.scalars] + [a.label for a in known.operands]
            return field.choice(label, labels).lower()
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
            first, second = (_translate(field, part, known) for part in (body, otherwise))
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


def formula(field: Field, known: Signature) -> Formula:
    outputs = [operand.label for operand in known.operands if operand.intent != "in"]
    statements = field.statements(field.text)
    results = []
    for statement in statements:
        match statement:
            case ast.Assign([ast.Name(label)], value):
                outputs.remove(field.choice(label, outputs))
                results.append((known.operand(label), _translate(field, value, known)))
            case _:
                raise field.error("expected `output = expression`")
    if outputs:
        raise field.error(f"gives no value to {outputs[0]}")
    return Formula(field.text, tuple(results), sum(map(_products, statements)))
