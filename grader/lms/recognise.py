"""Tells which system a download came from."""

import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from grader.lms import blackboard, brightspace, canvas, folders, gradescope, moodle
from grader.lms.download import Download, items, may_be_work
from grader.lms.listing import LeftOut, Listing, list_folder, list_zip
from grader.model.errors import UserError
from grader.model.text import one_line
from grader.submission.files import Refused

MAX_WRAPPERS = 3

# Canvas comes last, since its names are the least distinctive.
_READERS = (gradescope.read, moodle.read, blackboard.read, brightspace.read, canvas.read)


@contextmanager
def open_download(path: Path, encoding: str | None = None) -> Iterator[Download]:
    """The files can be read until the block ends."""
    with ExitStack() as stack:
        try:
            top = list_folder(path) if path.is_dir() else list_zip(stack.enter_context(_zip(path)), path.stem)
        except Refused as refusal:
            raise UserError(str(refusal)) from refusal
        download = _read(top, encoding)
        left_out = [(one_line(name, 400), why) for name, why in download.left_out]
        if not download.attempts:
            example = " {} is {}.".format(*left_out[0]) if left_out else ""
            raise UserError(f"Found no student's work in {path}.{example}")
        yield replace(download, left_out=left_out)


def _zip(path: Path) -> zipfile.ZipFile:
    if not path.is_file():
        raise UserError(f"There is no file or folder {path}.")
    try:
        return zipfile.ZipFile(path)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}") from error
    except Exception as error:
        raise UserError(f"{path} is neither a folder nor a whole zip. If it was downloaded, try that again.") from error


def _read(top: Listing, encoding: str | None) -> Download:
    levels = list(_levels(top))
    for listing, outside in levels:
        for read in _READERS:
            if download := read(listing, encoding):
                return replace(download, left_out=outside + download.left_out)
    # A lone folder may be the only student, so look inside it only if it seems to wrap the whole class.
    listing, outside = levels[0]
    for depth, (inner, beside) in enumerate(levels[1:]):
        zipped_whole = depth == 0 and not top.on_disk and (inner.name == top.name or len(items(inner)) > 1)
        if not (zipped_whole or inner.name.lower().endswith("submissions")):
            break
        listing, outside = inner, beside
    download = folders.read(listing)
    return replace(download, left_out=outside + download.left_out)


def _levels(listing: Listing) -> Iterator[tuple[Listing, LeftOut]]:
    """The top, then the inside of each lone folder, with all that is left out on the way there."""
    outside: LeftOut = []
    for _ in range(MAX_WRAPPERS + 1):
        outside = outside + listing.left_out
        yield listing, outside
        if len(listing.folders) != 1 or any(map(may_be_work, listing.files)):
            return
        outside = outside + [(file.name, "outside the folder of submissions") for file in listing.files]
        try:
            listing = listing.folders[0].listing()
        except Refused:
            return
