"""Edits that bring in a step of the chain rule, whatever the function's own forward steps are."""

import ast
import itertools
from collections.abc import Iterator

from .editor import Editor, Texts, variables_in

MAX_STEPS = 6


def chained(editor: Editor) -> Texts:
    """The whole value times a step's slope; or plus what another gradient sends back through a step."""
    words, own = editor.words, editor.of(editor.root)
    if not isinstance(words.result, tuple):
        return
    slopes = list(itertools.islice(_slopes(editor), MAX_STEPS))
    yield from (("slope", f"{own} * {slope}") for slope in slopes)
    squares = [each for each in words.arrays if words.sorts[each] == words.result[-1:] * 2]
    steps = [f"* {each}" for each in (*slopes, *words.fitting_result)]
    steps += (f"@ {each}{flip}" for each in squares for flip in ("", ".T"))
    upstream, unread = words.like_result[:1], [each for each in words.unread if each in words.like_result]
    for gradient in dict.fromkeys([*unread, *upstream, *words.like_result[-2:]]):
        yield from (("term", f"{own} + {gradient} {step}") for step in steps)


def _slopes(editor: Editor) -> Iterator[str]:
    """Measured, for each step that makes one array from one other of its shape."""
    words = editor.words
    for step in (each for each in words.nodes if isinstance(each, ast.Assign)):
        formula = editor.text.of(step.value)
        match variables_in(formula, words):
            case [x] if words.sorts[x] == words.sorts.get(editor.text.of(step.targets[0])) == words.result:
                if x.isidentifier() and x != formula and "\n" not in formula:
                    f = f"(lambda {x}: {formula})"
                    yield f"(({f}({x} + 1e-6) - {f}({x} - 1e-6)) / 2e-6)"
