"""The worked example of docs/variants.md, as a course."""

import re
from pathlib import Path

from grader.course.course import Course
from tests.answers import edited

ID = "power"
MANUAL = (Path(__file__).parents[2] / "docs" / "variants.md").read_text()
FILES = dict(re.findall(r"`course/(power/\S+)`:\n\n```\w+\n(.*?)^```", MANUAL, re.S | re.M))
ASSIGNED = f"assignments: [{{id: one, title: One, exercises: [{ID}]}}]\n"


def write_course(folder, more=ASSIGNED, spec=(), script=()):
    """`spec` and `script` are edits of exercise.yaml and variants.py."""
    (folder / ID).mkdir(parents=True, exist_ok=True)
    (folder / "course.yaml").write_text(f"title: Powers\n{more}")
    for (name, text), edits in zip(FILES.items(), (spec, script), strict=True):
        (folder / name).write_text(edited(text, *edits))
    return Course(folder)


def answer(course, variant, named=None):
    """That variant's solution, below the first line of the `named` one's starter."""
    first_line = course.recipe(ID, named).exercise.starter.partition("\n")[0] if named else ""
    return first_line + course.recipe(ID, variant).solution
