import contextlib
import shlex
from pathlib import Path

import click

from grader.cli import options
from grader.course.course import Syllabus, named_course
from grader.course.handout import Handout, open_for_practice
from grader.model.atomic_write import write_whole
from grader.model.errors import UserError
from grader.model.source import Answer
from grader.model.text import counted
from grader.model.variants import named_by
from grader.submission.files import Refused, files_at
from grader.submission.reading import read_source


@click.command("start")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@options.exercises
@options.assignment
@options.variant
@options.course
def command(
    folder: Path, exercise_ids: tuple[str, ...], assignment: str | None, variant: int | None, course_folder: Path | None
) -> None:
    """Put the starters and prompts in DIR. Never overwrites work."""
    course = open_for_practice(course_folder)
    ids = course.select(exercise_ids, assignment) or list(course.ids)
    course, ids = _with_variants(course.choosing(variant, ids), ids, folder)
    tree, layouts = course.starter_tree(ids), course.layouts(ids)
    # A starter beside a notebook of the same name would be a second answer.
    done = {each.file for each in layouts.values() if not each.named and _has_notebook(folder / each.file)}
    done |= {
        name for name, file in tree.items() if name not in done and not _create(folder / name, file.read(file.size))
    }
    prompts = {each: layout for each, layout in layouts.items() if not layout.named}
    for each, layout in prompts.items():
        _create((folder / layout.file).with_suffix(".md"), course.exercise(each).prompt.encode())
    kept = sum(layout.file in done for layout in layouts.values())
    left = f" Left {kept} that you already had." if kept else ""
    beside = ". The prompts are in the .md files" if prompts == layouts else ""
    click.echo(f"Put {counted(len(ids) - kept, 'starter')} in {folder}{beside}.{left}")
    if isinstance(course, Handout):
        click.echo(f"Next, from this folder: grader check --watch {shlex.quote(str(folder))}")
    else:
        named = named_course(course_folder)
        option = f" --course {shlex.quote(str(named.resolve()))}" if named else ""
        click.echo(f"Next: cd {shlex.quote(str(folder))} && grader check --watch{option}")


def _with_variants(course: Syllabus, ids: list[str], folder: Path) -> tuple[Syllabus, list[str]]:
    """Picks each exercise's variant to match the work already in the folder.

    A whole class's handout cannot know which variant is this student's, so without --variant it leaves those exercises
    out.
    """
    begun = {each: answer_beside(folder / course.layout(each).file) for each in ids if course.pool(each)}
    for each, chosen in course.chosen_variants.items():
        if (named := named_by(begun[each], each)) not in (0, chosen):
            raise UserError(f"{folder} already has variant {named} of `{each}`. Move it, or name another folder.")
    course = course.following(begun)
    unknown = [each for each in begun if each not in course.chosen_variants]
    for each in unknown:
        if isinstance(course, Handout) and course.pool(each)[1:]:
            ids = [other for other in ids if other != each]
            click.echo(f"Left out `{each}`. Add --variant, with the number that your instructor gave you.", err=True)
    return course, ids


def answer_beside(script: Path) -> Answer:
    """The answer in this script, or else in the notebook of the same name."""
    for path in filter(Path.is_file, (script, script.with_suffix(".ipynb"))):
        with contextlib.suppress(Refused):
            return read_source(files_at(path)[0])
    return None


def _has_notebook(script: Path) -> bool:
    return script.with_suffix(".ipynb").exists()


def _create(path: Path, data: bytes) -> bool:
    """Writes the file unless it holds something already, and returns whether it did.

    A full disk can leave empty ones.
    """
    if path.is_symlink() or (path.exists() and (path.stat().st_size or not data)):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, data)
    return True
