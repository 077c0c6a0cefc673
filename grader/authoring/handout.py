"""Writing a handout: starters, prompts and public keys, and nothing that gives an answer away."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import msgspec

from grader.authoring.templating import filled, write
from grader.authoring.wheel import wheel_name
from grader.authoring.workflows import HOSTS, add_installables, check_workflow
from grader.course import notebooks
from grader.course.assignment import CODE
from grader.course.course import Course
from grader.course.handout import FOLDER, HANDOUT_FORMAT, INDEX, STARTERS, Index, key_file, read_index
from grader.course.notebooks import Cell, cell
from grader.course.schema import CourseFile, Question
from grader.keys import key_of
from grader.model.errors import UserError
from grader.model.exercise import Exercise
from grader.sandbox.packages import added
from grader.submission.files import File
from grader.submission.reading import text_of

QUESTIONS_INTRODUCTION = """# Questions that staff mark

If your course has a site, type each written answer on its page there: `grader submit` does not send written answers.
Otherwise, put each answer in the file that is named below, and hand that file in with your code.
"""


class Written(NamedTuple):
    kept: list[str]  # left alone, since somebody has changed them
    as_they_are: list[str]  # files of a solution that hold no region and are not `provided`


def write_handout(course: Course, ids: Sequence[str], folder: Path, notebook: bool, host: str | None) -> Written:
    """Writes a handout of these exercises, or adds them to the handout that is already in the folder."""
    _refuse_folder(course, folder)
    before = read_index(folder) if (folder / FOLDER / INDEX).exists() else Index(1, course.spec, ())
    ids = [each for each in course.ids if each in ids or each in before.exercises]
    pools = _pools(course, ids, before, folder)
    # Build the keys before writing anything, so that a broken exercise leaves no half-written handout.
    keys = [key_of(course.recipe(each, variant)) for each in ids for variant in pools.get(each, [0])]
    layouts = {each: layout for each, layout in course.layouts(ids).items() if layout.named}

    tree = {name: _with_our_cells(course, file, ids) for name, file in course.starter_tree(layouts).items()}
    files, rows = dict(tree), []
    for exercise in {key.exercise.id: key.exercise for key in keys}.values():
        title = exercise.title.replace("|", "&#124;")
        if pools.get(exercise.id, ())[1:]:
            start = f"grader start . -e {exercise.id} --variant N"
            rows.append(f"| {title} | `{exercise.file}`, made by `{start}` with the number that you were given |")
            continue
        own = {} if exercise.id in layouts else _files_of(exercise, folder, notebook)
        rows.append(f"| {title} | `{next(iter(own), exercise.file)}` |")
        files |= own
    if asked := [q for a in course.spec.assignments if set(a.exercises) & set(ids) for q in a.questions]:
        files["QUESTIONS.md"] = "\n".join([QUESTIONS_INTRODUCTION, *map(_described, asked)]).encode()
        rows.append("| Questions that staff mark | See `QUESTIONS.md` |")
    readme = filled("handout.md.in", title=course.spec.title, rows="\n".join(rows), first=ids[0], wheel=wheel_name())
    files["CHECKING.md" if "readme.md" in map(str.lower, tree) else "README.md"] = readme.encode()
    for each in (each for each, name in HOSTS.items() if each == host or name in before.written):
        files[HOSTS[each]] = check_workflow(each, ids).encode()

    add_installables(folder, course, with_solutions=False)
    for key in keys:
        write(folder, key_file(key.exercise.id, key.exercise.variant), msgspec.json.encode(key))
    for name in (name for name in tree if name.endswith(CODE)):
        write(folder, f"{FOLDER}/{STARTERS}/{name}", tree[name])
    written, kept = dict(before.written), []
    for name, data in files.items():
        if _found(folder / name) in (None, before.written.get(name), _digest(data)):
            write(folder, name, data)
            written[name] = _digest(data)
        else:
            kept.append(name)
    index = {"format": HANDOUT_FORMAT, "course": _outline(course.spec, ids), "exercises": ids}
    index |= {"written": written, "layouts": layouts, "pools": pools}
    write(folder, f"{FOLDER}/{INDEX}", msgspec.json.encode(index))
    homes = filter(None, dict.fromkeys(course.recipe(each).assignment for each in layouts))
    return Written(kept, [name for home in homes for name in home.handed_out_as_they_are()])


def _pools(course: Course, ids: Sequence[str], before: Index, folder: Path) -> dict[str, tuple[int, ...]]:
    """The variants to hand out for each exercise: the chosen one, or else the whole pool.

    A handout that was made for one student keeps that student's variant.
    """
    pools = {}
    for each in filter(course.pool, ids):
        held, chosen = before.pools.get(each, ()), course.chosen_variants.get(each)
        if chosen and held not in ((), (chosen,)):
            raise UserError(f"{folder} holds other variants of `{each}`. Give each student's handout its own folder.")
        pools[each] = (chosen,) if chosen else held if len(held) == 1 else tuple(sorted({*held, *course.pool(each)}))
    return pools


def _described(question: Question) -> str:
    """A question as Markdown. The rubric is left out, since it gives the answer away."""
    place = f"Answer in `{question.path}`" + (f", under the heading “{question.heading}”" if question.heading else "")
    how = f"Staff read your code for `{question.code}`" if question.code else place
    return f"## {question.title}\n\n{how}. Points: {question.points:g}.\n\n{question.prompt.strip()}\n"


def _refuse_folder(course: Course, folder: Path) -> None:
    holds_solutions = any(each.resolve().is_relative_to(folder.resolve()) for each in course.private_folders)
    if holds_solutions or (folder / "course.yaml").exists():
        raise UserError(f"{folder} holds a course, solutions and all. Give the handout a folder of its own.")
    homes = filter(None, (course.recipe(each).assignment for each in course.ids if course.layout(each).named))
    if any(folder.resolve().is_relative_to(home.solution_folder.resolve()) for home in homes):
        raise UserError(f"{folder} lies inside a solution, and would become part of it. Choose a folder outside.")


def _files_of(exercise: Exercise, folder: Path, notebook: bool) -> dict[str, bytes]:
    """The starter and prompt of an exercise that has its own file. The file to answer in comes first."""
    script, book = exercise.file, Path(exercise.file).with_suffix(".ipynb").name
    # Keep the script or notebook that is already there: adding the other would give the exercise two answers.
    forms = (book, script) if notebook else (script, book)
    if next((name for name in forms if os.path.lexists(folder / name)), forms[0]) == script:
        return {script: exercise.starter.encode(), Path(script).with_suffix(".md").name: exercise.prompt.encode()}
    cells = {"prompt": cell("markdown", exercise.prompt), "answer": cell("code", exercise.starter)}
    return {book: notebooks.new_notebook(_set_up(book, exercise.imports) | cells | _check([exercise.id]))}


def _with_our_cells(course: Course, file: File, ids: Sequence[str]) -> bytes:
    """A starter file, with a set-up cell and a check cell added if it is a notebook.

    The check covers the notebook's own exercises or, if it has none, those in the scripts of its assignment.
    """
    if not file.name.endswith(".ipynb"):
        return file.read(file.size)
    layouts = course.layouts(ids).items()
    own = [each for each, layout in layouts if layout.file == file.name]
    driven = [each for each, layout in layouts if file.name in layout.others and layout.file.endswith(".py")]
    return notebooks.between(_set_up(file.name, course.imports), text_of(file), _check(own or driven))


def _set_up(notebook: str, imports: Sequence[str]) -> dict[str, Cell]:
    folder = repr(str(PurePosixPath(notebook).parent))
    return {"grader-set-up": cell("code", filled("set_up.py.in", folder=folder, packages=repr(added(imports))))}


def _check(ids: Sequence[str]) -> dict[str, Cell]:
    chosen = msgspec.json.format(msgspec.json.encode(ids[0] if len(ids) == 1 else ids), indent=0).decode()
    return {"grader-check": cell("code", f"import grader\n\ngrader.check({chosen})")} if ids else {}


def _outline(spec: CourseFile, ids: Sequence[str]) -> dict[str, object]:
    """The part of course.yaml that students get. Other fields are for staff, or unknown to an older grader."""
    parts = ((each, [name for name in each.exercises if name in ids]) for each in spec.assignments)
    assignments = [{"id": each.id, "title": each.title, "exercises": names} for each, names in parts if names]
    return {"title": spec.title, "imports": spec.imports, "assignments": assignments}


def _found(path: Path) -> str | None:
    """The SHA-256 of the file at this path, or None if there is none."""
    if not os.path.lexists(path):
        return None
    if path.is_symlink() or not path.is_file():
        return "no plain file"
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
