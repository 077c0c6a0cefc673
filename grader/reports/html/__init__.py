"""A report as HTML: a self-contained page, or a fragment for a notebook or a site.

Neither holds a script or a style attribute, so both work under a strict content security policy.
"""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup

from grader.model.report import Report
from grader.reports import text
from grader.reports.html.curve import plot
from grader.reports.html.graph import draw
from grader.reports.html.heat import heat_maps
from grader.reports.markup import prose, templates_in

STYLESHEET = Path(__file__).with_name("report.css")  # every rule is under .grader-report

_CLAUSE_END = re.compile(r" (?=\w+ (?:=|of shape) )")  # a case wraps between its inputs, not inside one
_WORDS = {
    "passed": "Passed",
    "failed": "Failed",
    "error": "Error",
    "timeout": "Timed out",
    "missing": "Missing",
    "grader-fault": "Grader fault",
}


def render(report: Report) -> str:
    return _templates().get_template("page.html").render(report=report, css=Markup(stylesheet()), anchors=True) + "\n"


def fragment(report: Report) -> str:
    """One <div> with no ids, whose headings start at <h2>. The page around it must load the stylesheet."""
    return _templates().get_template("fragment.html").render(report=report, anchors=False)


@cache
def stylesheet() -> str:
    """STYLESHEET without its comments and spacing."""
    css = re.sub(r"/\*.*?\*/", "", STYLESHEET.read_text(encoding="utf-8"), flags=re.DOTALL)
    return re.sub(r"\s*([{};,])\s*|(:)\s+", r"\1\2", css).strip()


@cache
def _templates() -> Environment:
    templates = templates_in(STYLESHEET.with_name("templates"))
    templates.filters |= {"headline": _headline, "clauses": _CLAUSE_END.split}
    templates.filters |= {"points": _points, "word": _WORDS.__getitem__}
    templates.globals |= {"draw": draw, "heat_maps": heat_maps, "plot": plot, "location": text.location}
    return templates


def _headline(message: str) -> Markup:
    """With a capital, unless it starts with a name such as dW or answer.py."""
    return prose(re.sub(r"^[a-z]{3,} |^(an?|no|it) ", lambda word: word[0].capitalize(), message))


def _points(score: float | None) -> str:
    return "–" if score is None else f"{score:g}"
