"""Finds out whether the course, and not the student, made a run fail, by running its parts with no student's code."""

from functools import cache

import msgspec

from grader.model.call import Call, Step
from grader.model.errors import GraderFault
from grader.model.exercise import Exercise
from grader.model.observation import Observation, Raised
from grader.model.source import Source
from grader.observe import read_frames, run_job
from grader.sandbox import packages
from grader.sandbox.job import Job, Sandbox
from grader.submission.imports import imported_names

_SECONDS, _MEMORY_MB = 30, 2048
# These start threads at their first use and not when they are imported, so the import alone would prove nothing.
_FIRST_USE = {
    "jax": "import jax.numpy; jax.numpy.ones(2).sum().item()",
    "tensorflow": "tensorflow.reduce_sum(tensorflow.ones(2)).numpy()",
}


def refuse_broken_course(exercise: Exercise, source: Source, seen: Observation, sandbox: Sandbox) -> None:
    """For an answer that did not pass: raises GraderFault if one of the course's packages or its driver is to blame."""
    if added := packages.added(exercise.imports):
        used = imported_names("\n".join(part.text for _, part in source.all_parts())) | set(exercise.packages)
        for name in added:
            if name in used and (reason := package_problem(name, sandbox, exercise.imports)):
                raise GraderFault(reason)
    if exercise.driver is None or not seen.errors:
        return
    # A function of the driver's may import a module only when it is called.
    absent = {error.message for error in seen.errors if error.type == "ModuleNotFoundError" and not error.place}
    late = sorted(name for name in imported_names(exercise.driver) if f"No module named '{name}'" in absent)
    driver = exercise.driver + "".join(f"\nimport {name}" for name in late)
    if error := _error_in("pass", driver, sandbox, exercise.imports):
        why = error.stop or f"{error.type}: {error.message}"
        raise GraderFault(f"the driver.py of {exercise.id} does not load in the sandbox ({why[:120]})")


def package_problem(name: str, sandbox: Sandbox, imports: tuple[str, ...]) -> str | None:
    """Why an answer cannot use this package, or None if it can."""
    if name not in packages.locations(imports):
        return packages.not_installed(name)
    if not (error := _error_in(f"import {name}; {_FIRST_USE.get(name, 'pass')}", None, sandbox, imports)):
        return None
    why = "it ends the process, as when it needs threads" if error.stop else f"{error.type}: {error.message}"
    return f"the package `{name}` cannot run in the sandbox ({why[:120]})."


@cache
def _error_in(line: str, driver: str | None, sandbox: Sandbox, imports: tuple[str, ...]) -> Raised | None:
    """Loads the driver and runs one line in the sandbox, and returns the first error."""
    call = msgspec.json.encode(Call({}, steps=(Step("works"),))).decode()
    job = Job([(None, f"def works():\n    {line}\n")], ["works"], imports, driver, [call], [], _SECONDS, _MEMORY_MB)
    return next(iter(read_frames(run_job(sandbox, job), [0]).errors), None)
