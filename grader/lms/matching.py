"""Which row of an export is whose. In doubt, nobody's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from grader.lms import moodle
from grader.lms.columns import Table
from grader.lms.names import Alias
from grader.lms.roster import people_in
from grader.lms.sheets import Row
from grader.model.people import Person, name_key

# The most reliable first. A folder's name is the last resort before a person's.
_KINDS = ("canvas", "moodle", "login", "email", "student-id", "folder")


@dataclass(frozen=True)
class Match:
    rows: tuple[Row, ...] = ()  # several for a group
    by_name: bool = False
    doubt: str = "is not in the export"  # why there are no rows


def match(table: Table, people: Sequence[Person]) -> list[Match]:
    listed = people_in(table)
    by_alias: dict[Alias, list[Row]] = defaultdict(list)
    by_name: dict[str, list[tuple[Row, Person]]] = defaultdict(list)
    by_group: dict[str, list[Row]] = defaultdict(list)
    for row, student in listed:
        for alias in student.aliases:
            by_alias[alias].append(row)
        by_name[name_key(student.name)].append((row, student))
        if table.system == "moodle" and (group := table.cell(row, "group")):
            by_group[moodle.team_key(group)].append(row)
    namesakes = Counter(name_key(each.name) for each in set(people))

    def find(student: Person) -> Match:
        key = name_key(student.name)
        # A folder that is called after its owner is a name, and no id.
        ids = [(kind, value) for kind, value in student.aliases if namesakes[key] == 1 or name_key(value) != key]
        for kind in _KINDS:
            hits = [by_alias[alias] for alias in ids if alias[0] == kind and alias in by_alias]
            rows = {row.number: row for hit in hits for row in hit}
            if len(rows) > max(map(len, hits), default=0):
                return Match(doubt="fits several rows of the export")
            if rows and (kind != "folder" or not _differ(student, owners[min(rows)])):
                return Match(tuple(rows.values()))
        if namesakes[key] > 1 or len(by_name[key]) > 1:
            return Match(doubt="has a namesake, and no id that the export has too")
        if by_name[key]:
            row, other = by_name[key][0]
            return Match(doubt="has another id in the export") if _differ(student, other) else Match((row,), True)
        members = by_group[moodle.team_key(student.name)]
        if len({table.cell(row, "group") for row in members}) > 1:
            return Match(doubt="fits several groups of the export")
        return Match(tuple(members))

    owners = {row.number: student for row, student in listed}
    found = [find(student) for student in people]
    certain = {row.number for each in found if not each.by_name for row in each.rows}
    taken = Match(doubt="has the name of a row that is another's by id")
    return [taken if each.by_name and each.rows[0].number in certain else each for each in found]


def _differ(one: Person, other: Person) -> bool:
    """Whether they hold different ids of one kind. A spreadsheet may have dropped leading zeros."""

    def ids(student: Person, kind: str) -> set[str]:
        return {value.lstrip("0") for each, value in student.aliases if each == kind}

    pairs = ((ids(one, kind), ids(other, kind)) for kind in _KINDS if kind != "folder")
    return any(ours and theirs and not ours & theirs for ours, theirs in pairs)
