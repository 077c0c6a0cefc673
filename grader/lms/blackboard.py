"""Blackboard: <assignment>_<user name>_attempt_<time>_<file>, and a receipt for each attempt."""

import os
import re
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise

from grader.lms.download import Attempt, Download, DownloadBuilder, items, mostly
from grader.lms.listing import Folder, Listing
from grader.people.names import person
from grader.submission.files import MB, File, Refused
from grader.submission.reading import decode

# Any word, since some sites translate "attempt".
_FORM = re.compile(r"(?P<who>.+?_.+?)_[^\W\d_]+_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))", re.DOTALL)
_NAME = re.compile(r"[^:]*:\s*(?P<name>.*)\((?P<login>[^()]+)\)\s*")


@dataclass(frozen=True)
class _Receipt:
    name: str = ""
    login: str = ""
    originals: dict[str, str] = field(default_factory=dict)  # Blackboard respells unusual file names


def _parse(item: File | Folder) -> re.Match[str] | None:
    return _FORM.fullmatch(item.name) if isinstance(item, File) else None


def read(listing: Listing, encoding: str | None) -> Download | None:
    if not mostly(listing, _parse):
        return None
    found = DownloadBuilder("blackboard")
    named = [(file, parts) for file in listing.files if (parts := _parse(file))]
    receipts = {parts.group("who", "time"): _receipt(file, encoding) for file, parts in named if not parts["file"]}
    known = {who: each for (who, _), each in receipts.items() if each.login and who.endswith(f"_{each.login}")}
    # Both the title and a user name may hold underscores. Any one receipt shows where the title ends.
    titles = [who.removesuffix(receipt.login) for who, receipt in known.items()]
    shared = os.path.commonprefix(titles or [parts["who"] for _, parts in named])  # noqa: RUF071 (not paths)
    title = shared[: shared.rfind("_") + 1]
    for file, parts in named:
        key = who, time = parts["who"], parts["time"]
        login = known[who].login if who in known else who.removeprefix(title)
        student = person((known[who].name if who in known else "") or login, [("login", login)])
        found.start(key, Attempt(login, (student,), [], _time(time)))
        if parts["file"]:
            found.add(key, file, receipts.get(key, _Receipt()).originals.get(file.name, parts["file"]))
        else:
            found.leave(file, "Blackboard's receipt for an attempt")
    for item in items(listing):
        if not _parse(item):
            found.leave(item)
    return found.download()


def _receipt(file: File, encoding: str | None) -> _Receipt:
    """Parses a receipt by the position of its lines, since the wording depends on the site's language."""
    try:
        lines = (decode(file.read(MB), encoding) or "").strip().splitlines() or [""]
    except Refused:
        return _Receipt()
    files = [line.partition(":")[2].strip() for line in lines if line.startswith("\t")]
    originals = {stored: original for original, stored in pairwise(files) if original}
    who = _NAME.fullmatch(lines[0][:300])
    return _Receipt(who["name"].strip(), who["login"], originals) if who else _Receipt(originals=originals)


def _time(text: str) -> datetime | None:
    try:
        return datetime.strptime(text, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return None
