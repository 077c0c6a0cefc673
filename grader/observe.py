"""Sends a key's inputs into the sandbox, and reads what comes back as untrusted bytes."""

import contextlib
import math
from collections.abc import Sequence

import msgspec

from grader.judge import judge
from grader.model.errors import GraderFault
from grader.model.key import Case, Key
from grader.model.observation import Loaded, Observation, Output, Place, Raised, Result, Stop
from grader.model.source import Part, Source
from grader.sandbox.job import MAX_FRAME, Job, Run, Sandbox, SandboxLost
from grader.submission.job_files import files_of
from grader.values.outputs import NUMERIC

ATTEMPTS = 3  # at one job, when the sandbox is lost
MAX_RESUMES = 30
MIN_CASE_SECONDS = 0.1  # in a resumed run
SPARE = 5.0  # seconds for all the resumed runs, beyond the exercise's limit. The limits of their cases add up to less


class _Stopped(msgspec.Struct):
    stop: Stop
    place: Place | None = None
    called: tuple[str, ...] = ()  # the innermost first
    printed: str = ""


_LOADED = msgspec.json.Decoder(Loaded)
_RESULT = msgspec.json.Decoder(Result)
_STOPPED = msgspec.json.Decoder(_Stopped)


def observe(key: Key, source: Source, sandbox: Sandbox) -> Observation:
    everything = range(len(key.cases))
    seen = read_frames(run_job(sandbox, job_of(key, source, everything)), everything)
    if seen.stops:
        seen = _resumed(key, source, sandbox, seen)
    if any(case.measured for case in key.cases):
        _measure(key, seen, sandbox)
    return seen


def read_frames(run: Run, positions: Sequence[int]) -> Observation:
    """Never raises. Whatever is not a well-formed frame ends the reading, and stops the case that was due."""
    loaded, results = None, dict[int, Result]()
    stopped = _Stopped(msgspec.convert(run.stop or "exit", Stop))
    try:
        for position, frame in zip([-1, *positions], run.frames, strict=False):
            if frame.startswith(b'{"stop"'):
                stopped = _STOPPED.decode(frame)
                break
            if loaded is None:
                if (loaded := _LOADED.decode(frame)).raised:
                    return Observation(loaded, {})
            elif all(map(is_possible, (result := _RESULT.decode(frame)).outputs.values())):
                results[position] = result
            else:
                raise ValueError
    except (ValueError, RecursionError, msgspec.MsgspecError):
        stopped = _Stopped("garbled")
    error = Raised("", "", stopped.place, stopped.called[-1] if stopped.called else "", stop=stopped.stop)
    if loaded is None:
        return Observation(Loaded(error, printed=stopped.printed), {})
    if len(results) < len(positions):
        results[positions[len(results)]] = Result(raised=error, called=stopped.called, printed=stopped.printed)
    return Observation(loaded, results)


def is_possible(output: Output) -> bool:
    """Whether an honest child could have sent it. An empty array can claim a shape that numpy cannot hold."""
    if output.form not in NUMERIC:
        return not output.shape and not output.data
    is_empty_but_huge = not output.data and math.prod(n or 1 for n in output.shape) > MAX_FRAME
    return len(output.data) == 8 * math.prod(output.shape) and not output.text and not is_empty_but_huge


def job_of(key: Key, source: Source, positions: Sequence[int]) -> Job:
    """A fresh case gets twice the time of a public one, so that an answer which passes a self-check passes marking."""
    exercise, cases = key.exercise, [key.cases[i] for i in positions]
    fresh = sum(case.fresh for case in key.cases)
    fresh_share = max(1, fresh / max(len(key.cases) - fresh, 1)) if fresh else 0
    return Job(
        [(part.cell, part.text) for part in source.parts],
        exercise.answer,
        exercise.imports,
        exercise.driver,
        [case.request for case in cases if not case.fresh],
        [case.request for case in cases if case.fresh],
        exercise.limits.cpu_seconds,
        exercise.limits.memory_mb,
        files_of(exercise, source),
        fresh_seconds=2 * exercise.limits.cpu_seconds * fresh_share,
    )


def run_job(sandbox: Sandbox, job: Job) -> Run:
    for _ in range(ATTEMPTS - 1):
        with contextlib.suppress(SandboxLost):
            return sandbox.run(job)
    try:
        return sandbox.run(job)
    except SandboxLost as error:
        raise GraderFault(f"the sandbox failed {ATTEMPTS} times: {error}") from error


def _resumed(key: Key, source: Source, sandbox: Sandbox, seen: Observation) -> Observation:
    """Runs the cases after a stop in new children. Each case has a time limit that shrinks after every stop."""
    loaded, results, limit = seen.loaded, seen.results, key.exercise.limits.cpu_seconds
    # Where the mark counts, run the stopped case again, since a busy machine may have caused the first stop.
    if key.exercise.practice or any(case.fresh for case in key.cases):
        results = dict(list(results.items())[:-1])
    elif loaded.raised:
        return seen
    spare = limit + SPARE
    for turn in range(1, MAX_RESUMES + 1):
        if spare <= 0 or not (due := _still_due(key, Observation(loaded, results))):
            break
        job = job_of(key, source, due)._replace(case_seconds=max(limit / (5 * turn), MIN_CASE_SECONDS))
        again = read_frames(run := run_job(sandbox, job), due)
        if again.loaded.raised:  # nothing more can run
            return seen if turn == 1 else Observation(loaded, results, is_cut_short=True)
        loaded, results, spare = again.loaded, results | again.results, spare - run.seconds
    return Observation(loaded, results, is_cut_short=bool(_still_due(key, Observation(loaded, results))))


def _still_due(key: Key, seen: Observation) -> list[int]:
    """The cases that have not run, except those that would hit a known stop again and cannot change a mark."""
    at_best = judge(key, seen, hopeful=True)
    stopped = [key.cases[i] for i, result in seen.results.items() if result.raised and result.raised.stop]
    lost = {name for case in stopped for name in case.checks if at_best.statuses[name] != "passed"}
    broken = {key.cases[i].stage for i in at_best.counted if at_best.failed(i)}
    needed = {stage for case in key.cases for stage in case.needs} - broken

    def matters(position: int, case: Case) -> bool:
        if case.role != "graded":
            return matters(position - case.back, key.cases[position - case.back])
        return position in at_best.counted and (case.stage in needed or not case.checks <= lost)

    return [i for i, case in enumerate(key.cases) if i not in seen.results and matters(i, case)]


def _measure(key: Key, seen: Observation, sandbox: Sandbox) -> None:
    """Works out each measured output, such as a final loss, away from the student's code, which could lie about it."""
    from grader.kinds.measuring import measure_dropout, measuring

    due = {i: key.cases[i] for i, result in seen.results.items() if key.cases[i].measured and not result.raised}
    if key.exercise.driver is None:
        measured = {i: measure_dropout(case.call, seen.results[i], case.measured) for i, case in due.items()}
    else:
        calls = [measuring(case.call, seen.results[i], case.measured) for i, case in due.items()]
        job = job_of(key, Source("", (Part(""),)), [])
        job = job._replace(answer=[], public=[msgspec.json.encode(call).decode() for call in calls])
        measured = read_frames(run_job(sandbox, job), list(due)).results
    for i, case in due.items():
        for name in case.measured:
            seen.results[i].outputs.pop(name, None)
        seen.results[i].outputs.update(measured[i].outputs if i in measured else {})
