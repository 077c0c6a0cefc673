"""Turns a marimo notebook into a script: its cells' statements, with each cell after those that it uses."""

import ast
import graphlib
from collections.abc import Callable

from .selection import DEFINITIONS, FUNCTIONS, names_in

Cell = list[ast.stmt]


def flattened(body: list[ast.stmt], unfolded: Callable[[ast.stmt], Cell]) -> list[ast.stmt]:
    """`unfolded` gives the statements that any other statement stands for. Other scripts get only that."""
    if not (app := next(filter(None, map(_app_made_by, body)), None)):
        return [each for statement in body for each in unfolded(statement)]
    cells = [_cell(statement, app, unfolded) for statement in body]
    binders: dict[str, list[int]] = {}
    for i, cell in enumerate(cells):
        bound = {name for statement in cell for name in names_in(statement).binds}
        _rename(cell, {name: f"{name}_{i}" for name in bound if name.startswith("_") and name in binders})
        for name in bound:
            binders.setdefault(name, []).append(i)
    order = graphlib.TopologicalSorter[int](dict.fromkeys(range(len(cells)), ()))
    for i, cell in enumerate(cells):
        used = {name for statement in cell for name in names_in(statement).uses if not name.startswith("_")}
        order.add(i, *sorted({each for name in used for each in binders.get(name, ())} - {i}))
    try:
        return [statement for i in order.static_order() for statement in cells[i]]
    except graphlib.CycleError:  # marimo refuses those cells, but runs the others
        return [statement for cell in cells for statement in cell]


def _app_made_by(statement: ast.stmt) -> str | None:
    match statement:
        case ast.Assign([ast.Name(app)], ast.Call(ast.Attribute(ast.Name("marimo" | "mo"), "App"))):
            return app
    return None


def _cell(statement: ast.stmt, app: str, unfolded: Callable[[ast.stmt], Cell]) -> Cell:
    if isinstance(statement, ast.Assign | ast.If):  # marimo's own: its version, the app, and the call that runs it
        return []
    if isinstance(statement, ast.With) and _is_of(statement.items[0].context_expr, app):  # with app.setup:
        return statement.body
    if not isinstance(statement, DEFINITIONS) or not any(_is_of(each, app) for each in statement.decorator_list[:1]):
        return unfolded(statement)
    mark = ast.unparse(statement.decorator_list.pop(0))
    if "disabled=True" in mark:
        return []
    if mark.startswith(f"{app}.cell") and isinstance(statement, FUNCTIONS):
        return [each for each in statement.body if not isinstance(each, ast.Return)]
    return [statement]  # @app.function and @app.class_definition


def _is_of(node: ast.expr, app: str) -> bool:
    return ast.unparse(node).startswith(f"{app}.")


def _rename(cell: Cell, names: dict[str, str]) -> None:
    """A name that starts with an underscore belongs to its cell, so another cell's must not replace it."""
    for node in (node for statement in cell for node in ast.walk(statement)) if names else ():
        for field in ("id", "name", "asname", "arg"):
            if (name := getattr(node, field, None)) in names:
                setattr(node, field, names[name])
