"""The stored versions of a student's files. A save adds a version, and none is ever changed or deleted."""

import zlib
from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import groupby
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from grader.gradebook.site_tables import drafts
from grader.gradebook.tables import now

# A version that is set aside came from a stale page. It is kept, and is never the draft.
Origin = Literal["typed", "starter", "attempt", "terminal", "restored", "set-aside"]

MILESTONE_EVERY = 600  # seconds of typing


class Version(NamedTuple):
    id: int
    path: str
    origin: Origin
    saved_at: datetime | None
    code: str = ""


class Drafts:
    """One account's drafts, for exercises that share their files. `files` has each exercise's own, by its id."""

    def __init__(self, account_id: int, files: Mapping[str, str]):
        self._account_id, self._files = account_id, files
        self._is_ours = sa.and_(drafts.c.account_id == account_id, drafts.c.exercise.in_(files))

    def newest(self, db: sa.Connection) -> dict[str, Version]:
        """By path."""
        last = sa.select(sa.func.max(drafts.c.id)).where(self._is_ours, drafts.c.origin != "set-aside")
        ids = db.scalars(last.group_by(drafts.c.exercise, drafts.c.path)).all()
        return {each.path: each for each in reversed(self.load(db, ids))}

    def load(self, db: sa.Connection, ids: Iterable[int]) -> list[Version]:
        """Newest first."""
        rows = db.execute(drafts.select().where(self._is_ours, drafts.c.id.in_(ids)).order_by(drafts.c.id.desc()))
        return [self._outline(row)._replace(code=zlib.decompress(row.code).decode()) for row in rows]

    def outlines(self, db: sa.Connection) -> list[Version]:
        """All the versions, newest first and without their code."""
        query = sa.select(*(column for column in drafts.c if column.name != "code")).where(self._is_ours)
        return [self._outline(row) for row in db.execute(query.order_by(drafts.c.id.desc()))]

    def holds(self, db: sa.Connection, path: str, code: str, since: int) -> bool:
        """Whether the version `since`, or a later one, is this text of this file."""
        same = drafts.select().where(self._is_ours, drafts.c.id >= since, drafts.c.code == _packed(code))
        return any(self._outline(row).path == path for row in db.execute(same))

    def add(self, db: sa.Connection, exercise: str, path: str, code: str, origin: Origin) -> int:
        """Returns the new version's id."""
        row = {"account_id": self._account_id, "exercise": exercise, "origin": origin, "saved_at": now()}
        row |= {"path": "" if path == self._files[exercise] else path, "code": _packed(code)}
        version_id: int = db.execute(drafts.insert().returning(drafts.c.id), row).scalar_one()
        return version_id

    def _outline(self, row: sa.Row[Any]) -> Version:
        return Version(row.id, row.path or self._files[row.exercise], row.origin, row.saved_at)


def bytes_saved(db: sa.Connection, account_id: int, since: datetime) -> int:
    size = sa.func.sum(sa.func.length(drafts.c.code))
    return db.scalar(sa.select(size).where(drafts.c.account_id == account_id, drafts.c.saved_at > since)) or 0


def milestones(versions: list[Version]) -> list[Version]:
    """Thins versions, given newest first, to the last of each ten minutes of typing."""

    def stretch(version: Version) -> object:
        if version.origin != "typed" or version.saved_at is None:
            return version.id
        return version.path, version.saved_at.timestamp() // MILESTONE_EVERY

    return [next(run) for _, run in groupby(versions, stretch)]


def _packed(code: str) -> bytes:
    return zlib.compress(code.encode())
