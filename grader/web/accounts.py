"""Who may use the site. Of each token, only a hash is stored."""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from grader.gradebook import students, tables
from grader.gradebook.site_tables import accounts, comments, sessions
from grader.gradebook.students import Student
from grader.gradebook.tables import now
from grader.model.errors import UserError
from grader.model.text import one_line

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
    address: str | None = None  # the student's when the link was issued, if that is known
    is_dropped: bool = False

    @property
    def is_staff(self) -> bool:
        return self.role in STAFF


def new_token() -> str:
    return secrets.token_hex(20)


def hashed(token: str) -> str:
    """A token's SHA-256. Tokens are long and random, so they need no salt and no slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def add_staff(db: sa.Connection, name: str, role: str) -> int:
    if role not in STAFF:
        raise UserError("Give a name, and choose assistant or instructor.")
    name = _free_name(name, staff(db))
    account_id: int = db.execute(accounts.insert().returning(accounts.c.id), {"role": role, "name": name}).scalar_one()
    return account_id


def rename(db: sa.Connection, account: Account, name: str) -> None:
    """Renames a member of staff, and their comments. Past decisions keep the old name."""
    name = _free_name(name, [each for each in staff(db) if each.id != account.id])
    db.execute(accounts.update().where(accounts.c.id == account.id).values(name=name))
    db.execute(comments.update().where(comments.c.who == account.name).values(who=name))


def staff(db: sa.Connection) -> list[Account]:
    """The staff's accounts, oldest first. The first is the instructor who started the site."""
    rows = db.execute(accounts.select().where(accounts.c.role.in_(STAFF)).order_by(accounts.c.id))
    return [_account(row, row.name, 0) for row in rows]


def of_students(db: sa.Connection) -> dict[int, list[Account]]:
    """Each student's accounts, without names. A student who was merged with a double has several."""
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
    """Replaces an account's token, and returns the new one. Only its hash is stored, so it cannot be read again."""
    _replace_token(db, account_id, hashed(token := new_token()))
    return token


def issue_to_students(db: sa.Connection, student_ids: list[int]) -> list[str]:
    known, tokens = of_students(db), []
    addresses = {each.id: each.person.address for each in students.everyone(db)}
    for student_id in student_ids:
        # Of a merged student's accounts, one that is in use holds their drafts.
        ids = [each.id for each in sorted(known.get(student_id, []), key=lambda each: not each.signed_in_at)]
        for double in ids[1:]:
            revoke(db, double)
        adding = accounts.insert().returning(accounts.c.id).values(role=STUDENT, student_id=student_id)
        tokens.append(issue(db, account_id := ids[0] if ids else db.execute(adding).scalar_one()))
        db.execute(accounts.update().where(accounts.c.id == account_id).values(address=addresses.get(student_id)))
    return tokens


def is_misaddressed(theirs: list[Account], student: Student) -> bool:
    """Whether a link that works was issued for an address that has been corrected since."""
    return any(each.has_link and each.address and each.address != student.person.address for each in theirs)


def awaits_link(theirs: list[Account], student: Student, replace_unused: bool = False) -> bool:
    is_unused = any(each.has_link for each in theirs) and not any(each.signed_in_at for each in theirs)
    return not theirs or (is_unused and (replace_unused or is_misaddressed(theirs, student)))


def revoke(db: sa.Connection, account_id: int) -> None:
    _replace_token(db, account_id, None)


def by_token(db: sa.Connection, token: str) -> Account | None:
    return _one(db, accounts.select().where(accounts.c.token_hash == hashed(token)))


def by_id(db: sa.Connection, account_id: int) -> Account | None:
    return _one(db, accounts.select().where(accounts.c.id == account_id))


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


def _free_name(name: str, others: list[Account]) -> str:
    if not (name := one_line(name.strip(), 100)):
        raise UserError("Give a name.")
    if any(each.name.casefold() == name.casefold() for each in others):
        raise UserError(f"{name} is on the staff already. Decisions are recorded by name, so each needs their own.")
    return name


def _replace_token(db: sa.Connection, account_id: int, token_hash: str | None) -> None:
    db.execute(accounts.update().where(accounts.c.id == account_id).values(token_hash=token_hash, signed_in_at=None))
    db.execute(sessions.delete().where(sessions.c.account_id == account_id))


def _one(db: sa.Connection, query: sa.Select[Any]) -> Account | None:
    if (row := db.execute(query).first()) is None:
        return None
    if student := row.student_id and students.get(db, row.student_id):
        return _account(row, student.person.name, student.id)._replace(is_dropped=student.dropped)
    return _account(row, row.name, 0)


def _account(row: sa.Row[Any], name: str, student_id: int) -> Account:
    return Account(row.id, row.role, name, student_id, row.token_hash is not None, row.signed_in_at, row.address)
