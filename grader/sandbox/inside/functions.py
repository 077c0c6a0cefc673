"""The driver for the kinds `backward` and `output`: call a function, and name what it returns."""

from collections.abc import Mapping
from types import ModuleType
from typing import Any


class WrongReturn(Exception):
    """The call returned something that cannot be split into the outputs asked for."""


def call(student: ModuleType, driver: ModuleType | None, request: dict[str, Any]) -> dict[str, Any]:
    """Inputs go to the student's function by position, and to the exercise's own driver by name."""
    name, inputs, outputs = request["call"], request["inputs"], request["outputs"]
    if driver is None:
        returned = getattr(student, name)(*inputs.values())
    elif name == "measure":  # runs in a child of its own, where there is no student
        returned = driver.measure(**inputs)
    else:
        returned = getattr(driver, name)(student, **inputs)
    if isinstance(returned, Mapping) and (driver or len(outputs) > 1):
        return {output: returned.get(output) for output in outputs}
    if len(outputs) == 1:
        alone = isinstance(returned, tuple) and len(returned) == 1 and request.get("gradients")
        return {outputs[0]: returned[0] if alone else returned}
    if not isinstance(returned, tuple | list) or len(returned) != len(outputs):
        got = f"{len(returned)} values" if isinstance(returned, tuple | list) else "one value"
        got = "None" if returned is None else got
        raise WrongReturn(f"your function returned {got} where ({', '.join(outputs)}) was asked for")
    return dict(zip(outputs, returned, strict=True))
