"""What is reported beside the findings and changes no score: notes, flags, curves and a fingerprint."""

import hashlib
import math

from grader.diagnosis.view import View
from grader.model.observation import Output
from grader.model.report import Curve, Number
from grader.model.source import LIVE_NOTEBOOK
from grader.model.text import listed, one_line
from grader.submission.code_fingerprint import fingerprint
from grader.values.outputs import NUMERIC, floats

MAX_NOTES = 12
MAX_POINTS = 2000


def notes(view: View) -> list[str]:
    loaded = view.seen.loaded
    found = [one_line(note, 300) for note in loaded.notes[:MAX_NOTES]]
    # A shared file or a live notebook always holds code that this answer does not need, so say nothing there.
    if loaded.left_out and not view.source.shared and view.source.file != LIVE_NOTEBOOK:
        found.append(f"Did not run {one_line(loaded.left_out)}: the answer does not need that code.")
    cases = view.key.cases
    failing = {stage.operation for i in view.positions if i in view.verdict.raised and (stage := cases[i].stage)}
    tolerated = (cases[i] for i in sorted(view.verdict.tolerated) if not cases[i].fresh)
    # Where the operation raises on nodes too, the plain number is not the reason.
    local = (case for case in tolerated if case.stage and case.stage.operation not in failing)
    forms = {case.stage: f"`{case.program.removeprefix('L = ')}`" for case in local if case.aspect == "local"}
    if forms:
        examples = listed(list(forms.values()))
        found.append(f"A plain number on the right raises an error, as in {examples}. That costs nothing here.")

    shapes = {
        name: f"`{name}` has shape {got.shape} where {expected.value.shape} is usual. That is accepted here, "
        "but an extra axis can broadcast in ways that you do not intend."
        for i in reversed(view.positions)
        if cases[i].call.steps and not view.verdict.failed(i)
        for name, expected in cases[i].expected.items()
        if expected.rule == "close" and (got := view.seen.results[i].outputs[name]).shape != expected.value.shape
    }
    return [*_near_limits(view), *found, *_overflows(view), *shapes.values()]


def _overflows(view: View) -> list[str]:
    """A note for each operation that is right on ordinary inputs and overflows on a huge one."""
    first: dict[int, str] = {}
    for i, result in view.seen.results.items():
        case = view.key.cases[i]
        if case.role != "extreme" or result.absent or view.verdict.failed(i - case.back):
            continue
        asked = view.key.cases[i - case.back].expected
        numbers = (x for name, output in result.outputs.items() if name in asked for x in _numbers(output))
        if (result.raised and result.raised.type == "OverflowError") or not all(map(math.isfinite, numbers)):
            first.setdefault(i - case.back, case.label)
    return [
        f"{label} overflows. That costs nothing here, but training can reach such numbers." for label in first.values()
    ]


def _near_limits(view: View) -> list[str]:
    limits, public = view.key.exercise.limits, (r for i, r in view.seen.results.items() if not view.key.cases[i].fresh)
    words = {
        "time": f"its {limits.cpu_seconds:g} s of processor time. A slower machine may stop it",
        "memory": f"its {limits.memory_mb} MB of memory. A larger case may stop it",
    }
    near = {limit for result in public for limit in result.near}
    return [f"Your code uses more than half of {words[limit]}." for limit in words if limit in near]


def flags(view: View) -> tuple[str, ...]:
    """For staff: signs that the gradients are right but not the student's own work."""
    found = {"finite-differences": _uses_finite_differences(view), "autograd": _uses_autograd(view)}
    found["copied-starter"] = _scores_with_another_starter(view)
    return tuple(flag for flag, applies in found.items() if applies)


def _scores_with_another_starter(view: View) -> bool:
    key = view.key
    if not key.starters or not any(p and view.verdict.statuses[n] == "passed" for n, p in key.exercise.points.items()):
        return False
    return fingerprint("\n".join(part.text for _, part in view.source.all_parts())) in key.starters


def _uses_autograd(view: View) -> bool:
    """Whether more is left to torch than the solution leaves to it."""
    used = {name for result in view.seen.results.values() for name in result.autograd}
    return bool(used) and not used <= {name for case in view.key.cases for name in case.autograd}


def _uses_finite_differences(view: View) -> bool:
    """Whether the gradients seem to be computed numerically.

    A twin case changes only the last bits of the inputs. A formula's result then hardly moves, while the rounding error
    of a finite difference jumps.
    """
    moved: dict[str, list[bool]] = {}
    for i, case in enumerate(view.key.cases):
        twin, original = view.seen.results.get(i), view.seen.results.get(i - case.back)
        if case.role != "twin" or not twin or not original:
            continue
        for name, expected in case.expected.items():
            a, b = original.outputs.get(name), twin.outputs.get(name)
            if a and b and a.form == b.form == "float64" and name not in view.verdict.wrong.get(i - case.back, ()):
                (leeway,) = floats(expected.tolerance)
                jumps = [abs(x - y) > leeway for x, y in zip(floats(a.data), floats(b.data), strict=False)]
                moved.setdefault("" if case.call.program else name, []).extend(jumps)
    return any(sum(jumps) >= max(3, len(jumps) / 5) for jumps in moved.values())


def curves(view: View) -> list[Curve]:
    found: dict[str, Curve] = {}
    for i in view.positions:
        for name, expected in view.key.cases[i].expected.items():
            got = view.seen.results[i].outputs.get(name)
            if expected.rule == "shown" and got and got.form in NUMERIC:
                found.setdefault(name, Curve(name, _points(got), _points(expected.value)))
    return list(found.values())


def behaviour(view: View) -> str:
    """A hash of the wrong outputs and errors on the public cases, to group answers that fail in the same way."""
    unloaded = view.seen.loaded.raised
    failures: list[object] = [unloaded and unloaded.stop, unloaded and unloaded.type]
    for i in filter(view.verdict.failed, view.positions):
        result = view.seen.results[i]
        outputs = [result.outputs.get(name) for name in view.verdict.wrong.get(i, ())]
        rounded = [o and (o.shape, o.text, [f"{round(x, 9) + 0:.4g}" for x in _numbers(o)]) for o in outputs]
        failures.append((i, result.raised and (result.raised.stop or result.raised.type), rounded))
    return hashlib.sha256(repr(failures).encode()).hexdigest()[:12]


def _numbers(output: Output) -> list[float]:
    return list(floats(output.data)[:MAX_POINTS]) if output.form in NUMERIC else []


def _points(output: Output) -> tuple[Number, ...]:
    return tuple(x if math.isfinite(x) else None for x in _numbers(output))
