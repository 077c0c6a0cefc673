"""A frozen dataclass, whose equal nodes compare equal, with its operations made from a table."""

from __future__ import annotations

import operator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

FUNCTIONS: dict[str, Any] = {"+": operator.add, "-": operator.sub, "*": operator.mul, "tanh": np.tanh}


def recorded(op: str) -> Any:
    return lambda *operands: Value(FUNCTIONS[op](*(each.data for each in operands)), op, list(operands))


@dataclass(frozen=True, order=True)
class Value:
    data: float
    op: str | None = field(default=None, compare=False)
    inputs: list[Value] = field(default_factory=list, compare=False)

    __add__, __sub__, __mul__, tanh = map(recorded, FUNCTIONS)
