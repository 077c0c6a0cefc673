"""Edits of a call: another function, axis or argument."""

import ast
import itertools
from collections.abc import Iterable

from .editor import ALIKE, REDUCTIONS, SYMBOLS, Editor, Texts
from .rearranging import other_axes, rearranged, transposed

_PRODUCTS = ("dot", "matmul", "mm", "outer")
_JOINS = ("stack", "concatenate", "cat")
# The kind of change, if one of these calls gets its arguments in another order, or is dropped.
_REORDERED = {"range": "bounds", "where": "condition"}
_DROPPED = {"transpose": "transpose", "swapaxes": "transpose", "t": "transpose", "reversed": "direction"}


def call_changes(editor: Editor, call: ast.Call) -> Texts:
    of, func, numpy = editor.text.of, call.func, editor.words.numpy
    name = getattr(func, "attr", None) or getattr(func, "id", "")
    receiver = (
        func.value
        if isinstance(func, ast.Attribute) and of(func.value).split(".")[0] not in editor.words.modules
        else None
    )
    arguments, keywords = [of(each) for each in call.args], [of(each) for each in call.keywords]
    operands = [editor.of(each) for each in filter(None, [receiver, *call.args]) if not isinstance(each, ast.Starred)]

    def called(arguments: Iterable[str], keywords: Iterable[str] = keywords, name: str = name) -> str:
        owner = f"{editor.of(func.value)}." if isinstance(func, ast.Attribute) else ""
        return f"{owner + name if name else editor.of(func)}({', '.join([*arguments, *keywords])})"

    for change, family in ALIKE:
        yield from (
            (change, called(arguments, name=each)) for each in family.split() if name in family.split() and each != name
        )
    if isinstance(func, ast.Name) or receiver:
        yield from (
            ("function", called(arguments, name=each))
            for each in editor.words.functions_like(name, of(receiver) if receiver else None)
        )
    if name in REDUCTIONS and not (isinstance(func, ast.Name) and len(call.args) > 1):  # `max(a, b)` has no axis
        yield from (("axis", each) for each in operands[:1])
    else:
        yield from ((_DROPPED.get(name, "extra-call"), each) for each in operands[:2])
    yield from ((_REORDERED.get(name, "order"), called(each)) for each in rearranged(arguments))
    for i, keyword in enumerate(call.keywords):
        change = {"axis": "axis", "dim": "axis", "keepdims": "keepdims"}.get(keyword.arg or "", "setting")
        yield change, called(arguments, keywords[:i] + keywords[i + 1 :])
    if name in _PRODUCTS and len(operands) == 2:
        yield from (("transpose", f"{x} @ {y}") for x, y in transposed(*operands))
        yield "operator", f"{operands[0]} * {operands[1]}"
    if name in REDUCTIONS and operands:
        head = [] if receiver else arguments[:1]
        axes = other_axes(editor.words, operands[0])
        rest = [each for each in keywords if not each.startswith(("axis", "dim"))]
        yield from (("axis", called(head, [f"axis={axis}", *rest])) for axis in axes)
        if not any(each.startswith("keepdim") for each in keywords):
            yield "keepdims", called(arguments, [*keywords, "keepdims=True"])
            yield from (("axis", called(head, [f"axis={axis}", *rest, "keepdims=True"])) for axis in axes)
    if name in _JOINS and len(arguments) == 1 and not keywords:
        yield from (("axis", called([*arguments, axis])) for axis in ("1", "-1", *editor.words.axes))
    yield from (("setting", called(arguments, [*keywords, each])) for each in editor.words.switches_of(of(func)))
    if editor.words.of_sort(name):  # a graph's node, made without its operands
        yield from (("operands", called([*arguments[:1], each, *arguments[2:]])) for each in editor.words.groups)
        yield from (("operands", f"{each} * -1") for each in editor.words.of_sort(name))  # a negation that has them
    if name == "append" and operands:
        yield "direction", called(["0", *arguments], name="insert")
    if name == "insert":
        yield "direction", called(arguments[1:], name="append")
    if len(arguments) == 1 and not receiver and name != "len":
        yield from (("function", f"{f}({arguments[0]})") for f in editor.words.activations)
    if name == "range" and 0 < len(arguments) < 3:
        yield "bounds", called(["1", *arguments] if len(arguments) == 1 else arguments[1:])
    if name == "reshape" and operands:
        yield from (("shape", f"{operands[0]}.reshape({each})") for each in editor.words.shapes)
    if name in ("transpose", "swapaxes", "t", "reshape") and operands:
        moves = ["swapaxes(-1, -2)", "T", *(f"transpose({each})" for each in itertools.permutations(range(3)))]
        yield from (("transpose", f"{operands[0]}.{each}") for each in moves)
    if name in ("copy", "array", "ones_like", "ones") and operands:
        yield "start", f"{numpy}.zeros_like({operands[0]})"
    if len(call.args) == 1 and isinstance(inner := call.args[0], ast.BinOp) and (symbol := SYMBOLS.get(type(inner.op))):
        yield "brackets", f"{called([of(inner.left)])} {symbol} {editor.of(inner.right)}"
        yield "brackets", f"{editor.of(inner.left)} {symbol} {called([of(inner.right)])}"
    yield from (
        ("setting", called(arguments, [*keywords, each])) for each in editor.words.settings if each not in keywords
    )
