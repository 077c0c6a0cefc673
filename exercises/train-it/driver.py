from collections.abc import Mapping
from typing import Any

import numpy as np


class WrongReturn(Exception):
    """The grader shows the message of an exception of this name as a headline."""


def run(student: Any, x: Any, y: Any, reg: float, rate: float, steps: int, **start: Any) -> dict[str, Any]:
    params = {name: value.copy() for name, value in start.items()}  # the steps may be taken in place
    match student.train(params, x, y, reg, rate, steps):
        case (Mapping() as trained, losses):
            found = {"losses": losses, "loss while training": losses}
        case _:
            raise WrongReturn("`train` must return (params, losses), where params is a dict")
    for name, before in start.items():
        if np.shape(trained.get(name, ())) not in (before.shape, (1, *before.shape)):
            raise WrongReturn(f"the params that `train` returns must hold `{name}`, in the shape that it had")
        found[name] = np.reshape(trained[name], before.shape)
        found[f"change in {name}"] = found[name] - before
    return found


def measure(returned: dict[str, Any], x: Any, y: Any, **_: Any) -> float:
    """The cross-entropy of the parameters that came back. The list of losses is only the student's word."""
    scores = np.maximum(x @ returned["W1"] + returned["b1"], 0) @ returned["W2"] + returned["b2"]
    scores -= scores.max(axis=1, keepdims=True)  # or scores of 1e30 all round would round to a loss of 0
    return float(np.mean(np.logaddexp.reduce(scores, axis=1) - scores[np.arange(len(y)), y]))
