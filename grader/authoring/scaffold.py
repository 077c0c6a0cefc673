"""A new exercise that already verifies, in a course of the author's own."""

import keyword
import os
import re
from pathlib import Path

from grader.authoring.schemas import SHAPES, schema_text
from grader.authoring.templating import filled, write
from grader.authoring.workflows import HOSTS, add_installables, verify_workflow
from grader.course.course import BUNDLED, Course
from grader.course.handout import FOLDER, INDEX
from grader.model.errors import UserError
from grader.model.exercise import ID_PATTERN, file_name

FILES = ("exercise.yaml", "solution.py", "starter.py", "prompt.md")


def course_for(named: Path | None) -> Path:
    """The folder that was named, else this one if it is a course, else ./course."""
    folder = named or Path("." if any(map(os.path.isfile, ("course.yaml", "assignment.yaml"))) else "course")
    folder = folder.parent if folder.name == "course.yaml" else folder
    if folder.resolve().is_relative_to(BUNDLED):
        raise UserError(f"{folder} is the bundled course. Name a folder of your own with --course DIR.")
    if (folder / FOLDER / INDEX).exists():
        raise UserError(f"{folder} is a handout, and no place for solutions. Name another with --course DIR.")
    return folder


def add_exercise(course: Path, exercise_id: str) -> bool:
    """Writes the exercise's files, and a course.yaml if there is none. Returns whether it wrote that."""
    if not re.fullmatch(ID_PATTERN, exercise_id) or len(exercise_id) > 60:
        raise UserError("An id is at most 60 characters of lower-case words joined by hyphens, such as leaky-relu.")
    if os.path.lexists(course / exercise_id):
        raise UserError(f"{course / exercise_id} is there already.")
    if started := not os.path.lexists(course / "course.yaml"):
        write(course, "course.yaml", filled("course.yaml.in", id=exercise_id))
    for name in SHAPES:
        write(course, f"{FOLDER}/{name}.schema.json", schema_text(name))
    title = exercise_id.replace("-", " ").capitalize()
    for name in FILES:
        text = filled(f"exercise/{name}.in", title=title, name=_function(exercise_id), file=file_name(exercise_id))
        write(course, f"{exercise_id}/{name}", text)
    return started


def add_workflow(course: Path, host: str) -> bool:
    """Adds a CI workflow unless there is one, and renews the wheel. Returns whether it added one."""
    add_installables(course, Course(course), with_solutions=True)
    if is_new := not os.path.lexists(course / HOSTS[host]):
        write(course, HOSTS[host], verify_workflow(host))
    return is_new


def _function(exercise_id: str) -> str:
    name = exercise_id.removesuffix("-backward").replace("-", "_")
    taken = ("np", "yes", "no", "on", "off", "true", "false", "null")  # YAML reads most of these as other than text
    return name if name.isidentifier() and not keyword.iskeyword(name) and name not in taken else "layer"
