"""`@allow` names the roles that may use a route. access.py enforces it."""

from collections.abc import Callable
from typing import TypeVar

ANYONE = "anyone"
OTHER_SITES = "other sites"  # beside ANYONE: an LMS may post here. No session counts there.

View = TypeVar("View", bound=Callable[..., object])


def allow(*roles: str) -> Callable[[View], View]:
    def mark(view: View) -> View:
        view.__dict__["roles"] = roles
        return view

    return mark


def roles_of(view: object) -> tuple[str, ...]:
    return getattr(view, "roles", ())
