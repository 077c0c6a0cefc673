"""What the columns of a roster or an export mean, and which system wrote it."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from grader.lms import addresses
from grader.lms.sheets import Sheet, SheetRow, read_sheet
from grader.people.names import words

# Each meaning's headings, the best first. Case, accents, spaces and punctuation do not count.
_HEADINGS = {
    "name": "full name, student name, name, student, display name, sortable name, vollständiger name, nom complet, "
    "nombre completo, nome completo, naam",
    "first": "first name, given name, given names, forename, first, vorname, prénom, nombre, nome, voornaam",
    "last": "last name, surname, family name, last, nachname, nom de famille, nom, apellidos, apellido(s), "
    "cognome, sobrenome, achternaam",
    "email": "email, email address",  # and after them, those that `addresses` knows
    "login": "username, sis login id, login, login id, netid, user, benutzername, anmeldename",
    "student-id": "student id, sis user id, orgdefinedid, sid, id number, student number, student no, sis id, "
    "matrikelnummer, id-nummer, numéro d'identification, número de id",
    "canvas": "canvas id, canvas user id",
    "folder": "folder, github username, github, github login",
    "id": "identifier, id, user id, identifiant, identificador",
    "group": "group, gruppe, groupe, grupo, group name, team, team name, project group, groups, gruppen, équipe",
    "section": "section",
    "role": "role, roles",
    "time": "last modified (submission), zuletzt geändert (abgabe), dernière modification (travail remis), "
    "última modificación (entrega), submitted at, submission time, date submitted, submission date, time submitted, "
    "submitted on, submitted, timestamp, datetime, date, time",
    "status": "status",
    "grade": "grade, bewertung, note, calificación",
    "maximum": "maximum grade, bestwertung, note maximale, calificación máxima",
    "graded-at": "last modified (grade), zuletzt geändert (bewertung), dernière modification (note), "
    "última modificación (calificación)",
    "changeable": "grade can be changed",
    "end": "end-of-line indicator",
}
_MEANINGS = {
    "".join(words(heading)): (meaning, rank)
    for meaning, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split(", "))
}

# How each system heads a column of grades.
_GRADE_COLUMN = {
    system: re.compile(form, re.IGNORECASE | re.DOTALL)
    for system, form in {
        "canvas": r"(?P<title>.+?) ?\((?P<id>\d+)\)",
        # A calculated column reads "[Total Pts: up to 10]", and takes no upload.
        "blackboard": r"(?P<title>.+?) ?(?:\[[^\[\]:]*: ?(?P<maximum>\d[\d.,]*)[^\[\]]*\]|(?<![\] ])) ?\|(?P<id>\d+)",
        "brightspace": r"(?P<title>.+) Points Grade(?: <(?:.*?Max ?Points: ?(?P<maximum>\d[\d.,]*))?.*>)?",
        # Only an activity has its kind in front: "Assignment: HW1 (Real)", but "HW1 (Real)" for a manual item.
        "moodle-gradebook": r"(?P<title>[^:]+: ?(?P<activity>.+?)|.+?) ?\((?:real|punkte|brut)\)",
    }.items()
}


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    columns: dict[str, int]
    system: str | None  # a key of _GRADE_COLUMN, "moodle" for its grading worksheet, or None for a plain sheet

    def cell(self, row: SheetRow, meaning: str) -> str:
        return row[self.columns.get(meaning)]


def read_table(path: Path, encoding: str | None) -> Table:
    sheet = read_sheet(path, encoding, lambda cells: len(meanings(cells)))
    columns = meanings(sheet.header)
    return Table(sheet, columns, _system(sheet, columns))


def meanings(header: list[str]) -> dict[str, int]:
    # A heading that holds a separator is a row that was split at the wrong one.
    whole = ((index, heading) for index, heading in enumerate(header) if not re.search("[,;\t|]", heading))
    known = ((_meaning("".join(words(heading[:100]))), index) for index, heading in whole)
    return {meaning: index for (meaning, _), index in sorted(((m, i) for m, i in known if m), reverse=True)}


def _meaning(letters: str) -> tuple[str, int] | None:
    if letters in _MEANINGS:
        return _MEANINGS[letters]
    return None if (rank := addresses.heading_rank(letters)) is None else ("email", len(_MEANINGS) + rank)


def grade_heading(system: str, heading: str) -> re.Match[str] | None:
    """Parses the heading of a column of grades, or returns None. Translations use unusual spaces and punctuation."""
    return _GRADE_COLUMN[system].fullmatch(unicodedata.normalize("NFKC", heading[:500]))


def _system(sheet: Sheet, columns: dict[str, int]) -> str | None:
    def has_grades(system: str) -> bool:
        return any(grade_heading(system, heading) for heading in sheet.header)

    headings = {"".join(words(heading)) for heading in sheet.header}
    if "id" in columns:
        participants = any(re.fullmatch(r"(?i)participant \d+", row[columns["id"]]) for row in sheet.rows[:3])
        if participants or "graded-at" in columns or "maximum" in columns:
            return "moodle"
        is_smallest = "section" in columns and headings & {"student", "lastname"} and has_grades("canvas")
        if is_smallest or headings & {"sisloginid", "sisuserid"} or any(map(is_points_row, sheet.rows[:3])):
            return "canvas"
    if "end" in columns or "orgdefinedid" in headings:
        return "brightspace"
    if "login" in columns and has_grades("blackboard"):
        return "blackboard"
    return "moodle-gradebook" if has_grades("moodle-gradebook") else None


def is_points_row(row: SheetRow) -> bool:
    return "points possible" in (row[0].lower(), row[1].lower())
