"""The fields of course.yaml, assignment.yaml, exercise.yaml and mistakes.yaml. The docs explain each."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from grader.course.policy import Policy, When, read_moment
from grader.model.exercise import Kind, Limits
from grader.model.variants import MAX_POOL

Id = Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
Name = Annotated[str, Meta(pattern=r"^[A-Za-z_]\w*$")]
Dotted = Annotated[str, Meta(pattern=r"^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$")]
CodeFile = Annotated[
    str, Meta(pattern=r"^([^./\\:\x00-\x1f][^/\\:\x00-\x1f]*/)*[^./\\:\x00-\x1f][^/\\:\x00-\x1f]*\.(py|ipynb)$")
]
Length = Annotated[int, Meta(ge=1, le=100)]
Inputs = dict[Name, Any]  # course/inputs.py reads each
Points = Annotated[float, Meta(ge=0, le=10_000)]
Pool = Annotated[int, Meta(ge=1, le=MAX_POOL)]
Hold = Literal["feedback", "marks"]  # holding marks back holds the feedback too

MAX_MINUTES = 100_000


class Strict(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Edit(Strict, frozen=True, kw_only=True):
    replace: str
    with_: str = field(name="with")


class Rewrite(Strict, frozen=True, kw_only=True):
    """Another answer: the solution after one edit or several, or a file of its own."""

    replace: str | None = None
    with_: str | None = field(name="with", default=None)
    edits: tuple[Edit, ...] = ()
    file: str | None = None

    def __post_init__(self) -> None:
        if (self.replace is None) != (self.with_ is None):
            raise ValueError("`replace` and `with` go together")
        if self.replace is None and not self.edits and self.file is None:
            raise ValueError("give `replace` and `with`, or `edits`, or `file`")


class KnownMistake(Rewrite, frozen=True, kw_only=True):
    id: Id
    says: str = ""
    advice: str = field(name="try", default="")


class Equivalent(Edit, frozen=True, kw_only=True):
    """A mutation that passes, and rightly so."""

    because: Annotated[str, Meta(min_length=1)]


class Wording(Strict, frozen=True, kw_only=True):
    """An entry of mistakes.yaml."""

    says: str
    advice: str = field(name="try")


class Mode(Strict, frozen=True, kw_only=True):
    """Further cases, with some of the exercise's fields changed."""

    init: Inputs = {}
    parameters: Inputs = {}
    inputs: Inputs = {}
    returns: tuple[Name, ...] = ()
    outputs: tuple[str, ...] = ()


class Dropout(Strict, frozen=True, kw_only=True):
    keeps: Annotated[float, Meta(ge=0.1, le=0.9)]


class Variants(Strict, frozen=True, kw_only=True):
    pool: Pool
    levels: tuple[Id, ...] = ()  # at which students may practise
    level: str = ""  # of the pool

    def __post_init__(self) -> None:
        if self.levels and self.level not in self.levels:
            raise ValueError(f"`level` says which of the `levels` the pool has: {', '.join(self.levels)}")


class ExerciseFile(Strict, frozen=True, kw_only=True):
    format: Literal[1] = 1
    title: str
    kind: Kind
    solution: str = "solution.py"
    file: CodeFile | None = None
    answer: Dotted | Annotated[tuple[Dotted, ...], Meta(min_length=1)]
    forward: Dotted | None = None
    loss: str | None = None
    methods: Name | tuple[Name, ...] = ()
    tensor: Dotted | None = None
    init: Inputs = {}
    parameters: Inputs = {}
    inputs: Inputs = {}
    sizes: dict[Name, Length | Annotated[tuple[Length, ...], Meta(min_length=1)]] = {}
    modes: dict[Id, Mode] = {}
    returns: tuple[Name, ...] = ()
    gradients: dict[str, str] = {}
    state: tuple[Dotted, ...] = ()
    steps: Annotated[int, Meta(ge=1, le=20)] | None = None
    dropout: Dropout | None = None
    tolerance: Annotated[float, Meta(gt=0, le=0.001)] | None = None
    points: Annotated[dict[str, Points], Meta(min_length=1)]
    path: tuple[tuple[str, ...], ...] = ()
    exact_shapes: bool = False
    practice: bool = False
    limits: Limits = Limits()
    hints: tuple[str, ...] = ()
    mistakes: tuple[KnownMistake, ...] = ()
    also_right: tuple[Rewrite, ...] = ()
    equivalent: tuple[Equivalent, ...] = ()
    variants: Variants | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return (self.answer,) if isinstance(self.answer, str) else self.answer

    @property
    def defined(self) -> tuple[str, ...]:
        """The top-level names that the student defines: `Linear` for `Linear.forward`."""
        return tuple(dict.fromkeys(name.partition(".")[0] for name in self.names))

    @property
    def framework(self) -> str:
        return "torch" if self.kind == "torch" else self.tensor or ""


class AssignedExercise(ExerciseFile, frozen=True, kw_only=True):
    title: str = ""
    file: CodeFile


class RubricItem(Strict, frozen=True, kw_only=True):
    id: Id
    says: Annotated[str, Meta(min_length=1, max_length=500)]
    points: Annotated[float, Meta(ge=-10_000, le=10_000)]


class Question(Strict, frozen=True, kw_only=True):
    """Marked by people: a written answer or, with `code`, the attempt that counts at an exercise."""

    id: Id
    title: str
    points: Points
    prompt: str = ""
    code: Id | None = None
    file: Annotated[str, Meta(pattern=r"^[^\x00-\x1f]+\.(md|txt|tex|rst|ipynb)$")] | None = None
    heading: Annotated[str, Meta(pattern=r"[^\W_]")] | None = None
    starts_at: Points = 0.0
    rubric: Annotated[tuple[RubricItem, ...], Meta(max_length=50)] = ()

    def __post_init__(self) -> None:
        if self.code and (self.file or self.heading):
            raise ValueError("a question on `code` has no `file` or `heading`")
        if len({each.id for each in self.rubric}) < len(self.rubric):
            raise ValueError("two items of the rubric have one id")
        if any(abs(each) > self.points for each in (self.starts_at, *(item.points for item in self.rubric))):
            raise ValueError(f"neither `starts_at` nor an item may be beyond the question's {self.points:g} points")
        if self.rubric and not self.starts_at and max(each.points for each in self.rubric) <= 0 < self.points:
            raise ValueError(f"no item gives points. To take points away, add `starts_at: {self.points:g}`")

    @property
    def answered_by(self) -> str:
        """What its answers are stored under."""
        return self.code or self.id

    @property
    def path(self) -> str:
        """Of the file that answers it in a download."""
        return self.file or f"{self.id.replace('-', '_')}.md"


class AssignmentFile(Strict, frozen=True, kw_only=True):
    format: Literal[1] = 1
    title: str = ""
    solution: str = "solution"
    starter: str | None = None
    provided: tuple[str, ...] = ()
    imports: tuple[Name, ...] = ()
    exercises: Annotated[dict[Id, AssignedExercise], Meta(min_length=1)]
    questions: tuple[Question, ...] = ()


class Assignment(Strict, frozen=True, kw_only=True):
    id: Id
    title: str
    exercises: tuple[Id, ...] = ()  # by default, those of its assignment.yaml
    questions: tuple[Question, ...] = ()  # likewise
    release: When = None  # read with Policy.opening
    due: When = None  # read with Policy.deadline
    attempts: Annotated[int, Meta(ge=1)] | None = None  # at each exercise
    check_and_run: bool = True  # whether the site lets students try their code without handing it in
    hold: Hold | None = None
    hold_until: Literal["due", "released"] = "due"
    minutes: Annotated[int, Meta(ge=1, le=MAX_MINUTES)] | None = None  # for each student, from their start

    def __post_init__(self) -> None:
        for when in (self.release, self.due):
            if when is not None:
                read_moment(when)
        if self.hold and self.hold_until == "due" and self.due is None:
            raise ValueError("`hold` needs an end: give a `due`, or `hold_until: released`")
        if self.hold_until == "released" and not self.hold:
            raise ValueError("`hold_until` needs `hold: feedback` or `hold: marks`")

    @property
    def is_exam(self) -> bool:
        return bool(self.hold or self.minutes)


def exercises_by_assignment(assignments: Sequence[Assignment]) -> Iterator[tuple[Assignment, list[str]]]:
    """An exercise belongs to the first assignment that lists it."""
    taken: set[str] = set()
    for assignment in assignments:
        yield assignment, [each for each in dict.fromkeys(assignment.exercises) if each not in taken]
        taken.update(assignment.exercises)


class CourseFile(Strict, frozen=True, kw_only=True):
    format: Literal[1] = 1
    title: str
    imports: tuple[Name, ...] = ()  # beyond numpy and the harmless standard library
    assignments: tuple[Assignment, ...] = ()
    pools: dict[Id, Pool] = {}  # by exercise, in place of its own `pool`
    policy: Policy = Policy()

    def __post_init__(self) -> None:
        if not self.policy.timezone and any(each.release or each.due for each in self.assignments):
            raise ValueError("a course with dates needs a `timezone` under `policy`, such as Europe/Berlin")
