"""All the programs for a scalar engine, chosen by the names in its `points`."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.course.recipe import Recipe
from grader.course.yaml_file import suggestion
from grader.kinds.program import ASPECTS
from grader.kinds.scalar_operations import OPERATIONS, Form, programs, with_number

GROUPS = ("backward", "numbers", "reflected", "further")


def draws(recipe: Recipe, rng: np.random.Generator, fresh: bool) -> Iterator[dict[str, Any]]:
    points = recipe.spec.points
    for name in points:
        if name not in (*OPERATIONS, *GROUPS):
            raise recipe.error(["points", name], f"no such operation.{suggestion(name, [*OPERATIONS, *GROUPS])}")
    for name in ("add", "mul", "backward"):
        if name not in points:
            raise recipe.error(["points"], f"an engine is tested through `{name}`: list it, if only with 0 points")

    def of(form: Form, check: str, **more: Any) -> Iterator[dict[str, Any]]:
        return (d | {"check": check, **more} for d in programs(form, rng, fresh) if not (fresh and "spare" in d))

    required = [form for name, form in OPERATIONS.items() if name in points]
    for form in required:
        yield from of(form, form.name)
    yield from (draw | {"check": "backward"} for draw in _graphs(recipe.exercise.answer[0], required, rng, fresh))

    further = "further" in points
    if further:  # so that an engine with no further operations still has to earn these points
        inputs = dict(zip("abc", map(float, rng.uniform(1, 2, 3)), strict=True))
        yield _draw("further/any", "`a * b + c`", "L = a * b + c", inputs, "add/link", "mul/local")
    for name, base in OPERATIONS.items():
        if further and name not in points:
            yield from of(base, "further", optional=[base.method])
        for group, on_left in (("numbers", False), ("reflected", True)):
            if variant := with_number(name, on_left):
                if group in points and name in points and name != "pow":
                    yield from of(variant, group)
                elif further:
                    yield from of(variant, "further", optional=[variant.method], may_raise=not on_left)


def _graphs(engine: str, forms: list[Form], rng: np.random.Generator, fresh: bool) -> Iterator[dict[str, Any]]:
    """Programs in which results are shared, so that the order of the sweep matters.

    Sharing is side by side and never in a long series: an engine that follows every path separately is slow
    on a series of diamonds, but it is right.
    """
    add, mul = ([f"{name}/{aspect}" for aspect in ASPECTS] for name in ("add", "mul"))
    everything = [f"{form.name}/{aspect}" for form in forms for aspect in ASPECTS]

    def inputs(names: str, *round_values: float) -> dict[str, float]:
        values = rng.uniform(0.5, 1.3, len(names)).round(6 if fresh else 2)
        return dict(zip(names, round_values if round_values and not fresh else map(float, values), strict=False))

    def shared(program: str, needs: list[str]) -> dict[str, Any]:
        values = inputs("".join(name for name in "abcd" if name in program), 2.0, 3.0, 4.0, 5.0)
        return _draw("backward/shared", "a result that is used twice", program, values, *needs)

    yield shared("t = a * b; L = t * c + t * d", add + mul)
    yield shared("t = a + b; L = (t + c) + (t + d)", add)
    yield shared("t = a * b; L = (t * c) * (t * d)", mul)
    yield shared("t = a * b; L = t + t", add + mul)
    for program in ("t = a * b; L = t + t * c * d", "t = a * b; L = t * c * d + t"):
        yield shared(program, add + mul)
    yield _draw("backward/shared", "many results that are used twice", _motifs(rng), inputs("abc"), *add, *mul)

    for form in forms:
        program = f"L = ({form.of()}) + ({form.of()})"
        values = inputs("ab"[: len(form.points[0])], *form.points[0])
        needs = [f"{form.name}/{aspect}" for aspect in ASPECTS]
        yield _draw("backward/equal", "two results with equal values", program, values, *add, *needs)

    chain = "L = a" + "; L = L * b + c" * 15
    yield _draw("backward/large", "a long chain", chain, inputs("abc") | {"b": 0.9}, *everything)
    for length in (4, 6, 8, 12):
        program = _random_program(forms, length, rng)
        yield _draw("backward/large", "a random graph", program, inputs("abc"), *everything)

    # The other programs make all their inputs first, which hides a sweep that stops at the first input it meets.
    for program in (f"t = a * b; k = {engine}(4.0); L = t * k", f"t = a * b; k = {engine}(4.0); L = (k + t * k) * t"):
        yield _draw("backward/late", "an input made after an operation", program, inputs("ab", 2.0, 3.0), *add, *mul)


def _motifs(rng: np.random.Generator) -> str:
    """A program with many shared results of uneven depth.

    Some wrong sorts fail for only one order of siblings, which depends on memory addresses. With this many, both orders
    occur.
    """
    lines = ["L = a * c"]
    for _ in range(24):
        paths = rng.permutation(["t", "t" + " * c" * int(rng.integers(1, 4))])
        lines += ["t = a * b", f"L = L + ({paths[0]} + {paths[1]})"]
    return "; ".join(lines)


def _random_program(forms: list[Form], length: int, rng: np.random.Generator) -> str:
    safe = [form for form in forms if form.name not in ("div", "log", "exp")]  # these have a domain to respect
    names, unused, lines = ["a", "b", "c"], ["a", "b", "c"], []
    for i in range(length):
        form = safe[rng.integers(len(safe)) if i % 2 else rng.integers(2)]
        operands = [str(rng.choice(names[-4:])), str(rng.choice(names))][: len(form.points[0])]
        lines.append(f"v{i} = {form.of(*operands)}")
        names.append(f"v{i}")
        unused = [name for name in unused if name not in operands] + [f"v{i}"]
    return "; ".join([*lines, "L = " + " + ".join([*unused, "v0"])])


def _draw(stage: str, label: str, program: str, inputs: dict[str, float], *needs: str) -> dict[str, Any]:
    return {"stage": stage, "label": label, "program": program, "inputs": inputs, "needs": needs}
