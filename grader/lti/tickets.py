"""Signed tokens that work once: an invitation, a login's state, and the entry to the site after a launch.

A ticket is stored only when it is spent, so a stranger who begins logins writes nothing to the gradebook.
"""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import jwt
import sqlalchemy as sa

from grader.gradebook.lti_tables import spent
from grader.gradebook.tables import now
from grader.lti.key import SiteKey
from grader.model.errors import UserError


class Refused(UserError):
    """A request from an LMS, or one that claims to be, is not accepted."""


class TicketKind(NamedTuple):
    name: str
    life: timedelta
    refusal: str


class Ticket(NamedTuple):
    kind: TicketKind
    id: str
    expires_at: datetime
    content: dict[str, Any]


def issue(key: SiteKey, kind: TicketKind, **content: Any) -> str:
    claims = {"aud": kind.name, "jti": secrets.token_hex(12), "exp": now() + kind.life}
    return jwt.encode(content | claims, key.secret, "HS256")


def read(key: SiteKey, kind: TicketKind, text: str) -> Ticket:
    try:
        claims = jwt.decode(text, key.secret, ["HS256"], audience=kind.name)
    except jwt.InvalidTokenError as error:
        raise Refused(kind.refusal) from error
    return Ticket(kind, claims["jti"], datetime.fromtimestamp(claims["exp"], UTC), claims)


def check_unspent(db: sa.Connection, ticket: Ticket) -> None:
    if db.scalar(sa.select(spent.c.id).where(spent.c.id == ticket.id)):
        raise Refused(ticket.kind.refusal)


def spend(db: sa.Connection, ticket: Ticket) -> None:
    check_unspent(db, ticket)
    db.execute(spent.delete().where(spent.c.expires_at < now() - timedelta(days=1)))
    db.execute(spent.insert().values(id=ticket.id, expires_at=ticket.expires_at))
