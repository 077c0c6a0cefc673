"""The same parts in another order: indices, arguments, factors, brackets and the letters of an einsum."""

import ast
import itertools
from collections.abc import Iterator
from typing import Any

from .editor import SYMBOLS, Editor
from .vocabulary import Vocabulary


def other_indices(text: Any, index: ast.expr, words: Vocabulary) -> Iterator[str]:
    """What might stand between the brackets: the same in another order, a slice opened up, or an index for a `:`."""
    items = index.elts if isinstance(index, ast.Tuple) else [index]
    texts = [text.of(each) for each in items]
    yield from map(", ".join, rearranged(texts))
    for i, item in enumerate(items):
        others = [":"]
        if isinstance(item, ast.Slice):
            low, high = (text.of(each) if each else "" for each in (item.lower, item.upper))
            others += [f"{low}:", f":{high}", "1:", ":-1", "::-1", *words.indices]
            if low and high.startswith("-"):  # `pad:-pad` is empty when pad is 0
                others.append(f"{low}:({high} or None)")
        yield from (", ".join([*texts[:i], each, *texts[i + 1 :]]) for each in others if each != texts[i])
    ends = {i: each for i, each in enumerate(items) if isinstance(each, ast.Slice) and each.upper and not each.lower}
    for start in words.whole_numbers[:10] if ends else ():  # `:H` for `pad : pad + H`
        yield ", ".join(
            f"{start}:{start} + {text.of(ends[i].upper)}" if i in ends else each for i, each in enumerate(texts)
        )
    if sum(isinstance(each, ast.Slice) for each in items) > 1:  # the same mistake on every axis
        yield ", ".join(
            f"{text.of(e.lower)}:({text.of(e.upper)} or None)"
            if isinstance(e, ast.Slice) and e.lower and e.upper
            else t
            for e, t in zip(items, texts, strict=True)
        )
        yield ", ".join(":" if isinstance(e, ast.Slice) and e.step else t for e, t in zip(items, texts, strict=True))


def other_axes(words: Vocabulary, *arrays: str) -> list[str]:
    all_but_last = (f"tuple(range({each}.ndim - 1))" for each in arrays)
    return ["None", "0", "1", "-1", "(0, 1)", "(0, 2, 3)", *all_but_last, *words.axes]


def rearranged(items: list[str]) -> Iterator[list[str]]:
    """With two of them swapped, or one left out."""
    for i, j in itertools.combinations(range(min(len(items), 6)), 2):
        swapped = list(items)
        swapped[i], swapped[j] = items[j], items[i]
        yield swapped
    yield from (items[:i] + items[i + 1 :] for i in range(len(items)) if 1 < len(items) < 5)


def rebracketed(editor: Editor, left: ast.expr, symbol: str, right: ast.expr) -> Iterator[str]:
    """With one operand applied to a part of the other only: `sqrt(v) + eps` becomes `sqrt(v + eps)`."""
    a, b = editor.of(left), editor.of(right)
    yield from (editor.with_(left, {each: f"{editor.of(each)} {symbol} {b}"}) for each in operands(left, depth=2))
    yield from (editor.with_(right, {each: f"{a} {symbol} {editor.of(each)}"}) for each in operands(right, depth=2))


def exchanged(editor: Editor, node: ast.expr) -> Iterator[str]:
    """With two of its operands, at any depth, each in the other's place."""
    plain = [each for each in operands(node, depth=3) if isinstance(each, ast.Name | ast.Attribute | ast.Subscript)]
    for a, b in itertools.combinations(plain[:8], 2):
        yield editor.with_(node, {a: editor.of(b), b: editor.of(a)})


def operands(node: ast.AST, depth: int) -> Iterator[ast.expr]:
    """Those of an operator or a call, and then theirs."""
    own = []
    if isinstance(node, ast.BinOp) and type(node.op) in SYMBOLS:
        own = [node.left, node.right]
    elif isinstance(node, ast.Call | ast.UnaryOp):
        own = node.args[:1] if isinstance(node, ast.Call) else [node.operand]
    for each in own if depth else ():
        if not isinstance(each, ast.Starred):
            yield each
            yield from operands(each, depth - 1)


def transposed(a: str, b: str) -> Iterator[tuple[str, str]]:
    for x, y in ((a, b), (b, a)):
        yield from itertools.product((x, f"{x}.swapaxes(-1, -2)"), (y, f"{y}.swapaxes(-1, -2)"))


def other_einsums(formula: str) -> Iterator[str]:
    """With two letters of one operand swapped, or one letter for another."""
    letters = [i for i, each in enumerate(formula) if each.isalpha()]
    for i, j in itertools.combinations(letters, 2):
        if formula[i:j].isalpha():
            yield formula[:i] + formula[j] + formula[i + 1 : j] + formula[i] + formula[j + 1 :]
    yield from (
        formula[:i] + each + formula[i + 1 :] for i in letters for each in sorted({formula[j] for j in letters})
    )
