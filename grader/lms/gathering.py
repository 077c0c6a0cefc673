"""What the readers of downloads share: sorting files and folders into attempts."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from grader.lms.download import Attempt, Download
from grader.lms.labels import labelled
from grader.lms.listing import Folder, LeftOut, Listing
from grader.submission.files import File
from grader.submission.naming import is_code

TYPED_IN = "text or a link that was typed in, and no uploaded file"


def may_be_work(item: File | Folder) -> bool:
    return isinstance(item, Folder) or is_code(item.name) or item.name.lower().endswith(".zip")


def items(listing: Listing) -> list[File | Folder]:
    return [*listing.folders, *listing.files]


def mostly(listing: Listing, fits: Callable[[File | Folder], object]) -> bool:
    """A few strays do not hide a system, and one student's odd name does not make one."""
    fitting = sum(1 for item in items(listing) if fits(item))
    return fitting > 0 and fitting >= sum(1 for item in items(listing) if may_be_work(item) and not fits(item))


class Gathering:
    def __init__(self, system: str) -> None:
        self.system = system
        self.attempts: dict[Hashable, Attempt] = {}
        self.left_out: LeftOut = []

    def start(self, key: Hashable, attempt: Attempt) -> None:
        self.attempts.setdefault(key, attempt)

    def add(self, key: Hashable, item: File | Folder, name: str | None = None) -> None:
        """A file, under the `name` that the student gave it, or all that is in a folder."""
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
