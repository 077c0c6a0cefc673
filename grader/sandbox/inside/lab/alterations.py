"""Edits that change what is there: an operator, a constant, a variable or an index."""

import ast
from typing import Any

import numpy as np

from .call_edits import call_changes
from .editor import ALIKE, SYMBOLS, Editor, Texts, renamed, variables_in
from .rearranging import other_axes, other_einsums, other_indices, rearranged, rebracketed, transposed
from .vocabulary import FLOAT, INT, Sort

_OTHER_SYMBOLS = {
    "+": "- *",
    "-": "+ /",
    "*": "/ + @ ** -",
    "/": "* - //",
    "@": "*",
    "**": "*",
    "//": "/ % *",
    "%": "//",
    "&": "|",
    "|": "&",
}
_COMPARISONS = ("< <= > >= == !=", "in|not in", "is|is not")


def altered(editor: Editor, node: ast.expr, parent: Any) -> Texts:
    of = editor.of
    match node:
        case ast.BinOp(left, op, right) if type(op) in SYMBOLS:
            yield from _arithmetic(editor, left, SYMBOLS[type(op)], right)
            yield from (("brackets", each) for each in rebracketed(editor, left, SYMBOLS[type(op)], right))
        case ast.UnaryOp(op, operand):
            yield "sign" if isinstance(op, ast.USub) else "condition", of(operand)
            if isinstance(op, ast.Not):
                yield "condition", f"{of(operand)} is None"
        case ast.Compare(left, [_], [right]):
            between = editor.text.text[editor.text.span(left)[1] : editor.text.span(right)[0]].strip("() \n")
            for family in (each.split("|" if "|" in each else " ") for each in _COMPARISONS):
                yield from (
                    ("condition", f"{of(left)} {s} {of(right)}") for s in family if between in family and s != between
                )
            yield "extra-call", of(left)
        case ast.BoolOp(op, values):
            yield "condition", (" or " if isinstance(op, ast.And) else " and ").join(map(of, values))
            yield from (("condition", of(each)) for each in values)
        case ast.IfExp(test, body, orelse):
            yield from (
                ("condition", each) for each in (f"{of(orelse)} if {of(test)} else {of(body)}", of(body), of(orelse))
            )
        case ast.Constant(value):
            yield from _constants(editor, value, parent)
        case ast.Attribute(value, "T" | "mT"):
            yield from (("transpose", each) for each in (of(value), f"{of(value)}.swapaxes(-1, -2)"))
        case ast.Attribute(value, "shape"):
            yield from (("variable", f"{each}.shape") for each in editor.words.arrays)
        case ast.Attribute(value, "size"):
            yield from (("size", f"{each}.size // {of(node)}") for each in editor.words.arrays)
            yield from (("size", f"{of(node)} // {each}.size") for each in editor.words.arrays)
        case ast.Attribute(value, name) if editor.text.of(value) in editor.words.modules:  # in a table of functions
            alike = (each for _, family in ALIKE if name in family.split() for each in family.split())
            yield from (("function", f"{of(value)}.{each}") for each in alike)
            if isinstance(getattr(editor.words.outer[editor.text.of(value)], name, None), np.ufunc):
                yield from (("function", each) for each in editor.words.activations)
        case ast.Name(name) if name in editor.words.unary_functions:  # one that is passed on
            yield from (("function", each) for each in editor.words.activations)
        case ast.Attribute(value) if editor.text.of(value) != "self":
            yield "variable", of(value)
        case ast.Subscript(value, index):
            yield from (("index", of(value)), ("picked", f"{of(value)}.sum(0)"))
            yield from (("index", f"{of(value)}[{each}]") for each in other_indices(editor.text, index, editor.words))
        case ast.Tuple(items) | ast.List(items):
            for changed in rearranged([editor.text.of(each) for each in items]):
                yield "order", ("[{}]" if isinstance(node, ast.List) else "({},)").format(", ".join(changed))
        case ast.ListComp(item, [outer, inner]) if not outer.ifs + inner.ifs:
            loops = (f"for {of(each.target)} in {of(each.iter)}" for each in (inner, outer))
            yield "direction", f"[{of(item)} {' '.join(loops)}]"
        case ast.Call():
            yield from call_changes(editor, node)
    if isinstance(parent, ast.Compare) and editor.words.sorts.get(editor.text.of(node)) == INT:  # `i` for `y[i]`
        yield from (("index", f"{each}[{of(node)}]") for each in editor.words.vectors)
    elif isinstance(parent, ast.Compare) and node is parent.left:
        yield "call", f"abs({of(node)})"
    if not isinstance(node, ast.Name) and editor.words.is_size(editor.text.of(node)):
        yield from (("size", each) for each in editor.words.sizes_of(node))
    if node is editor.root:
        yield from _whole(editor, node)
        yield from _throughout(editor, node)


def other_values(editor: Editor, node: ast.expr, parent: Any) -> Texts:
    """Another variable of the same sort; or, for a worked-out value, any of the statement's own shape."""
    words, own, role = editor.words, editor.text.of(node), editor.counts.get(node)
    if getattr(getattr(parent, "func", None), "id", "") == "len":
        others = [*words.arrays, *words.of_sort("list")]
    elif own in words.sorts:
        others = [*words.like(own), *(words.stored_items if own in words.arrays else ())]
    elif role and not (isinstance(node, ast.Constant) and node is editor.root and role == "size"):
        others = list(dict.fromkeys([*words.of_sort(INT), *(n for n in words.loose_names if n not in words.sorts)]))
    elif isinstance(node, ast.Constant):
        others = [*words.numbers, *(words.arrays if node is editor.root else ())]
        others = others if type(node.value) in (int, float) else []
    elif isinstance(node, ast.Name):  # a comprehension's variable, or a global
        others = words.loose_names
    else:
        others = words.like_result if node is editor.root or isinstance(node, ast.Subscript | ast.Call) else []
    yield from (("variable", each) for each in others)
    if isinstance(node, ast.Tuple | ast.List | ast.ListComp) or words.sorts.get(own) in ("tuple", "list"):
        yield from (("operands", each) for each in words.groups)


def _whole(editor: Editor, node: ast.expr) -> Texts:
    whole = editor.of(node)
    if isinstance(editor.spot.statement, ast.For):
        yield "direction", f"list({whole})[::-1]"
        keys = [key for name in editor.words.of_sort("dict") for key in editor.words.keys_of(name)]
        initials = dict.fromkeys(key[0] for key in keys)
        yield from (("items", f"[key for key in {whole} if key[0] == {each!r}]") for each in initials)
        yield from (("items", each) for sort in ("dict", "list", "tuple") for each in editor.words.of_sort(sort))
    elif editor.is_test:
        yield from (("condition", each) for each in (f"not {whole}", f"{whole} is not None", "True", "False"))
    elif node not in editor.counts:
        yield from _by_result(editor.words.result, node, whole)


def _by_result(result: Sort | None, node: ast.expr, whole: str) -> Texts:
    """The edits that suit this sort of value. With no result, because the spot raised, any of them may."""
    is_array, is_sequence = isinstance(result, tuple), result in ("list", "tuple")
    if not is_sequence:
        yield "sign", f"-{whole}"
    if result is None or (is_array and len(result) > 1):
        yield "transpose", f"{whole}.T"
    if result != INT and not isinstance(node, ast.BinOp | ast.UnaryOp):  # those make a new value
        yield "alias", f"{whole}.copy()"
    if result is None or is_sequence:
        yield "direction", f"{whole}[::-1]"
    if result in (None, FLOAT):
        yield "call", f"abs({whole})"
    if result == "list":
        yield "transpose", f"[list(row) for row in zip(*{whole})]"


def _throughout(editor: Editor, node: ast.expr) -> Texts:
    """Edits every use of one variable at once, for a mistake that is repeated at each."""
    text = editor.text.of(node)
    attributes = dict.fromkeys(name.rpartition(".")[2] for name in editor.words.sorts if "." in name)
    for old in (each for each in attributes if text.count(f".{each}") > 1):
        yield from (("variable", text.replace(f".{old}", f".{new}")) for new in attributes)
    for name in variables_in(text, editor.words, least=2):
        yield from (("variable", renamed(text, {name: each})) for each in editor.words.like(name))
        if name in editor.words.arrays or name in editor.words.floats:
            yield from (("call", renamed(text, {name: f"{f}({name})"})) for f in editor.words.unary_functions)


def _arithmetic(editor: Editor, left: ast.expr, symbol: str, right: ast.expr) -> Texts:
    a, b, is_sum = editor.of(left), editor.of(right), symbol in "+-"
    for other in _OTHER_SYMBOLS[symbol].split():
        yield "sign" if is_sum and other in "+-" else "operator", f"{a} {other} {b}"
    if symbol in ("-", "/", "**") or editor.words.result in ("tuple", "list"):
        yield "sign" if is_sum else "order", f"{b} {symbol} {a}"
    if symbol == "-":  # `1 - p` for `p`
        yield "extra-term", b
    if symbol == "@":
        yield from (("transpose", f"{x} @ {y}") for x, y in transposed(a, b))
        yield "transpose", f"{editor.words.numpy}.outer({a}, {b})"
    for kept, dropped in ((a, right), (f"-{b}" if symbol == "-" else b, left)):
        is_scale = isinstance(dropped, ast.Constant) or editor.words.is_number(editor.text.of(dropped))
        yield "extra-term" if is_sum else "scale" if is_scale and symbol != "**" else "extra-factor", kept


def _constants(editor: Editor, value: Any, parent: Any) -> Texts:
    if value == 0 and not isinstance(value, bool) and isinstance(parent, ast.Tuple | None):
        yield "running-maximum", "float('-inf')"
    if parent is None and f"axis={editor.spot.variable}" in editor.words.all_keywords:
        yield from (("axis", each) for each in other_axes(editor.words, *editor.words.arrays[:1]))
    if isinstance(value, bool):
        yield "keepdims" if getattr(parent, "arg", "") in ("keepdims", "keepdim") else "setting", str(not value)
    elif isinstance(value, int):
        yield from (("constant", str(each)) for each in dict.fromkeys((value + 1, value - 1, -value, 0, 1, 2, -1, -2)))
    elif isinstance(value, float):
        numbers = [2 * value, value / 2, value + 1, value - 1, -value, 0.0, 1.0, 1 - value]
        numbers += [1e-5, 1e-7] if abs(value) < 0.2 else []
        yield from (("constant", repr(each)) for each in dict.fromkeys(numbers))
    elif isinstance(value, str) and "->" in value:
        yield from (("transpose", repr(each)) for each in other_einsums(value))
    elif isinstance(value, str):
        others = (*editor.words.strings, *("+-*/" if len(value) == 1 else ""))
        yield from (("variable", repr(each)) for each in dict.fromkeys(others) if each != value)
