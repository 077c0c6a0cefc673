"""From an exercise's recipe to its cases, redrawing each until it is fair."""

import contextlib
import hashlib
import io
import traceback
import warnings
from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
import numpy as np

from grader.course.recipe import Recipe
from grader.course.yaml_file import Field
from grader.kinds import engine, functions, lookalikes, oracle, scalar_programs
from grader.kinds.draws import Draw, Drawer, draws_from_shapes
from grader.kinds.judge import checks_of
from grader.kinds.trusted import Trusted, module_from
from grader.model.errors import UserError
from grader.model.key import Case
from grader.sandbox.inside import wire

ATTEMPTS = 30
FLOAT32_ATTEMPTS = 6  # after these, a draw need only suit float64: some exercises never suit float32
TWINS = 3


def build_cases(recipe: Recipe, seed: str | None, known: frozenset[str] = frozenset()) -> list[Case]:
    """The public cases, or with a seed the fresh ones. A fresh case never repeats a `known` request."""
    quietly = contextlib.redirect_stdout(io.StringIO())
    with (
        np.errstate(all="ignore"),
        warnings.catch_warnings(action="ignore"),
        quietly,
        _blaming_the_course(recipe),
    ):
        builder = _Builder(recipe, seed)
        cases = [case for case in builder.graded() if case.request not in known]
        _require_evidence(recipe, cases, fresh=seed is not None)
        return list(builder.with_extras(cases))


class _Builder:
    def __init__(self, recipe: Recipe, seed: str | None):
        self.recipe, self.fresh = recipe, seed is not None
        self.entropy = int.from_bytes(hashlib.sha256(f"{recipe.exercise.id}/{seed}".encode()).digest())
        self.solution = _load(recipe, recipe.answer, ["answer"])
        self.mistakes = [_load(recipe, source, ["mistakes", i]) for i, source in enumerate(recipe.mistakes())]
        self.module = module_from(recipe.solution, str(recipe.folder / recipe.spec.solution))
        self.author = module_from(recipe.cases, str(recipe.folder / "cases.py")) if recipe.cases else None
        self.draws = cache(self._draws)

    def graded(self) -> Iterator[Case]:
        for position in _after_their_needs(self.draws(0)):
            for case in self._fair(position):
                if self.fresh and case.program:  # nothing of a fresh case is drawn
                    request = {k: v for k, v in wire.decode(case.request).items() if k not in ("nodes", "trace")}
                    case = msgspec.structs.replace(case, request=wire.encode(request), lookalikes={})
                case = lookalikes.with_lookalikes(case, self.solution, self.mistakes)
                yield msgspec.structs.replace(case, fresh=self.fresh)

    def with_extras(self, cases: list[Case]) -> Iterator[Case]:
        rng = self._drawer("extras").rng
        slopes = [case for case in cases if any(e.wrt for e in case.expected.values()) and case.stage]
        twinned = {id(case) for case in slopes[-TWINS:] if self.fresh and not case.may}
        if self.fresh and slopes and slopes[0].program:
            twinned = {id(case) for case in slopes if case.stage == "backward/large"}
        nudged: dict[str, Case] = {}
        for case in slopes if not self.fresh else ():
            if case.stage.endswith("/local") if case.program else not all(e.wrt for e in case.expected.values()):
                nudged.setdefault(case.stage, case)
        for case in cases:
            yield case
            if id(case) in twinned:
                yield lookalikes.twin(case, self.solution, rng)
            elif nudged.get(case.stage) is case:
                yield lookalikes.nudged(case, rng)

    def _fair(self, position: int) -> list[Case]:
        build = engine.build if self.recipe.spec.kind == "engine" else functions.build
        for attempt in range(ATTEMPTS):
            draw = self.draws(attempt)[position]
            try:
                cases = build(self.recipe, draw, self._drawer(f"{attempt}/{position}"), self.solution)
                for case in cases:
                    oracle.require_comfort(case, self.solution)
            except oracle.Redraw as error:
                reason = error
                continue
            is_backward = self.recipe.spec.kind == "backward" and attempt < FLOAT32_ATTEMPTS
            if not is_backward or all(oracle.suits_float32(case, self.solution) for case in cases):
                return cases
        if draw.thin and "solution" not in str(reason):  # such as a softmax over one class
            return []
        label = draw.label or (draw.size.label if draw.size else f"number {position + 1}")
        raise self.recipe.fault([], f"no fair draw in {ATTEMPTS} tries for the case ({label}): {reason}")

    def _draws(self, attempt: int) -> list[Draw]:
        drawer = self._drawer(f"draws/{attempt}")
        found: Any
        if self.author:
            found = self.author.cases(drawer)
        elif self.recipe.spec.kind == "engine":
            found = scalar_programs.draws(self.recipe, drawer.rng, self.fresh)
        else:
            found = draws_from_shapes(self.recipe.spec, drawer)
        try:
            draws = msgspec.convert(list(found), list[Draw])
        except msgspec.ValidationError as error:
            raise UserError(f"{self.recipe.folder / 'cases.py'}: a case is malformed: {error}") from error
        if attempt and len(draws) != len(self.draws(0)):
            raise UserError(f"{self.recipe.folder / 'cases.py'}: must yield equally many cases each time")
        return draws

    def _drawer(self, purpose: str) -> Drawer:
        return Drawer(np.random.default_rng([self.entropy, *purpose.encode()]), self.module)


def _after_their_needs(draws: list[Draw]) -> list[int]:
    """The order to run them in. A run that hangs in `*` then does so on a case of `*`, and `+` keeps its points."""
    ends = {draw.stage: i + 0.5 for i, draw in enumerate(draws)}
    return sorted(range(len(draws)), key=lambda i: max([i, *(ends.get(stage, 0) for stage in draws[i].needs)]))


def _load(recipe: Recipe, source: str, field: Field) -> Trusted:
    try:
        return Trusted(recipe.exercise, source)
    except Exception as error:
        raise recipe.fault(field, f"it does not load: {type(error).__name__}: {error}") from error


def _require_evidence(recipe: Recipe, cases: list[Case], fresh: bool) -> None:
    points = recipe.spec.points
    for name in {name for case in cases for name in checks_of(case)} - points.keys():
        raise recipe.fault(["points"], f"a case counts towards `{name}`, which is not listed here")
    earned = {name for case in cases if case.stage for name in checks_of(case)}
    for name in (name for name in points if name not in earned):
        reason = "its cases are the same for every seed: draw them from `draw.rng`, or set `practice: true`"
        raise recipe.fault(["points", name], reason if fresh else "no case counts towards this check")


@contextlib.contextmanager
def _blaming_the_course(recipe: Recipe) -> Iterator[None]:
    """An exception from the author's own code gets its file and line."""
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith(str(recipe.folder))]
        at = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else recipe.folder
        raise UserError(f"{at}: building the cases raised {type(error).__name__}: {error}") from error
