from collections.abc import Iterator
from typing import Any

LABELS = {"train": "L = {}", "step_on_parts": "one loss {} for each target"}


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    rng = draw.rng

    def case(check: str, call: str, **inputs: Any) -> dict[str, Any]:
        label = LABELS[call].format("sum((w - target)²)" + " + k·sum(w - target)²" * ("k" in inputs))
        return {"check": check, "call": call, "label": label, "inputs": inputs, "outputs": ["params"]}

    def numbers(*shape: int) -> Any:
        return rng.uniform(-3, 3, shape).round(2).tolist()

    def rate() -> float:
        return round(float(rng.uniform(0.05, 0.2)), 3)  # slow, so that the steps have not yet converged

    yield case("train", "train", w=[1.0], target=[0.0], rate=0.25, steps=2)
    for count, steps in ((2, 1), (2, 3), (3, 0), (4, 6)):
        yield case("train", "train", w=numbers(count), target=numbers(count), rate=rate(), steps=steps)

    yield case("parts", "step_on_parts", w=[1.0], targets=[[0.0], [-2.0]], rate=0.125)
    for count, parts in ((2, 1), (2, 3), (3, 4)):
        yield case("parts", "step_on_parts", w=numbers(count), targets=numbers(parts, count), rate=rate())

    # Here one parameter's move changes the others' slopes, so they must all move together.
    yield case("train", "train", w=[1.0, 1.0], target=[0.0, 0.0], rate=0.125, steps=1, k=1.0)
    yield case("train", "train", w=numbers(3), target=numbers(3), rate=rate(), steps=3, k=0.5)
    yield case("parts", "step_on_parts", w=[1.0, 1.0], targets=[[0.0, 0.0], [-2.0, 0.0]], rate=0.125, k=1.0)
    yield case("parts", "step_on_parts", w=numbers(3), targets=numbers(3, 3), rate=rate(), k=0.5)

    # One step on one loss, so that only what was left on arrival can spoil it.
    for w, target, old in (([1.0], [0.0], 4.0), (numbers(3), numbers(3), 1 + rate())):
        yield case("leftovers", "train", w=w, target=target, rate=0.25, steps=1, old_grad=old)
        yield case("leftovers", "step_on_parts", w=w, targets=[target], rate=0.25, old_grad=old)
