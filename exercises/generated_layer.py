"""Composes a layer for one variant, and writes it out. A change to what is chosen changes students' problems."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from pathlib import Path
from typing import Any, NamedTuple

import layer_steps as steps
from layer_steps import BY_INPUT, BY_OUTPUT, Step, Term

SHAPES = {"x": "ND", "W": "DH", "b": "H", "V": "HH", "g": "H"}
OPERATORS = "+-*"
SIZES = "N, H = dout.shape"

# Two layers that differ in any of these are different functions, in whatever order their steps come.
_ACTIVATIONS = [*product(BY_OUTPUT, BY_INPUT), *product(BY_INPUT, BY_OUTPUT)]
_POOLINGS = [("mean", "+"), ("mean", "-"), ("mean", "*"), ("sum", "*")]
_FEATURES = list(product(_ACTIVATIONS, _POOLINGS, (0, 1), (False, True), OPERATORS))
# An activation follows V or g, whose signs are mixed, so that all of its range is used.
_ORDERS = [
    order
    for order in permutations(["product", "gain", "pool", "activation"])
    if order[0] != "activation" and order[order.index("activation") - 1] != "pool"
]


class Mistake(NamedTuple):
    kind: str
    name: str  # of the value whose gradient it spoils first
    right: str  # that gradient's line
    wrong: str


class Layer:
    """At one level, every layer has the same number of steps of each kind."""

    def __init__(self, dice: Any):
        self.steps = list(_composed(dice))
        self._terms: dict[str, list[Term]] = {step.name: [] for step in reversed(self.steps[:-1])}
        for term in (term for step in reversed(self.steps) for term in step.terms):
            self._terms.setdefault(term.operand, []).append(term)
        self.inputs = [name for name in SHAPES if name in self._terms]
        self.gradients = [f"d{name}" for name in self.inputs]

    def forward(self) -> list[str]:
        return [f"{step.name} = {step.code}" for step in self.steps]

    def backward(self, planted: Sequence[Mistake] = ()) -> list[str]:
        wrong = {each.right: each.wrong for each in planted}
        lines = [_line(name, [term.code for term in self._terms[name]]) for name in self._in_order()]
        return [*(wrong.get(line, line) for line in lines), f"return {', '.join(self.gradients)}"]

    def mistakes(self) -> Iterator[Mistake]:
        """Each way to spoil one line of the backward pass."""
        for name in self._in_order():
            codes = [term.code for term in self._terms[name]]
            for i, term in enumerate(self._terms[name]):
                for kind, code in term.slips:
                    yield Mistake(kind, name, _line(name, codes), _line(name, [*codes[:i], code, *codes[i + 1 :]]))
            if codes[1:]:
                yield Mistake("missing-term", name, _line(name, codes), _line(name, codes[:-1]))
            if codes[1:] and codes[-1].split(" / ")[0] not in ("dm", "dr"):  # alone, that has the wrong shape
                yield Mistake("overwritten-gradient", name, _line(name, codes), _line(name, codes[-1:]))

    def path(self) -> list[list[str]]:
        """The gradients, from the output back."""
        names = [f"d{name}" for name in self._in_order() if name in self.inputs]
        return [*([name] for name in names[:-3]), names[-3:]]

    def script(self, prefix: str, body: Sequence[str], repeated: Sequence[str] | None = None) -> str:
        """The student's file, with these lines as the backward pass. It begins by repeating the forward pass."""
        arguments = ", ".join(self.inputs)
        shapes = ", ".join(f"{name} is {_shape(name)}" for name in self.inputs)
        forward = [f'"""{shapes}. The result is (N, H)."""', *self.forward(), "return out"]
        backward = [f'"""Return ({", ".join(self.gradients)}). dout is (N, H)."""']
        backward += [*(self.forward()[:-1] if repeated is None else repeated), SIZES, "", *body]
        functions = {f"{prefix}_forward({arguments})": forward, f"{prefix}_backward(dout, {arguments})": backward}
        return "import numpy as np\n" + "".join(_function(head, lines) for head, lines in functions.items())

    def solution(self, prefix: str) -> str:
        """It repeats only the steps that it needs, since `verify --mutate` finds a line that makes no difference."""
        lines = [*self.forward()[:-1], f"return {', '.join(step.name for step in self.steps[:-1])}"]
        for_cases = _function(f"values({', '.join(self.inputs)})", lines)
        return self.script(prefix, self.backward(), self._needed()) + for_cases

    def as_known(self, mistake: Mistake) -> dict[str, Any]:
        """An entry of `mistakes`. The wrong line may need a value that the solution does without."""
        more = [line for line in self.forward()[:-1] if line not in self._needed()]
        changes = {SIZES: "\n    ".join([*more, SIZES]), mistake.right: mistake.wrong}
        edits = [{"replace": f"    {old}\n", "with": f"    {new}\n"} for old, new in changes.items()]
        return {"id": mistake.kind, "edits": edits}

    def description(self) -> str:
        """For a prompt: the shapes, the mathematics and the code."""
        shapes = {name: f"`{name}` of shape ${_shape(name).replace(',)', ')')}$" for name in self.inputs}
        *others, last = list(shapes.values())[1:]
        formulas = r" \qquad ".join(step.formula for step in self.steps)
        code = "\n".join(self.forward())
        return (
            f"It takes a batch {shapes['x']}, with one example in each row. Its parameters are\n"
            f"{', '.join(others)} and {last}.\n"
            f"Below, $n$ counts the examples and $j$ the features. The steps are, in order:\n\n$${formulas}$$\n\n"
            f"The same in NumPy:\n\n```python\n{code}\n```"
        )

    def _needed(self) -> list[str]:
        """The forward pass, as far as the last value that the backward pass reads."""
        read = set(re.findall(r"\w+", " ".join(self.backward())))
        return self.forward()[: 1 + max(i for i, step in enumerate(self.steps) if step.name in read)]

    def _in_order(self) -> Iterator[str]:
        """A value's gradient comes once every step that uses it has been passed."""
        for i, step in reversed(list(enumerate(self.steps))):
            still_used = {term.operand for earlier in self.steps[:i] for term in earlier.terms}
            yield from (term.operand for term in step.terms if term.operand not in still_used)


def _composed(dice: Any) -> Iterator[Step]:
    (first, second), (reduction, operator), axis, is_transposed, joining = dice.distinct(_FEATURES)
    kinds = dice.shuffled(["activation", "gain"]) if dice.level == "easy" else ["activation", *dice.choice(_ORDERS)]
    if dice.level == "hard":  # V is used twice, and the second reduction runs along the other axis
        kinds += dice.choice([["product", "activation", "pool"], ["pool", "product", "activation"]])
    activations = iter([first, second, dice.choice(list(BY_OUTPUT))])
    pools = iter([("m", reduction, axis, operator), ("r", "mean", 1 - axis, dice.choice(OPERATORS))])

    yield steps.entry(x := "z", dice.choice("+-"))
    used_once = []
    for y, kind in zip("hpqstuvw", kinds, strict=False):
        if kind == "activation":
            yield steps.activation(y, x, next(activations))
        elif kind == "product":
            yield steps.product(y, x, is_transposed)
        elif kind == "gain":
            yield steps.gain(y, x)
        else:
            m, *how = next(pools)
            yield from steps.pooled(y, m, x, *how)
        used_once += [] if kind == "pool" else [x]
        x = y
    yield steps.join("out", x, joining, dice.choice(used_once[:-1]))


def cases(check: str | None = None) -> str:
    """The text of cases.py."""
    return Path(__file__).with_name("layer_cases.py").read_text(encoding="utf-8") + f"\n\nCHECK = {check!r}\n"


def _function(head: str, lines: Sequence[str]) -> str:
    return f"\n\ndef {head}:\n" + "".join(f"    {line}\n" if line else "\n" for line in lines)


def _line(name: str, terms: Sequence[str]) -> str:
    return f"d{name} = {' + '.join(terms)}".replace("+ -", "- ")


def _shape(name: str) -> str:
    return str(tuple(SHAPES[name])).replace("'", "")
