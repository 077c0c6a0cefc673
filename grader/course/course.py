"""A course: its assignments, and its exercises, each read when it is first wanted."""

import contextlib
import copy
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Self

from msgspec import structs

from grader.course.assignment import FILE, AssignmentFolder
from grader.course.notebooks import cell, new_notebook
from grader.course.recipe import Recipe, as_script, assigned_recipe, read_recipe
from grader.course.schema import Assignment, CourseFile, ExerciseFile, Id, Wording
from grader.course.solution_exposure import refuse_importable_solution, refuse_solution_in_starter
from grader.course.validation import questions_of, validate
from grader.course.variants import Maker, maker_of
from grader.course.yaml_file import field_error, read_text, read_yaml, suggestion
from grader.model.errors import UserError
from grader.model.exercise import ID_PATTERN, Exercise, Layout, as_id, file_name
from grader.model.key import Mistake
from grader.model.source import Answer
from grader.model.variants import MAX_NUMBER, MAX_POOL, named_by
from grader.sandbox.interpreter import DEFAULT_IMPORTS
from grader.submission.files import File, file_of

_PACKAGE = Path(__file__).resolve().parent.parent
# Inside the package when installed from a wheel, and beside it in a checkout.
BUNDLED = (_PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent) / "exercises"


class Syllabus(ABC):
    """What a course and a handout of it have in common."""

    spec: CourseFile
    ids: tuple[str, ...]  # in teaching order
    chosen_variants: Mapping[str, int] = {}  # by exercise. One that is not listed uses the first of its pool

    @abstractmethod
    def exercise(self, exercise_id: str) -> Exercise: ...

    @abstractmethod
    def pool(self, exercise_id: str) -> Sequence[int]:
        """The variants that a class is given. Empty if the exercise has none, and for a question."""

    def on_offer(self, exercise_id: str) -> Sequence[int]:
        """The variants that may be asked for by number."""
        return self.pool(exercise_id)

    def with_variants(self, numbers: Mapping[str, int]) -> Self:
        """A copy in which each of these exercises uses its variant of that number."""
        changed = copy.copy(self)
        changed.chosen_variants = {**self.chosen_variants, **numbers}
        return changed

    def choosing(self, number: int | None, exercise_ids: Sequence[str]) -> Self:
        """A copy that uses the variant from --variant, for those of these exercises that have variants."""
        if number is None:
            return self
        if not (offers := {each: offer for each in exercise_ids if (offer := self.on_offer(each))}):
            raise UserError("--variant is for exercises with variants, and there is none among these.")
        for each, offer in offers.items():
            if number not in offer:
                held = f"{offer[0]} to {offer[-1]}" if offer[1:] else f"only {offer[0]}"
                raise UserError(f"`{each}` has no variant {number} here: it has {held}.")
        return self.with_variants(dict.fromkeys(offers, number))

    def following(self, answers: Mapping[str, Answer], counts: bool = False) -> Self:
        """A copy that uses the variant named in each answer's first line, unless one was already chosen.

        If the mark `counts`, only a variant from the class's pool is accepted.
        """
        allowed = self.pool if counts else self.on_offer
        named = {each: named_by(answer, each) for each, answer in answers.items() if each not in self.chosen_variants}
        return self.with_variants({each: n for each, n in named.items() if n and n in allowed(each)})

    def layout(self, exercise_id: str) -> Layout:
        return Layout(file_name(exercise_id))

    def layouts(self, exercise_ids: Iterable[str]) -> dict[str, Layout]:
        return {each: self.layout(each) for each in exercise_ids}

    def starter(self, exercise_id: str) -> str:
        """The exercise's whole file as a script, with the starters of all that share it. Empty if there is none."""
        layout = self.layout(exercise_id)
        starters = [self.exercise(each).starter for each in self.ids if self.layout(each) == layout]
        return "\n\n".join(dict.fromkeys(starters)) if all(starters) else ""

    def starter_files(self, exercise_id: str) -> dict[str, File]:
        """What a student begins this exercise with, by path."""
        name, text = self.layout(exercise_id).file, self.starter(exercise_id)
        data = new_notebook({"answer": cell("code", text)}) if name.endswith(".ipynb") else text.encode()
        return {name: file_of(name, data)}

    def starter_tree(self, exercise_ids: Iterable[str]) -> dict[str, File]:
        """The starters of several exercises, in one folder."""
        tree: dict[str, File] = {}
        for name, file in (item for each in exercise_ids for item in self.starter_files(each).items()):
            if (other := tree.setdefault(name, file)) is not file and other.read(other.size) != file.read(file.size):
                raise UserError(f"Two assignments each have their own {name}. Choose one with --assignment.")
        return tree

    @property
    def private_folders(self) -> list[Path]:
        """The folders that hold solutions. They are skipped when searching for a student's work."""
        return []

    @property
    def imports(self) -> tuple[str, ...]:
        # Never `grader` itself: the sandbox can read an allowed package, and ours holds the solutions.
        return (*DEFAULT_IMPORTS, *(n for n in self.spec.imports if n not in (*DEFAULT_IMPORTS, "grader")))

    def assignment(self, assignment_id: str) -> Assignment:
        known = {each.id: each for each in self.spec.assignments}
        if (found := known.get(as_id(assignment_id))) is None:
            raise UserError(f"There is no assignment `{assignment_id}`. Choose from: {', '.join(known)}.")
        return found

    def select(self, exercise_ids: Sequence[str] = (), assignment: str | None = None) -> list[str]:
        """The exercises named by -e and --assignment, in teaching order. Empty if neither was given."""
        wanted = {as_id(name) for name in exercise_ids}
        if unknown := wanted - set(self.ids):
            name = min(unknown)
            raise UserError(f"There is no exercise `{name}`.{suggestion(name, self.ids)} See `grader list`.")
        wanted.update(self.assignment(assignment).exercises if assignment else ())
        return [each for each in self.ids if each in wanted]


class Course(Syllabus):
    def __init__(self, folder: Path):
        self.folder = (folder.parent if folder.name in ("course.yaml", FILE) else folder).resolve()
        if (self.folder / "course.yaml").is_file():
            spec = read_yaml(self.folder / "course.yaml", CourseFile)
            homes = {file.parent.name: AssignmentFolder(file.parent) for file in sorted(self.folder.glob(f"*/{FILE}"))}
        elif (self.folder / FILE).is_file():  # one assignment is a course too
            homes = {self.folder.name: (home := AssignmentFolder(self.folder))}
            spec = CourseFile(title=home.spec.title or self.folder.name)
        else:
            raise UserError(f"{folder} is not a course: it holds no course.yaml or {FILE}.")
        self._own = _exercise_folders(self.folder)
        self._homes = _homes_by_exercise(homes.values(), self._own)
        self._folders = _exercise_folders(BUNDLED) | self._own
        self._read: dict[str, Recipe | Maker] = {}
        homes = {_assignment_id(name): home for name, home in homes.items()}
        self.spec = self._completed(spec, homes)
        assigned = [each for assignment in self.spec.assignments for each in assignment.exercises]
        self.ids = tuple(dict.fromkeys([*assigned, *self._homes, *self._own]))
        self._validate()
        files = {name: home.file for name, home in homes.items()}
        files |= {each.id: self.folder / "course.yaml" for each in spec.assignments if each.questions}
        self.questions = questions_of(self.spec.assignments, self.ids, files)

    def parts(self, ids: Sequence[str] = (), assignment: str | None = None) -> list[str]:
        """Like `select`, but with the questions too, after the exercises."""
        asked = {as_id(name) for name in ids}
        asked.update(each.id for each in (self.assignment(assignment).questions if assignment else ()))
        exercises = self.select([name for name in ids if as_id(name) not in self.questions], assignment)
        return [*exercises, *(each for each in self.questions if each in asked)]

    @property
    def exam_exercises(self) -> set[str]:
        return {name for each in self.spec.assignments if each.is_exam for name in each.exercises}

    def title_of(self, part: str) -> str:
        return (self.questions.get(part) or self.exercise(part)).title

    def exercise(self, exercise_id: str) -> Exercise:
        return self.recipe(exercise_id).exercise

    def recipe(self, exercise_id: str, variant: int = 0) -> Recipe:
        """The exercise with its solution and cases. `variant` is ignored if it has none."""
        if isinstance(found := self._recipe_or_maker(exercise_id), Recipe):
            return found
        return self._checked(found.recipe(variant or self.chosen_variants.get(exercise_id, 1)))

    def pool(self, exercise_id: str) -> Sequence[int]:
        found = None if exercise_id in self.questions else self._recipe_or_maker(exercise_id)
        return range(1, found.pool + 1) if isinstance(found, Maker) else ()

    def levels(self, exercise_id: str) -> tuple[str, ...]:
        """The levels of difficulty at which the exercise makes practice problems."""
        found = self._recipe_or_maker(exercise_id)
        return found.variants.levels if isinstance(found, Maker) else ()

    def on_offer(self, exercise_id: str) -> Sequence[int]:
        """Includes numbers beyond the pool, since the student's own course may use a larger one."""
        last = MAX_NUMBER if self.levels(exercise_id) else MAX_POOL
        return range(1, last + 1) if self.pool(exercise_id) else ()

    def layout(self, exercise_id: str) -> Layout:
        if home := self._homes.get(exercise_id):
            return home.layouts[exercise_id]
        if (spec := self._own_specs.get(exercise_id)) and spec.file:
            return Layout(spec.file, named=True)
        return super().layout(exercise_id)

    def starter_files(self, exercise_id: str) -> dict[str, File]:
        if not (home := self._homes.get(exercise_id)):
            return super().starter_files(exercise_id)
        for each in home.spec.exercises:  # the tree is handed out whole
            refuse_solution_in_starter(self.recipe(each), home.starter_files)
        return home.starter_files

    @property
    def private_folders(self) -> list[Path]:
        return [self.folder, *(home.solution_folder for home in self._homes.values())]

    def _recipe_or_maker(self, exercise_id: str) -> Recipe | Maker:
        if exercise_id not in self._read:
            self._read[exercise_id] = self._read_exercise(exercise_id)
        return self._read[exercise_id]

    def _read_exercise(self, exercise_id: str) -> Recipe | Maker:
        if home := self._homes.get(exercise_id):
            return self._checked(assigned_recipe(home, exercise_id, self.imports, self.catalogue))
        folder, pool = self._folders[exercise_id], self.spec.pools.get(exercise_id)
        if (spec := read_yaml(folder / "exercise.yaml", ExerciseFile)).variants:
            return maker_of(folder, spec, pool, self.imports, self.catalogue)
        if pool:
            raise field_error(self.folder / "course.yaml", ["pools", exercise_id], "this exercise has no `variants`")
        return self._checked(read_recipe(folder, spec, self.imports, self.catalogue, {}))

    def _checked(self, recipe: Recipe) -> Recipe:
        validate(recipe)
        refuse_importable_solution(recipe)
        return replace(recipe, starters=self._starters)

    @cached_property
    def _own_specs(self) -> dict[str, ExerciseFile]:
        """The exercise.yaml of each of the course's own exercises. A broken one is skipped until it is used."""
        specs = {}
        for name, folder in self._own.items() if self.folder != BUNDLED else ():
            with contextlib.suppress(UserError):
                specs[name] = read_yaml(folder / "exercise.yaml", ExerciseFile)
        return specs

    @cached_property
    def _starters(self) -> dict[str, str]:
        """Every starter that a student could get, including the bundled course's. Unreadable ones are skipped."""
        starters = {}
        for name, folder in self._folders.items():
            with contextlib.suppress(UserError):
                starters[name] = read_text(folder / "starter.py")
        for name, home in self._homes.items():
            with contextlib.suppress(UserError):
                starters[name] = as_script(home.starters[name])
        return starters

    def _completed(self, spec: CourseFile, homes: dict[str, AssignmentFolder]) -> CourseFile:
        """The course.yaml, with the exercises and imports from its assignment.yaml files added."""
        listed = {each.id for each in spec.assignments}
        unlisted = [
            Assignment(id=name, title=home.spec.title or name) for name, home in homes.items() if name not in listed
        ]
        assignments = [
            structs.replace(
                each,
                exercises=each.exercises or tuple(homes[each.id].spec.exercises),
                questions=each.questions or homes[each.id].spec.questions,
            )
            if each.id in homes
            else each
            for each in (*spec.assignments, *unlisted)
        ]
        specs = [*self._own_specs.values(), *(e for home in homes.values() for e in home.spec.exercises.values())]
        imports = [*spec.imports, *(name for home in homes.values() for name in home.spec.imports)]
        imports += ["torch"] if any(each.framework == "torch" for each in specs) else []
        return structs.replace(spec, assignments=tuple(assignments), imports=tuple(dict.fromkeys(imports)))

    @cached_property
    def catalogue(self) -> dict[str, Mistake]:
        """The wording for each mistake id, from the bundled mistakes.yaml and the course's own."""
        files = dict.fromkeys(folder / "mistakes.yaml" for folder in (BUNDLED, self.folder))
        entries = (read_yaml(file, dict[Id, Wording]).items() for file in files if file.exists())
        return {name: Mistake(name, words.advice, words.says) for each in entries for name, words in each}

    def _validate(self) -> None:
        file, seen = self.folder / "course.yaml", set()
        for name in self.spec.pools:
            if name not in self.ids:
                raise field_error(
                    file, ["pools", name], f"the course has no such exercise.{suggestion(name, self.ids)}"
                )
        for i, assignment in enumerate(self.spec.assignments):
            if assignment.id in seen:
                raise field_error(file, ["assignments", i, "id"], f"two assignments are called `{assignment.id}`")
            seen.add(assignment.id)
            if not assignment.exercises and not assignment.questions:
                reason = f"list its `exercises`, or put an {FILE} in a folder called `{assignment.id}`"
                raise field_error(file, ["assignments", i], reason)
            for j, name in enumerate(assignment.exercises):
                if name not in (known := self._folders.keys() | self._homes.keys()):
                    reason = f"no folder `{name}` holds an exercise.yaml.{suggestion(name, known)}"
                    raise field_error(file, ["assignments", i, "exercises", j], reason)
        for i, exam in enumerate(self.spec.assignments):
            for other in (each for each in self.spec.assignments if exam.is_exam and each is not exam):
                if shared := [each for each in exam.exercises if self._beside(each) & set(other.exercises)]:
                    reason = f"`{other.id}` would give this exam away, since it has `{shared[0]}` or shares its {FILE}"
                    raise field_error(file, ["assignments", i], reason)

    def _beside(self, exercise_id: str) -> set[str]:
        """The exercises that are worked in the same folder of files, itself included."""
        return set(home.spec.exercises) if (home := self._homes.get(exercise_id)) else {exercise_id}


def named_course(option: str | os.PathLike[str] | None) -> Path | None:
    """The course from --course or $GRADER_COURSE. A course runs code, so one is never picked up from nearby."""
    name = option or os.environ.get("GRADER_COURSE")
    return Path(name) if name else None


def open_course(option: str | os.PathLike[str] | None = None) -> Course:
    return Course(named_course(option) or BUNDLED)


def _exercise_folders(course: Path) -> dict[str, Path]:
    folders = {file.parent.name: file.parent for file in sorted(course.glob("*/exercise.yaml"))}
    for name, folder in folders.items():
        if not re.fullmatch(ID_PATTERN, name):
            raise UserError(f"{folder}: an exercise's folder is named in lower-case words joined by hyphens.")
    return folders


def _homes_by_exercise(homes: Iterable[AssignmentFolder], own: dict[str, Path]) -> dict[str, AssignmentFolder]:
    found: dict[str, AssignmentFolder] = {}
    for name, home in ((name, each) for each in homes for name in each.spec.exercises):
        if name in found or name in own:
            other = found[name].file if name in found else own[name]
            raise home.error(["exercises", name], f"{other} has this id too. Marks are kept by id, so choose another")
        found[name] = home
    return found


def _assignment_id(folder: str) -> str:
    """A folder called `Homework 1` is the assignment homework-1."""
    return "-".join(re.findall(r"[a-z0-9]+", folder.lower()))[:60].strip("-") or "assignment"
