"""How a visitor becomes an account. The other way in, from an LMS, is in lti_entry.py.

A link holds its token after the #, which a browser sends to nobody, so it is in no log of ours or of a proxy.
Fetching the link does nothing and signing in does not spend it, so a mail scanner can do it no harm.
"""

import hmac
import re
from datetime import timedelta
from urllib.parse import urlsplit

from flask import Blueprint, after_this_request, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from grader.web import accounts
from grader.web.accounts import STAFF, STUDENT, Account
from grader.web.roles import ANYONE, allow
from grader.web.site import site

WANTED_FOR = timedelta(hours=1)  # how long the page that led to signing in is remembered
_RETURNABLE = re.compile(r"/(exercises|attempts|questions)/[a-z0-9-]{1,200}")

routes = Blueprint("signin", __name__)


def link(url: str, token: str) -> str:
    return f"{url}/sign-in#{token}"


def visitor() -> Account | None:
    if not (session := cookie()):
        return None
    with site().book.reading() as db:
        return accounts.by_session(db, session)


def bearer() -> Account | None:
    if not (request.authorization and request.authorization.type == "bearer" and request.authorization.token):
        return None
    with site().book.reading() as db:
        account = accounts.by_token(db, request.authorization.token)
    if account and not account.signed_in_at:
        with site().book.writing() as db:
            accounts.note_use(db, account.id)
    return account


def csrf_token() -> str:
    """Derived from the cookie. Someone not signed in gets a cookie too, so that signing in cannot be forged."""
    if "session" not in g:
        g.session = cookie() or set_cookie(accounts.new_token())
    return hmac.new(g.session.encode(errors="replace"), b"csrf", "sha256").hexdigest()


def is_secure() -> bool:
    return site().url.startswith("https:")


def ask_to_sign_in() -> Response:
    """Redirects to the sign-in page. A cookie remembers the wanted page, since the link may open in another tab."""
    if _RETURNABLE.fullmatch(request.path):
        set_cookie(request.path, "-wanted", WANTED_FOR)
    return redirect(url_for("signin.page"))


@routes.get("/sign-in")
@allow(ANYONE)
def page() -> str:
    return render_template("sign_in.html", refused=False)


@routes.post("/sign-in")
@allow(ANYONE)
def sign_in() -> ResponseReturnValue:
    token = request.form.get("link", "").rpartition("#")[2].strip()
    with site().book.reading() as db:  # a wrong guess must not hold up those who write
        known = accounts.by_token(db, token)
    if known and g.account and known.id == g.account.id:  # a new session would outdate the forms in other tabs
        return _enter(known, g.session)
    if known:
        with site().book.writing() as db:
            if account := accounts.by_token(db, token):  # unless it was revoked meanwhile
                accounts.end_session(db, g.session)
                return _enter(account, accounts.start_session(db, account.id))
    return render_template("sign_in.html", refused=True), 401


@routes.post("/sign-out")
@allow(STUDENT, *STAFF)
def sign_out() -> Response:
    with site().book.writing() as db:
        accounts.end_session(db, g.session)
    return redirect(url_for(".page"), 303)


def _enter(account: Account, session: str) -> Response:
    set_cookie(session)
    if _RETURNABLE.fullmatch(wanted := cookie("-wanted")):
        set_cookie("", "-wanted", timedelta())
        return redirect(wanted, 303)
    return redirect(url_for("dashboard.page" if account.is_staff else "student.home"), 303)


def _cookie_name() -> str:
    """Includes the port, since browsers share cookies between all the sites on one host."""
    return f"{'__Host-' if is_secure() else ''}grader{urlsplit(site().url).port or ''}"


def cookie(suffix: str = "") -> str:
    return request.cookies.get(_cookie_name() + suffix, "")


def set_cookie(value: str, suffix: str = "", life: timedelta = accounts.SESSION_LIFE) -> str:
    @after_this_request
    def add(response: Response) -> Response:
        response.set_cookie(_cookie_name() + suffix, value, life, secure=is_secure(), httponly=True, samesite="Lax")
        return response

    return value
