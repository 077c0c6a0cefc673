"""A tensor engine in another style: closures write into the operands, and a gradient is None until it arrives."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np


class Tensor:
    def __init__(self, data: Any, *parents: Tensor):
        self.data, self.parents = np.array(data), set(parents)
        self.grad: Any = None
        self.push: Callable[[Any], object] = lambda g: None

    def receive(self, g: Any) -> None:
        while g.ndim > self.data.ndim:
            g = g.sum(0)
        for axis, length in enumerate(self.data.shape):
            if length != g.shape[axis]:
                g = g.sum(axis, keepdims=True)
        self.grad = g if self.grad is None else self.grad + g

    def pushing(self, push: Callable[[Any], object]) -> Tensor:
        self.push = push
        return self

    def __add__(self, other: Tensor) -> Tensor:
        def push(g: Any) -> None:
            self.receive(g)
            other.receive(g)

        return Tensor(self.data + other.data, self, other).pushing(push)

    def __mul__(self, other: Tensor) -> Tensor:
        def push(g: Any) -> None:
            self.receive(g * other.data)
            other.receive(g * self.data)

        return Tensor(self.data * other.data, self, other).pushing(push)

    def __matmul__(self, other: Tensor) -> Tensor:
        def push(g: Any) -> None:
            self.receive(np.einsum("...no,...io->...ni", g, other.data))
            other.receive(np.einsum("...ni,...no->...io", self.data, g))

        return Tensor(self.data @ other.data, self, other).pushing(push)

    def sum(self, axis: int | None = None, keepdims: bool = False) -> Tensor:
        kept = self.data.sum(axis, keepdims=True)
        out = Tensor(kept if keepdims else kept.squeeze(axis), self)
        return out.pushing(lambda g: self.receive(g.reshape(kept.shape) * np.ones_like(self.data)))

    def mean(self, axis: int | None = None) -> Tensor:
        total = self.sum(axis)
        share = total.data.size / self.data.size
        return Tensor(total.data * share, total).pushing(lambda g: total.receive(g * share))

    def reshape(self, shape: tuple[int, ...]) -> Tensor:
        return self.picked(lambda places: places.reshape(shape))

    def transpose(self, axes: tuple[int, ...]) -> Tensor:
        return self.picked(lambda places: places.transpose(axes))

    def __getitem__(self, index: Any) -> Tensor:
        return self.picked(lambda places: places[index])

    def picked(self, pick: Callable[[Any], Any]) -> Tensor:
        """Whatever only moves elements can be done to their positions."""
        shape, size = self.data.shape, self.data.size
        places = pick(np.arange(size).reshape(shape))
        out = Tensor(self.data.ravel()[places], self)
        return out.pushing(lambda g: self.receive(np.bincount(places.ravel(), g.ravel(), size).reshape(shape)))

    def relu(self) -> Tensor:
        return self * Tensor(self.data >= 0)

    def backward(self) -> None:
        order: list[Tensor] = []

        def visit(node: Tensor) -> None:
            if node not in order:
                for parent in node.parents:
                    visit(parent)
                order.append(node)

        visit(self)
        self.grad = np.ones(())
        for node in reversed(order):
            node.push(node.grad)
