"""What an instructor has previewed and not yet applied. It is kept in memory: each account's latest, of each kind."""

import secrets
from typing import Generic, TypeVar

from flask import abort, current_app, request

from grader.web.site import me

T = TypeVar("T")


class Previews(Generic[T]):
    def __init__(self, kind: str):
        self._kind = kind

    def keep(self, preview: T) -> None:
        self._by_account[me().id] = secrets.token_hex(8), preview

    def latest(self) -> tuple[str, T] | None:
        """This account's latest preview, with the token that its form must send as `preview`."""
        return self._by_account.get(me().id)

    def agreed(self) -> T:
        """The preview that the submitted form showed. Aborts if that is no longer the latest."""
        if not (kept := self.latest()) or kept[0] != request.form.get("preview"):
            abort(409, "That preview was applied already, or is no longer the latest. This did not change anything.")
        return kept[1]

    def forget(self) -> None:
        self._by_account.pop(me().id, None)

    @property
    def _by_account(self) -> dict[int, tuple[str, T]]:
        kept: dict[int, tuple[str, T]] = current_app.extensions.setdefault(f"{self._kind} previews", {})
        return kept
