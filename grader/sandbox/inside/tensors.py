"""Arrays into a framework's tensors, and back."""

import inspect
from collections.abc import Collection
from functools import cache
from typing import Any

import numpy as np

from .loader import Submission

TORCH = "torch"

Path = tuple[str | int, ...]


class Framework:
    """A course's own, like micrograd or needle: `Tensor(array)`, `.backward()` and `.grad`."""

    def __init__(self, tensor: type):
        self.tensor = tensor

    def wrap(self, value: Any, is_tracked: bool) -> Any:
        if np.asarray(value).dtype.kind != "f":  # labels and indices
            return value
        if _takes_requires_grad(self.tensor):
            return self.tensor(value, requires_grad=is_tracked)
        return self.tensor(value)

    def wrap_all(self, tree: Any, tracked: Collection[Path], path: Path = ()) -> Any:
        """A plain number stays one, unless its gradient is wanted."""
        if path in tracked or isinstance(tree, np.ndarray):
            return self.wrap(tree, path in tracked)
        if isinstance(tree, dict):
            return {key: self.wrap_all(branch, tracked, (*path, key)) for key, branch in tree.items()}
        if isinstance(tree, list | tuple):
            return type(tree)(self.wrap_all(branch, tracked, (*path, i)) for i, branch in enumerate(tree))
        return tree

    def unwrap(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self.unwrap(branch) for key, branch in value.items()}
        if isinstance(value, list | tuple):
            return [self.unwrap(branch) for branch in value]
        return self.array(value) if isinstance(value, self.tensor) else value

    def array(self, tensor: Any) -> Any:
        convert = getattr(tensor, "numpy", None) or getattr(tensor, "to_numpy", None)
        return convert() if convert else tensor.data

    def as_data(self, tensor: Any) -> Any:
        """What a parameter's `.data` takes."""
        return getattr(tensor, "data", tensor)

    def backward(self, out: Any, upstream: Any) -> None:
        out.backward(upstream)


@cache
def _takes_requires_grad(tensor: type) -> bool:
    return "requires_grad" in inspect.signature(tensor).parameters


def framework(submission: Submission, tensor: str) -> Framework:
    """`tensor` is "torch", a class in the answer's file, or one in another: `needle.autograd.Tensor`."""
    if tensor == TORCH:
        from .pytorch import PyTorch

        return PyTorch()
    module, _, name = tensor.rpartition(".")
    return Framework(getattr(submission.imported(module) if module else submission.module, name))
