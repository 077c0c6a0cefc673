"""A report as Classroom 50's result.json, with a test for each check."""

import json
import math
import os
from datetime import UTC, datetime
from typing import Any

from grader.model.report import Report
from grader.model.text import one_line
from grader.reports import excerpts

# Each field, and the variable in which Classroom 50's runner gives it.
_IDENTITY = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "assignment_type": "ASSIGNMENT_TYPE",
    "owner": "OWNER",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
    "review": "REVIEW_URL",
}


def render(report: Report) -> str:
    checks = [(exercise, check) for exercise in report.exercises for check in exercise.checks]
    scale = _scale([check.max_score for _, check in checks])
    tests: list[dict[str, Any]] = [
        {
            "test-name": one_line(f"{exercise.id}: {check.name}"),
            "passed": check.status == "passed",
            "score": round(check.score * scale),
            "max-score": round(check.max_score * scale),
            **({} if check.status == "passed" else {"output": excerpts.of_check(exercise, check)}),
        }
        for exercise, check in (checks if report.score is not None else ())  # 0 of 0 signals a grader fault
    ]
    commit = os.environ.get("COMMIT_URL") or "unknown"
    otherwise = {"assignment_type": "individual", "submission": "submit/unknown", "review": commit}
    result = {
        "schema": "classroom50/result/v1",
        **{name: os.environ.get(variable) or otherwise.get(name, "unknown") for name, variable in _IDENTITY.items()},
        "datetime": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),  # the runner puts the commit's in its place
        "score": sum(test["score"] for test in tests),
        "max-score": sum(test["max-score"] for test in tests),
        "tests": tests,
    }
    return json.dumps(result, indent=1) + "\n"


def _scale(points: list[float]) -> int:
    """The power of ten that makes all the points whole numbers, as Classroom 50 requires."""
    return next((n for n in (1, 10, 100) if all(math.isclose(p * n, round(p * n)) for p in points)), 1000)
