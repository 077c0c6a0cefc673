"""There are many right ways to draw a mask, so it is read off the output, and only its properties are judged."""

from typing import Any

import numpy as np


class WrongReturn(Exception):
    """The grader shows the message of an exception of this name as a headline."""


def _like(x: Any, result: Any, name: str) -> Any:
    if np.shape(result) != x.shape:
        raise WrongReturn(f"`{name}` must be an array of the shape of x")
    return np.copy(result)  # a later call may work in place


def _forward(student: Any, x: Any, p: float, training: bool, rng: np.random.Generator) -> tuple[Any, Any]:
    match student.dropout_forward(x.copy(), p, training, rng):
        case (out, cache):
            return _like(x, out, "out"), cache
    raise WrongReturn("`dropout_forward` must return (out, cache)")


def twice(student: Any, x: Any, p: float, seed: int) -> dict[str, Any]:
    rng = np.random.default_rng(seed)
    return {name: _forward(student, x, p, True, rng)[0] for name in ("out", "again")}


def run(student: Any, dout: Any, x: Any, p: float, seed: int, training: bool = True, layers: int = 1) -> dict[str, Any]:
    """The backward pass is that of the first layer, after every layer's forward pass."""
    rng = np.random.default_rng(seed)
    (out, cache), *_ = [_forward(student, x, p, training, rng) for _ in range(layers)]
    return {"out": out, "dx": _like(x, student.dropout_backward(dout, cache), "dx")}


def measure(returned: dict[str, Any], x: Any, p: float, dout: Any = None, **_: Any) -> Any:
    def furthest(ratios: Any, right: float) -> float:
        """The worst of them, which is the same whichever elements the mask happened to pick."""
        return float(ratios[np.argmax(np.abs(ratios - right))]) if ratios.size else right

    out = returned["out"]
    kept = out != 0
    found = {
        "share dropped": 1 - kept.mean(),
        "some are kept and some dropped": kept.any() and not kept.all(),
        "scale of kept elements": furthest(out[kept] / x[kept], 1 / (1 - p)),
        "out equals x": np.allclose(out, x, rtol=1e-6, atol=0),
    }
    if "again" in returned:
        found["rows get different masks"] = (kept != kept[:1]).any()
        found["columns get different masks"] = (kept != kept[..., :1]).any()
        found["calls get different masks"] = (kept != (returned["again"] != 0)).any()
    if "dx" in returned:
        slopes = returned["dx"] / dout
        found["slope at kept elements"] = furthest(slopes[kept], 1 / (1 - p))
        found["slope at dropped elements"] = furthest(slopes[~kept & (x != 0)], 0.0)
        if (x == 0).any():  # the output cannot show which of these were kept, but some were and some were not
            found["largest slope at zeros"] = slopes[x == 0].max()
            found["smallest slope at zeros"] = slopes[x == 0].min()
        found["dx equals dout"] = np.allclose(returned["dx"], dout, rtol=1e-6, atol=0)
    return found
