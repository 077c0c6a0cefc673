"""Goes back through the graph one node at a time."""

from typing import Any

import numpy as np


def batchnorm_forward(x: Any, gamma: Any, beta: Any, eps: float) -> Any:
    x -= np.sum(x, axis=0) / len(x)
    variance = np.sum(x * x, axis=0) / len(x) + eps
    return x * variance**-0.5 * gamma + beta, {"centred": x, "variance": variance, "gamma": gamma}


def batchnorm_backward(dout: Any, cache: Any) -> Any:
    centred, variance, N = cache["centred"], cache["variance"], len(dout)
    dnormalised = dout * cache["gamma"]
    dvariance = np.sum(dnormalised * centred, axis=0) * -0.5 * variance**-1.5
    dcentred = dnormalised * variance**-0.5 + dvariance * 2 * centred / N
    dmean = -np.sum(dcentred, axis=0)
    return dcentred + dmean / N, np.sum(dout * centred, axis=0) * variance**-0.5, np.sum(dout, axis=0)
