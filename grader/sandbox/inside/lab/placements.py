"""Edits of where a statement stands: moved, taken out, or with a missing one added."""

import ast
import re
import textwrap
from collections.abc import Iterator

from .code import Splice, Spot
from .edits import Edit
from .vocabulary import Vocabulary

_ZEROS = re.compile(r"zeros|^\[?0\.?0?\]?( \*|$)")


def _misplaced(spot: Spot) -> str:
    """What it does to the result when this statement runs at the wrong time."""
    statement = spot.statement
    if isinstance(statement, ast.AugAssign) and isinstance(statement.op, ast.Mult | ast.Div):
        return "place-of-scaling"
    if isinstance(statement, ast.Assign) and _ZEROS.search(spot.unit.text.of(statement.value)):
        return "place-of-reset"
    return "place-of-share" if any(isinstance(each, ast.Subscript) for each in spot.targets) else "place"


def placements(spot: Spot) -> Iterator[Edit]:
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
    # Among statements that only define variables, to move or drop one either raises or changes nothing.
    defines = [spot.unit.only_defines(each) for each in block]
    if block == spot.function.body and statement is block[-1] and not isinstance(statement, ast.Return):
        names = (node.id for each in block for node in getattr(each, "targets", ()) if isinstance(node, ast.Name))
        for name in dict.fromkeys(names):
            yield over(statement, statement, f"{lines(statement)}\n{' ' * statement.col_offset}return {name}", "return")
    if not isinstance(statement, ast.Return) and not hasattr(statement, "body") and not defines[at]:
        yield over(
            statement,
            statement,
            " " * statement.col_offset + "pass" + "\n" * lines(statement).count("\n"),
            "extra-line",
        )
    for to in range(at + 1, min(at + 5, len(block))):  # later
        if not isinstance(block[to], ast.Return) and not (defines[at] and defines[to]):
            yield over(statement, block[to], f"{between(block[at + 1], block[to])}\n{lines(statement)}")
    for to in range(max(at - 4, 0), at - 1):  # earlier
        if not (defines[at] and all(defines[to:at])):
            yield over(block[to], statement, f"{lines(statement)}\n{between(block[to], block[at - 1])}")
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


def stores(spot: Spot, words: Vocabulary) -> Iterator[Edit]:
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
            lines += (("restored", f"{item} = {value}") for value in ["0.0", *words.floats[:6], *words.items[:12]])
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
