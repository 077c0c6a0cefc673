from collections.abc import Iterator
from typing import Any


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    rng = draw.rng

    def numbers(count: int) -> Any:
        return (rng.uniform(0.5, 2, count) * rng.choice([-1, 1], count)).round(3).tolist()

    def case(check: str, label: str, outputs: list[str], **inputs: Any) -> dict[str, Any]:
        return {"check": check, "call": check, "label": label, "outputs": outputs, "inputs": inputs}

    def jacobian(label: str, xs: list[float], **inputs: Any) -> dict[str, Any]:
        # The count shares a check with the slopes: on its own, doing nothing would earn it.
        expect = {"calls": {"below": len(xs) + 2}}
        return case("jacobian", label, ["slopes", "calls"], xs=xs, **inputs) | {"expect": expect}

    def formulas(n_inputs: int, n_outputs: int) -> list[str]:
        """Sums and products only, so that a wrong quotient or tanh is not charged again."""
        return ["{} * {} * {} + {}".format(*rng.choice(list("abcdef"[:n_inputs]), 4)) for _ in range(n_outputs)]

    pairs = [((6.0, 5.0), (2.0, 3.0)), ((2.0, 1.0), (4.0, 0.0)), ((0.0, 2.0), (-2.0, 1.0))]
    pairs += [(tuple(numbers(2)), tuple(numbers(2))) for _ in range(4)]
    for check, symbol in (("add", "+"), ("mul", "*"), ("div", "/")):
        for x, y in pairs:
            yield case(check, f"Dual(*x) {symbol} Dual(*y)", ["value", "tangent"], x=x, y=y)
    for x in ((0.5, 2.0), (0.0, 1.0), *(tuple(numbers(2)) for _ in range(4))):
        yield case("tanh", "Dual(*x).tanh()", ["value", "tangent"], x=x)

    yield jacobian("two inputs (a, b) and two outputs", [2.0, 3.0], f=["a * b", "a + b + b + b + b"])
    yield jacobian("two inputs (a, b) with equal values", [2.0, 2.0], f=["a * a * b", "a + b", "b * b"])
    for n_inputs, n_outputs in ((3, 1), (1, 4), (3, 3), (2, 5), (6, 2)):
        yield jacobian("inputs (a, b, …)", numbers(n_inputs), f=formulas(n_inputs, n_outputs))
    # A tangent never feels this constant, and a finite difference is lost in it.
    yield jacobian("a huge constant added to each output", numbers(3), f=formulas(3, 2), constant=1e15)

    for n_inputs, n_outputs in ((1000, 1), (1, 50), *rng.integers(2, 500, (3, 2)).tolist()):
        yield case("sweeps", "a function", ["counts"], n_inputs=n_inputs, n_outputs=n_outputs)
