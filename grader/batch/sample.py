"""A sample class, made from the exercises' own solutions, mistakes and starters."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.course.course import Course
from grader.model.exercise import as_script_name

STUDENTS = 24
EXERCISES = 4


def sample_exercises(course: Course) -> list[str]:
    """An early and a later exercise on engines and on arrays, choosing those with the most known mistakes."""
    recipes = [recipe for recipe in map(course.recipe, course.ids) if not (recipe.spec.practice or recipe.maker)]
    chosen = set()
    for kind in ("engine", "backward"):
        alike = [recipe for recipe in recipes if recipe.spec.kind == kind]
        for few in (alike[:2], alike[2:5]):
            chosen |= {max(few, key=lambda recipe: len(recipe.spec.mistakes)).exercise.id} if few else set()
    return [each for each in course.ids if each in chosen] or list(course.ids[:EXERCISES])


def sample_class(
    course: Course, exercises: Sequence[str], size: int = STUDENTS
) -> Iterator[tuple[str, dict[str, str]]]:
    """Yields each sample student's name and answers. The class never varies, and its first student is all right."""
    recipes = [course.recipe(each) for each in exercises]
    choices = [([recipe.answer, *recipe.also_right()], recipe.mistakes()) for recipe in recipes]
    dice = random.Random(0)
    for number in range(1, size + 1):
        answers = {}
        for recipe, (right, wrong) in zip(recipes, choices, strict=True):
            luck = dice.random() if number > 1 else 0
            if luck < 0.5:
                answers[recipe.exercise.id] = dice.choice(right)
            elif luck < 0.9 and wrong:  # as in a real class, a few mistakes are far commoner than the rest
                answers[recipe.exercise.id] = dice.choices(wrong, [1 / rank for rank in range(1, len(wrong) + 1)])[0]
            elif luck < 0.96:
                answers[recipe.exercise.id] = recipe.exercise.starter
        yield f"sample-{number:0{len(str(size))}}", answers


def write_sample_class(folder: Path, course: Course, exercises: Sequence[str], size: int = STUDENTS) -> None:
    for name, answers in sample_class(course, exercises, size):
        (folder / name).mkdir(parents=True)
        files = {module.path: module.text for each in answers for module in course.recipe(each).source.modules}
        files |= {as_script_name(course.layout(each).file): source for each, source in answers.items()}
        for path, source in files.items():
            (file := folder / name / path).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"{source}\n# Handed in by {name}\n", encoding="utf-8")  # so that no two are the same
