"""Dynamic registration: an instructor invites an LMS, and its administrator opens the invitation there."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import msgspec

from grader.lti import platforms, tickets
from grader.lti.claims import MEMBERS_SCOPE, PICKING, SCORE_SCOPE, SPEC
from grader.lti.origins import checked_origin, is_loopback, origin_of, typed_origins
from grader.lti.platforms import Platform
from grader.lti.tickets import Refused
from grader.lti.tool import Tool
from grader.lti.transport import Transport, expecting
from grader.model.errors import UserError
from grader.model.text import listed

INVITATION = tickets.TicketKind(
    "invitation",
    timedelta(days=14),
    "Registering needs an invitation, which works once and for 14 days. Ask the course's instructor for a new one.",
)


class _Offer(msgspec.Struct):
    """An LMS's OpenID configuration."""

    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    registration_endpoint: str
    authorization_server: str | None = None


def invite(tool: Tool, addresses: str) -> str:
    """The URL with which the LMS at these addresses can register."""
    if not (origins := typed_origins(addresses)):
        raise UserError("Give the LMS's address, such as https://lms.example.org.")
    return f"{tool.url}/lti/register?invitation={tickets.issue(tool.key, INVITATION, origins=origins)}"


def register(tool: Tool, invitation: str, offer_url: str, token: str) -> None:
    """Registers the site with the LMS that opened an invitation. After a failure, the invitation still works."""
    ticket = tickets.read(tool.key, INVITATION, invitation)
    with tool.book.reading() as db:
        tickets.check_unspent(db, ticket)
    invited = ticket.content["origins"]
    if not offer_url:
        raise UserError(
            "This is an invitation. An administrator pastes it into the LMS, as a dynamic registration URL."
        )
    if (origin := checked_origin(offer_url, "The LMS's configuration")) not in invited:
        raise Refused(f"This invitation is for {listed(invited)}, not {origin}. Ask for one that names both.")
    headers = {"Accept": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with Transport([origin]) as transport, expecting("an OpenID configuration"):
        offer = msgspec.json.decode(transport.get(offer_url, headers=headers).content, type=_Offer)
    _check_endpoints(offer, origin)
    with Transport([origin_of(offer.registration_endpoint)]) as transport, expecting("a registration"):
        reply = transport.post(offer.registration_endpoint, json=_description(tool), headers=headers)
        client_id = msgspec.convert(reply.json()["client_id"], str | int)
    # Canvas names a bare host here, and takes the token URL as the audience.
    audience = server if origin_of(server := offer.authorization_server or "") else ""
    urls = (offer.authorization_endpoint, offer.token_endpoint, offer.jwks_uri)
    with tool.book.writing() as db:
        tickets.spend(db, ticket)
        if platforms.find(db, offer.issuer, str(client_id)):  # or it could replace another platform's keys
            raise Refused("An LMS with this issuer and client id is registered already.")
        platforms.save(db, Platform(offer.issuer, str(client_id), *urls, audience, " ".join(invited)))


def _check_endpoints(offer: _Offer, origin: str) -> None:
    """Refuses endpoints that are not https, and a remote LMS's endpoints that point at this machine."""
    for name in ("authorization_endpoint", "token_endpoint", "jwks_uri", "registration_endpoint"):
        if is_loopback(checked_origin(getattr(offer, name), f"The LMS's `{name}`")) and not is_loopback(origin):
            raise Refused(f"The LMS's `{name}` is on the site's own machine, so it was not registered.")


def _description(tool: Tool) -> dict[str, Any]:
    title = tool.term.course.spec.title
    picking = {"type": PICKING, "target_link_uri": tool.launch_url, "label": title}
    return {
        "application_type": "web",
        "client_name": title,
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "token_endpoint_auth_method": "private_key_jwt",
        "initiate_login_uri": tool.login_url,
        "redirect_uris": [tool.launch_url],
        "jwks_uri": tool.keys_url,
        "scope": f"{SCORE_SCOPE} {MEMBERS_SCOPE}",
        f"{SPEC}/lti-tool-configuration": {
            "domain": urlsplit(tool.url).netloc,
            "target_link_uri": tool.launch_url,
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "messages": [picking | {"placements": ["assignment_selection"]}],
            "https://canvas.instructure.com/lti/privacy_level": "public",  # or Canvas gives no names or addresses
        },
    }
