"""The changes to a statement as a whole: how it assigns, to what, and where it stands."""

import ast
import itertools
import re
import textwrap
from collections.abc import Iterator

from .code import Splice, Spot
from .edits import Edit
from .rearranging import other_indices, rearranged
from .vocabulary import Vocabulary

_SIGNS: dict[type, str] = {ast.Add: "+=", ast.Sub: "-=", ast.Mult: "*=", ast.Div: "/="}


def statement_edits(spot: Spot, words: Vocabulary) -> Iterator[Edit]:
    if spot.is_first:
        yield from _assignments(spot, words)
        yield from _placements(spot)
        yield from _stores(spot, words)


def paired_edits(spot: Spot, words: Vocabulary) -> Iterator[Edit]:
    """The same slip in a row and in a column: `top, left = i, j` for `i * stride, j * stride`."""
    text, counts = spot.unit.text, words.whole_numbers[:14]
    own = [spot.node] if hasattr(spot.statement, "body") else [spot.statement] * spot.is_first
    for pair in (each for node in own for each in ast.walk(node) if isinstance(each, ast.Tuple) and len(each.elts) > 1):
        *_, row, column = pair.elts
        is_stored = isinstance(pair.ctx, ast.Store)
        if is_stored or not all(words.counts(text.of(each)) for each in (row, column)):
            continue
        a, b = text.of(row), text.of(column)
        others = [f"({a}) {sign} {each}, ({b}) {sign} {each}" for each in [*counts, "1"] for sign in "*+-"]
        others += (f"({a}) + {x}, ({b}) + {y}" for x, y in itertools.pairwise(counts))
        for name in (each for each in counts if all(re.search(rf"\b{re.escape(each)}\b", x) for x in (a, b))):
            others += (re.sub(rf"\b{re.escape(name)}\b", each, f"{a}, {b}") for each in counts if each != name)
        firsts = [re.match(r"[^\W\d]\w*", each) for each in (a, b)]
        if firsts[0] and firsts[1]:
            others += (f"{x}{a[firsts[0].end() :]}, {y}{b[firsts[1].end() :]}" for x, y in itertools.pairwise(counts))
        if any(isinstance(each, ast.Slice) for each in (row, column)):
            others = [each for each in others if not each.startswith(f"({a})")]
        yield from (Edit("index", pair, Splice(text.span(row)[0], text.span(column)[1], each)) for each in others)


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
        used = dict.fromkeys(each.id for each in ast.walk(statement) if isinstance(each, ast.Name))
        for a, b in itertools.combinations([each for each in used if each in words.sorts][:8], 2):
            if words.sorts[a] == words.sorts[b] or isinstance(statement, ast.Return):  # each in the other's place
                parts = re.split(rf"(?<![\w.])({a}|{b})\b", own)
                yield whole("order", "".join({a: b, b: a}.get(each, each) for each in parts))
        attributes = dict.fromkeys(name.rpartition(".")[2] for name in words.sorts if "." in name)
        for old in (each for each in attributes if spot.path and own.count(f".{each}") > 1):
            yield from (whole("variable", own.replace(f".{old}", f".{new}")) for new in attributes if new != old)
        if spot.path and isinstance(items := statement.value, ast.Tuple):
            for order in rearranged([text.of(each) for each in items.elts]):
                yield Edit("order", items, Splice(*text.span(items), f"({', '.join(order)},)"))
    for target in spot.targets:
        if isinstance(target, ast.Tuple):
            names = [text.of(each) for each in target.elts]
            for i, j in itertools.combinations(range(min(len(names), 8)), 2):
                swapped = [names[j] if k == i else names[i] if k == j else name for k, name in enumerate(names)]
                yield Edit("order", target, Splice(*text.span(target), f"({', '.join(swapped)})"))
        elif isinstance(target, ast.Subscript):
            for index in other_indices(text, target.slice, words):
                yield Edit("index", target, Splice(*text.span(target), f"{text.of(target.value)}[{index}]"))
        if isinstance(target, ast.Attribute):
            owners = words.like(text.of(target.value))
            yield from (Edit("variable", target, Splice(*text.span(target.value), each)) for each in owners)
        if not isinstance(target, ast.Name | ast.Tuple) or isinstance(statement, ast.AugAssign):
            for other in filter(_can_be_assigned, words.like(text.of(target))):
                yield Edit("variable", target, Splice(*text.span(target), other))
    if not isinstance(statement, ast.Assign | ast.AugAssign) or len(spot.targets) != 1:
        return
    name, value = text.of(spot.targets[0]), f"({text.of(statement.value)})"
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


def _can_be_assigned(text: str) -> bool:
    return "(" not in text and ".shape" not in text and not text.endswith((".size", ".ndim"))


def _misplaced(spot: Spot) -> str:
    """What it does to the result when this statement runs at the wrong time."""
    statement = spot.statement
    if isinstance(statement, ast.AugAssign) and isinstance(statement.op, ast.Mult | ast.Div):
        return "place-of-scaling"
    if isinstance(statement, ast.Assign) and re.search(
        r"zeros|^\[?0\.?0?\]?( \*|$)", spot.unit.text.of(statement.value)
    ):
        return "place-of-reset"
    return "place-of-share" if any(isinstance(each, ast.Subscript) for each in spot.targets) else "place"


def _placements(spot: Spot) -> Iterator[Edit]:
    text, statement, block = spot.unit.text, spot.statement, list(spot.block)
    if (
        not isinstance(spot.function, ast.FunctionDef)
        or text.lines[statement.lineno - 1][: statement.col_offset].strip()
    ):
        return  # it shares its line

    def lines(node: ast.stmt, indent: int | None = None) -> str:
        own = "\n".join(text.lines[node.lineno - 1 : node.end_lineno])
        return own if indent is None else textwrap.indent(textwrap.dedent(own), " " * indent)

    def over(first: ast.stmt, last: ast.stmt, new: str, change: str = _misplaced(spot)) -> Edit:
        shown = spot.node if hasattr(statement, "body") else statement
        return Edit(change, shown, Splice(text.starts[first.lineno - 1], text.starts[last.end_lineno or 0] - 1, new))

    def between(first: ast.stmt, last: ast.stmt) -> str:
        return "\n".join(text.lines[first.lineno - 1 : last.end_lineno])

    at = block.index(statement)
    if block == spot.function.body and statement is block[-1] and not isinstance(statement, ast.Return):
        names = (node.id for each in block for node in getattr(each, "targets", ()) if isinstance(node, ast.Name))
        for name in dict.fromkeys(names):
            yield over(statement, statement, f"{lines(statement)}\n{' ' * statement.col_offset}return {name}", "return")
    if not isinstance(statement, ast.Return) and not hasattr(statement, "body"):
        yield over(
            statement,
            statement,
            " " * statement.col_offset + "pass" + "\n" * lines(statement).count("\n"),
            "extra-line",
        )
    for other in block[at + 1 : at + 5]:  # later
        if not isinstance(other, ast.Return):
            yield over(statement, other, f"{between(block[at + 1], other)}\n{lines(statement)}")
    for other in block[max(at - 4, 0) : max(at - 1, 0)]:  # earlier
        yield over(other, statement, f"{lines(statement)}\n{between(other, block[at - 1])}")
    for step in (-1, 1):  # into the block before it, or after it
        if 0 <= at + step < len(block) and (body := getattr(other := block[at + step], "body", None)):
            moved, is_inline = lines(statement, body[0].col_offset), body[0].lineno == other.lineno
            if step < 0 and not is_inline:
                yield over(statement, statement, moved)
            elif not is_inline and not isinstance(other, ast.FunctionDef):
                head = "\n".join(text.lines[other.lineno - 1 : body[0].lineno - 1])
                rest = "\n".join(text.lines[body[0].lineno - 1 : other.end_lineno])
                yield from (
                    over(statement, other, new) for new in (f"{head}\n{moved}\n{rest}", f"{head}\n{rest}\n{moved}")
                )
    if (guard := spot.guard) and len(block) > 1:  # out of its block
        outer, moved = guard.statement, lines(statement, guard.statement.col_offset)
        kept = [
            *text.lines[outer.lineno - 1 : statement.lineno - 1],
            *text.lines[statement.end_lineno : outer.end_lineno],
        ]
        yield from (over(outer, outer, "\n".join(new)) for new in ([*kept, moved], [moved, *kept]))


def _stores(spot: Spot, words: Vocabulary) -> Iterator[Edit]:
    """A line that is missing after this one: a node marked as seen, a state saved, or a nudge taken back."""
    text, statement = spot.unit.text, spot.statement
    if not isinstance(spot.function, ast.FunctionDef) or isinstance(statement, ast.Return):
        return
    lines = []
    for test in (each for each in ast.walk(spot.node) if isinstance(each, ast.Compare)):
        if words.sorts.get(group := text.of(test.comparators[0])) == "set" and f"{group}.add" not in text.of(
            spot.unit.node
        ):
            lines.append(("seen", f"{group}.add({text.of(test.left)})"))
    for name in (text.of(each) for each in spot.targets if isinstance(each, ast.Name)):
        lines += (
            ("saved", f"{table}[{key!r}] = {name}")
            for table in words.of_sort("dict")[:2]
            for key in filter(str.isidentifier, words.strings)
        )
    if spot.guard and statement is spot.block[-1]:
        changed = (target for each in spot.block for target in getattr(each, "targets", ()))
        for item in dict.fromkeys(text.of(each) for each in changed if isinstance(each, ast.Subscript)):
            lines += (("restored", f"{item} = {value}") for value in ["0.0", *words.floats, *words.items][:12])
    end = text.starts[statement.end_lineno or 0] - 1
    for change, line in lines:
        # The line goes first in a block that it belongs in, and otherwise after the statement.
        body = getattr(statement, "body", None)
        if body and isinstance(getattr(spot.node, "ops", [None])[0], ast.NotIn):
            start = text.span(body[0])[0]
            yield Edit(change, spot.node, Splice(start, start, f"{line}; "))
        elif body:
            yield Edit(change, spot.node, Splice(end, end, f"\n{' ' * statement.col_offset}{line}"))
        else:
            stop = text.span(statement)[1]
            yield Edit(change, statement, Splice(stop, stop, f"; {line}"))
