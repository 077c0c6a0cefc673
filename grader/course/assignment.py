"""An assignment.yaml, and the folder of solutions that it describes."""

import os
from functools import cached_property
from pathlib import Path, PurePosixPath

from grader.course.notebooks import saved
from grader.course.schema import AssignedExercise, AssignmentFile
from grader.course.solution_regions import notebook_without_solution, without_solution
from grader.course.yaml_file import Field, converted, field_error, load_yaml, suggestion
from grader.model.errors import UserError
from grader.model.exercise import Layout
from grader.model.source import Source
from grader.submission.answers import answers_in
from grader.submission.files import File, Refused, file_of, files_at
from grader.submission.imports import imported_names
from grader.submission.reading import read_source, text_of

FILE = "assignment.yaml"
CODE = (".py", ".ipynb")
_MARKED_TEXT = (".md", ".txt", ".tex", ".rst", ".pyx")  # besides code, where solution regions are looked for


class AssignmentFolder:
    def __init__(self, folder: Path):
        self.folder, self.file = folder, folder / FILE
        data = load_yaml(self.file)
        # One at a time, since an error about the whole would not say which exercise is at fault.
        exercises = data.get("exercises") if isinstance(data, dict) else None
        for name, fields in exercises.items() if isinstance(exercises, dict) else ():
            converted(self.file, fields, AssignedExercise, ["exercises", name])
        self.spec = converted(self.file, data, AssignmentFile)
        self.solution_folder = self._folder("solution", self.spec.solution)
        self.starter_folder = self._folder("starter", self.spec.starter) if self.spec.starter else None

    def __reduce__(self) -> tuple[type["AssignmentFolder"], tuple[Path]]:
        """For a worker process, which reads the files again."""
        return AssignmentFolder, (self.folder,)

    def error(self, field: Field, reason: str) -> UserError:
        return field_error(self.file, field, reason)

    @cached_property
    def solution_files(self) -> dict[str, File]:
        """The solution's files, without the YAML and other staff files that may share its folder."""
        staff = [self.file, self.folder / "course.yaml", self.folder / "mistakes.yaml", self.starter_folder]
        staff += [self.folder / each for each in self.spec.exercises if self._holds_extras(each)]
        rewrites = (v for spec in self.spec.exercises.values() for v in (*spec.mistakes, *spec.also_right))
        staff += [self.folder / each.file for each in rewrites if each.file]
        return self._files(self.solution_folder, [path for path in staff if path])

    @cached_property
    def provided_files(self) -> dict[str, File]:
        found: dict[str, File] = {}
        for i, given in enumerate(self.spec.provided):
            files = self.solution_files.items()
            if not (inside := {name: file for name, file in files if PurePosixPath(name).is_relative_to(given)}):
                reason = f"{self.solution_folder} holds no `{given}`.{suggestion(given, self.solution_files)}"
                raise self.error(["provided", i], reason)
            for name, spec in self.spec.exercises.items():
                if spec.file in inside:
                    reason = (
                        f"it holds the answer to `{name}`, so it cannot be handed out. List the other files one by one"
                    )
                    raise self.error(["provided", i], reason)
            found |= inside
        return found

    @cached_property
    def provided(self) -> dict[str, str]:
        """The provided scripts, which go into every job."""
        scripts = {name: file for name, file in self.provided_files.items() if name.endswith(".py")}
        try:
            return {name: read_source(file).parts[0].text for name, file in scripts.items()}
        except Refused as refusal:
            raise self.error(["provided"], str(refusal)) from refusal

    @cached_property
    def layouts(self) -> dict[str, Layout]:
        own = [name for name in self.solution_files if name.endswith(CODE) and name not in self.provided_files]
        provided = {name: tuple(sorted(imported_names(text))) for name, text in self.provided.items()}
        for name, spec in self.spec.exercises.items():
            if spec.file not in self.solution_files:
                reason = f"{self.solution_folder} holds no `{spec.file}`.{suggestion(spec.file, own)}"
                raise self.error(["exercises", name, "file"], reason)
        return {
            name: Layout(spec.file, True, tuple(each for each in own if each != spec.file), provided)
            for name, spec in self.spec.exercises.items()
        }

    @cached_property
    def solutions(self) -> dict[str, Source]:
        """Each exercise's solution, read as a student's work is."""
        return self._sources(self.solution_files, "solution")

    @cached_property
    def starter_files(self) -> dict[str, File]:
        """The files that students get: the `starter` folder, or the solution with its regions removed."""
        if self.starter_folder:
            return self._files(self.starter_folder, []) | self.provided_files
        files = self.solution_files.items()
        return {name: file if name in self.provided_files else self._stripped(file) for name, file in files}

    @cached_property
    def starters(self) -> dict[str, Source]:
        return self._sources(self.starter_files, "starter")

    def answers_beside(self, exercise_id: str) -> set[str]:
        """The functions and classes that belong to the assignment's other exercises.

        That includes a forward pass which this exercise also names, if it has an exercise of its own.
        """
        own = set(self.spec.exercises[exercise_id].defined)
        others = [set(each.defined) for each in self.spec.exercises.values()]
        theirs = {name for names in others for name in (names if names < own else names - own)}
        return theirs if own - theirs else theirs - own

    def handed_out_as_they_are(self) -> list[str]:
        """The solution's files with no marked region. Students get them whole, so the author should check them."""
        own = () if self.starter_folder else self.solution_files.keys() - self.provided_files.keys()
        return sorted(name for name in own if self.solution_files[name].size and not self._has_regions(name))

    def _has_regions(self, name: str) -> bool:
        solution, starter = self.solution_files[name], self.starter_files[name]
        return starter is not solution and read_source(starter).parts != read_source(solution).parts

    def _sources(self, files: dict[str, File], field: str) -> dict[str, Source]:
        sources = {}
        for name, answer in answers_in(list(files.values()), self.layouts).items():
            if not isinstance(answer, Source):
                raise self.error([field], answer.reason if answer else f"it holds no `{self.layouts[name].file}`")
            sources[name] = answer
        return sources

    def _stripped(self, file: File) -> File:
        if not file.name.endswith((*CODE, *_MARKED_TEXT)):
            return file
        try:
            text = text_of(file)
            if file.name.endswith(".ipynb"):
                return file_of(file.name, saved(notebook_without_solution(text)))
            stripped = without_solution(text)
        except (Refused, ValueError) as error:
            raise UserError(f"{self.solution_folder / file.name}: {error}") from error
        except (LookupError, TypeError, AttributeError) as error:
            raise UserError(f"{self.solution_folder / file.name}: not a notebook of format 4") from error
        return file if stripped == text else file_of(file.name, stripped.encode())

    def _holds_extras(self, exercise_id: str) -> bool:
        return any((self.folder / exercise_id / name).exists() for name in ("prompt.md", "cases.py", "driver.py"))

    def _folder(self, field: str, name: str) -> Path:
        if not (folder := Path(os.path.normpath(self.folder / name))).is_dir():
            raise self.error([field], f"there is no folder {folder}")
        return folder

    def _files(self, folder: Path, without: list[Path]) -> dict[str, File]:
        try:
            return {file.name: file for file in files_at(folder, without)}
        except Refused as refusal:
            raise UserError(f"{folder}: {refusal}") from refusal
