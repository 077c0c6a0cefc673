"""What the student's code prints: the start is kept, and the rest is dropped at no cost."""

import builtins
import io
import sys
from typing import Any

KEPT = 1900  # characters, for each case. A report has room for these and the notice
CUT = "\n[the rest is cut]\n"


class Prints(io.TextIOBase):
    """Stands in for stdout and stderr."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.is_wanted = True
        self._text, self._is_cut = "", False

    def write(self, text: str) -> int:
        if not self.is_full:
            self._is_cut = len(self._text) + len(text) > KEPT
            self._text += text[: KEPT - len(self._text)]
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
    target = sys.stdout if file is None else file
    if not (isinstance(target, Prints) and target.is_full):
        builtins.print(*values, file=file, **how)
