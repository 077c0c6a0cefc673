"""A report for GitHub Actions: the log, annotations on the student's lines, and a summary page."""

import os
import re
import secrets
from itertools import zip_longest

from grader.model.report import ExerciseReport, Finding, Report
from grader.model.text import one_line, printable
from grader.reports import excerpts, text

MAX_ANNOTATIONS = 10  # of each level, in one step
MAX_MESSAGE = 4000
MAX_SUMMARY = 900_000  # bytes; one of over 1 MiB is dropped whole


def render(report: Report) -> str:
    log = "\n\n".join([*map(excerpts.of_exercise, report.exercises), text.summary(report)])
    token = secrets.token_hex(16)
    # Every exercise's root cause comes before any exercise's second finding.
    ranks = zip_longest(*([(exercise, each) for each in exercise.findings] for exercise in report.exercises))
    errors = [_annotation(*pair) for rank in ranks for pair in rank if pair]
    return "\n".join([f"::stop-commands::{token}", defused(log), f"::{token}::", *errors[:MAX_ANNOTATIONS]]) + "\n"


def defused(log: str) -> str:
    """Breaks up text that GitHub would run as a workflow command: `::` at the start of a line, and `##[` anywhere."""
    return re.sub(r"(?m)^([^\S\n]*):(?=:)", r"\1: ", log).replace("##[", "## [")


def publish(report: Report) -> None:
    """Adds the summary page, and the step's outputs, to the files that the runner names."""
    score = "" if report.score is None else f"{report.score:g}"
    outputs = f"score={score}\nmax-score={report.max_score:g}\n"
    for variable, content in {"GITHUB_STEP_SUMMARY": summary(report), "GITHUB_OUTPUT": outputs}.items():
        if path := os.environ.get(variable):
            with open(path, "a", encoding="utf-8") as file:
                file.write(content)


def summary(report: Report) -> str:
    rows = [
        f"| {_literal(exercise.title)} | {exercise.status} | {text.points(exercise.score, exercise.max_score)} |\n"
        for exercise in report.exercises
    ]
    page = f"### {text.summary(report)}\n\n| Exercise | Result | Score |\n|---|---|--:|\n{''.join(rows)}"
    room = MAX_SUMMARY - len(page.encode())
    for exercise in (each for each in report.exercises if each.findings or each.notes):
        feedback = excerpts.of_exercise(exercise)
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", feedback)), default=0))
        block = f"\n{fence}text\n{feedback}\n{fence}\n"
        if (room := room - len(block.encode())) < 0:
            return page + "\nThe rest is in the log.\n"
        page += block
    return page


def _annotation(exercise: ExerciseReport, finding: Finding) -> str:
    file = finding.file or exercise.file
    # A cell's line is no line of the notebook's file.
    line = finding.line if file and not finding.cell else None
    properties = {"file": file, "line": line, "title": f"{exercise.id}: {finding.message}"}
    listing = ",".join(f"{name}={_property(str(value))}" for name, value in properties.items() if value)
    message = "\n".join(text.render_finding(finding, "ERROR" if finding.error else "FAIL"))
    return f"::error {listing}::{_escaped(printable(message, 10 * MAX_MESSAGE)[:MAX_MESSAGE])}"


def _escaped(message: str) -> str:
    return defused(message).replace("%", "%25").replace("\n", "%0A")


def _property(value: str) -> str:
    return _escaped(one_line(value, 250)).replace(":", "%3A").replace(",", "%2C")


def _literal(words: str) -> str:
    return re.sub(r"[^\w ]|_", lambda sign: f"&#{ord(sign[0])};", one_line(words))
