from typing import Any


class WrongReturn(Exception):
    """The grader shows the message of an exception of this name as a headline."""


def forward(student: Any, pred: Any, target: Any) -> dict[str, Any]:
    return {"loss": student.squared_error(pred.copy(), target.copy())}  # it may work in place


def run(student: Any, dout: float, pred: Any, target: Any) -> dict[str, Any]:
    loss = forward(student, pred, target)
    match student.squared_error_backward(dout, pred, target):
        case (dpred, dtarget):
            return loss | {"dpred": dpred, "dtarget": dtarget}
    raise WrongReturn("`squared_error_backward` must return (dpred, dtarget)")
