"""An instructor picks an assignment, and the LMS makes a link and a column for it."""

import secrets
from typing import NamedTuple

from pylti1p3.deep_link import DeepLink

from grader.lti.claims import SPEC
from grader.lti.launches import Launch
from grader.lti.origins import checked_origin
from grader.lti.tickets import Refused
from grader.lti.tool import Tool
from grader.term.schedule import Unit


class Choice(NamedTuple):
    unit: Unit
    worth: float
    return_url: str
    message: str  # signed, for the browser to post there


def choices(tool: Tool, launch: Launch) -> list[Choice]:
    """One signed reply for each assignment.

    Signing them in advance lets the picker work in a frame, without cookies.
    """
    asked = launch.claims.picking
    if launch.role != "instructor":
        raise Refused("Only an instructor can add an assignment.")
    if not asked or "ltiResourceLink" not in asked.accept_types:
        raise Refused("This place in the LMS takes no links to tools. Add an assignment or an activity instead.")
    checked_origin(asked.deep_link_return_url, "The LMS's return URL")
    reply = DeepLink(tool.client(launch.platform).registration, launch.claims.deployment, {"data": asked.data})
    envelope = {name: value for name, value in reply.get_message_jwt([]).items() if value is not None}

    def choice(unit: Unit) -> Choice:
        assignment, worth = unit.assignment, tool.term.worth(unit.parts)
        item = {
            "type": "ltiResourceLink",
            "title": assignment.title,
            "url": tool.launch_url,
            "custom": {"assignment": assignment.id},
            "window": {"targetName": "_blank"},
        } | ({"lineItem": {"scoreMaximum": worth, "resourceId": assignment.id}} if worth else {})
        message = envelope | {"nonce": secrets.token_hex(16), f"{SPEC}/lti-dl/claim/content_items": [item]}
        return Choice(unit, worth, asked.deep_link_return_url, tool.key.sign(message))

    return list(map(choice, tool.units.values()))
