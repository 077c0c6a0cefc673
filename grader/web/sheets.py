"""Passes uploaded and downloaded sheets through temporary files, since the code for sheets works on paths."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from flask import request
from werkzeug.utils import secure_filename

from grader.lms.sheets import write_csv
from grader.model.errors import UserError


@contextmanager
def uploaded_sheet() -> Iterator[Path]:
    if not (upload := request.files.get("file")):
        raise UserError("Choose a file first.")
    with tempfile.TemporaryDirectory() as folder:
        upload.save(path := Path(folder, secure_filename(upload.filename or "")[-100:] or "sheet.csv"))
        try:
            yield path
        except UserError as error:
            raise UserError(str(error).replace(str(path), path.name)) from error


def as_csv(rows: Iterable[Sequence[str | float | None]]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        write_csv(path := Path(folder, "sheet.csv"), rows)
        return path.read_bytes()
