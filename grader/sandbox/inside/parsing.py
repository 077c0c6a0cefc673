"""Parses source as students save it, into syntax trees with the student's own line numbers."""

import ast
import re
import warnings
from functools import lru_cache, partial
from typing import NamedTuple

from . import marimo
from .exports import exported_cells, folded_cell
from .magics import CellMagic, is_python, opened, with_escape, without_commands
from .selection import DEFINITIONS

MAX_REPAIRS = 200
UNPARSED = "__unparsed__"  # a global that holds the errors which stand-in functions raise

_LONG_STRING = re.compile(r"(?s)(\"\"\"|''').*?\1")
_DEF = re.compile(r"(\s*)def +(\w+)")
_FILENAME = re.compile(r"<submission (\d+)>")


class Unrun(NamedTuple):
    """A cell that its magic keeps from running."""

    magic: CellMagic
    text: str
    body: list[ast.stmt]  # empty, unless it is written to a script


class Parsed(NamedTuple):
    body: list[ast.stmt]
    errors: list[SyntaxError]  # of the code that had to be left out
    text: str  # as it was parsed in the end
    unrun: list[Unrun]


def filename(part: int) -> str:
    return f"<submission {part}>"


@lru_cache(1024)
def part_of(name: str | None) -> int | None:
    """None for code that is not the student's."""
    found = _FILENAME.fullmatch(name or "")
    return int(found[1]) if found else None


def parse(text: str, name: str, is_cell: bool, is_shared: bool = False) -> Parsed:
    """Scratch code that does not parse is left out. In a script for one exercise, any other error is raised.

    In a file that several exercises share, an error costs only the function or the statement that holds it.
    """
    parser = _Parser(name, is_shared)
    with warnings.catch_warnings(action="ignore"):
        body, text = parser.cell(text, 0, is_shared) if is_cell else parser.script(text)
    return Parsed(body, parser.errors, text, parser.unrun)


def standing(cell: list[ast.stmt], defined: set[str]) -> list[ast.stmt]:
    """The statements to run. As in a kernel, an earlier definition wins over a broken one. Adds to `defined`."""
    cell = [each for each in cell if not (_stands_in(each) and getattr(each, "name", "") in defined)]
    defined.update(each.name for each in cell if isinstance(each, DEFINITIONS))
    return cell


def is_folded(statement: ast.stmt) -> bool:
    """Whether it was read from a string in the file, and so has a line but no columns."""
    return not statement.end_col_offset


class _Parser:
    """Each method gives statements and their text. `above` is the number of the file's lines before that text."""

    def __init__(self, name: str, is_shared: bool):
        self.name, self.is_shared = name, is_shared
        self.errors: list[SyntaxError] = []
        self.unrun: list[Unrun] = []

    def script(self, text: str) -> tuple[list[ast.stmt], str]:
        cells = exported_cells(text)
        if not cells or is_python("\n".join(cells)):
            return self._code("\n".join(cells) or text, 0, self.is_shared)
        body, texts, defined, above = [], [], set[str](), 0
        for cell in cells:  # an export may not show where each cell ends, so an error costs as little as it can
            statements, parsed = self.cell(cell, above, cuts_out=True)
            body += standing(statements, defined)
            lines = cell.count("\n")
            texts.append(parsed or "\n" * lines)
            above += lines + 1
        return body, "\n".join(texts)

    def cell(self, text: str, above: int, cuts_out: bool) -> tuple[list[ast.stmt], str]:
        text, magic = opened(text)
        body, parsed, known = list[ast.stmt](), "", len(self.errors)
        try:
            if not magic or magic.module:
                body, parsed = self._code(text, above, cuts_out)
        except SyntaxError as error:
            self.errors[known:] = [error]
        except (MemoryError, RecursionError, ValueError):  # the parser's other ways to give up, as on a page of prose
            self.errors[known:] = [SyntaxError("Python cannot read this cell", (self.name, above + 1, None, None))]
        if magic:
            self.unrun.append(Unrun(magic, text, body))
        return [] if magic else body, parsed

    def _code(self, text: str, above: int, cuts_out: bool) -> tuple[list[ast.stmt], str]:
        for repairs in range(MAX_REPAIRS + 1):
            try:
                body = ast.parse("\n" * above + text, self.name).body
                break
            except SyntaxError as error:
                if repairs == MAX_REPAIRS or text == (text := self._repaired(text, error, above, cuts_out)):
                    raise
        return marimo.flattened(body, self._unfolded), text

    def _repaired(self, text: str, error: SyntaxError, above: int, cuts_out: bool) -> str:
        """The text after the first repair that changes anything."""
        if (python := without_commands(text)) != text:
            return python
        lines = text.split("\n")
        at = _index_of(error, lines, above)
        if (command := with_escape(lines[at])) != lines[at]:
            escaped = "\n".join([*lines[:at], command, *lines[at + 1 :]])
            if (python := without_commands(escaped)) != escaped:
                return python
        if "\xa0" in lines[at]:  # the no-break spaces of code that was copied from a web page
            return text.replace("\xa0", " ")
        if isinstance(error, IndentationError) and "\t" in text:
            return text.expandtabs(4)
        if cuts_out and _cut_out(lines, error, above, len(self.errors)):
            self.errors.append(error)
        return "\n".join(lines)

    def _unfolded(self, statement: ast.stmt) -> list[ast.stmt]:
        """The statements of a cell that is written as a string, placed on that string's lines."""
        if not (found := folded_cell(statement)):
            return [statement]
        (text, string), errors, unrun = found, len(self.errors), len(self.unrun)
        body, _ = self.cell(text, string.lineno - 1, self.is_shared)
        within = partial(min, string.end_lineno or string.lineno)
        for error in self.errors[errors:]:
            error.lineno, error.offset, error.end_lineno = within(error.lineno or string.lineno), None, None
        for each in (*body, *(each for cell in self.unrun[unrun:] for each in cell.body)):
            for node in (vars(node) for node in ast.walk(each) if hasattr(node, "lineno")):
                node.update(lineno=within(node["lineno"]), end_lineno=within(node["end_lineno"]))
                node.update(col_offset=0, end_col_offset=0)
        return body


def _index_of(error: SyntaxError, lines: list[str], above: int) -> int:
    return min(max((error.lineno or 1) - above, 1), len(lines)) - 1


def _stands_in(statement: ast.stmt) -> bool:
    """Whether this is a function that takes the place of one which does not parse."""
    match statement:
        case ast.FunctionDef(body=[ast.Raise(ast.Subscript(ast.Subscript(ast.Name(name))))]):
            return name == UNPARSED
    return False


def _cut_out(lines: list[str], error: SyntaxError, above: int, number: int) -> bool:
    """Makes the function around the error raise it, or else empties the top-level block. False if nothing changed."""
    if empty_block := re.search(r"^expected an indented block.* on line (\d+)", error.msg):
        error.lineno, error.offset, error.end_lineno = int(empty_block[1]), None, None  # it names the line after
    at, before = _index_of(error, lines, above), list(lines)
    # The text of a docstring may start in any column.
    code = _LONG_STRING.sub(lambda text: '""' + "\n" * text[0].count("\n") + ")", "\n".join(lines)).split("\n")
    depths = {i: len(line) - len(line.lstrip()) for i, line in enumerate(code) if line.lstrip()[:1] not in "#)]}"}

    def end_of(start: int, depth: int) -> int:
        return next((i for i, each in depths.items() if i > start and each <= depth), len(lines))

    shallowest = depths.get(at, len(lines[at])) + 1
    for start in (i for i in reversed(depths) if i <= at):
        if depths[start] < shallowest and (header := _DEF.match(code[start])) and UNPARSED not in code[start]:
            stand_in = f"{header[0]}(*_, **__): raise {UNPARSED}[{error.filename!r}][{number}]"
            end = end_of(start, depths[start])
            lines[start:end] = [stand_in, *[""] * (end - start - 1)]
            return True
        shallowest = min(shallowest, depths[start])
    first = max((i for i, depth in depths.items() if i <= at and not depth), default=0)
    end = max(end_of(first, 0), at + 1)
    lines[first:end] = [""] * (end - first)
    return lines != before
