"""What a key carries for the diagnosis: the results of going wrong in known ways, and a few extra cases."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from msgspec import structs

from grader.gradcheck.probing import random_weights
from grader.kinds.trusted import Trusted
from grader.model.call import Call, Path
from grader.model.key import Alternative, Case, Hypothesis
from grader.model.observation import Output
from grader.values import trees
from grader.values.arrays import as_array, as_output
from grader.values.outputs import NUMERIC, agrees

NUDGE = 1e-6
STEADY = 1e-12  # relative
SQUASHING, EXTREME = ("tanh", "sigmoid"), 800.0
MAX_SQUARE = 3  # inputs whose transposes are tried, in every combination
RAISED = Output("other", text="raised")


def with_alternatives(case: Case, solution: Trusted, mistakes: Sequence[Trusted]) -> Case:
    found: dict[Hypothesis, dict[str, Output]] = {}
    for i, mistake in enumerate(mistakes):
        result = mistake.run(case.call, case.measured)
        outputs = {name: result.outputs.get(name, RAISED) for name in case.expected}
        wrong = {name: output for name, output in outputs.items() if not agrees(output, case.expected[name])}
        if wrong and not result.absent:
            found[Hypothesis("mistake", mistake=i)] = wrong
    if case.call.steps and any(expected.wrt for expected in case.expected.values()):
        found |= _altered(case, solution)
    return structs.replace(case, alternatives=tuple(itertools.starmap(Alternative, found.items())))


def _altered(case: Case, solution: Trusted) -> dict[Hypothesis, dict[str, Output]]:
    """The solution's gradients on altered inputs: a weight set to 0, a matrix transposed, an upstream of all ones.

    Many mistakes give exactly these, so the author need not list them.
    """
    leaves, upstream = trees.leaves(trees.arguments_of(case.call)), case.call.upstream
    gradients = {name for name, expected in case.expected.items() if expected.wrt}

    def given(changes: dict[str, Any]) -> dict[str, Output]:
        result = solution.run(trees.with_values(case.call, {leaves[name].path: x for name, x in changes.items()}))
        return {name: o for name, o in result.outputs.items() if o.form in NUMERIC and name in gradients}

    # A plain number such as `reg` switches a term on.
    taken = {upstream and upstream.name, *(expected.wrt for expected in case.expected.values())}
    weights = [name for name, (_, x) in leaves.items() if isinstance(x, float) and name not in taken]
    found = {Hypothesis("without", (name,)): given({name: 0.0}) for name in weights}
    arrays = {name: x for name, (_, x) in leaves.items() if isinstance(x, np.ndarray)}
    square = [name for name, x in arrays.items() if x.ndim >= 2 and x.shape[-1] == x.shape[-2] > 1]
    for names in _subsets(square if len(square) <= MAX_SQUARE else []):
        found[Hypothesis("transposed", names)] = given({name: arrays[name].swapaxes(-1, -2).copy() for name in names})
    if upstream:
        dout = leaves[upstream.name].value
        found[Hypothesis("upstream-ones")] = given({upstream.name: np.ones_like(dout) if np.ndim(dout) else 1.0})
        if np.ndim(dout):
            rows = np.eye(len(dout)).reshape(len(dout), len(dout), *[1] * (dout.ndim - 1))
            shares = [given({upstream.name: dout * row}) for row in rows]
            found[Hypothesis("last-share")] = _last_written(shares)
            found[Hypothesis("first-share")] = _last_written(shares[::-1])
    return found


def _subsets(names: list[str]) -> Iterator[tuple[str, ...]]:
    return (subset for n in range(len(names)) for subset in itertools.combinations(names, n + 1))


def _last_written(shares: list[dict[str, Output]]) -> dict[str, Output]:
    """What is left when each row of the batch overwrites the share of the rows before it."""
    kept: dict[str, Any] = {}
    for name, output in (item for share in shares for item in share.items()):
        kept[name] = np.where(as_array(output) != 0, as_array(output), kept.get(name, 0.0))
    return {name: as_output(array) for name, array in kept.items()}


def nudged(case: Case, rng: np.random.Generator) -> Case:
    """A copy of the case with slightly moved inputs, to measure the slope of the student's own forward pass."""
    return Case(
        case.label, _moved(case, lambda x: x + NUDGE * random_weights(rng, np.shape(x))), {}, role="nudge", back=1
    )


def extremes(case: Case) -> Iterator[Case]:
    """Two cases with huge inputs, to see if a tanh or sigmoid overflows. They come after the case and its nudge."""
    if case.stage and case.stage.operation in SQUASHING and [*map(type, case.call.inputs.values())] == [float]:
        for back, x in enumerate((EXTREME, -EXTREME), 2):
            call = structs.replace(case.call, inputs=dict.fromkeys(case.call.inputs, x))
            yield Case(f"`{case.stage.operation}` of {x:g}", call, {}, role="extreme", back=back)


def twin(case: Case, solution: Trusted, rng: np.random.Generator) -> Case:
    """A copy of the case whose inputs differ only in their last bits, to detect finite differences.

    A formula's result hardly moves between the two, while a finite difference gets a new rounding error. The tolerance
    is how far a formula's result may move.
    """
    call = _moved(case, lambda x: x * (1 + 2.0**-52 * rng.integers(-8, 9, np.shape(x))))
    before, after = solution.run(case.call).outputs, solution.run(call).outputs
    expected = {}
    for name in (name for name, each in case.expected.items() if each.wrt):
        a, b = as_array(before[name]), as_array(after[name])
        moved, size = np.abs(a - b).max(), np.abs(a).max()
        if moved > STEADY * size:  # the solution is itself numerical, so the exercise asks for that
            continue
        leeway = 20 * max(moved, 2.0**-52 * size, 1e-16)
        expected[name] = structs.replace(case.expected[name], tolerance=np.float64(leeway).tobytes())
    return Case(case.label, call, expected, fresh=True, role="twin", back=1)


def _moved(case: Case, move: Callable[[Any], Any]) -> Call:
    leaves = trees.leaves(trees.arguments_of(case.call))
    varied = (leaves[expected.wrt] for expected in case.expected.values() if expected.wrt)
    changes: dict[Path, Any] = {path: move(value) for path, value in varied}
    return trees.with_values(case.call, changes)
