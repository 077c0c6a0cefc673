"""What runs in Gradescope's container: `prepare` when the image is built, and `run SECONDS` for each submission."""

import os
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Literal

import msgspec

from grader.course.course import Course
from grader.grading import grader_fault, report_of
from grader.keys import key_for
from grader.model.atomic_write import write_whole
from grader.model.key import Key
from grader.model.report import CheckReport, ExerciseReport, Finding
from grader.model.source import Answer
from grader.reports import gradescope
from grader.selfcheck import find_answers
from grader.workers.pool import Pool

SETTINGS = "settings.json"
SANDBOX = "native"


class Settings(msgspec.Struct, frozen=True):
    format: Literal[1]
    course: str  # its folder, within source/
    seed: str  # one for the whole zip, so that a regrade gives the same mark


def main(step: str, seconds: str = "0", root: Path = Path("/autograder")) -> None:
    deadline = time.monotonic() + float(seconds)
    settings = msgspec.json.decode((root / "source" / SETTINGS).read_bytes(), type=Settings)
    os.environ |= {"GRADER_CACHE": str(root / "source" / "cache"), "OPENBLAS_NUM_THREADS": "1"}
    course = Course(root / "source" / settings.course)
    keys = {each: key_for(course, each, settings.seed) for each in course.assignment("graded").exercises}
    if step == "run":
        answers = find_answers(course, root / "submission", list(keys))
        course = course.following(answers, counts=True)
        keys |= {each: key_for(course, each, settings.seed) for each in course.chosen_variants}
        report = report_of(grade_by(deadline, keys, answers, course.imports), SANDBOX)
        write_whole(root / "results" / "results.json", gradescope.render(report).encode())


def grade_by(
    deadline: float, keys: Mapping[str, Key], answers: Mapping[str, Answer], imports: Sequence[str]
) -> list[ExerciseReport]:
    """Grades the answers before the deadline.

    Each exercise gets an equal share of the time, so one that hangs cannot cost the others their marks. Those that ran
    out of time then get a second try with what is left.
    """
    reports: dict[str, ExerciseReport] = {}
    longest = dict.fromkeys(keys, 0.0)
    with ExitStack() as stack:
        pool = None
        for _ in range(2):
            waiting = [each for each in keys if each not in reports]
            for i, each in enumerate(waiting):
                if (share := (deadline - time.monotonic()) / (len(waiting) - i)) > longest[each]:
                    longest[each], ends = share, time.monotonic() + share
                    pool = pool or stack.enter_context(closing(Pool(SANDBOX, imports, 1)))
                    try:
                        reports[each] = pool.grade(keys[each], answers[each]).result(ends - time.monotonic()).report
                    except TimeoutError:
                        stack.close()  # which ends the run
                        pool = None
    return [reports.get(each) or _unfinished(key, longest[each]) for each, key in keys.items()]


def _unfinished(key: Key, seconds: float) -> ExerciseReport:
    """The report for an exercise that ran out of time: a timeout if it had its full limit, else a grader fault."""
    exercise = key.exercise
    if seconds < 2 * exercise.limits.cpu_seconds:  # twice, since Gradescope may give only half a core
        return grader_fault(exercise, "Gradescope's time limit is too short for this many exercises")
    checks = tuple(CheckReport(name, "timeout", 0.0, points) for name, points in exercise.points.items())
    finding = Finding(f"your code was still running after {seconds:.0f} seconds")
    return ExerciseReport(
        exercise.id, exercise.title, "timeout", 0.0, exercise.max_score, checks=checks, findings=(finding,)
    )


if __name__ == "__main__":
    main(sys.argv[1], "".join(sys.argv[2:]) or "0")
