"""Edits that add a factor, a term or a call, or write a part anew."""

import ast
import itertools
from typing import Any

from .editor import Editor, Texts, renamed, variables_in
from .rearranging import exchanged
from .vocabulary import FLOAT, INT

_SLOPES = ("({0} > 0)", "(1 - {0} ** 2)", "{0} * (1 - {0})")  # of ReLU, tanh and the sigmoid
# The softmax's derivative, as a product with the upstream and as a matrix.
_SOFTMAX, _JACOBIAN = "{0} * ({1} - ({1} * {0}).sum(-1, keepdims=True))", "{1}.diag({0}) - {1}.outer({0}, {0})"


def recounted(editor: Editor, node: ast.expr) -> Texts:
    own = editor.of(node)
    yield from (("", f"{own} {each}") for each in ("+ 1", "- 1", "* 2", "// 2"))
    yield from (("", f"{own} {symbol} {each}") for each in editor.words.whole_numbers for symbol in "*+-")
    if isinstance(node, ast.Name):
        yield "", f"{editor.words.numpy}.argsort({own})"
    if node is editor.root and editor.words.result == INT and isinstance(editor.spot.node, ast.Assign):
        yield from (("", f"{a}.size // {b}.size") for a, b in itertools.permutations(editor.words.arrays[:5], 2))


def with_unread(editor: Editor, node: ast.expr, parent: Any) -> Texts:
    """Edits that use a variable which the function never reads."""
    own, words = editor.of(node), editor.words
    for name in words.unread:
        if isinstance(node, ast.Name | ast.Subscript | ast.Constant):
            yield "variable", name
        is_whole = node is editor.root or isinstance(parent, ast.Call)
        if is_whole and is_numbers(editor, node, parent) and node not in editor.counts:
            yield from (("term", f"{own} {symbol} {name}") for symbol in "+-")
            yield from (("factor", f"{own} {symbol} {name}") for symbol in "*/")
        if is_whole and words.sorts[name] == FLOAT and isinstance(node, ast.Call):  # `eps`, for `x.std()`
            yield "term", f"({own} ** 2 + {name}) ** 0.5"
        if node is editor.root and isinstance(words.result, tuple) and isinstance(words.sorts[name], tuple):
            yield from (("term", f"{own} + {name} / {each}") for each in words.whole_numbers[:3])


def is_numbers(editor: Editor, node: ast.expr, parent: Any) -> bool:
    """Whether it is worth adding to. Within a product, adding to the whole does for all of its factors."""
    if editor.is_test or isinstance(node, ast.Tuple | ast.List | ast.Dict) or isinstance(parent, ast.keyword):
        return False
    if (
        isinstance(parent, ast.Attribute | ast.Subscript)
        and isinstance(node, ast.Name)
        and node.id not in editor.words.arrays
    ):
        return False
    return not isinstance(editor.spot.statement, ast.For) and not isinstance(getattr(node, "value", None), str | bool)


def extended(editor: Editor, node: ast.expr, parent: Any) -> Texts:
    own, words = editor.of(node), editor.words
    in_product = isinstance(getattr(parent, "op", None), ast.Mult | ast.Div | ast.USub)
    in_sum = isinstance(getattr(parent, "op", None), ast.Add | ast.Sub)
    arrays = words.fitting_result if node is editor.root else words.arrays
    if not in_product:
        yield from (("scale", f"{own} {symbol} {each}") for each in words.scales for symbol in "*/")
        yield from (
            ("scale" if each in words.floats else "factor", f"{own} {symbol} {each}")
            for each in [*arrays, *words.floats]
            for symbol in "*/"
        )
        yield from (("slope", f"{own} * {form.format(each)}") for each in [*arrays, *words.floats] for form in _SLOPES)
        yield from (("slope", f"{own} * {f}({each})") for f in words.unary_functions for each in words.arrays)
        if isinstance(node, ast.BinOp) and isinstance(node.left, ast.BinOp) and isinstance(node.op, ast.Mult):
            rest = editor.of(node.left.left)  # in `dh * a * (1 - a)`, two factors are one derivative
            yield from (("formula", f"{rest} * {form.format(each)}") for each in arrays for form in _SLOPES)
        lists = (f"{each}[-1]" for each in words.of_sort("list"))  # the last layer's
        yield from (("slope", f"{own} * {f}({each})") for each in lists for f in words.unary_functions)
    if node is editor.root:
        for name in variables_in(own, words, least=2):
            counts = words.whole_numbers if name in words.whole_numbers else ()
            yield from (("index", renamed(own, {name: f"({name} * {each})"})) for each in counts)
    if words.sorts.get(editor.text.of(node)) == FLOAT:
        yield from (("call", f"{own} ** {each}") for each in words.whole_numbers)
    if not in_sum and not isinstance(node, ast.Constant):
        terms = ["1", *words.floats, *arrays]
        counts = words.whole_numbers if words.counts(own) else ()
        kind = "index" if words.result == "list" else "term"  # a count that is put in a list says where
        yield from ((kind, f"{own} {symbol} {each}") for each in counts for symbol in "+-")
        yield from (("term", f"{own} {symbol} {each}") for each in terms for symbol in "+-")
    if node is editor.root:
        products = (f"{a} * {b}" for a in words.floats for b in words.like_result)
        yield from (("scale" if f"+ {each}" in own else "term", f"{own} + {each}") for each in products)
        yield from (("term", f"{own} + {each}.T") for each in words.arrays)
        yield from (("term", f"{own} + {each}") for each in words.items[:24])
        yield from (("shape", f"{words.numpy}.reshape({own}, {each})") for each in words.shapes)
        yield from (("formula", each) for each in ("1", *(f"-{each}" for each in words.like_result)))
        yield from (("direction", f"{own}[::-1]"), ("start", f"0 * {own}"))
        yield from (("order", each) for each in exchanged(editor, node))
        matrices = (each for each in words.arrays if len(words.sorts[each]) == 2)
        yield from (("factor", f"{own} @ {each}{flip}") for each in matrices for flip in ("", ".T"))
    if node is editor.root or isinstance(node, ast.Compare):
        axes = ("0", "-1", "(-2, -1)", *words.axes)
        yield from (("scale", f"{own} / {own}.sum({axis}, keepdims=True)") for axis in axes)
    if not isinstance(node, ast.Constant):
        yield from (("call", f"{words.numpy}.{f}({own})") for f in ("sqrt", "exp", "log", "tanh"))
        yield from (("call", form.format(own)) for form in ("{} ** 2", "abs({})", "1 - {}", "1 / {}"))
        yield from (("call", f"{f}({own})") for f in words.unary_functions)
        yield from (("sign", f"-{own}"), ("transpose", f"{own}.T"))
        yield from (("axis", f"{own}.{f}({axis})") for f in ("sum", "mean") for axis in ("", "0", "-1, keepdims=True"))
        yield from (("keepdims", f"{own}[{each}]") for each in (":, None", "..., None", "None"))


def other_items(editor: Editor, node: ast.Subscript) -> Texts:
    """Another sequence and another index at once; or something else on a loop's first step."""
    yield from (("variable", each) for each in editor.words.items)
    if isinstance(node.slice, ast.BinOp) and isinstance(counter := node.slice.left, ast.Name):
        yield from (("index", f"{editor.of(node)} if {counter.id} else {each}") for each in editor.words.arrays)


def rewritten(editor: Editor, node: ast.expr, own: str) -> Texts:
    words = editor.words
    values = [*words.arrays, *words.floats]
    yield from (("variable", each) for each in values if each not in words.like(own))
    if not isinstance(node, ast.Name | ast.Constant):
        yield from (
            ("formula", form.format(each)) for each in values for form in (*_SLOPES, "{} ** 2", "(1 - {})", "1 / {}")
        )
    if node is editor.root:
        used = [name for name in variables_in(own, words) if name in values]
        yield from (("formula", f"{a} * {form.format(b)}") for a in used for b in values for form in (*_SLOPES, "{}"))
        yield from (("term", _SOFTMAX.format(a, b)) for a, b in itertools.permutations(used, 2))
        yield from (("term", _JACOBIAN.format(each, words.numpy)) for each in used)
        yield from (
            ("term", f"{editor.of(node)} {s} {a} * {b}")
            for a, b in itertools.combinations(values[:14], 2)
            for s in "+-"
        )
        yield from (("index", f"{words.numpy}.argsort({each})") for each in words.of_sort("tuple"))
        yield from (("formula", f"{each}.{f}(0)") for each in words.arrays for f in ("sum", "mean"))
        for name in (each for each in used if each in words.arrays):
            yield from (("term", f"({own}) + ({renamed(own, {name: each})})") for each in words.arrays)
        yield from (
            ("axis", f"{f}({editor.of(node)}, {a}.shape)") for f in words.binary_functions for a in words.arrays
        )
