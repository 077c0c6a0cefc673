"""Which file answers which exercise."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from grader.model.errors import UserError
from grader.model.source import Answer, Source, Unreadable
from grader.model.text import listed, one_line
from grader.submission.files import File, Refused, files_at, unzipped
from grader.submission.reading import read_source

MAX_CANDIDATES = 8

_EXTENSION = re.compile(r"(\.(py|ipynb)){1,3}(\.txt|\.json)?$")
# What browsers, file managers, Colab and an LMS add to a name that is taken.
_COPY_MARKS = re.compile(r"^copy of |( ?\(\d+\)|[ _-]+copy|[ _-]\d+){1,6}$")


def answers_at(path: Path, ids: Sequence[str], any_name: bool, encoding: str | None = None) -> dict[str, Answer]:
    """The answers in a file, notebook, folder or zip. With `any_name`, a lone file may be called anything."""
    if not path.exists():
        raise UserError(f"There is no file or folder {path}.")
    try:
        files = files_at(path)
    except Refused as refusal:
        return dict.fromkeys(ids, Unreadable(one_line(path.name), one_line(str(refusal))))
    return answers_in(files, ids, any_name and not path.is_dir(), encoding)


def answers_in(
    files: list[File], ids: Sequence[str], any_name: bool = False, encoding: str | None = None
) -> dict[str, Answer]:
    contents, refused = unzipped(files)
    by_name: dict[str, list[File]] = {}
    for file in contents:
        by_name.setdefault(exercise_named_by(file.name, ids) or "", []).append(file)
    if any_name and len(ids) == 1 and ids[0] not in by_name:
        code = [file for file in contents if is_code(file.name)] or (contents if contents == files else [])
        by_name[ids[0]] = code if len(code) == 1 else []

    # What cannot be found may be in a zip that would not open, and then it is not simply missing.
    absent = Unreadable(one_line(refused[0][0]), one_line(refused[0][1])) if refused else None
    return {each: _one_source(by_name[each], encoding) if by_name.get(each) else absent for each in ids}


def is_code(name: str) -> bool:
    return _EXTENSION.search(name.lower()) is not None


def exercise_named_by(name: str, ids: Sequence[str]) -> str | None:
    """`Mul_Backward (1).py` names mul-backward. An exact name wins, since an id may end in a number."""
    if not is_code(name):
        return None
    stem = _EXTENSION.sub("", PurePosixPath(name).name.lower()[-200:])
    known = {_letters(each): each for each in ids}
    return known.get(_letters(stem)) or known.get(_letters(_COPY_MARKS.sub("", stem)))


def _letters(name: str) -> str:
    return re.sub(r"[ _-]", "", name)


def _one_source(candidates: list[File], encoding: str | None) -> Source | Unreadable:
    names = [one_line(file.name) for file in candidates[:MAX_CANDIDATES]]
    if len(candidates) > MAX_CANDIDATES:
        return Unreadable(names[0], f"{len(candidates)} files could be the answer, such as {listed(names)}.")
    try:
        sources = [read_source(file, encoding) for file in candidates]
    except Refused as refusal:
        return Unreadable(names[0], one_line(str(refusal), 400))
    if len({"\n".join(part.text.strip() for part in source.parts) for source in sources}) > 1:
        return Unreadable(names[0], f"{listed(names)} could each be the answer, and they differ. Keep one.")
    return min(sources, key=lambda source: len(source.file))
