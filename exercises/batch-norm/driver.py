from typing import Any

import numpy as np


def run(student: Any, dout: Any, x: Any, gamma: Any, beta: Any, eps: float) -> dict[str, Any]:
    """The cache comes from the student's own forward pass, so it may hold whatever they like."""
    out, cache = student.batchnorm_forward(x, gamma, beta, eps)
    out = np.copy(out)  # the backward pass may work in place
    dx, dgamma, dbeta = student.batchnorm_backward(dout, cache)
    return {"out": out, "dx": dx, "dgamma": dgamma, "dbeta": dbeta}
