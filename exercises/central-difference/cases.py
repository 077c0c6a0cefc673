from collections.abc import Iterator
from typing import Any

STEPS = (0.5, 0.25, 0.1, 0.001)  # mostly long, so that every other formula gives another number


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def case(check: str, call: str, formula: str, **inputs: Any) -> dict[str, Any]:
        return {"check": check, "call": call, "label": f"f = {formula}", "inputs": inputs}

    def numbers(count: int) -> Any:
        return (draw.rng.uniform(0.5, 2, count) * draw.rng.choice([-1, 1], count)).round(3).tolist()

    for x, h in ((2.0, 1.0), (-1.0, 0.5), (0.0, 0.5)):
        yield case("slope", "cube", "x³", x=x, h=h)
    for h in STEPS:
        x, k = numbers(2)
        yield case("slope", "wave", "sin(k·x) + x²", x=x, h=h, k=k)

    for xs, h in (([2.0, 3.0], 1.0), ([-1.0, -1.0], 0.5), ([1.0, 0.0], 0.5)):
        yield case("gradient", "product", "xs[0]³ · xs[1]", xs=xs, h=h)
    for count, h in zip((3, 1, 5, 4), STEPS, strict=True):
        yield case("gradient", "ripple", "sin(k·xs) + xs·xs", xs=numbers(count), h=h, k=numbers(count))
