"""Checks between the fields of an exercise or a question, beyond the type of each."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from grader.course.inputs import Table, merged, read_table
from grader.course.recipe import Recipe
from grader.course.schema import Assignment, Mode, Question, exercises_by_assignment
from grader.course.yaml_file import Field, suggestion
from grader.model.errors import UserError

_OBJECTS = ("layer", "network", "step", "operation", "torch")
# The fields that only some kinds have a use for.
_KINDS_WITH = {
    "init": _OBJECTS,
    "parameters": _OBJECTS,
    "methods": _OBJECTS,
    "steps": ("step",),
    "dropout": ("pair", "layer"),
    "loss": ("backward", "pair", "layer", "network"),
    "state": ("output", "backward", "pair", "layer", "network", "operation", "torch"),
}


def validate(recipe: Recipe) -> None:
    spec = recipe.spec
    if not sum(spec.points.values()):
        raise recipe.error(["points"], "they add up to 0")
    if recipe.assignment and spec.solution != "solution.py":
        raise recipe.error(["solution"], "in an assignment, the solution is the `file` in the assignment's `solution`")
    if recipe.assignment and spec.variants:
        raise recipe.error(["variants"], "an exercise with variants needs a folder of its own, with an exercise.yaml")
    for name, kinds in _KINDS_WITH.items():
        if getattr(spec, name) and spec.kind not in kinds:
            raise recipe.error(
                [name], f"the kind `{spec.kind}` has no use for it. It is for {', '.join(_KINDS_WITH[name])}"
            )
    if spec.kind == "pair" and len(spec.names) != 2:
        raise recipe.error(["answer"], "a pair is two functions: the forward, and then the backward")
    if spec.kind == "operation" and not spec.tensor:
        raise recipe.error([], "the field `tensor` is missing: the framework's class, such as minigrad.Tensor")
    if spec.kind != "engine" and not (spec.inputs or spec.parameters or spec.init) and recipe.cases is None:
        raise recipe.error([], "give the shapes of the `inputs`, or draw them in a cases.py")
    for mode in ("", *spec.modes):
        described(recipe, mode)
    judged = {*spec.points, *(name for mode in spec.modes.values() for name in mode.outputs)}
    for name in spec.state:
        if name not in judged:
            raise recipe.error(["state"], f"`{name}` is not in `points`.{suggestion(name, spec.points)}")
    for name in (name for layer in spec.path for name in layer):
        if name not in spec.points:
            raise recipe.error(["path"], f"`{name}` is not in `points`.{suggestion(name, spec.points)}")
    for i, mistake in enumerate(spec.mistakes):
        if mistake.id not in recipe.catalogue:
            reason = f"`{mistake.id}` is not in mistakes.yaml.{suggestion(mistake.id, recipe.catalogue)}"
            raise recipe.error(["mistakes", i, "id"], reason)


def described(recipe: Recipe, mode: str = "") -> dict[str, Table]:
    """The exercise's `init`, `parameters` and `inputs`, as this mode changes them."""
    changes = recipe.spec.modes.get(mode, Mode())

    def table(holder: object, at: Field, name: str) -> Table:
        return read_table(getattr(holder, name), [*at, name], recipe.error)

    return {
        name: merged(table(recipe.spec, [], name), table(changes, ["modes", mode], name))
        for name in ("init", "parameters", "inputs")
    }


def questions_of(
    assignments: Sequence[Assignment], exercises: Collection[str], files: Mapping[str, Path]
) -> dict[str, Question]:
    """Checks the course's questions, and returns them by id. `files` has each assignment's file, for errors."""
    found: dict[str, Question] = {}
    for assignment, own in exercises_by_assignment(assignments):
        for question in assignment.questions:
            place = f"{files[assignment.id]}, question `{question.id}`"
            if question.id in found or question.id in exercises:
                raise UserError(f"{place}: another question or an exercise has this id. Marks are kept by id.")
            if question.code and question.code not in own:
                raise UserError(
                    f"{place}: `{question.code}` is no exercise of {assignment.id}.{suggestion(question.code, own)}"
                )
            found[question.id] = question
    return found
