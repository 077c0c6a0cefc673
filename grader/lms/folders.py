"""Reads a download that no LMS made: a folder, a cloned repository, a zip or one file for each student."""

import re
from collections import Counter

from grader.lms.download import Attempt, Download, DownloadBuilder, items, may_be_work
from grader.lms.listing import Listing
from grader.model.people import Person
from grader.model.text import one_line
from grader.people.names import fold

_EXTENSION = re.compile(r"((\.(py|ipynb))+(\.txt|\.json)?|\.\w+)$", re.IGNORECASE)


def read(listing: Listing) -> Download:
    work = [file for file in listing.files if may_be_work(file)]
    by_folder = len(listing.folders) >= len(work)
    found = DownloadBuilder("folders" if by_folder else "files")
    owners = {folder.name: folder.name for folder in listing.folders}
    for file in listing.files:
        stem = _EXTENSION.sub("", file.name)
        if not may_be_work(file):
            found.leave(file, "not a folder, script, notebook or zip")
        elif owners.get(stem) == stem:
            found.leave(file, "the folder of the same name is graded instead")
        elif by_folder and not file.name.lower().endswith(".zip"):
            found.leave(file, "in no student's folder")
        else:
            owners[file.name] = stem
    spellings = Counter(fold(name) for name in set(owners.values()))
    for item in items(listing):
        if (name := owners.get(item.name)) is not None:
            student = _student(name, listing.name, alone=spellings[fold(name)] == 1)
            found.start(name, Attempt(name, (student,), []))
            found.add(name, item)
    return found.download(verbatim=listing.on_disk)


def _student(name: str, parent: str, alone: bool) -> Person:
    """The student whose folder this is. In hw1-submissions/, the repository hw1-sam is sam's, as hw2-sam will be."""
    if not alone:  # Sam and sam are two students
        return Person(one_line(name), (("folder", ascii(name)),))
    slug = re.escape(parent.removesuffix("-submissions"))
    repository = re.fullmatch(rf"(?:.+?-)??{slug}-(.+)", name) if parent.endswith("-submissions") else None
    return Person(one_line(name), (("folder", fold(repository[1] if repository else name)),))
