"""Every call to an LMS goes through here: only to its own origins, with no redirect, and within a time and a size."""

import threading
from collections.abc import Collection, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import Any

import requests
from pylti1p3.exception import LtiException

from grader.gradebook.tables import now
from grader.lti.origins import origin_of
from grader.model.errors import UserError
from grader.model.text import one_line

PATIENCE = 15.0  # seconds for a whole call
MAX_REPLY = 20 * 2**20  # bytes
MAX_WAIT = 3600.0  # seconds, whatever the LMS asks for


class CallFailed(UserError):
    """`is_outage` means that other calls would fail too. `wait` is the seconds for which the LMS asks to be left."""

    def __init__(self, message: str, is_outage: bool = False, wait: float = 0, status: int = 0):
        super().__init__(message)
        self.is_outage, self.wait, self.status = is_outage, wait, status


class Transport(requests.Session):
    """Raises CallFailed unless the reply is a success."""

    def __init__(self, origins: Collection[str]):
        super().__init__()
        self._origins = set(origins) - {""}
        self.headers["User-Agent"] = "backprop-grader"
        self.auth = lambda request: request  # or a password from ~/.netrc would replace the token

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        if (origin := origin_of(url := request.url or "")) not in self._origins:
            raise CallFailed(
                f"{origin} is not among the LMS's registered addresses, so it was not called. If it is theirs, add it."
                if origin
                else f"{one_line(url)} is not an https address, so it was not called."
            )
        reply: Future[requests.Response] = Future()
        # A socket's timeout begins again with each byte, so only another thread can limit the whole call.
        threading.Thread(target=self._fetch, args=(request, options, reply), daemon=True).start()
        try:
            response = reply.result(PATIENCE)
        except (TimeoutError, requests.Timeout) as error:
            raise CallFailed(f"{origin} did not answer within {PATIENCE:g} seconds.", is_outage=True) from error
        except requests.RequestException as error:
            what = "has no valid certificate" if isinstance(error, requests.exceptions.SSLError) else "is out of reach"
            raise CallFailed(f"{origin} {what}.", is_outage=True) from error
        if response.status_code >= 300:
            raise _failure(origin, response)
        return response

    def _fetch(
        self, request: requests.PreparedRequest, options: dict[str, Any], reply: Future[requests.Response]
    ) -> None:
        try:
            adapter, body = self.get_adapter(request.url or ""), bytearray()  # an adapter follows no redirect
            settings = {name: options[name] for name in ("verify", "proxies")}
            with adapter.send(request, stream=True, timeout=PATIENCE, **settings) as response:
                for chunk in response.iter_content(2**16):
                    body += chunk
                    if len(body) > MAX_REPLY:
                        raise CallFailed(f"The LMS's reply is larger than {MAX_REPLY // 2**20} MB.")
            response._content = bytes(body)
            reply.set_result(response)
        except Exception as error:
            reply.set_exception(error)


@contextmanager
def expecting(what: str) -> Iterator[None]:
    """Turns the library's assorted exceptions on a malformed reply into CallFailed."""
    try:
        yield
    except (LtiException, ValueError, LookupError, TypeError, AttributeError) as error:
        raise CallFailed(f"The LMS's reply is not {what}: {one_line(str(error))}") from error


def _failure(origin: str, response: requests.Response) -> CallFailed:
    status, text = response.status_code, " ".join(response.content[:2000].decode(errors="replace").split())
    is_limited = status == 429 or (status == 403 and "rate limit" in text.lower())  # the second is Canvas's way
    said = response.reason if text.startswith("<") or not text else text
    wait = max(_retry_after(response.headers.get("Retry-After", "")), float(is_limited))
    return CallFailed(f"{origin} answered {status}: {one_line(said or '')}", is_limited or status >= 500, wait, status)


def _retry_after(header: str) -> float:
    """The seconds to wait, from a Retry-After header that holds seconds or a date."""
    with suppress(ValueError, TypeError):
        seconds = int(header) if header.isdigit() else (parsedate_to_datetime(header) - now()).total_seconds()
        return min(max(seconds, 0), MAX_WAIT)
    return 0
