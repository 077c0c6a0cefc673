"""A cache of submissions without their code. Each read still checks the gradebook, so no entry is ever stale."""

import sys
from collections.abc import Collection, Iterable, Sequence

import sqlalchemy as sa

from grader.gradebook import tables
from grader.gradebook.submissions import Submission, by_id

_AT_ONCE = 5000  # ids in a query
_COLUMNS = tables.submissions.c
_STANDING = (
    sa.select(_COLUMNS.id, _COLUMNS.student_id, _COLUMNS.result_id)
    .where(~_COLUMNS.replaced)
    .order_by(_COLUMNS.submitted_at.nulls_first(), _COLUMNS.id)
)
_IS_THEIRS = _COLUMNS.student_id.in_(tables.IDS)
_THEIRS = _STANDING.where(_IS_THEIRS)


class Outlines:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self._kept: dict[int, Submission] = {}

    def of_students(
        self, db: sa.Connection, student_ids: Sequence[int], shared: Iterable[tuple[Collection[int], Collection[str]]]
    ) -> list[Submission]:
        """These students' submissions, oldest first. Each pair in `shared` adds some partners' on some exercises."""
        partners = [_COLUMNS.student_id.in_(who) & _COLUMNS.exercise.in_(what) for who, what in shared]
        query = _STANDING.where(sa.or_(_IS_THEIRS, *partners)) if partners else _THEIRS
        found: dict[int, Submission | None] = {}
        for each, student_id, result_id in db.execute(query, {"ids": [*student_ids]}).all():
            kept = self._kept.get(each)
            found[each] = kept if kept and kept.student_id == student_id and kept.result_id == result_id else None
        unknown = [each for each, kept in found.items() if not kept]
        for start in range(0, len(unknown), _AT_ONCE):
            for outline in map(_compact, by_id(db, unknown[start : start + _AT_ONCE])):
                found[outline.id] = outline
                if outline.status != "grader-fault":  # the only result that is overwritten
                    self._kept[outline.id] = outline
        return list(filter(None, found.values()))


def _compact(outline: Submission) -> Submission:
    """Interns the strings to save memory, since a term has few distinct exercises, keys and statuses."""
    return Submission._make([sys.intern(each) if type(each) is str else each for each in outline])
