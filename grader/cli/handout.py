from contextlib import closing
from pathlib import Path

import click

from grader.authoring.exercise_choice import exam_warning, to_hand_out
from grader.authoring.workflows import HOSTS
from grader.cli import options, staff
from grader.course.course import Course, open_course
from grader.model.errors import UserError
from grader.model.text import counted, listed


@click.command("handout")
@click.option(
    "-o", "--output", "folder", metavar="DIR", required=True, type=click.Path(file_okay=False, path_type=Path)
)
@options.exercises
@options.assignment
@click.option("--notebook", is_flag=True, help="A notebook for each exercise, in place of a script and a prompt.")
@click.option("--ci", "host", type=click.Choice(list(HOSTS)), help="Add a workflow that checks on every push.")
@click.option("--student", metavar="STUDENT", help="Hand out only this student's variants, ready to begin.")
@staff.gradebook
@options.course
def command(
    folder: Path,
    exercise_ids: tuple[str, ...],
    assignment: str | None,
    notebook: bool,
    host: str | None,
    student: str | None,
    location: str,
    course_folder: Path | None,
) -> None:
    """Write what students get: no solutions, and checks that work offline.

    Run it again to update a handout or add to it. A file that somebody has changed is never overwritten.
    """
    from grader.authoring.handout import write_handout

    course = open_course(course_folder)
    ids = to_hand_out(course, exercise_ids, assignment)
    if warning := exam_warning(course, ids):
        click.echo(f"Warning: {warning}", err=True)
    if student:
        course = _for_student(course, ids, student, location)
    kept, as_they_are = write_handout(course, ids, folder, notebook, host)
    click.echo(f"Handed out {counted(len(ids), 'exercise')} in {folder}. `grader check` works there.")
    if not student and (varied := [each for each in ids if course.pool(each)[1:]]):
        click.echo(f"Each student needs their number for {listed(varied)}: see `grader gradebook variants`.")
    if as_they_are:
        click.echo(f"No solution region is marked in {listed(as_they_are)}. Check that students may see all of that.")
    if kept:
        click.echo(f"Left alone, since somebody has changed them: {listed(kept)}.")


def _for_student(course: Course, ids: list[str], words: str, location: str) -> Course:
    from grader.gradebook.database import Gradebook
    from grader.term import Term

    if not (varied := [each for each in ids if course.pool(each)]):
        raise UserError("None of these exercises has variants, so one handout serves everyone. Leave out --student.")
    with closing(Gradebook(location, create=False)) as book:
        student = (term := Term(book, course)).roster.find(words)
        return course.with_variants({each: term.variants.give(student.id, each) for each in varied})
