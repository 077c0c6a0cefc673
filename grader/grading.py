"""The one path from an answer to its report. Self-check, batch, CI and the site all come through here."""

from collections.abc import Iterable
from contextlib import closing
from typing import Any

from grader import other_variant
from grader.broken_course import refuse_broken_course
from grader.diagnosis import remarks
from grader.diagnosis.findings import diagnose
from grader.diagnosis.view import View, view_of
from grader.inherited_bugs import inherited, others_answers, with_blame
from grader.model.errors import GraderFault
from grader.model.exercise import Exercise, file_name
from grader.model.key import Key
from grader.model.report import REPORT_FORMAT, CheckReport, ExerciseReport, Finding, Report, Status
from grader.model.source import Answer, Source, Unreadable
from grader.model.text import one_line, printable
from grader.sandbox.job import Sandbox

_UNEXPLAINED = "this answer is not right, and the grader failed to say why"


def grade(key: Key, answer: Answer, sandbox: Sandbox, locate: bool = True) -> ExerciseReport:
    """Never raises: a fault of ours is reported as one, with no score. With `locate`, it finds the faulty line too."""
    exercise = key.exercise
    if answer is None:
        return missing(exercise)
    if isinstance(answer, Unreadable):
        finding = Finding(answer.reason, file=answer.file)
        return _ungraded(exercise, "error", 0.0, finding, file=answer.file, flags=("unreadable",))
    try:
        return _grade(key, answer, sandbox, locate)
    except Exception as error:
        # Only our own messages are shown: another could quote what the code returned on a fresh case.
        return grader_fault(exercise, str(error) if isinstance(error, GraderFault) else type(error).__name__)


def _grade(key: Key, source: Source, sandbox: Sandbox, locate: bool) -> ExerciseReport:
    view = view_of(key, source, sandbox)
    exercise, verdict, status = key.exercise, view.verdict, _status(view)
    findings, answered = [], other_variant.variant_answered(view)
    if status != "passed":
        refuse_broken_course(exercise, source, view.seen, sandbox)
        findings = [other_variant.finding_of(view, answered)] if answered else _findings(view, sandbox, locate)
    checks = tuple(
        CheckReport(name, verdict.statuses[name], points * (verdict.statuses[name] == "passed"), points)
        for name, points in exercise.points.items()
    )
    report = ExerciseReport(
        exercise.id,
        exercise.title,
        status,
        score=sum(check.score for check in checks),
        max_score=exercise.max_score,
        file=source.file,
        checks=checks,
        findings=tuple(findings),
        notes=tuple(remarks.notes(view)),
        printed=printable(_prints(view)),
        curves=tuple(remarks.curves(view)),
        practice=exercise.practice,
        flags=remarks.flags(view),
        behaviour="" if status == "passed" else remarks.behaviour(view),
    )
    return other_variant.with_variant(report, view, answered)


def is_explained(report: ExerciseReport) -> bool:
    return any(finding.message != _UNEXPLAINED for finding in report.findings)


def missing(exercise: Exercise) -> ExerciseReport:
    return _ungraded(exercise, "missing", None, Finding(f"there is no {wanted_file(exercise)} to grade"))


def wanted_file(exercise: Exercise) -> str:
    return f"{exercise.file} (or .ipynb)" if exercise.file == file_name(exercise.id) else exercise.file


def grader_fault(exercise: Exercise, reason: str) -> ExerciseReport:
    finding = Finding("the grader failed, through no fault of yours; no mark is recorded", error=one_line(reason))
    return _ungraded(exercise, "grader-fault", None, finding)


def report_of(exercises: Iterable[ExerciseReport], sandbox: str, student: str | None = None) -> Report:
    results = tuple(exercises)
    faulty = any(result.status == "grader-fault" for result in results)
    score = None if faulty else sum((result.score or 0.0 for result in results), 0.0)
    return Report(REPORT_FORMAT, score, sum(result.max_score for result in results), sandbox, results, student)


def _findings(view: View, sandbox: Sandbox, locate: bool) -> list[Finding]:
    """Explains a wrong answer. Never raises, so that a fault here cannot lose the marks, which are already decided."""
    try:
        from grader.locating.bench import Laboratory  # late, since they bring numpy
        from grader.locating.findings import Located, located

        elsewhere = inherited(view, sandbox)
        if locate:
            spared = frozenset() if elsewhere else others_answers(view)  # their own exercises show them to be right
            with closing(Laboratory(view, sandbox, spared)) as laboratory:
                if not view.seen.stops and not view.seen.loaded.raised:
                    laboratory.prepare(view.source)
                found = located(view, laboratory.bench, laboratory.view_of)
        else:
            found = [Located(lead.unlocated()) for lead in diagnose(view)]
        return with_blame(view, found, elsewhere)
    except Exception as error:
        return [Finding(_UNEXPLAINED, error=type(error).__name__)]


def _status(view: View) -> Status:
    statuses = set(view.verdict.statuses.values())
    if statuses == {"passed"}:
        return "passed"
    if view.seen.stops and view.seen.stops[0].is_timeout:
        return "timeout"
    return "failed" if "failed" in statuses and not view.seen.stops else "error"


def _prints(view: View) -> str:
    """From the loading and the first public case."""
    first = view.seen.results.get(0)
    return view.seen.loaded.printed + (first.printed if first else "")


def _ungraded(exercise: Exercise, status: Status, score: float | None, why: Finding, **more: Any) -> ExerciseReport:
    checks = tuple(CheckReport(name, "skipped", 0.0, points) for name, points in exercise.points.items())
    return ExerciseReport(
        exercise.id, exercise.title, status, score, exercise.max_score, checks=checks, findings=(why,), **more
    )
