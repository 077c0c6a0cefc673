"""Which column of an export takes the marks, and what it is out of. In doubt, the user is asked."""

import re
import unicodedata

from grader.lms.columns import Table, grade_heading
from grader.model.errors import UserError
from grader.model.text import listed, one_line
from grader.people.names import words

_COURSE_TOTALS = {"course total", "kurs gesamt", "total du cours", "total del curso"}  # Moodle's
_WITHOUT_POINTS = re.compile(r"(?i) (?:grade symbol|text grade)\b")  # Brightspace's other kinds of item


def choose(table: Table, wanted: str | None) -> int:
    """The index of the column to fill. `wanted` is a title, a heading or an id; without it, there must be just one."""
    sheet = table.sheet
    if table.system == "moodle":  # a worksheet is for one assignment
        if "grade" not in table.columns or any(heading.lower() == "scale" for heading in sheet.header):
            raise UserError(f"{sheet.name} takes no points. Set the assignment's grade type to Point in Moodle.")
        return table.columns["grade"]
    if not (columns := _candidates(table)):
        raise UserError(f"{sheet.name} has no column for points. Create the assignment, then export the grades again.")
    chosen = list(columns) if wanted is None else _named(columns, wanted)
    if not chosen:
        problem = f"has no column {wanted!r}"
    elif len(chosen) > 1:
        problem = "has several columns that could take the marks"
    elif wanted is None and table.system == "moodle-gradebook" and not columns[chosen[0]]["activity"]:
        problem = "has no activity's column, and Moodle heads a manual item just like a total"
    elif wanted is None and table.system == "brightspace" and any(map(_WITHOUT_POINTS.search, sheet.header)):
        problem = "has several grade items, and only one takes points"
    else:
        return chosen[0]
    choices = listed([repr(one_line(sheet.header[index])) for index in chosen or columns], "or")
    raise UserError(f"{sheet.name} {problem}. Name one with --column: {choices}.")


def _candidates(table: Table) -> dict[int, re.Match[str]]:
    """The columns that could take marks. One that only may be a total stays in, so that the user is asked."""
    headings = enumerate(grade_heading(table.system or "", heading) for heading in table.sheet.header)
    return {index: parts for index, parts in headings if parts and not _is_total(table, index, parts["title"])}


def _is_total(table: Table, index: int, title: str) -> bool:
    if table.system == "canvas":  # "(read only)", in any language
        return any(cell.startswith("(") for cell in _above_students(table, index))
    return table.system == "moodle-gradebook" and title.lower() in _COURSE_TOTALS


def _named(columns: dict[int, re.Match[str]], wanted: str) -> list[int]:
    def names(parts: re.Match[str], *groups: str) -> list[str]:
        return [parts[0], *filter(None, map(parts.groupdict().get, ("title", "activity", *groups)))]

    exact = [index for index, parts in columns.items() if wanted in names(parts)]
    return exact or [index for index, parts in columns.items() if _loosely(wanted) in map(_loosely, names(parts, "id"))]


def _loosely(title: str) -> list[str]:
    """`hw2` is `HW 2`, but `HW 1.1` is not `HW 11`."""
    return re.findall(r"\d+|\S", " ".join(words(title)))


def maximum_of(table: Table, index: int) -> float | None:
    if table.system == "moodle":
        stated = [table.cell(row, "maximum") for row in table.sheet.rows]
    elif table.system == "canvas":
        stated = _above_students(table, index)
    else:
        parts = grade_heading(table.system or "", table.sheet.header[index])
        stated = [parts.groupdict().get("maximum") or ""] if parts else []
    return next(filter(None, map(number, stated)), None)


def _above_students(table: Table, index: int) -> list[str]:
    """This column's cells in the top rows that have no id, such as Canvas's "Points Possible" in any language."""
    return [row[index] for row in table.sheet.rows[:3] if not table.cell(row, "id")]


def number(text: str) -> float | None:
    """Parses 1,234.5 or 1.234,5, or returns None. The last separator is the decimal point, except in 1,000."""
    plain = re.sub(r"[\s'’]", "", unicodedata.normalize("NFKC", text))
    if not (parts := re.fullmatch(r"(\d[\d.,]{0,30})([eE][+-]?\d\d?)?", plain)):
        return None
    digits, exponent = parts.groups("")
    *whole, last = re.split("[.,]", digits if exponent else re.sub(r"^([1-9]),(?=\d{3}$)", r"\1", digits))
    return float((f"{''.join(whole)}.{last}" if whole else last) + exponent)
