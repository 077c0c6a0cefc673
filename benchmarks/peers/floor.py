"""Run by the installed grader's Python: one job's time in a warm sandbox, and where it goes. Prints JSON."""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from grader.course.course import open_course
from grader.grading import grade, report_of
from grader.judge import judge
from grader.keys import key_for
from grader.model.source import Source
from grader.observe import observe
from grader.reports import html
from grader.sandbox.job import Job
from grader.sandbox.tiers import open_sandbox
from grader.selfcheck import check_answers, find_answers

course, sandbox, totals = open_course(), open_sandbox("native"), dict[str, float]()
files = [file for student in sorted(Path(sys.argv[1]).iterdir())[:100] for file in student.glob("*.py")]
keys = {name: key_for(course, name, "seed", keep=False) for name in {file.stem.replace("_", "-") for file in files}}


def timed(name: str, work: Callable[[], object]) -> None:
    start = time.perf_counter()
    work()
    sandbox.run(EMPTY)  # waits for the last child to be gone, and is subtracted below
    totals[name] = totals.get(name, 0) + (time.perf_counter() - start) / len(files)


def measure(file: Path) -> None:
    ((name, source),) = find_answers(course, file, []).items()
    assert isinstance(source, Source)
    key, parts = keys[name], [(None, source.parts[0].text)]
    seen, report = observe(key, source, sandbox), report_of([grade(key, source, sandbox, locate=False)], "native")
    os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))  # as in a batch's worker
    timed("floor", lambda: None)
    timed("load", lambda: sandbox.run(EMPTY._replace(parts=parts, answer=key.exercise.answer, imports=course.imports)))
    timed("observe", lambda: observe(key, source, sandbox))
    timed("judge", lambda: judge(key, seen))
    timed("grade", lambda: grade(key, source, sandbox, locate=False))
    timed("html", lambda: html.render(report))
    os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
    timed("recheck", lambda: check_answers(course, find_answers(course, file, [name]), sandbox))


EMPTY = Job([(None, "")], [], [], None, [], [], 5, 64)
for each in files:
    measure(each)
floor = totals.pop("floor")
print(json.dumps({"floor": floor} | {name: seconds - floor for name, seconds in totals.items()}))
