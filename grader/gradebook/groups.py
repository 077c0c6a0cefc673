"""Who hands in together. A group holds for a scope: an assignment's id, or `exercise_scope` of one exercise."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from grader.gradebook.tables import IDS, memberships


class Group(NamedTuple):
    scope: str
    name: str


Memberships = dict[int, dict[str, Group]]  # by student and scope

_OTHER = memberships.alias()
_TOGETHER = sa.and_(_OTHER.c.scope == memberships.c.scope, _OTHER.c.name == memberships.c.name)
_THEIRS = memberships.select().where(memberships.c.student_id.in_(IDS))
_PARTNERS = _THEIRS.with_only_columns(_OTHER.c.student_id).join_from(memberships, _OTHER, _TOGETHER).distinct()


def exercise_scope(exercise: str) -> str:
    return f"exercise {exercise}"  # no id has a space


def of_students(db: sa.Connection, student_ids: Collection[int] | None = None) -> dict[int, dict[str, Group]]:
    """By student and scope, for those who are in any. Without ids, for everyone."""
    rows = db.execute(memberships.select()) if student_ids is None else db.execute(_THEIRS, {"ids": [*student_ids]})
    found: dict[int, dict[str, Group]] = {}
    for student_id, scope, name in rows:
        found.setdefault(student_id, {})[scope] = Group(scope, name)
    return found


def with_partners(db: sa.Connection, student_ids: Collection[int]) -> list[int]:
    """These students, and whoever is in any group with one of them."""
    return sorted({*student_ids, *db.scalars(_PARTNERS, {"ids": [*student_ids]})})


def place(db: sa.Connection, names: Mapping[int, str], scope: str) -> None:
    """Puts each student, by id, in the group so named. With an empty name they are in none."""
    db.execute(memberships.delete().where(memberships.c.scope == scope, memberships.c.student_id.in_(names)))
    if rows := [{"student_id": each, "scope": scope, "name": name} for each, name in names.items() if name]:
        db.execute(memberships.insert(), rows)
