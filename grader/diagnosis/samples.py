"""One output of one case, with everything that it can be compared with."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from grader.diagnosis.view import View
from grader.kinds.arrays import Array, as_array
from grader.kinds.outputs import NUMERIC, shape_fits, tolerance_for
from grader.model.key import Case, Expected
from grader.model.observation import Output
from grader.sandbox.inside import wire


@lru_cache(maxsize=4096)
def _decoded(request: str) -> dict[str, Any]:
    return dict(wire.decode(request)["inputs"])


def inputs_of(case: Case) -> dict[str, Any]:
    return _decoded(case.request)


@dataclass
class Sample:
    position: int
    case: Case
    name: str
    output: Output | None
    wrong: bool

    @property
    def expected(self) -> Expected:
        return self.case.expected[self.name]

    @property
    def inputs(self) -> dict[str, Any]:
        return inputs_of(self.case)

    @cached_property
    def right(self) -> Array:
        return as_array(self.expected.value)

    @cached_property
    def got(self) -> Array | None:
        """None unless it is numbers. An accepted extra axis is taken off."""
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

    def lookalike(self, name: str) -> Array | None:
        output = self.case.lookalikes.get(name, {}).get(self.name)
        return as_array(output) if output and output.form in NUMERIC else None

    def under(self, label: str) -> Array | None:
        """A key stores a mistake's result only where it is wrong. None where the mistake raises."""
        is_stored = self.name in self.case.lookalikes.get(label, {})
        return self.lookalike(label) if is_stored or not label.startswith("mistake:") else self.right

    def equals(self, candidate: Array | None) -> bool:
        """Whether the student's numbers are these, as closely as they would have to be the right ones."""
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


def samples(view: View, positions: list[int], name: str) -> list[Sample]:
    """That output on each of these cases that has it and did not raise."""
    return [
        Sample(i, case, name, view.seen.results[i].outputs.get(name), name in view.verdict.wrong.get(i, ()))
        for i in positions
        if name in (case := view.key.cases[i]).expected and i not in view.verdict.raised
    ]


def first_wrong(found: list[Sample]) -> Sample:
    """Cases run from tiny to large. One with a size of 1 is shown only if no other fails."""
    wrong = [sample for sample in found if sample.wrong]
    return next((sample for sample in wrong if sample.case.stage), wrong[0])
