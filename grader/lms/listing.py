"""One level of a download, alike on disk and in a zip."""

import os
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from grader.model.errors import UserError
from grader.submission.files import (
    LINK,
    MAX_ENTRIES,
    File,
    Refused,
    file_at,
    files_below,
    is_debris,
    is_link,
    member_name,
    zip_members,
)

MAX_ITEMS = 1_000_000

LeftOut = list[tuple[str, str]]

_HIDDEN = "hidden, or made by the operating system"


@dataclass(frozen=True)
class Folder:
    name: str
    listing: Callable[[], "Listing"]
    walk: Callable[[], tuple[list[File], LeftOut]]

    def contents(self, left_out: LeftOut) -> tuple[list[File], str | None]:
        """All the files below, or why there are none. What was passed over joins `left_out`."""
        try:
            files, passed_over = self.walk()
        except Refused as refusal:
            return [], str(refusal)
        left_out += passed_over
        return files, None


@dataclass(frozen=True)
class Listing:
    name: str
    on_disk: bool
    files: list[File] = field(default_factory=list)
    folders: list[Folder] = field(default_factory=list)
    left_out: LeftOut = field(default_factory=list)


def list_folder(path: Path) -> Listing:
    listing = Listing(path.resolve().name, on_disk=True)
    try:
        with os.scandir(path) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                if is_debris(entry.name):
                    listing.left_out.append((entry.name, _HIDDEN))
                elif entry.is_dir(follow_symlinks=False):
                    child = path / entry.name
                    listing.folders.append(Folder(entry.name, partial(list_folder, child), partial(_walk, child)))
                elif isinstance(found := file_at(entry, entry.name), File):
                    listing.files.append(found)
                else:
                    listing.left_out.append(found)
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}") from error
    return listing


def _walk(folder: Path) -> tuple[list[File], LeftOut]:
    files, skipped = files_below(folder)
    return files, [(f"{folder.name}/{name}", reason) for name, reason in skipped]


def list_zip(archive: zipfile.ZipFile, name: str) -> Listing:
    if len(archive.infolist()) > MAX_ITEMS:
        raise UserError(f"{name} holds more than {MAX_ITEMS:,} files. Split it.")
    folders, left_out = set(), {}
    for member in archive.infolist():
        path = member_name(member)
        parts = path.split("/")
        if ".." in parts:
            left_out[path] = "its name climbs out of the zip"
            continue
        debris = next((depth for depth, part in enumerate(parts, 1) if is_debris(part)), None)
        if not debris and is_link(member):
            left_out[path] = LINK
        folders.add("/".join(parts[: debris or -1]))  # what zip_members does not show: empty folders and debris
    listing = _level(name, sorted(zip_members(archive), key=lambda file: file.name), folders)
    return replace(listing, left_out=[*listing.left_out, *left_out.items()])


def _level(name: str, files: list[File], folders: set[str]) -> Listing:
    listing = Listing(name, on_disk=False)
    below: dict[str, tuple[list[File], set[str]]] = {}
    for path in filter(None, folders):
        first, _, rest = path.partition("/")
        below.setdefault(first, ([], set()))[1].add(rest)
    for file in files:
        first, _, rest = file.name.partition("/")
        if rest:
            below.setdefault(first, ([], set()))[0].append(replace(file, name=rest))
        else:
            listing.files.append(file)
    for child, (inside, deeper) in sorted(below.items()):
        if is_debris(child):
            listing.left_out.append((child, _HIDDEN))
        else:
            listing.folders.append(
                Folder(child, partial(_level, child, inside, deeper), partial(_within_limit, child, inside))
            )
    return listing


def _within_limit(name: str, files: list[File]) -> tuple[list[File], LeftOut]:
    if len(files) > MAX_ENTRIES:
        raise Refused(f"{name} holds more than {MAX_ENTRIES:,} files.")
    return files, []
