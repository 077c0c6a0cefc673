"""One output beside what was expected of it. Explaining needs nothing else: no key, case or sandbox."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from grader.model.key import Expected, Hypothesis, Mistake
from grader.model.observation import Output
from grader.values.arrays import Array, as_array
from grader.values.outputs import NUMERIC, shape_fits, tolerance_for


@dataclass(frozen=True)
class Hypotheses:
    """The author's known mistakes. `likeness` chooses between two that fit one output equally well."""

    mistakes: Sequence[Mistake] = ()
    likeness: Callable[[Hypothesis], int] = lambda mistake: 0


@dataclass(kw_only=True)
class Comparison:
    name: str
    output: Output | None
    expected: Expected
    wrong: bool
    inputs: Mapping[str, Any]  # each leaf by name, the upstream among them
    upstream_name: str | None = None
    inputs_are_factors: bool = True  # whether "too large by a factor of `reg`" would mean anything
    sizes: Mapping[str, int] = field(default_factory=dict)
    batch_axis: str = ""
    is_thin: bool = False  # some size is 1, where wrong formulas come out right
    alternatives: Mapping[Hypothesis, Output] = field(default_factory=dict)
    beside: Mapping[str, Expected] = field(default_factory=dict)  # all the outputs of the same call

    @property
    def upstream(self) -> Any:
        """The incoming gradient, or None if the call takes none."""
        return self.inputs[self.upstream_name] if self.upstream_name else None

    @cached_property
    def right(self) -> Array:
        return as_array(self.expected.value)

    @cached_property
    def got(self) -> Array | None:
        """The student's output as an array, or None if it is not numbers. An accepted extra axis is removed."""
        if self.output is None or self.output.form not in NUMERIC or self.expected.value.form not in NUMERIC:
            return None
        array = as_array(self.output)
        return array.reshape(self.right.shape) if shape_fits(self.output, self.expected) else array

    @cached_property
    def tolerance(self) -> Array:
        data = tolerance_for(self.output, self.expected) if self.output else b""
        return np.frombuffer(data).reshape(self.right.shape) if data else np.zeros(self.right.shape)

    @cached_property
    def _leeway(self) -> tuple[float, float]:
        single = self.output is not None and self.output.form == "float32"
        return float(self.tolerance.max(initial=0)), 1e-4 if single else 2e-6

    @cached_property
    def is_nearly_right(self) -> bool:
        return self.got is not None and self.got.shape == self.right.shape and self.equals(self.right)

    def stored(self, hypothesis: Hypothesis) -> Array | None:
        output = self.alternatives.get(hypothesis)
        return as_array(output) if output and output.form in NUMERIC else None

    def under(self, hypothesis: Hypothesis) -> Array | None:
        """What this output would be if the hypothesis were true, or None if that mistake raises.

        A key stores a mistake's output only where it is wrong. Elsewhere it is the right one.
        """
        return (
            self.stored(hypothesis) if hypothesis in self.alternatives or hypothesis.kind != "mistake" else self.right
        )

    def equals(self, candidate: Array | None) -> bool:
        """Whether the student's numbers match the candidate, within the tolerance used for marking."""
        if self.got is None or candidate is None:
            return False
        got = self.got
        if got.shape != candidate.shape:
            if got.ndim + candidate.ndim > 3 or (
                got.shape != (1, *candidate.shape) and candidate.shape != (1, *got.shape)
            ):
                return False
            got = got.reshape(candidate.shape)
        absolute, relative = self._leeway
        largest = float(np.abs(candidate).max(initial=0))
        if np.isfinite(largest):
            return bool(np.abs(got - candidate).max(initial=0) <= absolute + relative * largest)
        return bool(np.allclose(got, candidate, rtol=1e-4, atol=absolute, equal_nan=True))
