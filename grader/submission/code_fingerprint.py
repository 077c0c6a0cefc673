"""A fingerprint of code that names, comments and layout do not change. Read as text: only the sandbox parses it."""

import hashlib
import keyword
import re
from collections.abc import Iterator

# No alternative can fail far from its start, so hostile text takes linear time.
_TOKEN = re.compile(
    r"""\#.*
      | (?P<long>\"\"\"|''')(?s:.*?)(?:(?P=long)|\Z)
      | (?P<short>["'])(?:\\.|[^\n])*?(?:(?P=short)|$)
      | \w+ | \n[ \t]* | [^\s\\] | \\\n""",
    re.VERBOSE | re.MULTILINE,
)
_BRACKETS = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)


def fingerprint(text: str) -> str:
    """Of the top-level functions and classes, so imports, prints and a notebook's other cells do not count.

    Empty if there are none.
    """
    tokens = list(_definitions(text))
    # `mean` in `np.mean(x)` is not the writer's to choose, and `np.sum(x)` is other code.
    chosen = {
        token
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if token.isidentifier() and not keyword.iskeyword(token) and not token.endswith("__")
        if before in ("def", "class") or after == "=" or (before != "." and after != "(")
    }
    shape = ["" if token in chosen else token for token in tokens]
    return hashlib.sha256(ascii(shape).encode()).hexdigest()[:16] if shape else ""


def _definitions(text: str) -> Iterator[str]:
    is_inside = False
    for is_indented, line in _lines(text):
        is_inside = is_inside if is_indented else line[0] in ("def", "class")
        if is_inside and line[0][0] not in "\"'":  # not a docstring
            yield from (*line, "\n")


def _lines(text: str) -> Iterator[tuple[bool, list[str]]]:
    """The tokens of each statement's line, joined where brackets or a backslash continue it."""
    line: list[str] = []
    depth, is_indented = 0, False
    for token in (found[0] for found in _TOKEN.finditer(f"{text}\n")):
        if token[0] == "\n" and depth <= 0:
            if line:
                yield is_indented, line
            line, depth, is_indented = [], 0, len(token) > 1
        elif token[0] not in "#\n\\":
            line.append(token)
            depth += _BRACKETS.get(token, 0)
