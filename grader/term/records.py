"""Reads what students' marks depend on. The members of a group share their attempts and their latest deadline."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

import sqlalchemy as sa

from grader.gradebook import decisions, groups, rubrics
from grader.gradebook.groups import Group, Memberships, exercise_scope
from grader.gradebook.outlines import Outlines
from grader.gradebook.rubrics import RubricMark
from grader.gradebook.submissions import Submission
from grader.term.marks import Record

T = TypeVar("T")


def records_of(
    db: sa.Connection,
    outlines: Outlines,
    student_ids: Sequence[int],
    scope_of: Mapping[str, str],
    imagined: Memberships | None = None,
) -> dict[int, Record]:
    """Each student's record. `scope_of` gives each exercise's assignment; `imagined` replaces the stored groups."""
    involved, memberships = involving(db, student_ids, imagined)
    owner = partial(owner_of, memberships=memberships, scope_of=scope_of)
    work: dict[str, dict[Group | int, list[Submission]]] = defaultdict(lambda: defaultdict(list))
    for each in outlines.of_students(db, student_ids, _shared(memberships, student_ids, scope_of)):
        work[each.exercise][owner(each.student_id, each.exercise)].append(each)
    records = {each: Record() for each in student_ids}
    for student_id, record in records.items():
        for exercise, by_owner in work.items():
            if attempts := by_owner.get(whose := owner(student_id, exercise)):
                record.attempts[exercise] = _without_copies(attempts, student_id)
                if isinstance(whose, Group):
                    record.groups[exercise] = whose
    given: dict[tuple[str, str], dict[Group | int, list[RubricMark]]] = defaultdict(lambda: defaultdict(list))
    for mark in rubrics.marks_of(db, involved):
        given[mark.question, mark.exercise][owner(mark.student_id, mark.exercise)].append(mark)
    for (question, exercise), marks in given.items():
        for student_id, record in records.items():
            record.given.setdefault(question, []).extend(marks.get(owner(student_id, exercise), ()))
    for override in decisions.overrides_of(db, student_ids):
        records[override.student_id].overrides[override.exercise] = override
    for student_id, theirs in shared_in_groups(decisions.deadlines_of(db, involved), memberships, records, max).items():
        records[student_id].extensions = theirs
    return records


def involving(
    db: sa.Connection, student_ids: Sequence[int], imagined: Memberships | None
) -> tuple[list[int], Memberships]:
    """These students with their partners, and the groups of them all."""
    if imagined is not None:
        return partners_in(imagined, student_ids), imagined
    involved = groups.with_partners(db, student_ids)
    return involved, groups.of_students(db, involved)


def shared_in_groups(
    values: Mapping[tuple[int, str], T], memberships: Memberships, student_ids: Iterable[int], pick: Callable[[T, T], T]
) -> dict[int, dict[str, T]]:
    """Values by student and assignment. A group's members all get the one of theirs that `pick` prefers."""
    by_owner: dict[Group | int, dict[str, T]] = defaultdict(dict)
    for (student_id, assignment), value in values.items():
        shared = by_owner[memberships.get(student_id, {}).get(assignment, student_id)]
        shared[assignment] = pick(value, shared.get(assignment, value))
    found = {each: dict(by_owner.get(each, {})) for each in student_ids}
    for student_id, theirs in found.items():
        for group in memberships.get(student_id, {}).values():
            theirs |= by_owner.get(group, {})
    return found


def owner_of(
    student_id: int, exercise: str, memberships: Mapping[int, Mapping[str, Group]], scope_of: Mapping[str, str]
) -> Group | int:
    """The group that owns the student's work on an exercise, or else the student. An exercise's own group wins."""
    if not (theirs := memberships.get(student_id)):
        return student_id
    return theirs.get(exercise_scope(exercise)) or theirs.get(scope_of.get(exercise, "")) or student_id


def partners_in(memberships: Memberships, student_ids: Sequence[int]) -> list[int]:
    """These students, and whoever is in any group with one of them."""
    theirs = {group for each in student_ids for group in memberships.get(each, {}).values()}
    return sorted({*student_ids, *(each for each, own in memberships.items() if not theirs.isdisjoint(own.values()))})


def together(memberships: Memberships, student_ids: Iterable[int]) -> list[int]:
    """Sorts students so that partners are adjacent, and their shared work is read once per chunk."""
    return sorted(student_ids, key=lambda each: (sorted(memberships.get(each, {}).values()), each))


def _shared(
    memberships: Memberships, student_ids: Sequence[int], scope_of: Mapping[str, str]
) -> Iterator[tuple[set[int], list[str]]]:
    """For each scope, these students' other partners in it, and its exercises."""
    theirs, partners = {group for each in student_ids for group in memberships.get(each, {}).values()}, defaultdict(set)
    for other in memberships.keys() - set(student_ids):
        for group in theirs.intersection(memberships[other].values()):
            partners[group.scope].add(other)
    for scope, whom in partners.items():
        yield whom, [each for each, own in scope_of.items() if scope in (own, exercise_scope(each))]


def _without_copies(attempts: list[Submission], student_id: int) -> list[Submission]:
    """Removes partners' copies of one hand-in, which a download may hold. The student's own copy stays."""
    if not any(each.fingerprint for each in attempts):
        return attempts.copy()
    own_last = sorted(attempts, key=lambda each: each.student_id == student_id)
    kept = {each.fingerprint: each for each in own_last}
    return [each for each in attempts if not each.fingerprint or kept[each.fingerprint] is each]
