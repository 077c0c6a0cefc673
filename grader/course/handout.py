"""A handout: public keys in a student's folder. It is data, and only its drivers run, in the sandbox."""

import os
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from grader.course.course import Syllabus, named_course, open_course
from grader.course.recipe import file_name
from grader.course.schema import CourseFile, Id
from grader.model.errors import UserError
from grader.model.exercise import Exercise
from grader.model.key import KEY_FORMAT, Key
from grader.model.text import one_line

FOLDER = ".grader"
INDEX = "handout.json"
MAX_MB = 64  # for each file

T = TypeVar("T")


class Index(msgspec.Struct, frozen=True):
    format: Literal[1]
    course: CourseFile
    exercises: tuple[Id, ...]  # the key of each is keys/<id>.json
    written: dict[str, str] = {}  # each file's SHA-256 as handed out, which tells a starter from somebody's work


class _Versioned(msgspec.Struct):
    format: int


class Handout(Syllabus):
    def __init__(self, folder: Path):
        self.folder = folder
        index = read_index(folder)
        self.spec, self.ids = index.course, index.exercises

    def exercise(self, exercise_id: str) -> Exercise:
        return self.key(exercise_id).exercise

    def key(self, exercise_id: str) -> Key:
        path = self.folder / key_file(exercise_id)
        key = _read(path, Key, KEY_FORMAT)
        # Files are named after these two, and only the id in the index is known to be harmless.
        if (key.exercise.id, key.exercise.file) != (exercise_id, file_name(exercise_id)):
            raise _spoilt(path, "it is another exercise's key")
        return key


def key_file(exercise_id: str) -> str:
    return f"{FOLDER}/keys/{exercise_id}.json"


def read_index(folder: Path) -> Index:
    index = _read(folder / FOLDER / INDEX, Index, 1)
    assigned = {each for assignment in index.course.assignments for each in assignment.exercises}
    if not index.exercises or not assigned <= set(index.exercises):
        raise _spoilt(folder / FOLDER / INDEX, "its list of exercises is incomplete")
    return index


def open_for_practice(option: str | os.PathLike[str] | None = None) -> Syllabus:
    """The named course, else the handout in the working folder, else the bundled course."""
    if named_course(option) is None and (Path.cwd() / FOLDER / INDEX).is_file():
        return Handout(Path.cwd())
    return open_course(option)


def _read(path: Path, shape: type[T], newest: int) -> T:
    try:
        if not path.is_file() or path.stat().st_size > MAX_MB * 2**20:  # it may be a pipe, or a link to a device
            raise _spoilt(path, f"it is not a file of at most {MAX_MB} MB")
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).format > newest:
            raise UserError("This handout was made by a newer grader. Upgrade yours.")
        return msgspec.json.decode(data, type=shape)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
        raise _spoilt(path, one_line(str(error))) from error


def _spoilt(path: Path, reason: str) -> UserError:
    return UserError(f"{path} cannot be read ({reason}). Fetch the handout again.")
