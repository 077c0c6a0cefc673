"""Moodle: <name>_<participant id>_assignsubmission_<plugin>, as a folder or as the start of a file's name."""

import re

from grader.lms.download import TYPED_IN, Attempt, Download, DownloadBuilder, items, mostly
from grader.lms.listing import Folder, Listing
from grader.model.people import Alias
from grader.people.names import person, words
from grader.submission.files import File

_FORM = re.compile(r"(?P<name>.*?)_(?:(?P<id>\d*)_)?assignsubmission_(?P<plugin>[a-z0-9]+)_?(?P<file>.*)", re.DOTALL)
_ANONYMOUS = {"participant", "participante", "partecipante", "teilnehmerin", "deelnemer", "участник"}


def alias(participant: str, name: str) -> Alias:
    """A participant's alias: number and name together.

    The number holds for one assignment only, and may be a group's.
    """
    letters = "".join(words(name))
    return "moodle", participant if letters.removesuffix(participant) in _ANONYMOUS else f"{participant} {letters}"


def team_key(name: str) -> str:
    """Normalises a group's name, to match the worksheet with the download, which drops some characters."""
    return " ".join(words(re.sub(r"""&?amp;|[&<>"`|:\\/]""", "", name))) or name


def _parse(item: File | Folder) -> re.Match[str] | None:
    return _FORM.fullmatch(item.name)


def read(listing: Listing, encoding: str | None) -> Download | None:
    if not mostly(listing, _parse):
        return None
    found = DownloadBuilder("moodle")
    named = {(parts["name"], parts["id"]) for parts in map(_parse, items(listing)) if parts}
    anonymous = len(named) > 2 and len({name for name, _ in named}) == 1  # in whatever language
    for item in items(listing):
        if not (parts := _parse(item)):
            found.leave(item)
            continue
        name, number = parts["name"], parts["id"] or ""
        key = alias(number, "participant" if anonymous else name)
        student = person(f"{name} {number}" if key[1] == number else name, [key])
        origin = f"{name.replace('_', ' ')}_{number}_assignsubmission_file/" if number else ""
        found.start(key, Attempt(student.name, (student,), [], origin=origin))
        if parts["plugin"] == "onlinetext":
            found.leave(item, TYPED_IN)
        else:
            found.add(key, item, parts["file"])
    return found.download()
