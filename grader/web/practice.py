"""Practice problems. They use an exercise's own pages, under /practice/NUMBER, and can never be handed in."""

import random
from typing import Any

from flask import Blueprint, Flask, abort, g, redirect, request, url_for
from werkzeug import Response

from grader.model.variants import practice_numbers
from grader.web.accounts import STAFF, STUDENT
from grader.web.roles import allow
from grader.web.site import practice_levels

CHOICES = 300_000  # problems to draw from at each level
PAGES = (
    *("student.workbench", "student.try_out", "student.take_hint"),
    *("editing.save", "editing.autosave", "editing.earlier", "editing.restore"),
)

routes = Blueprint("practice", __name__)


@routes.get("/practice/<exercise_id>")
@allow(STUDENT, *STAFF)
def another(exercise_id: str) -> Response:
    levels = practice_levels(exercise_id)
    if not levels or (level := request.args.get("level", levels[0])) not in levels:
        abort(404)
    number = random.choice(practice_numbers(level, levels)[:CHOICES])
    return redirect(url_for("student.workbench", exercise_id=exercise_id, problem=number), 303)


def install(app: Flask) -> None:
    """`visible_exercise` finds the number in `g.problem`, and links between these pages keep it."""
    app.register_blueprint(routes)
    for rule in [each for each in app.url_map.iter_rules() if each.endpoint in PAGES]:
        path = rule.rule.replace("/exercises/", "/practice/<id:problem>/")
        app.add_url_rule(path, rule.endpoint, methods=rule.methods)
    app.jinja_env.globals["practice_levels"] = practice_levels

    @app.url_value_preprocessor
    def take_number(endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.problem = values.pop("problem", None) if values else None

    @app.url_defaults
    def keep_number(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint in PAGES and g.get("problem"):
            values.setdefault("problem", g.problem)
