"""The files of a submission, wherever they lie. Nothing is extracted to disk and no link is followed."""

import contextlib
import io
import itertools
import os
import stat
import zipfile
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

MB = 2**20
MAX_FILE = 50 * MB  # room for a notebook full of plots
MAX_ARCHIVE = 100 * MB  # one zip, and all the zips inside it together
MAX_ENTRIES = 10_000
MAX_NEARBY = 2000  # entries looked at around a file that is checked on its own
MAX_NESTING = 3
MAX_NAME = 1000  # characters, for a path inside zips

_DEBRIS = {"__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"}


class Refused(Exception):
    """A file or a whole submission that cannot be read. The message names it."""


@dataclass(frozen=True)
class File:
    name: str  # within the submission, with forward slashes
    size: int
    open: Callable[[], IO[bytes]]

    def read(self, limit: int = MAX_FILE) -> bytes:
        """A zip may lie about a size, so the read is bounded too."""
        try:
            if self.size <= limit:
                with self.open() as stream:
                    data = stream.read(self.size)
                    if len(data := data + stream.read(limit + 1 - len(data))) <= limit:
                        return data
        except Exception as error:  # each compression method has errors of its own
            raise Refused(f"{self.name} cannot be read: {error}") from error
        raise Refused(f"{self.name} is larger than the limit of {limit // MB} MB.")


def is_debris(name: str) -> bool:
    """Hidden names cover .git, .venv, .ipynb_checkpoints and the ._ files of macOS."""
    return any(part.startswith(".") or part in _DEBRIS for part in PurePosixPath(name).parts)


def file_of(name: str, data: bytes) -> File:
    return File(name, len(data), partial(io.BytesIO, data))


def scripts_near(path: Path, wanted: str, without: Sequence[Path] = ()) -> tuple[str, list[File]]:
    """A file's name within the tree that it belongs to, and that tree's scripts. `wanted` is its path in the course."""
    path = Path(os.path.abspath(path))
    top, folders = path.parent, wanted.split("/")[:-1]
    while top != top.parent and (folders[-1:] == [top.name] or (top / "__init__.py").is_file()):
        top, folders = top.parent, folders[:-1]
    return path.relative_to(top).as_posix(), scripts_in(top, without)


def scripts_in(folder: Path, without: Sequence[Path] = ()) -> list[File]:
    """The folder may be a whole home, so the search ends early, after the nearest files."""
    nearest = itertools.islice(_walk(folder, without), MAX_NEARBY)
    with contextlib.suppress(Refused):
        return [file for file in nearest if file and file.name.endswith(".py")]
    return []


def files_at(path: Path, without: Sequence[Path] = ()) -> list[File]:
    """The files of a folder, or the one file. The user named `path`, so it alone may be a link."""
    if not path.is_dir():
        return [File(path.name, path.stat().st_size, lambda: path.open("rb"))]
    entries = list(itertools.islice(_walk(path, without), MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES:
        raise Refused(f"{path.name or path} holds more than {MAX_ENTRIES:,} files.")
    return sorted(filter(None, entries), key=lambda file: file.name)


def _walk(path: Path, without: Sequence[Path]) -> Iterator[File | None]:
    """Every entry, the shallowest first. None for one that is no plain file of the submission's."""
    top = path.resolve()
    passed_over = {
        os.path.relpath(each, top).replace(os.sep, "/") for each in map(Path.resolve, without) if top in each.parents
    }
    waiting = deque([""])
    while waiting:
        prefix = waiting.popleft()
        try:
            with os.scandir(path / prefix) as entries:
                for entry in entries:
                    is_wanted = not is_debris(entry.name) and prefix + entry.name not in passed_over
                    if is_wanted and entry.is_file(follow_symlinks=False):
                        yield File(prefix + entry.name, entry.stat().st_size, partial(open_unlinked, entry.path))
                        continue
                    if is_wanted and entry.is_dir(follow_symlinks=False) and not _is_environment(entry.path):
                        waiting.append(f"{prefix}{entry.name}/")
                    yield None
        except OSError as error:
            if not prefix:  # an unreadable corner must not cost the answer beside it
                raise Refused(f"{path.name} cannot be read: {error.strerror}") from error


def zip_members(archive: zipfile.ZipFile, prefix: str = "") -> Iterator[File]:
    """Less folders, links, debris, absurdly long names and those that climb out with `..`."""
    for member in archive.infolist():
        name = member_name(member).replace("\\", "/").lstrip("/").removeprefix("./")
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        if name and len(prefix + name) <= MAX_NAME and not name.endswith("/") and not is_link and not is_debris(name):
            yield File(prefix + name, member.file_size, partial(_open_member, archive, member))


def unzipped(files: list[File]) -> tuple[list[File], list[tuple[str, str]]]:
    """The files with each zip replaced by its contents, and the name and reason of each zip refused."""
    plain, refused = [], []
    waiting = [(file, 0) for file in reversed(files)]
    bytes_left, entries_left = MAX_ARCHIVE, MAX_ENTRIES
    while waiting:
        file, depth = waiting.pop()
        if not file.name.lower().endswith(".zip"):
            plain.append(file)
            continue
        try:
            if depth >= MAX_NESTING:
                raise Refused(f"{file.name} is a zip nested more than {MAX_NESTING} deep.")
            if file.size > bytes_left:
                raise Refused(f"{file.name} is over the limit of {MAX_ARCHIVE // MB} MB for zips.")
            bytes_left -= file.size
            data = file.read(file.size)
            # Counted before zipfile builds an object for each.
            if (entries_left := entries_left - data.count(b"PK\x01\x02")) < 0:
                raise Refused(f"{file.name} holds more than {MAX_ENTRIES:,} files.")
            members = list(zip_members(_archive(file.name, data), f"{file.name}/"))
            waiting += [(member, depth + 1) for member in reversed(members)]
        except Refused as refusal:
            refused.append((file.name, str(refusal)))
    return plain, refused


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes. Scripts are executable."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, or the mode is ignored
            member.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _archive(name: str, data: bytes) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(data))
    except Exception as error:
        raise Refused(f"{name} is not a zip that can be opened.") from error


def member_name(member: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 names without the flag that says so."""
    try:
        return member.filename if member.flag_bits & 0x800 else member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    # zipfile bounds its output only for these two: a few bytes of bzip2 could fill the memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("it is packed with an unusual method; make an ordinary zip")
    return archive.open(member)


def open_unlinked(path: str) -> IO[bytes]:
    return open(path, "rb", opener=lambda name, flags: os.open(name, flags | getattr(os, "O_NOFOLLOW", 0)))


def _is_environment(folder: str) -> bool:
    return any(os.path.lexists(os.path.join(folder, mark)) for mark in ("pyvenv.cfg", "conda-meta"))
