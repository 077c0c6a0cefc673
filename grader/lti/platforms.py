"""The LMSs with which the site is registered. LTI calls an LMS a platform."""

from typing import NamedTuple

import sqlalchemy as sa

from grader.gradebook.lti_tables import platforms
from grader.lti.origins import checked_origin, origin_of, typed_origins
from grader.model.errors import UserError
from grader.model.text import one_line


class Platform(NamedTuple):
    """Known by issuer and client id together, since all hosted Canvas sites have one issuer."""

    issuer: str
    client_id: str
    auth_url: str
    token_url: str
    keys_url: str
    audience: str = ""  # of a request for a token, if it is not `token_url`
    addresses: str = ""  # more origins, apart by spaces, at which it has its courses
    id: int = 0

    @property
    def origins(self) -> set[str]:
        """All that the site may call for this platform."""
        return {*map(origin_of, (self.auth_url, self.token_url, self.keys_url)), *self.addresses.split()}


SETTINGS = Platform._fields[:-1]


def save(db: sa.Connection, given: Platform) -> None:
    """Adds it, or corrects the one with this issuer and client id."""
    values = {name: getattr(given, name).strip() for name in SETTINGS}
    for name, what in (("issuer", "issuer"), ("client_id", "client id"), ("audience", "audience")):
        if values[name] != one_line(values[name], 500) or not (values[name] or name == "audience"):
            raise UserError(f"Give the {what} as the LMS shows it: one line of up to 500 characters.")
    for name, what in (("auth_url", "authorization"), ("token_url", "token"), ("keys_url", "key set")):
        checked_origin(values[name], f"The {what} URL")
    values["addresses"] = " ".join(typed_origins(given.addresses))
    same = (platforms.c.issuer == values["issuer"], platforms.c.client_id == values["client_id"])
    if not db.execute(platforms.update().where(*same).values(values)).rowcount:
        db.execute(platforms.insert().values(values))


def every(db: sa.Connection) -> dict[int, Platform]:
    return {row.id: Platform(**row._asdict()) for row in db.execute(platforms.select().order_by(platforms.c.id))}


def find(db: sa.Connection, issuer: str, client_id: str) -> list[Platform]:
    """The platforms with this issuer and client id. An empty `client_id` matches any, since a login may omit it."""
    return [each for each in every(db).values() if each.issuer == issuer and client_id in ("", each.client_id)]


def remove(db: sa.Connection, platform_id: int) -> None:
    """Deletes a platform, with its courses and the record of what they were sent."""
    db.execute(platforms.delete().where(platforms.c.id == platform_id))
