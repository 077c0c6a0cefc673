"""Runs an exercise's variants.py, which turns a variant's number into an ordinary exercise."""

import hashlib
import sys
import threading
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec
from msgspec import structs

from grader.course.dice import Dice
from grader.course.recipe import Recipe, read_recipe
from grader.course.schema import ExerciseFile, Variants
from grader.course.yaml_file import field_error, plain_words, read_text, suggestion
from grader.model.errors import UserError
from grader.model.key import Mistake
from grader.model.variants import first_line, is_for_practice, level_of

SCRIPT = "variants.py"
FILES = ("prompt.md", "starter.py", "solution.py", "cases.py", "driver.py")
_FIXED = ("format", "title", "kind", "file", "solution", "practice", "variants")  # the same in every variant

_importing = threading.Lock()


@dataclass(frozen=True)
class Maker:
    """Makes the recipe for each variant of one exercise."""

    folder: Path
    pool: int  # a class is given the variants from 1 to this
    digest: str  # of the files that make them
    spec: ExerciseFile = field(compare=False)  # as in exercise.yaml
    variants: Variants = field(compare=False)
    imports: tuple[str, ...]
    catalogue: dict[str, Mistake] = field(compare=False)

    def recipe(self, number: int) -> Recipe:
        return _recipe(self, number)

    def level(self, number: int) -> str:
        return level_of(number, self.variants.levels) if is_for_practice(number) else self.variants.level

    def error(self, number: int, reason: str, line: int | None = None) -> UserError:
        return UserError(f"{self.folder / SCRIPT}{f', line {line}' if line else ''}: variant {number}: {reason}")


def maker_of(
    folder: Path, spec: ExerciseFile, pool: int | None, imports: tuple[str, ...], catalogue: dict[str, Mistake]
) -> Maker:
    """Checks an exercise that has variants. `pool`, from course.yaml, overrides the exercise's own size of pool."""
    assert spec.variants
    if spec.file:
        raise field_error(
            folder / "exercise.yaml", ["file"], "an exercise with variants has a file to itself, named after it"
        )
    if not (folder / SCRIPT).is_file():
        raise field_error(folder / "exercise.yaml", ["variants"], f"there is no file {folder / SCRIPT}")
    texts = [read_text(file) for file in (folder / "exercise.yaml", *scripts_near(folder))]
    digest = hashlib.sha256(msgspec.json.encode(texts)).hexdigest()
    return Maker(folder, pool or spec.variants.pool, digest, spec, spec.variants, imports, catalogue)


def scripts_near(folder: Path) -> list[Path]:
    """An exercise's scripts, and those at the top of its course. Its variants.py may import any of them."""
    return sorted(file for each in (folder, folder.parent) for file in each.glob("[!.]*.py"))


@lru_cache(maxsize=1024)
def _recipe(maker: Maker, number: int) -> Recipe:
    made = _made(maker, number)
    files = {name: made.pop(name) for name in FILES if name in made}
    for name, text in files.items():
        if not isinstance(text, str):
            raise maker.error(number, f"`{name}` must be text")
    recipe = read_recipe(maker.folder, _spec(maker, number, made), maker.imports, maker.catalogue, files)
    starter = first_line(recipe.exercise.id, number) + recipe.exercise.starter
    exercise = structs.replace(recipe.exercise, starter=starter, variant=number)
    return replace(recipe, exercise=exercise, maker=maker)


def _made(maker: Maker, number: int) -> dict[str, Any]:
    try:
        made = script_of(maker).make(Dice(maker.folder.name, number, maker.level(number)))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [each.lineno for each in frames if each.filename == str(maker.folder / SCRIPT)]
        raise maker.error(number, f"it raised {type(error).__name__}: {error}", lines[-1] if lines else None) from error
    if not isinstance(made, Mapping):
        raise maker.error(number, "`make` must return a dict of files and fields")
    return dict(made)


def _spec(maker: Maker, number: int, changes: dict[str, Any]) -> ExerciseFile:
    changeable = [each.encode_name for each in structs.fields(ExerciseFile) if each.name not in _FIXED]
    for name in changes:
        if name not in changeable:
            raise maker.error(number, f"a variant cannot set `{name}`.{suggestion(str(name), [*FILES, *changeable])}")
    try:
        spec = msgspec.convert(msgspec.to_builtins(maker.spec) | changes | {"variants": None}, ExerciseFile)
    except msgspec.ValidationError as error:
        raise maker.error(number, plain_words(str(error)).replace("`$.", "`")) from error
    if spec.points != maker.spec.points and not is_for_practice(number):
        raise maker.error(number, "only a practice problem may have other `points` than exercise.yaml")
    return spec


@lru_cache(maxsize=32)
def script_of(maker: Maker) -> ModuleType:
    """Runs variants.py as a module.

    The course's files that it imports are then dropped from `sys.modules`, since another course may use the same names.
    """
    path, module = maker.folder / SCRIPT, ModuleType("builtins")  # dataclasses look their module up by name
    module.__file__, own = str(path), {str(each) for each in scripts_near(maker.folder)}
    with _importing:
        before, wrote_no_bytecode = sys.path.copy(), sys.dont_write_bytecode
        sys.path += [str(maker.folder), str(maker.folder.parent)]
        sys.dont_write_bytecode = True
        try:
            exec(compile(read_text(path), path, "exec", dont_inherit=True), vars(module))
        finally:
            sys.path[:], sys.dont_write_bytecode = before, wrote_no_bytecode
            for name in {Path(each).stem for each in own}:
                if getattr(sys.modules.get(name), "__file__", None) in own:
                    del sys.modules[name]
    return module
