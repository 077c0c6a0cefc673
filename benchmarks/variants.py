"""The generated exercises over many variants, and what variants cost a batch. Linux only.

python -m benchmarks.variants sound|planted|batch
"""

import os
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median

import click
import msgspec
from msgspec import structs

from benchmarks.scale import measure
from grader.course.course import BUNDLED, Course
from grader.course.dice import Dice
from grader.course.recipe import Recipe
from grader.course.variants import script_of
from grader.gradebook import submissions
from grader.gradebook.database import Gradebook
from grader.grading import grade
from grader.keys import key_of
from grader.lms.roster import read_roster
from grader.model.key import Key
from grader.model.report import ExerciseReport
from grader.model.variants import practice_numbers
from grader.sandbox.job import Sandbox
from grader.sandbox.tiers import open_sandbox
from grader.term import Term
from grader.values.outputs import agrees

LAYER, BUG, CHAIN = EXERCISES = ("your-own-layer", "your-own-bug", "your-own-chain-rule")


def course_with(folder: Path, pool: int) -> Course:
    names = ", ".join(EXERCISES)
    (folder / "course.yaml").write_text(
        f"title: Variants\nassignments: [{{id: all, title: All, exercises: [{names}]}}]\n"
        f"pools: {{{', '.join(f'{each}: {pool}' for each in EXERCISES)}}}\n"
    )
    return Course(folder)


@click.group()
def main() -> None:
    pass


@main.command()
@click.option("--variants", "pool", default=200)
@click.option("--practice", default=30, help="Problems at each level.")
def sound(pool: int, practice: int) -> None:
    """Every solution and starter in the sandbox, and every solution against every other variant."""
    with tempfile.TemporaryDirectory() as folder, closing(open_sandbox("auto")) as sandbox:
        course = course_with(Path(folder), pool)
        for exercise in EXERCISES:
            levels = course.levels(exercise)
            problems = [n for level in levels for n in practice_numbers(level, levels)[:practice]]
            for title, numbers in (("variants", course.pool(exercise)), ("practice problems", problems)):
                counts: Counter[str] = Counter()
                for number in numbers:
                    counts.update(_examined(course, course.recipe(exercise, number), sandbox))
                print(f"{exercise}, {len(numbers)} {title}: {dict(counts)}", flush=True)


def _examined(course: Course, recipe: Recipe, sandbox: Sandbox) -> dict[str, int]:
    """A key holds the other solutions' results on one case. One that is wrong there cannot pass, and is not run."""
    exercise, key = recipe.exercise, key_of(recipe, "a secret", keep=False)
    starter = grade(key, recipe.with_text(exercise.starter), sandbox, locate=False)
    found = {
        "solutions pass": grade(key, recipe.source, sandbox).status == "passed",
        "starters pass": starter.status == "passed",
        "starters score": bool(starter.score),
    }
    counts = Counter({name: int(is_so) for name, is_so in found.items()})
    for case in (each for each in key.cases if each.other_variants):
        for number, outputs in case.other_variants.items():
            right = [agrees(outputs.get(name), each) for name, each in case.expected.items()]
            counts.update({"pairs": 1, "pairs with any output right": any(right), "pairs pass": 0})
            if all(right):
                counts["pairs pass"] += (
                    grade(key, course.recipe(exercise.id, number).source, sandbox).status == "passed"
                )
        other = random.Random(exercise.variant).choice(list(case.other_variants))
        report = grade(key, course.recipe(exercise.id, other).source, sandbox)
        counts["copies recognised"] += f"variant {other}," in report.findings[0].message
    return counts


@main.command()
@click.option("--variants", "pool", default=200)
@click.option("--first", default=1, help="The first variant's number.")
@click.option("--misses", is_flag=True, help="List the answers that are not both located and named.")
def planted(pool: int, first: int, misses: bool) -> None:
    """One of the generator's slips in each variant, with nothing authored. Counts each answer's first finding."""
    course = Course(BUNDLED)
    with closing(open_sandbox("auto")) as sandbox:
        for exercise in (LAYER, BUG):
            counts: Counter[str] = Counter()
            for number in range(first, first + pool):
                recipe = course.recipe(exercise, number)
                text, line, kind = _with_a_slip(recipe)
                report = grade(_nothing_authored(recipe), recipe.with_text(text), sandbox)
                counts.update(_outcome(report, line, kind))
                for found in report.findings[:1] if misses else ():
                    if found.code != line or found.mistake not in _fair(kind):
                        print(f"{number}: {kind}: {line} | {found.mistake}: {found.code}")
            print(f"{exercise}, {pool} variants: {dict(sorted(counts.items()))}", flush=True)


def _with_a_slip(recipe: Recipe) -> tuple[str, str, str]:
    """The answer, its faulty line and the kind of mistake. The starter of `your-own-bug` has its own."""
    exercise = recipe.exercise
    if exercise.id == BUG:
        (mistake,) = recipe.spec.mistakes
        return exercise.starter, mistake.edits[-1].with_.strip(), mistake.id
    assert recipe.maker
    layer = script_of(recipe.maker).Layer(Dice(exercise.id, exercise.variant, recipe.maker.level(exercise.variant)))
    slip = random.Random(exercise.variant).choice(list(layer.mistakes()))
    return layer.script("layer", layer.backward([slip])), slip.wrong, slip.kind


def _nothing_authored(recipe: Recipe) -> Key:
    return key_of(replace(recipe, spec=structs.replace(recipe.spec, mistakes=())), keep=False)


def _fair(kind: str) -> set[str]:
    """A slope taken at the wrong value reads a wrong variable, and a line that keeps one term lacks the other."""
    alike = [{"wrong-local-derivative", "wrong-variable"}, {"swapped-operands", "wrong-variable"}]
    alike.append({"overwritten-gradient", "missing-term"})
    return {kind}.union(*(each for each in alike if kind in each))


def _outcome(report: ExerciseReport, line: str, kind: str) -> Iterator[str]:
    if report.status == "passed":
        yield "passes"
        return
    first = report.findings[0]
    yield "on no line" if not first.line else "on the faulty line" if first.code == line else "on another line"
    yield "unnamed" if first.mistake is None else "named" if first.mistake in _fair(kind) else "falsely named"


@main.command()
@click.option("--students", default=300)
@click.option("--rounds", default=3)
def batch(students: int, rounds: int) -> None:
    """A class on 30 variants of `your-own-layer`, against one on an ordinary exercise with the first one's files."""
    cores = sorted(os.sched_getaffinity(0))[:2]
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        (top / "varied").mkdir()
        courses = {"30 variants": course_with(top / "varied", 30)}
        courses["no variants"] = _as_ordinary(top / "plain", courses["30 variants"].recipe(LAYER))
        for course in courses.values():
            _write_class(course, students)
        for options in (["--no-lines"], []):
            costs: dict[str, list[tuple[float, float]]] = {title: [] for title in courses}
            for title, course in list(courses.items()) * rounds:
                (book := top / "term.sqlite").write_bytes((course.folder / "term.sqlite").read_bytes())
                named = ["--course", str(course.folder), "--gradebook", str(book)]
                costs[title].append(measure(course.folder / "class", cores, *named, *options)[:2])
                _require_half_right(book, students)
            medians = {title: [median(column) for column in zip(*rows, strict=True)] for title, rows in costs.items()}
            for title, (seconds, cpu) in medians.items():
                print(f"{title} {' '.join(options)}: {seconds:.1f} s, {cpu:.1f} s of CPU", flush=True)
            ratios = [one / other for one, other in zip(*medians.values(), strict=True)]
            print(f"  {ratios[0]:.2f} times as long, and {ratios[1]:.2f} times the CPU")


def _require_half_right(location: Path, size: int) -> None:
    """Otherwise students were graded as other variants than their own, and the times mean nothing."""
    with closing(Gradebook(location)) as book, book.reading() as db:
        found = Counter((each.status, each.flags) for each in submissions.of_students(db, range(size + 1)))
    assert found == {("passed", ""): size - size // 2, ("failed", ""): size // 2}, found


def _as_ordinary(folder: Path, recipe: Recipe) -> Course:
    (own := folder / LAYER).mkdir(parents=True)
    (folder / "course.yaml").write_text("title: No variants\n")
    (own / "exercise.yaml").write_bytes(msgspec.json.encode(recipe.spec))
    files = {"prompt.md": recipe.exercise.prompt, "starter.py": recipe.exercise.starter, "solution.py": recipe.solution}
    for name, text in (files | {"cases.py": recipe.cases or ""}).items():
        (own / name).write_text(text, encoding="utf-8")
    return Course(folder)


def _write_class(course: Course, size: int) -> None:
    """Half of the answers are wrong. The keys are cached, but not yet stored in the gradebook."""
    with closing(Gradebook(course.folder / "term.sqlite")) as book:
        term = Term(book, course)
        rows = "".join(f"Sample {n},sample-{n}@example.org\n" for n in range(size))
        (roster := course.folder / "class.csv").write_text(f"name,email\n{rows}")
        for n, student in enumerate(term.roster.take(read_roster(roster, None))):
            recipe = course.recipe(LAYER, term.variants.give(student.id, LAYER))
            key_of(recipe, book.seed)
            text = recipe.mistakes()[n // 2 % 2] if n % 2 else recipe.solution
            (folder := course.folder / "class" / student.person.address).mkdir(parents=True)
            (folder / recipe.exercise.file).write_text(f"{text}\n# Handed in by {student.person.name}\n")


if __name__ == "__main__":
    main()
