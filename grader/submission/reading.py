"""A script's or a notebook's bytes into source."""

import json

import msgspec

from grader.model.source import Part, Source
from grader.model.text import one_line
from grader.submission.files import MB, File, Refused

MAX_CODE = 1 * MB
MAX_CELLS = 2000
MAX_BRACKETS = 1_000_000


class _Cell(msgspec.Struct):
    cell_type: str = ""
    source: str | list[str] = ""
    input: str | list[str] = ""  # notebook format 3


class _Sheet(msgspec.Struct):
    cells: list[_Cell] | None = None
    worksheets: list["_Sheet"] = []


def decode(data: bytes, encoding: str | None = None) -> str | None:
    """None if the bytes are not text. Unrestricted, the detector mistakes short files for other scripts."""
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


def text_of(file: File) -> str:
    return _unix_lines(_text(one_line(file.name), file.read(), None))


def _text(name: str, data: bytes, encoding: str | None) -> str:
    if (text := decode(data, encoding)) is None or "\0" in text:
        raise Refused(f"{name} is not a text file. Save it as UTF-8.")
    return text


def _cells(name: str, text: str) -> tuple[Part, ...]:
    # Counted before each becomes an object, a hundred times its size in the file.
    if text.count("{") + text.count("[") + text.count(",") / 5 > MAX_BRACKETS:
        raise Refused(f"{name} holds too much data in its outputs. Clear them, and save it again.")
    try:
        notebook = msgspec.convert(json.loads(text), _Sheet)  # unlike msgspec, json reads the NaN in an output
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise Refused(f"{name} is not a notebook that can be opened: {error}") from error
    cells = [cell for sheet in [notebook, *notebook.worksheets] for cell in sheet.cells or []]
    code = ((n, "".join(c.source or c.input)) for n, c in enumerate(cells, 1) if c.cell_type == "code")
    return within_limits(name, [Part(_unix_lines(source), n) for n, source in code if source.strip()])


def within_limits(name: str, cells: list[Part]) -> tuple[Part, ...]:
    if len(cells) > MAX_CELLS or sum(len(cell.text) for cell in cells) > MAX_CODE:
        raise Refused(f"{name} holds more than {MAX_CODE // MB} MB of code or {MAX_CELLS:,} code cells.")
    return tuple(cells) or (Part(""),)


def _unix_lines(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n")
