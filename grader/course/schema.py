"""The fields of course.yaml, mistakes.yaml and exercise.yaml. docs/authoring.md explains each."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from grader.course.policy import Policy, When, read_moment
from grader.model.exercise import Kind, Limits

Id = Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
Name = Annotated[str, Meta(pattern=r"^[A-Za-z_]\w*$")]
Points = Annotated[float, Meta(ge=0, le=10_000)]


class Strict(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Edit(Strict, frozen=True, kw_only=True):
    replace: str
    with_: str = field(name="with")


class Variant(Strict, frozen=True, kw_only=True):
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


class KnownMistake(Variant, frozen=True, kw_only=True):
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


class ExerciseFile(Strict, frozen=True, kw_only=True):
    format: Literal[1] = 1
    title: str
    kind: Kind
    solution: str = "solution.py"
    answer: Name | Annotated[tuple[Name, ...], Meta(min_length=1)]
    forward: Name | None = None
    inputs: dict[Name, tuple[Name | Annotated[int, Meta(ge=1, le=100)], ...] | float] = {}
    points: Annotated[dict[str, Points], Meta(min_length=1)]
    path: tuple[tuple[str, ...], ...] = ()
    exact_shapes: bool = False
    practice: bool = False
    limits: Limits = Limits()
    hints: tuple[str, ...] = ()
    mistakes: tuple[KnownMistake, ...] = ()
    also_right: tuple[Variant, ...] = ()
    equivalent: tuple[Equivalent, ...] = ()


class Assignment(Strict, frozen=True, kw_only=True):
    id: Id
    title: str
    exercises: Annotated[tuple[Id, ...], Meta(min_length=1)]
    release: When = None  # read with Policy.opening
    due: When = None  # read with Policy.deadline
    attempts: Annotated[int, Meta(ge=1)] | None = None  # at each exercise

    def __post_init__(self) -> None:
        for when in (self.release, self.due):
            if when is not None:
                read_moment(when)


class CourseFile(Strict, frozen=True, kw_only=True):
    format: Literal[1] = 1
    title: str
    imports: tuple[Name, ...] = ()  # beyond numpy and the harmless standard library
    assignments: tuple[Assignment, ...] = ()
    policy: Policy = Policy()

    def __post_init__(self) -> None:
        if not self.policy.timezone and any(each.release or each.due for each in self.assignments):
            raise ValueError("a course with dates needs a `timezone` under `policy`, such as Europe/Berlin")
