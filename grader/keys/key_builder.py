"""Builds a whole key: the cases, the wording of each mistake, and the exercises that this one builds on."""

from collections.abc import Sequence
from contextlib import closing, suppress

from msgspec import structs

from grader.broken_course import package_problem
from grader.course.recipe import Recipe
from grader.judge import judge
from grader.keys import is_verify_seed, verify_seed
from grader.keys.case_builder import build_cases, running_the_course
from grader.keys.other_variants import with_other_variants
from grader.kinds.trusted import Trusted
from grader.model.errors import UserError
from grader.model.key import KEY_FORMAT, Case, Key, Mistake
from grader.model.text import listed
from grader.observe import observe
from grader.sandbox import packages
from grader.sandbox.inside.tensors import TORCH
from grader.sandbox.tiers import open_sandbox
from grader.submission.code_fingerprint import fingerprint

SECRET_SEEDS = 8


def public_key(recipe: Recipe, digest: str) -> Key:
    exercise = recipe.exercise
    for name in exercise.packages:
        if name not in packages.locations(exercise.imports):
            raise recipe.error([], packages.not_installed(name))
    # torch is known to work confined. Any other package must show that it does, or students would get the blame.
    if not (untried := [name for name in exercise.packages if name != TORCH]):
        return _assembled(recipe, digest)
    with closing(open_sandbox("auto", exercise.imports, own_code=True)) as sandbox:  # no student's job comes here
        for name in untried:
            if reason := package_problem(name, sandbox, exercise.imports):
                raise recipe.error([], reason)
        key = _assembled(recipe, digest)
        seen = observe(key, recipe.source, sandbox)
    if set(judge(key, seen).statuses.values()) != {"passed"}:
        errors = seen.errors
        why = (errors[0].stop or f"{errors[0].type}: {errors[0].message}") if errors else "its results differ"
        names = listed([f"`{name}`" for name in untried], "or")
        raise recipe.error([], f"the package {names} cannot run in the sandbox, where the solution fails ({why})")
    return key


def with_fresh_cases(public: Key, recipe: Recipe, seed: str, digest: str) -> Key:
    cases = (*public.cases, *_fresh_cases(recipe, seed, public.cases))
    starters = {fingerprint(text) for text in recipe.starters.values()} - {"", fingerprint(recipe.exercise.starter)}
    return structs.replace(public, digest=digest, cases=cases, starters=tuple(sorted(starters)))


def _fresh_cases(recipe: Recipe, seed: str, public: Sequence[Case]) -> list[Case]:
    """The fresh cases for a seed. If the seed draws no fair ones, others derived from it are tried.

    A gradebook's seed never changes, so this must not fail. The last try is a seed that `verify` always checks.
    """
    if is_verify_seed(seed):
        return build_cases(recipe, seed, public)
    for secret in (seed, *(f"{seed}+{n}" for n in range(1, SECRET_SEEDS))):
        with suppress(UserError):
            return build_cases(recipe, secret, public)
    return build_cases(recipe, verify_seed(1), public)


def _assembled(recipe: Recipe, digest: str) -> Key:
    cases = with_other_variants(recipe, build_cases(recipe, None))
    if builds_on := _built_on(recipe, cases):  # so that a failure can be traced to one of them
        cases = [structs.replace(case, call=structs.replace(case.call, trace=True)) for case in cases]
    mistakes = tuple(Mistake(each.id, each.advice, each.says) for each in recipe.spec.mistakes)
    return Key(KEY_FORMAT, digest, recipe.exercise, tuple(cases), mistakes, recipe.catalogue, builds_on)


def _built_on(recipe: Recipe, cases: Sequence[Case]) -> tuple[Key, ...]:
    """Keys for the other exercises whose answers this solution calls.

    If two call each other, only the later gets one.
    """
    if len(siblings := recipe.siblings()) == 1:
        return ()
    called, keys, is_earlier = _called(recipe, cases), [], True
    for other in siblings:
        is_earlier &= other.exercise.id != recipe.exercise.id
        if other.exercise.id == recipe.exercise.id or called.isdisjoint(other.exercise.answer):
            continue
        theirs = [
            structs.replace(each, alternatives=(), landmarks=())
            for each in build_cases(other, None)
            if each.role == "graded"
        ]
        if is_earlier or _called(other, theirs).isdisjoint(recipe.exercise.answer):
            bare = structs.replace(other.exercise, prompt="", starter="", hints=(), provided={})
            keys.append(Key(KEY_FORMAT, "", bare, tuple(theirs), (), {}))
    return tuple(keys)


def _called(recipe: Recipe, cases: Sequence[Case]) -> set[str]:
    """The top-level functions and classes that the solution goes through."""
    with running_the_course(recipe):
        solution = Trusted(recipe.exercise, recipe.with_text(recipe.answer))
        results = [solution.run(structs.replace(case.call, trace=True)) for case in cases]
    return {name.partition(".")[0] for result in results for name in result.called}
