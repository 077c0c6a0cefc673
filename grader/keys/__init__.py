"""An exercise's key: built once for each content and seed, then read from a cache."""

import contextlib
import os
import zlib
from collections.abc import Iterator
from pathlib import Path

import msgspec

from grader.course.course import Course, Syllabus
from grader.course.handout import Handout
from grader.course.recipe import Recipe
from grader.keys.digests import digests
from grader.model.atomic_write import write_whole
from grader.model.errors import UserError
from grader.model.key import Key

_PACKAGE = Path(__file__).parents[1]
_VERIFY_PREFIX = "verify-"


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
    digest, name = digests(recipe, seed)
    for folder in _folders():
        with contextlib.suppress(OSError):
            checksum, _, body = (folder / f"{recipe.exercise.id}-{name}.key").read_bytes().partition(b"\n")
            if checksum == _checksum(body):  # a flipped bit may leave good JSON with a wrong number in it
                return msgspec.json.decode(body, type=Key)
    from grader.keys.key_builder import public_key, with_fresh_cases  # they bring numpy

    key = public_key(recipe, digest) if seed is None else with_fresh_cases(key_of(recipe), recipe, seed, digest)
    if keep:
        with contextlib.suppress(OSError):  # a read-only home only makes the next run slower
            _store(key, name, cache_folder() / "keys")
    return key


def bundle(recipe: Recipe, folder: Path) -> None:
    """Writes the public key where the wheel will carry it."""
    _store(key_of(recipe, keep=False), digests(recipe, None)[1], folder)


def _store(key: Key, name: str, folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    body = msgspec.json.encode(key)
    write_whole(folder / f"{key.exercise.id}-{name}.key", _checksum(body) + b"\n" + body)


def _checksum(body: bytes) -> bytes:
    return b"%08x" % zlib.crc32(body)


def _folders() -> Iterator[Path]:
    yield _PACKAGE / "bundled" / "keys"  # built with the wheel
    yield cache_folder() / "keys"


def cache_folder() -> Path:
    if chosen := os.environ.get("GRADER_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("backprop-grader", appauthor=False)


def verify_seed(number: int) -> str:
    """One of the seeds that `verify` tries. They are fixed, so that a failure can be repeated."""
    return f"{_VERIFY_PREFIX}{number}"


def is_verify_seed(seed: str) -> bool:
    return seed.startswith(_VERIFY_PREFIX)
