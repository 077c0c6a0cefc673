"""Where the source defines, assigns and returns things, so that feedback can point at a line."""

import ast
from collections.abc import Iterator, Sequence
from typing import Any

from .selection import FUNCTIONS

MAX_ENTRIES = 600

Entry = tuple[tuple[int, int], str, str, tuple[str, ...], str]


def outline(statements: Sequence[tuple[int, ast.stmt]]) -> list[Entry]:
    """The fields of model.observation.Write. Later entries win: the last definition is the one that counts."""
    entries = [entry for part, statement in statements for entry in _walk([statement], part, (), "")]
    return entries[-MAX_ENTRIES:]


def _walk(body: Sequence[Any], part: int, within: tuple[str, ...], branch: str) -> Iterator[Entry]:
    for node in body:
        place = (part, getattr(node, "lineno", 0))
        if isinstance(node, FUNCTIONS):
            parameters = ",".join(arg.arg for arg in node.args.args)
            yield place, "def", node.name, within, parameters[:100]
            yield from _walk(node.body, part, (*within, node.name)[-4:], "")
        elif isinstance(node, ast.ClassDef):
            yield from _walk(node.body, part, (*within, node.name)[-4:], "")
        elif isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign):
            read = _words(getattr(node.value, "left", None))
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                for each in target.elts if isinstance(target, ast.Tuple) else [target]:
                    adds = isinstance(node, ast.AugAssign) or _words(each) == read
                    yield place, "+=" if adds else "=", _words(each), within, branch
            yield from _items(node.value, part, within)
        elif isinstance(node, ast.Return) and node.value:
            for item in node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]:
                yield (part, item.lineno), "return", getattr(item, "id", ""), within, branch
                yield from _items(item, part, within)
        elif isinstance(node, ast.If):
            yield from _walk(node.body, part, within, f"{branch} {_words(node.test)}"[-100:])
            yield from _walk(node.orelse, part, within, branch)
        elif isinstance(node, ast.Match):
            for case in node.cases:
                yield from _walk(case.body, part, within, _pattern_words(case.pattern))
        elif hasattr(node, "body"):
            yield from _walk([*node.body, *getattr(node, "orelse", [])], part, within, branch)


def _items(table: Any, part: int, within: tuple[str, ...]) -> Iterator[Entry]:
    """An entry that only names a variable is recorded as returning it, which leads on to its assignment."""
    pairs: list[tuple[Any, ast.expr]] = []
    if isinstance(table, ast.Dict):
        pairs = list(zip(table.keys, table.values, strict=True))
    elif isinstance(table, ast.Call) and _words(table.func) == "dict":
        pairs = [(ast.Constant(keyword.arg), keyword.value) for keyword in table.keywords]
    for key, value in pairs:
        if isinstance(value, ast.Name):
            yield (part, value.lineno), "return", value.id, within, "key " + _words(key)
        else:
            yield (part, value.lineno), "=", _words(key), within, ""


def _pattern_words(pattern: ast.pattern) -> str:
    return " ".join(_words(each.value) for each in ast.walk(pattern) if isinstance(each, ast.MatchValue))[:100]


def _words(node: Any) -> str:
    """`grads["W1"]` as "grads W1", `self.grad` as "self grad", `op == "*"` as "op *"."""
    if isinstance(node, ast.Name):
        return node.id[:60]
    if isinstance(node, ast.Attribute):
        return f"{_words(node.value)} {node.attr}"[-60:]
    if isinstance(node, ast.Subscript):
        return f"{_words(node.value)} {_words(node.slice) or '_'}"[-60:]
    if isinstance(node, ast.Compare):
        return f"{_words(node.left)} {_words(node.comparators[0])}"
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return ascii(node.value[:30])[1:-1]
    return ""
