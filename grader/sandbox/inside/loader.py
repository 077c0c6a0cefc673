"""Runs as much of a submission as its answer needs, and says what was left out."""

import __future__

import ast
import builtins
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from .parsing import filename, parse, part_of
from .selection import DEFINITIONS, IMPORTS, names_in, needed

MODULE = "submission"


class MissingName(Exception):
    """The file does not define a name that the exercise asks for."""


class Submission:
    def __init__(self, parts: Sequence[tuple[int | None, str]], answer: Sequence[str], imports: Sequence[str]):
        self.parts, self.answer, self.imports = parts, answer, imports
        self.statements: list[tuple[int, ast.stmt]] = []
        self.notes: list[str] = []
        self.module = ModuleType(MODULE)
        self.failures: dict[str, BaseException] = {}  # why a name is not bound

    def load(self) -> None:
        unparsed: list[SyntaxError] = []
        for part, (cell, text) in enumerate(self.parts):
            body, errors = parse(text, part, is_cell=cell is not None)
            self.statements += [(part, each) for statement in body for each in _one_import_each(statement)]
            unparsed += errors
        body = [statement for _, statement in self.statements]
        extra = {i for i, statement in enumerate(body) if not _is_declaration(statement)}
        left_out = extra - needed(body, self.answer) if extra else set()

        self._run(left_out)
        if left_out and self._missing() and not self.failures.keys() & self._missing():
            self._run(left_out := set())
        for name in self._missing():
            raise self.failures.get(name) or self._blame_syntax(name, unparsed) or self._ask_for(name)

        for error in unparsed[:5]:
            at = self._at(part_of(error.filename) or 0, error.lineno or 1)
            self.notes.append(f"Left out the code around {at}, which does not parse: {error.msg}.")
        if left_out:
            self.notes.append(f"Did not run {self._spans(left_out)}: the answer does not need that code.")

    def cause(self, error: BaseException) -> BaseException:
        """A failed import or assignment matters only once its name is used, and then it is the real error."""
        return self.failures.get(error.name or "", error) if isinstance(error, NameError) else error

    def _run(self, left_out: set[int]) -> None:
        self.module = sys.modules[MODULE] = ModuleType(MODULE)
        self.failures, self.notes = {}, []
        scope = vars(self.module)
        scope |= {"__builtins__": _BUILTINS, "__imports__": self.imports}
        for i, (part, statement) in enumerate(self.statements):
            if i in left_out:
                continue
            try:
                # Annotations stay unevaluated: one that names torch is no use of torch.
                flags = __future__.annotations.compiler_flag
                exec(compile(ast.Module([statement], []), filename(part), "exec", flags, True), scope)
            except MemoryError:
                raise
            except BaseException as error:
                bound = names_in(statement).binds
                self.failures.update(dict.fromkeys(bound, self.cause(error)))
                if not isinstance(statement, IMPORTS) and len(self.notes) < 5:
                    at = self._at(part, statement.lineno)
                    self.notes.append(f"Passed over {at}, which raised {type(self.cause(error)).__name__}.")

    def _missing(self) -> list[str]:
        return [name for name in self.answer if name not in vars(self.module)]

    def _blame_syntax(self, name: str, unparsed: list[SyntaxError]) -> SyntaxError | None:
        for error in reversed(unparsed):
            text = self.parts[part_of(error.filename) or 0][1]
            if f"def {name}" in text or f"class {name}" in text:
                return error
        return None

    def _ask_for(self, name: str) -> MissingName:
        theirs = {s.name: s for _, s in self.statements if isinstance(s, DEFINITIONS)}
        same_sort = [n for n, s in theirs.items() if isinstance(s, ast.ClassDef) == name[0].isupper()]
        candidates = [n for n in same_sort or theirs if n not in self.answer]
        return MissingName(f"the file does not define `{name}`{closest(name, candidates, self.module)}")

    def _at(self, part: int, line: int) -> str:
        cell = self.parts[part][0]
        return f"line {line}" if cell is None else f"cell {cell}, line {line}"

    def _spans(self, positions: set[int]) -> str:
        if self.parts[0][0] is not None:
            cells = sorted({self.parts[self.statements[i][0]][0] or 0 for i in positions})
            return "some or all of cell" + _listed([str(cell) for cell in cells])
        spans: list[list[int]] = []
        for i in sorted(positions):
            statement = self.statements[i][1]
            if i - 1 not in positions:
                spans.append([statement.lineno, 0])
            spans[-1][1] = statement.end_lineno or statement.lineno
        text = _listed([str(a) if a == b else f"{a}-{b}" for a, b in spans])
        return ("lines" if "-" in text and text[0] != "s" else "line") + text


def closest(name: str, candidates: Sequence[str], holder: object) -> str:
    """The end of a sentence that suggests which of the student's names was meant."""

    def likeness(candidate: str) -> tuple[bool, int]:
        pairs = {name.lower()[i : i + 2] for i in range(len(name) - 1)}
        is_engine = hasattr(getattr(holder, candidate, None), "__mul__") and name[0].isupper()
        return is_engine, sum(pair in candidate.lower() for pair in pairs)

    return f"; your closest name is `{max(candidates, key=likeness)}`" if candidates else ""


def _listed(items: list[str]) -> str:
    return ("s " if len(items) > 1 else " ") + ", ".join(items[:8]) + (" and more" if len(items) > 8 else "")


def _is_declaration(statement: ast.stmt) -> bool:
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_text or isinstance(statement, (*DEFINITIONS, *IMPORTS, ast.Pass))


def _one_import_each(statement: ast.stmt) -> list[ast.stmt]:
    """`import torch, math` must still bind math."""
    if isinstance(statement, ast.Import):
        return [ast.copy_location(ast.Import([alias]), statement) for alias in statement.names]
    return [statement]


def _no_input(prompt: object = "") -> str:
    raise EOFError("nobody is there to answer input() while the grader runs")


def _import(name: str, scope: Any = None, local: Any = None, names: Any = (), level: int = 0) -> Any:
    """A courtesy, so that every machine gives the same result. The kernel is what confines."""
    frame = sys._getframe(1)
    while frame.f_back and "__imports__" not in frame.f_globals:  # exec() may have brought globals of its own
        frame = frame.f_back
    is_from_c = isinstance(names, list)  # as when datetime.strptime first needs its helper
    if not is_from_c and (level or name.partition(".")[0] not in frame.f_globals.get("__imports__", ())):
        raise ImportError(
            f"`{'.' * level}{name}` cannot be imported here. An answer is one file, and may use numpy "
            "and the parts of the standard library that the course lists."
        )
    return builtins.__import__(name, scope, local, names, level)


_BUILTINS = {**vars(builtins), "__import__": _import, "input": _no_input}
