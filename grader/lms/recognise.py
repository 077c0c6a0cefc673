"""Tells which system a download came from."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.lms.download import Attempt, Download
from grader.model.people import Person
from grader.submission.files import files_at


@contextmanager
def open_download(path: Path, encoding: str | None = None) -> Iterator[Download]:
    """The files can be read until the block ends."""
    folders = sorted(child for child in path.iterdir() if child.is_dir())
    people = {folder: Person(folder.name, (("folder", folder.name),)) for folder in folders}
    yield Download("folders", [Attempt(f.name, (people[f],), files_at(f)) for f in folders])
