"""A student's answer to one exercise, as text."""

from msgspec import Struct


class Part(Struct, frozen=True):
    """A whole script, or one code cell with its position in the notebook, counted from 1."""

    text: str
    cell: int | None = None


class Source(Struct, frozen=True):
    file: str
    parts: tuple[Part, ...]


class Unreadable(Struct, frozen=True):
    """Something was handed in, but there is no one source to grade."""

    file: str
    reason: str


Answer = Source | Unreadable | None
