"""The two steps by which an LMS proves who has clicked: a login, and then a signed launch."""

import hashlib
import json
from collections.abc import Mapping
from datetime import timedelta
from typing import Any, NamedTuple
from urllib.parse import urlencode

import jwt
import msgspec

from grader.lti import platforms, tickets
from grader.lti.claims import PICKING, Claims, Role, role_of
from grader.lti.origins import origin_of
from grader.lti.platforms import Platform
from grader.lti.tickets import Refused
from grader.lti.tool import Tool
from grader.model.text import one_line

AGAIN = "Open the link in your LMS again."
STATE = tickets.TicketKind(
    "state", timedelta(minutes=10), f"This launch is too old, used already, or not ours. {AGAIN}"
)
CLOCK_SKEW = 30  # seconds


class Launch(NamedTuple):
    platform: Platform
    claims: Claims
    role: Role
    browser: str  # as given to `begin`

    @property
    def user_key(self) -> str:
        return user_key(self.platform, self.claims.sub)

    @property
    def assignment(self) -> str:
        """The id that the link was given when it was picked, if any."""
        return str(self.claims.custom.get("assignment") or "")

    @property
    def pages(self) -> list[str]:
        """The origins of the LMS's own pages. A school's Canvas has a host that only the launch tells."""
        claims = self.claims
        urls = [self.platform.issuer, claims.presentation.return_url, claims.grades.lineitems, claims.grades.lineitem]
        urls.append(claims.memberships.context_memberships_url)
        urls.append(claims.picking.deep_link_return_url if claims.picking else None)
        return sorted({*self.platform.origins, *(origin_of(each) for each in urls if each)} - {""})


def user_key(platform: Platform, subject: str) -> str:
    """A short id for one user of one LMS. It includes the issuer, since two LMSs may both have a user 7."""
    return hashlib.sha256(json.dumps([platform.issuer, subject]).encode()).hexdigest()[:20]


def begin(tool: Tool, login: Mapping[str, str], browser: str) -> str:
    """Where to send the browser, so that the LMS answers with a launch."""
    if not (login.get("iss") and login.get("login_hint")):
        raise Refused("This address is for an LMS. Open the course's link there.")
    with tool.book.reading() as db:
        found = platforms.find(db, login["iss"], login.get("client_id", ""))
    if len(found) != 1:
        named = one_line(f"{login['iss']}, client id {login.get('client_id') or 'not given'}")
        raise Refused(f"This site has {'several registrations' if found else 'no registration'} for {named}.")
    (platform,) = found
    state = tickets.issue(tool.key, STATE, platform=platform.id, browser=browser)
    query = {name: login[name] for name in ("login_hint", "lti_message_hint") if name in login} | {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": tool.launch_url,
        "state": state,
        "nonce": _nonce(state),
    }
    return platform.auth_url + ("&" if "?" in platform.auth_url else "?") + urlencode(query)


def verify(tool: Tool, form: Mapping[str, str]) -> Launch:
    """Checks a launch. Raises Refused unless it answers a login that we began, and has not been used before."""
    state = tickets.read(tool.key, STATE, form.get("state", ""))
    if "error" in form:
        raise Refused(f"The LMS did not sign you in: {one_line(form.get('error_description') or form['error'])}")
    with tool.book.reading() as db:
        platform = platforms.every(db).get(state.content["platform"])
    if not platform:
        raise Refused(STATE.refusal)
    signed = _signed_claims(tool, platform, form.get("id_token", ""))
    if signed["nonce"] != _nonce(form["state"]):
        raise Refused(f"This launch answers another login. {AGAIN}")
    claims = _read(signed)
    if claims.target and not f"{claims.target.lower()}/".startswith(f"{tool.url}/"):
        raise Refused(f"This launch is for {one_line(claims.target)}, which is not this site.")
    if not (role := role_of(claims.roles)):
        raise Refused("This is for the course's students, assistants and instructors. The LMS says that you are none.")
    with tool.book.writing() as db:
        tickets.spend(db, state)
    return Launch(platform, claims, role, state.content["browser"])


def _nonce(state: str) -> str:
    return hashlib.sha256(state.encode()).hexdigest()


def _signed_claims(tool: Tool, platform: Platform, token: str) -> dict[str, Any]:
    try:
        if not (key := tool.client(platform).public_key(jwt.get_unverified_header(token).get("kid", ""))):
            raise jwt.InvalidSignatureError("The LMS has no such key")
        claims = jwt.decode(
            token,
            key,
            ["RS256"],
            {"require": ["exp", "iat", "nonce"]},
            audience=platform.client_id,
            issuer=platform.issuer,
            leeway=CLOCK_SKEW,
        )
        is_shared = isinstance(claims["aud"], list) and len(claims["aud"]) > 1
        if claims.get("azp", None if is_shared else platform.client_id) != platform.client_id:
            raise jwt.InvalidAudienceError("It was issued to another tool")
    except jwt.PyJWTError as error:
        raise Refused(f"This launch is not valid: {one_line(str(error)).rstrip('.')}. {AGAIN}") from error
    return claims


def _read(signed: dict[str, Any]) -> Claims:
    try:
        # An empty claim comes as null from some LMSs, and as a list from those in PHP.
        claims = msgspec.convert({name: value for name, value in signed.items() if value not in (None, [])}, Claims)
    except msgspec.ValidationError as error:
        raise Refused(f"This is no launch by a known user in a course: {one_line(str(error))}.") from error
    if not (claims.picking if claims.kind == PICKING else claims.link):
        raise Refused("This launch names no link, and does not ask for one.")
    return claims
