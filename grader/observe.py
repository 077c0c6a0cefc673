"""Sends a key's inputs into the sandbox, and reads what comes back as untrusted bytes."""

import contextlib
import math
from collections.abc import Sequence

import msgspec

from grader.judge import checks_of, judge
from grader.model.errors import GraderFault
from grader.model.key import Key
from grader.model.observation import Loaded, Observation, Output, Place, Result, Stop
from grader.model.source import Part, Source
from grader.sandbox.job import MAX_FRAME, Job, Run, Sandbox, SandboxLost
from grader.submission.job_files import files_of
from grader.values.outputs import NUMERIC

ATTEMPTS = 3


class _Stopped(msgspec.Struct):
    stop: Stop
    place: Place | None = None
    called: tuple[str, ...] = ()


_LOADED = msgspec.json.Decoder(Loaded)
_RESULT = msgspec.json.Decoder(Result)
_STOPPED = msgspec.json.Decoder(_Stopped)


def observe(key: Key, source: Source, sandbox: Sandbox) -> Observation:
    everything = range(len(key.cases))
    seen = read_frames(_run(sandbox, job_of(key, source, everything)), everything)
    if seen.stopped_on is not None and (rest := _fresh_cases_still_owed(key, seen)):
        again = read_frames(_run(sandbox, job_of(key, source, rest)), rest)
        seen.results.update(again.results)
    if any(case.measured for case in key.cases):
        _measure(key, seen, sandbox)
    return seen


def read_frames(run: Run, positions: Sequence[int]) -> Observation:
    """Never raises. Whatever is not a well-formed frame ends the reading."""
    loaded, results, place, called = None, {}, None, tuple[str, ...]()
    stop: Stop | None = msgspec.convert(run.stop, Stop | None)
    try:
        for position, frame in zip([-1, *positions], run.frames, strict=False):
            if frame.startswith(b'{"stop"'):
                stopped = _STOPPED.decode(frame)
                stop, place, called = stopped.stop, stopped.place, stopped.called
                break
            if loaded is None:
                if (loaded := _LOADED.decode(frame)).raised:
                    return Observation(loaded, {})
            elif all(map(is_possible, (result := _RESULT.decode(frame)).outputs.values())):
                results[position] = result
            else:
                raise ValueError
    except (ValueError, RecursionError, msgspec.MsgspecError):
        stop = "garbled"
    if loaded is not None and len(results) == len(positions):
        return Observation(loaded, results)
    return Observation(loaded, results, stop or "exit", positions[len(results)] if loaded else None, place, called)


def is_possible(output: Output) -> bool:
    """Whether an honest child could have sent it. An empty array can claim a shape that numpy cannot hold."""
    if output.form not in NUMERIC:
        return not output.shape and not output.data
    is_empty_but_huge = not output.data and math.prod(n or 1 for n in output.shape) > MAX_FRAME
    return len(output.data) == 8 * math.prod(output.shape) and not output.text and not is_empty_but_huge


def job_of(key: Key, source: Source, positions: Sequence[int]) -> Job:
    exercise, cases = key.exercise, [key.cases[i] for i in positions]
    return Job(
        [(part.cell, part.text) for part in source.parts],
        exercise.answer,
        exercise.imports,
        exercise.driver,
        [case.request for case in cases if not case.fresh],
        [case.request for case in cases if case.fresh],
        exercise.limits.cpu_seconds,
        exercise.limits.memory_mb,
        exercise.limits.output_mb,
        files_of(exercise, source),
    )


def _run(sandbox: Sandbox, job: Job) -> Run:
    for _ in range(ATTEMPTS - 1):
        with contextlib.suppress(SandboxLost):
            return sandbox.run(job)
    try:
        return sandbox.run(job)
    except SandboxLost as error:
        raise GraderFault(f"the sandbox failed {ATTEMPTS} times: {error}") from error


def _fresh_cases_still_owed(key: Key, seen: Observation) -> list[int]:
    """A check whose public cases finished before the run ended gets its fresh cases in a second child."""
    assert seen.stopped_on is not None
    # A case that does not count may lean on the very operation that ended the run.
    owed = {i: key.cases[i] for i in sorted(judge(key, seen).counted - seen.results.keys())}
    lost = {name for i, case in owed.items() if not case.fresh or i == seen.stopped_on for name in checks_of(case)}
    return [i for i, case in owed.items() if case.fresh and not checks_of(case) & lost]


def _measure(key: Key, seen: Observation, sandbox: Sandbox) -> None:
    """A claimed loss is no evidence. It is worked out again, where there is no student code."""
    from grader.kinds.measuring import measure_dropout, measuring

    due = {i: key.cases[i] for i, result in seen.results.items() if key.cases[i].measured and not result.raised}
    if key.exercise.driver is None:
        measured = {i: measure_dropout(case.call, seen.results[i], case.measured) for i, case in due.items()}
    else:
        calls = [measuring(case.call, seen.results[i], case.measured) for i, case in due.items()]
        job = job_of(key, Source("", (Part(""),)), [])
        job = job._replace(answer=[], public=[msgspec.json.encode(call).decode() for call in calls])
        measured = read_frames(_run(sandbox, job), list(due)).results
    for i, case in due.items():
        for name in case.measured:
            seen.results[i].outputs.pop(name, None)
        seen.results[i].outputs.update(measured[i].outputs if i in measured else {})
