"""Detects hints and feedback that quote a line of the solution."""

import ast
import re

from grader.course.recipe import Recipe
from grader.model.report import ExerciseReport

SHORTEST = 8  # characters, spaces apart: anything shorter, such as `z = 0`, turns up by chance


class Secrets:
    """The solution's statements and formulas, except those that the starter or the prompt already shows."""

    def __init__(self, recipe: Recipe):
        starter, prompt = _squeezed(recipe.exercise.starter), _squeezed(recipe.exercise.prompt)
        self._lines: dict[str, str] = {}
        for node in ast.walk(ast.parse(recipe.answer)):
            if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Return | ast.Expr):
                if isinstance(node.value, ast.Constant | ast.Name | None):
                    continue
                self._add(ast.get_source_segment(recipe.answer, node), starter)
                if any(isinstance(part, ast.BinOp) for part in ast.walk(node.value)):
                    self._add(ast.get_source_segment(recipe.answer, node.value), starter, prompt)

    def quoted_in(self, words: str) -> str | None:
        squeezed = _squeezed(words)
        return next((line for secret, line in self._lines.items() if secret in squeezed), None)

    def _add(self, line: str | None, *given: str) -> None:
        if line and len(secret := _squeezed(line)) >= SHORTEST and not any(secret in text for text in given):
            self._lines[secret] = line


def words_of(report: ExerciseReport) -> list[str]:
    """The text that the grader wrote in a report. Quoted code and errors are the student's own, and left out."""
    told = [text for f in report.findings for text in (f.message, f.experiment, f.note, f.advice)]
    return [*told, *report.notes]


def _squeezed(text: str) -> str:
    return re.sub(r"\s+", "", text).replace("'", '"')
