"""The routes by which an LMS registers and sends people in. Only these take another site's posts or frames.

A launch is posted by another site, so it brings no cookie. It only earns a ticket to `enter`, which makes sure that
this is the browser that began the login. Otherwise a student could get a classmate to work in the student's account.
"""

import hmac
from datetime import timedelta
from typing import cast

from flask import Blueprint, current_app, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import DBAPIError
from werkzeug import Response

from grader.lti import courses, deep_links, launches, members, registration, tickets
from grader.lti.claims import PICKING
from grader.lti.courses import LmsCourse
from grader.lti.launches import AGAIN, Launch
from grader.lti.tickets import Refused
from grader.lti.tool import Tool
from grader.lti.transport import CallFailed
from grader.model.errors import UserError
from grader.model.text import one_line
from grader.web import accounts, lti_accounts, signin
from grader.web.roles import ANYONE, OTHER_SITES, allow

ENTRY = tickets.TicketKind("entry", timedelta(minutes=10), f"This way in is too old, or used already. {AGAIN}")
NO_COOKIE = f"This launch began in another browser, or cookies are off. Allow this site's cookies. {AGAIN}"

routes = Blueprint("lti", __name__, url_prefix="/lti")


def tool() -> Tool:
    return cast(Tool, current_app.extensions["lti"])


@routes.errorhandler(UserError)
def refusal(error: UserError) -> ResponseReturnValue:
    if isinstance(error.__cause__, DBAPIError):
        current_app.logger.error("%s", error)  # it names the database, which is not for students
        return _notice("That did not work", f"The gradebook cannot be reached just now. {AGAIN}"), 503
    return _notice("That did not work", str(error)), 502 if isinstance(error, CallFailed) else 403


@routes.get("/jwks")
@allow(ANYONE)
def jwks() -> ResponseReturnValue:
    return {"keys": [tool().key.public]}


@routes.get("/register")
@allow(ANYONE, OTHER_SITES)
def register() -> str:
    given = (request.args.get(name, "") for name in ("invitation", "openid_configuration", "registration_token"))
    registration.register(tool(), *given)
    return _notice("The site is registered", "Turn the tool on in the LMS. Then tell the instructor.", is_done=True)


@routes.route("/login", methods=["GET", "POST"])
@allow(ANYONE, OTHER_SITES)
def login() -> Response:
    """Begins a login. A cookie ties it to this browser, unless it comes from a frame, where cookies may be blocked."""
    secret = accounts.new_token()
    browser = "" if _is_framed() else accounts.hashed(secret)
    onward = launches.begin(tool(), request.values, browser)
    if browser:
        signin.set_cookie(secret, _cookie_suffix(browser), launches.STATE.life + ENTRY.life)
    return redirect(onward, 303)


@routes.post("/launch")
@allow(ANYONE, OTHER_SITES)
def launch() -> ResponseReturnValue:
    launch = launches.verify(tool(), request.form)
    course = courses.admit(tool().term, launch)
    g.framed_by = launch.pages
    if launch.claims.kind == PICKING:
        g.posts_to = launch.pages
        return render_template("lti_pick.html", choices=deep_links.choices(tool(), launch))
    if not launch.browser and not _is_framed():
        raise Refused(NO_COOKIE)
    if not (unit := tool().units.get(launch.assignment)) and launch.assignment:
        raise Refused(f"The course has no assignment `{one_line(launch.assignment)}`. Staff need to pick it again.")
    courses.note_column(tool().term, course, launch)
    account = _account(course, launch)
    ticket = tickets.issue(tool().key, ENTRY, account=account.id, assignment=launch.assignment, browser=launch.browser)
    if launch.browser:
        return redirect(url_for(".enter", ticket=ticket), 303)
    return render_template("lti_open.html", unit=unit, name=account.name, ticket=ticket)


@routes.get("/enter")
@allow(ANYONE)
def enter() -> Response:
    """Signs in the holder of a ticket.

    They must have the login's cookie, or have clicked our page in the LMS's frame.
    """
    ticket = tickets.read(tool().key, ENTRY, request.args.get("ticket", ""))
    if browser := ticket.content["browser"]:
        if not hmac.compare_digest(accounts.hashed(signin.cookie(_cookie_suffix(browser))), browser):
            raise Refused(NO_COOKIE)
        signin.set_cookie("", _cookie_suffix(browser), timedelta())
    elif request.headers.get("Sec-Fetch-Site") != "same-origin":
        raise Refused(f"This way in works only by a click inside the LMS. {AGAIN}")
    with tool().book.writing() as db:
        tickets.spend(db, ticket)
        lti_accounts.unrevoked(db, account_id := ticket.content["account"])
        if not (g.account and g.account.id == account_id):  # a new session would outdate the forms in other tabs
            accounts.end_session(db, signin.cookie())
            signin.set_cookie(accounts.start_session(db, account_id))
    assignment = ticket.content["assignment"]
    return redirect(url_for("student.home", _anchor=f"assignment-{assignment}" if assignment else None), 303)


def _account(course: LmsCourse, launch: Launch) -> accounts.Account:
    if launch.role == accounts.STUDENT:
        student = members.student_for(tool().term, course, launch)
        with tool().book.writing() as db:
            return lti_accounts.of_student(db, student)
    with tool().book.writing() as db:
        return lti_accounts.of_staff(db, launch.user_key, launch.claims.full_name, launch.role)


def _is_framed() -> bool:
    return request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame")


def _cookie_suffix(browser: str) -> str:
    """Each login has its own cookie, so that two tabs can open at once."""
    return f"-lti-{browser[:12]}"


def _notice(heading: str, message: str, is_done: bool = False) -> str:
    """A page with one message. Any site may frame it, since it has nothing to click and the LMS may be unknown."""
    g.framed_by = ["*"]
    return render_template("lti_notice.html", heading=heading, message=message, is_done=is_done)
