"""A class on one static page: what to reteach, and who needs a human.

The page has no script and no style attribute. Its one <style> is allowed by `style_hash()`.
"""

import base64
import hashlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup

from grader.model.text import counted
from grader.reports.dashboard.similarity import Similarity
from grader.reports.dashboard.tally import ClassTally, StudentWork
from grader.reports.markup import templates_in

__all__ = ["StudentWork", "render", "style_hash"]

_HERE = Path(__file__).parent


def render(
    title: str,
    entries: Iterable[StudentWork],
    *,
    starters: Mapping[str, str] | None = None,
    left_out: Iterable[tuple[str, str]] = (),
) -> str:
    """`starters` holds the starters, under any names, and `left_out` each ungraded file's name and reason."""
    tally, similarity = ClassTally(), Similarity((starters or {}).values())
    for entry in entries:
        tally.add(entry)
        similarity.add(entry)
    reasons: dict[str, list[str]] = {}
    for name, reason in left_out:
        reasons.setdefault(reason, []).append(name)
    pairs, pair_count = similarity.pairs()
    page = _templates().get_template("page.html")
    return page.render(
        title=title,
        tally=tally,
        left_out=reasons,
        pairs=pairs,
        pair_count=pair_count,
        css=Markup(_stylesheet()),
    )


@cache
def style_hash() -> str:
    """The stylesheet's hash, with its quotes, for the style-src of a content security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(_stylesheet().encode()).digest()).decode()}'"


@cache
def _stylesheet() -> str:
    return (_HERE / "dashboard.css").read_text(encoding="utf-8")


@cache
def _templates() -> Environment:
    templates = templates_in(_HERE / "templates")
    templates.filters |= {"percent": _percent, "number": _number, "counted": counted}
    return templates


def _percent(part: float, whole: float) -> str:
    """A rounded percentage, showing <1% and >99% so that only none is 0% and only all is 100%."""
    if not whole:
        return "–"
    share = 100 * part / whole
    return "<1%" if 0 < share < 1 else ">99%" if 99 < share < 100 else f"{share:.0f}%"


def _number(value: float | None) -> str:
    return "–" if value is None else f"{value:,.2f}".rstrip("0").rstrip(".")
