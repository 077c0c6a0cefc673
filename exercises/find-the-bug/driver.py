import contextlib
import time
from collections.abc import Mapping
from typing import Any

PATIENCE = 1.0  # seconds: the curve carries no marks, so it must not use up a slow answer's time


class WrongReturn(Exception):
    """The grader shows the message of an exception of this name as a headline."""


def run(student: Any, x: Any, y: Any, **params: Any) -> dict[str, Any]:
    match student.loss_and_grads(params, x, y):
        case (loss, Mapping() as grads):
            return {**grads, "loss": loss}
    raise WrongReturn("`loss_and_grads` must return (loss, grads), where grads is a dict")


def train(student: Any, x: Any, y: Any, rate: float, steps: int, **params: Any) -> list[float]:
    losses: list[float] = []
    deadline = time.process_time() + PATIENCE
    with contextlib.suppress(Exception):  # the other cases report it
        while len(losses) <= steps and time.process_time() < deadline:
            found = run(student, x.copy(), y.copy(), **{name: value.copy() for name, value in params.items()})
            losses.append(float(found["loss"]))
            params = {name: value - rate * found[name] for name, value in params.items()}
    return losses
