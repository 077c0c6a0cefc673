import math
from collections.abc import Callable
from typing import Any

import numpy as np


def one_by_one(slope: Callable[[float], float]) -> Callable[[Any, Any], Any]:
    def backward(dout: Any, x: Any) -> Any:
        return np.reshape([d * slope(v) for d, v in zip(dout.flat, x.flat, strict=True)], x.shape)

    return backward


relu_backward = one_by_one(lambda v: 1 if v >= 0 else 0)
tanh_backward = one_by_one(lambda v: 4 / (math.exp(v) + math.exp(-v)) ** 2)
sigmoid_backward = one_by_one(lambda v: math.exp(-v) / (1 + math.exp(-v)) ** 2)
silu_backward = one_by_one(lambda v: (1 + math.exp(-v) + v * math.exp(-v)) / (1 + math.exp(-v)) ** 2)
