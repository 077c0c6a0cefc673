from collections.abc import Iterator
from typing import Any

BRANCH = "L = a * b if a < b else a - b"
LOOP = "L = a; while L < b: L = L * a"


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    rng = draw.rng

    def case(check: str, call: str, label: str, **inputs: Any) -> dict[str, Any]:
        return {"check": check, "call": call, "label": label, "inputs": inputs, "outputs": ["value", "graph"]}

    def number(low: float = -1.5, high: float = 1.5) -> float:
        return round(float(rng.uniform(low, high)), 3)

    for a, b in ((2.0, 3.0), (number(), number())):
        for program in ("L = a + b", "L = a - b", "L = a * b", "L = a.tanh()"):
            yield case("operations", "straight", "one operation", program=program, a=a, b=b)

    for program in ("L = a * a", "t1 = a * b; L = t1 + a", "t1 = a + b; L = t1 - t1", "t1 = a + b; L = a * t1"):
        yield case("graphs", "straight", "a value that is used twice", program=program, a=2.0, b=3.0)
    yield case("graphs", "straight", "two inputs with equal values", program="L = a * b", a=2.0, b=2.0)
    for length in (3, 4, 5, 6):
        yield case("graphs", "straight", "a random program", program=_program(rng, length), a=number(), b=number())

    for a, b in ((2.0, 3.0), (3.0, 2.0), (2.0, 2.0), (-3.0, 2.0), *((number(), number()) for _ in range(8))):
        yield case("branches", "branch", BRANCH, a=a, b=b)

    for a, b in ((2.0, 5.0), (3.0, 5.0), (6.0, 5.0), *((number(1.5, 2.5), number(4, 30)) for _ in range(3))):
        yield case("loops", "loop", LOOP, a=a, b=b)
    for a, first_b, b in ((2.0, 20.0, 3.0), (number(1.5, 2), number(2, 3), number(8, 12))):
        yield case("loops", "second_pass", f"{LOOP}, after a first pass on the same a", a=a, first_b=first_b, b=b)


def _program(rng: Any, length: int) -> str:
    names, steps = ["a", "b"], []
    for name in [*(f"t{i}" for i in range(1, length)), "L"]:
        left, right = rng.permutation([names[-1], rng.choice(names)])
        op = rng.choice(["+", "-", "*", "tanh"])
        steps.append(f"{name} = {names[-1]}.tanh()" if op == "tanh" else f"{name} = {left} {op} {right}")
        names.append(name)
    return "; ".join(steps)
