"""Writing a handout: starters, prompts and public keys, and nothing that gives an answer away."""

import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path

import msgspec

from grader.authoring.workflows import HOSTS, add_wheel, check_workflow
from grader.authoring.writing import filled, write
from grader.course.course import Course
from grader.course.handout import FOLDER, INDEX, Index, key_file, read_index
from grader.course.schema import CourseFile
from grader.keys import key_for
from grader.model.errors import UserError
from grader.model.exercise import Exercise


def write_handout(course: Course, ids: Sequence[str], folder: Path, notebook: bool, host: str | None) -> list[str]:
    """Adds to a handout that is there. Returns the files that somebody has changed, which are left alone."""
    if course.folder.is_relative_to(folder.resolve()) or (folder / "course.yaml").exists():
        raise UserError(f"{folder} holds a course, solutions and all. Give the handout a folder of its own.")
    before = read_index(folder) if (folder / FOLDER / INDEX).exists() else Index(1, course.spec, ())
    ids = [each for each in course.ids if each in ids or each in before.exercises]
    keys = [key_for(course, each) for each in ids]  # first, so that a broken exercise leaves no half of a handout

    files: dict[str, str] = {}
    rows = []
    for exercise in (key.exercise for key in keys):
        script, book = exercise.file, Path(exercise.file).with_suffix(".ipynb").name
        # An exercise keeps the form that it has here, or there would be two answers to it.
        forms = (book, script) if notebook else (script, book)
        name = next((n for n in forms if os.path.lexists(folder / n)), forms[0])
        rows.append(f"| {exercise.title.replace('|', '&#124;')} | `{name}` |")
        if name == book:
            files[book] = notebook_of(exercise)
        else:
            files |= {script: exercise.starter, Path(script).with_suffix(".md").name: exercise.prompt}
    files["README.md"] = filled("handout.md.in", title=course.spec.title, rows="\n".join(rows), first=ids[0])
    if hosts := [each for each, name in HOSTS.items() if each == host or name in before.written]:
        files |= {HOSTS[each]: check_workflow(each, ids) for each in hosts}
        add_wheel(folder, with_solutions=False)

    for key in keys:
        write(folder, key_file(key.exercise.id), msgspec.json.encode(key))
    written, kept = dict(before.written), []
    for name, text in files.items():
        if _found(folder / name) in (None, before.written.get(name), _digest(text.encode())):
            write(folder, name, text)
            written[name] = _digest(text.encode())
        else:
            kept.append(name)
    index = {"format": 1, "course": _outline(course.spec, ids), "exercises": ids, "written": written}
    write(folder, f"{FOLDER}/{INDEX}", msgspec.json.encode(index))
    return kept


def notebook_of(exercise: Exercise) -> str:
    def cell(name: str, kind: str, source: str) -> dict[str, object]:
        unrun: dict[str, object] = {"execution_count": None, "outputs": []} if kind == "code" else {}
        return {"id": name, "cell_type": kind, "metadata": {}, "source": source.strip().splitlines(True), **unrun}

    cells = [
        cell("prompt", "markdown", exercise.prompt),
        cell("answer", "code", exercise.starter),
        cell("check", "code", f'import grader\n\ngrader.check("{exercise.id}")'),
    ]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    return json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": cells}, indent=1) + "\n"


def _outline(spec: CourseFile, ids: Sequence[str]) -> dict[str, object]:
    """Only these fields: the rest is for staff, and a field added later would stop an older grader."""
    parts = ((each, [name for name in each.exercises if name in ids]) for each in spec.assignments)
    assignments = [{"id": each.id, "title": each.title, "exercises": names} for each, names in parts if names]
    return {"title": spec.title, "imports": spec.imports, "assignments": assignments}


def _found(path: Path) -> str | None:
    """The digest of what is there, if anything is."""
    if not os.path.lexists(path):
        return None
    if path.is_symlink() or not path.is_file():
        return "no plain file"
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
