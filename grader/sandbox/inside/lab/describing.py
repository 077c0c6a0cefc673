"""Spots and edits as model/experiment.py has them."""

import ast
import bisect
import re
from typing import Any

from .code import Splice, Spot, Unit
from .edits import Edit

_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
_WORD = re.compile(r"\w+|[-+*/@<>]+")


def spot_described(spot: Spot) -> dict[str, Any]:
    node, unit = spot.node, spot.unit
    return {
        "place": (unit.text.part, node.lineno),
        "last_line": node.end_lineno,
        "offset": spot.id[1],
        "variable": spot.variable[:60],
        "owner": (unit.owner or unit.name)[:60],
        "function": (spot.function.lineno, spot.function.end_lineno),
        "size": len(_WORD.findall(unit.text.of(node))),
        "is_head": hasattr(spot.statement, "body"),
        "is_constant": isinstance(unit.node, ast.Assign),
        "is_after_unread": any(line < node.lineno for line in unit.unread.values()),
    }


def edit_described(unit: Unit, edit: Edit) -> dict[str, Any]:
    text = unit.text

    def line_and_column(offset: int) -> tuple[int, int]:
        line = bisect.bisect_right(text.starts, offset)
        return line, offset - text.starts[line - 1]

    (line, start), (last, end) = map(line_and_column, text.span(edit.shown))
    return {
        "change": edit.change,
        "place": (text.part, line),
        "columns": (start, end) if line == last else None,
        "only_adds": edit.root is not None
        and edit.change not in ("variable", "constant", "operands", "sign")
        and text.of(edit.shown) in edit.splice.text,
        "is_of_name": isinstance(edit.shown, ast.Name) and edit.shown.id in unit.assigned,
        "unread": _more_unread(unit, edit.splice),
        "splice": edit.splice,
        "between": (line_and_column(edit.splice.start), line_and_column(edit.splice.end)),
    }


def _more_unread(unit: Unit, splice: Splice) -> int:
    """How many more variables would never be read. Below 0 if the edit puts one to use."""
    old, new = (_NAME.findall(each) for each in (unit.text.text[splice.start : splice.end], splice.text))
    dropped = {name for name in old if name not in new and unit.reads[name] == old.count(name) and name in unit.bound}
    return len(dropped) - len(unit.unread.keys() & {*new} - {*old})
