"""What goes back to the system: the instructor's own export with the marks in it, and a zip of feedback."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.lms.columns import GRADE_COLUMN, Table, read_table
from grader.lms.download import Attempt
from grader.lms.matching import match
from grader.lms.sheets import Row
from grader.model.errors import UserError
from grader.model.people import Person, words
from grader.model.text import listed, one_line
from grader.model.writing import replacing

TAKES_FEEDBACK = ("canvas", "moodle", "brightspace")

_NUMBER = re.compile(r"\d[\d., ]*")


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
    index = _column(table, column)
    warnings: list[str] = []
    placed, unmatched = _place(table, marks, warnings)
    maximum = _maximum(table, index)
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
        replaced += _number(row[index]) not in (None, scaled)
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
) -> tuple[list[tuple[Row, Person, float]], list[Person]]:
    matches = match(table, [student for student, _ in marks])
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


def _column(table: Table, wanted: str | None) -> int:
    sheet = table.sheet
    if table.system == "moodle":  # a worksheet is for one assignment
        if "grade" not in table.columns or any(heading.lower() == "scale" for heading in sheet.header):
            raise UserError(f"{sheet.name} takes no points. Set the assignment's grade type to Point in Moodle.")
        return table.columns["grade"]
    form = GRADE_COLUMN[table.system or ""]
    columns = {index: parts for index, heading in enumerate(sheet.header) if (parts := form.fullmatch(heading[:500]))}
    if not columns:
        raise UserError(f"{sheet.name} has no column for points. Create the assignment, then export the grades again.")

    def spellings(parts: re.Match[str]) -> set[str]:
        return {"".join(words(each)) for each in (parts[0], parts["title"], parts.groupdict().get("id")) if each}

    chosen = [index for index, parts in columns.items() if wanted in (None, parts[0], parts["title"])]
    chosen = chosen or [index for index, parts in columns.items() if "".join(words(wanted or "")) in spellings(parts)]
    if len(chosen) == 1:
        return chosen[0]
    choices = listed([repr(one_line(columns[index][0])) for index in chosen or columns], "or")
    problem = "has several columns that could take the marks" if chosen else f"has no column {wanted!r}"
    raise UserError(f"{sheet.name} {problem}. Name one with --column: {choices}.")


def _maximum(table: Table, index: int) -> float | None:
    rows = table.sheet.rows
    if table.system == "moodle":
        return _number(table.cell(rows[0], "maximum")) if rows else None
    if table.system == "canvas":  # "Points Possible" is translated, but never has an id
        stated = (_number(row[index]) for row in rows[:3] if not table.cell(row, "id"))
        return next(filter(None, stated), None)
    parts = GRADE_COLUMN[table.system or ""].fullmatch(table.sheet.header[index][:500])
    return _number(parts.groupdict().get("maximum") or "") if parts else None


def _number(text: str) -> float | None:
    """The last mark is the decimal one, except in 1,000."""
    if not _NUMBER.fullmatch(text):
        return None
    *whole, last = re.split("[.,]", re.sub(r"^([1-9]),(?=\d{3}$)", r"\1", text.replace(" ", "")))
    return float(f"{''.join(whole)}.{last}" if whole else last)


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
