"""What the site shows of a result. Every report on a page or in the API comes from `shown`, counted or not."""

from msgspec.structs import replace

from grader.course.schema import Hold
from grader.gradebook.results import Graded
from grader.grading import report_of
from grader.model.exercise import Exercise
from grader.model.report import Report
from grader.model.source import Source
from grader.term.held import report_as_seen
from grader.term.student_reports import for_student
from grader.web.editor_files import texts_of

LINE_LATER = "The score comes first. The faulty line is sought when a worker is free."


def shown(graded: Graded, is_locating: bool, held: Hold | None = None) -> Report | None:
    report = replace(graded.report, notes=(*graded.report.notes, LINE_LATER)) if is_locating else graded.report
    seen = report_as_seen(report, held)
    return for_student(report_of([seen], graded.sandbox)) if seen else None


def line_states(report: Report | None, file: str, cell: int | None) -> dict[int, str]:
    """What the findings say about each line of one file or cell. Where they disagree, the first finding wins."""
    findings = [each for each in (report.exercises[0].findings if report else ()) if each.is_in(file, cell)]
    states = {each.line: each.state for finding in reversed(findings) for each in finding.listing if each.state}
    return states | {each.line: "first-wrong" for each in findings if each.line}


def for_editor(source: Source, exercise: Exercise, report: Report | None) -> dict[str, dict[str, object]]:
    """By path: the code that was graded, and the states of its lines."""
    return {
        path: {
            "code": text.code,
            "marks": sorted(
                (above + line, state)
                for cell, above in text.lines_above.items()
                for line, state in line_states(report, text.file, cell).items()
            ),
        }
        for path, text in texts_of(source, exercise).items()
    }
