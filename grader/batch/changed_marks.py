"""Finds the earlier marks that a batch changed, so that staff can be told."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from grader.gradebook import submissions
from grader.gradebook.students import Student
from grader.gradebook.submissions import Submission
from grader.term import Term
from grader.term.class_list import Standing
from grader.term.jobs import chunks
from grader.term.marks import Record
from grader.term.moves import Move
from grader.term.regrade import moves_if


def moves_since(term: Term, among: list[Student], outdated: dict[int, Submission]) -> list[Move]:
    """The marks that changed because submissions were graded again. `outdated` holds their old results."""
    before = {each.id: (each.status, each.score) for each in outdated.values()}
    backwards = moves_if(term, among if outdated else [], before)
    return [move._replace(before=move.after, after=move.before) for move in backwards if move.changes_mark]


def with_changes_flagged(term: Term, class_list: Iterable[Standing]) -> Iterator[Standing]:
    """Flags each mark that this download changed, since it may hold a stale copy of last week's work.

    The comparison uses what is stored, so a rerun raises the same flags.
    """
    for group in chunks(class_list, 200):
        ids = [standing.seat.student.id for standing in group]
        downloaded = group[0].seat.only or set()  # the same for every seat
        earlier: dict[int, dict[str, list[Submission]]] = {each: {} for each in ids}
        with term.book.reading() as db:
            for each in submissions.of_students(db, ids, replaced_too=True):
                if each.id not in downloaded:
                    earlier[each.student_id].setdefault(each.exercise, []).append(each)
        records = term.records(ids)
        for standing, student_id in zip(group, ids, strict=True):
            for exercise in _changed(term, records[student_id], earlier[student_id]):
                if (mark := standing.marks.get(exercise)) and mark.submission:
                    standing.marks[exercise] = mark._replace(flags=(*mark.flags, "changes-earlier-mark"))
            yield standing


def _changed(term: Term, record: Record, earlier: dict[str, list[Submission]]) -> list[str]:
    now = term.marks(record) if earlier else {}
    before = term.marks(replace(record, attempts=record.attempts | earlier)) if earlier else {}
    return [each for each in earlier if before[each].score not in (None, now[each].score)]
