"""Writes many edits of one piece of code as a single edit with branches, since compiling costs more than running."""

import ast
from collections.abc import Sequence

from .code import Splice, Spot, Text
from .edits import Edit

CHOICE = "__choice__"  # a global that says which of the edits compiled together is to run
NOTED = "__noted__"  # a global that is shown the value of the edited expression


def branch_point(spot: Spot, edit: Edit) -> ast.expr | ast.stmt | None:
    """The expression or statement around the edit that can be replaced by branches, if there is one."""
    if not spot.unit.functions:  # a constant's edit runs once, when it is made
        return None
    if edit.root:
        return edit.root
    start, end = spot.unit.text.span(spot.statement)
    is_within = start <= edit.splice.start and edit.splice.end <= end
    return spot.statement if is_within and spot.can_become_a_block else None


def branched(text: Text, point: ast.expr | ast.stmt, edits: Sequence[Edit]) -> Splice:
    """One splice, in which each of the edits is in force while CHOICE is its position."""
    start, end = text.span(point)
    versions = [
        text.text[start : each.splice.start] + each.splice.text + text.text[each.splice.end : end] for each in edits
    ]
    if isinstance(point, ast.expr):
        return Splice(start, end, f"{NOTED}({_halved(versions, 0)})")
    new_line = "\n" + text.lines[point.lineno - 1][: point.col_offset]
    return Splice(start, end, new_line.join(f"if {CHOICE} == {i}: {each}" for i, each in enumerate(versions)))


def _halved(versions: Sequence[str], first: int) -> str:
    """Chooses by halving, so that an expression in a loop is not slowed by a hundred comparisons."""
    if not (half := len(versions) // 2):
        return f"({versions[0]})"
    low, high = _halved(versions[:half], first), _halved(versions[half:], first + half)
    return f"{low if half == 1 else f'({low})'} if {CHOICE} < {first + half} else {high}"
