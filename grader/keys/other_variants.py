"""Stores what the other variants' solutions return on one case, to recognise an answer to the wrong variant."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import structs

from grader.course.recipe import Recipe
from grader.course.variants import Maker
from grader.keys.case_builder import load_answer, running_the_course
from grader.kinds.trusted import Trusted
from grader.model.key import Case
from grader.model.variants import is_for_practice


def with_other_variants(recipe: Recipe, cases: Sequence[Case]) -> list[Case]:
    """Adds those results to the last case with the most outputs. Later cases tell variants apart best."""
    maker, own = recipe.maker, recipe.exercise.variant
    if not maker or is_for_practice(own):
        return list(cases)
    telling = (each for each in reversed(cases) if each.role == "graded" and each.stage)
    chosen = max(telling, key=lambda each: len(each.expected))
    with running_the_course(recipe):
        others = (number for number in range(1, maker.pool + 1) if number != own)
        results = {number: _solution(maker, number).run(chosen.call, chosen.measured) for number in others}
    outputs = {number: result.outputs for number, result in results.items() if not result.raised}
    return [structs.replace(each, other_variants=outputs) if each is chosen else each for each in cases]


@lru_cache(maxsize=1024)
def _solution(maker: Maker, number: int) -> Trusted:
    recipe = maker.recipe(number)
    return load_answer(recipe, recipe.answer, ["answer"])
