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
from typing import IO, NamedTuple

MB = 2**20
MAX_FILE = 50 * MB  # room for a notebook full of plots
MAX_ARCHIVE = 100 * MB  # one zip, and all the zips inside it together
MAX_ENTRIES = 10_000
MAX_NEARBY = 2000  # entries looked at around a file that is checked on its own
MAX_NESTING = 3
MAX_NAME = 1000  # characters, for a path inside zips

LINK = "a link, and links are never followed"

_DEBRIS = {"__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"}


class Refused(Exception):
    """A file or a whole submission that cannot be read. The message names it."""


@dataclass(frozen=True)
class File:
    name: str  # within the submission, with forward slashes
    size: int
    open: Callable[[], IO[bytes]]

    def read(self, limit: int = MAX_FILE) -> bytes:
        """Reads the file, up to the limit. The read itself is bounded too, since a zip can lie about a size."""
        try:
            if self.size <= limit:
                with self.open() as stream:
                    data = stream.read(self.size)
                    if len(data := data + stream.read(limit + 1 - len(data))) <= limit:
                        return data
        except Exception as error:  # each compression method has errors of its own
            raise Refused(f"{self.name} cannot be read: {error}") from error
        raise Refused(f"{self.name} is larger than the limit of {limit // MB} MB.")


class Skipped(NamedTuple):
    name: str
    reason: str


def is_debris(name: str) -> bool:
    """Whether a path is hidden or made by a tool: .git, .venv, .ipynb_checkpoints, __MACOSX and the like."""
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
    """The scripts in and below a folder, nearest first. The search is cut short, as this may be a whole home folder."""
    nearest = itertools.islice(_walk(folder, without), MAX_NEARBY)
    with contextlib.suppress(Refused):
        return [file for file in nearest if isinstance(file, File) and file.name.endswith(".py")]
    return []


def files_at(path: Path, without: Sequence[Path] = ()) -> list[File]:
    """The files of a folder, or the one file. The user named `path`, so it alone may be a link."""
    if not path.is_dir():
        return [File(path.name, path.stat().st_size, lambda: path.open("rb"))]
    return files_below(path, without)[0]


def files_below(folder: Path, without: Sequence[Path] = ()) -> tuple[list[File], list[Skipped]]:
    """Its files, and what was passed over other than debris."""
    entries = list(itertools.islice(_walk(folder, without), MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES:
        raise Refused(f"{folder.name or folder} holds more than {MAX_ENTRIES:,} files.")
    found = sorted(filter(None, entries), key=lambda each: each.name)
    return [each for each in found if isinstance(each, File)], [each for each in found if isinstance(each, Skipped)]


def file_at(entry: os.DirEntry[str], name: str) -> File | Skipped:
    """A directory entry as a File, or as Skipped if it is a link or a special file."""
    if entry.is_file(follow_symlinks=False):
        return File(name, entry.stat().st_size, partial(_open_unlinked, entry.path))
    return Skipped(name, LINK if entry.is_symlink() else "not an ordinary file")


def _walk(path: Path, without: Sequence[Path]) -> Iterator[File | Skipped | None]:
    """Every entry, the shallowest first. None for a folder, and for what is not wanted."""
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
                    name = prefix + entry.name
                    if is_debris(entry.name) or name in passed_over:
                        yield None
                    elif not entry.is_dir(follow_symlinks=False):
                        yield file_at(entry, name)
                    elif _is_environment(entry.path):
                        yield Skipped(name, "a Python environment")
                    else:
                        waiting.append(f"{name}/")
                        yield None
        except OSError as error:
            if not prefix:  # an unreadable subfolder is only skipped, so that the answer still counts
                raise Refused(f"{path.name} cannot be read: {error.strerror}") from error
            yield Skipped(prefix.rstrip("/"), f"cannot be read: {error.strerror}")


def zip_members(archive: zipfile.ZipFile, prefix: str = "", room: int = MAX_NAME) -> Iterator[File]:
    """Yields a zip's files, except links, debris and names with `..`.

    A name longer than `room` is shortened, and reading that file raises an error that tells the student why.
    """
    for member in archive.infolist():
        name = member_name(member)
        if name and not name.endswith("/") and not is_link(member) and not is_debris(name):
            if len(name) <= room:
                yield File(prefix + name, member.file_size, partial(_open_member, archive, member))
            else:  # its start names the student, and its end the exercise
                yield File(f"{(prefix + name)[:300]}…{(prefix + name)[-100:]}", member.file_size, _refuse_long_name)


def unzipped(files: list[File]) -> tuple[list[File], list[tuple[str, str]]]:
    """The files with each zip replaced by its contents, and the name and reason of each zip refused."""
    plain, refused = [], []
    waiting = [(file, 0, MAX_NAME) for file in reversed(files)]
    bytes_left, entries_left = MAX_ARCHIVE, MAX_ENTRIES
    while waiting:
        file, depth, room = waiting.pop()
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
            prefix = f"{file.name}/"
            members = list(zip_members(_archive(file.name, data), prefix, room))
            waiting += [(each, depth + 1, room - len(each.name.removeprefix(prefix)) - 1) for each in reversed(members)]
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
    """A member's path with forward slashes. It is read as UTF-8 if possible, since macOS omits the UTF-8 flag."""
    try:
        name = member.filename if member.flag_bits & 0x800 else member.filename.encode("cp437").decode()
    except UnicodeError:
        name = member.filename
    return name.replace("\\", "/").lstrip("/").removeprefix("./")


def is_link(member: zipfile.ZipInfo) -> bool:
    return stat.S_ISLNK(member.external_attr >> 16)


def _refuse_long_name() -> IO[bytes]:
    raise ValueError(f"its path in the zip is longer than the limit of {MAX_NAME:,} characters")


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    # zipfile bounds its output only for these two: a few bytes of bzip2 could fill the memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("it is packed with an unusual method; make an ordinary zip")
    return archive.open(member)


def _open_unlinked(path: str) -> IO[bytes]:
    return open(path, "rb", opener=lambda name, flags: os.open(name, flags | getattr(os, "O_NOFOLLOW", 0)))


def _is_environment(folder: str) -> bool:
    return any(os.path.lexists(os.path.join(folder, mark)) for mark in ("pyvenv.cfg", "conda-meta"))
