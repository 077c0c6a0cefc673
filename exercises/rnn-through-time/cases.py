from collections.abc import Iterator
from typing import Any

AXES = {"x": "TND", "h0": "NH", "Wx": "DH", "Wh": "HH", "b": "H"}
RESULTS = ["dx", "dh0", "dWx", "dWh", "db"]


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for size in (
        draw.size("two steps", round=True, T=2, N=2, D=2, H=2),
        draw.size("one step", T=1, N=2, D=3, H=2),
        draw.size("all sizes equal", T=3, N=3, D=3, H=3),
        draw.size("all sizes different", T=5, N=2, D=3, H=4),
        draw.size("one long sequence", T=8, N=1, D=1, H=2),
    ):
        yield {"size": size, "inputs": _inputs(size), "outputs": RESULTS}

    # Every result depends both on the rule of one step and on the way back through time. These try each alone.
    for is_round, T, N, D, H in ((True, 3, 2, 2, 2), (False, 4, 2, 3, 5)):
        size = draw.size("only the last step has an input, and Wh is 0", round=is_round, T=T, N=N, D=D, H=H)
        inputs = _inputs(size)
        inputs["x"][:-1] = inputs["Wh"][:] = 0
        yield {"size": size, "inputs": inputs, "check": "one-step", "returns": RESULTS, "outputs": ["dWx"]}

        size = draw.size("every state is 0, where tanh has a slope of 1", round=is_round, T=T, N=N, D=D, H=H)
        inputs = _inputs(size)
        inputs["x"][:] = inputs["h0"][:] = inputs["b"][:] = 0
        yield {"size": size, "inputs": inputs, "check": "through-time", "returns": RESULTS, "outputs": ["dh0"]}


def _inputs(size: Any) -> dict[str, Any]:
    inputs = {name: size.array(*axes) for name, axes in AXES.items()}
    for value in inputs.values():
        value /= 4 if size.round else 2  # so that no state saturates, and early steps still matter
    return inputs
