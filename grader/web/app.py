"""The Flask application: its routes, its templates' helpers and its error pages."""

import base64
from functools import partial

from flask import Flask, g, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from markupsafe import Markup
from sqlalchemy.exc import DBAPIError
from werkzeug import Response
from werkzeug.exceptions import BadRequest, HTTPException, ServiceUnavailable
from werkzeug.routing import IntegerConverter

from grader import lti
from grader.gradebook.tables import now
from grader.model.errors import UserError
from grader.model.text import counted, printable
from grader.people.names import described
from grader.reports import html
from grader.reports.markup import prose
from grader.reports.prompt import to_html
from grader.submission.files import MAX_FILE, MB
from grader.submission.reading import MAX_CODE
from grader.term import marks as policy
from grader.term.mark_table import sum_of
from grader.web import (
    access,
    api,
    attempts,
    comment_editing,
    dashboard,
    editing,
    exams,
    groups,
    limits,
    marks,
    people,
    practice,
    question_marking,
    regrading,
    repeated_forms,
    roster,
    signin,
    student,
    written_answers,
)
from grader.web.site import Site, sitting_for

RETRY_AFTER = 30  # seconds, when the database fails

_MESSAGES = {
    404: "There is no such page, or it is not open to you.",
    413: f"That is too large. The limit is {MAX_CODE // MB} MB of code, in a file of up to {MAX_FILE // MB} MB.",
    500: "The site failed, through no fault of yours. Work that has a receipt is safe. Try again in a minute.",
}


class _Id(IntegerConverter):
    regex = "[0-9]{1,9}"  # what either database can hold


def create_app(site: Site) -> Flask:
    app = Flask(__name__)
    app.config.update(
        MAX_CONTENT_LENGTH=limits.MAX_REQUEST, MAX_FORM_MEMORY_SIZE=limits.MAX_FORM, PROVIDE_AUTOMATIC_OPTIONS=False
    )
    app.extensions["site"] = site
    app.url_map.converters["id"] = _Id
    for module in (signin, student, editing, attempts, api, dashboard, people, marks, regrading):
        app.register_blueprint(module.routes)
    for module in (roster, groups, comment_editing, question_marking, written_answers, exams):
        app.register_blueprint(module.routes)
    if lti.is_installed():
        _add_lti(app, site)
    app.add_url_rule("/report.css", "report_css", _report_css)
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(UserError, partial(_user_error, app))
    access.guard(app)
    _equip_templates(app, site)
    practice.install(app)
    return app


def _add_lti(app: Flask, site: Site) -> None:
    from grader.lti.tool import Tool
    from grader.web import lti_entry, lti_settings

    app.extensions["lti"] = Tool(site.term, site.url)
    app.register_blueprint(lti_entry.routes)
    app.register_blueprint(lti_settings.routes)


def _equip_templates(app: Flask, site: Site) -> None:
    rules = site.course.spec.policy
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True, "finalize": _visible}
    app.jinja_env.globals |= {
        "course": site.course.spec,
        "schedule": site.schedule,
        "questions": site.course.questions,
        "csrf_token": signin.csrf_token,
        "form_token": repeated_forms.form_token,
        "nonce": access.nonce,
        "limits": limits,
        "has_lti": "lti" in app.extensions,
        "timed": [each for each in site.course.spec.assignments if each.minutes],
        "has_exams": bool(site.term.exams.assignments),
        "sitting_for": sitting_for,
        "seconds_left": exams.seconds_left,
        "now": now,
        "worth": site.term.worth,
        "sum_of": sum_of,
        "title_of": site.course.title_of,
        "due_for": partial(policy.due_for, rules),
    }
    app.jinja_env.filters |= {
        "time": lambda moment: rules.shown(moment) if moment else "at an unknown time",
        "points": lambda score: "–" if score is None else f"{round(score, 2):g}",
        "worth": lambda exercise: exercise.max_score,
        "counted": counted,
        "feedback": lambda report: Markup(html.fragment(report)),
        "prose": prose,
        "markdown": lambda text: Markup(to_html(text)),
        "as_link": lambda data: Markup("data:text/csv;base64,") + base64.b64encode(data).decode(),
        "mark_in": lambda exercise_id, found: found.get(exercise_id, policy.Mark()),
        "entry_in": lambda key, found: found[key],
        "described": described,
    }
    app.context_processor(lambda: {"me": g.get("account")})


def _visible(value: object) -> object:
    """Escaping stops markup, but not the characters that hide or reorder text."""
    return printable(value, len(value)) if type(value) is str else value


def _report_css() -> Response:
    response = Response(html.stylesheet(), mimetype="text/css", headers={"Cache-Control": "no-cache"})
    response.add_etag()
    return response.make_conditional(request)


def _refusal(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    message = _MESSAGES.get(status, error.description)
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    if access.is_api():
        if status == 401:
            headers.append(("WWW-Authenticate", "Bearer"))
        return api.as_json({"error": message}), status, headers
    return render_template("refusal.html", status=status, message=message), status, headers


def _user_error(app: Flask, error: UserError) -> ResponseReturnValue:
    if not isinstance(error.__cause__, DBAPIError):
        return _refusal(BadRequest(str(error)))
    app.logger.error("%s", error)  # it names the database, which is not for students
    message = f"The gradebook cannot be reached, so that was not done. Try again in {RETRY_AFTER} seconds."
    return _refusal(ServiceUnavailable(message, retry_after=RETRY_AFTER))
