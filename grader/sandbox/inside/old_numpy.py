"""Restores names that numpy has removed, so that an answer which is right on an older numpy passes on ours."""

import inspect
from typing import Any

import numpy as np

_BUILT_IN = {"int": int, "float": float, "bool": bool, "complex": complex, "object": object}
_RENAMED = {
    "float_": "float64",
    "NaN": "nan",
    "NAN": "nan",
    "Inf": "inf",
    "Infinity": "inf",
    "infty": "inf",
    "product": "prod",
    "cumproduct": "cumprod",
    "alltrue": "all",
    "sometrue": "any",
    "round_": "round",
    "row_stack": "vstack",
    "mat": "asmatrix",
}


def restore() -> None:
    names = vars(np)
    for old, value in (_BUILT_IN | {old: names[new] for old, new in _RENAMED.items()} | {"NINF": -np.inf}).items():
        names.setdefault(old, value)
    if "newshape" not in inspect.signature(reshape := np.reshape).parameters:

        def with_newshape(*arguments: Any, **named: Any) -> Any:
            return reshape(*arguments, **{"shape" if key == "newshape" else key: x for key, x in named.items()})

        names["reshape"] = with_newshape
