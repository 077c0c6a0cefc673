from collections.abc import Mapping
from typing import Any


class WrongReturn(Exception):
    """The grader shows the message of an exception of this name as a headline."""


def run(student: Any, x: Any, y: Any, reg: float, **params: Any) -> dict[str, Any]:
    match student.loss_and_grads(params, x, y, reg):
        case (loss, Mapping() as grads):
            return {**grads, "loss": loss}
    raise WrongReturn("`loss_and_grads` must return (loss, grads), where grads is a dict")
