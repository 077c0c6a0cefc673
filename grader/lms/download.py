"""A class's work from any system, and the helpers with which each system's reader builds it."""

import re
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from grader.lms.listing import Folder, LeftOut, Listing
from grader.model.people import Person
from grader.model.text import one_line
from grader.people.names import alphabetical, fold, tidy
from grader.submission.files import File
from grader.submission.naming import is_code

MAX_LABEL = 200  # bytes, which leaves a file name room for a suffix

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
TYPED_IN = "text or a link that was typed in, and no uploaded file"


@dataclass(frozen=True)
class Attempt:
    label: str  # for reports and grades.csv; for a folder of folders, the folder's name
    people: tuple[Person, ...]  # several for a group
    files: list[File]  # under the names that the student gave them, and read only on demand
    submitted_at: datetime | None = None  # without a zone if the system states none
    marked_late: bool = False
    refused: str | None = None  # why the attempt as a whole cannot be read
    origin: str = ""  # the system's own name for it, by which a feedback file finds its way back


@dataclass(frozen=True)
class Download:
    system: str  # canvas, moodle, blackboard, brightspace, gradescope, folders or files
    attempts: list[Attempt]  # all of them, each student's oldest first
    left_out: list[tuple[str, str]] = field(default_factory=list)  # each file in no attempt, and why


def labelled(attempts: list[Attempt], verbatim: bool = False) -> list[Attempt]:
    """Gives each student a unique label that is safe as a file name, and sorts the attempts by label and time.

    Students with the same name get their id added. `verbatim` labels are file names on this machine already.
    """
    key = str if verbatim else fold
    wanted = {attempt.people: _safe(attempt.label, verbatim) for attempt in attempts}
    wanting = Counter(key(label) for label in wanted.values())
    taken, labels = set(wanting), {}
    for people in sorted(wanted, key=lambda people: [each.aliases for each in people]):
        label = wanted[people]
        if wanting[key(label)] > 1:
            their_id = people[0].aliases[0][1].partition(" ")[0] if people[0].aliases else ""
            label = stem = f"{label} ({_safe(their_id[:30], False)})"
            copies = 1
            while key(label) in taken:
                label = f"{stem} {(copies := copies + 1)}"
            taken.add(key(label))
        labels[people] = label
    named = (replace(attempt, label=labels[attempt.people]) for attempt in attempts)
    return sorted(named, key=lambda each: (alphabetical(each.label), _moment(each.submitted_at)))


def _moment(time: datetime | None) -> float:
    return time.replace(tzinfo=time.tzinfo or UTC).timestamp() if time else 0.0


def _safe(label: str, verbatim: bool) -> str:
    if not verbatim or label != one_line(label, len(label)):
        label = re.sub(r'[/\\:*?"<>|]', "_", tidy(label)).strip(". ")
        label = f"_{label}" if _WINDOWS_DEVICE.match(label) else label
    return label.encode()[:MAX_LABEL].decode(errors="ignore") or "unnamed"


def may_be_work(item: File | Folder) -> bool:
    return isinstance(item, Folder) or is_code(item.name) or item.name.lower().endswith(".zip")


def items(listing: Listing) -> list[File | Folder]:
    return [*listing.folders, *listing.files]


def mostly(listing: Listing, fits: Callable[[File | Folder], object]) -> bool:
    """Whether most of the work is named as `fits` expects. A few odd files should not decide which system this is."""
    fitting = sum(1 for item in items(listing) if fits(item))
    return fitting > 0 and fitting >= sum(1 for item in items(listing) if may_be_work(item) and not fits(item))


class DownloadBuilder:
    """Sorts a download's files and folders into attempts, and records those that belong to none."""

    def __init__(self, system: str) -> None:
        self.system = system
        self.attempts: dict[Hashable, Attempt] = {}
        self.left_out: LeftOut = []

    def start(self, key: Hashable, attempt: Attempt) -> None:
        self.attempts.setdefault(key, attempt)

    def add(self, key: Hashable, item: File | Folder, name: str | None = None) -> None:
        """Adds a file to an attempt, under the `name` that the student gave it, or adds all of a folder's files."""
        attempt = self.attempts[key]
        if isinstance(item, File):
            attempt.files.append(replace(item, name=name or item.name))
            return
        files, refused = item.contents(self.left_out)
        attempt.files.extend(files)
        self.attempts[key] = replace(attempt, refused=refused or attempt.refused)

    def leave(self, item: File | Folder, reason: str | None = None) -> None:
        name = item.name if isinstance(item, File) else f"{item.name}/"
        self.left_out.append((name, reason or f"not named as {self.system.title()} names a submission"))

    def download(self, verbatim: bool = False) -> Download:
        return Download(self.system, labelled(list(self.attempts.values()), verbatim), self.left_out)
