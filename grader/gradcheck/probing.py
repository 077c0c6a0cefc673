"""Evaluates a trusted function near one point, to measure how its output changes and how much of that is rounding."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]

# Irregular, so that rounding errors cannot line up along the ray.
_RAY = np.array([0.131, 0.227, 0.379, 0.461, 0.613, 0.709, 0.863, 1.0])
_QUADRATICS = np.vander(_RAY, 3)
_RESIDUAL = np.eye(len(_RAY)) - _QUADRATICS @ np.linalg.pinv(_QUADRATICS)


@dataclass(frozen=True)
class Probe:
    """A direction in which to move some elements of one input."""

    input: int
    indices: Array
    direction: Array


def random_weights(rng: np.random.Generator, shape: tuple[int, ...]) -> Array:
    """Random numbers of either sign and never near 0, so that every element has an effect."""
    return np.asarray(rng.uniform(0.5, 1.5, shape) * rng.choice([-1.0, 1.0], shape))


def upstream_pair(rng: np.random.Generator, shape: tuple[int, ...]) -> list[Array]:
    """Two incoming gradients with opposite signs throughout: one alone would let |dout| pass half the time."""
    first = random_weights(rng, shape)
    return [first, np.asarray(-np.sign(first) * rng.uniform(0.5, 1.5, shape))]


class ProbedFunction:
    def __init__(
        self,
        forward: Callable[..., Any],
        inputs: Sequence[Array],
        upstreams: Sequence[Array],
        rng: np.random.Generator,
    ):
        self.forward = forward
        self.inputs = [np.array(x, dtype=np.float64, order="C") for x in inputs]
        self.sizes = [_size(x) for x in self.inputs]
        self.weights = np.array([np.ravel(dout) for dout in upstreams], dtype=np.float64)
        centre = np.asarray(forward(*(x.copy() for x in self.inputs)))
        self.centre = centre.astype(np.float64).ravel()
        self.weighted_noise = np.abs(self.weights) * self._noise(rng, centre.dtype)

    def differences(self, probe: Probe, step: float) -> tuple[Array, Array, Array]:
        """For each upstream gradient: the change a step forwards, the change a step back, and their noise."""
        ahead, behind = self._change(probe, step), self._change(probe, -step)
        moved = (ahead != 0) | (behind != 0)
        return self.weights @ ahead, self.weights @ behind, self.weighted_noise @ moved

    def _change(self, probe: Probe, step: float) -> Array:
        inputs = [x.copy() for x in self.inputs]
        inputs[probe.input].reshape(-1)[probe.indices] += step * probe.direction
        return self._rise(inputs)

    def _rise(self, inputs: list[Array]) -> Array:
        """The change in each output. It is taken before weighting, so outputs that did not move add no rounding."""
        try:
            value = np.asarray(self.forward(*inputs))
        except (ArithmeticError, ValueError):  # the step left the function's domain
            return np.full_like(self.centre, np.nan)
        if value.dtype.kind == "c":
            return np.full_like(self.centre, np.nan)
        return np.asarray(value.ravel() - self.centre)

    def _noise(self, rng: np.random.Generator, dtype: np.dtype[Any]) -> Array:
        """Each output's rounding noise: its scatter around a quadratic fitted along a very short line."""
        noise = np.finfo(dtype if dtype.kind == "f" else np.float64).eps * np.abs(self.centre)
        rays = [
            random_weights(rng, x.shape) * np.where(x == 0, size, np.abs(x))
            for x, size in zip(self.inputs, self.sizes, strict=True)
        ]
        still = np.ones(self.centre.shape, dtype=bool)
        for length in (1e-12, 1e-9, 1e-6, 1e-3):
            points = [
                [np.asarray(x + t * length * ray) for x, ray in zip(self.inputs, rays, strict=True)] for t in _RAY
            ]
            rises = np.array([self._rise(point) for point in points])
            moved = still & (rises != rises[0]).any(axis=0)
            noise = np.where(moved, np.fmax(noise, np.abs(_RESIDUAL @ rises).max(axis=0)), noise)
            still &= ~moved
            if not still.any():
                break
        return np.asarray(noise)


def _size(x: Array) -> float:
    """The root mean square, as a power of two so that steps are exact."""
    rms = float(np.sqrt(np.mean(x**2))) if x.size else 0.0
    return 2.0 ** round(np.log2(rms)) if 0 < rms < np.inf else 1.0
