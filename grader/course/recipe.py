"""An exercise as its author wrote it, solution and all."""

import ast
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from grader.course.assignment import AssignmentFolder
from grader.course.schema import Edit, ExerciseFile, Rewrite
from grader.course.yaml_file import Field, field_error, read_text
from grader.model.errors import UserError
from grader.model.exercise import Exercise, file_name
from grader.model.key import Mistake
from grader.model.source import Part, Source
from grader.sandbox.inside.parsing import parse
from grader.sandbox.inside.selection import DEFINITIONS, select
from grader.sandbox.packages import added
from grader.submission.files import Refused, files_at
from grader.submission.imports import imported_names
from grader.submission.reading import read_source

if TYPE_CHECKING:
    from grader.course.variants import Maker


@dataclass(frozen=True)
class Recipe:
    folder: Path  # holds its prompt.md, cases.py and driver.py. In an assignment it need not exist
    spec: ExerciseFile
    exercise: Exercise
    source: Source  # the solution, as a student with full marks would hand it in
    cases: str | None  # the source of cases.py
    catalogue: dict[str, Mistake]
    assignment: AssignmentFolder | None = None
    starters: Mapping[str, str] = field(default_factory=dict)  # of every exercise that students can get, by id
    maker: "Maker | None" = None  # if this is one of an exercise's variants

    @property
    def yaml_file(self) -> Path:
        return self.assignment.file if self.assignment else self.folder / "exercise.yaml"

    @property
    def solution_file(self) -> Path:
        if self.assignment:
            return self.assignment.solution_folder / self.exercise.file
        return self.folder / self.spec.solution

    def error(self, field: Field, reason: str) -> UserError:
        """An error about one field of this exercise, with its file and line."""
        reason = f"variant {self.exercise.variant}: {reason}" if self.maker else reason
        return field_error(
            self.yaml_file, ["exercises", self.exercise.id, *field] if self.assignment else field, reason
        )

    @cached_property
    def solution(self) -> str:
        """The whole file, as a script."""
        return as_script(self.source)

    @cached_property
    def statements(self) -> list[ast.stmt]:
        try:
            return ast.parse(self.solution).body
        except SyntaxError as error:
            field, reason = "file" if self.assignment else "solution", f"line {error.lineno} of it does not parse"
            raise self.error([field], f"{reason}: {error.msg}") from error

    @cached_property
    def answer(self) -> str:
        """The text that edits apply to: the solution, less the definitions that belong to other exercises.

        In an assignment they stay, since its other files may import them.
        """
        kept, lines = select(self.statements, self.exercise.answer).needed, self.solution.splitlines(keepends=True)
        for i, statement in reversed(list(enumerate(self.statements))):
            if i not in kept and isinstance(statement, DEFINITIONS) and not self.assignment:
                first = min(node.lineno for node in [statement, *statement.decorator_list])
                last = statement.end_lineno or first
                while last < len(lines) and not lines[last].strip():
                    last += 1
                del lines[first - 1 : last]
        return "".join(lines)

    def with_text(self, text: str) -> Source:
        """The solution's files, with this script in place of the answer's."""
        return structs.replace(self.source, parts=(Part(text),))

    def is_held_by(self, text: str) -> bool:
        """Whether this script gives the answer away."""
        others = self.assignment.answers_beside(self.exercise.id) if self.assignment else ()
        return holds_answer(text, self.solution, self.exercise.answer, others)

    def siblings(self) -> list["Recipe"]:
        """The exercises of its assignment, itself included, in order."""
        if not (home := self.assignment):
            return [self]
        return [assigned_recipe(home, each, self.exercise.imports, self.catalogue) for each in home.spec.exercises]

    def mistakes(self) -> list[str]:
        """The source of each known mistake."""
        return [self.rewritten(each, ["mistakes", i]) for i, each in enumerate(self.spec.mistakes)]

    def also_right(self) -> list[str]:
        return [self.rewritten(each, ["also_right", i]) for i, each in enumerate(self.spec.also_right)]

    def rewritten(self, rewrite: Rewrite, field: Field) -> str:
        if rewrite.file and not (self.yaml_file.parent / rewrite.file).is_file():
            raise self.error([*field, "file"], f"there is no file {self.yaml_file.parent / rewrite.file}")
        text = read_text(self.yaml_file.parent / rewrite.file) if rewrite.file else self.answer
        first = [Edit(replace=rewrite.replace, with_=rewrite.with_ or "")] if rewrite.replace else []
        for edit in [*first, *rewrite.edits]:
            text = self.edited(text, edit, field)
        return text

    def edited(self, text: str, edit: Edit, field: Field, prefix: str = "") -> str:
        """Applies one edit, which must match once.

        In a shared file, once within this exercise's definitions is enough.
        """
        if (count := text.count(edit.replace)) == 1:
            return text.replace(edit.replace, edit.with_)
        own = definitions(text, self.exercise.answer).values() if self.assignment else ()
        if sum(each.count(edit.replace) for each in own) != 1:
            raise self.error(field, f"{prefix}{edit.replace!r} must match the answer once, and matches {count} times")
        holder = next(each for each in own if edit.replace in each)
        return text.replace(holder, holder.replace(edit.replace, edit.with_))


def as_script(source: Source) -> str:
    """The source as one script. A notebook's cells are joined, without magics and cells that are not Python."""
    if source.parts[0].cell is None:
        return source.parts[0].text
    cells = [parse(part.text, source.file, is_cell=True) for part in source.parts]
    cells.sort(
        key=lambda cell: not (cell.unrun and cell.text)
    )  # `%%writefile` cells go first, so they override nothing
    return "\n\n\n".join(cell.text.strip("\n") for cell in cells) + "\n"


def definitions(text: str, names: tuple[str, ...]) -> dict[str, str]:
    """The text of these top-level functions and classes, in one of the course's own scripts."""
    parsed = parse(text, "the course", is_cell=False, is_shared=True)
    found = (each for each in parsed.body if isinstance(each, DEFINITIONS) and each.name in names)
    return {each.name: ast.get_source_segment(parsed.text, each) or "" for each in found}


def read_recipe(
    folder: Path, spec: ExerciseFile, imports: tuple[str, ...], catalogue: dict[str, Mistake], made: Mapping[str, str]
) -> Recipe:
    """Reads an exercise's folder. `made` holds a variant's files by name, which replace the folder's."""
    prompt, starter = (made[name] if name in made else read_text(folder / name) for name in ("prompt.md", "starter.py"))
    cases, driver = (made.get(name) or _optional(folder / name) for name in ("cases.py", "driver.py"))
    parts = (Part(made["solution.py"]),) if "solution.py" in made else _solution(folder, spec)
    source = Source(spec.file or file_name(folder.name), parts, shared=spec.file is not None)
    exercise = _exercise(folder, spec, source, imports, prompt, starter, driver, {})
    return Recipe(folder, spec, exercise, source, cases, catalogue)


def _solution(folder: Path, spec: ExerciseFile) -> tuple[Part, ...]:
    if not (path := folder / spec.solution).is_file():
        raise field_error(folder / "exercise.yaml", ["solution"], f"there is no file {path}")
    try:
        return read_source(files_at(path)[0]).parts if path.suffix == ".ipynb" else (Part(read_text(path)),)
    except Refused as refusal:
        raise field_error(folder / "exercise.yaml", ["solution"], str(refusal)) from refusal


def assigned_recipe(home: AssignmentFolder, name: str, imports: tuple[str, ...], words: dict[str, Mistake]) -> Recipe:
    spec, folder, source = home.spec.exercises[name], home.folder / name, home.solutions[name]
    spec = structs.replace(spec, title=spec.title or name)
    asked = " and ".join(f"`{each}`" for each in spec.names)
    prompt = _optional(folder / "prompt.md") or f"# {spec.title}\n\nWrite {asked} in `{spec.file}`.\n"
    starter = as_script(home.starters[name])
    if holds_answer(starter, as_script(source), spec.defined, home.answers_beside(name)):
        starter = ""  # the solution has no regions yet, and must not be shown as its own starter
    exercise = _exercise(folder, spec, source, imports, prompt, starter, _optional(folder / "driver.py"), home.provided)
    return Recipe(folder, spec, exercise, source, _optional(folder / "cases.py"), words, home)


def holds_answer(text: str, solution: str, answer: tuple[str, ...], others: Collection[str] = ()) -> bool:
    """Whether a script defines the answer and its helpers as the solution does, comments and layout apart.

    `others` are the answers to other exercises, which may well differ.
    """
    if not all(name in text for name in answer):
        return False
    theirs, ours = (parse(each, "the course", is_cell=False, is_shared=True).body for each in (text, solution))
    used = {each.name for i in select(ours, answer).needed if isinstance(each := ours[i], DEFINITIONS)} - {*others}
    found, wanted = (
        {each.name: ast.dump(each) for each in body if isinstance(each, DEFINITIONS) and each.name in used}
        for body in (theirs, ours)
    )
    if wanted.keys().isdisjoint(answer):
        return text == solution
    return all(found.get(name, None if name in answer else code) == code for name, code in wanted.items())


def _exercise(
    folder: Path,
    spec: ExerciseFile,
    source: Source,
    imports: tuple[str, ...],
    prompt: str,
    starter: str,
    driver: str | None,
    provided: dict[str, str],
) -> Exercise:
    code = [*(part.text for _, part in source.all_parts()), *provided.values(), driver or ""]
    used = imported_names("\n".join(code)) | {spec.framework.partition(".")[0]} if added(imports) else set()
    return Exercise(
        id=folder.name,
        title=spec.title,
        file=spec.file or file_name(folder.name),
        kind=spec.kind,
        answer=spec.defined,
        points=spec.points,
        prompt=prompt,
        starter=starter,
        hints=spec.hints,
        imports=imports,
        limits=spec.limits,
        driver=driver,
        path=spec.path,
        practice=spec.practice,
        provided=provided,
        packages=tuple(name for name in added(imports) if name in used),
    )


def _optional(path: Path) -> str | None:
    return read_text(path) if path.exists() else None
