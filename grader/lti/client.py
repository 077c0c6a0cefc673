"""The calls to one registered platform: for its keys, for its list of members, and to give it a score."""

import math
import threading
import time
from collections.abc import Mapping, Sequence
from typing import Any

import jwt
import msgspec
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.grade import Grade
from pylti1p3.names_roles import NamesRolesProvisioningService
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector
from requests.utils import parse_header_links

from grader.lti.claims import SCORE_SCOPE, Listed, MembersPage
from grader.lti.key import SiteKey
from grader.lti.platforms import Platform
from grader.lti.transport import CallFailed, Transport, expecting

KEYS_LIFE = 3600  # seconds
KEYS_REST = 5  # seconds between fetches, so that forged launches cannot make the site flood the LMS
ROSTER_PATIENCE = 90  # seconds for all pages


class Client(ServiceConnector):
    """A thread-safe client for one platform. It caches its own tokens, as the library's cache would mix up schools."""

    def __init__(self, platform: Platform, key: SiteKey):
        self.registration = Registration().set_issuer(platform.issuer).set_client_id(platform.client_id)
        self.registration.set_auth_token_url(platform.token_url).set_auth_audience(platform.audience)
        self.registration.set_tool_private_key(key.pem)
        super().__init__(self.registration, Transport(platform.origins))
        self._platform, self._key = platform, key
        self._tokens: dict[str, tuple[str, float]] = {}
        self._keys: dict[str, Any] = {}
        self._keys_fetched = self._keys_tried = -math.inf
        self._keys_problem = ""
        self._fetching = threading.Lock()

    def public_key(self, key_id: str) -> jwt.PyJWK | None:
        """The platform's key with this id. An unknown id makes it fetch the keys again, since platforms rotate them."""
        if not self._has_key(key_id):
            with self._fetching:
                if not self._has_key(key_id) and time.monotonic() - self._keys_tried >= KEYS_REST:
                    self._fetch_keys()
        if self._has_key(key_id):
            return jwt.PyJWK(self._keys[key_id], "RS256")
        if self._keys_problem:
            raise CallFailed(f"The LMS's keys could not be read, so try again in a minute. {self._keys_problem}")
        return None

    def members(self, url: str) -> list[Listed]:
        """Every member of a course. Raises if any page fails, since missing students would seem to have left."""
        deadline, found, seen = time.monotonic() + ROSTER_PATIENCE, [], set()
        while url:
            if url in seen or time.monotonic() > deadline:
                raise CallFailed("The LMS's list of members does not come to an end.")
            seen.add(url)
            page = self._members_page(url, deadline)
            found += page.members
            url = page.next or ""
        return found

    def give_score(self, column_url: str, grade: Grade) -> None:
        service: Any = {"scope": [SCORE_SCOPE], "lineitem": column_url}
        with expecting("a receipt for a score"):
            AssignmentsGradesService(self, service).put_grade(grade)

    def make_service_request(self, *arguments: Any, **options: Any) -> Any:
        """Makes a call, and retries it once with a new token if the LMS rejects the old one."""
        try:
            return super().make_service_request(*arguments, **options)
        except CallFailed as error:
            if error.status != 401 or error.is_outage:
                raise
            self._tokens.clear()
            return super().make_service_request(*arguments, **options)

    def get_access_token(self, scopes: Sequence[str]) -> str:
        try:
            with expecting("a token"):
                return super().get_access_token(scopes)
        except CallFailed as error:
            raise CallFailed(f"The LMS gave the site no token. {error}", True, error.wait, error.status) from error

    def encode_jwt(self, message: Mapping[str, Any], private_key: str, headers: Mapping[str, str]) -> str:
        return self._key.sign(dict(message))

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token, expires = self._tokens.get(scope_key, ("", 0))
        return token if time.monotonic() < expires else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self._tokens[scope_key] = access_token, time.monotonic() + float(expires_in or 600) - 30

    def _has_key(self, key_id: str) -> bool:
        return key_id in self._keys and time.monotonic() - self._keys_fetched < KEYS_LIFE

    def _fetch_keys(self) -> None:
        try:
            with expecting("a key set"):
                keys = self._requests_session.get(self._platform.keys_url).json()["keys"]
                self._keys = {each.get("kid", ""): each for each in keys}
            self._keys_fetched, self._keys_problem = time.monotonic(), ""
        except CallFailed as error:
            self._keys_problem = str(error)
        self._keys_tried = time.monotonic()

    def _members_page(self, url: str, deadline: float) -> MembersPage:
        """Fetches one page of members, waiting and retrying if the LMS limits the rate."""
        while True:
            try:
                with expecting("a list of members"):
                    reply = NamesRolesProvisioningService(self, {}).get_nrps_data(url)
                    page = msgspec.convert(reply["body"], MembersPage)
                break
            except CallFailed as error:
                if not error.wait or time.monotonic() + error.wait > deadline:
                    raise
                time.sleep(error.wait)
        links = next((value for name, value in reply["headers"].items() if name.lower() == "link"), "")
        page.next = next((each["url"] for each in parse_header_links(links) if each.get("rel") == "next"), page.next)
        return page
