"""When each student handed in, for the systems whose downloads do not say."""

from datetime import datetime
from pathlib import Path

from grader.lms.columns import read_table
from grader.lms.dates import parse_time
from grader.lms.roster import people_in
from grader.model.errors import UserError
from grader.model.people import Person


def read_times(path: Path, encoding: str | None = None) -> list[tuple[Person, datetime]]:
    """Each person's time, skipping rows that have none. A time has no zone unless the sheet states one."""
    table = read_table(path, encoding)
    if "time" not in table.columns:
        raise UserError(f"{path} has no column of times. Head one 'submitted at'.")
    headings = [heading.lower() for heading in table.sheet.header]
    day = table.columns["time"]
    clock = headings.index("time") if "date" in headings[day] and "time" in headings else None
    times = []
    for row, student in people_in(table, repeats=True):
        text = f"{row[day]} {row[clock]}".strip()
        if text.strip("-– ").lower() in ("", "n/a") or table.cell(row, "status").lower().startswith("no submission"):
            continue
        try:
            times.append((student, parse_time(text)))
        except ValueError as problem:
            raise table.sheet.error(row, f"{text[:100]!r} {problem}.") from problem
    if not times:
        raise UserError(f"{path} holds no times in its column {table.sheet.header[day]!r}.")
    return times
