"""The result of grading. Its JSON is a public format: add fields with defaults, and change none."""

from typing import Literal

from msgspec import Struct

REPORT_FORMAT = 1

Status = Literal["passed", "failed", "error", "timeout", "missing", "grader-fault"]
CheckStatus = Literal["passed", "failed", "error", "timeout", "skipped"]
Number = float | None  # None stands for NaN and the infinities, which JSON lacks


class Row(Struct, frozen=True):
    name: str
    yours: str
    expected: str
    differs: bool


class Grid(Struct, frozen=True):
    """Two arrays, each folded to rows and columns and cropped to what a page can show."""

    name: str
    yours_shape: tuple[int, ...]
    expected_shape: tuple[int, ...]
    yours: tuple[tuple[Number, ...], ...]
    expected: tuple[tuple[Number, ...], ...]
    wrong: tuple[tuple[bool, ...], ...]  # empty if the shapes differ
    axes: tuple[str, str]  # what the rows and the columns count
    origin: tuple[int, int] = (0, 0)  # the first row and column shown


class Node(Struct, frozen=True):
    name: str
    operation: str  # empty for an input
    inputs: tuple[int, ...]
    value: str
    yours: str  # the gradient
    expected: str
    differs: bool


class Graph(Struct, frozen=True):
    nodes: tuple[Node, ...]  # inputs before the nodes that use them
    first_wrong: tuple[int, int] | None  # the edge on which a right gradient first becomes a wrong one


class PathOutput(Struct, frozen=True):
    """One output on the way back from the loss."""

    name: str
    layer: int
    state: Literal["right", "first-wrong", "wrong"]


class Curve(Struct, frozen=True):
    name: str
    yours: tuple[Number, ...]
    expected: tuple[Number, ...]


class Marked(Struct, frozen=True):
    """One of the student's lines."""

    line: int
    code: str
    state: str  # "right", "first-wrong", "following" from it, "suspect", or empty where nothing is known


class Finding(Struct, frozen=True):
    message: str  # a headline that stands alone
    mistake: str | None = None
    where: str | None = None
    file: str | None = None
    cell: int | None = None
    line: int | None = None
    code: str = ""  # the student's own line
    columns: tuple[int, int] | None = None  # the part of `code` at fault
    error: str = ""
    case: str = ""
    rows: tuple[Row, ...] = ()
    experiment: str = ""  # how to see for oneself that the expected value is right
    note: str = ""
    advice: str = ""
    printed: str = ""  # the student's own prints on this case
    grid: Grid | None = None
    graph: Graph | None = None
    path: tuple[PathOutput, ...] = ()
    trail: str = ""  # what the experiments showed: the lines that are right, the first that is not, and where to look
    listing: tuple[Marked, ...] = ()  # the function around the line
    script: str = ""  # the case as Python, to run beside the student's own code

    def is_in(self, file: str, cell: int | None) -> bool:
        return (self.file or file, self.cell) == (file, cell)


class CheckReport(Struct, frozen=True):
    name: str
    status: CheckStatus
    score: float
    max_score: float


class ExerciseReport(Struct, frozen=True):
    id: str
    title: str
    status: Status
    score: float | None
    max_score: float
    file: str | None = None
    checks: tuple[CheckReport, ...] = ()
    findings: tuple[Finding, ...] = ()  # the root cause first
    notes: tuple[str, ...] = ()
    printed: str = ""
    curves: tuple[Curve, ...] = ()
    practice: bool = False
    flags: tuple[str, ...] = ()  # for staff. docs/reference.md lists them
    behaviour: str = ""  # equal for answers that go wrong alike on the public cases
    variant: int | None = None


class Report(Struct, frozen=True):
    format: int
    score: float | None
    max_score: float
    sandbox: str
    exercises: tuple[ExerciseReport, ...]
    student: str | None = None
