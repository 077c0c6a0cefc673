"""Brightspace: <user id>-<assignment id> - <name> - <time>, as a folder or as the start of a file's name."""

import re
from collections import Counter
from dataclasses import replace
from datetime import datetime

from grader.lms.dates import parse_time
from grader.lms.download import Attempt, Download, DownloadBuilder, items, mostly
from grader.lms.listing import Folder, Listing
from grader.model.people import Person
from grader.people.names import person
from grader.submission.files import File

_FORM = re.compile(
    r"(?P<first>\d+)-(?P<second>\d+) - (?P<name>.+?) ?- "
    r"(?P<day>(?:(?!- ).){0,20}?\d{4}(?:-\d\d-\d\d)?),?\s(?P<hour>\d\d?)[_:.]?(?P<minute>\d\d)(?P<half>\s?[AP]M)?"
    r"(?: - (?P<file>.+))?",
    re.IGNORECASE | re.DOTALL,
)
_ID_AND_NAME = re.compile(r"(?P<id>\S*\d\S*) - (?P<name>.+)")


def _parse(item: File | Folder) -> re.Match[str] | None:
    return _FORM.fullmatch(item.name)


def read(listing: Listing, encoding: str | None) -> Download | None:
    if not mostly(listing, _parse):
        return None
    found = DownloadBuilder("brightspace")
    named = [(item, _parse(item)) for item in items(listing)]
    # The order of the two numbers is not documented. The student's is the one that varies.
    user = max(("first", "second"), key=lambda number: len({parts[number] for _, parts in named if parts}))
    students = {parts[user]: _student(parts["name"], parts[user]) for _, parts in named if parts}
    for item, parts in named:
        if not parts:
            found.leave(item, "Brightspace's own index" if item.name == "index.html" else None)
            continue
        student = students[parts[user]]
        key = item.name[: parts.start("file") - len(" - ")] if parts["file"] else item.name
        found.start(key, Attempt(student.name, (student,), [], _time(parts), origin=f"{key}/"))
        found.add(key, item, parts["file"])
    tries = Counter(attempt.people for attempt in found.attempts.values())
    undated = {attempt.people for attempt in found.attempts.values() if not attempt.submitted_at}
    for each, attempt in found.attempts.items():
        if attempt.people in undated and tries[attempt.people] > 1:
            why = "The dates of this student's folders cannot be read, so the last is unknown. Keep one folder."
            found.attempts[each] = replace(attempt, refused=why)
    return found.download()


def _student(name: str, number: str) -> Person:
    """Parses a folder's name part. Some sites put an id before the name, either a user name or a student number."""
    if parts := _ID_AND_NAME.fullmatch(name):
        return person(parts["name"], [("brightspace", number), ("folder", parts["id"])])
    return person(name, [("brightspace", number)])


def _time(parts: re.Match[str]) -> datetime | None:
    try:
        return parse_time(f"{parts['day']} {parts['hour']}:{parts['minute']}{parts['half'] or ''}")
    except ValueError:
        return None
