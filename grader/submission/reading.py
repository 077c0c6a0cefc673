"""A script's or a notebook's bytes into source."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from grader.model.source import Part, Source
from grader.model.text import one_line
from grader.sandbox.inside.prompts import unprompted
from grader.submission.files import MB, File, Refused

MAX_CODE = 1 * MB
MAX_CELLS = 2000
MAX_BRACKETS = 1_000_000
MAX_COMMAS = 5_000_000  # in a notebook that is not strict JSON
_MAX_CODE_AS_JSON = 16 * MAX_CODE  # room for quotes, escapes and indents


class _Cell(msgspec.Struct):
    """Its fields are read only when wanted, so that nothing odd in another cell makes the notebook unreadable."""

    cell_type: str | None = None
    source: msgspec.Raw = msgspec.Raw()
    input: msgspec.Raw = msgspec.Raw()  # notebook format 3
    id: msgspec.Raw = msgspec.Raw()
    metadata: msgspec.Raw = msgspec.Raw()


class LabelledCell(NamedTuple):
    part: Part
    is_code: bool
    labels: set[str]  # its id, and each word of its metadata, which has its tags and nbgrader's id


class _Sheet(msgspec.Struct):
    cells: list[_Cell | None] | None = None
    worksheets: list["_Sheet"] | None = None


def decode(data: bytes, encoding: str | None = None) -> str | None:
    """Decodes UTF-8, UTF-16 or Windows-1252, or the given encoding. None if the bytes are not text.

    The detector is limited to these because, left to choose freely, it often misreads a short file.
    """
    from charset_normalizer import from_bytes

    candidates = [encoding] if encoding else ["utf_8", "utf_16", "cp1252"]
    matches = from_bytes(data, cp_isolation=candidates, threshold=10, preemptive_behaviour=False)
    # Bytes that are valid UTF-8 are UTF-8: on a short file, the detector's ranking would turn θ into Î¸.
    best = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    return None if best is None else str(best).removeprefix("\ufeff")


def read_source(file: File, encoding: str | None = None) -> Source:
    data = file.read()
    name = one_line(file.name)
    # By content, since browsers and editors save notebooks as .py, .json and .txt.
    is_notebook = name.lower().endswith(".ipynb") or (data.lstrip()[:1] == b"{" and b'"cell_type"' in data)
    if not is_notebook and len(data) > MAX_CODE:
        raise Refused(f"{name} is larger than the limit of {MAX_CODE // MB} MB for a script.")
    text = _text(name, data, encoding)
    return Source(name, _cells(name, text) if is_notebook else (Part(_unix_lines(text)),))


def text_of(file: File, encoding: str | None = None) -> str:
    return _unix_lines(_text(one_line(file.name), file.read(), encoding))


def all_cells(file: File, encoding: str | None = None) -> list[LabelledCell]:
    """A notebook's cells of every kind, for a person to read."""
    name, found = one_line(file.name), []
    try:
        for number, cell in enumerate(_listed(name, _text(name, file.read(), encoding))[: 2 * MAX_CELLS], 1):
            if cell and (raw := cell.source or cell.input):
                labels = re.findall(
                    r'"([\w-]+)"(?!\s*:)', (bytes(cell.id) + bytes(cell.metadata)[:MAX_CODE]).decode(errors="replace")
                )
                found.append(LabelledCell(Part(_unix_lines(_joined(raw)), number), cell.cell_type == "code", {*labels}))
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Refused(f"{name} is not a notebook that can be opened: {error}") from error
    return found


def _text(name: str, data: bytes, encoding: str | None) -> str:
    if (text := decode(data, encoding)) is None or "\0" in text:
        raise Refused(f"{name} is not a text file. Save it as UTF-8.")
    return text


def code_cells(cells: Iterable[tuple[int, str]]) -> list[Part]:
    """The cells that are not empty, without pasted `>>>` prompts, so that feedback quotes the text that ran."""
    return [Part(unprompted(_unix_lines(text)), number) for number, text in cells if text.strip()]


def within_limits(name: str, cells: list[Part]) -> tuple[Part, ...]:
    if len(cells) > MAX_CELLS or sum(len(cell.text) for cell in cells) > MAX_CODE:
        raise _too_much_code(name)
    return tuple(cells) or (Part(""),)


def _cells(name: str, text: str) -> tuple[Part, ...]:
    try:
        cells = _listed(name, text)
        code = {n: c.source or c.input for n, c in enumerate(cells, 1) if c and c.cell_type == "code"}
        if sum(map(len, code.values())) > _MAX_CODE_AS_JSON:
            raise _too_much_code(name)
        return within_limits(name, code_cells((n, _joined(raw)) for n, raw in code.items() if raw))
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Refused(f"{name} is not a notebook that can be opened: {error}") from error


def _listed(name: str, text: str) -> list[_Cell | None]:
    notebook = _notebook(name, text)
    return [cell for sheet in [notebook, *(notebook.worksheets or ())] for cell in sheet.cells or ()]


def _joined(lines: msgspec.Raw) -> str:
    return "".join(msgspec.convert(json.loads(bytes(lines)), str | list[str] | None) or "")


def _notebook(name: str, text: str) -> _Sheet:
    """Parses a notebook.

    Brackets and commas are counted first, since parsing can take a hundred times the file's size.
    """

    def too_much(limit: str) -> Refused:
        return Refused(f"{name} holds too much data: more than {limit}. Clear its outputs, and save it again.")

    if text.count("{") + text.count("[") > MAX_BRACKETS:
        raise too_much(f"{MAX_BRACKETS:,} brackets")
    try:
        return msgspec.json.decode(text, type=_Sheet)  # it skips the outputs
    except msgspec.DecodeError:
        if text.count(",") > MAX_COMMAS:
            raise too_much(f"{MAX_COMMAS:,} commas, in JSON that is not strictly valid") from None
    # Python's json writes NaN and half characters into outputs, and only it can read them.
    strict = json.dumps(json.loads(text, parse_constant=str), ensure_ascii=False).encode(errors="replace")
    return msgspec.json.decode(strict, type=_Sheet)


def _too_much_code(name: str) -> Refused:
    return Refused(f"{name} holds more than {MAX_CODE // MB} MB of code or {MAX_CELLS:,} code cells.")


def _unix_lines(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n")
