"""Our own sentences as HTML."""

import re

from markupsafe import Markup, escape

from grader.model.text import printable

MAX_TEXT = 20_000


def prose(words: str) -> Markup:
    """What stands between backticks is code, and all else is text."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(words, MAX_TEXT)))))
