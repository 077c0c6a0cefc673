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
    """An exception, at the innermost line that is the student's own."""

    type: str
    message: str
    place: Place | None = None
    function: str = ""
    columns: tuple[Line, Line] | None = None


class Result(Struct, frozen=True):
    """What happened on one case."""

    outputs: dict[str, Output] = {}
    raised: Raised | None = None
    absent: bool = False  # the engine has no such method
    called: tuple[str, ...] = ()  # in a traced call, the student's functions that ran: `Value.__mul__`
    autograd: tuple[str, ...] = ()  # what was left to torch's autograd
    printed: str = ""


class Loaded(Struct, frozen=True):
    """What happened while the file was loaded."""

    raised: Raised | None = None
    notes: tuple[str, ...] = ()
    left_out: str = ""  # the statements that were not run, such as "lines 8-9"
    printed: str = ""


class Observation(Struct, frozen=True):
    loaded: Loaded | None  # None if the run ended while loading
    results: dict[int, Result]  # by the case's position in the key; a case that never finished is absent
    stop: Stop | None = None  # why the run ended early
    stopped_on: int | None = None
    stopped_at: Place | None = None
    stopped_in: tuple[str, ...] = ()  # the student's functions that were running
