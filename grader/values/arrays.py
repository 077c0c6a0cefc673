"""An Output as a numpy array, and back."""

import base64
from typing import Any

import numpy as np

from grader.model.observation import Output
from grader.sandbox.inside import wire

Array = np.ndarray[Any, Any]


def as_array(output: Output) -> Array:
    return np.frombuffer(output.data, "<f8").reshape(output.shape)


def as_output(value: Any) -> Output:
    form, shape, data, *text = wire.output(value)
    return Output(form, tuple(shape), base64.b64decode(data), *text)
