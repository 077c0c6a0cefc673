"""From an exercise's recipe to its cases, redrawing each until it is fair."""

import contextlib
import hashlib
import io
import traceback
import warnings
from collections.abc import Iterator, Sequence
from functools import cache
from types import ModuleType
from typing import Any

import msgspec
import numpy as np

from grader.course.recipe import Recipe
from grader.course.yaml_file import Field
from grader.keys import alternatives
from grader.keys.landmarks import with_landmarks
from grader.kinds import oracle
from grader.kinds.draws import Draw, Drawer
from grader.kinds.registry import KINDS
from grader.kinds.trusted import Trusted, module_from
from grader.model.errors import UserError
from grader.model.key import Case, Stage
from grader.sandbox.inside.selection import DEFINITIONS
from grader.values import trees

ATTEMPTS = 30
FLOAT32_ATTEMPTS = 6  # after these, a draw need only suit float64: some exercises never suit float32


def build_cases(recipe: Recipe, seed: str | None, public: Sequence[Case] = ()) -> list[Case]:
    """The public cases, or with a seed the fresh ones. A fresh case never repeats a `public` one."""
    known = {_identity(case) for case in public}
    with running_the_course(recipe):
        # Where there are few inputs to choose from, a seed may happen to draw only the public ones.
        for turn in range(ATTEMPTS if seed else 1):
            builder = _Builder(recipe, f"{seed}/{turn}" if turn else seed)
            cases = [case for case in builder.graded() if _identity(case) not in known]
            if not (unearned := _without_evidence(recipe, cases)):
                return list(builder.with_extras(cases))
        same = "its cases are the same for every seed: draw them from `draw.rng`, or set `practice: true`"
        raise builder.given_up or recipe.error(
            ["points", unearned[0]], same if seed else "no case counts towards this check"
        )


class _Builder:
    def __init__(self, recipe: Recipe, seed: str | None):
        self.recipe, self.fresh, self.kind = recipe, seed is not None, KINDS[recipe.spec.kind]
        self.entropy = int.from_bytes(hashlib.sha256(f"{recipe.exercise.id}/{seed}".encode()).digest())
        self.solution = load_answer(recipe, recipe.answer, ["answer"], _also_used(recipe))
        self.mistakes = [load_answer(recipe, text, ["mistakes", i]) for i, text in enumerate(recipe.mistakes())]
        self.module = _whole_solution(recipe, self.solution)
        self.author = module_from(recipe.cases, str(recipe.folder / "cases.py")) if recipe.cases else None
        self.draws = cache(self._draws)
        self.given_up: UserError | None = None  # why the last size that was dropped has no fair draw

    def graded(self) -> list[Case]:
        cases = [case for position in _after_their_needs(self.draws(0)) for case in self._fair(position)]
        # Run the forward passes first, since cases get less time once a backward pass has hung.
        cases.sort(key=lambda case: not all(each.marked for each in case.expected.values()))
        cases = [alternatives.with_alternatives(case, self.solution, self.mistakes) for case in cases]
        if self.fresh:
            return [msgspec.structs.replace(case, fresh=True) for case in cases]
        return with_landmarks(cases, [self.solution, *self._also_right()])

    def _also_right(self) -> Iterator[Trusted]:
        for i, rewrite in enumerate(self.recipe.spec.also_right):
            with contextlib.suppress(UserError):  # a broken one is for `verify` to report, and stops no grading
                yield load_answer(self.recipe, self.recipe.rewritten(rewrite, ["also_right", i]), ["also_right", i])

    def with_extras(self, cases: list[Case]) -> Iterator[Case]:
        rng = self._drawer("extras").rng
        slopes = [case for case in cases if any(e.wrt for e in case.expected.values()) and case.stage]
        twinned = set(map(id, self.kind.twinned(slopes) if self.fresh else ()))
        nudged: dict[Stage | None, Case] = {}
        for case in filter(self.kind.can_nudge, () if self.fresh else slopes):
            nudged.setdefault(case.stage, case)
        for case in cases:
            yield case
            if id(case) in twinned:
                yield alternatives.twin(case, self.solution, rng)
            elif nudged.get(case.stage) is case:
                yield alternatives.nudged(case, rng)
                yield from alternatives.extremes(case) if case.call.program else ()

    def _fair(self, position: int) -> list[Case]:
        for attempt in range(ATTEMPTS):
            draw, drawer = self.draws(attempt)[position], self._drawer(f"{attempt}/{position}")
            try:
                cases = self.kind.cases(self.recipe, draw, drawer, self.solution, self.fresh)
                for case in cases:
                    oracle.require_margin(case, self.solution)
            except oracle.Redraw as error:
                reason = error
                continue
            in_steps = [case for case in cases if case.call.steps and attempt < FLOAT32_ATTEMPTS]
            if all(oracle.suits_float32(case, self.solution) for case in in_steps):
                return cases
        label = ", ".join(filter(None, [draw.label, draw.size and draw.size.label])) or f"number {position + 1}"
        settings = {name: x for name, (_, x) in trees.leaves(draw.inputs).items() if isinstance(x, int | str)}
        label += "".join(f", {name} = {x}" for name, x in (draw.size.sizes | settings if draw.size else {}).items())
        unfair = self.recipe.error([], f"no fair draw in {ATTEMPTS} tries for the case ({label}): {reason}")
        if isinstance(reason, oracle.SolutionFails) or not (draw.thin or draw.droppable):
            raise unfair
        self.given_up = self.given_up if draw.thin else unfair  # such as a softmax over one class
        return []

    def _draws(self, attempt: int) -> list[Draw]:
        drawer = self._drawer(f"draws/{attempt}", attempt)
        found: Any = self.author.cases(drawer) if self.author else self.kind.draws(self.recipe, drawer, self.fresh)
        try:
            draws = msgspec.convert(list(found), list[Draw])
        except msgspec.ValidationError as error:
            raise UserError(f"{self.recipe.folder / 'cases.py'}: a case is malformed: {error}") from error
        if attempt and len(draws) != len(self.draws(0)):
            raise UserError(f"{self.recipe.folder / 'cases.py'}: must yield equally many cases each time")
        return draws

    def _drawer(self, purpose: str, attempt: int = 0) -> Drawer:
        return Drawer(np.random.default_rng([self.entropy, *purpose.encode()]), self.module, attempt)


def _identity(case: Case) -> bytes:
    return msgspec.json.encode(msgspec.structs.replace(case.call, trace=False))


def _after_their_needs(draws: list[Draw]) -> list[int]:
    """The order in which to run the draws: each after the stages that it needs.

    If `*` hangs, it then hangs on a test of `*`, and the cases that need it can be skipped.
    """
    ends = {draw.stage: i + 0.5 for i, draw in enumerate(draws)}
    return sorted(range(len(draws)), key=lambda i: max([i, *(ends.get(stage, 0) for stage in draws[i].needs)]))


def _also_used(recipe: Recipe) -> list[str]:
    """In an assignment, `forward`, `loss` and cases.py may use any of the file's definitions."""
    return [each.name for each in recipe.statements if isinstance(each, DEFINITIONS) and recipe.assignment]


def _whole_solution(recipe: Recipe, solution: Trusted) -> ModuleType:
    if recipe.assignment:
        return solution.submission.module
    return module_from(recipe.solution, str(recipe.solution_file))


def load_answer(recipe: Recipe, text: str, field: Field, also: Sequence[str] = ()) -> Trusted:
    try:
        loaded = Trusted(recipe.exercise, recipe.with_text(text), also)
        loaded.submission.require(recipe.exercise.answer)
    except Exception as error:
        raise recipe.error(field, f"it does not load: {type(error).__name__}: {error}") from error
    return loaded


def _without_evidence(recipe: Recipe, cases: list[Case]) -> list[str]:
    """The checks that none of these cases could earn."""
    points = recipe.spec.points
    if unlisted := {name for case in cases for name in case.checks} - points.keys():
        raise recipe.error(["points"], f"a case counts towards `{min(unlisted)}`, which is not listed here")
    earned = {name for case in cases if case.stage for name in case.checks}
    return [name for name in points if name not in earned]


@contextlib.contextmanager
def running_the_course(recipe: Recipe) -> Iterator[None]:
    """Silences the author's code, and turns its exceptions into errors that give the file and line."""
    try:
        with (
            np.errstate(all="ignore"),
            warnings.catch_warnings(action="ignore"),
            contextlib.redirect_stdout(io.StringIO()),
        ):
            yield
    except UserError:
        raise
    except Exception as error:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith(str(recipe.folder))]
        reason = f"building the cases raised {type(error).__name__}: {error}"
        raise (
            UserError(f"{frames[-1].filename}, line {frames[-1].lineno}: {reason}")
            if frames
            else recipe.error([], reason)
        ) from error
