"""Tells a fault of the course's from a student's: it shows in the sandbox with no student's code there."""

from functools import cache

from grader.diagnosis.view import View
from grader.model.errors import GraderFault
from grader.model.observation import Raised
from grader.observe import read_frames, run_job
from grader.sandbox import packages
from grader.sandbox.job import Job, Sandbox
from grader.submission.imports import imported_names

_CONTROL_SECONDS, _CONTROL_MB = 30, 2048


def refuse_broken_course(view: View, sandbox: Sandbox) -> None:
    """For an answer that did not pass. Raises GraderFault if a package or the driver is to blame."""
    exercise = view.key.exercise
    if added := packages.added(exercise.imports):
        used = imported_names("\n".join(part.text for _, part in view.source.all_parts())) | set(exercise.packages)
        for name in (name for name in added if name in used):
            if reason := packages.trouble(name, sandbox, exercise.imports):
                raise GraderFault(reason)
    if exercise.driver is None or not view.seen.errors:
        return
    # A function of the driver's may import a module only when it is called.
    absent = {error.message for error in view.seen.errors if error.type == "ModuleNotFoundError" and not error.place}
    late = sorted(name for name in imported_names(exercise.driver) if f"No module named '{name}'" in absent)
    if error := _error_in(exercise.driver + "".join(f"\nimport {name}" for name in late), sandbox, exercise.imports):
        why = error.stop or f"{error.type}: {error.message}"
        raise GraderFault(f"the driver.py of {exercise.id} does not load in the sandbox ({why[:120]})")


@cache
def _error_in(driver: str, sandbox: Sandbox, imports: tuple[str, ...]) -> Raised | None:
    job = Job([(None, "present = 1")], ["present"], imports, driver, [], [], _CONTROL_SECONDS, _CONTROL_MB)
    return read_frames(run_job(sandbox, job), []).loaded.raised
