"""Who may use the site. Of each token, only a hash is stored."""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from grader.gradebook import students, tables
from grader.gradebook.tables import now
from grader.model.errors import UserError
from grader.model.text import one_line
from grader.web.tables import accounts, sessions

STUDENT, ASSISTANT, INSTRUCTOR = "student", "assistant", "instructor"
STAFF = (ASSISTANT, INSTRUCTOR)
SESSION_LIFE = timedelta(days=30)
MAX_SESSIONS = 20  # of one account; the oldest ends


class Account(NamedTuple):
    id: int
    role: str
    name: str
    student_id: int  # 0 for staff
    has_link: bool
    signed_in_at: datetime | None

    @property
    def is_staff(self) -> bool:
        return self.role in STAFF


def new_token() -> str:
    return secrets.token_hex(20)


def hashed(token: str) -> str:
    """A token is random and long, so it needs no salt and no slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def add_staff(db: sa.Connection, name: str, role: str) -> int:
    name = one_line(name.strip(), 100)
    if role not in STAFF or not name:
        raise UserError("Give a name, and choose assistant or instructor.")
    if any(each.name.casefold() == name.casefold() for each in staff(db)):
        raise UserError(f"{name} is on the staff already. Decisions are recorded by name, so each needs their own.")
    account_id: int = db.execute(accounts.insert().returning(accounts.c.id), {"role": role, "name": name}).scalar_one()
    return account_id


def staff(db: sa.Connection) -> list[Account]:
    """The first is the instructor who started the site."""
    rows = db.execute(accounts.select().where(accounts.c.role.in_(STAFF)).order_by(accounts.c.id))
    return [_account(row, row.name, 0) for row in rows]


def of_students(db: sa.Connection) -> dict[int, list[Account]]:
    """By student, nameless. Two students whom a roster showed to be one keep both accounts."""
    links = sa.select(tables.students.c.id, tables.students.c.merged_into)
    merged = {row.id: row.merged_into for row in db.execute(links.where(tables.students.c.merged_into.is_not(None)))}
    found: dict[int, list[Account]] = {}
    for row in db.execute(accounts.select().where(accounts.c.role == STUDENT).order_by(accounts.c.id)):
        student_id = row.student_id
        while student_id in merged:
            student_id = merged[student_id]
        found.setdefault(student_id, []).append(_account(row, "", student_id))
    return found


def issue(db: sa.Connection, account_id: int) -> str:
    """A new token in place of the old one. This is the only time that it can be read."""
    _replace_token(db, account_id, hashed(token := new_token()))
    return token


def issue_to_students(db: sa.Connection, student_ids: list[int]) -> list[str]:
    known, tokens = of_students(db), []
    for student_id in student_ids:
        ids = [each.id for each in known.get(student_id, [])]
        for double in ids[1:]:
            revoke(db, double)
        adding = accounts.insert().returning(accounts.c.id).values(role=STUDENT, student_id=student_id)
        tokens.append(issue(db, ids[0] if ids else db.execute(adding).scalar_one()))
    return tokens


def revoke(db: sa.Connection, account_id: int) -> None:
    _replace_token(db, account_id, None)


def by_token(db: sa.Connection, token: str) -> Account | None:
    return _one(db, accounts.select().where(accounts.c.token_hash == hashed(token)))


def note_use(db: sa.Connection, account_id: int) -> None:
    db.execute(accounts.update().where(accounts.c.id == account_id).values(signed_in_at=now()))


def by_session(db: sa.Connection, session: str) -> Account | None:
    live = (sessions.c.token_hash == hashed(session), sessions.c.started_at > now() - SESSION_LIFE)
    return _one(db, accounts.select().join(sessions).where(*live))


def start_session(db: sa.Connection, account_id: int) -> str:
    session, theirs = new_token(), sessions.c.account_id == account_id
    db.execute(sessions.insert().values(token_hash=hashed(session), account_id=account_id, started_at=now()))
    newest = sa.select(sessions.c.token_hash).where(theirs).order_by(sessions.c.started_at.desc()).limit(MAX_SESSIONS)
    db.execute(sessions.delete().where(theirs, sessions.c.token_hash.not_in(newest)))
    note_use(db, account_id)
    return session


def end_session(db: sa.Connection, session: str) -> None:
    db.execute(sessions.delete().where(sessions.c.token_hash == hashed(session)))


def _replace_token(db: sa.Connection, account_id: int, token_hash: str | None) -> None:
    db.execute(accounts.update().where(accounts.c.id == account_id).values(token_hash=token_hash, signed_in_at=None))
    db.execute(sessions.delete().where(sessions.c.account_id == account_id))


def _one(db: sa.Connection, query: sa.Select[Any]) -> Account | None:
    if (row := db.execute(query).first()) is None:
        return None
    student = row.student_id and students.get(db, row.student_id)
    return _account(row, student.person.name, student.id) if student else _account(row, row.name, 0)


def _account(row: sa.Row[Any], name: str, student_id: int) -> Account:
    return Account(row.id, row.role, name, student_id, row.token_hash is not None, row.signed_in_at)
