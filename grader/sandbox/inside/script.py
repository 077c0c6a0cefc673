"""One file, run a statement at a time, so that a statement which fails costs only the names that it binds."""

import __future__

import ast
import contextlib
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from types import FrameType
from typing import Any, NamedTuple

from .parsing import UNPARSED, parse, stands_in
from .selection import DEFINITIONS, IMPORTS, names_in, select

MAX_NOTES = 5
LEAST_PATIENCE = 0.01  # seconds, for each doubtful statement


class Piece(NamedTuple):
    """A whole file, or one cell."""

    name: str  # as tracebacks give it
    cell: int | None
    text: str


class _TookTooLong(BaseException):
    """No Exception, which the code might catch."""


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
    def __init__(self, pieces: Sequence[Piece], is_shared: bool, file: str = ""):
        """`file` names it in notes. The answer's own file needs no name."""
        self.file = file
        self.statements: list[tuple[Piece, ast.stmt]] = []
        self.unparsed: list[tuple[Piece, SyntaxError]] = []
        self.failures: dict[str, BaseException] = {}  # why a name is not bound; "*" for a star import
        self.notes: list[str] = []
        self.scope: dict[str, Any] = {}
        self.ran: list[tuple[Piece, ast.stmt]] = []
        self._errors: dict[str, list[SyntaxError]] = {}
        self.texts: dict[str, str] = {}  # each piece as it was parsed
        defined: set[str] = set()
        for piece in pieces:
            body, self._errors[piece.name], self.texts[piece.name] = parse(
                piece.text, piece.name, piece.cell is not None, is_shared
            )
            self.unparsed += [(piece, error) for error in self._errors[piece.name]]
            # As in a kernel, a cell that does not parse leaves an earlier cell's definition standing.
            body = [each for each in body if not (stands_in(each) and getattr(each, "name", "") in defined)]
            self.statements += [(piece, each) for statement in body for each in _one_import_each(statement)]
            defined.update(each.name for each in body if isinstance(each, DEFINITIONS))
        self.defined = defined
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
        self.ran = [each for i, each in enumerate(self.statements) if i not in left_out]
        scope[UNPARSED] = self._errors
        # Annotations stay unevaluated: one that names torch is no use of torch.
        flags = __future__.annotations.compiler_flag
        for i, (piece, statement) in enumerate(self.statements):
            if i in left_out:
                continue
            try:
                code = compile(ast.Module([statement], []), piece.name, "exec", flags, True)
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

    def why_unbound(self, name: str) -> BaseException | None:
        defining = (e for piece, e in reversed(self.unparsed) if _defines(piece.text, name, e.lineno or 1))
        return self.failures.get(name) or next(defining, None)

    def at(self, piece: Piece, line: int) -> str:
        place = f"line {line}" if piece.cell is None else f"cell {piece.cell}, line {line}"
        return f"{self.file}, {place}" if self.file else place

    def spans(self, positions: set[int]) -> str:
        """These statements in words: "lines 8-9, 12", or "some or all of cells 2, 5"."""
        if cells := sorted({self.statements[i][0].cell or 0 for i in positions} - {0}):
            return "some or all of cell" + _listed([str(cell) for cell in cells])
        spans: list[list[int]] = []
        for i in sorted(positions):
            statement = self.statements[i][1]
            if i - 1 not in positions:
                spans.append([statement.lineno, 0])
            spans[-1][1] = statement.end_lineno or statement.lineno
        text = _listed([str(a) if a == b else f"{a}-{b}" for a, b in spans])
        return ("lines" if "-" in text and text[0] != "s" else "line") + text

    def _note(self, note: str) -> None:
        if len(self.notes) < MAX_NOTES:
            self.notes.append(note)


def _defines(text: str, name: str, line: int) -> bool:
    assigned = "".join(text.split("\n")[line - 1 : line]).partition("=")[0].strip()
    return f"def {name}" in text or f"class {name}" in text or assigned == name


def _listed(items: list[str]) -> str:
    return ("s " if len(items) > 1 else " ") + ", ".join(items[:8]) + (" and more" if len(items) > 8 else "")


def _is_declaration(statement: ast.stmt) -> bool:
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_text or isinstance(statement, (*DEFINITIONS, *IMPORTS, ast.Pass))


def _only_names_a_value(statement: ast.stmt) -> bool:
    """As `EPS = 1e-5` does. To run it is quicker than to find out whether it is needed."""
    plain = (ast.Assign, ast.Name, ast.Attribute, ast.Subscript, ast.Tuple, ast.Constant, ast.expr_context)
    is_naming = isinstance(statement, ast.Assign) and all(isinstance(each, ast.Name) for each in statement.targets)
    return is_naming and all(isinstance(node, plain) for node in ast.walk(statement))


def _one_import_each(statement: ast.stmt) -> list[ast.stmt]:
    """`import torch, math` must still bind math, and `from layers import unwritten, relu` relu."""
    if isinstance(statement, IMPORTS) and len(statement.names) > 1:
        if isinstance(statement, ast.Import):
            return [ast.copy_location(ast.Import([alias]), statement) for alias in statement.names]
        module, level = statement.module, statement.level
        return [ast.copy_location(ast.ImportFrom(module, [alias], level), statement) for alias in statement.names]
    return [statement]
