"""The variants that students have been shown. One who has joined a group, or been merged, may have seen several."""

from collections.abc import Collection, Mapping

import sqlalchemy as sa

from grader.gradebook.tables import variants_given


def given(db: sa.Connection, student_ids: Collection[int], exercise: str) -> list[tuple[int, int]]:
    """Each student's id with a variant, oldest first."""
    query = sa.select(variants_given.c.student_id, variants_given.c.variant).order_by(variants_given.c.id)
    theirs = query.where(variants_given.c.student_id.in_(student_ids), variants_given.c.exercise == exercise)
    return [(student_id, variant) for student_id, variant in db.execute(theirs)]


def give(db: sa.Connection, variants: Mapping[int, int], exercise: str) -> None:
    """By student id. What a student has been given already is not stored again."""
    known = set(given(db, variants.keys(), exercise))
    new = [pair for pair in variants.items() if pair not in known]
    if rows := [{"student_id": each, "exercise": exercise, "variant": variant} for each, variant in new]:
        db.execute(variants_given.insert(), rows)
