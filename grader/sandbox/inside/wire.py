"""Values as JSON. Inputs go in with their types intact; outputs come out as bare numbers or text."""

import json
import math
import numbers
import struct
from binascii import a2b_base64, b2a_base64
from decimal import Decimal
from typing import Any

import numpy as np

MAX_ELEMENTS = 50_000
MAX_TEXT = 20_000

_FLOAT64 = np.dtype("<f8")


def decode(text: str | bytes) -> Any:
    text = text if isinstance(text, str) else text.decode()
    return (_TAGGED if '"$' in text else _UNTAGGED).raw_decode(text)[0]


def packed(value: Any) -> Any:
    """The value in a form that JSON can hold, with a tag on whatever JSON would change."""
    if isinstance(value, np.ndarray):
        return {"$array": [value.dtype.str, list(value.shape), _text(value.tobytes())]}
    if isinstance(value, np.generic):
        return packed(value.item())
    if isinstance(value, float) and not math.isfinite(value):
        return {"$float": repr(value)}
    if isinstance(value, tuple):
        return {"$tuple": [packed(item) for item in value]}
    if isinstance(value, list):
        return [packed(item) for item in value]
    if isinstance(value, dict):
        if all(isinstance(key, str) for key in value):
            return {key: packed(item) for key, item in value.items()}
        return {"$dict": [[packed(key), packed(item)] for key, item in value.items()]}
    return value


def unpacked(value: Any) -> Any:
    if isinstance(value, dict):
        return _untagged({key: unpacked(item) for key, item in value.items()})
    return [unpacked(item) for item in value] if isinstance(value, list) else value


def copied(value: Any) -> Any:
    """A deep copy of unpacked inputs, since a call may change them."""
    if (kind := type(value)) is np.ndarray:
        return value.copy()
    if kind is dict:
        return {key: item.copy() if type(item) is np.ndarray else copied(item) for key, item in value.items()}
    return kind(map(copied, value)) if kind is list or kind is tuple else value


def _untagged(value: dict[str, Any]) -> Any:
    if len(value) != 1:
        return value
    if "$array" in value:
        dtype, shape, data = value["$array"]
        return np.ndarray(shape, dtype, a2b_base64(data)).copy()
    if "$tuple" in value:
        return tuple(value["$tuple"])
    if "$float" in value:
        return float(value["$float"])
    return dict(value["$dict"]) if "$dict" in value else value


_TAGGED, _UNTAGGED = json.JSONDecoder(object_hook=_untagged), json.JSONDecoder()


def output(value: Any) -> list[Any]:
    """A returned value as [form, shape, data, text]."""
    if type(value) is float:
        return ["float64", (), _text(struct.pack("<d", value))]
    if type(value) is np.ndarray and value.dtype == _FLOAT64 and 0 < value.size <= MAX_ELEMENTS and value.ndim <= 16:
        return ["float64", value.shape, _text(value.tobytes())]
    if isinstance(value, numbers.Real | Decimal) and not isinstance(value, bool | np.generic):
        return output(float(value))
    if isinstance(value, np.ndarray | np.generic | bool | list | tuple):
        if isinstance(value, list | tuple) and len(value) > MAX_ELEMENTS:
            return _other(f"a list of {len(value):,} items")
        try:
            array = np.asarray(value)
        except ValueError:  # ragged
            return _plain(value)
        if array.ndim > 16 or math.prod(length or 1 for length in array.shape) > MAX_ELEMENTS:
            return _other(f"an array of shape {array.shape}")
        if array.dtype.kind == "O" and array.size and all(map(_is_real, array.flat)):
            array = np.array([float(each) for each in array.flat]).reshape(array.shape)
        if array.dtype.kind in "fiub":
            form = {"?": "bool", "f": "float32", "e": "float32"}.get(array.dtype.char, "float64")
            return [form, array.shape, _text(array.astype("<f8").tobytes())]
    return _plain(value)


def _is_real(value: Any) -> bool:
    """A number of any type, a Fraction or a Decimal too, or an array that has nothing else in it and no axes."""
    value = value[()] if isinstance(value, np.ndarray) else value
    return isinstance(value, numbers.Real | Decimal) and not isinstance(value, bool)


def numbers_of(sent: Any) -> Any:
    """The array in what `output` made, or None."""
    return np.frombuffer(a2b_base64(sent[2])).reshape(sent[1]) if sent and sent[0] not in ("plain", "other") else None


def _text(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


def _plain(value: Any) -> list[Any]:
    try:
        text = json.dumps(value, sort_keys=True, default=_listed)
    except (TypeError, ValueError, RecursionError):
        held = f" of {value.dtype.name}" if isinstance(value, np.ndarray) else ""
        return _other(f"an object of type {type(value).__name__[:40]}{held}")
    return ["plain", (), "", text] if len(text) <= MAX_TEXT else _other("a very long value")


def _listed(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic) and value.size <= MAX_ELEMENTS:
        return value.tolist()
    raise TypeError


def _other(description: str) -> list[Any]:
    return ["other", (), "", description]
