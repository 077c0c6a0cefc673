"""Decides which files the editor shows for an exercise, and converts between their texts and a Source."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.course import Course
from grader.course.recipe import Recipe
from grader.model.errors import UserError
from grader.model.exercise import Exercise, Layout, as_script_name
from grader.model.source import Part, Source
from grader.submission.answers import own_files_imported, with_modules
from grader.submission.files import file_of
from grader.submission.reading import read_source, text_of
from grader.term import Term


class EditorText(NamedTuple):
    """One of an answer's files as the editor shows it. A notebook's cells come one after another."""

    code: str
    file: str  # its name in the answer, and so in findings
    lines_above: dict[int | None, int]  # of each cell


def siblings(term: Term, exercise: Exercise) -> list[Exercise]:
    """The exercises that are worked in the same files as this one, itself included."""
    if exercise.variant:
        return [exercise]
    course = term.course
    if home := course.recipe(exercise.id).assignment:
        return [course.exercise(each) for each in home.spec.exercises if each in course.ids]
    unit = term.schedule.unit_of[exercise.id]
    return [each for each in unit.exercises if course.layout(each.id) == course.layout(exercise.id)]


def starters(term: Term, exercise: Exercise) -> dict[str, str]:
    """By path: the exercise's own file, and then the scripts that the open exercises beside it need."""
    recipe, related = term.course.recipe(exercise.id), siblings(term, exercise)
    if not recipe.assignment:
        return {exercise.file: "\n\n".join(dict.fromkeys(each.starter for each in related))}
    opened = [term.course.recipe(each.id) for each in related if term.schedule.is_open(each.id)]
    needed = {path for each in opened for path in _files_of(each, term.course.layout(each.exercise.id))}
    paths = sorted(path for path in term.course.layout(exercise.id).others if path in needed and path.endswith(".py"))
    return {exercise.file: exercise.starter} | {path: _starter(term.course, exercise.id, path) for path in paths}


def texts_of(source: Source, exercise: Exercise) -> dict[str, EditorText]:
    """By path."""
    pieces, lines_above, lines = [], {}, 0
    for part in source.parts:
        pieces.append(f"# Cell {part.cell}\n{part.text.rstrip(chr(10))}\n\n" if part.cell else part.text)
        lines_above[part.cell] = lines + bool(part.cell)
        lines += pieces[-1].count("\n")
    modules = {
        each.path.removeprefix(source.root): EditorText(each.text, each.file, {None: 0}) for each in source.modules
    }
    return {exercise.file: EditorText("".join(pieces), source.file, lines_above)} | modules


def source_of(codes: Mapping[str, str], exercise: Exercise, layout: Layout) -> Source:
    """The exercise's file, with those of the others that it imports. Raises Refused."""
    entry = read_source(file_of(as_script_name(exercise.file), codes[exercise.file].encode()))
    others = [file_of(path, code.encode()) for path, code in codes.items()]
    return with_modules(replace(entry, shared=layout.named), exercise.file, others, layout, read_source)


@cache
def _starter(course: Course, exercise_id: str, path: str) -> str:
    try:
        return text_of(course.starter_files(exercise_id)[path])
    except (KeyError, UserError):  # the student is to make this file, or the starters give an answer away
        return ""


def _files_of(recipe: Recipe, layout: Layout) -> list[str]:
    """The exercise's own file, and those that its solution or its starter imports."""
    starter = Source(layout.file, (Part(recipe.exercise.starter),))
    return [layout.file, *(each.path for each in recipe.source.modules), *own_files_imported(starter, layout)]
