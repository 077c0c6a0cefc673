"""Gradescope's autograder zip: two scripts, this grader, and as much of the course as the exercises need."""

import os
from collections.abc import Sequence
from pathlib import Path

import msgspec
import yaml

from grader.authoring.autograder import SETTINGS, Settings
from grader.authoring.templating import filled
from grader.authoring.wheel import files_in, own_wheel
from grader.authoring.workflows import requirements_of
from grader.course.assignment import CODE, AssignmentFolder
from grader.course.course import BUNDLED, Course
from grader.course.handout import REQUIREMENTS
from grader.course.recipe import Recipe
from grader.course.variants import scripts_near
from grader.keys import key_for, new_seed
from grader.submission.files import zipped


def autograder_zip(course: Course, ids: Sequence[str]) -> bytes:
    for each in ids:  # a broken exercise fails here, and not after the upload
        key_for(course, each)
    spec: dict[str, object] = {"title": course.spec.title, "imports": list(course.spec.imports)}
    spec |= {"assignments": [{"id": "graded", "title": "Graded", "exercises": list(ids)}]}
    spec |= {"pools": pools} if (pools := {each: n for each, n in course.spec.pools.items() if each in ids}) else {}
    # An assignment that stands alone becomes the one folder of a course.
    folder = course.folder if (course.folder / "course.yaml").is_file() else course.folder.parent
    contents = {folder / "course.yaml": yaml.safe_dump(spec).encode()}
    if (catalogue := course.folder / "mistakes.yaml").is_file():
        contents[folder / catalogue.name] = catalogue.read_bytes()
    recipes = [course.recipe(each) for each in ids]
    for home in filter(None, dict.fromkeys(recipe.assignment for recipe in recipes)):
        contents |= _trees_of(home)
        recipes += map(course.recipe, home.spec.exercises)  # a key holds the cases of those that it builds on
    for recipe in recipes:
        if recipe.folder.parent != BUNDLED or course.folder == BUNDLED:  # the others come with the wheel
            contents |= _files_of(recipe)

    # A solution may lie outside the course's folder, so the zip keeps every path relative to a common parent.
    top = os.path.commonpath([path.parent for path in contents])

    def placed(path: Path) -> str:
        return ("course" / path.relative_to(top)).as_posix()

    files = {name: filled(f"gradescope/{name}").encode() for name in ("setup.sh", "run_autograder")}
    files |= dict([own_wheel(with_solutions=True)])
    files[SETTINGS] = msgspec.json.encode(Settings(1, placed(folder), new_seed()))
    if requirements := requirements_of(course):
        files[REQUIREMENTS] = requirements
    return zipped(files | {placed(path): data for path, data in contents.items()})


def _trees_of(home: AssignmentFolder) -> dict[Path, bytes]:
    """An assignment's solution and starter files. Only code is read, so data files are packed empty."""
    for name in ("solution", "starter"):
        if Path(getattr(home.spec, name) or "").is_absolute():
            raise home.error([name], "it will not be there on Gradescope. Give its path from the assignment's folder")
    trees = {home.solution_folder: home.solution_files}
    trees |= {home.starter_folder: home.starter_files} if home.starter_folder else {}
    return {home.file: home.file.read_bytes()} | {
        folder / name: file.read() if name.endswith(CODE) else b""
        for folder, files in trees.items()
        for name, file in files.items()
        if name.endswith(CODE) or name in home.provided_files
    }


def _files_of(recipe: Recipe) -> dict[Path, bytes]:
    """The files that one exercise needs: its folder, its solution, and its mistakes and other right answers."""
    files = {recipe.folder / name: data for name, data in files_in(recipe.folder).items()}
    rewrites = [each.file for each in (*recipe.spec.mistakes, *recipe.spec.also_right) if each.file]
    files |= {path: path.read_bytes() for path in scripts_near(recipe.folder)} if recipe.maker else {}
    is_made = recipe.maker and not recipe.solution_file.exists()
    for name in rewrites if recipe.assignment or is_made else (recipe.spec.solution, *rewrites):
        if Path(name).is_absolute():
            raise recipe.error([], f"{name} will not be there on Gradescope. Give its path from the exercise's folder.")
        path = Path(os.path.normpath(recipe.yaml_file.parent / name))
        files[path] = path.read_bytes()
    return files
