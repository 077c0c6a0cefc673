"""What the student's code prints: the start is kept, and the rest is dropped at no cost."""

import ast
import builtins
import copy
import io
import sys
from typing import Any

KEPT = 1900  # characters, for each case. A report has room for these and the notice
KEPT_AS_MAIN = 10_000  # when a whole file is run for the sake of its prints
SHOWN = "__shown__"  # a builtin that each value in a printed f-string goes through
CUT = "\n[the rest is cut]\n"


class Prints(io.TextIOBase):
    """Stands in for stdout and stderr."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.is_wanted, self.kept = True, KEPT
        self._text, self._is_cut = "", False

    def write(self, text: str) -> int:
        if not self.is_full:
            self._is_cut = len(self._text) + len(text) > self.kept
            self._text += text[: self.kept - len(self._text)]
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        """Students on Windows call this on sys.stdout to choose UTF-8."""

    @property
    def is_full(self) -> bool:
        return self._is_cut or not self.is_wanted

    def take(self) -> str:
        """What has been printed since the last call."""
        taken = self._text + CUT if self._is_cut else self._text
        self._text, self._is_cut = "", False
        return taken


def print_if_kept(*values: object, file: Any = None, **how: Any) -> None:
    """The student's `print`. Turning an array into text takes far longer than the arithmetic around it."""
    if not _is_dropped(sys.stdout if file is None else file):
        builtins.print(*values, file=file, **how)


def shown(value: object) -> object:
    return _BLANK if _is_dropped(sys.stdout) else value


def may_print_lazily(text: str) -> bool:
    """A quick test, which spares most files the search of `with_lazy_prints`."""
    return "print(" in text and "{" in text


def with_lazy_prints(statement: ast.stmt) -> ast.stmt:
    """In `print(f"{x}")`, x is still worked out, but it is turned into text only if that will be kept."""
    if not _printed_fields(statement):
        return statement
    statement = copy.deepcopy(statement)  # the locator reads the original
    for field in _printed_fields(statement):
        field.value = ast.copy_location(ast.Call(ast.Name(SHOWN, ast.Load()), [field.value], []), field.value)
    return ast.fix_missing_locations(statement)


def _printed_fields(statement: ast.stmt) -> list[ast.FormattedValue]:
    calls = (each for each in ast.walk(statement) if isinstance(each, ast.Call))
    prints = (each for each in calls if getattr(each.func, "id", "") == "print")
    to_stdout = (each for each in prints if all(keyword.arg in ("sep", "end", "flush") for keyword in each.keywords))
    strings = (each for call in to_stdout for each in call.args if isinstance(each, ast.JoinedStr))
    return [part for each in strings for part in each.values if isinstance(part, ast.FormattedValue)]


def _is_dropped(stream: object) -> bool:
    return isinstance(stream, Prints) and stream.is_full


class _Blank:
    def __format__(self, spec: str) -> str:
        return ""


_BLANK = _Blank()
