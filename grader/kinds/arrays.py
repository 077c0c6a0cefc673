"""An Output as a numpy array."""

from typing import Any

import numpy as np

from grader.model.observation import Output

Array = np.ndarray[Any, Any]


def as_array(output: Output) -> Array:
    return np.frombuffer(output.data, "<f8").reshape(output.shape)
