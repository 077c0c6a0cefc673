"""The student's functions, cut into spots, and put together again with an edit."""

import __future__

import ast
import contextlib
import gc
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import CodeType, FunctionType
from typing import Any, NamedTuple

MAX_CONSTANTS = 12

Function = ast.FunctionDef | ast.Lambda
Span = tuple[int, int]  # in a text's characters
Identity = tuple[str, int, str, tuple[str, ...]]  # a function's file, first line, name and parameters


class Splice(NamedTuple):
    """An edit: `text` takes the place of a span."""

    start: int
    end: int
    text: str


class Text:
    """One script or cell, as it was parsed."""

    def __init__(self, part: int, filename: str, text: str, statements: Sequence[ast.stmt], scope: dict[str, Any]):
        """`statements` are those that ran, and `scope` holds the globals that they made."""
        self.part, self.filename, self.text, self.statements, self.scope = part, filename, text, statements, scope
        self.lines = text.split("\n")
        self.starts = [0, *itertools.accumulate(len(line) + 1 for line in self.lines)]
        self._spans: dict[ast.AST, Span] = {}

    def span(self, node: Any) -> Span:
        if (span := self._spans.get(node)) is None:
            start = self._offset(node.lineno, node.col_offset)
            span = self._spans[node] = start, self._offset(node.end_lineno, node.end_col_offset)
        return span

    def of(self, node: ast.AST) -> str:
        start, end = self.span(node)
        return self.text[start:end]

    @cached_property
    def constants(self) -> list[ast.Assign]:
        """The assignments outside any function, less those that make a call, which might be slow or have an effect."""
        named = (e for e in self.statements if isinstance(e, ast.Assign) and isinstance(e.targets[0], ast.Name))
        return [each for each in named if not any(isinstance(node, ast.Call | ast.Lambda) for node in ast.walk(each))]

    def _offset(self, line: int, column: int) -> int:
        text = self.lines[line - 1]  # ast counts columns in bytes
        return self.starts[line - 1] + (column if text.isascii() else len(text.encode()[:column].decode()))


@dataclass(eq=False)
class Unit:
    """An outermost function, method or lambda: the least that can be compiled again."""

    text: Text
    node: Any
    owner: str  # its class, if it has one
    functions: list[FunctionType] = field(default_factory=list)

    @cached_property
    def span(self) -> Span:
        return self.text.span(self.node)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.node))

    @cached_property
    def reads(self) -> Counter[str]:
        """How often each name is read, other than as a comprehension's own variable."""
        found = _names(self.nodes, ast.Load)
        for node in (each for each in self.nodes if hasattr(each, "generators")):
            parts = list(ast.walk(node))
            shadowed = _names(parts, ast.Store).keys() & self._stores.keys()
            found -= Counter({name: _names(parts, ast.Load)[name] for name in shadowed})
        return found

    @cached_property
    def _stores(self) -> Counter[str]:
        """How often each name is given a value outside any comprehension."""
        inner = (target for each in self.nodes if type(each) is ast.comprehension for target in ast.walk(each.target))
        return _names(self.nodes, ast.Store) - _names(inner, ast.Store)

    @cached_property
    def assigned(self) -> dict[str, int]:
        """Each variable, with a line that gives it a value."""
        nodes = self.nodes if isinstance(self.node, Function) else []
        return {each.id: each.lineno for each in nodes if type(each) is ast.Name and type(each.ctx) is ast.Store}

    @cached_property
    def bound(self) -> dict[str, int]:
        """Like `assigned`, with the parameters too."""
        return self.assigned | {each.arg: each.lineno for each in self.nodes if type(each) is ast.arg}

    @cached_property
    def unread(self) -> dict[str, int]:
        """The variables that are never read. A wrong line has often left one of them out."""
        return {
            name: line for name, line in self.bound.items() if not self.reads[name] and name not in ("self", "ctx", "_")
        }

    def only_defines(self, statement: ast.stmt) -> bool:
        """Whether it gives new variables the one value that each will have, as `n, d = x.shape` usually does."""
        if not isinstance(statement, ast.Assign):
            return False
        names = (each for target in statement.targets for each in getattr(target, "elts", [target]))
        return all(getattr(each, "id", None) in self._set_once for each in names)

    @cached_property
    def _set_once(self) -> set[str]:
        """The variables that are given a value on one line, and are read only after it."""
        names = {name for name, count in self._stores.items() if count == 1 and name in self.assigned}
        for node in self.nodes:
            if type(node) is ast.Name and node.id in names and type(node.ctx) is ast.Load:
                names -= {node.id} if node.lineno <= self.assigned[node.id] else set()
            elif type(node) is ast.arg:
                names.discard(node.arg)
            elif type(node) in (ast.Global, ast.Nonlocal):
                names.difference_update(node.names)  # type: ignore[attr-defined]
        return names

    @property
    def name(self) -> str:
        return getattr(self.node, "name", "<lambda>")

    @contextlib.contextmanager
    def edited(self, splice: Splice) -> Iterator[None]:
        """Swaps the edited code into the live functions meanwhile, so that every reference to them runs the edit."""
        (start, end), text = self.span, self.text.text
        source = text[start : splice.start] + splice.text + text[splice.end : end]
        above, indent = self.node.lineno - 1, text[self.text.starts[self.node.lineno - 1] : start]
        if isinstance(self.node, ast.Lambda):
            source = "\n" * above + f"({source})"
        elif indent:  # in a class of the same name, `super()` and private names mean what they meant
            source = "\n" * (above - 1) + (f"class {self.owner}:" if self.owner else "if 1:") + f"\n{indent}{source}"
        else:
            source = "\n" * above + source
        code = compile(source, self.text.filename, "exec", __future__.annotations.compiler_flag, True)
        for name in (self.owner, self.name) if self.owner and isinstance(self.node, ast.FunctionDef) else (self.name,):
            code = next(each for each in reversed(code.co_consts) if getattr(each, "co_name", None) == name)
        before = [function.__code__ for function in self.functions]
        try:
            for function in self.functions:
                function.__code__ = code
            yield
        finally:
            for function, original in zip(self.functions, before, strict=True):
                function.__code__ = original


@dataclass(eq=False)
class Spot:
    """What can be suspected on its own: a statement, a loop's or branch's head, or one item of `a, b = x, y`."""

    unit: Unit
    function: Function
    statement: ast.stmt
    node: ast.expr | ast.stmt
    path: tuple[int, ...]  # of the item, in the statement's value
    guard: "Spot | None"  # the loop or branch around it
    block: Sequence[ast.stmt]  # the statement and its neighbours
    is_first: bool = True  # of its statement's spots

    @cached_property
    def id(self) -> tuple[int, int]:
        """Identifies the spot, in the same way in every process."""
        return self.unit.text.part, self.unit.text.span(self.node)[0]

    @cached_property
    def targets(self) -> list[ast.expr]:
        statement: Any = self.statement
        return getattr(statement, "targets", None) or ([statement.target] if hasattr(statement, "target") else [])

    @cached_property
    def can_become_a_block(self) -> bool:
        """Whether its statement is a simple one that has its lines to itself, in a function that reads no constant.

        If one branch of a block assigned to a constant, the name would be an unset local in all the others.
        """
        text, statement = self.unit.text, self.statement
        if hasattr(statement, "body") or not isinstance(self.function, ast.FunctionDef):
            return False
        start, end = text.span(statement)
        before = text.text[text.starts[statement.lineno - 1] : start]
        after = text.text[end : text.starts[statement.end_lineno or 0]]
        reads_a_constant = any(type(text.scope.get(name)) in (int, float) for name in self.unit.reads)
        return not before.strip() and not after.lstrip().startswith(";") and not reads_a_constant

    @cached_property
    def written(self) -> list[str]:
        """The variables that it assigns."""
        targets = self.targets
        if self.path and targets and isinstance(targets[0], ast.Tuple):
            targets = targets[0].elts[self.path[0] : self.path[0] + 1]
        return [*_names((node for target in targets for node in ast.walk(target)), ast.Store)]

    @cached_property
    def variable(self) -> str:
        """The name or attribute that it assigns, if any."""
        target: Any = self.targets[0] if self.targets and not hasattr(self.statement, "body") else None
        if isinstance(target, ast.Tuple):
            target = target.elts[self.path[0]] if len(self.path) == 1 and self.path[0] < len(target.elts) else None
        elif self.path:
            return ""
        return self.unit.text.of(target) if isinstance(target, ast.Name | ast.Attribute) else ""


class Constant(Unit):
    """An assignment outside any function, such as `STEP = 1e-5` or a table of rules."""

    @contextlib.contextmanager
    def edited(self, splice: Splice) -> Iterator[None]:
        """The assignments after it are run again, since they may be made from it."""
        text, before = self.text, dict(self.text.scope)
        later = [text.of(each) for each in text.constants if each.lineno > self.node.lineno]
        own = text.text[self.span[0] : splice.start] + splice.text + text.text[splice.end : self.span[1]]
        try:
            exec("\n".join([own, *later]), text.scope)
            yield
        finally:
            text.scope.update(before)


class Code:
    def __init__(self, texts: Sequence[Text]):
        self.texts = {text.filename: text for text in texts}
        self._spots: dict[CodeType, dict[int, list[Spot]] | None] = {}
        self._by_function: dict[Function, dict[int, list[Spot]]] = {}

    def spots_of(self, code: CodeType) -> Mapping[int, list[Spot]] | None:
        """By line. None for code that is not one of the student's functions."""
        if code not in self._spots:
            found = self._functions.get(_identity(code))
            self._spots[code] = found and self._by_line(*found)
        return self._spots[code]

    def unit_at(self, part: int, offset: int) -> Unit:
        units = (unit for unit, _ in self._functions.values())
        return next(
            unit
            for unit in (*units, *(each.unit for each in self.constants))
            if unit.text.part == part and unit.span[0] <= offset <= unit.span[1]
        )

    @cached_property
    def constants(self) -> list[Spot]:
        found = [(Constant(text, each, ""), each) for text in self.texts.values() for each in text.constants]
        return [Spot(unit, unit.node, each, each, (), None, [each]) for unit, each in found[:MAX_CONSTANTS]]

    @cached_property
    def _functions(self) -> dict[Identity, tuple[Unit, Function]]:
        """The functions, keyed by what their code objects record. An edited one has lost its decorators' lines."""
        found = {}
        for text in self.texts.values():
            for unit in _units(text, text.statements, ""):
                is_nested = any(word in text.of(unit.node)[3:] for word in ("def ", "lambda"))
                for node in [each for each in unit.nodes if isinstance(each, Function)] if is_nested else [unit.node]:
                    parameters = tuple(each.arg for each in (*node.args.posonlyargs, *node.args.args))
                    for first in (node, *getattr(node, "decorator_list", ())[:1]):
                        found[text.filename, first.lineno, getattr(node, "name", "<lambda>"), parameters] = unit, node
        # Quick in a sandbox, where all that was loaded before the answer is frozen and not listed.
        for function in (each for each in gc.get_objects() if type(each) is FunctionType):
            if (pair := found.get(_identity(function.__code__))) and pair[0].node is pair[1]:
                pair[0].functions.append(function)
        return found

    def _by_line(self, unit: Unit, function: Function) -> dict[int, list[Spot]]:
        if function not in self._by_function:
            lines = self._by_function[function] = {}
            body = function.body
            if isinstance(body, ast.expr):
                body = [ast.copy_location(ast.Return(body), body)]
            for spots in _statements(unit, function, body, None):
                whole = spots[0].node if hasattr(spots[0].statement, "body") else spots[0].statement
                for line in range(spots[0].statement.lineno, (whole.end_lineno or 0) + 1):
                    lines.setdefault(line, []).extend(spots)
        return self._by_function[function]


def _identity(code: CodeType) -> Identity:
    """The parameters tell apart two lambdas on one line, as in a table of each operation's forward and backward."""
    return code.co_filename, code.co_firstlineno, code.co_name, code.co_varnames[: code.co_argcount]


def _names(nodes: Iterable[ast.AST], use: type[ast.expr_context]) -> Counter[str]:
    return Counter(each.id for each in nodes if type(each) is ast.Name and type(each.ctx) is use)


def _units(text: Text, nodes: Sequence[ast.AST], owner: str) -> Iterator[Unit]:
    for node in nodes:
        if isinstance(node, Function):
            yield Unit(text, node, owner)
        else:
            yield from _units(
                text, [*ast.iter_child_nodes(node)], node.name if isinstance(node, ast.ClassDef) else owner
            )


def _statements(unit: Unit, function: Function, block: Sequence[Any], guard: Spot | None) -> Iterator[list[Spot]]:
    """The spots of each statement that does something."""
    for statement in block:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Assert | ast.Import | ast.ImportFrom | ast.Raise):
            continue
        head = getattr(statement, "test", None) or getattr(statement, "iter", None)
        inner = Spot(unit, function, statement, head, (), guard, block) if head else guard
        if head and inner:
            yield [inner]
        elif hasattr(statement, "value") and not (
            isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        ):
            items = list(_items(statement.value, ())) if isinstance(statement, ast.Assign | ast.Return) else []
            items = items if items and items[0][1] else [(statement, ())]
            yield [Spot(unit, function, statement, *item, guard, block, i == 0) for i, item in enumerate(items)]
        for name in ("body", "orelse", "finalbody", "cases", "handlers"):
            yield from _statements(unit, function, getattr(statement, name, ()), inner)


def _items(value: Any, path: tuple[int, ...]) -> Iterator[tuple[ast.expr | ast.stmt, tuple[int, ...]]]:
    items = (
        value.values if isinstance(value, ast.Dict) else value.elts if isinstance(value, ast.Tuple | ast.List) else []
    )
    if not items or any(isinstance(item, ast.Starred) for item in items) or None in getattr(value, "keys", ()):
        yield value, path
        return
    for i, item in enumerate(items):
        yield from _items(item, (*path, i))
