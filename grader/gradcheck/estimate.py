"""The numerical gradient of each input, with the tolerance that is fair to a right answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from grader.gradcheck.differences import Slopes, measure
from grader.gradcheck.probing import Array, Probe, ProbedFunction, random_weights

# Relative to the largest gradient in the tensor: a single small element may be all rounding.
RTOL = {"float64": 1e-6, "float32": 1e-4}
# How far the answer's own rounding may exceed the noise of the float64 forward.
OWN_ROUNDING = {"float64": 16.0, "float32": 2.0**29}
BLOCKS = 64


@dataclass(frozen=True)
class Estimate:
    probes: Sequence[Probe]
    slopes: Slopes
    largest: Array  # the largest slope of one element, for each upstream gradient
    noise: Array

    def tolerance(self, precision: str, rounded_in: str | None = None) -> Array:
        """For an answer of that precision, whose intermediate values may have been `rounded_in` another."""
        relative = RTOL[precision] * (np.abs(self.slopes.slope) + self.scale())
        return np.asarray(relative + self._doubt(rounded_in or precision) + self.slopes.jump)

    def own_tolerance(self) -> Array:
        """A stricter float64 tolerance, relative to each element and not to the largest in its tensor."""
        return np.asarray(
            1e-3 * np.abs(self.slopes.slope) + 1e-11 * self.scale() + self._doubt("float64") + self.slopes.jump
        )

    def blurred(self, precision: str, probes: slice = slice(None)) -> bool:
        """Whether the error bars are so wide that passing would prove little."""
        floor = np.where(self.largest > 0, self.scale(), 1e-3)  # nothing to compare with: all slopes are 0
        return not (self._doubt(precision) <= 10 * RTOL[precision] * floor)[probes].all()

    def scale(self) -> Array:
        return np.asarray(_widths(self.probes) * self.largest)

    def _doubt(self, precision: str) -> Array:
        return np.asarray(4 * (self.slopes.error + OWN_ROUNDING[precision] * self.noise))


def element_probes(index: int, x: Array) -> list[Probe]:
    return [Probe(index, np.array([i]), np.ones(1)) for i in range(x.size)]


def block_probes(index: int, x: Array, rng: np.random.Generator) -> list[Probe]:
    """Splits a tensor at random into BLOCKS probes, so that a large one costs no more calls than a small one."""
    blocks = np.array_split(rng.permutation(x.size), BLOCKS)
    return [Probe(index, block, random_weights(rng, block.shape)) for block in blocks]


def tie_probe(index: int, x: Array) -> Probe:
    """A probe that moves every element, and moves equal elements equally.

    Ties, as in a max, then stay tied, so this probe has a slope where the single elements are on a kink. Unequal
    elements move unequally, so that two kinks cannot cancel.
    """
    return Probe(index, np.arange(x.size), 1 + x.ravel() / (2 * np.abs(x).max() or 1))


def estimate(function: ProbedFunction, groups: Sequence[Sequence[Probe]]) -> list[Estimate]:
    """One Estimate for each group of probes. A group lies within one input."""
    every = measure(function, [probe for group in groups for probe in group])
    estimates, start = [], 0
    for probes in groups:
        rows = slice(start, start := start + len(probes))
        slopes = Slopes(every.slope[rows], every.error[rows], every.jump[rows])
        noise = function.weighted_noise.sum(axis=1) / min(function.sizes[probes[0].input], 1)
        real = np.abs(slopes.slope) > 4 * (slopes.error + noise)
        largest = (np.where(real, np.abs(slopes.slope), 0) / _widths(probes)).max(axis=0)
        estimates.append(Estimate(probes, slopes, largest, noise))
    # A tensor whose gradient cannot be told from zero borrows the scale of the others.
    overall = np.max([e.largest for e in estimates], axis=0)
    return [replace(e, largest=np.where(e.largest > 0, e.largest, overall)) for e in estimates]


def _widths(probes: Sequence[Probe]) -> Array:
    return np.array([[np.abs(probe.direction).sum()] for probe in probes])
