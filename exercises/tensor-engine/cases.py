"""Programs in the stages that the diagnosis knows: local, link, upstream and reuse, and then whole graphs.

Every program on arrays ends in a sum, and weights its result with a product. So `+`, `*` and the sweep are first
tried on single numbers, then the plain sum, and the other operations count only once those are sound.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

Shape = tuple[int, ...]
Draws = Iterator[dict[str, Any]]

SUMMED = ("sum/local", "sum/link", "add/link")
WEIGHTED = (*SUMMED, "mul/arrays/local", "mul/link")
BROADCASTS = [((2, 3), (3,)), ((2,), (2, 2)), ((2, 2), (2, 1)), ((3, 1), (1, 2)), ((2, 1), (2, 2, 2)), ((), (2, 2))]
BROADCASTS += [((1, 2, 1), (2, 2, 2)), ((2, 2), (1, 1))]  # two axes of one operand are stretched
STACKS = [((2, 2, 2), (2, 2, 2)), ((2, 1, 3), (3, 2)), ((2, 2), (3, 2, 1)), ((1, 2, 2), (2, 2, 1))]
STACKS += [((1, 1, 2, 2), (2, 2, 2, 1))]
AXES = [("0", (2, 2)), ("1", (2, 2)), ("-1", (2, 3)), ("1", (2, 3, 2)), ("0", (3,))]

# The family of stages, its check, and its expressions with the shapes of their operands.
FAMILIES: list[tuple[str, str, list[tuple[str, tuple[Shape, ...]]]]] = [
    ("add/arrays", "add", [("a + b", ((2, 2), (2, 2)))]),
    ("mul/arrays", "mul", [("a * b", ((2, 2), (2, 2)))]),
    ("add/broadcast", "broadcasting", [("a + b", shapes) for shapes in BROADCASTS]),
    ("mul/broadcast", "broadcasting", [("a * b", shapes) for shapes in BROADCASTS]),
    ("sum/axis", "sum", [(f"a.sum({axis})", (shape,)) for axis, shape in AXES]),
    ("mean", "mean", [("a.mean()", ((2, 3),)), *((f"a.mean({axis})", (shape,)) for axis, shape in AXES[:4])]),
    ("matmul", "matmul", [("a @ b", ((2, 2), (2, 2))), ("a @ b", ((2, 3), (3, 1)))]),
    ("matmul/stacks", "stacks", [("a @ b", shapes) for shapes in STACKS]),
    ("reshape", "reshape", [("a.reshape((3, 2))", ((2, 3),)), ("a.reshape((-1,))", ((2, 1, 2),))]),
    ("transpose", "transpose", [("a.transpose((1, 0))", ((2, 2),)), ("a.transpose((1, 2, 0))", ((2, 2, 2),))]),
    ("transpose/uneven", "transpose", [("a.transpose((2, 0, 1))", ((1, 2, 3),))]),
    ("__getitem__", "indexing", [("a[1]", ((3, 2),)), ("a[[2, 0]]", ((3,),))]),
    ("__getitem__/repeats", "indexing", [("a[[0, 2, 0]]", ((3, 2),)), ("a[[0, 1, 0], [2, 2, 2]]", ((2, 3),))]),
    ("relu", "relu", [("a.relu()", ((2, 3),))]),
]
BUILT_ON = {
    "add/broadcast": ("add/arrays/local",),
    "mul/broadcast": ("mul/arrays/local",),
    "mean": ("sum/axis/local", "sum/axis/upstream", "sum/upstream", "mul/upstream"),
    "matmul/stacks": ("matmul/local", "matmul/upstream", "add/broadcast/local"),
    "transpose/uneven": ("transpose/upstream",),
}


def cases(draw: Any) -> Draws:
    yield from _core(draw.rng)
    for family, check, expressions in FAMILIES:
        for i, (expression, shapes) in enumerate(expressions):
            found = _stages(draw.rng, family, expression, shapes, is_first=i == 0)
            yield from (each | {"check": check} for each in found)
    # This tells a ReLU with no mask from one whose mask reads the gradient.
    inputs = {"a": abs(_array(draw.rng, (2,))) / 8, "c": _array(draw.rng, (2,))}
    yield _draw("relu/upstream", "`a.relu()` on small positive inputs", "L = (a.relu() * c).sum()", inputs, *WEIGHTED)
    yield from _graphs(draw.rng)


def _core(rng: Any) -> Draws:
    def on_numbers(stage: str, program: str, *needs: str) -> dict[str, Any]:
        inputs = dict(zip((name for name in "abcd" if name in program), map(float, _array(rng, (4,))), strict=False))
        return _draw(stage, "single numbers", program, inputs, *needs)

    for name, symbol in (("add", "+"), ("mul", "*")):
        yield on_numbers(f"{name}/local", f"L = a {symbol} b")
        yield on_numbers(f"{name}/upstream", f"L = (a {symbol} b) * c", "mul/local", "mul/link")
        for again in "ab":
            yield on_numbers(f"{name}/reuse", f"L = (a {symbol} b) + {again}", "add/local", "add/link")
        yield on_numbers(f"{name}/reuse", f"L = a {symbol} a", f"{name}/local")
    yield on_numbers("add/link", "L = (a + b) + (c + d)")
    # Both products are 1, so that this asks nothing of the incoming gradient.
    yield _draw("mul/link", "single numbers", "L = (a * b) * (c * d)", {"a": 2.0, "b": 0.5, "c": 4.0, "d": 0.25})

    a = {"a": _array(rng, (2, 3))}
    yield _draw("sum/local", "the sum of an array", "L = a.sum()", a)
    yield _draw("sum/link", "the sum of a sum", "L = a.sum().sum()", a)
    yield _draw("sum/upstream", "a sum and then a product", "L = a.sum() * c", a | {"c": 5.0}, "mul/local", "mul/link")
    yield _draw("sum/reuse", "an array summed twice", "L = a.sum() + a.sum()", a, "add/local", "add/link")


def _stages(rng: Any, family: str, expression: str, shapes: tuple[Shape, ...], is_first: bool) -> Draws:
    """The stages share their inputs, so that the diagnosis can compare their results."""
    inputs = {name: _array(rng, shape) for name, shape in zip("ab", shapes, strict=False)}
    result = f"({expression})" if len(shapes) == 2 else expression
    label = f"`{expression}` on {' and '.join(map(str, shapes))}"
    own = BUILT_ON.get(family, ())
    weights = {"c": _array(rng, np.shape(eval(expression.replace(".relu()", ""), {}, inputs)))}

    yield _draw(f"{family}/local", label, f"L = {result}.sum()", inputs, *SUMMED, *own)
    weighted = f"L = ({result} * c).sum()"
    yield _draw(f"{family}/upstream", f"{label}, then a product", weighted, inputs | weights, *WEIGHTED, *own)
    if not is_first:
        return
    sound = (*SUMMED, *own, "add/arrays/local", "add/arrays/upstream")
    if family != "add/arrays":
        on_sums = result.replace("a", "(a + d)", 1).replace("b", "(b + e)")
        halves = {name: x / 2 for name, x in inputs.items()}
        halves |= dict(zip("de", halves.values(), strict=False))
        yield _draw(f"{family}/link", f"{label}, on a result", f"L = {on_sums}.sum()", halves, *sound)
    # The same operation twice: an overwrite then shows in whichever order the two rules run.
    twice = f"L = {result}.sum() + {result}.sum()"
    yield _draw(f"{family}/reuse", f"{label}, twice", twice, inputs, *SUMMED, *own, "add/local")


def _graphs(rng: Any) -> Draws:
    aspects = ("local", "upstream", "reuse")
    core = [f"{name}/{aspect}" for name in ("add", "mul", "sum", "add/arrays", "mul/arrays") for aspect in aspects]
    core += ["add/link", "mul/link", "sum/link"]
    for program in (
        "t = a * b; L = (t + t).sum()",
        "t = a * b; L = (t * c + t).sum()",
        "t = a * b; L = (t + t * c * c).sum()",
        "t = a + b; u = t * c; L = (t * u + (u + t) * t).sum()",
        # A gradient that two operands share must not be changed in place.
        "t = a * b; u = a * c; L = ((t + u) + t + (u + t) * c).sum()",
    ):
        inputs = {name: _array(rng, (2,)) for name in "abc" if name in program}
        yield _draw("backward/shared", "a result that is used twice", program, inputs, *core)

    # A ReLU must change neither its operand nor its incoming gradient: here the other path needs both.
    for program in ("L = ((a.relu() + a) * c).sum()", "L = ((a + a.relu()) * c).sum()"):
        inputs = {name: _array(rng, (2,)) for name in "ac"}
        needs = (*core, "backward/shared", "relu/local", "relu/upstream")
        yield _draw("relu/reuse", "`a.relu()` with a path around it", program, inputs, *needs)

    everything = core + [f"{family}/{aspect}" for family, _, _ in FAMILIES for aspect in (*aspects, "link")]
    everything.remove("add/arrays/link")
    for label, program, shapes in (
        ("a small network", "h = (a[[0, 2, 0]] @ b + c).relu(); L = (h * h).mean(0).sum()", [(3, 2), (2, 2), (2,)]),
        ("scores", "s = a @ a.transpose((1, 0)); L = ((s @ b).reshape((-1,)) * c).mean()", [(2, 3), (2, 2), (4,)]),
    ):
        inputs = {name: rng.uniform(-0.5, 1.5, shape).round(2) for name, shape in zip("abc", shapes, strict=True)}
        yield _draw("backward/large", label, program, inputs, *everything) | {"check": "network"}


def _array(rng: Any, shape: Shape) -> Any:
    """Halves, which suit paper: all different, of both signs, and never 0 or 1."""
    size = int(np.prod(shape))
    values = rng.permutation(np.arange(1.5, 8, 0.5))[:size] * rng.permutation(np.resize([1, -1], size))
    return values.reshape(shape) if shape else float(values[0])


def _draw(stage: str, label: str, program: str, inputs: dict[str, Any], *needs: str) -> dict[str, Any]:
    return {"stage": stage, "label": label, "program": program, "inputs": inputs, "needs": needs}
