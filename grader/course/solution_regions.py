"""Taking the solution out of a script or a notebook, as nbgrader and Otter mark it."""

import json
import re
from typing import Any

_BEGIN = re.compile(r"(\s*)(?:#+|<!--|=+)\s*BEGIN (SOLUTION|HIDDEN TESTS?)\b(.*)", re.I)
_END = re.compile(r"\s*(?:#+|<!--|=+)\s*END (SOLUTION|HIDDEN TESTS?)\b.*", re.I)
_ONE_LINE = re.compile(r"(\s*)(.*?\S)\s*# ?SOLUTION( NO PROMPT)?\s*")
_ASSIGNED = re.compile(r"[\w.,\s()\[\]'\"]+?(?<![=!<>])[-+*/]?=(?!=)|return\b")
_PROMPT = re.compile(r"\s*(\"\"\"|''');?\s*# ?(BEGIN|END) PROMPT\s*")
_CELL_MARK = re.compile(r"\s*#+\s*(BEGIN|END) (SOLUTION|TESTS|QUESTION)\b", re.I)

_GAP = ("# YOUR CODE HERE", "raise NotImplementedError")
_PROSE_GAP = ("YOUR ANSWER HERE",)


def solution_lines(text: str) -> set[int]:
    """The lines that students write, counted from 1. Raises ValueError if the marks do not pair up."""
    lines, found, opened = text.split("\n"), set[int](), None
    for number, line in enumerate(lines, 1):
        if _BEGIN.fullmatch(line):
            if opened:
                raise ValueError(f"line {number}: a region begins inside the one from line {opened}")
            opened = number
        elif _END.fullmatch(line):
            if not opened:
                raise ValueError(f"line {number}: a region ends here, and none has begun")
            found.update(range(opened, number + 1))
            opened = None
        elif _ONE_LINE.fullmatch(line) and not line.lstrip().startswith("#"):
            found.add(number)
    if opened:
        raise ValueError(f"line {opened}: the region that begins here has no END")
    return found


def without_solution(text: str, gap: tuple[str, ...] = _GAP, is_cell: bool = False) -> str:
    hidden, kept, in_region = solution_lines(text), [], False
    for number, line in enumerate(text.split("\n"), 1):
        if number not in hidden:
            kept += [] if _PROMPT.fullmatch(line) else [line]
        elif begin := _BEGIN.fullmatch(line):
            in_region = True
            if begin[2].upper() == "SOLUTION" and "NO PROMPT" not in begin[3].upper():
                # No `raise` at the top level of a script, where it would stop the script from being imported.
                kept += (begin[1] + each for each in (gap if begin[1] or is_cell else gap[:1]))
        elif _END.fullmatch(line):
            in_region = False
        elif not in_region and (marked := _ONE_LINE.fullmatch(line)) and not marked[3]:
            target = _ASSIGNED.match(marked[2])
            is_whole = target and target[0].count("(") == target[0].count(")")
            kept.append(f"{marked[1]}{target[0]} ..." if target and is_whole else f"{marked[1]}...")
    return "\n".join(kept)


def notebook_without_solution(text: str) -> dict[str, Any]:
    """The notebook without its solutions, tests and outputs. Raises ValueError if the marks do not pair up."""
    notebook: dict[str, Any] = json.loads(text)
    cells, inside = [], set[str]()
    for number, cell in enumerate(notebook["cells"], 1):
        source, kind = "".join(cell["source"]), cell["cell_type"]
        if kind == "raw" and (mark := _CELL_MARK.match(source)):  # Otter fences cells with raw ones
            (inside.add if mark[1].upper() == "BEGIN" else inside.discard)(mark[2].upper())
            continue
        if "TESTS" in inside or (kind == "raw" and "ASSIGNMENT CONFIG" in source):
            continue
        gap = _GAP if kind == "code" else _PROSE_GAP
        is_answer = "SOLUTION" in inside or cell.get("metadata", {}).get("nbgrader", {}).get("solution")
        try:
            source = (
                "\n".join(gap)
                if is_answer and not solution_lines(source)
                else without_solution(source, gap, is_cell=True)
            )
        except ValueError as error:
            raise ValueError(f"cell {number}, {error}") from error
        unrun: dict[str, Any] = {"outputs": [], "execution_count": None} if kind == "code" else {}
        cells.append(cell | {"source": source.splitlines(keepends=True)} | unrun)
    metadata = {name: value for name, value in notebook.get("metadata", {}).items() if name != "widgets"}
    return notebook | {"cells": cells, "metadata": metadata}
