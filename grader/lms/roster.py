"""Who is in the class: a plain roster, or any system's gradebook export."""

import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader.lms import addresses, moodle
from grader.lms.columns import Table, is_points_row, read_table
from grader.lms.sheets import Sheet, SheetRow
from grader.model.errors import UserError
from grader.model.people import Alias, Person
from grader.model.text import one_line
from grader.people.names import fold, is_placeholder, name_key, person, tidy, words

_KINDS = ("canvas", "login", "email", "student-id", "folder")
_LABELS = {
    "name": "name",
    "first": "first name",
    "last": "last name",
    "email": "address",
    "login": "user name",
    "student-id": "id",
    "canvas": "Canvas id",
    "folder": "folder",
    "role": "role",
}
_NOT_NAMES = {"total", "totals", "sum", "count", "average", "mean"}
_STAFF = re.compile(r"(?i)teacher|instructor|\bta\b|teaching assistant|observer|designer|grader")
MAX_WORDS = 10  # in a name

_OUR_SHEETS = {"grades": {"student", "total", "raw_total"}, "files": {"student", "file", "outcome", "reason"}}
# A bullet, a numbered point, or punctuation that no name has.
_NEVER_IN_A_NAME = re.compile(r"^(?:[-–•]|\d+[.)])\s|^#+\s|[:!?=*{}\[\]`。]")
_SMALL_WORDS = re.compile(r"\s(?:the|and|to|for|of|is|are|in|on|with|about|und|für|ist|pour|les|est|para|que)\s")


class RosterSheet(NamedTuple):
    people: list[Person]
    read: list[tuple[str, str]]  # each heading that was used, and as what
    ignored: list[str]
    groups_under: str  # the heading of its column of groups, if it has one


def read_roster(path: Path, encoding: str | None = None) -> list[Person]:
    return open_roster(path, encoding).people


def open_roster(path: Path, encoding: str | None = None) -> RosterSheet:
    table = read_table(path, encoding)
    _refuse_our_own(table.sheet)
    students = list(dict.fromkeys(student for _, student in people_in(table)))
    if table.system is None and "email" not in table.columns:
        addresses.refuse_unexplained(table.sheet, set(table.columns.values()))
    if not students:
        raise UserError(f"{path} lists no students.")
    number = {"canvas": "Canvas id", "moodle": "Moodle's participant"}.get(table.system or "")
    labels = _LABELS | {"id": number or ("folder" if "student-id" in table.columns else "id")}
    used = {index: labels[meaning] for meaning, index in table.columns.items() if meaning in labels}
    headings = {index: one_line(heading, 80) for index, heading in enumerate(table.sheet.header) if heading}
    read = [(heading, used[index]) for index, heading in headings.items() if index in used]
    ignored = [heading for index, heading in headings.items() if index not in used]
    return RosterSheet(students, read, ignored, headings.get(table.columns.get("group", -1), ""))


def read_groups(path: Path, encoding: str | None = None) -> RosterSheet:
    if not (sheet := open_roster(path, encoding)).groups_under:
        raise UserError(f"{path} has no column of groups. Head one 'group', beside the names, addresses or ids.")
    return sheet


def people_in(table: Table, repeats: bool = False) -> list[tuple[SheetRow, Person]]:
    """Each student's row. With `repeats`, a name alone may come twice and mean one person."""
    sheet = table.sheet
    if not sheet.header and not any(re.search(r"[;\t]", row[0]) or any(row.cells[1:]) for row in sheet.rows):
        _refuse_notes(sheet)
        table = Table(sheet, {"name": 0}, None)  # a bare list
    if not table.columns.keys() & {*_KINDS, "id", "name", "last"}:
        raise UserError(f"{sheet.name} has no header that says who is who. Head a column name, email, username or id.")
    listed = [(row, student) for row in sheet.rows if (student := _student(table, row))]
    return _with_folders(_without_shared(table, listed, repeats))


def _student(table: Table, row: SheetRow) -> Person | None:
    if table.sheet.header and any(cell.strip() for cell in row.cells[len(table.sheet.header) :]):
        problem = f"it has more cells than the header. Put quotes round any cell that holds {table.sheet.separator!r}."
        raise table.sheet.error(row, problem)
    name, first, last = (table.cell(row, part) for part in ("name", "first", "last"))
    if last or (first and name and first not in name):  # beside Vorname, Name is the surname
        name = f"{first} {last or name}"
    aliases = [(kind, _id(table, row, kind)) for kind in _KINDS]
    number = _id(table, row, "id")
    if table.system == "canvas":
        is_test_student = name_key(name) == "student test" and not _id(table, row, "student-id")
        if not number or is_test_student or is_points_row(row):
            return None
        aliases.insert(0, ("canvas", number))
    elif table.system == "moodle":
        if not name and (not words(number) or name_key(number) in _NOT_NAMES):  # a row of totals or units
            return None
        if not (digits := re.search(r"\d+$", number)):
            raise table.sheet.error(row, f"{number!r} is not an identifier such as 'Participant 1001'.")
        group = table.cell(row, "group")
        names = [name, f"{group}-{name}"] if name and group else [name or "participant"]
        aliases[:0] = [moodle.alias(digits[0], each) for each in names]
        name = name or number
    elif "student-id" not in table.columns:
        aliases.append(("student-id", number))
    else:
        aliases.append(("folder", number))
    if pasted := re.fullmatch(r"([^<]+)<(\S+@\S+)>", name):  # as a mail program writes it
        name = pasted[1]
        aliases.append(("email", pasted[2]))
    elif addresses.ADDRESS.fullmatch(name):
        aliases.append(("email", name))
    role = table.cell(row, "role")
    if _STAFF.search(role) and "student" not in role.lower():
        return None
    student = person(name or first or next((value for _, value in aliases if value), ""), aliases)
    is_name = words(student.name) and name_key(student.name) not in _NOT_NAMES
    group = "" if is_placeholder(group := table.cell(row, "group")) or fold(group) == "no group" else tidy(group)
    return replace(student, group=group) if student.aliases or is_name else None


def _id(table: Table, row: SheetRow, meaning: str) -> str:
    """The id in a cell, without Brightspace's # and a spreadsheet's quoting or trailing `.0`."""
    value = re.sub(r"""^[#']|^="(.*)"$""", r"\1", unicodedata.normalize("NFKC", table.cell(row, meaning)))
    if re.fullmatch(r"\d[.,]\d+E\+\d+", value, re.IGNORECASE):
        raise table.sheet.error(row, f"a spreadsheet has rounded the id to {value}. Export it again, as text.")
    return re.sub(r"^(\d+)[.,]0+$", r"\1", value)


def _without_shared(
    table: Table, listed: list[tuple[SheetRow, Person]], repeats: bool
) -> list[tuple[SheetRow, Person]]:
    """Removes ids and addresses that several students share, which would otherwise merge them."""
    holders = Counter(
        alias for student in {replace(student, group="") for _, student in listed} for alias in student.aliases
    )
    names = Counter(name_key(student.name) for _, student in listed)
    kept = []
    for row, student in listed:
        own = tuple(alias for alias in student.aliases if holders[alias] == 1)
        if not own and (student.aliases or (names[name_key(student.name)] > 1 and not repeats)):
            shared = student.aliases[0][1] if student.aliases else student.name
            raise table.sheet.error(row, f"another row has {shared!r} too. Give each student an id of their own.")
        kept.append((row, replace(student, aliases=own)))
    return kept


def _with_folders(listed: list[tuple[SheetRow, Person]]) -> list[tuple[SheetRow, Person]]:
    """Adds the folder names that could be each student's: their ids, address or name, where these are unique."""

    def folders(student: Person) -> list[Alias]:
        values = [value for kind, value in student.aliases if kind in _KINDS]
        values += [value.partition("@")[0] for value in values]
        if namesakes[name_key(student.name)] == 1 or not student.aliases:
            values.append(fold(student.name))
        return [("folder", value) for value in dict.fromkeys(values)]

    students = {replace(student, group="") for _, student in listed}
    namesakes = Counter(name_key(student.name) for student in students)
    claims = Counter(alias for student in students for alias in folders(student))

    def extended(student: Person) -> Person:
        own = (alias for alias in folders(student) if claims[alias] == 1 or not student.aliases)
        return replace(student, aliases=tuple(dict.fromkeys((*student.aliases, *own))))

    return [(row, extended(student)) for row, student in listed]


def _refuse_our_own(sheet: Sheet) -> None:
    """Refuses the grader's own grades.csv or files.csv. As a roster, it would enrol students who do not exist."""
    for what, headings in _OUR_SHEETS.items():
        if headings <= {heading.lower() for heading in sheet.header}:
            raise UserError(f"{sheet.name} is the grader's own sheet of {what}. Give a class list or an LMS's export.")


def _refuse_notes(sheet: Sheet) -> None:
    """Refuses a list without a header if it looks like prose: an impossible name, or half its lines sentences."""
    impossible = [row for row in sheet.rows if _NEVER_IN_A_NAME.search(row[0]) or len(row[0].split()) > MAX_WORDS]
    sentences = [row for row in sheet.rows if _is_like_a_sentence(row[0])]
    if rows := impossible or (sentences if 2 * len(sentences) >= len(sheet.rows) else []):
        advice = "If this is a list of students, put the heading 'name' above the first."
        raise sheet.error(rows[0], f"{rows[0][0][:60]!r} looks like a note, not a name. {advice}")


def _is_like_a_sentence(line: str) -> bool:
    """Whether a line has words such as "the", or starts with a capital and ends in a lower-case word."""
    last = re.search(r"\s([^\W\d_]{3,})\.?$", line)
    return bool(_SMALL_WORDS.search(line) or (line[:1].isupper() and last and last[1].islower()))
