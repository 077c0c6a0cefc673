"""Which top-level statements to run, so that demos, plots and training loops cost an answer nothing.

A statement is *needed* if it defines something that the answer uses, or plainly changes it. It is *doubtful* if
it gets hold of such a thing, and so might change it, as `sin.defvjp(rule)` does. Only the rest is left out.
"""

import ast
import builtins
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
_SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_CHANGING_METHODS = {"append", "extend", "insert", "add", "update", "setdefault", "pop", "remove", "fill"}
_BY_NAME_LOOKUPS = {"globals", "vars", "eval"}
_ONLY_READING = {"print", "len", "range", "isinstance", "repr", "str", "help"}
_OUTSIDE = "what other modules hold"  # stands among the names, for state that no name of this file shows


@dataclass
class Names:
    """What a piece of code does with the names of the scope around it."""

    binds: set[str] = field(default_factory=set)
    uses: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)  # in place: `Value.tanh = ...`, `RULES["mul"] = ...`
    holds: set[str] = field(default_factory=set)  # uses in any way but to call or to print
    calls: set[str] = field(default_factory=set)  # functions and methods, by their last name
    commands: set[str] = field(default_factory=set)  # calls for the effect, by their first name
    declared_global: set[str] = field(default_factory=set)


class Selection(NamedTuple):
    needed: set[int]
    doubtful: set[int]


def select(
    statements: Sequence[ast.stmt], answer: Iterable[str], can_import: Callable[[str], bool] = lambda name: True
) -> Selection:
    """The positions of the statements to run."""
    answer = set(answer)
    names = [Names() if _is_main_guard(each) else names_in(each) for each in statements]
    inert, foreign = _imported_names(statements, names, can_import)
    bodies = _bodies(statements)
    surely: dict[str, list[int]] = {}
    perhaps: dict[str, list[int]] = {}
    for i, (statement, found) in enumerate(zip(statements, names, strict=True)):
        changed, held = set[str](), set[str]()
        if not isinstance(statement, DEFINITIONS):
            run = _with_callees(found, bodies, answer)
            if "backward" not in run.calls:  # training is no set-up, even if it resets a tape or a counter
                changed = set() if run.calls & answer else run.changes
                held = run.changes | (run.holds - inert - foreign)
                held |= {_OUTSIDE} if run.commands & foreign or "exec" in run.calls else set()
        else:  # its decorators run at once, and may file it anywhere
            run = _with_callees(Names(calls=_joins(statement)), bodies, answer)
            held = run.changes | (run.holds - inert - foreign) | ({_OUTSIDE} if _joins(statement) & foreign else set())
        for name in found.binds | changed | _joins(statement):
            surely.setdefault(name, []).append(i)
        for name in found.binds | held | _joins(statement):
            perhaps.setdefault(name, []).append(i)

    def reached(touching: dict[str, list[int]], through: Callable[[Names], set[str]]) -> set[int]:
        kept: set[int] = set()
        waiting, seen = [*answer, "setrecursionlimit"], set()
        while waiting:
            if (name := waiting.pop()) in seen:
                continue
            seen.add(name)
            if name in _BY_NAME_LOOKUPS:  # anything may be looked up
                waiting += bodies if touching is surely else touching
            if name in foreign:
                waiting.append(_OUTSIDE)
            for i in set(touching.get(name, ())) - kept:
                kept.add(i)
                waiting += through(names[i])
        return kept

    needed = reached(surely, lambda found: found.uses)
    # What a statement binds may be another name for what it holds: `rules = RULES`.
    return Selection(needed, reached(perhaps, lambda found: found.uses | found.binds) - needed)


def names_in(statement: ast.AST) -> Names:
    found = Names()
    _visit([statement], found)
    return found


def _visit(nodes: Iterable[ast.AST], found: Names) -> None:
    stack, not_held = list(nodes), set[ast.AST]()
    while stack:
        node = stack.pop()
        if type(node) is ast.Name:
            if type(node.ctx) is not ast.Load:
                found.binds.add(node.id)
                continue
            found.uses.add(node.id)
            if node not in not_held:
                found.holds.add(node.id)
            continue
        if isinstance(node, _SCOPES):
            _visit_scope(node, found)
            continue
        if type(node) is ast.Delete:
            continue  # tidying up after a demo: the answer cannot need it
        if type(node) is ast.alias:
            found.binds.add(node.asname or node.name.partition(".")[0])
        elif type(node) is ast.arg:
            found.binds.add(node.arg)
        elif type(node) is ast.Global:
            found.declared_global.update(node.names)
        elif type(getattr(node, "ctx", None)) is ast.Store and isinstance(node, ast.Attribute | ast.Subscript):
            found.changes.add(_root(node))
            found.commands.add(_root(node))
        elif type(node) is ast.Expr and isinstance(node.value, ast.Call):
            found.commands.add(_root(node.value))
        elif type(node) is ast.Call:
            _visit_call(node, found)
            not_held.update([node.func, *node.args] if _called(node.func) in _ONLY_READING else [node.func])
        stack += (child for child in ast.iter_child_nodes(node) if child._fields)


def _visit_call(call: ast.Call, found: Names) -> None:
    found.calls.add(called := _called(call.func))
    if any(isinstance(each, ast.Lambda | ast.Name) for each in [*call.args, *(k.value for k in call.keywords)]):
        found.commands.add(_root(call))  # it may keep what it is given
    if called == "setrecursionlimit":
        found.changes.add(called)
    elif called == "setattr" and call.args:
        found.changes.add(_root(call.args[0]))
    elif isinstance(call.func, ast.Attribute) and (called in _CHANGING_METHODS or "register" in called):
        found.changes.add(_root(call.func))


def _visit_scope(node: ast.AST, found: Names) -> None:
    inner = _inside(node)
    local = inner.binds - inner.declared_global
    # A class body does not hide its names from its methods' globals; defaults are read outside.
    found.uses |= inner.uses if isinstance(node, ast.ClassDef) else inner.uses - local
    if isinstance(node, (*FUNCTIONS, ast.Lambda)):
        _visit([d for d in [*node.args.defaults, *node.args.kw_defaults] if d], found)
    if isinstance(node, DEFINITIONS):
        found.binds.add(node.name)
        _visit(node.decorator_list, found)
    if not isinstance(node, (*DEFINITIONS, ast.Lambda)):  # a comprehension runs at once
        found.changes |= inner.changes - local
        found.calls |= inner.calls
        found.commands |= inner.commands - local
    found.holds |= (inner.holds | inner.changes) - local


def _inside(scope: ast.AST) -> Names:
    inner = Names()
    _visit(ast.iter_child_nodes(scope), inner)
    return inner


def _bodies(statements: Sequence[ast.stmt]) -> dict[str, list[ast.AST]]:
    """What a call of each name may run: a function, a method, or a class's constructor."""
    bodies: dict[str, list[ast.AST]] = {}
    for statement in (each for each in statements if isinstance(each, DEFINITIONS)):
        members = statement.body if isinstance(statement, ast.ClassDef) else [statement]
        bodies.setdefault(statement.name, [])
        for member in (each for each in members if isinstance(each, FUNCTIONS)):
            bodies.setdefault(statement.name if member.name == "__init__" else member.name, []).append(member)
    return bodies


def _with_callees(found: Names, bodies: dict[str, list[ast.AST]], answer: set[str]) -> Names:
    """What a statement does, with all that the file's own functions do for it. Calls of the answer are not followed."""
    run = Names(changes={*found.changes}, holds={*found.holds}, calls={*found.calls}, commands={*found.commands})
    followed = {*answer, "backward"}
    while waiting := run.calls - followed:
        followed |= waiting
        for inner in (_inside(body) for name in waiting for body in bodies.get(name, ())):
            local = inner.binds - inner.declared_global
            run.changes |= (inner.changes - local) | (inner.declared_global & inner.binds)
            run.holds |= inner.holds - local
            run.commands |= inner.commands - local
            run.calls |= inner.calls
    return run


def _imported_names(
    statements: Sequence[ast.stmt], names: Sequence[Names], can_import: Callable[[str], bool]
) -> tuple[set[str], set[str]]:
    """The names that hold no state of the answer's, such as `np`; and those from modules that may hold some."""
    inert, foreign = set(vars(builtins)) - _BY_NAME_LOOKUPS, set[str]()
    own = {name for found in names for name in found.binds}
    for node in (node for each in statements if not isinstance(each, DEFINITIONS) for node in ast.walk(each)):
        for alias in node.names if isinstance(node, IMPORTS) else ():
            module = "." * node.level + (node.module or "") if isinstance(node, ast.ImportFrom) else alias.name
            top = module.partition(".")[0]
            is_inert = top == "numpy" or top in sys.stdlib_module_names or not can_import(module)
            bound = names_in(alias).binds
            if alias.name == "*" and not is_inert:
                bound = {name for found in names for name in found.uses} - own - set(vars(builtins))
            (inert if is_inert else foreign).update(bound)
    return inert - foreign, foreign


def _called(callee: ast.AST) -> str:
    return callee.attr if isinstance(callee, ast.Attribute) else getattr(callee, "id", "")


def _joins(statement: ast.stmt) -> set[str]:
    """Whether it is a decorated definition or a subclass that may add itself to a registry that the answer reads."""
    parents = [*getattr(statement, "decorator_list", []), *getattr(statement, "bases", [])]
    return {name for parent in parents for name in names_in(parent).uses}


def _root(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _is_main_guard(statement: ast.stmt) -> bool:
    return (
        isinstance(statement, ast.If)
        and not statement.orelse
        and ast.unparse(statement.test) in ("__name__ == '__main__'", "'__main__' == __name__")
    )
