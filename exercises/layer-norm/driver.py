from typing import Any

import numpy as np


class WrongReturn(Exception):
    """The grader shows the message of an exception of this name as a headline."""


def forward(student: Any, x: Any, gamma: Any, beta: Any, eps: float) -> dict[str, Any]:
    match student.layernorm_forward(x, gamma, beta, eps):
        case (out, cache):
            return {"out": np.copy(out), "cache": cache}  # the backward pass may work in place
    raise WrongReturn("`layernorm_forward` must return (out, cache)")


def run(student: Any, dout: Any, x: Any, gamma: Any, beta: Any, eps: float) -> dict[str, Any]:
    """The cache comes from the student's own forward pass, so it may hold whatever they like."""
    found = forward(student, x, gamma, beta, eps)
    match student.layernorm_backward(dout, found["cache"]):
        case (dx, dgamma, dbeta):
            return found | {"dx": dx, "dgamma": dgamma, "dbeta": dbeta}
    raise WrongReturn("`layernorm_backward` must return (dx, dgamma, dbeta)")
