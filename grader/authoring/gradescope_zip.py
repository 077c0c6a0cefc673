"""Gradescope's autograder zip: two scripts, this grader, and as much of the course as the exercises need."""

import os
from collections.abc import Sequence
from pathlib import Path

import msgspec
import yaml

from grader.authoring.autograder import SETTINGS, Settings
from grader.authoring.wheel import files_in, own_wheel, zipped
from grader.authoring.writing import filled
from grader.course.course import Course
from grader.course.recipe import Recipe
from grader.keys import key_for, new_seed


def autograder_zip(course: Course, ids: Sequence[str]) -> bytes:
    for each in ids:  # a broken exercise fails here, and not after the upload
        key_for(course, each)
    spec: dict[str, object] = {"title": course.spec.title, "imports": list(course.spec.imports)}
    spec |= {"assignments": [{"id": "graded", "title": "Graded", "exercises": list(ids)}]}
    contents = {course.folder / "course.yaml": yaml.safe_dump(spec).encode()}
    if (catalogue := course.folder / "mistakes.yaml").is_file():
        contents[catalogue] = catalogue.read_bytes()
    for recipe in map(course.recipe, ids):
        if recipe.folder.parent == course.folder:  # the others are bundled, and come with the wheel
            contents |= _files_of(recipe)

    # A solution may lie outside the course's folder, and must stay as far away.
    top = os.path.commonpath([path.parent for path in contents])

    def placed(path: Path) -> str:
        return ("course" / path.relative_to(top)).as_posix()

    files = {name: filled(f"gradescope/{name}").encode() for name in ("setup.sh", "run_autograder")}
    files |= dict([own_wheel(with_solutions=True)])
    files[SETTINGS] = msgspec.json.encode(Settings(1, placed(course.folder), new_seed()))
    if (requirements := course.folder / "requirements.txt").is_file():
        files[requirements.name] = requirements.read_bytes()
    return zipped(files | {placed(path): data for path, data in contents.items()})


def _files_of(recipe: Recipe) -> dict[Path, bytes]:
    files = {recipe.folder / name: data for name, data in files_in(recipe.folder).items()}
    variants = (*recipe.spec.mistakes, *recipe.spec.also_right)
    for name in (recipe.spec.solution, *(each.file for each in variants if each.file)):
        if Path(name).is_absolute():
            raise recipe.fault([], f"{name} will not be there on Gradescope. Give its path from the exercise's folder.")
        files[Path(os.path.normpath(recipe.folder / name))] = (recipe.folder / name).read_bytes()
    return files
