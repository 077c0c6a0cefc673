"""A small program, written as Python ("t = a * b; L = t + t"), as steps that can be sent as data."""

import ast
from collections.abc import Sequence
from typing import Any

Instruction = list[Any]  # see sandbox/inside/engine.py

_METHODS: dict[type[ast.AST], str] = {
    ast.Add: "__add__",
    ast.Sub: "__sub__",
    ast.Mult: "__mul__",
    ast.Div: "__truediv__",
    ast.Pow: "__pow__",
    ast.MatMult: "__matmul__",
}
ASPECTS = ("local", "link", "upstream", "reuse")  # the stages of one operation: see scalar_operations.py
SYMBOLS = {"add": "+", "sub": "-", "mul": "*", "div": "/", "pow": "**", "matmul": "@", "neg": "-"}


def operation_of(method: str) -> str:
    """`__truediv__` is div, and `tanh` is tanh."""
    return method.strip("_").replace("truediv", "div")


def compile_program(text: str, inputs: Sequence[str]) -> tuple[list[Instruction], list[str]]:
    """The steps, and a name for every node. The last step is the result."""
    steps: list[Instruction] = []
    names = list(inputs)
    bound = {name: i for i, name in enumerate(inputs)}

    def operand(node: ast.expr) -> Any:
        if not any(isinstance(inner, ast.Name) for inner in ast.walk(node)):
            return [ast.literal_eval(node)]
        match node:
            case ast.Name(name):
                return bound[name]
            case ast.BinOp(left, op, right):
                method, operands = _METHODS[type(op)], [left, right]
            case ast.UnaryOp(ast.USub(), inner):
                method, operands = "__neg__", [inner]
            case ast.Subscript(inner, index):
                method, operands = "__getitem__", [inner, index]
            case ast.Call(ast.Attribute(receiver, method), arguments, []):
                operands = [receiver, *arguments]
            case ast.Call(ast.Name(), [ast.Constant() as number], []):  # `Value(3.0)`: an input that is made only now
                method, operands = "", [number]
            case _:
                raise ValueError(f"a program cannot hold `{ast.unparse(node)}`")
        steps.append([method, *map(operand, operands)])
        names.append(ast.unparse(node))
        return len(names) - 1

    for statement in ast.parse(text).body:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                bound[name] = operand(value)
                names[bound[name]] = name
            case _:
                raise ValueError("a program is a list of assignments")
    return steps, names
