"""What goes back to the system: the instructor's own export with the marks in it, and a zip of feedback."""

import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.lms import moodle
from grader.lms.columns import Table, read_table
from grader.lms.download import Attempt
from grader.lms.grade_column import choose, maximum_of, number
from grader.lms.roster import people_in
from grader.lms.sheets import SheetRow
from grader.model.atomic_write import replacing
from grader.model.errors import UserError
from grader.model.people import Person
from grader.model.text import one_line
from grader.people.matching import identify
from grader.people.names import name_key

TAKES_FEEDBACK = ("canvas", "moodle", "brightspace")


@dataclass(frozen=True)
class _Match:
    rows: Sequence[SheetRow] = ()  # several for a group
    by_name: bool = False
    doubt: str = "is not in the export"  # why there are no rows


@dataclass(frozen=True)
class Filled:
    data: bytes
    unmatched: list[Person]  # whose marks are not in `data`
    warnings: list[str]
    system: str
    column: str
    count: int  # of cells filled


def fill_grades(
    export: Path,
    marks: Sequence[tuple[Person, float]],
    max_score: float,
    column: str | None = None,
    encoding: str | None = None,
) -> Filled:
    """Marks out of `max_score` are scaled to the column's own maximum. `column` is a title, a heading or an id."""
    table = read_table(export, encoding)
    if table.system is None:
        raise UserError(f"{export} is not a grade export of Canvas, Moodle, Blackboard or Brightspace.")
    index = choose(table, column)
    warnings: list[str] = []
    placed, unmatched = _place(table, marks, warnings)
    maximum = maximum_of(table, index)
    scale = maximum / max_score if maximum and max_score else 1.0
    if not maximum:
        warnings.append(f"The export states no maximum for the column, so the marks are out of {max_score:g}.")
    elif scale != 1:
        warnings.append(f"The column is out of {maximum:g}, so the marks out of {max_score:g} were scaled.")
    point = _decimal_mark(table)
    values, replaced = {}, 0
    for row, student, mark in placed:
        if row[index].upper() == "EX" or table.cell(row, "changeable").lower() == "no":
            warnings.append(f"{student.name} is excused, or their grade is locked: row {row.number} is unchanged.")
            continue
        scaled = round(mark * scale, 2)
        replaced += number(row[index]) not in (None, scaled)
        values[row.number] = f"{scaled:.2f}".rstrip("0").rstrip(".").replace(".", point)
        if maximum and not 0 <= scaled <= maximum:
            warnings.append(f"{student.name} has {scaled:g}, outside 0 to {maximum:g}, which may be cut or skipped.")
    if replaced:
        warnings.append(f"{replaced:,} of the grades in the export {'was' if replaced == 1 else 'were'} replaced.")
    data = table.sheet.with_cells(index, values)
    system = table.system.removesuffix("-gradebook")
    return Filled(data, unmatched, warnings, system, one_line(table.sheet.header[index]), len(values))


def _place(
    table: Table, marks: Sequence[tuple[Person, float]], warnings: list[str]
) -> tuple[list[tuple[SheetRow, Person, float]], list[Person]]:
    matches = _match(table, [student for student, _ in marks])
    claims = defaultdict(set)
    for (_, mark), found in zip(marks, matches, strict=True):
        for row in found.rows:
            claims[row.number].add(mark)
    placed, unmatched, by_name = [], [], 0
    for (student, mark), found in zip(marks, matches, strict=True):
        if found.rows and all(len(claims[row.number]) == 1 for row in found.rows):
            placed += [(row, student, mark) for row in found.rows]
            by_name += found.by_name
        else:
            unmatched.append(student)
            doubt = f"shares row {found.rows[0].number} with a different mark" if found.rows else found.doubt
            warnings.append(f"{one_line(student.name)} {doubt}: enter the mark by hand.")
    if by_name:
        warnings.append(f"{by_name:,} of the students matched by name alone, as the export has no id in common.")
    if table.system == "brightspace" and table.columns.keys() & {"last", "email"}:
        warnings.append("If Brightspace rejects the columns of names and addresses, delete them.")
    elif table.system == "brightspace" and unmatched:
        warnings.append("Brightspace's downloads hold only names. Give `grader batch` a --roster that has them.")
    return placed, unmatched


def _match(table: Table, students: Sequence[Person]) -> list[_Match]:
    """The export's rows for each student. A student whose match is in doubt gets none."""
    listed = people_in(table)
    found = {n: each for each in identify(dict(enumerate(students)), [p for _, p in listed]) for n in each.student_ids}
    ours, theirs = (Counter(name_key(p.name) for p in side) for side in (set(students), [p for _, p in listed]))
    teams = defaultdict(list)
    for row, _ in listed if table.system == "moodle" else ():
        teams[moodle.team_key(table.cell(row, "group"))].append(row)

    def match(position: int, student: Person) -> _Match:
        identity, name = found.get(position), name_key(student.name)
        if max(ours[name], theirs[name]) > 1 and (not identity or identity.by_name):
            return _Match(doubt="has a namesake, and no id that the export has too")
        if identity and (identity.clash or len({listed[each][1] for each in identity.positions}) > 1):
            return _Match(doubt="has ids that fit several rows or students")
        if identity:
            return _Match([listed[each][0] for each in identity.positions], identity.by_name)
        if theirs[name]:
            return _Match(doubt="has another id in the export")
        members = teams[moodle.team_key(student.name)] if student.name else []
        is_one_team = len({table.cell(row, "group") for row in members}) < 2
        return _Match(members) if is_one_team else _Match(doubt="fits several groups of the export")

    return [match(*each) for each in enumerate(students)]


def _decimal_mark(table: Table) -> str:
    identities = {index for meaning, index in table.columns.items() if meaning not in ("grade", "maximum")}
    cells = (row[index] for row in table.sheet.rows for index in range(len(row.cells)) if index not in identities)
    decimals = (re.fullmatch(r"[\d., ]*\d([.,])(\d\d?|\d{4,})", cell[:30]) for cell in cells)
    return next((found[1] for found in decimals if found), "," if table.sheet.separator == ";" else ".")


def feedback_zip(system: str, pages: Iterable[tuple[Attempt, str]], target: Path) -> bool:
    """Each page is HTML or plain text. Canvas shows it under the name of the student's own file, so prefer text there.

    False, and nothing is written, where the system takes no such zip.
    """
    if system not in TAKES_FEEDBACK:
        return False
    with replacing(target) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        written = {""}  # an attempt with no origin, such as a typed entry, cannot receive a file
        for attempt, page in pages:
            if attempt.origin not in written:
                written.add(attempt.origin)
                suffix = "html" if page.lstrip().startswith("<") else "txt"
                name = attempt.origin.encode(errors="replace").decode()
                archive.writestr(f"{name}feedback.{suffix}", page)
    return True
