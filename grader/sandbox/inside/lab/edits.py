"""The small changes that might repair a spot. Each undoes a mistake that learners make.

They come in tiers. 1: change what is there. 2: add a factor, term or call to the whole. 3: add one to a
part. 4: write a part anew.
"""

import ast
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from .additions import extended, is_numbers, other_items, recounted, rewritten, with_unread
from .alterations import altered, other_values
from .chain_rule import chained
from .code import Splice, Spot
from .editor import Editor, Texts
from .vocabulary import Vocabulary

# An edit within a size or an index is named after that, unless it is of one of these kinds.
_OWN_KINDS = {"size": ("variable", "start", "running-maximum", "axis", "condition"), "index": ("condition",)}


class Edit(NamedTuple):
    change: str  # see grader/locating/changes.py
    shown: Any  # the node to point at
    splice: Splice
    root: ast.expr | None = None  # a whole expression around it, if it leaves the statement's frame as it is


def edits_of(spot: Spot, words: Vocabulary, tier: int) -> Iterator[Edit]:
    text = spot.unit.text
    for root in _roots(spot):
        editor = Editor(spot, words, root)
        for node, parent in _walk(root, None):
            (start, end), breaks = text.span(node), text.of(node).count("\n")
            for change, new in _changes(editor, node, parent, tier):
                # Bracketed, so that it binds as the old text did; and on as many lines, so that later ones stay put.
                padding = "\n" * (breaks - new.count("\n")) if breaks else ""
                yield Edit(change, node, Splice(start, end, f"({new}{padding})"), root)


def _changes(editor: Editor, node: ast.expr, parent: Any, tier: int) -> Texts:
    if (own := editor.text.of(node)) in editor.words.modules:
        return
    role = editor.counts.get(node)
    found: list[Texts] = []
    if tier == 1:
        found = [altered(editor, node, parent), other_values(editor, node, parent), with_unread(editor, node, parent)]
    elif role:
        found = [recounted(editor, node)] if tier == 2 else []
    elif is_numbers(editor, node, parent) and tier in (2 if node is editor.root else 3, 4):
        found = [extended(editor, node, parent) if tier < 4 else rewritten(editor, node, own)]
    if tier == 3 and not role and node is editor.root:
        found.append(chained(editor))
    if tier == 2 and not role and isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Constant):
        found.append(other_items(editor, node))
    for change, new in itertools.chain(*found):
        if new == own:
            continue
        if change == "variable" and not role and type(getattr(node, "value", None)) in (int, float):
            yield "constant", new  # no other variable was read
        elif change in _OWN_KINDS.get(role or "size", ()):
            yield change, new
        else:
            yield role or ("condition" if editor.is_test else change), new


def _roots(spot: Spot) -> list[ast.expr]:
    """The expressions that a spot evaluates, those in its targets' brackets included."""
    value = spot.node if isinstance(spot.node, ast.expr) else getattr(spot.node, "value", None)
    found = [value] if value else []
    for target in spot.targets if spot.is_first else ():
        for index in (each.slice for each in ast.walk(target) if isinstance(each, ast.Subscript)):
            for item in index.elts if isinstance(index, ast.Tuple) else [index]:
                found += filter(None, [item.lower, item.upper, item.step]) if isinstance(item, ast.Slice) else [item]
    return [each for each in found if not isinstance(each, ast.Starred)]


def _walk(node: Any, parent: Any) -> Iterator[tuple[ast.expr, Any]]:
    """Each expression that another could stand for, with its parent."""
    if isinstance(node, ast.JoinedStr | ast.Lambda) or isinstance(getattr(node, "ctx", None), ast.Store):
        return
    is_index = isinstance(node, ast.Tuple) and isinstance(parent, ast.Subscript) and node is parent.slice
    is_method = isinstance(parent, ast.Call) and node is parent.func
    if isinstance(node, ast.expr) and not isinstance(node, ast.Slice | ast.Starred) and not is_index and not is_method:
        yield node, parent
    for child in ast.iter_child_nodes(node):
        yield from _walk(child, node)
