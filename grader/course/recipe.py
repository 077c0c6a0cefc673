"""An exercise as its author wrote it, solution and all."""

import ast
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from grader.course.schema import Edit, ExerciseFile, Variant
from grader.course.yaml_file import Field, fault, read_text, read_yaml, suggestion
from grader.model.errors import UserError
from grader.model.exercise import Exercise
from grader.model.key import Mistake
from grader.sandbox.inside.selection import DEFINITIONS, needed


@dataclass(frozen=True)
class Recipe:
    folder: Path
    spec: ExerciseFile
    exercise: Exercise
    solution: str  # the whole file
    cases: str | None  # the source of cases.py
    catalogue: dict[str, Mistake]

    def fault(self, field: Field, reason: str) -> UserError:
        return fault(self.folder / "exercise.yaml", field, reason)

    @cached_property
    def answer(self) -> str:
        """The solution without the definitions that belong to other exercises. Edits apply to this."""
        try:
            body = ast.parse(self.solution).body
        except SyntaxError as error:
            raise self.fault(["solution"], f"line {error.lineno} of it does not parse: {error.msg}") from error
        kept, lines = needed(body, self.exercise.answer), self.solution.splitlines(keepends=True)
        for i, statement in reversed(list(enumerate(body))):
            if i not in kept and isinstance(statement, DEFINITIONS):
                first = min(node.lineno for node in [statement, *statement.decorator_list])
                last = statement.end_lineno or first
                while last < len(lines) and not lines[last].strip():
                    last += 1
                del lines[first - 1 : last]
        return "".join(lines)

    def mistakes(self) -> list[str]:
        """The source of each known mistake."""
        return [self.variant(each, ["mistakes", i]) for i, each in enumerate(self.spec.mistakes)]

    def also_right(self) -> list[str]:
        return [self.variant(each, ["also_right", i]) for i, each in enumerate(self.spec.also_right)]

    def variant(self, variant: Variant, field: Field) -> str:
        source = _beside(self.folder, variant.file, [*field, "file"]) if variant.file else self.answer
        first = [Edit(replace=variant.replace, with_=variant.with_ or "")] if variant.replace else []
        for edit in [*first, *variant.edits]:
            if (count := source.count(edit.replace)) != 1:
                raise self.fault(field, f"{edit.replace!r} must match the answer once, and matches {count} times")
            source = source.replace(edit.replace, edit.with_)
        return source


def file_name(exercise_id: str) -> str:
    return exercise_id.replace("-", "_") + ".py"


def read_recipe(folder: Path, imports: tuple[str, ...], catalogue: dict[str, Mistake]) -> Recipe:
    spec = read_yaml(folder / "exercise.yaml", ExerciseFile)
    driver, cases = (read_text(p) if p.exists() else None for p in (folder / "driver.py", folder / "cases.py"))
    exercise = Exercise(
        id=folder.name,
        title=spec.title,
        file=file_name(folder.name),
        kind=spec.kind,
        answer=(spec.answer,) if isinstance(spec.answer, str) else spec.answer,
        points=spec.points,
        prompt=read_text(folder / "prompt.md"),
        starter=read_text(folder / "starter.py"),
        hints=spec.hints,
        imports=imports,
        limits=spec.limits,
        driver=driver,
        path=spec.path,
        practice=spec.practice,
    )
    recipe = Recipe(folder, spec, exercise, _beside(folder, spec.solution, ["solution"]), cases, catalogue)
    _validate(recipe)
    return recipe


def _beside(folder: Path, name: str, field: Field) -> str:
    if not (folder / name).is_file():
        raise fault(folder / "exercise.yaml", field, f"there is no file {folder / name}")
    return read_text(folder / name)


def _validate(recipe: Recipe) -> None:
    spec = recipe.spec
    if not sum(spec.points.values()):
        raise recipe.fault(["points"], "they add up to 0")
    if spec.kind != "engine" and not spec.inputs and recipe.cases is None:
        raise recipe.fault([], "give the shapes of the `inputs`, or draw them in a cases.py")
    if spec.kind == "backward" and not spec.forward and recipe.cases is None:
        raise recipe.fault([], "the field `forward` is missing")
    for name in (name for layer in spec.path for name in layer if name not in spec.points):
        raise recipe.fault(["path"], f"`{name}` is not in `points`.{suggestion(name, spec.points)}")
    for i, mistake in enumerate(spec.mistakes):
        if mistake.id not in recipe.catalogue:
            reason = f"`{mistake.id}` is not in mistakes.yaml.{suggestion(mistake.id, recipe.catalogue)}"
            raise recipe.fault(["mistakes", i, "id"], reason)
