"""Slopes by central differences over a ladder of shrinking steps, each slope with an error bar.

A large step is spoilt by curvature, and a small one by rounding. Richardson extrapolation from one step (a rung) to
the next finds the best size between, and the change from rung to rung estimates the error.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from grader.gradcheck.probing import Array, Probe, ProbedFunction

RUNGS = 22
SHRINK = 4
GOOD_ENOUGH = 1e-9


@dataclass(frozen=True)
class Slopes:
    """One row for each probe, and one column for each upstream gradient."""

    slope: Array
    error: Array
    jump: Array  # at a kink, half the gap between the slopes on its two sides; elsewhere 0


def measure(function: ProbedFunction, probes: Sequence[Probe]) -> Slopes:
    """The slope along each probe. It is measured with two unrelated series of steps, and their gap widens the error."""
    start = np.array([function.sizes[probe.input] / 64 for probe in probes])
    first, second = _descend(function, probes, start), _descend(function, probes, 0.177 * start)
    error = np.maximum(first.error, np.abs(first.slope - second.slope))
    return Slopes(first.slope, error, np.maximum(first.jump, second.jump))


def _descend(function: ProbedFunction, probes: Sequence[Probe], start: Array) -> Slopes:
    """Shrinks the step until the estimate stops improving, and keeps the best one for each probe."""
    shape = (len(probes), len(function.weights))
    best = Slopes(np.zeros(shape), np.full(shape, np.inf), np.zeros(shape))
    least_doubt = np.full(len(probes), np.inf)
    active = np.ones(len(probes), dtype=bool)
    # The rung above. NaN means no history, which is also what a step outside the domain leaves behind.
    central = slope = half_jump = once = twice = np.full(shape, np.nan)

    for rung in range(RUNGS):
        steps = start / SHRINK**rung
        found = np.full((len(probes), 3, shape[1]), np.nan)
        for i in np.flatnonzero(active).tolist():
            found[i] = function.differences(probes[i], steps[i])
        ahead, behind, noise = found.transpose(1, 0, 2) / (2 * steps[:, None])

        # The central difference is off by h², and the half-jump of a smooth function by h and h³.
        new_slope = _extrapolate(ahead - behind, central, order=2)
        new_once = _extrapolate(ahead + behind, half_jump, order=1)
        new_twice = _extrapolate(new_once, once, order=3)
        error = np.abs(new_slope - slope) + 4 * noise
        jump = np.abs(new_twice)
        jump_change = np.abs(new_twice - np.where(np.isnan(twice), once, twice))
        kinked = jump > 100 * (error + jump_change)
        central, slope, half_jump, once, twice = (
            ahead - behind,
            new_slope,
            ahead + behind,
            new_once,
            new_twice,
        )

        doubt = (error + jump).max(axis=1)
        # Once a kink is seen, a smooth-looking step must be 4 times better: a small gain is only noise.
        better = doubt < np.where(best.jump.any(axis=1) & ~kinked.any(axis=1), 0.25, 1) * least_doubt
        least_doubt[better] = doubt[better]
        best.slope[better] = slope[better]
        best.error[better] = np.where(kinked, error, error + jump)[better]
        best.jump[better] = np.where(kinked, jump, 0)[better]

        settled = least_doubt <= GOOD_ENOUGH * np.abs(best.slope).max(axis=1)
        active &= ~settled & ~(4 * noise.max(axis=1) > least_doubt / 4)
        if not active.any():
            break
    return best


def _extrapolate(now: Array, before: Array, order: int) -> Array:
    return np.asarray(now + (now - before) / (SHRINK**order - 1))
