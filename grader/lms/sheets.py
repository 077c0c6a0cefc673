"""Sheets of separated values: read as people save them, changed in place, and written safely."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from grader.model.atomic_write import replacing
from grader.model.errors import UserError
from grader.model.text import one_line, printable
from grader.submission.files import MB
from grader.submission.reading import decode

MAX_SHEET = 50 * MB
MAX_ROWS = 200_000
MAX_TITLE_ROWS = 20

_SEPARATORS = ",;\t|:"
_CELL_START = re.compile(r'[;\t\n][\s"]*+(?P<sign>[=+\-@＝＋－＠])?')  # takes blanks whole, to read them only once
_MARKS = {"utf-8": codecs.BOM_UTF8, "utf-16-le": codecs.BOM_UTF16_LE, "utf-16-be": codecs.BOM_UTF16_BE}


@dataclass(frozen=True)
class SheetRow:
    number: int  # as a spreadsheet counts
    cells: list[str]
    start: int  # in the sheet's text

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    name: str
    header: list[str]  # empty if no row looks like one
    rows: list[SheetRow]  # those below the header, less the blank
    separator: str
    text: str
    data: bytes
    encoding: str | None

    def error(self, row: SheetRow, problem: str) -> UserError:
        return UserError(f"{self.name}, row {row.number}: {one_line(problem, 400)}")

    def with_cells(self, column: int, values: Mapping[int, str]) -> bytes:
        """The file with that column's cell replaced in the rows so numbered, and every other byte as it was."""
        cell = re.compile(rf'( *"(?:[^"]|"")*+")?[^{re.escape(self.separator)}\r\n]*')
        pieces, done = [], 0
        for row in (row for row in self.rows if row.number in values):
            start = end = row.start
            for index in range(min(column + 1, len(row.cells))):
                start = end + bool(index)
                end = next(cell.finditer(self.text, start)).end()
            if lacking := max(0, column + 1 - len(row.cells)):
                start = end
            value = values[row.number]
            if self.separator in value or self.text[start:end].lstrip().startswith('"'):
                value = f'"{value}"'
            pieces += [self.text[done:start], self.separator * lacking, value]
            done = end
        return self._encoded("".join(pieces) + self.text[done:])

    def _encoded(self, text: str) -> bytes:
        """Encodes new text as the sheet was: with whichever codec and byte-order mark reproduce its original bytes."""
        for codec in filter(None, (*_MARKS, self.encoding, "cp1252")):
            for mark in (b"", _MARKS.get(codec, b"")):
                if mark + self.text.encode(codec, "replace") == self.data:
                    return mark + text.encode(codec)
        raise UserError(f"{self.name} cannot be written back in its own encoding. Save it as UTF-8.")


def read_sheet(path: Path, encoding: str | None, headings: Callable[[list[str]], int]) -> Sheet:
    """Reads a sheet, finding its header and separator: those for which `headings` recognises the most cells."""
    data = _bytes(path)
    if (text := decode(data, encoding)) is None or "\0" in text:
        raise UserError(f"{path} is not text in a known encoding. Save it as CSV in UTF-8, or give --encoding.")
    best, separator, header = 0, ",", SheetRow(0, [], 0)
    for candidate in _SEPARATORS:
        try:
            for row in islice(_rows(text, candidate), MAX_TITLE_ROWS):
                # "Student: asked for more time" is a note, and no header.
                if (count := headings(row.cells)) > max(best, 1 if candidate == ":" else 0):
                    best, separator, header = count, candidate, row
        except csv.Error:
            continue
    rows: list[SheetRow] = []
    try:
        rows.extend(islice(_rows(text, separator, strict_after=header.number), MAX_ROWS + 1))
    except csv.Error as error:
        raise UserError(f"{path}, row {error}: a quotation mark is out of place or never closed.") from error
    if len(rows) > MAX_ROWS:
        raise UserError(f"{path} has more than {MAX_ROWS:,} rows.")
    below = [row for row in rows if row.number > header.number and row.cells != header.cells]
    return Sheet(str(path), [cell.strip() for cell in header.cells], below, separator, text, data, encoding)


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_SHEET + 1)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}") from error
    if len(data) > MAX_SHEET:
        raise UserError(f"{path} is larger than the limit of {MAX_SHEET // MB} MB.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise UserError(f"{path} is a workbook or a zip. Export or save the sheet as CSV.")
    return data


def _rows(text: str, separator: str, strict_after: int | None = None) -> Iterable[SheetRow]:
    """Yields the rows that are not blank.

    An unclosed quotation mark is an error, as it would swallow the rows below.
    """
    csv.field_size_limit(MAX_SHEET)  # Moodle puts a student's whole online text in one cell
    stream = io.StringIO(text, newline="")
    start = 0
    for number, cells in enumerate(csv.reader(stream, delimiter=separator, skipinitialspace=True), 1):
        end = stream.tell()
        if strict_after is not None and number > strict_after and any("\n" in c or "\r" in c for c in cells):
            try:
                next(csv.reader([text[start:end]], delimiter=separator, skipinitialspace=True, strict=True))
            except csv.Error as error:
                raise csv.Error(number) from error
        if any(cell.strip() for cell in cells):
            yield SheetRow(number, cells, start)
        start = end


def write_csv(path: Path, rows: Iterable[Sequence[str | float | None]], encoding: str = "utf-8") -> None:
    with replacing(path) as draft, draft.open("w", encoding=encoding, newline="") as stream:
        csv.writer(stream).writerows([_cell(value) for value in row] for row in rows)


def as_typed(cell: str) -> str:
    """Removes the apostrophes that `write_csv` adds to stop text from running as a formula."""
    return re.sub(r"""(^|[;\t\n])'(?=[\s"';]{0,1000}+[=+\-@＝＋－＠])""", r"\1", cell)


def _cell(value: str | float | None) -> str:
    if not isinstance(value, str):
        return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)
    text = printable(value, len(value))
    # A spreadsheet set to semicolons or tabs starts a new cell at each, whatever we quote.
    return _CELL_START.sub(_defused, f";{text}")[1:]


def _defused(start: re.Match[str]) -> str:
    return re.sub(r"[;\t\n]", r"\g<0>'", start[0]) if start["sign"] else start[0]
