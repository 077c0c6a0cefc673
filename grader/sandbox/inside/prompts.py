"""Takes prompts and a common indent off a cell, as IPython does before it reads one. Line numbers stay the same."""

import re
import textwrap

# A string or a comment. One that is never closed matches too, so that no text is searched twice.
LITERAL = re.compile(
    r"""("{3}|'{3})(?:\\.?|(?!\1)[^\\])*+\1? | (["'])(?:\\.?|(?!\2)[^\\\n])*+\2? | \#[^\n]*""", re.VERBOSE | re.DOTALL
)
_FIRST_PYTHON_PROMPT = re.compile(r"(?m)^[ \t]*>>>")
_PYTHON_PROMPT = re.compile(r"(?m)^[ \t]*(?:>>>|\.\.\.)[ \t]?")
_IPYTHON_PROMPT = re.compile(r"(?m)^(?:(?:\[nav\]|\[ins\])? ?In \[\d+\]: |[ \t]*\.{3,}: ?)")
_INDENTED = re.compile(r"(?:[ \t]*+\n)*+[ \t]")
_FIRST_INDENT = re.compile(r"(?:[ \t]*+\n)*+([ \t]++)[^#\n]")


def unprompted(cell: str) -> str:
    """`>>> x = 1` and `In [1]: x = 1` become `x = 1`. A doctest in a string is no reason to change anything."""
    if ">>>" in cell and _FIRST_PYTHON_PROMPT.search(LITERAL.sub("''", cell)):
        cell = _PYTHON_PROMPT.sub("", cell)
    if any(map(_IPYTHON_PROMPT.match, cell.lstrip().split("\n", 2)[:2])):
        cell = _IPYTHON_PROMPT.sub("", _dedented(cell))
    return _dedented(cell)


def _dedented(cell: str) -> str:
    """IPython 9 takes off what all lines share. Older ones, such as Colab's, take off the first line's indent."""
    if _INDENTED.match(cell):
        cell = textwrap.dedent(cell)
    if first := _FIRST_INDENT.match(cell):
        return "\n".join(line.removeprefix(first[1]) for line in cell.split("\n"))
    return cell
