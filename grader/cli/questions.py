"""The commands of `grader gradebook` for the questions that people mark."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import options, staff
from grader.cli.roster import NOT_YET, applying, section
from grader.cli.term_options import by, opened
from grader.model.errors import UserError
from grader.model.text import counted, listed, one_line

if TYPE_CHECKING:
    from grader.term import Term


@click.command()
@opened
def questions(term: "Term") -> None:
    """List the questions, their rubrics, and how far the marking is."""
    from grader.term.questions import uses

    for question, found in term.questions.all_answers(term.course.questions).items():
        rubric, done = term.questions.rubric(question), sum(each.raw is not None for each in found)
        state = f"{done:,} of {counted(len(found), 'answer')} marked, {'' if rubric.is_released else 'not '}released"
        click.echo(f"{question}, out of {rubric.question.points:g}: {state}")
        used = uses(found)
        for item in rubric.items.values():
            click.echo(f"  {item.id} ({item.points:+g}) {one_line(item.says, 500)}: used {used[item.id]:,}")
    if not term.course.questions:
        click.echo("The course has no `questions`.")


@click.command()
@opened
@click.argument("question")
@click.option(
    "-o", "--output", "out", type=click.Path(dir_okay=False, path_type=Path), required=True, help="The sheet to write."
)
def answers(term: "Term", question: str, out: Path) -> None:
    """Write a question's answers as a sheet to mark."""
    from grader.lms.sheets import write_csv
    from grader.term import marking_sheet

    if out.exists():
        raise UserError(f"{out} exists, and may hold marks. Name another file, or delete it.")
    write_csv(out, marking_sheet.rows(term, term.questions.rubric(question)), "utf-8-sig")
    click.echo(f"Wrote {out}. Put an x under each item that applies, then give it to `grader gradebook mark`.")


@click.command()
@opened
@click.argument("question")
@click.argument("sheet", type=staff.FILE)
@applying
@by
@options.encoding
def mark(term: "Term", question: str, sheet: Path, apply: bool, who: str, encoding: str | None) -> None:
    """Take the marks from a sheet that `answers` wrote."""
    from grader.term import marking_sheet
    from grader.term.marks import number

    rubric = term.questions.rubric(question)
    found = marking_sheet.read(term, rubric, sheet, encoding)
    if found.ignored:
        click.echo(f"Ignored: {one_line(', '.join(found.ignored), 500)}")
    section(
        "Marks", (f"{each.answer.names}: {number(each.answer.raw)} -> {number(each.raw)}" for each in found.changes)
    )
    section("Skipped", found.skipped)
    click.echo(f"Unchanged: {found.unchanged:,}")
    if not found.changes:
        click.echo("There is no new mark to save.")
    elif apply:
        term.questions.mark(rubric.question.id, [each.marked for each in found.changes], who)
        left = sum(each.raw is None for each in term.questions.answers(rubric.question.id))
        click.echo(f"Saved {counted(len(found.changes), 'mark')}. Still to mark: {left:,}.")
    else:
        click.echo(NOT_YET)


@click.command()
@opened
@click.argument("question")
@click.argument("item")
@click.option("--points", metavar="NUMBER", help="What the item adds. A negative number takes points away.")
@click.option("--says", metavar="TEXT", help="What the student reads.")
@click.option("--remove", is_flag=True, help="Remove an item that no mark uses.")
@by
def rubric(
    term: "Term", question: str, item: str, points: str | None, says: str | None, remove: bool, who: str
) -> None:
    """Change or add a rubric's item. Every mark that uses it moves."""
    from grader.term.staff_input import read_points

    if remove == (points is not None or says is not None):
        raise click.UsageError("Give --points or --says, or else --remove.")
    if remove:
        term.questions.remove(question, item, who)
        click.echo(f"{item} is removed.")
    else:
        moved = term.questions.edit(question, item, says, read_points(points or ""), who)
        click.echo(f"{item} is saved. That moved the mark of {counted(moved, 'answer')}.")


@click.command()
@opened
@click.argument("names", metavar="[QUESTION]...", nargs=-1)
@click.option("--assignment", metavar="ID", help="All of this assignment's questions.")
@click.option("--undo", is_flag=True, help="Hide the marks again.")
def release(term: "Term", names: tuple[str, ...], assignment: str | None, undo: bool) -> None:
    """Let students see the marks that people gave."""
    named = [term.questions.rubric(each).question.id for each in names]
    if not (chosen := [each for each in term.course.parts(named, assignment) if each in term.course.questions]):
        raise click.UsageError("Name the questions, or an --assignment that has some.")
    term.questions.release(chosen, not undo)
    click.echo(f"{'Hidden again' if undo else 'Released'}: {listed(chosen)}.")
    if not undo and (
        left := sum(e.raw is None for found in term.questions.all_answers(chosen).values() for e in found)
    ):
        click.echo(f"Still to mark: {counted(left, 'answer')}. Each is released as it is marked.")


COMMANDS = (questions, answers, mark, rubric, release)
