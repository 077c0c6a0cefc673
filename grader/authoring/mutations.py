"""Small changes to a solution, of the sort that a student makes by accident."""

import ast
import copy
from collections.abc import Collection, Iterator
from dataclasses import dataclass

# `>` for `>=` is left out: the two differ only on a kink, where no case lies.
_OPPOSITES: list[tuple[type, type]] = [(ast.Add, ast.Sub), (ast.Mult, ast.Div), (ast.Gt, ast.Lt), (ast.GtE, ast.LtE)]
_OPPOSITES += [
    (ast.And, ast.Or),
    (ast.BitAnd, ast.BitOr),
    (ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
]
_OPERATORS = {a: b for pair in _OPPOSITES for a, b in (pair, pair[::-1])}
_OPERATORS |= {ast.MatMult: ast.Mult, ast.Pow: ast.Mult, ast.FloorDiv: ast.Mult, ast.Mod: ast.FloorDiv}
_METHODS = {"sum": "mean", "mean": "sum", "maximum": "minimum", "minimum": "maximum"}
_REORDERING = ("transpose", "swapaxes")
_SLIGHTLY = 1.005  # well outside rounding, and inside a careless tolerance


@dataclass(frozen=True)
class Mutation:
    """`source[start:end]` becomes `text`."""

    source: str
    start: int
    end: int
    text: str

    @property
    def mutant(self) -> str:
        return self.source[: self.start] + self.text + self.source[self.end :]

    @property
    def line(self) -> int:
        return self.source.count("\n", 0, self.start) + 1

    def as_edit(self) -> tuple[str, str]:
        """This change as a `replace` and `with` pair, with enough text around it to match the source only once."""
        source = self.source
        start, end = source.rfind("\n", 0, self.start) + 1, self.end
        while source.find(text := source[start:end].lstrip()) != source.rfind(text):
            if end < len(source) and source[end] != "\n":
                end += 1
            elif start:
                start = source.rfind("\n", 0, start - 1) + 1
            else:
                end = len(source)
        before, after = source[start : self.start].lstrip(), source[self.end : end]
        return before + source[self.start : self.end] + after, before + self.text + after


def meaning(source: str) -> str | None:
    """The dumped syntax tree, to compare sources whatever their layout. None if the source does not parse."""
    try:
        return ast.dump(ast.parse(source))
    except (SyntaxError, ValueError):
        return None


def mutations(
    source: str, answer: Collection[str], running: Collection[int], with_constants: bool = True
) -> list[Mutation]:
    """Every distinct small change to the functions that start on the lines in `running`.

    With `with_constants`, top-level assignments are changed too.
    """
    tree, found = ast.parse(source), {}
    tree.body = [each for each in tree.body if with_constants or not isinstance(each, ast.Assign | ast.AnnAssign)]
    for node, changed in _changes_in(tree, answer, running):
        start, end = span(source, node)
        text = ast.unparse(changed)
        mutation = Mutation(source, start, end, text)
        if isinstance(changed, ast.expr):  # brackets only where they are needed
            bracketed = Mutation(source, start, end, f"({text})")
            mutation = mutation if meaning(mutation.mutant) == meaning(bracketed.mutant) else bracketed
        found[meaning(mutation.mutant)] = mutation
    useless = (None, meaning(source))
    return sorted((each for key, each in found.items() if key not in useless), key=lambda m: (m.start, m.end))


def span(source: str, node: ast.expr | ast.stmt) -> tuple[int, int]:
    lines = source.split("\n")

    def offset(line: int, column: int) -> int:  # ast counts columns in bytes
        return sum(len(each) + 1 for each in lines[: line - 1]) + len(lines[line - 1].encode()[:column].decode())

    return offset(node.lineno, node.col_offset), offset(node.end_lineno or 0, node.end_col_offset or 0)


def _changes_in(
    tree: ast.Module, answer: Collection[str], running: Collection[int]
) -> Iterator[tuple[ast.expr | ast.stmt, ast.AST]]:
    def walk(node: ast.AST) -> Iterator[ast.AST]:
        if isinstance(node, ast.Raise | ast.Assert | ast.arguments | ast.JoinedStr):
            return
        if isinstance(node, ast.keyword) and node.arg == "strict":  # zip's is an assertion too
            return
        yield node
        if isinstance(node, ast.FunctionDef):
            first = node.decorator_list[0].lineno if node.decorator_list else node.lineno
            children = list[ast.AST](node.body if first in running else ())
        elif isinstance(node, ast.AnnAssign):
            children = [node.value] if node.value else []
        else:
            children = list(ast.iter_child_nodes(node))
        for child in children:
            yield from walk(child)

    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Assign | ast.AnnAssign):
            for node in walk(statement):
                if isinstance(node, ast.expr | ast.stmt):
                    yield from ((node, changed) for changed in _changes(node))
        if isinstance(statement, ast.FunctionDef) and statement.name in answer:
            for result in _results(statement):
                yield result, ast.BinOp(result, ast.Mult(), ast.Constant(_SLIGHTLY))


def _results(function: ast.FunctionDef) -> list[ast.expr]:
    last = function.body[-1]
    value = last.value if isinstance(last, ast.Return) else None
    parts = value.elts if isinstance(value, ast.Tuple) else [value] if value else []
    flat = [each for part in parts for each in (part.values if isinstance(part, ast.Dict) else [part])]
    return [each for each in flat if not _is_verdict(each)]


def _is_verdict(node: ast.expr) -> bool:
    """Whether the value is a truth value or a constant. Scaling such a result would test nothing."""
    is_bool = isinstance(node, ast.Call) and ast.unparse(node.func) in ("bool", "all", "any")
    return is_bool or isinstance(node, ast.Compare | ast.BoolOp | ast.Constant)


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp(left, op, right):
            yield from _other_operator(node)
            if isinstance(op, ast.Add | ast.Sub | ast.Mult | ast.Div):  # a forgotten term or factor
                yield left
            if isinstance(op, ast.Add | ast.Mult):
                yield right
        case ast.BoolOp():
            yield from _other_operator(node)
        case ast.AugAssign(target, _, value):
            yield from _other_operator(node)
            yield ast.Assign([target], value, lineno=0)
        case ast.Expr(ast.Call(ast.Attribute(ast.Attribute(_, "add"), "at"), [array, index, value])):
            yield ast.AugAssign(ast.Subscript(array, index), ast.Add(), value)  # a repeated index then counts once
        case ast.Compare(left, [op], comparators):
            yield ast.Compare(left, [_OPERATORS[type(op)]()], comparators)
        case ast.UnaryOp(ast.USub() | ast.Not() | ast.Invert(), operand):
            if not isinstance(operand, ast.Constant):
                yield operand
        case ast.Attribute(value, "T" | "mT", ast.Load()):
            yield value
        case ast.Attribute(value, name, ast.Load()) if name in _METHODS:
            yield ast.Attribute(value, _METHODS[name])
        case ast.Call(ast.Attribute(value, name), arguments) if name in _REORDERING:
            yield arguments[0] if arguments and ast.unparse(value) in ("np", "numpy") else value
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):  # often an axis
            yield ast.Constant(0 if value == 1 else value + 1)
        case ast.Constant(float(value)):
            yield ast.Constant(2 * value or 1.0)


def _other_operator(node: ast.BinOp | ast.BoolOp | ast.AugAssign) -> Iterator[ast.AST]:
    if other := _OPERATORS.get(type(node.op)):
        changed = copy.copy(node)
        changed.op = other()
        yield changed
