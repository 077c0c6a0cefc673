"""Checks who makes each request, and sets the security headers. A route that names no role is open to nobody."""

import hmac
import secrets

from flask import Flask, abort, g, request
from werkzeug import Response

from grader.reports.dashboard import style_hash
from grader.web import limits, signin
from grader.web.roles import ANYONE, OTHER_SITES, roles_of
from grader.web.site import site


def guard(app: Flask) -> None:
    throttle = app.extensions["site"].throttle

    @app.before_request
    def admit() -> Response | None:
        if request.routing_exception or request.endpoint in ("static", "report_css"):
            return None
        g.account = signin.bearer() if is_api() else signin.visitor()
        roles = roles_of(app.view_functions[request.endpoint or ""])
        if OTHER_SITES in roles:
            g.account, g.is_for_other_sites, request.max_content_length = None, True, limits.MAX_LAUNCH
            return None
        if g.account:
            throttle.begin(g.account.id)
            g.is_counted = True
        if ANYONE in roles:
            request.max_content_length = limits.MAX_SIGN_IN
        elif g.account is None:
            if is_api():
                abort(401, "This sign-in link is not valid. It may have been replaced: ask your instructor.")
            if request.method == "POST":
                abort(401, "You are signed out, so that was not done. Open your sign-in link, then try again.")
            return signin.ask_to_sign_in()
        elif g.account.role not in roles:
            abort(403, f"This is not open to your role ({g.account.role}).")
        elif g.account.is_dropped and request.endpoint != "signin.sign_out":
            abort(
                403, "You are no longer on this course's roster. Your work is kept. If this is wrong, tell the staff."
            )
        if request.method not in ("GET", "HEAD") and not is_api():  # the API reads no cookie
            _refuse_forgery()
        return None

    @app.teardown_request
    def leave(error: BaseException | None) -> None:
        if g.pop("is_counted", False):
            throttle.end(g.account.id)

    app.after_request(_protect)


def is_api() -> bool:
    return request.path.startswith("/api/")


def nonce() -> str:
    """The content security policy's nonce, with which the editor adds its styles to this page."""
    return str(g.setdefault("nonce", secrets.token_urlsafe(16)))


def _refuse_forgery() -> None:
    is_ours = request.headers.get("Sec-Fetch-Site", "same-origin") in ("same-origin", "none")
    if not is_ours or not hmac.compare_digest(request.form.get("csrf", "").encode(), signin.csrf_token().encode()):
        abort(400, f"This form is out of date or came from elsewhere. Reload it at {site().url}, with cookies on.")


def _protect(response: Response) -> Response:
    styles = f"'self' {style_hash()}" + (f" 'nonce-{g.nonce}'" if "nonce" in g else "")
    posts_to, framed_by = " ".join(g.get("posts_to", ["'self'"])), " ".join(g.get("framed_by", ["'none'"]))
    response.headers["Content-Security-Policy"] = (
        f"default-src 'none'; script-src 'self'; style-src {styles}; img-src 'self'; connect-src 'self'; "
        f"form-action {posts_to}; base-uri 'none'; frame-ancestors {framed_by}"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    if "is_for_other_sites" not in g:  # an LMS that opens a window waits for a message from it
        response.headers["Cross-Origin-Opener-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    if signin.is_secure():
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response
