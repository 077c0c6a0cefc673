"""Whether a script is only an export of the notebook beside it, and so no rival to it."""

import re

from grader.model.source import Source
from grader.sandbox.inside.exports import is_export
from grader.sandbox.inside.prompts import LITERAL, unprompted

_MAGIC = re.compile(r"get_ipython\(\)|^[%!]")


def is_export_of(script: Source, notebook: Source) -> bool:
    """Its code must all be in the notebook. Otherwise it was edited since, or the notebook was."""
    if script.parts[0].cell is not None or notebook.parts[0].cell is None or not is_export(script.parts[0].text):
        return False
    return _code(script) <= _code(notebook)


def _code(source: Source) -> set[str]:
    """Its lines, less what an export rewrites: magics, and the comments and long strings that hold Markdown."""
    texts = (LITERAL.sub(lambda found: found[0] if found[2] else "", unprompted(part.text)) for part in source.parts)
    lines = {line.strip() for text in texts for line in text.split("\n")}
    return {line for line in lines if line and not _MAGIC.search(line)}
