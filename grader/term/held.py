"""What a student may see of their own work while an exam holds its results back. Nothing else decides that."""

from dataclasses import replace

from grader.course.schema import Hold
from grader.gradebook.submissions import Submission
from grader.model.report import ExerciseReport, Status
from grader.term.marks import Record

RECEIVED = "received"  # the status of any attempt whose mark is held, graded or not


def record_as_seen(record: Record) -> Record:
    """The record with everything that is held removed, so marks, totals and costs made from it reveal nothing."""
    held = record.held
    hidden = record.hidden_marks
    return replace(
        record,
        attempts={part: [attempt_as_seen(a, held.get(part)) for a in own] for part, own in record.attempts.items()},
        overrides={part: each for part, each in record.overrides.items() if part not in hidden},
        outdated=record.outdated - {each.id for part in hidden for each in record.attempts.get(part, ())},
        given={part: each for part, each in record.given.items() if part not in hidden},
        rubrics={p: each._replace(is_released=False) if p in hidden else each for p, each in record.rubrics.items()},
        hidden_marks=frozenset(),
    )


def attempt_as_seen(attempt: Submission, held: Hold | None) -> Submission:
    if held == "marks":
        return attempt._replace(result_id=None, key_digest=None, sandbox=None, status=RECEIVED, score=None, flags=None)
    if held and not attempt.pending:
        return attempt._replace(status=_plain(attempt.status), flags=None)
    return attempt


def report_as_seen(report: ExerciseReport, held: Hold | None) -> ExerciseReport | None:
    """The report without what is held. It copies only named fields, so any new field is held by default."""
    if held == "marks":
        return None
    if not held or report.status == "grader-fault":
        return report
    status, notes = _plain(report.status), ("The feedback is held back for now.",)
    return ExerciseReport(
        report.id,
        report.title,
        status,
        report.score,
        report.max_score,
        report.file,
        notes=notes,
        variant=report.variant,
    )


def _plain(status: str | None) -> Status:
    """Reduces a status to passed or failed, since an error or a timeout reveals more than the score does."""
    return "passed" if status == "passed" else "failed"
