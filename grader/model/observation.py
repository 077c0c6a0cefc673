"""What came out of the sandbox. All of it is a claim made by untrusted code."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Line = Annotated[int, Meta(ge=0, le=10**7)]
Stop = Literal["time", "waiting", "memory", "output", "crash", "exit", "garbled"]


class Output(Struct, frozen=True, array_like=True):
    """One value. Numbers travel as little-endian float64 in `data`, whatever `form` they had.

    The form "plain" is other data, with its JSON in `text`; "other" is an object that `text` describes.
    """

    form: Literal["float64", "float32", "bool", "plain", "other"]
    shape: Annotated[tuple[Annotated[int, Meta(ge=0, le=10**6)], ...], Meta(max_length=16)] = ()
    data: bytes = b""
    text: str = ""


class Place(Struct, frozen=True, array_like=True):
    """A line of the submission: `part` is a position in Source.all_parts. A script is one part, and so is a cell."""

    part: Line
    line: Line


class Raised(Struct, frozen=True):
    """An exception, at the innermost line that is the student's own. A case that was stopped counts as one."""

    type: str
    message: str
    place: Place | None = None
    function: str = ""
    columns: tuple[Line, Line] | None = None
    stop: Stop | None = None

    @property
    def is_timeout(self) -> bool:
        return self.stop in ("time", "waiting")

    @property
    def identity(self) -> tuple[object, ...]:
        """Equal for two errors that are one bug. A loop is stopped on any of its lines."""
        return (self.stop, self.function) if self.stop else (self.type, self.place or self.message)


class Result(Struct, frozen=True):
    """What happened on one case."""

    outputs: dict[str, Output] = {}
    raised: Raised | None = None
    absent: bool = False  # the engine has no such method
    called: tuple[str, ...] = ()  # in a traced call, the student's functions that ran: `Value.__mul__`
    autograd: tuple[str, ...] = ()  # what was left to torch's autograd
    printed: str = ""
    near: tuple[Literal["time", "memory"], ...] = ()  # the limits of which the run had used more than half by then


class Loaded(Struct, frozen=True):
    """What happened while the file was loaded."""

    raised: Raised | None = None
    notes: tuple[str, ...] = ()
    left_out: str = ""  # the statements that were not run, such as "lines 8-9"
    printed: str = ""


class Observation(Struct, frozen=True):
    loaded: Loaded
    results: dict[int, Result]  # by the case's position in the key; a case that was not run is absent
    is_cut_short: bool = False  # it was stopped so often that cases which could earn points were not run

    @property
    def errors(self) -> list[Raised]:
        found = [self.loaded.raised, *(result.raised for result in self.results.values())]
        return [error for error in found if error]

    @property
    def stops(self) -> list[Raised]:
        return [error for error in self.errors if error.stop]
