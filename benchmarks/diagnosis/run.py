"""Grades the sample submissions, and compares the findings with their labels."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from grader.course.course import open_course
from grader.grading import grade
from grader.keys import key_for
from grader.model.report import ExerciseReport, Finding
from grader.model.source import Part, Source
from grader.sandbox.job import Sandbox

SETS = ("development", "held-out")


@dataclass(frozen=True)
class Submission:
    exercise: str
    name: str
    mistakes: list[dict[str, Any]]  # each has `id` and `where`: every answer that would be fair
    source: str


def submissions(which: str) -> Iterator[Submission]:
    for file in sorted((Path(__file__).parent / which).glob("*.yaml")):
        for entry in yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader):
            yield Submission(file.stem, entry["name"], entry["mistakes"], entry["source"])


def graded(which: str, sandbox: Sandbox, seed: str) -> Iterator[tuple[Submission, ExerciseReport]]:
    course, found = open_course(), list(submissions(which))
    keys = {exercise: key_for(course, exercise, seed) for exercise in {each.exercise for each in found}}
    for each in found:
        yield each, grade(keys[each.exercise], Source("sample.py", (Part(each.source),)), sandbox)


def outcome(submission: Submission, report: ExerciseReport) -> str:
    """Named: every mistake has a finding with its id and place. Misnamed: some finding has another id or place."""
    if not submission.mistakes:
        return "passed" if report.status == "passed" and not report.findings and not report.flags else "wronged"
    if report.score == report.max_score:
        return "missed"
    named = [finding for finding in report.findings if finding.mistake]
    if any(not any(_fits(finding, label) for label in submission.mistakes) for finding in named):
        return "misnamed"
    found = [any(_fits(finding, label) for finding in named) for label in submission.mistakes]
    return "named" if all(found) else "partly named" if any(found) else "unnamed"


def _fits(finding: Finding, label: dict[str, Any]) -> bool:
    ids = label["id"] if isinstance(label["id"], list) else [label["id"]]
    return finding.mistake in ids and finding.where in label["where"]
