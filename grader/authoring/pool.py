"""What `verify` asks of an exercise's variants, beyond the proof of each."""

from collections.abc import Iterator

from grader.course.course import Course
from grader.course.recipe import Recipe
from grader.grading import grade
from grader.model.key import Key
from grader.model.variants import practice_numbers
from grader.sandbox.job import Sandbox
from grader.values.outputs import agrees


def variants_to_prove(course: Course, exercise_id: str) -> list[int]:
    """The whole pool, and the first practice problem of each other level. Just 0 for an exercise without variants."""
    if not (maker := course.recipe(exercise_id).maker):
        return [0]
    levels = maker.variants.levels
    practice = [practice_numbers(each, levels)[0] for each in levels if each != maker.variants.level]
    return [*course.pool(exercise_id), *practice]


def passed_by_others(recipe: Recipe, key: Key, sandbox: Sandbox) -> Iterator[str]:
    """The key has every other solution's results on one case. Only those that are right there need grading."""
    for case in key.cases:
        for number, outputs in case.other_variants.items():
            assert recipe.maker
            is_right = all(agrees(outputs.get(name), each) for name, each in case.expected.items())
            if is_right and grade(key, recipe.maker.recipe(number).source, sandbox, locate=False).status == "passed":
                yield str(recipe.fault(["variants"], f"the solution of variant {number} gets full marks here too"))
