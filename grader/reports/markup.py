"""What the HTML reports and the dashboard share: their Jinja set-up, and our sentences as HTML."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from grader.model.text import printable

MAX_TEXT = 20_000


def prose(words: str) -> Markup:
    """Escapes a sentence, and turns `backticks` into <code>."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(words, MAX_TEXT)))))


def templates_in(folder: Path) -> Environment:
    """A Jinja environment that escapes markup, and spells out characters that could hide or reorder text."""
    templates = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        auto_reload=False,
        finalize=lambda value: printable(value, MAX_TEXT) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["prose"] = prose
    return templates
