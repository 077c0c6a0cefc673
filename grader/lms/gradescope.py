"""Gradescope: a folder submission_<id> each, and submission_metadata.yml, which says whose it is."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import yaml

from grader.lms.dates import parse_time
from grader.lms.download import Attempt, Download, DownloadBuilder
from grader.lms.listing import Listing
from grader.model.errors import UserError
from grader.model.people import Person
from grader.people.names import person
from grader.submission.files import MB, File
from grader.submission.reading import decode

METADATA = "submission_metadata.yml"

_Entry = tuple[tuple[Person, ...], datetime | None]

_START = re.compile(rb"(?:\xef\xbb\xbf)?(submission_\d+):\s*")
_FIELD = re.compile(rb"  (:\w+):")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # all text, so an id keeps its leading zeros


def read(listing: Listing, encoding: str | None) -> Download | None:
    if not (metadata := next((file for file in listing.files if file.name == METADATA), None)):
        return None
    found = DownloadBuilder("gradescope")
    try:
        entries = {name: _entry(text, encoding) for name, text in _excerpts(metadata)}
    except Exception as error:  # of YAML, of the zip, or of a shape that Gradescope does not write
        raise UserError(f"{METADATA} is damaged. Export the submissions from Gradescope again.") from error
    if listing.folders and not entries:
        raise UserError(f"{METADATA} lists no submissions. Export them from Gradescope again.")
    entries = _without_shared_ids(entries)
    for folder in listing.folders:
        people, time = entries.pop(folder.name, ((), None))
        people = people or (person(folder.name, [("gradescope", folder.name)]),)
        found.start(folder.name, Attempt(" + ".join(each.name for each in people), people, [], time))
        found.add(folder.name, folder)
    for name, (people, time) in entries.items():
        if people:
            why = f"{METADATA} lists {name}, but the download has no such folder."
            found.start(name, Attempt(" + ".join(each.name for each in people), people, [], time, refused=why))
    for file in listing.files:
        found.leave(file, "Gradescope's list of submitters" if file is metadata else None)
    return found.download()


def _without_shared_ids(entries: dict[str, _Entry]) -> dict[str, _Entry]:
    """Removes any student id that two people gave. Students type their own, and it would merge them."""
    everyone = {each.aliases for people, _ in entries.values() for each in people}
    holders = Counter(alias for aliases in everyone for alias in aliases if alias[0] == "student-id")

    def own(student: Person) -> Person:
        return Person(student.name, tuple(alias for alias in student.aliases if holders[alias] <= 1), student.claims)

    return {name: (tuple(map(own, people)), time) for name, (people, time) in entries.items()}


def _excerpts(metadata: File) -> Iterator[tuple[str, bytes]]:
    """Yields each entry's submitters and time, and skips the rest of the file, which can run to gigabytes."""
    name, kept, wanted = "", bytearray(), False
    with metadata.open() as stream:
        while line := stream.readline(MB):
            if entry := _START.fullmatch(line):
                if name:
                    yield name, bytes(kept)
                name, kept, wanted = entry[1].decode(), bytearray(), False
            elif field := _FIELD.match(line):
                wanted = field[1] in (b":submitters", b":created_at")
            if wanted and line.startswith(b" ") and len(kept) < MB:
                kept += line
    if name:
        yield name, bytes(kept)


def _entry(text: bytes, encoding: str | None) -> _Entry:
    fields = yaml.load(decode(text, encoding) or "", _LOADER) or {}
    submitters = fields.get(":submitters")
    people = tuple(map(_person, submitters)) if isinstance(submitters, list) else ()
    try:
        return people, parse_time(str(fields.get(":created_at")))
    except ValueError:
        return people, None


def _person(fields: dict[str, Any]) -> Person:
    email, number = fields.get(":email", ""), fields.get(":sid", "")
    found = person(fields.get(":name") or email or number, [("email", email), ("student-id", number)])
    return Person(found.name, found.aliases, claims=tuple(alias for alias in found.aliases if alias[0] == "student-id"))
