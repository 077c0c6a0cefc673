"""The scripts that a notebook writes with `%%writefile`. They are files to import, and no part of the notebook."""

from collections.abc import Iterable, Mapping, Sequence

from .parsing import Parsed
from .script import Cell, Piece
from .selection import IMPORTS, names_in


def written_by(parsed: Mapping[Piece, Parsed]) -> dict[str, list[Cell]]:
    """What each holds in the end, by its path less the `.py`."""
    scripts: dict[str, list[Cell]] = {}
    for piece, each in parsed.items():
        for magic, _, body in each.unrun:
            if magic.module:
                before = scripts.pop(magic.module, [])
                scripts[magic.module] = [*(before if magic.appends else []), (piece, body)]
    return scripts


def holding(answer: Sequence[str], cells: Sequence[Cell], written: Mapping[str, list[Cell]]) -> list[Cell]:
    """The cells of the scripts that define a name of the answer which the notebook's own `cells` do not.

    Students write their answer to a file in order to hand it in.
    """
    missing = {*answer} - _defined(cells) if written else set()
    return [cell for script in written.values() if missing & _defined(script) for cell in script]


def _defined(cells: Iterable[Cell]) -> set[str]:
    statements = (each for _, body in cells for each in body if not isinstance(each, IMPORTS))
    return {name for each in statements for name in names_in(each).binds}
