"""The facts of one failing case: its inputs, both values, and an experiment that the student can repeat."""

import math
from typing import Any

import numpy as np

from grader.diagnosis.case_script import script_for
from grader.diagnosis.samples import Sample, inputs_of, sample_of, samples
from grader.diagnosis.view import View
from grader.model.key import Case
from grader.model.observation import Output
from grader.model.report import Grid, Number, Row
from grader.model.text import one_line, printable
from grader.values import trees
from grader.values.arrays import Array
from grader.values.outputs import NUMERIC, Flaw, broken_order, floats

STEP = 0.001
MAX_CASE = 200  # characters
MAX_SIDE = 10  # of a grid

_FLAWS = {
    "no-list": "it is not a list of the items",
    "stranger": "it holds something that does not belong in it",
    "repeated": "{} is listed more than once",
    "missing": "{} is missing",
    "reversed": "{} must come before {}",
}


def number(x: float, digits: int = 4) -> str:
    return f"{(x if abs(x) > 1e-12 or math.isnan(x) else 0):.{digits}g}"


def digits_to_tell(a: float, b: float) -> int:
    """The fewest digits, from 4, that show two numbers to differ."""
    return next((digits for digits in range(4, 10) if number(a, digits) != number(b, digits)), 4)


def describe_case(case: Case) -> str:
    """The case in one line: its input values if they are short enough, and otherwise their shapes."""
    inputs = _shown_inputs(case)
    what = case.program if 0 < len(case.program) < 90 else case.label
    values = ", ".join(f"{name} = {_literal(x)}" for name, x in inputs.items())
    if len(what) + len(values) > MAX_CASE:
        values = ", ".join(_in_brief(name, x) for name, x in inputs.items())
    return one_line(f"{what}{' at' if case.program else ':'} {values}" if values else what, MAX_CASE + 10)


def _shown_inputs(case: Case) -> dict[str, Any]:
    """A tree of arrays is shown leaf by leaf, and any other input whole."""
    arguments, shown = trees.arguments_of(case.call), dict[str, Any]()
    for name, ((top, *_), value) in trees.leaves(arguments).items():
        whole = arguments[str(top)]
        shown |= {name: value} if trees.holds_arrays(whole) else {str(top): whole}
    return shown


def evidence(view: View, sample: Sample) -> dict[str, Any]:
    """The fields of a Finding that show one wrong output."""
    found: dict[str, Any] = {
        "case": describe_case(sample.case),
        "script": script_for(sample, view.key.exercise.answer[0]),
        "printed": printable(view.seen.results[sample.position].printed),
    }
    got, expected = sample.got, sample.expected
    if (
        got is None
        or expected.rule != "close"
        or expected.value.form == "bool"
        or not got.size
        or not sample.right.size
    ):
        wanted = {"below": "below ", "order": "such as "}.get(expected.rule, "") + describe_output(expected.value)
        return found | {"rows": (Row(sample.name, describe_output(sample.output), wanted, True),)}
    if got.shape != sample.right.shape:
        rows = (Row("shape", str(got.shape), str(sample.right.shape), True),)
        return found | {"rows": rows, "grid": _grid(sample, got, None)}

    excess = np.nan_to_num(np.abs(got - sample.right) - sample.tolerance, nan=np.inf)
    with np.errstate(over="ignore"):  # rounded, so that two equal errors come in the same order on every machine
        order = np.argsort(-excess.astype(np.float32), axis=None, kind="stable")
    worst = [np.unravel_index(i, got.shape) for i in order[:3]]
    found["rows"] = tuple(_row(sample.name + _subscript(i), got[i], sample.right[i]) for i in worst if excess[i] > 0)
    if got.ndim:
        found["grid"] = _grid(sample, got, excess > 0)
    if expected.wrt:
        found["experiment"] = _experiment(
            sample, expected.wrt + _subscript(worst[0]), got[worst[0]], sample.right[worst[0]]
        )
    return found


def describe_output(output: Output | None) -> str:
    if output is None:
        return "nothing"
    if output.form not in NUMERIC:
        return one_line("None" if output.text == "null" else output.text, 60)
    values = list(floats(output.data)[:13])
    if output.form == "bool" and not output.shape:
        return str(bool(values[0]))
    if len(output.shape) > 1 or len(values) > 12:
        return f"an array of shape {output.shape}"
    return _literal(values) if output.shape else number(values[0])


def flaw_in_order(sample: Sample) -> Flaw | None:
    return broken_order(sample.output, sample.expected) if sample.output and sample.expected.rule == "order" else None


def describe_flaw(flaw: Flaw) -> str:
    names = (f"`{item:g}`" if isinstance(item, float) else f"`{item}`" for item in flaw.items)
    return "is not a valid order: " + _FLAWS[flaw.kind].format(*names)


def right_for_own_forward(view: View, value: Sample) -> bool:
    """Whether the student's gradients are correct for their own forward pass, which is wrong."""
    cases = view.key.cases
    nudge = next(
        (i for i, c in enumerate(cases) if c.role == "nudge" and cases[i - c.back].stage == value.case.stage),
        None,
    )
    if nudge is None or nudge not in view.seen.results or view.verdict.raised & {*view.positions}:
        return False
    base = nudge - cases[nudge].back
    before = {name: s.got for name in cases[base].expected for s in samples(view, [base], name)}
    if value.name not in cases[base].expected:
        return False
    after = sample_of(nudge, cases[base], value.name, view)
    start, moved = inputs_of(cases[base]), inputs_of(cases[nudge])
    try:
        with np.errstate(all="ignore"):
            upstream = start[after.upstream_name] if after.upstream_name else 1.0
            rise = float(np.sum((after.got - before[value.name]) * upstream))  # type: ignore[operator]
            slopes = [(before[name], e.wrt) for name, e in cases[base].expected.items() if e.wrt]
            predicted = sum(float(np.sum(slope * (moved[x] - start[x]))) for slope, x in slopes)
    except (TypeError, ValueError, KeyError):  # an output is missing or misshapen
        return False
    return abs(rise - predicted) <= 1e-3 * abs(rise) + 1e-13


def _experiment(sample: Sample, element: str, yours: Any, right: Any) -> str:
    """A sentence that tells the student how to confirm the expected gradient by a finite difference."""
    upstream = sample.upstream_name
    loss = "L" if sample.case.program else f"sum(out * {upstream})" if upstream else "the loss"
    digits = max(digits_to_tell(yours, right) - 1, 3)
    if number(yours * STEP, digits) == number(right * STEP, digits):
        digits += 1
    change = f"{'raises' if right > 0 else 'lowers'} {loss} by about {number(abs(right) * STEP, digits)}"
    opposite = " the other way" if min(yours, right) < 0 < max(yours, right) else ""
    predicted = f"{number(abs(yours) * STEP, digits)}{opposite}" if number(yours) != "0" else "no change"
    return f"Raising {element} by {STEP} {change if right else f'leaves {loss} as it is'}; yours predicts {predicted}."


def _row(name: str, yours: Any, right: Any) -> Row:
    digits = digits_to_tell(yours, right)
    return Row(name, number(yours, digits), number(right, digits), True)


def _subscript(index: tuple[Any, ...]) -> str:
    return f"[{', '.join(map(str, index))}]" if index else ""


def _grid(sample: Sample, got: Array, wrong: Array | None) -> Grid:
    def folded(array: Array) -> Array:
        return array.reshape(-1, array.shape[-1]) if array.ndim else array.reshape(1, 1)

    first = np.argwhere(folded(wrong))[:1].ravel() if wrong is not None and wrong.any() else (0, 0)
    top, left = (int(i) // MAX_SIDE * MAX_SIDE for i in first)

    def cropped(array: Array) -> list[list[Any]]:
        return list(folded(array)[top : top + MAX_SIDE, left : left + MAX_SIDE].tolist())

    def cells(array: Array) -> tuple[tuple[Number, ...], ...]:
        return tuple(tuple(float(number(x, 9)) if math.isfinite(x) else None for x in row) for row in cropped(array))

    named = sample.expected.axes or ("",) * sample.right.ndim
    axes = [name or ("1" if sample.right.shape[i] == 1 else f"axis {i}") for i, name in enumerate(named)]
    marks = () if wrong is None else tuple(map(tuple, cropped(wrong)))
    labels = (" × ".join(axes[:-1]), axes[-1] if axes else "")
    return Grid(
        sample.name,
        got.shape,
        sample.right.shape,
        cells(got),
        cells(sample.right),
        marks,
        labels,
        (top, left),
    )


def _literal(x: Any) -> str:
    if isinstance(x, np.ndarray):
        return _literal(x.tolist()) if x.size <= MAX_CASE else " " * MAX_CASE
    if isinstance(x, list):
        return f"[{', '.join(map(_literal, x))}]"
    if isinstance(x, dict):
        return "{" + ", ".join(f"{key!r}: {_literal(item)}" for key, item in x.items()) + "}"
    return number(x) if isinstance(x, float) else repr(x)


def _in_brief(name: str, x: Any) -> str:
    if isinstance(x, np.ndarray) and x.size > 1:
        return f"{name} of shape {x.shape}"
    return f"{name} = {text if len(text := _literal(x)) <= 40 else text[:38] + '…'}"
