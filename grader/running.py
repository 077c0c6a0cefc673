"""Runs a student's file in the sandbox, to see what it prints or whether it loads. Nothing is judged."""

from typing import NamedTuple

from grader.model.exercise import Exercise
from grader.model.observation import Loaded, Raised
from grader.model.source import Source
from grader.model.text import one_line, printable
from grader.observe import read_frames, run_job
from grader.sandbox.job import Job, Sandbox
from grader.submission.job_files import files_of

MAX_PRINTED = 11_000  # characters. An honest child sends fewer
MAX_NOTES = 12


class Ran(NamedTuple):
    printed: str
    error: str = ""  # why it did not reach its end
    place: str = ""  # of the error: "layers.py, line 3"
    code: str = ""  # that line
    notes: tuple[str, ...] = ()  # of the code that had to be passed over


def run_file(exercise: Exercise, source: Source, sandbox: Sandbox) -> Ran:
    loaded = _loaded(exercise, source, sandbox, as_main=True)
    printed = printable(loaded.printed, MAX_PRINTED)
    if loaded.raised is None:
        return Ran(printed)
    return Ran(printed, _why(exercise, loaded.raised), *_where(source, loaded.raised))


def load_file(exercise: Exercise, source: Source, sandbox: Sandbox) -> Ran:
    """Loads it as grading does, and gives it no case."""
    loaded = _loaded(exercise, source, sandbox, as_main=False)
    if loaded.raised is None:
        return Ran("", notes=tuple(one_line(each, 300) for each in loaded.notes[:MAX_NOTES]))
    return Ran("", _why(exercise, loaded.raised).removeprefix("MissingName: "), *_where(source, loaded.raised))


def _loaded(exercise: Exercise, source: Source, sandbox: Sandbox, as_main: bool) -> Loaded:
    parts, limits = [(part.cell, part.text) for part in source.parts], exercise.limits
    job = Job(parts, exercise.answer, exercise.imports, None, [], [], limits.cpu_seconds, limits.memory_mb)
    return read_frames(run_job(sandbox, job._replace(files=files_of(exercise, source), as_main=as_main)), []).loaded


def _why(exercise: Exercise, raised: Raised) -> str:
    if raised.is_timeout:
        return f"Stopped at the time limit of {exercise.limits.cpu_seconds:g} s."
    if raised.stop == "memory":
        return f"Stopped at the memory limit of {exercise.limits.memory_mb} MB."
    if raised.stop:
        return "Python crashed, or was made to exit."
    return printable(f"{raised.type}: {raised.message}".removesuffix(": "), 500)


def _where(source: Source, raised: Raised) -> tuple[str, str]:
    """The place is the sandbox's claim, so it may lie outside the source."""
    parts = source.all_parts()
    if raised.place is None or raised.place.part >= len(parts):
        return "", ""
    (file, part), line = parts[raised.place.part], raised.place.line
    cell = f", cell {part.cell}" if part.cell else ""
    return f"{file}{cell}, line {line}", one_line("".join(part.text.split("\n")[line - 1 : line]).strip())
