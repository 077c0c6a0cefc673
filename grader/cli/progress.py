"""What is remembered between runs: the hints given, where the student stopped, and what passed. No mark rests on it."""

import contextlib
import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec

from grader.model.atomic_write import write_whole
from grader.model.exercise import Exercise


class Progress(msgspec.Struct):
    format: Literal[1] = 1
    hints: dict[str, int] = {}  # how many were given, by the digest of an exercise's hints
    current: dict[str, str] = {}  # the exercise last open, by the path watched
    passed: dict[str, dict[str, str]] = {}  # by the path watched, the digest of each answer that passed


class Memory:
    """The saved progress. It is read again before each change, since `grader hint` may run beside a watch."""

    def __init__(self) -> None:
        from platformdirs import user_state_path

        self._file = user_state_path("backprop-grader", appauthor=False) / "progress.json"
        self._known = Progress()
        self._saving = True

    def read(self) -> Progress:
        if self._saving:
            with contextlib.suppress(OSError, ValueError):  # absent or damaged: start afresh
                self._known = msgspec.json.decode(self._file.read_bytes(), type=Progress)
        return self._known

    @contextlib.contextmanager
    def changing(self) -> Iterator[Progress]:
        yield self.read()
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._file, msgspec.json.encode(self._known))
            self._saving = True
        except OSError:
            self._saving = False  # a read-only home: remember for this run

    @property
    def is_saved(self) -> bool:
        return self._saving

    def hints_given(self, exercise: Exercise) -> int:
        return self.read().hints.get(digest(exercise.id, exercise.hints), 0)

    def give_hint(self, exercise: Exercise) -> range:
        """The positions of the hints to show: the next one or, when none is left, all of them."""
        given = self.hints_given(exercise)
        if not 0 <= given < len(exercise.hints):
            return range(len(exercise.hints))
        with self.changing() as progress:
            progress.hints[digest(exercise.id, exercise.hints)] = given + 1
        return range(given, given + 1)


def digest(*content: object) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:16]


def place_of(path: Path) -> str:
    return digest(str(path.resolve()))
