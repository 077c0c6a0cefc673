"""A caller's forward and backward pass, whatever their conventions, as functions of a flat list of arrays."""

import contextlib
import copy
import inspect
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal

import numpy as np

from grader.values import trees

Reading = Literal["inputs", "cache", "stacked"]


def precise() -> contextlib.AbstractContextManager[Any]:
    """A context in which JAX, if it is loaded, works in float64. By default it rounds everything to float32."""
    if (jax := sys.modules.get("jax")) is None:
        return contextlib.nullcontext()
    home = jax if hasattr(jax, "enable_x64") else sys.modules["jax.experimental"]  # where older versions have it
    return home.enable_x64(True)  # type: ignore[no-any-return]


class Passes:
    def __init__(
        self, forward: Callable[..., Any], backward: Callable[..., Any], inputs: Sequence[Any], reading: Reading
    ):
        """`reading` says what `backward` is given, and whether a tuple from `forward` is all output, `stacked`."""
        self.functions, self.reading = (forward, backward), reading
        self._tree = dict(enumerate(_as_arrays(each) for each in inputs))
        self.paths, self.leaves = map(list, zip(*trees.walk(self._tree), strict=True)) if inputs else ([], [])
        self._kinds = [_converter(_at(inputs, path)) for path in self.paths]
        self._unchecked: list[int] = []

    @classmethod
    def readings(
        cls, forward: Callable[..., Any], backward: Callable[..., Any], inputs: Sequence[Any]
    ) -> Iterator["Passes"]:
        """Each calling convention that the two functions might follow, the likeliest first."""
        plain = cls(forward, backward, inputs, "inputs")
        returned = forward(*plain._arguments(plain.leaves))
        if not (isinstance(returned, tuple) and len(returned) == 2):
            yield cls(forward, backward, inputs, "stacked")
            return
        names = _parameters(backward)
        takes_cache = len(names) == 2 and (len(inputs) > 1 or "cache" in names[1].lower())
        readings: list[Reading] = ["cache", "inputs"] if takes_cache else ["inputs", "cache"]
        yield from (cls(forward, backward, inputs, each) for each in (*readings, "stacked"))

    def forward(self, *leaves: Any) -> Any:
        returned = self.functions[0](*self._arguments(leaves))
        return _as_arrays(returned if self.reading == "stacked" else returned[0])

    def backward(self, dout: Any, *leaves: Any) -> list[Any]:
        forward, backward = self.functions
        given = [forward(*self._arguments(leaves))[1]] if self.reading == "cache" else self._arguments(leaves)
        wrap = next((each for each in self._kinds if each is not _unchanged), _unchanged)
        returned, count = _as_arrays(backward(wrap(dout), *given)), len(self._tree)
        if not isinstance(returned, tuple | list) or (
            count == 1 and isinstance(returned, list) and self.paths[0] != (0,)
        ):
            returned = returned if isinstance(returned, list) and len(returned) == 1 < len(self.paths) else (returned,)
        # The gradients of settings at the end may be left out.
        arrays = [int(path[0]) for path, x in zip(self.paths, self.leaves, strict=True) if _is_real(x) and np.ndim(x)]
        if not max(arrays, default=0) < len(returned) <= count:
            raise TypeError(f"backward must return a tuple of {count}: one gradient for each input")
        gradients = [_at(returned, path) for path in self.paths]
        self._unchecked = [i for i, each in enumerate(gradients) if each is None and _is_real(self.leaves[i])]
        return gradients

    def settings(self) -> list[str]:
        """The real numbers for which the last backward pass gave no gradient."""
        return [self.label(i) for i in self._unchecked]

    def label(self, leaf: int) -> str:
        return f"input {trees.spelled(self.paths[leaf])}"

    def name(self, leaf: int) -> str:
        """The leaf's name, from the forward function's parameters."""
        (position, *rest), names = self.paths[leaf], _parameters(self.functions[0])
        return trees.spelled((names[int(position)] if int(position) < len(names) else f"input {position}", *rest))

    def _arguments(self, leaves: Sequence[Any]) -> list[Any]:
        changes = {path: wrap(copy.deepcopy(x)) for path, wrap, x in zip(self.paths, self._kinds, leaves, strict=True)}
        return list(trees.replaced(self._tree, changes).values())


def _is_real(value: Any) -> bool:
    return np.asarray(value).dtype.kind == "f"


def _library(value: Any) -> str:
    return type(value).__module__.partition(".")[0].removesuffix("lib")


def _as_arrays(tree: Any) -> Any:
    """The same tree, with torch and JAX arrays converted to numpy."""
    if isinstance(tree, Mapping):
        return {key: _as_arrays(each) for key, each in tree.items()}
    if type(tree) in (list, tuple):
        return type(tree)(map(_as_arrays, tree))
    return (
        tree.numpy(force=True) if _library(tree) == "torch" else np.asarray(tree) if _library(tree) == "jax" else tree
    )


def _converter(example: Any) -> Callable[[Any], Any]:
    """A function that converts numpy arrays to the example's library. torch gets float64, as it cannot mix types."""
    if _library(example) == "torch":
        return lambda x: sys.modules["torch"].from_numpy(np.array(x, np.float64 if _is_real(x) else None))
    return sys.modules["jax.numpy"].asarray if _library(example) == "jax" else _unchanged


def _unchanged(value: Any) -> Any:
    return value


def _at(tree: Any, path: Sequence[Any]) -> Any:
    """The value at this path, or None. In a dict, the key `dW` also matches `W`."""
    for key in path:
        if isinstance(tree, Mapping):
            tree = tree.get(key, tree.get(f"d{key}"))
        else:
            is_listed = isinstance(key, int) and (isinstance(tree, Sequence) or np.ndim(tree) > 0)
            tree = tree[key] if is_listed and key < len(tree) else None
    return tree


def _parameters(function: Callable[..., Any]) -> list[str]:
    with contextlib.suppress(TypeError, ValueError):
        return list(inspect.signature(function).parameters)
    return []
