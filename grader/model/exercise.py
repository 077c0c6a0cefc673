"""An exercise as students may see it. Nothing here gives the answer away."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

ID_PATTERN = r"[a-z0-9]+(-[a-z0-9]+)*"
Kind = Literal["backward", "output", "pair", "layer", "network", "step", "operation", "torch", "engine"]


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    """What one submission may use on one exercise."""

    cpu_seconds: Annotated[float, Meta(gt=0, le=600)] = 5.0
    memory_mb: Annotated[int, Meta(ge=16, le=2048)] = 512
    output_mb: Annotated[int, Meta(ge=1, le=1024)] = 32  # has no effect, since prints are cut. Older courses set it


class Layout(Struct, frozen=True, omit_defaults=True):
    """Where an exercise's answer lies among a student's files. Paths start at the top of the course's tree."""

    file: str
    named: bool = False  # the course chose this name. Otherwise the file is named after the exercise
    others: tuple[str, ...] = ()  # the assignment's other scripts and notebooks, which the student hands in
    provided: dict[str, tuple[str, ...]] = {}  # the course's own scripts, each with the names in its imports


def file_name(exercise_id: str) -> str:
    return exercise_id.replace("-", "_") + ".py"


def as_id(name: str) -> str:
    """The id that a user means by `Mul_Backward.py`: mul-backward."""
    return name.strip().lower().removesuffix(".py").replace("_", "-")


def as_script_name(file: str) -> str:
    """A script may stand in for a notebook, under this name."""
    return file.rpartition(".")[0] + ".py"


class Exercise(Struct, frozen=True):
    id: str
    title: str
    file: str
    kind: Kind
    answer: tuple[str, ...]  # the names that a submission must define
    points: dict[str, float]  # for each check
    prompt: str
    starter: str
    hints: tuple[str, ...]
    imports: tuple[str, ...]
    limits: Limits
    driver: str | None = None  # the source of driver.py
    path: tuple[tuple[str, ...], ...] = ()  # a network's outputs, layer by layer, starting at the loss
    practice: bool = False  # has one fixed answer, so there can be no fresh cases
    provided: dict[str, str] = {}  # the text of the course's own scripts, which replace the student's copies
    packages: tuple[str, ...] = ()  # those of `imports`, beyond the usual ones, that the solution uses
    variant: int = 0  # its number, if the exercise has variants

    @property
    def max_score(self) -> float:
        return sum(self.points.values())
