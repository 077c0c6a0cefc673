"""The changes to a statement as a whole: how it assigns, and to what."""

import ast
import itertools
import re
from collections.abc import Iterator, Sequence

from .code import Splice, Spot
from .editor import renamed, variables_in
from .edits import Edit
from .placements import placements, stores
from .rearranging import other_indices
from .vocabulary import INT, Vocabulary

_SIGNS: dict[type, str] = {ast.Add: "+=", ast.Sub: "-=", ast.Mult: "*=", ast.Div: "/="}


def statement_edits(spot: Spot, words: Vocabulary) -> Iterator[Edit]:
    if spot.is_first:
        yield from _assignments(spot, words)
        yield from placements(spot)
        yield from stores(spot, words)
    if len(spot.path) == 1 and isinstance(items := getattr(spot.statement, "value", None), ast.Tuple):
        yield from _exchanged_items(spot, items, words)


def paired_edits(spot: Spot, words: Vocabulary) -> Iterator[Edit]:
    """Fixes one mistake in a row and in a column at once: `top, left = i, j` for `i * stride, j * stride`."""
    text, counts = spot.unit.text, words.whole_numbers[:14]
    own = [spot.node] if hasattr(spot.statement, "body") else [spot.statement] * spot.is_first
    for pair, row, column in (found for node in own for each in ast.walk(node) for found in _pairs_in(each)):
        if not all(words.counts(text.of(each)) for each in (row, column)):
            continue
        a, b = text.of(row), text.of(column)
        others = [f"({a}) {sign} {each}, ({b}) {sign} {each}" for each in [*counts, "1"] for sign in "*+-"]
        others += (f"({a}) + {x}, ({b}) + {y}" for x, y in itertools.pairwise(counts))
        for name in (each for each in variables_in(a, words) if each in variables_in(b, words)):
            others += (renamed(f"{a}, {b}", {name: each}) for each in counts if each != name)
        firsts = [re.match(r"[^\W\d]\w*", each) for each in (a, b)]
        if firsts[0] and firsts[1]:
            others += (f"{x}{a[firsts[0].end() :]}, {y}{b[firsts[1].end() :]}" for x, y in itertools.pairwise(counts))
        if any(isinstance(each, ast.Slice) for each in (row, column)):
            others = [each for each in others if not each.startswith(f"({a})")]
        yield from (Edit("index", pair, Splice(text.span(row)[0], text.span(column)[1], each)) for each in others)


def _pairs_in(node: ast.AST) -> Iterator[tuple[ast.expr, ast.expr, ast.expr]]:
    """The node, with the last two items of a tuple or with two neighbouring products among a call's arguments."""
    if isinstance(node, ast.Tuple) and len(node.elts) > 1 and isinstance(node.ctx, ast.Load):
        yield node, node.elts[-2], node.elts[-1]
    elif isinstance(node, ast.Call):
        pairs = itertools.pairwise(node.args)
        yield from ((node, a, b) for a, b in pairs if isinstance(a, ast.BinOp) and isinstance(b, ast.BinOp))


def echoed(spot: Spot, edits: Sequence[Edit]) -> Iterator[Edit]:
    """Each edit of a name, made on the next line as well, or there in reverse: twin lines often share a bug."""
    text, later = spot.unit.text, spot.block[spot.block.index(spot.statement) + 1 :]
    body = getattr(spot.statement, "body", [])
    for twin in [*body[:1], *later[:1]]:
        parts = [each for each in ast.walk(twin) if isinstance(getattr(each, "ctx", None), ast.Load)]
        for edit in (each for each in edits if each.root and each.change in ("variable", "size", "index")):
            (start, end, new), old = edit.splice, text.of(edit.shown)
            for change, before, after in ((edit.change, old, new), ("order", new[1:-1], old)):
                if again := next((each for each in parts if text.of(each) == before), None):
                    second, last = text.span(again)
                    yield Edit(change, edit.shown, Splice(start, last, new + text.text[end:second] + after))


def _exchanged_items(spot: Spot, items: ast.Tuple, words: Vocabulary) -> Iterator[Edit]:
    """The spot is one item of a tuple. It changes places with another, or is left out."""
    text, (own,) = spot.unit.text, spot.path
    texts = [text.of(each) for each in items.elts]
    orders = [texts[:own] + texts[own + 1 :]] if len(texts) > 1 else []
    for other in range(min(len(texts), 12)):
        order = list(texts)
        order[own], order[other] = texts[other], texts[own]
        orders += [order] if order != texts else []
    for order in orders:
        yield Edit(_swapped(words, texts[own]), items, Splice(*text.span(items), f"({', '.join(order)},)"))


def _assignments(spot: Spot, words: Vocabulary) -> Iterator[Edit]:
    text, statement = spot.unit.text, spot.statement

    def whole(change: str, new: str, shown: ast.AST = statement) -> Edit:
        return Edit(change, shown, Splice(*text.span(statement), new))

    if isinstance(statement, ast.If | ast.While) and not statement.orelse:
        start, (old, new) = (
            text.span(statement)[0],
            ("if", "while") if isinstance(statement, ast.If) else ("while", "if"),
        )
        yield Edit("repeat", spot.node, Splice(start, start + len(old), new))
    for branch in (each for each in getattr(statement, "orelse", ()) if text.of(each).startswith("elif")):
        yield Edit("condition", branch.test, Splice(start := text.span(branch)[0], start + 2, ""))
    if isinstance(statement, ast.Assign | ast.AugAssign | ast.Return | ast.Expr) and isinstance(
        spot.function, ast.FunctionDef
    ):
        own = text.of(statement)
        for a, b in itertools.combinations(variables_in(own, words)[:8], 2):
            if words.sorts[a] == words.sorts[b] or isinstance(statement, ast.Return):  # each in the other's place
                yield whole(_swapped(words, a), renamed(own, {a: b, b: a}))
        attributes = dict.fromkeys(name.rpartition(".")[2] for name in words.sorts if "." in name)
        for old in (each for each in attributes if spot.path and own.count(f".{each}") > 1):
            yield from (whole("variable", own.replace(f".{old}", f".{new}")) for new in attributes if new != old)
        if spot.path and isinstance(items := statement.value, ast.Tuple):
            yield from (Edit("operands", items, Splice(*text.span(items), each)) for each in words.groups)
    for target in spot.targets:
        if isinstance(target, ast.Tuple):
            names = [text.of(each) for each in target.elts]
            for i, j in itertools.combinations(range(min(len(names), 8)), 2):
                swapped = [names[j] if k == i else names[i] if k == j else name for k, name in enumerate(names)]
                yield Edit(_swapped(words, names[i]), target, Splice(*text.span(target), f"({', '.join(swapped)})"))
        elif isinstance(target, ast.Subscript):
            for index in other_indices(text, target.slice, words):
                yield Edit("index", target, Splice(*text.span(target), f"{text.of(target.value)}[{index}]"))
        if isinstance(target, ast.Attribute):
            owners = words.like(text.of(target.value))
            yield from (Edit("variable", target, Splice(*text.span(target.value), each)) for each in owners)
            others = (f"{text.of(target.value)}.{each}" for each in words.attributes if each != target.attr)
            yield from (Edit("variable", target, Splice(*text.span(target), each)) for each in others)
        if not isinstance(target, ast.Name | ast.Tuple) or isinstance(statement, ast.AugAssign):
            for other in filter(_can_be_assigned, words.like(text.of(target))):
                yield Edit("variable", target, Splice(*text.span(target), other))
    if isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call):
        given = (each.id for each in call.args if isinstance(each, ast.Name))
        yield from (whole("unused-result", f"{name} = {text.of(call)}") for name in given)
    elif isinstance(statement, ast.Expr):
        yield whole("uncalled", f"{text.of(statement)}()")
    if not isinstance(statement, ast.Assign | ast.AugAssign) or len(spot.targets) != 1:
        return
    name, value = text.of(spot.targets[0]), f"({text.of(statement.value)})"
    if spot.unit.only_defines(statement):  # there is no earlier value to build on
        return
    if isinstance(statement, ast.Assign):
        yield whole("accumulate", f"{name} = {name} + {value}")
        yield whole("accumulate", f"{name} = {name} - {value}")
        yield whole("alias", f"{name}[...] = {value}")
        if words.sorts.get(name) == "bool":
            yield whole("verdicts", f"{name} = {name} and {value}")
    elif sign := _SIGNS.get(type(statement.op)):
        for other in {"+=": ("-=", "*="), "-=": ("+=",), "*=": ("/=", "+="), "/=": ("*=",)}[sign]:
            yield whole("sign" if {sign, other} == {"+=", "-="} else "operator", f"{name} {other} {value}")
        yield whole("overwrite", f"{name} = {value}")
        yield whole("alias", f"{name} = {name} {sign[0]} {value}")
        if isinstance(place := statement.target, ast.Subscript) and sign == "+=":
            index = f"{words.numpy}.s_[{text.of(place.slice)}]"
            yield whole("repeats", f"{words.numpy}.add.at({text.of(place.value)}, {index}, {value})")


def _swapped(words: Vocabulary, name: str) -> str:
    return "index" if words.sorts.get(name) == INT or words.gives_indices else "order"


def _can_be_assigned(text: str) -> bool:
    return "(" not in text and ".shape" not in text and not text.endswith((".size", ".ndim"))
