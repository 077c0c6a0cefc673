"""A course: its assignments, and its exercises, each read when it is first wanted."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from grader.course.recipe import Recipe, read_recipe
from grader.course.schema import Assignment, CourseFile, Id, Wording
from grader.course.yaml_file import fault, read_yaml, suggestion
from grader.model.errors import UserError
from grader.model.exercise import Exercise
from grader.model.key import Mistake
from grader.sandbox.interpreter import DEFAULT_IMPORTS

_PACKAGE = Path(__file__).resolve().parent.parent
# Inside the package when installed from a wheel, and beside it in a checkout.
BUNDLED = (_PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent) / "exercises"


class Syllabus(ABC):
    """What a course and a handout of it have in common."""

    spec: CourseFile
    ids: tuple[str, ...]  # in teaching order

    @abstractmethod
    def exercise(self, exercise_id: str) -> Exercise: ...

    @property
    def imports(self) -> tuple[str, ...]:
        # Allowing a package lets the sandbox read it, and ours holds the solutions.
        return (*DEFAULT_IMPORTS, *(n for n in self.spec.imports if n not in (*DEFAULT_IMPORTS, "grader")))

    def assignment(self, assignment_id: str) -> Assignment:
        known = {each.id: each for each in self.spec.assignments}
        if (found := known.get(_as_id(assignment_id))) is None:
            raise UserError(f"There is no assignment `{assignment_id}`. Choose from: {', '.join(known)}.")
        return found

    def select(self, exercise_ids: Sequence[str] = (), assignment: str | None = None) -> list[str]:
        """The exercises named by -e and --assignment, in teaching order. Empty if neither was given."""
        wanted = {_as_id(name) for name in exercise_ids}
        for name in sorted(wanted - set(self.ids)):
            raise UserError(f"There is no exercise `{name}`.{suggestion(name, self.ids)} See `grader list`.")
        wanted.update(self.assignment(assignment).exercises if assignment else ())
        return [each for each in self.ids if each in wanted]


class Course(Syllabus):
    def __init__(self, folder: Path):
        self.folder = (folder.parent if folder.name == "course.yaml" else folder).resolve()
        if not (self.folder / "course.yaml").is_file():
            raise UserError(f"{folder} is not a course: it holds no course.yaml.")
        self.spec = read_yaml(self.folder / "course.yaml", CourseFile)
        own = _exercise_folders(self.folder)
        self._folders = _exercise_folders(BUNDLED) | own
        self._recipes: dict[str, Recipe] = {}
        assigned = [each for assignment in self.spec.assignments for each in assignment.exercises]
        self.ids = tuple(dict.fromkeys([*assigned, *own]))
        self._validate()

    def exercise(self, exercise_id: str) -> Exercise:
        return self.recipe(exercise_id).exercise

    def recipe(self, exercise_id: str) -> Recipe:
        if exercise_id not in self._recipes:
            self._recipes[exercise_id] = read_recipe(self._folders[exercise_id], self.imports, self.catalogue)
        return self._recipes[exercise_id]

    @cached_property
    def catalogue(self) -> dict[str, Mistake]:
        """The shared mistake ids, and the course's own."""
        files = dict.fromkeys(folder / "mistakes.yaml" for folder in (BUNDLED, self.folder))
        entries = (read_yaml(file, dict[Id, Wording]).items() for file in files if file.exists())
        return {name: Mistake(name, words.advice, words.says) for each in entries for name, words in each}

    def _validate(self) -> None:
        file, seen = self.folder / "course.yaml", set()
        for i, assignment in enumerate(self.spec.assignments):
            if assignment.id in seen:
                raise fault(file, ["assignments", i, "id"], f"two assignments are called `{assignment.id}`")
            seen.add(assignment.id)
            for j, name in enumerate(assignment.exercises):
                if name not in self._folders:
                    reason = f"no folder `{name}` holds an exercise.yaml.{suggestion(name, self._folders)}"
                    raise fault(file, ["assignments", i, "exercises", j], reason)


def named_course(option: str | os.PathLike[str] | None) -> Path | None:
    """The course that the user named. One that merely lies nearby is never loaded."""
    name = option or os.environ.get("GRADER_COURSE")
    return Path(name) if name else None


def open_course(option: str | os.PathLike[str] | None = None) -> Course:
    return Course(named_course(option) or BUNDLED)


def _exercise_folders(course: Path) -> dict[str, Path]:
    folders = {file.parent.name: file.parent for file in sorted(course.glob("*/exercise.yaml"))}
    for name, folder in folders.items():
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
            raise UserError(f"{folder}: an exercise's folder is named in lower-case words joined by hyphens.")
    return folders


def _as_id(name: str) -> str:
    return name.strip().lower().removesuffix(".py").replace("_", "-")
