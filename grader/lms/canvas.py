"""Canvas: <name>[_LATE]_<user id>_<attachment id>_<file>, for the current attempt only."""

import re
from dataclasses import replace

from grader.lms.download import TYPED_IN, Attempt, Download, DownloadBuilder, items, mostly
from grader.lms.listing import Folder, Listing
from grader.people.names import person
from grader.submission.files import File

_WHO = r"(?P<name>[^\s.]*?)(?P<late>_late)?_"
_FORMS = [
    re.compile(form, re.IGNORECASE | re.DOTALL)
    for form in (
        r"(?P<late>late_)?(?P<name>anon)_(?P<id>[a-z0-9]{5})_(?:\d+_(?P<file>.+)|(?:text|link)\.html)",
        # Long ids first, since a group may be called team_1.
        _WHO + r"(?P<id>\d{3,})_\d{3,}_(?P<file>.+)",
        _WHO + r"(?P<id>\d+)_(?:\d+_(?P<file>.+)|(?:text|link)\.html)",
    )
]


def _parse(item: File | Folder) -> re.Match[str] | None:
    forms = _FORMS if isinstance(item, File) else []
    return next(filter(None, (form.fullmatch(item.name) for form in forms)), None)


def read(listing: Listing, encoding: str | None) -> Download | None:
    if not mostly(listing, _parse):
        return None
    found = DownloadBuilder("canvas")
    for item in items(listing):
        if not (parts := _parse(item)):
            found.leave(item)
            continue
        key = parts["id"]
        if parts.re is _FORMS[0]:  # an anonymous id is case-sensitive, and aliases are not
            student = person(f"anon_{key}", [("canvas-anonymous", key.encode().hex())])
        else:
            student = person(parts["name"] or key, [("canvas", key)])
        found.start(key, Attempt(student.name, (student,), [], marked_late=bool(parts["late"])))
        if parts["file"]:
            found.add(key, item, parts["file"])
            found.attempts[key] = replace(found.attempts[key], origin=item.name[: parts.start("file")])
        else:
            found.leave(item, TYPED_IN)
    return found.download()
