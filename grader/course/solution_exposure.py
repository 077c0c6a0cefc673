"""Whether students could get at a solution: by importing it in the sandbox, or in the files that they are given."""

import contextlib
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec import structs

from grader.course.recipe import Recipe, as_script
from grader.sandbox.packages import added, locations
from grader.submission.files import File, Refused
from grader.submission.reading import read_source

_ADVICE = "Take it out of `imports`. Students' own files need no entry there, and the course's go under `provided`"


def refuse_importable_solution(recipe: Recipe) -> None:
    """Raises if an allowed package or a provided file holds the solution. Quick enough for every run."""
    solution, entry = recipe.solution_file.resolve(), Path(recipe.exercise.file)
    own = {*entry.parts[:-1], entry.stem} if recipe.spec.file else set()
    for name in added(recipe.exercise.imports):
        if name in own:
            raise recipe.error([], f"the course imports `{name}`, which would hide the student's own. {_ADVICE}")
    for name, path in locations(recipe.exercise.imports).items():
        if solution.is_relative_to(Path(path).resolve()):
            raise recipe.error([], f"the package `{name}` holds the solution, which students could import. {_ADVICE}")
    for name, text in recipe.exercise.provided.items():
        if recipe.is_held_by(text):
            raise recipe.error([], f"the provided file `{name}` holds the solution, which students could import")


def copies_of_solution(recipe: Recipe) -> Iterator[str]:
    """Searches every file that the sandbox can read for the solution. Slow, so only `verify` runs it."""
    packages = locations(recipe.exercise.imports)
    for name, path in packages.items():
        for file in Path(path).rglob("*.py") if Path(path).is_dir() else [Path(path)]:
            if recipe.is_held_by(file.read_text(encoding="utf-8", errors="replace")):
                yield f"{file} holds the solution, and students could import it from `{name}`. {_ADVICE}"
    loaded = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    if packages and str(recipe.solution_file.resolve()) in loaded:
        yield f"one of the course's packages imports the solution, which students could then reach. {_ADVICE}"
    if recipe.is_held_by(recipe.exercise.driver or ""):
        yield "driver.py holds the solution, and students can read it"


def refuse_solution_in_starter(recipe: Recipe, starter: Mapping[str, File]) -> None:
    if not recipe.exercise.starter:
        reason = "students would be given its solution. Put BEGIN SOLUTION and END SOLUTION comments around their part"
        raise recipe.error([], f"{reason}, or name a folder of your own in `starter`")
    for name, file in starter.items():  # such as layers_solved.py, or layers.py.bak
        with contextlib.suppress(Refused):
            if re.search(r"\.(py|ipynb)", name) and recipe.is_held_by(_all_code(file)):
                raise recipe.error([], f"`{name}` holds its solution, and would be handed out. Move that file away")


def _all_code(file: File) -> str:
    """All the code in a file, including cells that a `%%` magic turns off, since students can still read those."""
    source = read_source(file)
    parts = (structs.replace(part, text=re.sub(r"(?m)^%%", "%", part.text)) for part in source.parts)
    return as_script(structs.replace(source, parts=tuple(parts)))
