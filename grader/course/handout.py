"""Reads a handout: the public keys in a student's folder. They are data, and only their drivers run, in the sandbox."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from grader.course.course import Syllabus, named_course, open_course
from grader.course.schema import CodeFile, CourseFile, Id
from grader.model.errors import UserError
from grader.model.exercise import Exercise, Layout
from grader.model.key import KEY_FORMAT, Key
from grader.model.stored_key import decode_key, format_of
from grader.model.text import one_line
from grader.submission.files import File, files_at

FOLDER = ".grader"
INDEX = "handout.json"
STARTERS = "starters"  # a copy of the code as it was handed out, for `grader start`
REQUIREMENTS = "requirements.txt"
HANDOUT_FORMAT = 2  # 1 had no layouts
MAX_MB = 64  # for each file

T = TypeVar("T")


class Index(msgspec.Struct, frozen=True):
    format: Literal[1, 2]
    course: CourseFile
    exercises: tuple[Id, ...]  # the key of each is keys/<id>.json
    written: dict[str, str] = {}  # each file's SHA-256 as handed out, which tells a starter from somebody's work
    layouts: dict[Id, Layout] = {}  # of the exercises whose file is not named after them
    pools: dict[Id, tuple[int, ...]] = {}  # the variants that it holds. The key of each is keys/<id>.<number>.json


class Handout(Syllabus):
    def __init__(self, folder: Path):
        self.folder = folder
        index = read_index(folder)
        self.spec, self.ids = index.course, index.exercises
        self._layouts, self._pools = index.layouts, index.pools

    def pool(self, exercise_id: str) -> Sequence[int]:
        return self._pools.get(exercise_id, ())

    def layout(self, exercise_id: str) -> Layout:
        return self._layouts.get(exercise_id) or super().layout(exercise_id)

    def exercise(self, exercise_id: str) -> Exercise:
        return self.key(exercise_id).exercise

    def starter_files(self, exercise_id: str) -> dict[str, File]:
        layout, folder = self.layout(exercise_id), self.folder / FOLDER / STARTERS
        if not layout.named or not folder.is_dir():
            return super().starter_files(exercise_id)
        wanted = {layout.file, *layout.others, *layout.provided}
        return {file.name: file for file in files_at(folder) if file.name in wanted}

    def key(self, exercise_id: str) -> Key:
        variant = self.chosen_variants.get(exercise_id) or next(iter(self.pool(exercise_id)), 0)
        path = self.folder / key_file(exercise_id, variant)
        key = _read(path, decode_key, KEY_FORMAT)
        # The id and file name become paths, so they must match the index, whose paths were checked.
        if (key.exercise.id, key.exercise.file) != (exercise_id, self.layout(exercise_id).file):
            raise _damaged(path, "it is another exercise's key")
        return key


def key_file(exercise_id: str, variant: int = 0) -> str:
    return f"{FOLDER}/keys/{exercise_id}{f'.{variant}' if variant else ''}.json"


def read_index(folder: Path) -> Index:
    index: Index = _read(folder / FOLDER / INDEX, partial(msgspec.json.decode, type=Index), HANDOUT_FORMAT)
    _refuse_odd_paths(folder / FOLDER / INDEX, [layout.file for layout in index.layouts.values()])
    assigned = {each for assignment in index.course.assignments for each in assignment.exercises}
    if not index.exercises or not assigned <= set(index.exercises):
        raise _damaged(folder / FOLDER / INDEX, "its list of exercises is incomplete")
    return index


def open_for_practice(option: str | os.PathLike[str] | None = None) -> Syllabus:
    """The named course, else the handout that the working folder is in, else the bundled course."""
    for folder in (Path.cwd(), *Path.cwd().parents) if named_course(option) is None else ():
        if (folder / FOLDER / INDEX).is_file():
            return Handout(folder)
    return open_course(option)


def _refuse_odd_paths(path: Path, names: Iterable[str]) -> None:
    """Refuses file names that lead out of the handout, since `grader start` writes to them."""
    try:
        msgspec.convert(list(names), list[CodeFile])
    except msgspec.ValidationError as error:
        raise _damaged(path, "it names a file outside the handout") from error


def _read(path: Path, decode: Callable[[bytes], T], newest: int) -> T:
    try:
        if not path.is_file() or path.stat().st_size > MAX_MB * 2**20:  # it may be a pipe, or a link to a device
            raise _damaged(path, f"it is not a file of at most {MAX_MB} MB")
        data = path.read_bytes()
        if format_of(data) > newest:
            raise UserError("This handout was made by a newer grader. Upgrade yours.")
        return decode(data)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
        raise _damaged(path, one_line(str(error))) from error


def _damaged(path: Path, reason: str) -> UserError:
    return UserError(f"{path} cannot be read ({reason}). Fetch the handout again.")
