"""Turns IPython's magics and shell commands into Python that binds the same names. Line numbers stay the same."""

import ast
import posixpath
import re
from typing import NamedTuple

from .prompts import LITERAL, unprompted

# The cell magics that run their cell among the notebook's own names. `%%timeit` keeps its names to itself.
_RUNS_CELL = {"time", "capture", "prun", "debug", "ipytest", "memit", "pyinstrument", "snakeviz"}
_CELL_MAGIC = re.compile(r"((?:[ \t]*+(?:#.*)?\n)*+)%%(\w++|!)(?!\?)(.*)")  # Colab allows comments above it
_COMMAND = re.compile(
    r"""(?P<indent>[ \t]*+)
    (?P<target>[\w \t,.:*()\[\]]++=[ \t]*+(?=!|%\w))?   # files = !ls
    (?P<command>
        (?:[!%?]|^[,;/]\w)(?:\\\n|.)*                   # !ls   %matplotlib inline   ?len   /print 1
      | (?:[\w.*]+|^[^#"'\n]*[\w*\]])\?\??[ \t]*$       # len?
    )""",
    re.VERBOSE | re.MULTILINE,
)
_TOKEN = re.compile(LITERAL.pattern + r"| \\\n | [][(){}\n]", LITERAL.flags)
_RUNS_STATEMENT = re.compile(r"%(?:time(?: +--no-raise-error)?|prun(?: +-[rq]| +-[lsTD] *\S+)*) +")
_COMPOUND = re.compile(r"(?:for|while|if|with|def|class|async)\b")
_RUN = re.compile(r"""%run(?: +-\w+)* +["']?(?:[^\s"']*/)?([^\W\d]\w*)(?:\.py)?["']?(?: |$)""")
_PYLAB = "import numpy, numpy as np"
_PYLAB_STARS = "".join(f"; from numpy{each} import *" for each in (".fft", ".random", ".linalg", ""))
_WITHOUT_ESCAPE = re.compile(
    r"([ \t]*)((?:pip3?|conda|ls|cd|cat|mkdir|apt(?:-get)?|matplotlib|pylab|load_ext|run|time|timeit)[ \t]+[^\s=(].*)"
)


class CellMagic(NamedTuple):
    """One that keeps the kernel from running the rest of its cell, such as `%%bash`."""

    name: str
    arguments: str

    @property
    def module(self) -> str | None:
        """`nn/layers` for `%%writefile nn/layers.py`. None unless it writes a script."""
        found = re.search(r"""([^\s"']+)\.py(?![^\s"'])""", self.arguments)
        return posixpath.normpath(f"/{found[1]}").lstrip("/") if found and self.name in ("writefile", "file") else None

    @property
    def appends(self) -> bool:
        return not {"-a", "--append"}.isdisjoint(self.arguments.split())


def opened(cell: str) -> tuple[str, CellMagic | None]:
    """The cell without its prompts and cell magics, and the magic that keeps it from running, if it has one."""
    head = ""
    while found := _CELL_MAGIC.match(cell := unprompted(cell)):
        head, cell = f"{head}{found[1]}pass", cell[found.end() :]
        if found[2] not in _RUNS_CELL:
            return head + cell, CellMagic(found[2], found[3])
    return head + cell, None


def without_commands(text: str) -> str:
    """As in IPython, a command starts a statement. A line that starts with % inside brackets or a string is Python."""
    pieces, at = [], 0
    while at < len(text):
        if found := _COMMAND.match(text, at):
            end = found.end()
            python = _python(found["target"] or "", found["command"].replace("\\\n", " "), bool(found["indent"]))
            pieces.append(found["indent"] + python + "\n" * found[0].count("\n"))
        else:
            end = _end_of_statement(text, at)
            pieces.append(text[at:end])
        at = end
    return "".join(pieces)


def with_escape(line: str) -> str:
    """A kernel takes `pip list` for `%pip list`. Ask only about a line that is not Python."""
    return _WITHOUT_ESCAPE.sub(r"\1%\2", line) if _WITHOUT_ESCAPE.fullmatch(line) else line


def _end_of_statement(text: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        if token[0] == "\n" and depth <= 0:
            return token.end()
        depth += (token[0] in "([{") - (token[0] in ")]}")
    return len(text)


def _python(target: str, command: str, is_indented: bool) -> str:
    """`pass` for a command that binds nothing, or only what a sandbox cannot give, such as a shell's output."""
    if timed := _RUNS_STATEMENT.match(command):
        statement = command[timed.end() :]
        if inner := _COMMAND.match(statement):
            return _python(inner["target"] or target, inner["command"], is_indented)
        # The padding keeps the columns, for the marks under a line in feedback.
        lead = "" if _COMPOUND.match(statement) else ("" if target else "pass;").ljust(timed.end())
        return line if is_python(line := target + lead + statement) else "pass"
    if is_indented:  # a function may not hold `import *`
        return "pass"
    if script := _RUN.match(command):
        return line if is_python(line := f"from {script[1]} import *") else "pass"
    if command.split()[0] == "%pylab":
        return _PYLAB if "--no-import-all" in command else _PYLAB + _PYLAB_STARS
    return "pass"


def is_python(text: str) -> bool:
    try:
        ast.parse(text)
    except (SyntaxError, MemoryError, RecursionError):
        return False
    return True
