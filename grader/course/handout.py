"""A handout: public keys in a student's folder. It is data, and only its drivers run, in the sandbox."""

import os
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

from grader.course.course import Syllabus, named_course, open_course
from grader.course.schema import CourseFile, Id
from grader.model.errors import UserError
from grader.model.exercise import Exercise
from grader.model.key import KEY_FORMAT, Key

FOLDER = ".grader"
INDEX = "handout.json"

T = TypeVar("T")


class Index(msgspec.Struct, frozen=True):
    format: Literal[1]
    course: CourseFile
    exercises: tuple[Id, ...]  # the key of each is keys/<id>.json


class Handout(Syllabus):
    def __init__(self, folder: Path):
        self.folder = folder
        index = _read(folder / FOLDER / INDEX, Index)
        self.spec, self.ids = index.course, index.exercises

    def exercise(self, exercise_id: str) -> Exercise:
        return self.key(exercise_id).exercise

    def key(self, exercise_id: str) -> Key:
        key = _read(self.folder / FOLDER / "keys" / f"{exercise_id}.json", Key)
        if key.format > KEY_FORMAT:
            raise UserError("This handout was made by a newer grader. Upgrade yours.")
        return key


def open_for_practice(option: str | os.PathLike[str] | None = None) -> Syllabus:
    """The named course, else the handout in the working folder, else the bundled course."""
    if named_course(option) is None and (Path.cwd() / FOLDER / INDEX).is_file():
        return Handout(Path.cwd())
    return open_course(option)


def _read(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(path.read_bytes(), type=shape)
    except (OSError, msgspec.DecodeError) as error:
        raise UserError(f"{path} cannot be read ({error}). Fetch the handout again.") from error
