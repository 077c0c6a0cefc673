"""`verify --mutate`: finds small changes to the solution that still get full marks.

Each shows a gap in the cases, unless the author lists it under `equivalent`.
"""

import ast
import contextlib
import io
import json
import sys
import time
import warnings
from collections.abc import Iterator
from types import FrameType

from msgspec import structs

from grader.authoring.mutations import Mutation, meaning, mutations
from grader.course.recipe import Recipe
from grader.course.solution_regions import solution_lines
from grader.grading import grade, is_explained
from grader.kinds.trusted import Trusted
from grader.model.errors import GraderFault, UserError
from grader.model.key import Key
from grader.sandbox.inside.parsing import part_of
from grader.sandbox.inside.selection import DEFINITIONS
from grader.sandbox.job import Sandbox


def survivors(recipe: Recipe, key: Key, sandbox: Sandbox) -> tuple[int, list[Mutation]]:
    """How many mutations were tried, and those that passed."""

    def passes(source: str) -> bool:
        report = grade(key, recipe.with_text(source), sandbox, locate=False)
        if report.status == "grader-fault":
            raise GraderFault(report.findings[0].error)
        if report.status != "passed" and not is_explained(report):
            raise recipe.error([], "a wrong answer loses marks, and is not told why")
        return report.status == "passed"

    tried = _mutations(recipe, key)
    started = time.monotonic()
    if not passes(recipe.answer):  # then every mutant would seem to be caught
        raise recipe.error(["solution"], "no mutation was tried, since the solution itself does not pass")
    # Many mutants loop for ever, and need not have a student's whole allowance.
    limits = key.exercise.limits
    limits = structs.replace(limits, cpu_seconds=min(limits.cpu_seconds, 1 + 3 * (time.monotonic() - started)))
    key = structs.replace(key, exercise=structs.replace(key.exercise, limits=limits))
    return len(tried), [each for each in tried if passes(each.mutant)]


def unexplained(recipe: Recipe, survived: list[Mutation]) -> Iterator[str]:
    """An error for each survivor that `equivalent` does not list, and for each entry there that matches none."""
    left = {meaning(each.mutant): each for each in survived}
    for i, entry in enumerate(recipe.spec.equivalent):
        try:
            if not left.pop(meaning(recipe.edited(recipe.answer, entry, ["equivalent", i], "stale: ")), None):
                reason = "stale: no mutation that passes makes this change. Remove the entry."
                yield str(recipe.error(["equivalent", i], reason))
        except UserError as error:
            yield str(error)
    solution = f"The solution of variant {recipe.exercise.variant}" if recipe.maker else recipe.solution_file.resolve()
    for mutation in left.values():
        before, after = (json.dumps(text, ensure_ascii=False) for text in mutation.as_edit())
        yield (
            f"{solution}, {_place_in_solution(recipe, mutation)}: "
            "this change still gets full marks. Add a case that fails it or, if it is right, list it in `equivalent`:\n"
            f'  - {{replace: {before}, with: {after}, because: ""}}'
        )


def _mutations(recipe: Recipe, key: Key) -> list[Mutation]:
    """The mutations to try. In an assignment, only the lines that the student writes for this exercise change."""
    spec, text = recipe.spec, recipe.answer
    graded = spec.names[1:] if spec.kind == "pair" else recipe.exercise.answer  # a forward returns its cache too
    found = mutations(text, graded, _functions_run(recipe, key), with_constants=not recipe.assignment)
    theirs = recipe.assignment.answers_beside(recipe.exercise.id) if recipe.assignment else set()
    # The drawn `parameters` replace those that a constructor makes.
    theirs |= {"__init__"} if spec.parameters else set()
    passed_over = (node for node in ast.walk(ast.parse(text)) if isinstance(node, DEFINITIONS) and node.name in theirs)
    outside = {line for node in passed_over for line in range(node.lineno, (node.end_lineno or 0) + 1)}
    written = solution_lines(text)
    return [each for each in found if each.line in (written or [each.line]) and each.line not in outside]


def _functions_run(recipe: Recipe, key: Key) -> set[int]:
    """The first line of each function that some case calls. The others belong to other exercises."""
    lines = set()

    def note(frame: FrameType, event: str, arg: object) -> None:
        if part_of(frame.f_code.co_filename) == 0 and frame.f_code.co_name != "<module>":
            lines.add(frame.f_code.co_firstlineno)

    previous = sys.gettrace()
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        sys.settrace(note)
        try:
            solution = Trusted(recipe.exercise, recipe.with_text(recipe.answer))
            for case in key.cases:
                solution.run(case.call)
        finally:
            sys.settrace(previous)
    return lines


def _place_in_solution(recipe: Recipe, mutation: Mutation) -> str:
    """The mutation's line in the solution's file, which also has lines that the graded answer leaves out."""
    places = [
        (f"cell {part.cell}, line {number}" if part.cell else f"line {number}", line)
        for part in recipe.source.parts
        for number, line in enumerate(part.text.split("\n"), 1)
    ]
    at = -1
    for wanted in filter(str.strip, recipe.answer.split("\n")[: mutation.line]):
        at = next((i for i in range(at + 1, len(places)) if places[i][1] == wanted), at)
    return places[at][0]
