"""The sample answers: each file holds one right answer, and the slips that make wrong ones of it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import yaml
from msgspec import structs

from grader.course.course import BUNDLED, Course
from grader.course.recipe import Recipe
from grader.model.source import Module, Part, Source

CELL = "# %%\n"


class Slip(msgspec.Struct, forbid_unknown_fields=True):
    replace: str
    with_: str = msgspec.field(name="with")
    at: list[str]  # the faulty line's text, or each line that it would be fair to point at
    kinds: list[str]  # each mistake id that would be fair


class Wrong(msgspec.Struct, forbid_unknown_fields=True):
    about: str
    slips: list[Slip]


class Sheet(msgspec.Struct, forbid_unknown_fields=True):
    right: str
    wrong: list[Wrong]
    others: dict[str, str] = {}  # the student's other files


class Sample(NamedTuple):
    name: str
    recipe: Recipe
    source: Source
    slips: list[Slip]  # none in a right answer


def samples_in(file: Path) -> Iterator[Sample]:
    """The file is called exercise.yaml, or example.exercise.yaml."""
    example, _, exercise = file.stem.rpartition(".")
    recipe = _course(example).recipe(exercise)
    sheet = msgspec.convert(yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader), Sheet)
    for number, slips in enumerate([[], *(each.slips for each in sheet.wrong)]):
        files = {"": sheet.right} | sheet.others
        for slip in slips:
            if sum(text.count(slip.replace) for text in files.values()) != 1:
                raise ValueError(f"{file}: {slip.replace!r} must match once")
            files = {name: text.replace(slip.replace, slip.with_) for name, text in files.items()}
        yield Sample(f"{file.stem} {number}", recipe, _source(recipe, files), slips)


def _source(recipe: Recipe, files: dict[str, str]) -> Source:
    cells = files.pop("").split(CELL)
    parts = [Part(text, number if len(cells) > 1 else None) for number, text in enumerate(cells, 1)]
    modules = {each.path: each for each in recipe.source.modules}
    modules |= {path: Module(path, path, text) for path, text in files.items()}
    return structs.replace(recipe.source, parts=tuple(parts), modules=tuple(modules.values()))


@cache
def _course(example: str) -> Course:
    return Course(BUNDLED.parent / "examples" / example if example else BUNDLED)
