"""The mutations that still get full marks: each is a hole in the cases, or is recorded as equivalent."""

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
from grader.grading import grade
from grader.kinds.trusted import Trusted
from grader.model.errors import GraderFault
from grader.model.key import Key
from grader.model.source import Part, Source
from grader.sandbox.inside.parsing import part_of
from grader.sandbox.job import Sandbox


def survivors(recipe: Recipe, key: Key, sandbox: Sandbox) -> tuple[int, list[Mutation]]:
    """How many mutations were tried, and those that passed."""

    def passes(source: str) -> bool:
        report = grade(key, Source(recipe.exercise.file, (Part(source),)), sandbox)
        if report.status == "grader-fault":
            raise GraderFault(report.findings[0].error)
        return report.status == "passed"

    tried = mutations(recipe.answer, recipe.exercise.answer, _functions_run(recipe, key))
    started = time.monotonic()
    if not passes(recipe.answer):  # then every mutant would seem to be caught
        raise recipe.fault(["solution"], "no mutation was tried, since the solution itself does not pass")
    # Many mutants loop for ever, and need not have a student's whole allowance.
    limits = key.exercise.limits
    limits = structs.replace(limits, cpu_seconds=min(limits.cpu_seconds, 1 + 3 * (time.monotonic() - started)))
    key = structs.replace(key, exercise=structs.replace(key.exercise, limits=limits))
    return len(tried), [each for each in tried if passes(each.mutant)]


def unexplained(recipe: Recipe, survived: list[Mutation]) -> Iterator[str]:
    """The survivors that `equivalent` does not list, and the entries there that are no survivor."""
    left = {meaning(each.mutant): each for each in survived}
    for i, entry in enumerate(recipe.spec.equivalent):
        if (count := recipe.answer.count(entry.replace)) != 1:
            reason = f"stale: {entry.replace!r} must match the answer once, and matches {count} times"
        elif not left.pop(meaning(recipe.answer.replace(entry.replace, entry.with_)), None):
            reason = "stale: no mutation that passes makes this change. Remove the entry."
        else:
            continue
        yield str(recipe.fault(["equivalent", i], reason))
    for mutation in left.values():
        before, after = (json.dumps(text, ensure_ascii=False) for text in mutation.as_edit())
        yield (
            f"{(recipe.folder / recipe.spec.solution).resolve()}, line {_line_in_solution(recipe, mutation)}: "
            "this change still gets full marks. Add a case that fails it or, if it is right, list it in `equivalent`:\n"
            f'  - {{replace: {before}, with: {after}, because: ""}}'
        )


def _functions_run(recipe: Recipe, key: Key) -> set[int]:
    """The first line of each function that some case calls. The others belong to other exercises."""
    lines = set()

    def note(frame: FrameType, event: str, arg: object) -> None:
        if part_of(frame.f_code.co_filename) is not None and frame.f_code.co_name != "<module>":
            lines.add(frame.f_code.co_firstlineno)

    previous = sys.gettrace()
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        sys.settrace(note)
        try:
            solution = Trusted(recipe.exercise, recipe.answer)
            for case in key.cases:
                solution.run(case.request)
        finally:
            sys.settrace(previous)
    return lines


def _line_in_solution(recipe: Recipe, mutation: Mutation) -> int:
    """The answer is the solution with some definitions left out, so its lines come in the same order."""
    numbered, number = enumerate(recipe.solution.split("\n"), 1), 0
    for wanted in recipe.answer.split("\n")[: recipe.answer.count("\n", 0, mutation.start) + 1]:
        number = next((n for n, line in numbered if line == wanted), number)
    return number
