"""An exercise's key: built once for each content and seed, then read from a cache."""

import contextlib
import hashlib
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from grader.course.course import Course, Syllabus
from grader.course.handout import Handout
from grader.course.recipe import Recipe
from grader.model.errors import UserError
from grader.model.key import KEY_FORMAT, Key, Mistake

_PACKAGE = Path(__file__).parent
_BUILDERS = ("keys.py", "model/*.py", "kinds/*.py", "gradcheck/*.py", "sandbox/inside/*.py")


def new_seed() -> str:
    return os.urandom(16).hex()


def key_for(course: Syllabus, exercise_id: str, seed: str | None = None, keep: bool = True) -> Key:
    """The public key; or, given a secret seed, the key for marks that count, with fresh cases too.

    A seed that is used only once should not `keep` its key in the cache.
    """
    if isinstance(course, Handout):
        if seed is not None:
            raise UserError("A handout has no fresh cases. Marks that count need --course.")
        return course.key(exercise_id)
    assert isinstance(course, Course)
    return key_of(course.recipe(exercise_id), seed, keep)


def key_of(recipe: Recipe, seed: str | None = None, keep: bool = True) -> Key:
    seed = None if recipe.spec.practice else seed
    digest = _digest(recipe, seed)
    for folder in _folders():
        with contextlib.suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode((folder / f"{recipe.exercise.id}-{digest}.json").read_bytes(), type=Key)
    key = _build(recipe, seed, digest)
    if keep:
        with contextlib.suppress(OSError):  # a read-only home only makes the next run slower
            store(key, cache_folder() / "keys")
    return key


def store(key: Key, folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = folder / f"{key.digest}.{os.urandom(4).hex()}"
    draft.write_bytes(msgspec.json.encode(key))
    draft.replace(folder / f"{key.exercise.id}-{key.digest}.json")


def _folders() -> Iterator[Path]:
    yield _PACKAGE / "bundled" / "keys"  # built with the wheel
    yield cache_folder() / "keys"


def cache_folder() -> Path:
    if chosen := os.environ.get("GRADER_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("backprop-grader", appauthor=False)


def _build(recipe: Recipe, seed: str | None, digest: str) -> Key:
    from grader.kinds.building import build_cases

    public = () if seed is None else key_of(recipe).cases
    cases = (*public, *build_cases(recipe, seed, frozenset(case.request for case in public)))
    mistakes = tuple(Mistake(each.id, each.advice, each.says) for each in recipe.spec.mistakes)
    return Key(KEY_FORMAT, digest, recipe.exercise, cases, mistakes, recipe.catalogue)


def _digest(recipe: Recipe, seed: str | None) -> str:
    files = [(recipe.folder / m.file) for m in recipe.spec.mistakes if m.file]
    texts = [file.read_bytes() for file in files if file.is_file()]
    content = [recipe.spec, recipe.exercise, recipe.solution, recipe.cases, recipe.catalogue, texts, seed]
    return hashlib.sha256(_builders() + msgspec.json.encode(content)).hexdigest()[:32]


@cache
def _builders() -> bytes:
    """A change to the code that builds keys outdates them all, with no version number to remember."""
    files = sorted(file for pattern in _BUILDERS for file in _PACKAGE.glob(pattern))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()
