"""The LMS page: registrations, connected courses, the roster, and the marks that are still unsent."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from grader.lms.roster import RosterSheet
from grader.lti import courses, members, platforms, registration, sending
from grader.lti.ledger import Ledger
from grader.lti.platforms import Platform
from grader.web import roster
from grader.web.accounts import INSTRUCTOR, STAFF
from grader.web.lti_entry import tool
from grader.web.repeated_forms import once
from grader.web.roles import allow

routes = Blueprint("lti_settings", __name__, url_prefix="/staff/lti")


@routes.get("")
@allow(*STAFF)
def page(invitation: str = "") -> str:
    arrived, unsent = (ledger := Ledger(tool())).summary()
    return render_template(
        "lti.html", tool=tool(), ledger=ledger, arrived=arrived, unsent=unsent, invitation=invitation
    )


@routes.post("/invitations")
@allow(INSTRUCTOR)
def invite() -> str:
    return page(registration.invite(tool(), request.form.get("addresses", "")))


@routes.post("/platforms")
@allow(INSTRUCTOR)
@once
def save_platform() -> Response:
    with tool().book.writing() as db:
        platforms.save(db, Platform._make([*(request.form.get(name, "") for name in platforms.SETTINGS), 0]))
    sending.hurry(tool().term)
    return _back("lms-saved")


@routes.post("/platforms/<id:number>/remove")
@allow(INSTRUCTOR)
@once
def remove_platform(number: int) -> Response:
    with tool().book.writing() as db:
        platforms.remove(db, number)
    return _back("lms-removed")


@routes.post("/courses/<id:number>/connect")
@allow(INSTRUCTOR)
@once
def connect(number: int) -> Response:
    courses.connect(tool().term, number)
    return _back("lms-connected")


@routes.post("/courses/<id:number>/remove")
@allow(INSTRUCTOR)
@once
def remove_course(number: int) -> Response:
    courses.remove(tool().term, number)
    return _back("lms-removed")


@routes.post("/columns/<id:number>/remove")
@allow(INSTRUCTOR)
@once
def remove_column(number: int) -> Response:
    courses.remove_column(tool().term, number)
    return _back("lms-removed")


@routes.post("/roster")
@allow(INSTRUCTOR)
@once
def fetch_roster() -> Response:
    return roster.to_preview(RosterSheet(members.roster(tool()), [("the LMS's students", "the roster")], [], ""))


@routes.post("/send")
@allow(INSTRUCTOR)
@once
def send() -> Response:
    sending.hurry(tool().term, again="again" in request.form)
    return _back("lms-sending")


def _back(done: str) -> Response:
    return redirect(url_for(".page", done=done), 303)
