"""Reverse-mode differentiation, one array at a time.

This is scalar.py with shapes. A gradient has the shape of the array that it belongs to, and one idea gives every
new rule: where the forward pass copies an element, the backward pass adds up the copies' gradients, and where
the forward pass adds, the backward pass copies.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

Array = np.ndarray[Any, Any]
Pullback = Callable[[Array], tuple[Array, ...]]


class Tensor:
    """An array, its place in a computation, and the slope of the final result with respect to each element."""

    def __init__(self, data: ArrayLike, inputs: tuple[Tensor, ...] = (), pullback: Pullback = lambda dz: ()):
        self.data: Array = np.asarray(data, dtype=float)
        self.grad: Array = np.zeros_like(self.data)
        self.inputs = inputs
        self.pullback = pullback

    # Element by element: the rules of scalar.py. `backward` undoes any broadcasting.

    def __add__(self, other: Tensor) -> Tensor:
        return Tensor(self.data + other.data, (self, other), lambda dz: (dz, dz))

    def __sub__(self, other: Tensor) -> Tensor:
        return Tensor(self.data - other.data, (self, other), lambda dz: (dz, -dz))

    def __mul__(self, other: Tensor) -> Tensor:
        return Tensor(self.data * other.data, (self, other), lambda dz: (dz * other.data, dz * self.data))

    def __truediv__(self, other: Tensor) -> Tensor:
        z = self.data / other.data
        return Tensor(z, (self, other), lambda dz: (dz / other.data, -dz * z / other.data))

    def exp(self) -> Tensor:
        z = np.exp(self.data)
        return Tensor(z, (self,), lambda dz: (dz * z,))

    def log(self) -> Tensor:
        return Tensor(np.log(self.data), (self,), lambda dz: (dz / self.data,))

    def relu(self) -> Tensor:
        """The slope at the corner is 0, by convention."""
        return Tensor(np.maximum(self.data, 0), (self,), lambda dz: (dz * (self.data > 0),))

    def __matmul__(self, other: Tensor) -> Tensor:
        """(…, N, I) @ (…, I, O). Each factor's gradient is dz times the other factor, transposed."""
        x, y = self.data, other.data
        if x.ndim < 2 or y.ndim < 2:
            raise ValueError("`@` takes matrices, or stacks of them: reshape a vector into a row or a column")
        return Tensor(x @ y, (self, other), lambda dz: (dz @ y.swapaxes(-1, -2), x.swapaxes(-1, -2) @ dz))

    # Reductions.

    def sum(self, axis: int | None = None) -> Tensor:
        """Every element of a sum has the slope 1, so each gets a copy of its sum's gradient."""

        def pullback(dz: Array) -> tuple[Array]:
            lined_up = dz if axis is None else np.expand_dims(dz, axis)
            return (np.broadcast_to(lined_up, self.data.shape),)

        return Tensor(self.data.sum(axis), (self,), pullback)

    def mean(self, axis: int | None = None) -> Tensor:
        count = self.data.size if axis is None else self.data.shape[axis]
        return self.sum(axis) * Tensor(1 / count)

    # Moving elements about: each gradient goes back to where its element came from.

    def reshape(self, shape: tuple[int, ...]) -> Tensor:
        return Tensor(self.data.reshape(shape), (self,), lambda dz: (dz.reshape(self.data.shape),))

    def transpose(self, axes: tuple[int, ...]) -> Tensor:
        """Axis i of the result is axis `axes[i]` of self. Sorting a permutation gives its inverse."""
        z = self.data.transpose(axes)
        return Tensor(z, (self,), lambda dz: (dz.transpose(np.argsort(np.mod(axes, z.ndim))),))

    def __getitem__(self, index: Any) -> Tensor:
        def pullback(dz: Array) -> tuple[Array]:
            share = np.zeros_like(self.data)
            np.add.at(share, index, dz)  # `+=` would count an element that was picked twice only once
            return (share,)

        return Tensor(self.data[index], (self,), pullback)

    def backward(self) -> None:
        """Add ∂self/∂t to `t.grad` for every t that self, a single number, was computed from."""
        if self.data.size != 1:
            raise ValueError("backward() starts from a single number: take a sum or a mean first")
        grads = {self: np.ones_like(self.data)}
        for node in outputs_first(self):
            node.grad += grads[node]
            for source, share in zip(node.inputs, node.pullback(grads[node]), strict=True):
                grads[source] = grads.get(source, 0.0) + unbroadcast(share, source.data.shape)

    def zero_grad(self) -> None:
        """Forget the gradients in this graph, which would otherwise add up from one step to the next."""
        for node in outputs_first(self):
            node.grad = np.zeros_like(node.data)


def unbroadcast(share: Array, shape: tuple[int, ...]) -> Array:
    """Add up the gradients of the copies that broadcasting made: (2, 3, 4) becomes (3, 1) by summing axes 0 and 2."""
    added = tuple(range(share.ndim - len(shape)))
    stretched = tuple(axis for axis, length in enumerate(shape) if length == 1)
    return np.asarray(share.sum(axis=added).sum(axis=stretched, keepdims=True))


def outputs_first(root: Tensor) -> list[Tensor]:
    """Every node behind `root`, each before its own inputs. A node is ready once all its uses are listed."""
    uses, found = {root: 0}, [root]
    for node in found:
        for source in node.inputs:
            if source not in uses:
                found.append(source)
            uses[source] = uses.get(source, 0) + 1
    ready = [root]
    for node in ready:
        for source in node.inputs:
            uses[source] -= 1
            if not uses[source]:
                ready.append(source)
    return ready
