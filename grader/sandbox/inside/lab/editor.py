"""The expression that is being edited, and the words of Python and numpy that the edits know."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from .code import Spot
from .vocabulary import INT, Vocabulary

Texts = Iterator[tuple[str, str]]  # the kind of change, and the new text

SYMBOLS: dict[type, str] = {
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
REDUCTIONS = ("sum", "mean", "max", "min", "var", "std", "argmax", "argmin", "amax", "any", "all", "norm")
ALIKE = [
    ("reduction", "sum mean"),
    *(("operator", each) for each in ("add sub mul div", "add subtract multiply divide")),
    *(("function", each) for each in ("sum max", "max min", "maximum minimum", "argmax argmin", "var std", "any all")),
    *(("function", each) for each in ("exp log", "log log2 log10 log1p", "sin cos", "tan tanh", "sqrt square abs")),
    *(("function", each) for each in ("repeat tile", "dot outer multiply", "reshape transpose", "append extend")),
    *(("start", each) for each in ("zeros ones", "zeros empty", "zeros_like ones_like", "zeros_like empty_like")),
    *(
        ("function", each)
        for each in ("rand randn", "random normal standard_normal", "keys values", "isclose allclose")
    ),
]

_VARIABLE = re.compile(r"(?<![\w.])(?:self\.)?[^\W\d]\w*\b(?!=[^=])")  # but no keyword of a call


class Editor:
    def __init__(self, spot: Spot, words: Vocabulary, root: ast.expr):
        self.spot, self.words, self.root, self.text = spot, words, root, spot.unit.text
        self.counts = _counting(
            root, root is not spot.node and root is not getattr(spot.node, "value", None), words, spot
        )
        self.is_test = root is getattr(spot.statement, "test", None)

    def of(self, node: ast.AST) -> str:
        text = self.text.of(node)
        return text if isinstance(node, ast.Name | ast.Call | ast.Subscript) and "\n" not in text else f"({text})"

    def with_(self, node: ast.expr, changes: Mapping[ast.expr, str]) -> str:
        """The node's text, with new text for some of its parts."""
        (start, end), text = self.text.span(node), self.text.text
        for inner in sorted(changes, key=self.text.span, reverse=True):
            first, last = self.text.span(inner)
            text, end = f"{text[:first]}({changes[inner]}){text[last:]}", end + len(changes[inner]) + 2 - (last - first)
        return text[start:end]


def renamed(text: str, names: Mapping[str, str]) -> str:
    """With something else for each use of some variables."""
    return _VARIABLE.sub(lambda found: names.get(found[0], found[0]), text)


def variables_in(text: str, words: Vocabulary, least: int = 1) -> list[str]:
    """Those that the text uses at least so many times."""
    counts = Counter(_VARIABLE.findall(text))
    return [name for name, count in counts.items() if count >= least and name in words.sorts]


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
            *REDUCTIONS,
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
