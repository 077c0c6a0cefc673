"""Which top-level statements an answer needs, so that demos, plots and training loops never run."""

import ast
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
_SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_CHANGING_METHODS = {"append", "extend", "insert", "add", "update", "setdefault", "pop", "remove", "fill"}
_BY_NAME_LOOKUPS = {"globals", "vars", "eval"}


@dataclass
class Names:
    """What a piece of code does with the names of the scope around it."""

    binds: set[str] = field(default_factory=set)
    uses: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)  # in place: `Value.tanh = ...`, `RULES["mul"] = ...`
    declared_global: set[str] = field(default_factory=set)
    calls: list[ast.Call] = field(default_factory=list)


def needed(statements: Sequence[ast.stmt], answer: Iterable[str]) -> set[int]:
    """The positions of the statements that define the answer, that it uses, or that change either."""
    names = [Names() if _is_main_guard(s) else names_in(s) for s in statements]
    members = [m for s in statements for m in (s.body if isinstance(s, ast.ClassDef) else [s])]
    functions = {m.name: m for m in members if isinstance(m, ast.FunctionDef)}
    answer = set(answer)
    touching: dict[str, list[int]] = {}
    for i, (statement, found) in enumerate(zip(statements, names, strict=True)):
        changes = set() if _is_demo(found, answer) else found.changes | _changed_by_calls(found, functions, answer)
        for name in found.binds | changes | _joins(statement):
            touching.setdefault(name, []).append(i)

    kept: set[int] = set()
    waiting, seen = [*answer, "setrecursionlimit"], set()
    while waiting:
        if (name := waiting.pop()) in seen:
            continue
        seen.add(name)
        if name in _BY_NAME_LOOKUPS:  # any function may be looked up
            waiting += (s.name for s in statements if isinstance(s, DEFINITIONS))
        for i in touching.get(name, []):
            kept.add(i)
            waiting += names[i].uses
    return kept


def names_in(statement: ast.AST) -> Names:
    found = Names()
    _visit([statement], found)
    return found


def _visit(nodes: Iterable[ast.AST], found: Names) -> None:
    stack = list(nodes)
    while stack:
        node = stack.pop()
        if isinstance(node, _SCOPES):
            _visit_scope(node, found)
            continue
        if isinstance(node, ast.Name):
            (found.uses if isinstance(node.ctx, ast.Load) else found.binds).add(node.id)
        elif isinstance(node, ast.Delete):
            continue  # tidying up after a demo: the answer cannot need it
        elif isinstance(node, ast.alias):
            found.binds.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.arg):
            found.binds.add(node.arg)
        elif isinstance(node, ast.Global):
            found.declared_global.update(node.names)
        elif isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store):
            found.changes.add(_root(node))
        elif isinstance(node, ast.Call):
            _visit_call(node, found)
        stack.extend(ast.iter_child_nodes(node))


def _visit_call(call: ast.Call, found: Names) -> None:
    found.calls.append(call)
    called = _called(call.func)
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
    elif not isinstance(node, ast.Lambda):  # a comprehension runs at once
        found.changes |= inner.changes - local


def _inside(scope: ast.AST) -> Names:
    inner = Names()
    _visit(ast.iter_child_nodes(scope), inner)
    return inner


def _changed_by_calls(found: Names, functions: dict[str, ast.FunctionDef], answer: set[str]) -> set[str]:
    """What calls such as `install(Value)` or `RULES.put("mul", rule)` change through the file's own functions."""
    changed: set[str] = set()
    for call in found.calls:
        callee = call.func.func if isinstance(call.func, ast.Call) else call.func
        function = functions.get(_called(callee))
        if function is None or _is_demo(inner := _inside(function), answer):
            continue
        for nested in ast.walk(function):
            if isinstance(nested, ast.FunctionDef) and nested is not function:
                deeper = _inside(nested)
                inner.changes |= deeper.changes - deeper.binds
        changed |= (inner.changes - inner.binds) | (inner.declared_global & inner.binds)
        arguments = [callee.value, *call.args] if isinstance(callee, ast.Attribute) else call.args
        pairs = zip(function.args.args, arguments, strict=False)
        changed.update(_root(argument) for parameter, argument in pairs if parameter.arg in inner.changes)
    return changed


def _is_demo(found: Names, answer: set[str]) -> bool:
    """Code that puts the answer to use is not setting it up, even if it resets a tape or a counter on the way."""
    return any(_called(call.func) in (*answer, "backward") for call in found.calls)


def _called(callee: ast.AST) -> str:
    return callee.attr if isinstance(callee, ast.Attribute) else getattr(callee, "id", "")


def _joins(statement: ast.stmt) -> set[str]:
    """A decorated definition or a subclass may enter itself in a register that the answer reads."""
    parents = [*getattr(statement, "decorator_list", []), *getattr(statement, "bases", [])]
    return {name for parent in parents for name in names_in(parent).uses}


def _root(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _is_main_guard(statement: ast.stmt) -> bool:
    return (
        isinstance(statement, ast.If)
        and not statement.orelse
        and ast.unparse(statement.test) in ("__name__ == '__main__'", "'__main__' == __name__")
    )
