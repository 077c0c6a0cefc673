"""What the sandbox is asked in order to find the faulty line, and what it answers. The answers are only claims."""

from typing import Annotated

from msgspec import Meta, Struct

from grader.model.observation import Line, Output, Place

Fingerprint = tuple[int, float]  # of an array: see sandbox/inside/lab/fingerprints.py
Position = Annotated[int, Meta(ge=0)]
Outputs = dict[str, Output | None]
Patch = tuple[int, int, int, str]  # a part of the source, a span of its text, and what takes that span's place


class Experiment(Struct, frozen=True, tag_field="experiment", tag=str.lower, omit_defaults=True):
    pass


class Give(Experiment, frozen=True):
    """The calls of the public cases, as JSON. Later experiments name each by its position."""

    calls: list[tuple[int, str]]


class Trace(Experiment, frozen=True):
    """Run one case, and record every value."""

    case: int
    value: str = ""  # the output of the student's own forward pass, if the gradients are to be measured on that
    repair: Patch | None = None


class Substitute(Experiment, frozen=True):
    """Run a traced case with the true gradient of a forward value in place of a later value of the same shape."""

    case: int
    value: str  # as in Trace
    into: list[int]  # the events whose values may be replaced


class Search(Experiment, frozen=True):
    """Run one case with each small edit of one spot."""

    case: int
    wanted: list[str]
    spot: tuple[int, int]  # its part and offset
    tier: int
    changes: tuple[str, ...]  # the kinds of edit to try, or none for every kind
    work: float


class Describe(Experiment, frozen=True):
    """Say what some edits of the last search were."""

    numbers: list[int]


class Confirm(Experiment, frozen=True):
    """Run many cases with one edit. The answer is the outputs of each, or None where it raised."""

    cases: list[int]
    repair: Patch


class Spot(Struct, frozen=True):
    """A statement, a loop's or branch's head, or one item of a statement that has several."""

    place: Place
    last_line: Line
    offset: Position
    variable: str
    owner: str  # the top-level function or class
    function: tuple[Line, Line]
    size: Position  # how many names, numbers and operators it holds
    is_head: bool
    is_constant: bool  # an assignment outside any function, which has run before the trace begins
    is_after_unread: bool  # a variable that its function never reads has a value by now


class Event(Struct, frozen=True, array_like=True):
    """One run of a spot."""

    spot: Position
    sources: list[Position]  # the events whose values it used
    caller: Position | None
    prints: list[Fingerprint]
    is_new: bool  # it made its value, and did not just pass it on


class Traced(Struct, frozen=True):
    spots: list[Spot]
    events: list[Event]
    raised_in: Position | None
    slopes: list[tuple[Position, int, float]]  # an event, and the fingerprint of its value's true gradient


class Substituted(Struct, frozen=True):
    gradients: list[Position]  # the events whose values are true gradients already
    tried: list[tuple[Position, int, Outputs]]  # an event, which gradient replaced its value, and the outputs then


class Edit(Struct, frozen=True):
    change: str  # its kind: see locating/changes.py
    place: Place
    columns: tuple[Line, Line] | None
    only_adds: bool  # all of the old text is kept
    is_of_name: bool  # the old text is one name, which another line of the function assigns
    unread: int  # how many more variables it leaves unread. Below 0 if it puts one to use
    splice: tuple[Position, Position, str]
    between: tuple[tuple[Line, Line], tuple[Line, Line]]  # the splice's ends, each as a line and a column

    @property
    def patch(self) -> Patch:
        return (self.place.part, *self.splice)


class Searched(Struct, frozen=True):
    # For each edit that changed the outputs: the first value of the edited expression, and the outputs.
    tried: list[tuple[Fingerprint | None, Outputs]]
    work: float
