"""The programs that test one operation of a scalar engine, in four stages that each add one demand.

    local      the operation on inputs, as the last step       its value, and its derivative
    link       on the results of other operations              the gradient passes through it
    upstream   followed by another operation                   it multiplies by the incoming gradient
    reuse      on an input that is also used elsewhere         it adds its share

Except in the spare programs no result is used twice, and a reused input gets its other contribution first. So the
result depends neither on the order of siblings, which most engines keep in a set, nor on a faulty sort.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from grader.kinds.program import SYMBOLS

Point = tuple[float, ...]


@dataclass(frozen=True)
class Form:
    """One way to write an operation. `template` takes the operands {a} and {b}."""

    name: str
    method: str
    template: str
    points: tuple[Point, ...]  # round inputs for the public cases; the first serves every stage
    variations: tuple[tuple[str, Point], ...] = ()  # other templates, for the local stage

    def of(self, a: str = "a", b: str = "b") -> str:
        return self.template.format(a=a, b=b)


_SIGNS = ((2.0, 3.0), (-4.0, 2.5), (1.5, -2.0), (-0.5, -3.0))
_SQUASHED = ((0.5,), (-0.8,), (2.0,), (-1.5,))
_POWERS = (("{a} ** 2", (-3.0,)), ("{a} ** -1", (4.0,)), ("{a} ** 0.5", (9.0,)), ("{a} ** -2", (-2.5,)))
_FLAT_POWERS = (("{a} ** 2", (0.0,)), ("{a} ** 0", (3.0,)))

OPERATIONS = {
    form.name: form
    for form in [
        Form("add", "__add__", "{a} + {b}", _SIGNS),
        Form("mul", "__mul__", "{a} * {b}", (*_SIGNS, (0.0, 3.0), (2.0, 0.0))),
        Form("neg", "__neg__", "-{a}", ((2.0,), (-3.0,))),
        Form("sub", "__sub__", "{a} - {b}", ((5.0, 3.0), *_SIGNS[1:])),
        Form("pow", "__pow__", "{a} ** 3", ((2.0,), (-1.5,)), (*_POWERS, *_FLAT_POWERS)),
        Form("div", "__truediv__", "{a} / {b}", ((3.0, 2.0), *_SIGNS[1:])),
        Form("exp", "exp", "{a}.exp()", _SQUASHED),
        Form("log", "log", "{a}.log()", ((2.0,), (0.25,), (5.0,))),
        Form("tanh", "tanh", "{a}.tanh()", _SQUASHED),
        Form("sigmoid", "sigmoid", "{a}.sigmoid()", _SQUASHED),
        Form("relu", "relu", "{a}.relu()", ((2.0,), (-3.0,), (0.25,), (-0.25,))),
    ]
}


def with_number(operation: str, on_left: bool) -> Form | None:
    """`3 - a` is "sub:reflected", and `a - 3` is "sub:number"."""
    if operation not in ("add", "sub", "mul", "div") and (operation, on_left) != ("pow", True):
        return None
    base, symbol = OPERATIONS[operation], SYMBOLS[operation]
    template = f"3 {symbol} {{a}}" if on_left else f"{{a}} {symbol} 3"
    return replace(
        base,
        name=f"{operation}:{'reflected' if on_left else 'number'}",
        method=base.method.replace("__", "__r", 1) if on_left else base.method,
        template=template,
        points=((2.0,),),
        variations=((template.replace("3", "0.5"), (-1.5,)),),
    )


def programs(form: Form, rng: np.random.Generator, fresh: bool) -> Iterator[dict[str, Any]]:
    """Yields the draws that test one form; the caller sets `check`. Fresh draws keep the signs and vary the values."""

    def near(*point: float) -> Point:
        return tuple(x * float(rng.uniform(0.7, 1.3)) for x in point) if fresh else point

    def draw(aspect: str, label: str, program: str, point: Point, *needs: str, **more: Any) -> dict[str, Any]:
        used = [name for name in "abcd" if name in program.replace(f".{form.method}(", "")]
        inputs = dict(zip(used, point, strict=True))
        stage = f"{form.name}/{aspect}"
        return {"label": label, "program": program, "inputs": inputs, "stage": stage, "needs": needs, **more}

    shown = f"`{form.of()}`"
    points = [near(*point) for point in form.points]
    first, result = points[0], f"({form.of()})" if form.method.startswith("__") else form.of()
    for template, point in [(form.template, p) for p in points] + [(t, near(*p)) for t, p in form.variations]:
        text = template.format(a="a", b="b")
        sign = "a negative input" if min(point) < 0 else "a zero input" if min(point) == 0 else "positive inputs"
        yield draw("local", f"`{text}` with {sign}", f"L = {text}", point)

    label = f"{shown} on the result of another operation"
    sums = tuple(part for x in first for part in (x - 0.75, 0.75))
    products = tuple(part for x in first for part in (x / 4, 4.0))
    on_sums, on_products = (f"L = {form.of(f'(a {op} b)', f'(c {op} d)')}" for op in "+*")
    if form.name == "add":
        yield draw("link", label, on_sums, sums)
    elif form.name == "mul":  # c is 1, so that this asks nothing of the incoming gradient
        yield from (draw("link", label, program, (2.0, 3.0, 1.0)) for program in ("L = (a * b) * c", "L = c * (a * b)"))
    else:
        yield draw("link", label, on_sums, sums, "add/link", "add/upstream")
        yield draw("link", label, on_products, products, "mul/link", "mul/upstream", spare=True)

    label = f"{shown} followed by another operation"
    for point, c in ((first, 7.0), (points[-1 if len(points) < 3 else 1], -2.5)):
        yield draw("upstream", label, f"L = {result} * c", (*point, *near(c)), "mul/local", "mul/link")
    if form.name != "mul":
        yield draw("upstream", label, f"t = {form.of()}; L = t + t", first, "add/reuse", spare=True)

    label = f"{shown} with an input that is used twice"
    for name in "ab"[: len(first)]:
        for point in points[: 2 if form.name == "relu" else 1]:
            yield draw("reuse", label, f"L = {result} + {name}", point, "add/local", "add/link")
        # With an incoming gradient other than 1, which must scale this share and not the earlier one.
        needs = ("mul/link", "mul/upstream", f"{form.name}/upstream")
        point = (*first, *near(7.0))
        yield draw("reuse", label, f"L = {result} * c + {name}", point, "add/local", "add/link", "mul/local", *needs)
        if form.name != "add":
            yield draw("reuse", label, f"L = {result} * {name}", first, *needs, spare=True)
    if form.name in ("add", "mul"):
        yield draw("reuse", f"`{form.of('a', 'a')}`", f"L = {form.of('a', 'a')}", near(3.0), f"{form.name}/local")
