"""The commands of `grader gradebook` for exams."""

from typing import TYPE_CHECKING

import click

from grader.cli.term_options import by, opened, why
from grader.model.text import counted, one_line

if TYPE_CHECKING:
    from grader.gradebook.students import Student
    from grader.term import Term
    from grader.term.exams import Overview


@click.command()
@opened
def exams(term: "Term") -> None:
    """List the exams, what they hold back, and who is still working."""
    for exam in term.exams.overview():
        _describe(term, exam)
    if not term.exams.assignments:
        click.echo("No assignment has `hold` or `minutes`.")


@click.command("extra-time")
@opened
@click.argument("student")
@click.argument("assignment")
@click.argument("minutes")
@why
@by
def extra_time(term: "Term", student: "Student", assignment: str, minutes: str, why: str, who: str) -> None:
    """Give a student more time in a timed assignment.

    MINUTES is the whole of their extra time. It moves their deadline too. The MINUTES `none` lifts it.
    """
    extra = term.exams.grant_extra_time(student.id, assignment, minutes, who, why)
    click.echo(
        f"{student.person.name}, {assignment}: {counted(extra, 'extra minute') if extra else 'extra time lifted'}."
    )


@click.command("release-results")
@opened
@click.argument("assignment")
@click.option("--undo", is_flag=True, help="Hold the results back again.")
@why
@by
def release_results(term: "Term", assignment: str, undo: bool, why: str, who: str) -> None:
    """Let students see what an exam holds back.

    That ends the exam, except for those whose clock or extension is still running. They wait until it ends.
    """
    term.exams.release(assignment, not undo, who, why)
    released = term.course.assignment(assignment)
    _describe(term, next(each for each in term.exams.overview() if each.assignment == released))


def _describe(term: "Term", exam: "Overview") -> None:
    from grader.term.roster_preview import named

    assignment, facts = exam.assignment, []
    if assignment.minutes:
        facts.append(f"{counted(assignment.minutes, 'minute')}, started by {counted(exam.started, 'student')}")
    if assignment.hold:
        facts.append("the results are out" if exam.is_out else f"holding back {assignment.hold}")
    click.echo(f"{assignment.id}: {'; '.join(facts)}")
    for student in exam.working:
        click.echo(f"  still has time: {named(student)}")
    for each in exam.releases:
        what = "released" if each.is_released else "taken back"
        click.echo(f"  {what} by {each.who}, {term.policy.shown(each.made_at)}: {one_line(each.why, 2000)}")


COMMANDS = (exams, extra_time, release_results)
