"""What a key carries for the diagnosis: the results of going wrong in known ways, and a few extra cases."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from msgspec import structs

from grader.gradcheck.surface import random_weights
from grader.kinds.arrays import as_array
from grader.kinds.outputs import NUMERIC, agrees
from grader.kinds.trusted import Trusted, as_output
from grader.model.key import Case
from grader.model.observation import Output
from grader.sandbox.inside import wire

NUDGE = 1e-6
STEADY = 1e-12  # relative
RAISED = Output("other", text="raised")


def with_lookalikes(case: Case, solution: Trusted, mistakes: Sequence[Trusted]) -> Case:
    found = dict(case.lookalikes)
    for i, mistake in enumerate(mistakes):
        result = mistake.run(case.request, case.measured)
        outputs = {name: result.outputs.get(name, RAISED) for name in case.expected}
        wrong = {name: output for name, output in outputs.items() if not agrees(output, case.expected[name])}
        if wrong and not result.absent:
            found[f"mistake:{i}"] = wrong
    if not case.program and any(expected.wrt for expected in case.expected.values()):
        found |= _altered(case, solution)
    return structs.replace(case, lookalikes=found)


def _altered(case: Case, solution: Trusted) -> dict[str, dict[str, Output]]:
    """Many mistakes are the right formula applied to slightly wrong inputs, and so need no authoring."""
    request = wire.decode(case.request)
    inputs = request["inputs"]

    def given(**changes: Any) -> dict[str, Output]:
        outputs = solution.run(wire.encode(request | {"inputs": inputs | changes})).outputs
        return {n: o for n, o in outputs.items() if o.form in NUMERIC and case.expected[n].wrt}

    found = {f"without:{name}": given(**{name: 0.0}) for name, x in inputs.items() if _is_weight(name, x, case)}
    square = [name for name, x in inputs.items() if np.ndim(x) >= 2 and x.shape[-1] == x.shape[-2] > 1]
    for names in _subsets(square if len(square) <= 3 else []):
        found["transposed:" + ",".join(names)] = given(**{n: inputs[n].swapaxes(-1, -2).copy() for n in names})
    if "dout" in inputs:
        dout = inputs["dout"]
        found["upstream-ones"] = given(dout=np.ones_like(dout) if np.ndim(dout) else 1.0)
        if np.ndim(dout):
            rows = np.eye(len(dout)).reshape(len(dout), len(dout), *[1] * (dout.ndim - 1))
            shares = [given(dout=dout * row) for row in rows]
            found["last-share"], found["first-share"] = _last_written(shares), _last_written(shares[::-1])
    return found


def _is_weight(name: str, x: object, case: Case) -> bool:
    """A plain number such as `reg`, which switches a term on."""
    return isinstance(x, float) and name != "dout" and all(e.wrt != name for e in case.expected.values())


def _subsets(names: list[str]) -> Iterator[tuple[str, ...]]:
    return (subset for n in range(len(names)) for subset in itertools.combinations(names, n + 1))


def _last_written(shares: list[dict[str, Output]]) -> dict[str, Output]:
    """What is left when each row of the batch overwrites the share of the rows before it."""
    kept: dict[str, Any] = {}
    for name, output in (item for share in shares for item in share.items()):
        kept[name] = np.where(as_array(output) != 0, as_array(output), kept.get(name, 0.0))
    return {name: as_output(array) for name, array in kept.items()}


def nudged(case: Case, rng: np.random.Generator) -> Case:
    """With this case's value, it gives the slope of the student's own forward."""
    return Case(
        case.label,
        _moved(case, lambda x: x + NUDGE * random_weights(rng, np.shape(x))),
        {},
        role="nudge",
        back=1,
    )


def twin(case: Case, solution: Trusted, rng: np.random.Generator) -> Case:
    """Inputs that differ in their last bits. A formula's result hardly moves, and a difference quotient's
    rounding error is drawn anew. The tolerance is how far a formula's may move."""
    request = _moved(case, lambda x: x * (1 + 2.0**-52 * rng.integers(-8, 9, np.shape(x))))
    before, after = solution.run(case.request).outputs, solution.run(request).outputs
    expected = {}
    for name in (name for name, each in case.expected.items() if each.wrt):
        a, b = as_array(before[name]), as_array(after[name])
        moved, size = np.abs(a - b).max(), np.abs(a).max()
        if moved > STEADY * size:  # the solution is itself numerical, so the exercise asks for that
            continue
        leeway = 20 * max(moved, 2.0**-52 * size, 1e-16)
        expected[name] = structs.replace(case.expected[name], tolerance=np.float64(leeway).tobytes())
    return Case(case.label, request, expected, fresh=True, role="twin", back=1)


def _moved(case: Case, move: Any) -> str:
    request = wire.decode(case.request)
    for name in (expected.wrt for expected in case.expected.values() if expected.wrt):
        request["inputs"][name] = move(request["inputs"][name])
    return wire.encode(request)
