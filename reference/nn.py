"""A multi-layer perceptron made of scalar Values. The engine finds every gradient."""

import random
from collections.abc import Sequence
from itertools import pairwise

from .scalar import Value

Inputs = Sequence[Value | float]


class Neuron:
    """tanh(w·x + b), or w·x + b alone when `linear`."""

    def __init__(self, n_inputs: int, rng: random.Random, linear: bool = False):
        self.weights = [Value(rng.gauss(0, n_inputs**-0.5)) for _ in range(n_inputs)]
        self.bias = Value(0.0)
        self.linear = linear

    def __call__(self, xs: Inputs) -> Value:
        total = sum((w * x for w, x in zip(self.weights, xs, strict=True)), self.bias)
        return total if self.linear else total.tanh()

    def parameters(self) -> list[Value]:
        return [*self.weights, self.bias]


class Layer:
    """Neurons side by side, all reading the same inputs."""

    def __init__(self, n_inputs: int, n_outputs: int, rng: random.Random, linear: bool = False):
        self.neurons = [Neuron(n_inputs, rng, linear) for _ in range(n_outputs)]

    def __call__(self, xs: Inputs) -> list[Value]:
        return [neuron(xs) for neuron in self.neurons]

    def parameters(self) -> list[Value]:
        return [p for neuron in self.neurons for p in neuron.parameters()]


class MLP:
    """Layers in a row: `MLP([2, 8, 1])` has two inputs, eight hidden neurons and one linear output."""

    def __init__(self, sizes: Sequence[int], seed: int = 0):
        rng = random.Random(seed)
        self.hidden = [Layer(n_in, n_out, rng) for n_in, n_out in pairwise(sizes[:-1])]
        self.output = Layer(sizes[-2], sizes[-1], rng, linear=True)

    def __call__(self, xs: Inputs) -> list[Value]:
        for layer in self.hidden:
            xs = layer(xs)
        return self.output(xs)

    def parameters(self) -> list[Value]:
        return [p for layer in [*self.hidden, self.output] for p in layer.parameters()]


def train(model: MLP, xs: Sequence[Inputs], ys: Sequence[float], rate: float, steps: int) -> list[float]:
    """Gradient descent on the mean squared error of the first output. Returns the loss at each step."""
    losses = []
    for _ in range(steps):
        errors = [(model(x)[0] - y) ** 2 for x, y in zip(xs, ys, strict=True)]
        loss = sum(errors, Value(0.0)) / len(errors)
        loss.zero_grad()  # the parameters still hold the last step's gradients
        loss.backward()
        for p in model.parameters():
            p.data -= rate * p.grad
        losses.append(loss.data)
    return losses
