"""`Term.variants`: which variant of an exercise is whose.

A student, or a group, keeps the variant of their first attempt; before that, the first that any of them was given;
and before that, one is drawn with the term's secret seed. So no variant depends on a name or an address.
"""

import hmac
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

import sqlalchemy as sa

from grader.gradebook import groups, submissions, variants
from grader.gradebook.groups import Group
from grader.gradebook.submissions import Work
from grader.model.variants import named_by
from grader.term.jobs import chunks
from grader.term.records import owner_of

if TYPE_CHECKING:
    from grader.term import Term


class _Allotted(NamedTuple):
    variant: int
    given: set[int]  # all that the student or a partner has been shown


class Variants:
    def __init__(self, term: "Term"):
        self._term, self._book = term, term.book

    def give(self, student_id: int, exercise: str) -> int:
        """The student's variant, to show them. 0 if the exercise has none."""
        return self.give_each([student_id], exercise)[student_id]

    def give_each(self, student_ids: Sequence[int], exercise: str) -> dict[int, int]:
        if not self._term.course.pool(exercise):
            return dict.fromkeys(student_ids, 0)
        found: dict[int, int] = {}
        for some in chunks(student_ids, 500):
            with self._book.reading() as db:  # after the first time, there is nothing to write
                theirs = {each: allotted.variant for each, allotted in self._allotted(db, some, exercise).items()}
                is_known = theirs.items() <= set(variants.given(db, some, exercise))
            if not is_known:
                with self._book.writing() as db:
                    theirs = self.give_within(db, some, exercise)
            found |= theirs
        return found

    def give_within(self, db: sa.Connection, student_ids: Collection[int], exercise: str) -> dict[int, int]:
        """Like `give_each`, within an open transaction."""
        if not self._term.course.pool(exercise):
            return dict.fromkeys(student_ids, 0)
        theirs = {each: allotted.variant for each, allotted in self._allotted(db, student_ids, exercise).items()}
        variants.give(db, theirs, exercise)
        return theirs

    def of_download(self, db: sa.Connection, handed_in: Sequence[Work]) -> list[Work]:
        """The work, each piece with the variant that it is to be graded as.

        It was done away from the gradebook, perhaps before a group was formed or two entries were merged. So a file
        may name any variant that its student or a partner was given or, if they were given none, any of the pool.
        """
        pools = {work.exercise: self._term.course.pool(work.exercise) for work in handed_in}
        student_ids = {work.student_id for work in handed_in}
        allotted = {each: self._allotted(db, student_ids, each) for each, pool in pools.items() if pool}

        def variant_of(work: Work) -> int:
            variant, given = allotted[work.exercise][work.student_id]
            named = named_by(work.answer, work.exercise)
            return named if named in (given or pools[work.exercise]) else variant

        return [work._replace(variant=variant_of(work)) if pools[work.exercise] else work for work in handed_in]

    def never_given(self, student_ids: Collection[int], exercise: str) -> set[int]:
        """Those who could choose their own variant, since neither they nor a partner was given one."""
        if not self._term.course.pool(exercise):
            return set()
        with self._book.reading() as db:
            return {each for each, allotted in self._allotted(db, student_ids, exercise).items() if not allotted.given}

    def _allotted(self, db: sa.Connection, student_ids: Collection[int], exercise: str) -> dict[int, _Allotted]:
        involved = groups.with_partners(db, student_ids)
        memberships = groups.of_students(db, involved)
        owners = {each: owner_of(each, exercise, memberships, self._term.scope_of) for each in involved}
        first: dict[Group | int, int] = {}
        given: dict[Group | int, set[int]] = defaultdict(set)
        for attempt in submissions.of_students(db, involved):
            if attempt.exercise == exercise and attempt.variant:
                first.setdefault(owners[attempt.student_id], attempt.variant)
        for student_id, variant in variants.given(db, involved, exercise):
            first.setdefault(owners[student_id], variant)
            given[owners[student_id]].add(variant)
        for student_id in involved:
            first.setdefault(owners[student_id], self._drawn(student_id, exercise))
        return {each: _Allotted(first[owners[each]], given[owners[each]]) for each in student_ids}

    def _drawn(self, student_id: int, exercise: str) -> int:
        pool = self._term.course.pool(exercise)
        roll = hmac.digest(self._book.seed.encode(), f"variant/{exercise}/{student_id}".encode(), "sha256")
        return pool[int.from_bytes(roll) % len(pool)]
