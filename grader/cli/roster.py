"""The commands of `grader gradebook` that keep the roster and the groups right."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import options, staff
from grader.cli.term_options import opened, opened_or_new
from grader.model.text import counted, one_line

if TYPE_CHECKING:
    from grader.gradebook.students import Student
    from grader.term import Term
    from grader.term.moves import Move

NOT_YET = "Nothing has changed; --apply does this."

applying = click.option("--apply", is_flag=True, help="Make the change. Without this, it is only shown.")


@click.command()
@opened_or_new
@click.argument("sheet", metavar="[ROSTER]", type=staff.FILE, required=False)
@applying
@click.option("--same", multiple=True, metavar="STUDENT", help="This possibly doubled student is the listed person.")
@click.option("--different", multiple=True, metavar="STUDENT", help="This possibly doubled student is someone else.")
@click.option("--drop-gone", is_flag=True, help="Drop the students who are not on this roster.")
@options.encoding
def roster(
    term: "Term",
    sheet: Path | None,
    apply: bool,
    same: tuple[str, ...],
    different: tuple[str, ...],
    drop_gone: bool,
    encoding: str | None,
) -> None:
    """List the students, or preview and import a roster."""
    from grader.lms.roster import open_roster
    from grader.people.names import described
    from grader.term.roster_preview import named

    if not sheet:
        if apply or same or different or drop_gone:
            raise click.UsageError("Name the roster to import.")
        everyone, doubled = term.roster.everyone(), term.roster.possibly_doubled()
        present = (each for each in everyone if not each.dropped)
        section("Students", (f"{named(e)}, possibly doubled" if e.id in doubled else named(e) for e in present))
        section("Dropped", (named(each) for each in everyone if each.dropped))
        click.echo("" if everyone else "There are no students yet.\n", nl=False)
        return
    read = open_roster(sheet, encoding)
    seen = term.roster.preview(read.people)
    chosen, refused = ({term.roster.find(each).id for each in named_here} for named_here in (same, different))
    if unknown := (chosen | refused) - {each.student.id for each in seen.doubled}:
        raise click.UsageError(f"#{min(unknown)} is not among the possibly doubled. `merge` joins any two students.")
    one = {each.student.id for each in seen.doubled if each.is_likely} - refused | chosen
    gone = [*seen.gone, *(each.student for each in seen.doubled if each.student.id not in one)]
    click.echo(f"Read: {', '.join(f'{heading} as {use}' for heading, use in read.read) or 'a list of names'}")
    if read.ignored:
        click.echo(f"Ignored: {one_line(', '.join(read.ignored), 500)}")
    section("New", (f"{each.name} ({described(each)})" for each in seen.new))
    section("Changed", (f"{named(each.student)}: {'; '.join(each.differences)}" for each in seen.changed))
    section(
        "Possibly doubled",
        (
            f"{each.listed.name} ({described(each.listed)}) and {named(each.student)}: {each.likeness.value}. Taken as "
            + ("one student, unless --different" if each.student.id in one else "two students, unless --same")
            + f" '#{each.student.id}'"
            for each in seen.doubled
        ),
    )
    section(f"Gone, {'to be dropped' if drop_gone else 'and kept unless --drop-gone'}", map(named, gone))
    section("Listed, but dropped until you `restore` them", map(named, seen.back))
    click.echo(f"Unchanged: {seen.unchanged:,}")
    if apply:
        term.roster.take(read.people, seen, one, [each.id for each in gone if drop_gone])
    enrolled = sum(not each.dropped for each in term.roster.everyone())
    click.echo(f"Imported. The class has {counted(enrolled, 'student')}." if apply else NOT_YET)


@click.command()
@opened
@click.argument("student")
@click.option("--name")
@click.option("--email", help="Sign-in links go here. The old address still finds the student.")
@click.option("--id", "number", help="Your institution's id.")
@click.option("--username")
def correct(
    term: "Term", student: "Student", name: str | None, email: str | None, number: str | None, username: str | None
) -> None:
    """Correct a student's name, address or ids. An empty value removes an id."""
    from grader.term.roster_preview import named

    given = {"email": email, "student-id": number, "login": username}
    if not (ids := {kind: value for kind, value in given.items() if value is not None}) and name is None:
        raise click.UsageError("Say what to correct, with --name, --email, --id or --username.")
    click.echo(f"Corrected: {named(term.roster.correct(student.id, name, ids))}")


@click.command()
@opened
@click.argument("student")
@click.argument("double")
@applying
def merge(term: "Term", student: "Student", double: str, apply: bool) -> None:
    """Give STUDENT all of DOUBLE's work, as they are one person. This cannot be undone."""
    from grader.term.roster_preview import named

    other = term.roster.find(double)
    moves = term.roster.merge(student.id, other.id, apply)
    click.echo(f"{named(student)} gets the work of {named(other)}.")
    _moves(moves, "Merged." if apply else NOT_YET)


@click.command()
@opened
@click.argument("student")
def drop(term: "Term", student: "Student") -> None:
    """Take a student out of every figure and export. Their work is kept."""
    term.roster.drop(student.id)
    click.echo(f"{student.person.name} is dropped. `grader gradebook restore '#{student.id}'` undoes this.")


@click.command()
@opened
@click.argument("student")
def restore(term: "Term", student: "Student") -> None:
    """Bring back a dropped student, with their work."""
    term.roster.restore(student.id)
    click.echo(f"{student.person.name} is in the class again.")


@click.command()
@opened
@click.argument("sheet", metavar="[SHEET]", type=staff.FILE, required=False)
@click.option("--assignment", metavar="ID", help="The assignment that the groups are for.")
@click.option("--all", "every", is_flag=True, help="The groups are for every assignment, past ones too.")
@applying
@options.encoding
def groups(
    term: "Term", sheet: Path | None, assignment: str | None, every: bool, apply: bool, encoding: str | None
) -> None:
    """List the groups, or set them from a sheet or roster with a `group` column."""
    from grader.lms.roster import read_groups
    from grader.term.grouping import EVERY

    if not sheet:
        if apply:
            raise click.UsageError("Name the sheet of groups.")
        scopes = term.groups.scopes(assignment) if assignment else None
        lines = [
            f"{term.groups.title(group.scope)}, {group.name}: {'; '.join(each.person.name for each in members)}"
            for group, members in term.groups.members().items()
            if not scopes or group.scope in scopes
        ]
        click.echo("\n".join(one_line(line, 2000) for line in lines) or "There are no groups.")
        return
    if bool(assignment) == every:
        raise click.UsageError("Say what the groups are for, with either --assignment or --all.")
    found = term.groups.take(read_groups(sheet, encoding).people, term.groups.scopes(assignment or EVERY), apply)
    section("Not in the class, so skipped", (each.name for each in found.unknown))
    section(
        "Placed", (f"{student.person.name} (#{student.id}): {name or 'no group'}" for student, name in found.placed)
    )
    _moves(found.moves, "No group changes." if not found.placed else "The groups are set." if apply else NOT_YET)


COMMANDS = (roster, correct, merge, drop, restore, groups)


def section(title: str, lines: Iterable[str]) -> None:
    if shown := [f"  {one_line(line, 1000)}" for line in lines]:
        click.echo("\n".join([f"{title}: {len(shown):,}", *shown]))


def _moves(moves: "list[Move]", outcome: str) -> None:
    section("Marks that move", (each.described() for each in moves if each.changes_mark))
    click.echo(outcome)
