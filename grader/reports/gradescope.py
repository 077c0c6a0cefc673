"""A report as Gradescope's results.json, with a test for each exercise."""

import json
from typing import Any

from grader.model.report import Report
from grader.model.text import one_line
from grader.reports import excerpts, text


def render(report: Report) -> str:
    tests: list[dict[str, Any]] = [
        {
            "name": one_line(f"{exercise.id}: {exercise.title}"),
            "status": "passed" if exercise.status == "passed" else "failed",
            "output": excerpts.of_exercise(exercise),
        }
        # Gradescope stores this and does not show it. A hidden test would hide the student's total too.
        | ({"extra_data": {"flags": exercise.flags}} if exercise.flags else {})
        for exercise in report.exercises
    ]
    # Said outright, since the default for `output` is HTML.
    results: dict[str, Any] = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
    # After a fault there are no scores at all, or Gradescope would add up the rest and record the sum.
    if report.score is not None:
        results["score"] = report.score
        for test, exercise in zip(tests, report.exercises, strict=True):
            test |= {"score": exercise.score or 0.0, "max_score": exercise.max_score}
    return json.dumps(results | {"output": text.summary(report), "tests": tests}, indent=1) + "\n"
