"""The site's API from the student's side. It follows no redirect, so the token goes to one host only."""

import re
import time
from datetime import datetime
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

import msgspec
from msgspec import Struct

from grader.model.errors import UserError
from grader.model.exercise import Layout
from grader.model.report import Report
from grader.model.text import one_line

MAX_REPLY = 8 * 2**20
TIMEOUT = 60  # seconds
MAX_PAUSE = 5  # seconds between asking for a result

_LINK = re.compile(
    r"(?P<site>(?P<scheme>https?)://(?P<host>[\w.-]+|\[[\da-f:]+\])(:\d{1,5})?)/sign-in#(?P<token>\w+)", re.A
)

T = TypeVar("T")


class Offered(Struct):
    id: str
    layout: Layout | None = None  # an older site sends none


class Course(Struct):
    title: str
    student: str
    exercises: list[Offered]


class Loading(Struct):
    error: str
    place: str
    notes: list[str]


class Receipt(Struct):
    id: int
    exercise: str
    attempt: int
    max_attempts: int | None
    received_at: datetime | None
    days_late: int
    report: Report | None
    ask_again_in: float
    held: str | None = None  # an older site sends neither
    loading: Loading | None = None

    @property
    def is_complete(self) -> bool:
        return (self.report is not None or self.held == "marks") and (self.loading is not None or not self.held)


class _Problem(Struct):
    error: str


class Refusal(UserError):
    """The site answered, and the answer was no."""


class _Stay(HTTPRedirectHandler):
    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Client:
    def __init__(self, link: str):
        if not (parts := _LINK.fullmatch(link.strip().strip("<>\"'"))):
            raise UserError("That is not a sign-in link. Paste all of it: https://…/sign-in#…")
        is_local = parts["host"] in ("127.0.0.1", "localhost", "[::1]")
        if parts["scheme"] == "http" and not is_local:
            raise UserError("That link is http, so anyone on the network could read it. The site needs https.")
        self.site, self._token = parts["site"], parts["token"]
        self._opener = build_opener(_Stay, ProxyHandler({} if is_local else None))

    def course(self) -> Course:
        return self._call("course", Course)

    def submit(self, exercise: str, name: str, data: bytes) -> Receipt:
        query = urlencode({"name": name[-200:]}, errors="replace")
        return self._call(f"exercises/{quote(exercise, safe='')}/attempts?{query}", Receipt, data)

    def completed(self, receipt: Receipt, deadline: float) -> Receipt:
        """With all that the site will say for now, unless the deadline comes first. It is on the monotonic clock."""
        pause = 0.0
        while not receipt.is_complete and time.monotonic() < deadline:
            time.sleep(pause)
            try:
                receipt = self._call(f"attempts/{receipt.id}", Receipt)
            except Refusal:
                raise
            except UserError:  # the work is stored, and a restart of the site will not lose it
                pause = MAX_PAUSE
            pause = min(max(0.25, 1.25 * pause, receipt.ask_again_in), MAX_PAUSE)
        return receipt

    def _call(self, route: str, kind: type[T], data: bytes | None = None) -> T:
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/octet-stream"}
        try:
            try:
                reply = self._opener.open(Request(f"{self.site}/api/v1/{route}", data, headers), timeout=TIMEOUT)
            except HTTPError as error:
                reply = error
            with reply:
                status, body = reply.status, reply.read(MAX_REPLY)
        except (OSError, HTTPException, OverflowError, UnicodeError) as error:
            reason = one_line(str(getattr(error, "reason", error)))
            raise UserError(f"{self.site} did not answer: {reason}. Try again: work never counts twice.") from error
        if 300 <= status < 400:
            raise Refusal(f"{self.site} redirects elsewhere, and your link is sent nowhere else. Ask for a new link.")
        try:
            if status == 200:
                return msgspec.json.decode(body, type=kind)
            problem = one_line(msgspec.json.decode(body, type=_Problem).error, 500)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            problem = f"{self.site} answered with status {status}, and not as a grader's site does."
        advice = " `grader submit --sign-in` takes a new one." if status == 401 else ""
        raise (UserError if status >= 500 else Refusal)(problem + advice)
