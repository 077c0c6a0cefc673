"""`grader verify`: grades every answer that an exercise's author wrote, and checks that each gets the right result."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import structs

from grader.authoring import free_points
from grader.authoring.leaks import Secrets, words_of
from grader.authoring.surviving_mutants import survivors, unexplained
from grader.broken_course import package_problem
from grader.course.course import Course
from grader.course.recipe import Recipe
from grader.course.solution_exposure import copies_of_solution
from grader.course.yaml_file import Field
from grader.grading import grade, is_explained
from grader.keys import key_of, verify_seed
from grader.model.errors import GraderFault, UserError
from grader.model.key import Key
from grader.model.report import ExerciseReport
from grader.model.source import Source
from grader.model.text import listed
from grader.model.variants import practice_numbers
from grader.sandbox import packages
from grader.sandbox.job import Sandbox
from grader.values.outputs import agrees
from grader.workers.pool import Pool
from grader.workers.worker import WorkerLost, own_sandbox


@dataclass
class Proof:
    """What verifying one exercise found."""

    id: str
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # these do not make it fail
    broken: bool = False  # it could not be examined to the end
    right: int = 0
    wrong: int = 0
    mutants: int | None = None
    survivors: int = 0
    variants: int = 0  # the counts above are over all of them


@dataclass(frozen=True)
class _Answer:
    field: Field
    name: str
    source: Source
    is_right: bool
    mistake: str | None = None


def verify(course: Course, ids: Sequence[str], tier: str, seeds: int, mutate: bool, jobs: int) -> Iterator[Proof]:
    """Verifies the exercises in parallel, and yields their results in order."""
    with closing(Pool(tier, course.imports, min(jobs, len(ids)), own_code=True)) as pool:
        for each, proof in [(each, pool.call(_prove_in_worker, course.folder, each, seeds, mutate)) for each in ids]:
            try:
                yield proof.result()
            except WorkerLost:
                yield Proof(each, [f"{each}: its code ended the process"], broken=True)


def _prove_in_worker(folder: Path, exercise_id: str, seeds: int, mutate: bool) -> Proof:
    return prove(Course(folder), exercise_id, own_sandbox(), seeds, mutate)


def prove(course: Course, exercise_id: str, sandbox: Sandbox, seeds: int, mutate: bool) -> Proof:
    """Verifies one exercise. A broken one is reported in the result, and never raises."""
    proof = Proof(exercise_id)
    try:
        for variant in variants_to_prove(course, exercise_id):
            proof.variants += bool(variant)
            _examine(proof, course, course.recipe(exercise_id, variant), sandbox, seeds, mutate)
            if proof.broken:
                break
    except (UserError, GraderFault) as error:
        proof.problems.append(str(error))
        proof.broken = True
    except (Exception, SystemExit) as error:
        proof.problems.append(f"{exercise_id}: examining it raised {type(error).__name__}: {error}")
        proof.broken = True
    return proof


def _examine(proof: Proof, course: Course, recipe: Recipe, sandbox: Sandbox, seeds: int, mutate: bool) -> None:
    secrets = Secrets(recipe)
    told: set[str] = set()
    for place, words in _authored_words(recipe):
        if line := secrets.quoted_in(words):
            told.add(line)
            proof.problems.append(str(recipe.error(place, f"it gives away a line of the solution: {line}")))

    if failing := list(_edits_that_fail(recipe)):
        proof.problems += failing
        proof.broken = True
        return
    answers = list(_answers(recipe))
    proof.right += sum(each.is_right for each in answers)
    proof.wrong += sum(not each.is_right for each in answers)
    keys = _keys(recipe, seeds)
    imports = recipe.exercise.imports
    unusable = filter(None, (package_problem(name, sandbox, imports) for name in packages.added(imports)))
    proof.problems += (str(recipe.error([], reason)) for reason in (*unusable, *copies_of_solution(recipe)))
    for answer in answers:
        scores = {}
        for cases, key in keys.items():
            report = grade(key, answer.source, sandbox, locate=False)
            if report.status == "grader-fault":
                raise GraderFault(recipe.error(answer.field, f"the grader failed: {report.findings[0].error}"))
            if reason := _objection(answer, report):
                proof.problems.append(str(recipe.error(answer.field, f"on {cases}, {answer.name} {reason}")))
                break
            if any(case.fresh for case in key.cases):
                scores[report.score or 0] = cases
            for line in set(filter(None, map(secrets.quoted_in, words_of(report)))) - told:
                told.add(line)
                reason = f"the feedback on {answer.name} gives away a line of the solution: {line}"
                proof.problems.append(str(recipe.error(answer.field, reason)))
        if len(scores) > 1:
            marks = listed([f"{score:g} on {cases}" for score, cases in scores.items()])
            reason = f"the seed decides the mark: {answer.name} gets {marks}. Add a case on which it always shows"
            proof.warnings.append(str(recipe.error(answer.field, reason)))

    # Always the first seed, so that `equivalent` does not depend on how many are asked for.
    key = list(keys.values())[:2][-1]
    proof.warnings += [*free_points.by_zeros(key), *free_points.by_other_starters(course, recipe, key, sandbox)]
    proof.problems += passed_by_others(recipe, key, sandbox)
    if mutate:
        tried, survived = survivors(recipe, key, sandbox)
        proof.mutants = (proof.mutants or 0) + tried
        proof.survivors += len(survived)
        proof.problems += unexplained(recipe, survived)


def _keys(recipe: Recipe, seeds: int) -> dict[str, Key]:
    """The public key, and a key with fresh cases for each of some fixed seeds. Only the public one is cached."""
    numbers = range(1, 1 if recipe.spec.practice else seeds + 1)
    public = {"the public cases": key_of(recipe)}
    return public | {f"the fresh cases of seed {n}": key_of(recipe, verify_seed(n), keep=False) for n in numbers}


def _edits_that_fail(recipe: Recipe) -> Iterator[str]:
    """An error for each edit that does not match the solution. One change to it often breaks several."""
    for name, rewrites in {"mistakes": recipe.spec.mistakes, "also_right": recipe.spec.also_right}.items():
        for i, rewrite in enumerate(rewrites):
            try:
                recipe.rewritten(rewrite, [name, i])
            except UserError as error:
                yield str(error)


def _answers(recipe: Recipe) -> Iterator[_Answer]:
    yield _Answer(["file" if recipe.assignment else "solution"], "the solution", recipe.source, is_right=True)
    for i, source in enumerate(recipe.also_right()):
        yield _Answer(["also_right", i], "this right answer", recipe.with_text(source), is_right=True)
    if not recipe.assignment:
        yield _Answer([], "starter.py", recipe.with_text(recipe.exercise.starter), is_right=False)
    elif recipe.exercise.starter:  # graded with the solution's other files, so that only its own gaps count
        parts = recipe.assignment.starters[recipe.exercise.id].parts
        yield _Answer([], "the starter", structs.replace(recipe.source, parts=parts), is_right=False)
    for i, (mistake, source) in enumerate(zip(recipe.spec.mistakes, recipe.mistakes(), strict=True)):
        yield _Answer(["mistakes", i], "this mistake", recipe.with_text(source), is_right=False, mistake=mistake.id)


def _authored_words(recipe: Recipe) -> Iterator[tuple[Field, str]]:
    for i, hint in enumerate(recipe.spec.hints):
        yield ["hints", i], hint
    for i, mistake in enumerate(recipe.spec.mistakes):
        yield ["mistakes", i, "says"], mistake.says
        yield ["mistakes", i, "try"], mistake.advice


def _objection(answer: _Answer, report: ExerciseReport) -> str | None:
    """What is wrong with how this answer was graded, or None if it got the result that it should."""
    first = report.findings[0] if report.findings else None
    feedback = f"{first.message} {first.error}".strip() if first else ""
    if answer.is_right:
        return None if report.status == "passed" else f"gets {report.score:g} of {report.max_score:g}: {feedback}"
    if report.score == report.max_score:
        return "gets full marks"
    if not is_explained(report):
        return "loses marks, and is not told why"
    named = next((finding.mistake for finding in report.findings if finding.mistake), None)
    if answer.mistake and named != answer.mistake:
        instead = f"is diagnosed as `{named}`, not" if named else "is not diagnosed as"
        return f"{instead} `{answer.mistake}`: {feedback}"
    return None


def variants_to_prove(course: Course, exercise_id: str) -> list[int]:
    """The whole pool, and the first practice problem of each other level. Just 0 for an exercise without variants."""
    if not (maker := course.recipe(exercise_id).maker):
        return [0]
    levels = maker.variants.levels
    practice = [practice_numbers(each, levels)[0] for each in levels if each != maker.variants.level]
    return [*course.pool(exercise_id), *practice]


def passed_by_others(recipe: Recipe, key: Key, sandbox: Sandbox) -> Iterator[str]:
    """An error for each other variant whose solution also gets full marks on this one.

    The key holds their results on one case, so only those that are right there need grading.
    """
    for case in key.cases:
        for number, outputs in case.other_variants.items():
            assert recipe.maker
            is_right = all(agrees(outputs.get(name), each) for name, each in case.expected.items())
            if is_right and grade(key, recipe.maker.recipe(number).source, sandbox, locate=False).status == "passed":
                yield str(recipe.error(["variants"], f"the solution of variant {number} gets full marks here too"))
