"""One file, run a statement at a time, so that a statement which fails costs only the names that it binds."""

import __future__

import ast
import contextlib
import itertools
import re
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import FrameType
from typing import Any, NamedTuple

from .parsing import UNPARSED, Parsed, is_folded, standing
from .prints import may_print_lazily, with_lazy_prints
from .selection import DEFINITIONS, IMPORTS, names_in, select

MAX_NOTES = 5
LEAST_PATIENCE = 0.01  # seconds, for each doubtful statement


class Piece(NamedTuple):
    """A whole file, or one cell."""

    name: str  # as tracebacks give it
    cell: int | None
    text: str


Cell = tuple[Piece, list[ast.stmt]]


class _TookTooLong(BaseException):
    """Ends a doubtful statement. It is not an Exception, which the student's code might catch."""


class Patience:
    """The processor time that a job spends on doubtful statements. One of them may be an endless demo."""

    def __init__(self, seconds: float):
        self.left = seconds

    @contextlib.contextmanager
    def bounded(self) -> Iterator[None]:
        started, previous = time.process_time(), sys.gettrace()
        deadline, lines = started + max(self.left / 2, LEAST_PATIENCE), 0

        def watch(frame: FrameType, event: str, arg: object) -> Any:
            nonlocal lines
            if (lines := lines + 1) % 16 == 0 and time.process_time() > deadline:
                raise _TookTooLong
            return watch if frame.f_code.co_filename.startswith(("<submission", "<provided")) else None

        sys.settrace(watch)
        try:
            yield
        finally:
            sys.settrace(previous)
            self.left -= time.process_time() - started


class Script:
    def __init__(self, parsed: Mapping[Piece, Parsed], cells: Sequence[Cell], file: str = ""):
        """It runs the `cells`, from the `parsed` pieces. `file` names it in notes; the answer's needs no name."""
        self.file, self.parsed = file, parsed
        self.statements: list[tuple[Piece, ast.stmt]] = []
        self.unparsed = [(piece, error) for piece, each in parsed.items() for error in each.errors]
        self.failures: dict[str, BaseException] = {}  # why a name is not bound; "*" for a star import
        self.notes: list[str] = []
        self.scope: dict[str, Any] = {}
        self.ran: list[tuple[Piece, ast.stmt]] = []  # less those whose text cannot be traced or edited
        self.defined: set[str] = set()
        for piece, body in cells:
            for statement in standing(body, self.defined):
                self.statements += [(piece, each) for each in _one_import_each(statement)]
        self.extra = {i for i, (_, statement) in enumerate(self.statements) if not _is_declaration(statement)}

    def choose(self, wanted: Sequence[str], can_import: Callable[[str], bool]) -> tuple[set[int], set[int]]:
        """Of the statements that do more than define or import: the doubtful ones, and those to leave out."""
        if all(_only_names_a_value(self.statements[i][1]) for i in self.extra):
            return set(), set()
        needed, doubtful = select([statement for _, statement in self.statements], wanted, can_import)
        return self.extra & doubtful, self.extra - needed - doubtful

    def run(
        self,
        scope: dict[str, Any],
        doubtful: set[int],
        left_out: set[int],
        patience: Patience,
        cause: Callable[[BaseException], BaseException],
    ) -> None:
        self.failures, self.notes, self.scope = {}, [], scope
        self.ran = [each for i, each in enumerate(self.statements) if i not in left_out and not is_folded(each[1])]
        scope[UNPARSED] = {piece.name: each.errors for piece, each in self.parsed.items()}
        # Annotations stay unevaluated: one that names torch is no use of torch.
        flags = __future__.annotations.compiler_flag
        printing = {piece for piece in self.parsed if may_print_lazily(piece.text)}
        for i, (piece, statement) in enumerate(self.statements):
            if i in left_out:
                continue
            try:
                lazy = with_lazy_prints(statement) if piece in printing else statement
                code = compile(ast.Module([lazy], []), piece.name, "exec", flags, True)
                with patience.bounded() if i in doubtful else contextlib.nullcontext():
                    exec(code, scope)
            except _TookTooLong:
                if i not in doubtful:  # the bound is that of a statement which imports this file
                    raise
                self._note(f"Stopped {self.at(piece, statement.lineno)}, which ran for long and looks like a demo.")
            except BaseException as error:
                if isinstance(error, MemoryError) and i not in doubtful:
                    raise
                self.failures.update(dict.fromkeys(names_in(statement).binds, cause(error)))
                if not isinstance(statement, IMPORTS) and i not in doubtful:
                    at = self.at(piece, statement.lineno)
                    self._note(f"Passed over {at}, which raised {type(cause(error)).__name__}.")

    def run_as_main(self, scope: dict[str, Any]) -> None:
        """As Python runs a file: nothing is left out, and the first error ends it."""
        if self.unparsed:
            raise self.unparsed[0][1]
        scope["__name__"] = "__main__"
        for piece, statement in self.statements:
            flags = __future__.annotations.compiler_flag
            exec(compile(ast.Module([with_lazy_prints(statement)], []), piece.name, "exec", flags, True), scope)

    def why_unbound(self, name: str) -> BaseException | None:
        defining = (e for piece, e in reversed(self.unparsed) if _was_lost(name, piece, e.lineno or 1))
        return self.failures.get(name) or next(defining, None)

    def hidden_by(self, name: str) -> str | None:
        """Describes the cell magic that keeps a name's definition from running, if there is one."""
        for piece, parsed in self.parsed.items():
            for magic, text, _ in parsed.unrun:
                if _defines(text, name):
                    cell = f"cell {piece.cell}" if piece.cell else "its cell"
                    return f"{cell} starts with `%%{magic.name}`, so the notebook keeps nothing that it defines"
        return None

    def at(self, piece: Piece, line: int) -> str:
        place = f"line {line}" if piece.cell is None else f"cell {piece.cell}, line {line}"
        return f"{self.file}, {place}" if self.file else place

    def spans(self, positions: set[int]) -> str:
        """These statements in words: "lines 8-9, 12", or "some or all of cells 2, 5"."""
        if cells := sorted({self.statements[i][0].cell or 0 for i in positions} - {0}):
            return "some or all of cell" + _listed([str(cell) for cell in cells])
        spans: list[tuple[int, int]] = []
        in_file = sorted((s.lineno, s.end_lineno or s.lineno, i) for i, (_, s) in enumerate(self.statements))
        for is_among, run in itertools.groupby(in_file, lambda each: each[2] in positions):
            if is_among:
                lines = [line for first, last, _ in run for line in (first, last)]
                spans.append((lines[0], lines[-1]))
        text = _listed([str(a) if a == b else f"{a}-{b}" for a, b in spans])
        return ("lines" if "-" in text and text[0] != "s" else "line") + text

    def _note(self, note: str) -> None:
        if len(self.notes) < MAX_NOTES:
            self.notes.append(note)


def _was_lost(name: str, piece: Piece, line: int) -> bool:
    """Whether a syntax error on this line took the name with it. It takes a cell, or a script's outermost block."""
    lines = piece.text.split("\n")
    outermost = [i for i, each in enumerate(lines) if each[:1] not in " \t#)" and piece.cell is None]
    start = max((i for i in outermost if i < line), default=0)
    end = min((i for i in outermost if i >= line), default=None)
    assigned = "".join(lines[line - 1 : line]).partition("=")[0].strip()
    return assigned == name or _defines("\n".join(lines[start:end]), name)


def _defines(text: str, name: str) -> bool:
    return re.search(rf"(def|class) +{re.escape(name)}\b", text) is not None


def _listed(items: list[str]) -> str:
    return ("s " if len(items) > 1 else " ") + ", ".join(items[:8]) + (" and more" if len(items) > 8 else "")


def _is_declaration(statement: ast.stmt) -> bool:
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_text or isinstance(statement, (*DEFINITIONS, *IMPORTS, ast.Pass))


def _only_names_a_value(statement: ast.stmt) -> bool:
    """Whether it is like `EPS = 1e-5`. Running that is quicker than finding out whether it is needed."""
    plain = (ast.Assign, ast.Name, ast.Attribute, ast.Subscript, ast.Tuple, ast.Constant, ast.expr_context)
    is_naming = isinstance(statement, ast.Assign) and all(isinstance(each, ast.Name) for each in statement.targets)
    return is_naming and all(isinstance(node, plain) for node in ast.walk(statement))


def _one_import_each(statement: ast.stmt) -> list[ast.stmt]:
    """Splits an import into one for each name, so that `import torch, math` binds math even if torch fails."""
    if isinstance(statement, IMPORTS) and len(statement.names) > 1:
        if isinstance(statement, ast.Import):
            return [ast.copy_location(ast.Import([alias]), statement) for alias in statement.names]
        module, level = statement.module, statement.level
        return [ast.copy_location(ast.ImportFrom(module, [alias], level), statement) for alias in statement.names]
    return [statement]
