"""A question's rubric as it stands: the course's items, with the edits that staff have made while marking."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from grader.course.schema import Question, RubricItem
from grader.gradebook import rubrics
from grader.gradebook.rubrics import Verdict


class Rubric(NamedTuple):
    question: Question
    items: dict[str, RubricItem]  # by id
    is_released: bool

    def score(self, verdict: Verdict) -> float | None:
        """From 0 to the question's points. None if it uses an item that is gone, so that it is marked again."""
        if not verdict.items <= self.items.keys():
            return None
        points = self.question.starts_at + sum(self.items[each].points for each in verdict.items) + (verdict.extra or 0)
        return round(max(0.0, min(self.question.points, points)), 6)

    def reasons(self, verdict: Verdict) -> Iterator[str]:
        """How the score came about, for the student."""
        if self.question.starts_at:
            yield f"The mark starts at {self.question.starts_at:g}."
        yield from (f"{item.points:+g}: {item.says}" for item in self.items.values() if item.id in verdict.items)
        if verdict.extra and self.items:
            yield f"{verdict.extra:+g}: extra points"


def rubrics_of(db: sa.Connection, questions: Mapping[str, Question]) -> dict[str, Rubric]:
    """Each question's rubric with staff's edits applied. An edit lapses when the course's own item changes."""
    if not questions:
        return {}
    released = rubrics.released(db)
    found = {each.id: Rubric(each, {i.id: i for i in each.rubric}, each.id in released) for each in questions.values()}
    for edit in rubrics.edits(db):
        if (rubric := found.get(edit.question)) and edit.declared == as_declared(rubric.question, edit.item):
            if edit.points is None:
                rubric.items.pop(edit.item, None)
            else:
                rubric.items[edit.item] = RubricItem(id=edit.item, says=edit.says, points=edit.points)
    return found


def as_declared(question: Question, item_id: str) -> str:
    """The item's wording and points in the course's files, as JSON. Empty if the course has no such item."""
    return next(
        (msgspec.json.encode([each.says, each.points]).decode() for each in question.rubric if each.id == item_id), ""
    )
