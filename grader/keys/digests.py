"""Two digests of a recipe: of what decides a mark, and of all that goes into its key."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec
from msgspec import structs

from grader.course.recipe import Recipe
from grader.course.variants import SCRIPT
from grader.submission.files import files_at

_PACKAGE = Path(__file__).parents[1]
_BUILDERS = (
    "keys/*.py",
    "kinds/*.py",
    "values/*.py",
    "model/*.py",
    "gradcheck/*.py",
    "sandbox/inside/**/*.py",
    "course/inputs.py",
    "submission/code_fingerprint.py",
)


def digests(recipe: Recipe, seed: str | None) -> tuple[str, str]:
    """Returns the digest that results refer to, and the key's name in the cache.

    The first leaves out all wording, so that fixing a typo regrades nobody.
    """
    rewrites = [
        recipe.yaml_file.parent / each.file for each in (*recipe.spec.mistakes, *recipe.spec.also_right) if each.file
    ]
    wording = [recipe.folder / name for name in ("exercise.yaml", "prompt.md", "starter.py", SCRIPT)]
    data = files_at(recipe.folder, [*wording, *rewrites]) if recipe.folder.is_dir() else []  # cases.py may read any
    of_marks = _digest(
        _builders(),
        structs.replace(recipe.spec, title="", hints=(), mistakes=(), also_right=(), equivalent=(), path=()),
        structs.replace(recipe.exercise, title="", hints=(), prompt="", starter="", path=()),
        [recipe.solution, recipe.source.modules, recipe.cases],
        {file.name: hashlib.sha256(file.read(file.size)).digest() for file in data},
        seed,
    )
    mistakes = [file.read_bytes() for file in rewrites if file.is_file()]
    siblings = [(each.spec, each.cases, each.exercise.driver) for each in recipe.siblings()]
    starters = sorted(recipe.starters.items()) if seed else []  # a public key is the same in every course
    others = recipe.maker and (recipe.maker.pool, recipe.maker.digest)  # the key knows the other variants' results
    return of_marks, _digest(of_marks, recipe.exercise, recipe.catalogue, mistakes, siblings, starters, others)


def _digest(*content: object) -> str:
    return hashlib.sha256(msgspec.json.encode(content)).hexdigest()[:32]


@cache
def _builders() -> bytes:
    """A hash of the code that builds keys. Any change to it outdates them, with no version number to remember."""
    files = sorted(file for pattern in _BUILDERS for file in _PACKAGE.glob(pattern))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()
