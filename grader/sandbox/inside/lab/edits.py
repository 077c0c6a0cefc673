"""The small changes that might repair a spot. Each undoes a slip that learners make.

They come in tiers. 1: change what is there. 2: add a factor, term or call to the whole. 3: add one to a
part. 4: write a part anew.
"""

import ast
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from .code import Splice, Spot
from .vocabulary import FLOAT, INT, Vocabulary

Texts = Iterator[tuple[str, str]]  # the kind of change, and the new text

_SYMBOLS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.MatMult: "@",
    ast.Pow: "**",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.BitAnd: "&",
    ast.BitOr: "|",
}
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
_REDUCTIONS = ("sum", "mean", "max", "min", "var", "std", "argmax", "argmin", "amax", "any", "all", "norm")
_ALIKE = [
    ("reduction", "sum mean"),
    *(("function", each) for each in ("sum max", "max min", "maximum minimum", "argmax argmin", "var std", "any all")),
    *(("function", each) for each in ("exp log", "log log2 log10 log1p", "sin cos", "tan tanh", "sqrt square abs")),
    *(("function", each) for each in ("repeat tile", "dot outer multiply", "reshape transpose", "append extend")),
    *(("start", each) for each in ("zeros ones", "zeros empty", "zeros_like ones_like", "zeros_like empty_like")),
    *(
        ("function", each)
        for each in ("rand randn", "random normal standard_normal", "keys values", "isclose allclose")
    ),
]
_PRODUCTS = ("dot", "matmul", "mm", "outer")
_SLOPES = ("({0} > 0)", "(1 - {0} ** 2)", "{0} * (1 - {0})")  # of ReLU, tanh and the sigmoid


class Edit(NamedTuple):
    change: str  # see grader/locating/changes.py
    shown: Any  # the node to point at
    splice: Splice
    root: ast.expr | None = None  # a whole expression around it, if it leaves the statement's frame as it is


def edits_of(spot: Spot, words: Vocabulary, tier: int) -> Iterator[Edit]:
    text = spot.unit.text
    for root in _roots(spot):
        editor = _Editor(spot, words, root)
        for node, parent in _walk(root, None):
            own = text.of(node)
            for change, new in editor.changes(node, parent, tier):
                # Bracketed, so that it binds as the old text did; and on as many lines, so that later ones stay put.
                padded = f"({new}{chr(10) * (own.count(chr(10)) - new.count(chr(10)))})"
                yield Edit(change, node, Splice(*text.span(node), padded), root)


def _roots(spot: Spot) -> list[ast.expr]:
    """The expressions that a spot evaluates, those in its targets' brackets included."""
    value = spot.node if isinstance(spot.node, ast.expr) else getattr(spot.node, "value", None)
    found = [value] if value else []
    for target in spot.targets if spot.is_first else ():
        for index in (each.slice for each in ast.walk(target) if isinstance(each, ast.Subscript)):
            for item in index.elts if isinstance(index, ast.Tuple) else [index]:
                found += filter(None, [item.lower, item.upper, item.step]) if isinstance(item, ast.Slice) else [item]
    return [each for each in found if not isinstance(each, ast.Starred)]


def _walk(node: Any, parent: Any) -> Iterator[tuple[ast.expr, Any]]:
    """Each expression that another could stand for, with its parent."""
    if isinstance(node, ast.JoinedStr | ast.Lambda) or isinstance(getattr(node, "ctx", None), ast.Store):
        return
    is_index = isinstance(node, ast.Tuple) and isinstance(parent, ast.Subscript) and node is parent.slice
    is_method = isinstance(parent, ast.Call) and node is parent.func
    if isinstance(node, ast.expr) and not isinstance(node, ast.Slice | ast.Starred) and not is_index and not is_method:
        yield node, parent
    for child in ast.iter_child_nodes(node):
        yield from _walk(child, node)


class _Editor:
    def __init__(self, spot: Spot, words: Vocabulary, root: ast.expr):
        self.spot, self.words, self.root, self.text = spot, words, root, spot.unit.text
        self.counts = _counting(
            root, root is not spot.node and root is not getattr(spot.node, "value", None), words, spot
        )
        self.is_test = root is getattr(spot.statement, "test", None)

    def changes(self, node: ast.expr, parent: Any, tier: int) -> Texts:
        if (own := self.text.of(node)) in self.words.modules:
            return
        role = self.counts.get(node)
        found: Texts
        if tier == 1:
            found = itertools.chain(self._altered(node, parent), self._other_values(node, own, role))
        elif role:
            found = self._recounted(node) if tier == 2 else iter(())
        elif self._is_numbers(node, parent) and tier in (2 if node is self.root else 3, 4):
            found = self._extended(node, parent) if tier < 4 else self._rewritten(node, own)
        else:
            return
        for change, new in found:
            if new != own:
                yield role or ("condition" if self.is_test and change != "variable" else change), new

    def of(self, node: ast.AST) -> str:
        text = self.text.of(node)
        return text if isinstance(node, ast.Name | ast.Call | ast.Subscript) and "\n" not in text else f"({text})"

    def _altered(self, node: ast.expr, parent: Any) -> Texts:
        of = self.of
        match node:
            case ast.BinOp(left, op, right) if type(op) in _SYMBOLS:
                yield from self._arithmetic(left, _SYMBOLS[type(op)], right)
            case ast.UnaryOp(op, operand):
                yield "sign" if isinstance(op, ast.USub) else "condition", of(operand)
                if isinstance(op, ast.Not):
                    yield "condition", f"{of(operand)} is None"
            case ast.Compare(left, [_], [right]):
                between = self.text.text[self.text.span(left)[1] : self.text.span(right)[0]].strip("() \n")
                for family in (each.split("|" if "|" in each else " ") for each in _COMPARISONS):
                    yield from (
                        ("condition", f"{of(left)} {s} {of(right)}")
                        for s in family
                        if between in family and s != between
                    )
                yield "condition", f"abs({of(left)}) {between} {of(right)}"
            case ast.BoolOp(op, values):
                yield "condition", (" or " if isinstance(op, ast.And) else " and ").join(map(of, values))
                yield from (("condition", of(each)) for each in values)
            case ast.IfExp(test, body, orelse):
                yield from (
                    ("condition", each)
                    for each in (f"{of(orelse)} if {of(test)} else {of(body)}", of(body), of(orelse))
                )
            case ast.Constant(value):
                yield from self._constants(value, parent)
            case ast.Attribute(value, "T" | "mT"):
                yield from (("transpose", each) for each in (of(value), f"{of(value)}.swapaxes(-1, -2)"))
            case ast.Attribute(value, "size"):
                yield "size", f"len({of(value)})"
                yield from (("size", f"{each}.size // {of(node)}") for each in self.words.arrays)
                yield from (("size", f"{of(node)} // {each}.size") for each in self.words.arrays)
            case ast.Attribute(value, name) if self.text.of(value) in self.words.modules:  # in a table of functions
                alike = (each for _, family in _ALIKE if name in family.split() for each in family.split())
                yield from (("function", f"{of(value)}.{each}") for each in alike)
            case ast.Subscript(value, index):
                yield "index", of(value)
                yield from (("index", f"{of(value)}[{each}]") for each in other_indices(self.text, index, self.words))
            case ast.Tuple(items) | ast.List(items):
                for changed in rearranged([self.text.of(each) for each in items]):
                    yield "order", ("[{}]" if isinstance(node, ast.List) else "({},)").format(", ".join(changed))
            case ast.Call():
                yield from self._calls(node)
        if node is self.root:
            yield from self._whole(node)
            yield from self._throughout(node)

    def _whole(self, node: ast.expr) -> Texts:
        whole = self.of(node)
        if isinstance(self.spot.statement, ast.For):
            yield "direction", f"list({whole})[::-1]"
            keys = [key for name in self.words.of_sort("dict") for key in self.words.keys_of(name)]
            initials = dict.fromkeys(key[0] for key in keys)
            yield from (("bounds", f"[key for key in {whole} if key[0] == {each!r}]") for each in initials)
            yield from (("bounds", each) for sort in ("dict", "list", "tuple") for each in self.words.of_sort(sort))
        elif self.is_test:
            yield from (("condition", each) for each in (f"not {whole}", f"{whole} is not None", "True", "False"))
        elif node not in self.counts:
            yield from (("sign", f"-{whole}"), ("transpose", f"{whole}.T"), ("alias", f"{whole}.copy()"))
            yield from (("direction", f"{whole}[::-1]"), ("start", f"0 * {whole}"))

    def _throughout(self, node: ast.expr) -> Texts:
        """A slip that is made wherever one variable is used."""
        for name, rewrite in _uses(self.text.of(node), self.words, least=2):
            yield from (("variable", rewrite(each)) for each in self.words.like(name))
            if name in self.words.arrays or name in self.words.floats:
                yield from (("call", rewrite(f"{f}({name})")) for f in self.words.unary_functions)

    def _arithmetic(self, left: ast.expr, symbol: str, right: ast.expr) -> Texts:
        a, b, is_sum = self.of(left), self.of(right), symbol in "+-"
        for other in _OTHER_SYMBOLS[symbol].split():
            yield "sign" if is_sum and other in "+-" else "operator", f"{a} {other} {b}"
        if symbol in ("-", "/", "**") or self.words.result in ("tuple", "list"):
            yield "sign" if is_sum else "order", f"{b} {symbol} {a}"
        if symbol == "@":
            yield from (("transpose", f"{x} @ {y}") for x, y in _transposed(a, b))
        for kept, dropped in ((a, right), (f"-{b}" if symbol == "-" else b, left)):
            is_scale = isinstance(dropped, ast.Constant) or self.words.is_number(self.text.of(dropped))
            yield "extra-term" if is_sum else "scale" if is_scale and symbol != "**" else "extra-factor", kept
        if isinstance(left, ast.BinOp) and (inner := _SYMBOLS.get(type(left.op))):
            yield "brackets", f"{self.of(left.left)} {inner} ({self.of(left.right)} {symbol} {b})"
            yield "brackets", f"({self.of(left.left)} {symbol} {b}) {inner} {self.of(left.right)}"
        if isinstance(right, ast.BinOp) and (inner := _SYMBOLS.get(type(right.op))):
            yield "brackets", f"({a} {symbol} {self.of(right.left)}) {inner} {self.of(right.right)}"
        for call, outside in ((left, f"{{}} {symbol} {b}"), (right, f"{a} {symbol} {{}}")):
            if isinstance(call, ast.Call) and call.args:  # sqrt(var) + eps
                yield (
                    "brackets",
                    self._with(call, {call.args[0]: outside.format(self.of(call.args[0])) if "{" not in a + b else a}),
                )

    def _constants(self, value: Any, parent: Any) -> Texts:
        if isinstance(value, bool):
            yield "keepdims" if getattr(parent, "arg", "") in ("keepdims", "keepdim") else "setting", str(not value)
        elif isinstance(value, int):
            yield from (
                ("constant", str(each)) for each in dict.fromkeys((value + 1, value - 1, -value, 0, 1, 2, -1, -2))
            )
        elif isinstance(value, float):
            others = (
                2 * value,
                value / 2,
                value + 1,
                value - 1,
                -value,
                0.0,
                1.0,
                1 - value,
                *((1e-5, 1e-7) if abs(value) < 0.2 else ()),
            )
            yield from (("constant", repr(each)) for each in dict.fromkeys(others))
        elif isinstance(value, str) and "->" in value:
            yield from (("transpose", repr(each)) for each in _other_einsums(value))
        elif isinstance(value, str):
            yield from (("variable", repr(each)) for each in self.words.strings if each != value)

    def _calls(self, call: ast.Call) -> Texts:
        of, func, numpy = self.text.of, call.func, self.words.numpy
        name = getattr(func, "attr", None) or getattr(func, "id", "")
        receiver = (
            func.value
            if isinstance(func, ast.Attribute) and of(func.value).split(".")[0] not in self.words.modules
            else None
        )
        arguments, keywords = [of(each) for each in call.args], [of(each) for each in call.keywords]
        operands = [self.of(each) for each in filter(None, [receiver, *call.args]) if not isinstance(each, ast.Starred)]

        def called(arguments: Iterable[str], keywords: Iterable[str] = keywords, name: str = name) -> str:
            owner = f"{self.of(func.value)}." if isinstance(func, ast.Attribute) else ""
            return f"{owner + name if name else self.of(func)}({', '.join([*arguments, *keywords])})"

        for change, family in _ALIKE:
            yield from (
                (change, called(arguments, name=each))
                for each in family.split()
                if name in family.split() and each != name
            )
        if isinstance(func, ast.Name) or receiver:
            yield from (
                ("function", called(arguments, name=each))
                for each in self.words.functions_like(name, of(receiver) if receiver else None)
            )
        is_moving = name in ("transpose", "swapaxes", "t")
        bare = (
            "transpose"
            if is_moving
            else "axis"
            if name in _REDUCTIONS
            else "direction"
            if name == "reversed"
            else "extra-call"
        )
        yield from ((bare, each) for each in operands[: 2 if name not in _REDUCTIONS else 1])
        yield from (("bounds" if name == "range" else "order", called(each)) for each in rearranged(arguments))
        for i, keyword in enumerate(call.keywords):
            change = {"axis": "axis", "dim": "axis", "keepdims": "keepdims"}.get(keyword.arg or "", "setting")
            yield change, called(arguments, keywords[:i] + keywords[i + 1 :])
        if name in _PRODUCTS and len(operands) == 2:
            yield from (("transpose", f"{x} @ {y}") for x, y in _transposed(*operands))
            yield "operator", f"{operands[0]} * {operands[1]}"
        if name in _REDUCTIONS and operands:
            head = [] if receiver else arguments[:1]
            axes = [
                "None",
                "0",
                "1",
                "-1",
                "(0, 1)",
                "(0, 2, 3)",
                f"tuple(range({operands[0]}.ndim - 1))",
                *self.words.axes,
            ]
            rest = [each for each in keywords if not each.startswith(("axis", "dim"))]
            yield from (("axis", called(head, [f"axis={axis}", *rest])) for axis in axes)
            if not any(each.startswith("keepdim") for each in keywords):
                yield "keepdims", called(arguments, [*keywords, "keepdims=True"])
                yield from (("axis", called(head, [f"axis={axis}", *rest, "keepdims=True"])) for axis in axes)
        if kin := self.words.of_sort(name):  # a graph's node, made without its operands
            for group in (f"({', '.join(each)},)" for n in (1, 2) for each in itertools.combinations(kin[:4], n)):
                yield "operands", called([*arguments[:1], group, *arguments[2:]])
        if name == "append" and operands:
            yield "direction", called(["0", *arguments], name="insert")
        if name == "insert":
            yield "direction", called(arguments[1:], name="append")
        if len(arguments) == 1 and not receiver and name != "len":
            yield from (
                ("function", f"{f}({arguments[0]})")
                for f in (f"{numpy}.tanh", f"{numpy}.exp", *self.words.unary_functions)
            )
        if name == "len" and operands:
            yield from (("size", f"{operands[0]}.{each}") for each in ("size", "shape[-1]", "shape[1]"))
        if name == "range" and 0 < len(arguments) < 3:
            yield "bounds", called(["1", *arguments] if len(arguments) == 1 else arguments[1:])
        if name == "reshape":
            yield from (("shape", f"{operands[0]}.reshape({each}.shape)") for each in self.words.arrays)
        if name in ("copy", "array", "ones_like", "ones") and operands:
            yield "start", f"{numpy}.zeros_like({operands[0]})"
        if (
            len(call.args) == 1
            and isinstance(inner := call.args[0], ast.BinOp)
            and (symbol := _SYMBOLS.get(type(inner.op)))
        ):
            yield "brackets", f"{called([of(inner.left)])} {symbol} {self.of(inner.right)}"
        yield from (
            ("setting", called(arguments, [*keywords, each])) for each in self.words.keywords if each not in keywords
        )

    def _other_values(self, node: ast.expr, own: str, role: str | None) -> Texts:
        """Another variable of the same sort; or, for a worked-out value, any of the statement's own shape."""
        words = self.words
        if own in words.sorts:
            others = words.like(own)
        elif role or isinstance(node, ast.Constant):
            others = (
                words.of_sort(INT)
                if role
                else words.numbers
                if type(getattr(node, "value", None)) in (int, float)
                else []
            )
        elif isinstance(node, ast.Name):  # a comprehension's variable, or a global
            others = words.loose_names
        else:
            others = words.like_result if node is self.root or isinstance(node, ast.Subscript | ast.Call) else []
        yield from (("variable", each) for each in others)

    def _recounted(self, node: ast.expr) -> Texts:
        own = self.of(node)
        yield from (("", f"{own} {each}") for each in ("+ 1", "- 1", "* 2", "// 2"))
        yield from (("", f"{own} {symbol} {each}") for each in self.words.whole_numbers for symbol in "*+-")
        if isinstance(node, ast.Name):
            yield "", f"{self.words.numpy}.argsort({own})"
        if node is self.root and self.words.result == INT and isinstance(self.spot.node, ast.Assign):
            yield from (("", f"{a}.size // {b}.size") for a, b in itertools.permutations(self.words.arrays[:5], 2))

    def _is_numbers(self, node: ast.expr, parent: Any) -> bool:
        """Whether it is worth adding to. Within a product, adding to the whole does for all of its factors."""
        if self.is_test or isinstance(node, ast.Tuple | ast.List | ast.Dict) or isinstance(parent, ast.keyword):
            return False
        if (
            isinstance(parent, ast.Attribute | ast.Subscript)
            and isinstance(node, ast.Name)
            and node.id not in self.words.arrays
        ):
            return False
        return not isinstance(self.spot.statement, ast.For) and not isinstance(getattr(node, "value", None), str | bool)

    def _extended(self, node: ast.expr, parent: Any) -> Texts:
        own, words = self.of(node), self.words
        in_product = isinstance(getattr(parent, "op", None), ast.Mult | ast.Div | ast.USub)
        in_sum = isinstance(getattr(parent, "op", None), ast.Add | ast.Sub)
        arrays = words.fitting_result if node is self.root else words.arrays
        if not in_product:
            yield from (("scale", f"{own} {symbol} {each}") for each in words.scales for symbol in "*/")
            yield from (
                ("scale" if each in words.floats else "factor", f"{own} {symbol} {each}")
                for each in [*arrays, *words.floats]
                for symbol in "*/"
            )
            yield from (
                ("slope", f"{own} * {form.format(each)}") for each in [*arrays, *words.floats] for form in _SLOPES
            )
            yield from (("slope", f"{own} * {f}({each})") for f in words.unary_functions for each in words.arrays)
            if isinstance(node, ast.BinOp) and isinstance(node.left, ast.BinOp) and isinstance(node.op, ast.Mult):
                rest = self.of(node.left.left)  # in `dh * a * (1 - a)`, two factors are one derivative
                yield from (("formula", f"{rest} * {form.format(each)}") for each in arrays for form in _SLOPES)
            lists = (f"{each}[-1]" for each in words.of_sort("list"))  # the last layer's
            yield from (("slope", f"{own} * {f}({each})") for each in lists for f in words.unary_functions)
        if words.sorts.get(self.text.of(node)) == FLOAT:
            yield from (("call", f"{own} ** {each}") for each in words.whole_numbers)
        if not in_sum and not isinstance(node, ast.Constant):
            yield from (("term", f"{own} {symbol} {each}") for each in ["1", *words.floats, *arrays] for symbol in "+-")
        if node is self.root:
            yield from (("term", f"{own} + {a} * {b}") for a in words.floats for b in words.like_result)
            yield from (("term", f"{own} + {each}.T") for each in words.arrays)
            yield from (("scale", f"{own} / {own}.sum({axis}, keepdims=True)") for axis in ("0", "-1", "(-2, -1)"))
        if not isinstance(node, ast.Constant):
            yield from (("call", f"{words.numpy}.{f}({own})") for f in ("sqrt", "exp", "log", "tanh"))
            yield from (("call", form.format(own)) for form in ("{} ** 2", "abs({})", "1 - {}", "1 / {}"))
            yield from (("call", f"{f}({own})") for f in words.unary_functions)
            yield from (("sign", f"-{own}"), ("transpose", f"{own}.T"))
            yield from (
                ("axis", f"{own}.{f}({axis})") for f in ("sum", "mean") for axis in ("", "0", "-1, keepdims=True")
            )
            yield from (("keepdims", f"{own}[{each}]") for each in (":, None", "..., None", "None"))

    def _rewritten(self, node: ast.expr, own: str) -> Texts:
        words = self.words
        values = [*words.arrays, *words.floats]
        yield from (("variable", each) for each in values if each not in words.like(own))
        if isinstance(node, ast.Subscript):  # the first step of a loop is special
            counters = [each.id for each in ast.walk(node.slice) if isinstance(each, ast.Name)]
            yield from (("index", f"{own} if {counter} else {each}") for counter in counters for each in words.arrays)
        if not isinstance(node, ast.Name | ast.Constant):
            yield from (
                ("formula", form.format(each))
                for each in values
                for form in (*_SLOPES, "{} ** 2", "(1 - {})", "1 / {}")
            )
        if node is self.root:
            yield from (
                ("term", f"{self.of(node)} {s} {a} * {b}")
                for a, b in itertools.combinations(values[:14], 2)
                for s in "+-"
            )
            yield from (("index", f"{words.numpy}.argsort({each})") for each in words.of_sort("tuple"))
            for rewrite in (rewrite for name, rewrite in _uses(own, words, least=1) if name in words.arrays):
                yield from (("term", f"({own}) + ({rewrite(each)})") for each in words.arrays)
            yield from (
                ("axis", f"{f}({self.of(node)}, {a}.shape)") for f in words.binary_functions for a in words.arrays
            )

    def _with(self, node: ast.expr, changes: Mapping[ast.expr, str]) -> str:
        (start, end), ((inner, new),) = self.text.span(node), changes.items()
        return (
            f"{self.text.text[start : self.text.span(inner)[0]]}({new}){self.text.text[self.text.span(inner)[1] : end]}"
        )


def _uses(text: str, words: Vocabulary, least: int) -> Iterator[tuple[str, Callable[[str], str]]]:
    """Each variable that the text uses so many times, with a function that puts something else in all those places."""
    for name in words.sorts:
        if text.count(name) >= least and len(rest := re.split(rf"(?<![\w.]){re.escape(name)}(?![\w=])", text)) > least:
            yield name, lambda other, rest=rest: other.join(rest)  # type: ignore[misc]


def _counting(root: ast.expr, is_index: bool, words: Vocabulary, spot: Spot) -> dict[ast.AST, str]:
    """The parts of an expression that are an index, an axis, a loop's bound or a size, each with which."""
    found: dict[ast.AST, str] = {}

    def mark(node: ast.AST, role: str) -> None:
        found.update(dict.fromkeys(ast.walk(node), role))

    if is_index or words.result == INT:
        mark(root, "index" if is_index else "size")
    for node in ast.walk(root):
        name = getattr(getattr(node, "func", None), "attr", None) or getattr(getattr(node, "func", None), "id", "")
        if isinstance(node, ast.Subscript) and getattr(node.value, "attr", "") == "shape":
            mark(node.slice, found.get(node, "size"))
        elif isinstance(node, ast.Subscript) and not isinstance(getattr(node.slice, "value", None), str):
            mark(node.slice, "index")
        elif isinstance(node, ast.keyword) and node.arg in ("axis", "dim", "axes"):
            mark(node.value, "axis")
        elif isinstance(node, ast.Call) and name in (
            "range",
            "reshape",
            "transpose",
            "swapaxes",
            "expand_dims",
            *_REDUCTIONS,
        ):
            is_method = isinstance(node.func, ast.Attribute) and spot.unit.text.of(node.func.value) not in words.modules
            role = {"range": "bounds", "reshape": "shape", "transpose": "transpose", "swapaxes": "transpose"}.get(
                name, "axis"
            )
            for argument in (
                node.args[0 if is_method or name == "range" else 1 :]
                if isinstance(node.func, ast.Attribute) or name == "range"
                else ()
            ):
                mark(argument, role)
    return found


def other_indices(text: Any, index: ast.expr, words: Vocabulary) -> Iterator[str]:
    """What might stand between the brackets: the same in another order, a slice opened up, or an index for a `:`."""
    items = index.elts if isinstance(index, ast.Tuple) else [index]
    texts = [text.of(each) for each in items]
    yield from map(", ".join, rearranged(texts))
    for i, item in enumerate(items):
        others = [":"]
        if isinstance(item, ast.Slice):
            low, high = (text.of(each) if each else "" for each in (item.lower, item.upper))
            others += [f"{low}:", f":{high}", "1:", ":-1", "::-1", *words.indices]
            if low and high.startswith("-"):  # `pad:-pad` is empty when pad is 0
                others.append(f"{low}:({high} or None)")
        yield from (", ".join([*texts[:i], each, *texts[i + 1 :]]) for each in others if each != texts[i])
    if sum(isinstance(each, ast.Slice) for each in items) > 1:  # the same slip on every axis
        yield ", ".join(
            f"{text.of(e.lower)}:({text.of(e.upper)} or None)"
            if isinstance(e, ast.Slice) and e.lower and e.upper
            else t
            for e, t in zip(items, texts, strict=True)
        )
        yield ", ".join(":" if isinstance(e, ast.Slice) and e.step else t for e, t in zip(items, texts, strict=True))


def rearranged(items: list[str]) -> Iterator[list[str]]:
    """With two of them swapped, or one left out."""
    for i, j in itertools.combinations(range(min(len(items), 6)), 2):
        swapped = list(items)
        swapped[i], swapped[j] = items[j], items[i]
        yield swapped
    yield from (items[:i] + items[i + 1 :] for i in range(len(items)) if 1 < len(items) < 5)


def _transposed(a: str, b: str) -> Iterator[tuple[str, str]]:
    for x, y in ((a, b), (b, a)):
        yield from itertools.product((x, f"{x}.swapaxes(-1, -2)"), (y, f"{y}.swapaxes(-1, -2)"))


def _other_einsums(formula: str) -> Iterator[str]:
    """With two letters of one operand swapped, or one letter for another."""
    letters = [i for i, each in enumerate(formula) if each.isalpha()]
    for i, j in itertools.combinations(letters, 2):
        if formula[i:j].isalpha():
            yield formula[:i] + formula[j] + formula[i + 1 : j] + formula[i] + formula[j + 1 :]
    yield from (
        formula[:i] + each + formula[i + 1 :] for i in letters for each in sorted({formula[j] for j in letters})
    )
