"""Finding a written answer in what a student handed in. In doubt, the marker is given more text and not less."""

import re
from collections.abc import Sequence

from grader.model.source import Answer, Part, Source, Unreadable
from grader.model.text import one_line
from grader.submission.files import File, Refused, unzipped
from grader.submission.naming import fit, is_notebook, is_spare
from grader.submission.reading import MAX_CODE, all_cells, text_of

MAX_WRITTEN = 100_000  # characters
MAX_COPIES = 8

_TEXT = r"(\.(md|markdown|txt|tex|rst)){1,2}$"
_DOCUMENT = r"(\.md)?\.(pdf|docx?|odt|rtf|pages|html?|png|jpe?g)$"


def files_for(path: str, contents: Sequence[File]) -> list[File]:
    """The files named like `path`, allowing copy marks and other extensions.

    Plain text is preferred to a PDF or the like.
    """
    if is_notebook(path):
        kinds = [{each: each.name for each in contents if is_notebook(each.name)}]
    else:  # under a script's name, so that the rules for scripts' names apply
        path = re.sub(r"\.\w+$", ".py", path)
        renamed = [{f: re.sub(form, ".py", f.name.lower()) for f in contents} for form in (_TEXT, _DOCUMENT)]
        kinds = [{file: name for file, name in each.items() if name != file.name.lower()} for each in renamed]
    for names in kinds:
        if found := [file for file, name in names.items() if fit(name, path)]:
            return [file for file in found if not is_spare(names[file], path)] or found
    return []


def written_answer(
    files: list[File], path: str, label: str, heading: str | None, headings: Sequence[str], encoding: str | None = None
) -> Answer:
    """One question's answer: the cells tagged `label`, else the section under `heading`, else all the text."""
    contents, refused = unzipped(files)
    if not (found := files_for(path, contents)[:MAX_COPIES]):
        return Unreadable(one_line(refused[0][0]), one_line(refused[0][1])) if refused else None
    name = one_line(found[0].name)
    try:
        copies = {_parts(each, label, heading, headings, encoding): one_line(each.name) for each in found}
    except Refused as refusal:
        return Unreadable(name, one_line(str(refusal), 600))
    parts: list[Part] = []
    for own, copy in copies.items():
        parts += [Part(f"[{copy}]"), *own] if len(copies) > 1 else own
    if sum(len(each.text) for each in parts) > MAX_WRITTEN:
        return Unreadable(name, f"{name} has more than {MAX_WRITTEN:,} characters for this question.")
    return Source(name, tuple(parts)) if any(copies) else None


def _parts(
    file: File, label: str, heading: str | None, headings: Sequence[str], encoding: str | None
) -> tuple[Part, ...]:
    if re.search(_DOCUMENT, file.name.lower()):
        raise Refused(f"{file.name} is no plain text. Open it in the download to mark it.")
    if not is_notebook(file.name):
        file.read(MAX_CODE)
        prose = [Part(text_of(file, encoding))]
    else:
        cells = all_cells(file, encoding)
        if tagged := tuple(each.part for each in cells if label in each.labels and each.part.text.strip()):
            return tagged
        prose = [each.part for each in cells if not each.is_code]
    found = _section(prose, heading, [each for each in headings if each != heading]) if heading else None
    return tuple(Part(each.text.strip("\n"), each.cell) for each in found or prose if each.text.strip())


def _section(prose: list[Part], heading: str, others: Sequence[str]) -> list[Part]:
    """The text under every occurrence of the heading, since the first may only be in a table of contents."""
    found, is_inside = [], False
    for part in prose:
        lines = []
        for line in part.text.split("\n"):
            is_inside = _begins(line, heading) or (is_inside and not any(_begins(line, each) for each in others))
            lines += [line] if is_inside else []
        found += [Part("\n".join(lines), part.cell)] if lines else []
    return found


def _begins(line: str, heading: str) -> bool:
    """Whether the line starts with the heading, ignoring case and Markdown.

    `Question 1` does not match `Question 10`.
    """
    wanted = re.findall(r"\w+(?:\.\d+)*", heading.casefold().replace("_", " "))
    return re.findall(r"\w+(?:\.\d+)*", line[:500].casefold().replace("_", " "))[: len(wanted)] == wanted
